//! Peg solitaire. A peg jumps over a neighbour into a hole, and the neighbour is removed.

mod board;
mod count;
mod options;
mod proof;
mod search;
#[cfg(test)]
mod tests;

pub use board::{Board, Holes, Jump, holes_in};
pub use count::count_solutions;
pub use proof::Proof;
pub use search::{MOST_JUMPS_TRIED, Verdict, solve};

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub board: Board,
    pub pegs: Holes,
    /// `None` for one peg anywhere.
    pub finish: Option<Holes>,
}

impl Puzzle {
    pub fn is_finished_by(&self, pegs: Holes) -> bool {
        self.finish.map_or(pegs.count_ones() == 1, |finish| finish == pegs)
    }

    /// Each removes one peg, so their number is fixed. It is negative if there are too few pegs.
    pub fn jumps_needed(&self) -> i32 {
        self.pegs.count_ones() as i32 - self.finish.map_or(1, Holes::count_ones) as i32
    }
}
