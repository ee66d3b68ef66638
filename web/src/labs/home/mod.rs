//! The home page.

mod page;
mod tree_miniature;
mod words;

pub use page::Home as HomePage;
