//! The cells of a figure.

use crate::base::InsertionSort;
use crate::puzzles::{Cause, PuzzleError};

/// From the left, from the back, and from the ground.
#[doc(hidden)]
pub type Cell = [i8; 3];

/// A shape of up to 27 cubes, at most 9 to a side.
///
/// It is parsed from a name, such as `cube` or `sofa`; from the heights of its columns, as in
/// `543/432/321`; or from its layers, as in `oo/o.|o./..`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    /// Layer by layer from the ground, and row by row from the back.
    #[doc(hidden)]
    pub cells: Vec<Cell>,
}

pub(super) fn in_reading_order(&[x, y, z]: &Cell) -> [i8; 3] {
    [z, y, x]
}

#[doc(hidden)]
impl Figure {
    pub const LONGEST_SIDE: i8 = 9;

    pub fn new(mut cells: Vec<Cell>) -> Result<Self, PuzzleError> {
        if !(1..=27).contains(&cells.len()) {
            return Err(Cause::CubeCount { cubes: cells.len() }.error());
        }
        cells.insertion_sort_by_key(in_reading_order);
        Ok(Self { cells })
    }

    pub fn extent(&self) -> Cell {
        [0, 1, 2].map(|axis| self.cells.iter().map(|cell| cell[axis] + 1).max().unwrap_or(1))
    }

    pub fn place_of(&self, cell: Cell) -> Option<usize> {
        self.cells.iter().position(|&other| other == cell)
    }

    pub fn is_dark(&self, place: usize) -> bool {
        self.cells[place].iter().sum::<i8>() % 2 == 0
    }
}
