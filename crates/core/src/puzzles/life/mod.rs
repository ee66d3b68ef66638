//! Conway's Life and its relatives, on an unbounded plane.

mod naming;
mod pattern;
mod read;
mod rule;
#[cfg(test)]
mod tests;
mod tree;
mod universe;

pub use naming::{Kind, Object, objects};
pub use pattern::{Cell, Cells, PATTERNS, Pattern};
pub use rule::Rule;
pub use universe::{Bounds, Universe};
