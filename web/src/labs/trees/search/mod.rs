//! Minimax and alpha-beta, one step at a time.

mod editor;
mod figure;
mod page;
mod pseudocode;
pub mod source;
mod tree_field;

pub use page::Page;
