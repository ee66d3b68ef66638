//! Soma: seven pieces, to be fitted into a figure. That is an exact cover: each cell by just one piece.
//!
//! ```
//! use plyground_core::puzzles::soma::{Figure, solve};
//!
//! let cube: Figure = "cube".parse()?;
//! let solutions = solve(&cube);
//! assert_eq!(solutions.len(), 240);
//! assert!(solutions[0].piece_at([1, 1, 1]).is_some());
//!
//! // A figure may be given by the heights of its columns. A small one leaves pieces over.
//! assert_eq!(solve(&"11/10".parse()?)[0].to_string(), "VV/V.");
//! # Ok::<(), plyground_core::puzzles::PuzzleError>(())
//! ```

mod cover;
mod figure;
mod notation;
mod pieces;
#[cfg(test)]
mod tests;

#[doc(hidden)]
pub use cover::{Checkerboard, Coverings, checkerboard, cover};
#[doc(hidden)]
pub use figure::Cell;
pub use figure::Figure;
#[doc(hidden)]
pub use notation::FIGURES;
#[doc(hidden)]
pub use pieces::{PIECES, Packing, has_place, piece_covering, places_in};

use std::fmt;

/// One way to build a figure.
///
/// It prints as its layers from the ground up, parted by `|`, with the letter of the piece in each
/// cell: V, L, T, Z, A, B or P.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    figure: Figure,
    packing: Packing,
}

impl Solution {
    /// The letter of the piece that fills a cell, or `None` outside the figure. A cell is counted
    /// from 0: from the left, from the back, and from the ground.
    pub fn piece_at(&self, cell: [i8; 3]) -> Option<char> {
        let piece = piece_covering(&self.packing, self.figure.place_of(cell)?)?;
        Some(PIECES[piece].letter)
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.figure.lettered(&self.packing))
    }
}

/// Every way to build a figure. Those that are turns or reflections of each other count once.
pub fn solve(figure: &Figure) -> Vec<Solution> {
    let packings = cover(figure, Packing::default()).packings;
    packings.into_iter().map(|packing| Solution { figure: figure.clone(), packing }).collect()
}
