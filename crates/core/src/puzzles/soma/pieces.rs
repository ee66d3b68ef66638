//! The seven pieces, the ways to turn them, and the places where they fit.

use super::figure::in_reading_order;
use super::{Cell, Figure};
use crate::base::InsertionSort;

#[doc(hidden)]
pub struct Piece {
    pub letter: char,
    pub cubes: &'static [Cell],
}

#[doc(hidden)]
pub const PIECES: [Piece; 7] = [
    Piece { letter: 'V', cubes: &[[0, 0, 0], [1, 0, 0], [0, 1, 0]] },
    Piece { letter: 'L', cubes: &[[0, 0, 0], [1, 0, 0], [2, 0, 0], [0, 1, 0]] },
    Piece { letter: 'T', cubes: &[[0, 0, 0], [1, 0, 0], [2, 0, 0], [1, 1, 0]] },
    Piece { letter: 'Z', cubes: &[[0, 0, 0], [1, 0, 0], [1, 1, 0], [2, 1, 0]] },
    Piece { letter: 'A', cubes: &[[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 0, 1]] },
    Piece { letter: 'B', cubes: &[[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 1, 1]] },
    Piece { letter: 'P', cubes: &[[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]] },
];
/// A and B, which a reflection exchanges.
pub(super) const MIRROR_PAIR: (usize, usize) = (4, 5);

/// The cells that each piece fills, as bits by their places in the figure; 0 for a piece that is not used.
#[doc(hidden)]
pub type Packing = [u32; 7];

#[doc(hidden)]
pub fn has_place(cells: u32, place: usize) -> bool {
    cells >> place & 1 == 1
}

#[doc(hidden)]
pub fn places_in(cells: u32) -> impl Iterator<Item = usize> + Clone {
    (0..32).filter(move |&place| has_place(cells, place))
}

#[doc(hidden)]
pub fn piece_covering(packing: &Packing, place: usize) -> Option<usize> {
    packing.iter().position(|&cells| has_place(cells, place))
}

/// One of the 48 ways to move a cube on to itself: the axes are reordered, and some are reversed.
#[derive(Clone, Copy)]
pub(super) struct Motion {
    axes: [usize; 3],
    /// A bit for each axis.
    reversed: u32,
    pub is_reflection: bool,
}

impl Motion {
    pub fn all() -> impl Iterator<Item = Self> {
        // Each is one swap from the one before.
        const ORDERS: [[usize; 3]; 6] =
            [[0, 1, 2], [1, 0, 2], [1, 2, 0], [2, 1, 0], [2, 0, 1], [0, 2, 1]];
        (0..).zip(ORDERS).flat_map(|(swaps, axes)| {
            (0..8_u32).map(move |reversed| {
                let is_reflection = (swaps + reversed.count_ones()) % 2 == 1;
                Self { axes, reversed, is_reflection }
            })
        })
    }

    pub fn apply(self, cells: &[Cell]) -> Vec<Cell> {
        let sign = |axis: usize| if self.reversed >> axis & 1 == 1 { -1 } else { 1 };
        cells.iter().map(|cell| [0, 1, 2].map(|axis| sign(axis) * cell[self.axes[axis]])).collect()
    }
}

/// Moved to touch the three walls, and in order, so that equal shapes are equal lists.
pub(super) fn normalised(mut cells: Vec<Cell>) -> Vec<Cell> {
    for axis in 0..3 {
        let least = cells.iter().map(|cell| cell[axis]).min().unwrap_or(0);
        for cell in &mut cells {
            cell[axis] -= least;
        }
    }
    cells.insertion_sort_by_key(in_reading_order);
    cells
}

impl Piece {
    fn orientations(&self) -> Vec<Vec<Cell>> {
        let turns = Motion::all().filter(|motion| !motion.is_reflection);
        let mut shapes: Vec<_> = turns.map(|turn| normalised(turn.apply(self.cubes))).collect();
        shapes.insertion_sort();
        shapes.dedup();
        shapes
    }
}

#[doc(hidden)]
impl Figure {
    /// Each set of cells that a piece could fill.
    pub fn placements(&self, piece: usize) -> Vec<u32> {
        let mut found = Vec::new();
        for shape in PIECES[piece].orientations() {
            found.extend(self.cells.iter().filter_map(|&anchor| self.fit(&shape, anchor)));
        }
        found
    }

    /// The cells that a shape fills with its first cube at `anchor`, unless it sticks out.
    fn fit(&self, shape: &[Cell], anchor: Cell) -> Option<u32> {
        let mut cells = 0;
        for cube in shape {
            let cell = [0, 1, 2].map(|axis| anchor[axis] + cube[axis] - shape[0][axis]);
            cells |= 1 << self.place_of(cell)?;
        }
        Some(cells)
    }

    /// The piece that has just the shape of these cells.
    pub fn piece_shaped_like(&self, cells: u32) -> Option<usize> {
        let cubes: Option<_> =
            places_in(cells).map(|place| self.cells.get(place).copied()).collect();
        let shape = normalised(cubes?);
        PIECES.iter().position(|piece| piece.orientations().contains(&shape))
    }
}
