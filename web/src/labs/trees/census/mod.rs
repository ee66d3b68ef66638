//! The size of a game, by each measure.

mod ladder;
mod page;
mod tables;

pub use page::Page;
