//! Logic puzzles: rows are given, and the visitor works out the one code that fits them.

mod board;
mod context;
mod errors;
mod hints;
mod menu;
mod message;
mod notebook;
mod notes;
mod page;
mod record;
mod sheet;
mod state;

pub use page::PuzzlesPage;
pub(super) use state::PuzzleId;
