//! The requests about game values. An expression crosses as the text that was typed, so that an
//! error can point into it.

mod birthdays;
mod calculator;
mod heaps;

pub use birthdays::{Birthdays, DatedGame, ListBirthdays};
pub use calculator::{Compare, Compared, Evaluate, Evaluated, FindValues, read_expression};
pub use heaps::{Grundy, GrundyValues, Heaps, MisereHeaps, MisereValues, SumResult};
