//! A game's tree, opened on demand.

mod figure;
mod growth;
mod notes;
mod outline;
mod page;
mod scene;

pub use page::Page;
