//! Life.

mod choices;
mod drawing;
mod files;
mod geometry;
mod input;
mod page;
mod plane;
mod pointers;
mod state;
mod timeline;
mod words;

pub use page::Page;
