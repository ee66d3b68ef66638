//! From text to syntax. Nothing here knows what a game or a value is.

mod atoms;
mod call;
mod doubts;
mod expression;
mod grammar;
mod latex;
mod nested;
mod numerals;
mod options;
mod scanner;

pub use call::Call;
pub use expression::{Expression, Function, LoopyName, Syntax, Term};
pub use nested::{Nested, TreeReading};
pub use scanner::NotationError;
