//! Peg solitaire.

mod carrying;
mod page;
mod picture;
mod playing;
mod setup;
mod words;

pub use page::Page;
