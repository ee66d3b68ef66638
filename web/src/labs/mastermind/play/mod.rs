//! Playing a game as the codebreaker.

mod archive;
mod coach;
mod context;
mod editor;
pub mod game;
pub mod import;
mod menu;
mod page;
pub mod records;
mod review;
mod rules_card;
mod state;
mod stats;
mod tray;
pub mod versions;

pub use page::PlayPage;
#[cfg(test)]
pub use state::game_of;
