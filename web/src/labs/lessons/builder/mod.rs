//! The page on which a teacher makes their own lesson.

mod editor;
mod fields;
mod history;
mod merge;
mod page;
mod scenes;
mod sharing;

pub use page::Page;
