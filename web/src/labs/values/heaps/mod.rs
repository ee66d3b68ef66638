//! Any take-and-break game: its nim-values, their period, and misère play.

mod mex;
mod notes;
mod page;
mod plot;

pub use page::Page;
