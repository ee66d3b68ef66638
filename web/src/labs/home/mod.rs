//! The home page.

mod page;
mod tree_miniature;

pub use page::Home as HomePage;
