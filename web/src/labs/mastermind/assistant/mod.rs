//! The computer guesses, and explains.

mod entry;
mod evolution;
mod findings;
mod options;
mod page;
mod scene;
mod slips;
mod tray;

pub use page::AssistantPage;
