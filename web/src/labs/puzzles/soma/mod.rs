//! Soma.

mod page;
mod picture;
mod shaping;
mod tray;
mod words;

pub use page::Page;
