//! The review of a finished game.

mod field;
mod grade;
mod judging;
mod numbers;
mod page;
mod rows;
mod solvers;
mod summary;

pub use page::ReviewPage;
