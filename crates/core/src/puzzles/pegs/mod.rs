//! Peg solitaire. A peg jumps over a neighbour into a hole, and the neighbour is removed.
//!
//! ```
//! use plyground_core::base::Watch;
//! use plyground_core::puzzles::pegs::{Puzzle, Verdict, count_solutions, solve};
//!
//! // The English board's central game: hole 17 starts empty, and the last peg must end there.
//! let central = Puzzle::new("english".parse()?, &[17], Some(&[17]))?;
//! let Verdict::Solved(jumps) = solve(&central, &mut Watch::none())? else { panic!() };
//! assert_eq!(jumps.len(), 31);
//! assert_eq!(jumps[30].holes()[2], 17);
//!
//! // The French board cannot be won from its centre, and there is a short proof.
//! let french = Puzzle::new("french".parse()?, &[19], None)?;
//! assert!(matches!(solve(&french, &mut Watch::none())?, Verdict::Impossible(Some(_))));
//!
//! let triangle = Puzzle::new("triangle".parse()?, &[1], None)?;
//! assert_eq!(count_solutions(&triangle, 10_000, &mut Watch::none())?, Some(29_760));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod count;
mod notation;
mod proof;
mod search;
mod simplex;
mod successors;
#[cfg(test)]
mod tests;

pub use board::{Board, Jump};
#[doc(hidden)]
pub use board::{Holes, has_hole, holes_in};
pub use count::count_solutions;
pub use proof::Proof;
#[doc(hidden)]
pub use search::MOST_JUMPS_TRIED;
pub use search::{Verdict, solve};

use super::PuzzleError;

/// A board, the pegs on it, and where they must end.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Puzzle {
    #[doc(hidden)]
    pub board: Board,
    #[doc(hidden)]
    pub pegs: Holes,
    /// `None` for one peg anywhere.
    #[doc(hidden)]
    pub finish: Option<Holes>,
}

impl Puzzle {
    /// Every hole starts with a peg, but for those that are `empty`. The holes of `finish` must end
    /// full and all others empty; with `None`, one peg may end anywhere.
    ///
    /// Holes are numbered from 1, row by row from the top. Fails if the board lacks one of them.
    pub fn new(board: Board, empty: &[u8], finish: Option<&[u8]>) -> Result<Self, PuzzleError> {
        let pegs = board.all() ^ board.numbered(empty)?;
        let finish = finish.map(|numbers| board.numbered(numbers)).transpose()?;
        Ok(Self { board, pegs, finish })
    }

    #[doc(hidden)]
    pub fn from_sets(board: Board, pegs: Holes, finish: Option<Holes>) -> Self {
        Self { board, pegs, finish }
    }

    #[doc(hidden)]
    pub fn is_finished_by(&self, pegs: Holes) -> bool {
        self.finish.map_or(pegs.count_ones() == 1, |finish| finish == pegs)
    }

    /// Each removes one peg, so their number is fixed. It is negative if there are too few pegs.
    #[doc(hidden)]
    pub fn jumps_needed(&self) -> i32 {
        self.pegs.count_ones() as i32 - self.finish.map_or(1, Holes::count_ones) as i32
    }
}
