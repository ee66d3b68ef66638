//! Playing a game as the codebreaker.

mod archive;
mod coach;
mod date;
mod desk;
mod ending;
mod game;
mod menu;
mod page;
mod records;
mod review;
mod rules_card;
mod stats;
mod tray;
mod versions;

pub use page::PlayPage;
