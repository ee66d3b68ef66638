//! A game's tree, opened on demand.

mod figure;
mod growth;
mod notes;
mod outline;
mod page;
mod state;
mod tree_bar;

pub use page::Page;
