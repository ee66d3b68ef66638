//! Conway's Life and its relatives, on an unbounded plane.
//!
//! ```
//! use plyground_core::base::Watch;
//! use plyground_core::puzzles::life::{Pattern, Rule, Universe};
//!
//! // One generation at a time, by the rule itself.
//! let blinker: Pattern = "3o!".parse()?;
//! assert_eq!(Rule::LIFE.step(&Rule::LIFE.step(&blinker.cells)), blinker.cells);
//!
//! // Three billion at once, by HashLife.
//! let gun: Pattern = "gosper-gun".parse()?;
//! let mut universe = Universe::new(&gun.cells, Rule::LIFE)?;
//! universe.go_to(3_000_000_000, &mut Watch::none())?;
//! assert_eq!(universe.population(), 500_000_036);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod naming;
mod pattern;
mod read;
mod rule;
#[cfg(test)]
mod tests;
mod tree;
mod universe;

pub use pattern::{Cell, Cells, Pattern};
pub use rule::Rule;
pub use universe::{RunError, Universe};
#[doc(hidden)]
pub use {
    naming::{Kind, Object, objects},
    pattern::PATTERNS,
    universe::Bounds,
};

pub(super) use read::{GridReading, RleEnding, RleLetters, Spaces};
pub(super) use rule::OtherRuleFamily;
