//! Life.

mod drawing;
mod files;
mod geometry;
mod hand;
mod page;
mod plane;
mod timeline;
mod words;

pub use page::Page;
