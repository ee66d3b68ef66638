//! Soma.

mod building;
mod page;
mod picture;
mod shaping;
mod state;
mod tray;
mod views;
mod words;

pub use page::Page;
