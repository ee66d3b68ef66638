//! The numbers day by day, and the games born by day 2.

mod figures;
mod notes;
mod page;

pub use page::Page;
