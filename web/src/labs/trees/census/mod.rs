//! The size of a game, by each measure.

pub mod figures;
mod ladder;
mod notes;
mod page;
mod state;
mod tables;

pub use page::Page;
