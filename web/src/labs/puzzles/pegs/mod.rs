//! Peg solitaire.

mod carrying;
mod page;
mod picture;
mod playing;
mod problem;
mod setup;
mod state;
mod words;

pub use page::Page;
