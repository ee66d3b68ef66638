//! The computer guesses, and explains.

mod analysis;
mod editor;
mod evolution;
mod mistakes;
mod options;
mod page;
pub mod state;
mod tray;

pub use page::AssistantPage;
