//! Rubik's Cube.

mod page;
mod picture;
mod setup;
mod state;
mod turning;
mod words;

pub use page::Page;
