//! The puzzles of *Winning Ways*, one module each.

pub mod cube;
mod drawing;
pub mod life;
pub mod pegs;
pub mod soma;

/// Why some text is not a puzzle, as a sentence for whoever typed it.
pub type Refusal = String;
