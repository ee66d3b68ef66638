//! The holes of a board, and the jumps between them.

use crate::puzzles::{Cause, PuzzleError};

/// A set of holes, as bits. They are numbered from 0, row by row from the top.
#[doc(hidden)]
pub type Holes = u64;

#[doc(hidden)]
pub fn has_hole(holes: Holes, hole: u8) -> bool {
    holes >> hole & 1 == 1
}

#[doc(hidden)]
pub fn holes_in(holes: Holes) -> impl Iterator<Item = u8> + Clone {
    (0..64).filter(move |&hole| has_hole(holes, hole))
}

/// A peg's jump. It prints as the holes that it leaves and lands in, as in `5-17`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Jump {
    #[doc(hidden)]
    pub from: u8,
    #[doc(hidden)]
    pub over: u8,
    #[doc(hidden)]
    pub to: u8,
}

impl Jump {
    /// The holes that it leaves, passes over and lands in, numbered from 1.
    pub fn holes(self) -> [u8; 3] {
        [self.from + 1, self.over + 1, self.to + 1]
    }
}

/// Up to 64 holes, at most 9 to a side.
///
/// It is parsed from `english`, `french`, `triangle` or `triangle(6)`, or from rows with `o` for a
/// hole, as in `.o./ooo/.o.`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// The column and the row of each hole, from the top left. A triangle's rows start at column 0.
    #[doc(hidden)]
    pub places: Vec<(i8, i8)>,
    #[doc(hidden)]
    pub is_triangle: bool,
    pub(super) jumps: Vec<Jump>,
}

/// The steps from a hole to its neighbours. Only a triangle has the last two.
const DIRECTIONS: [(i8, i8); 6] = [(0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, 1)];

#[doc(hidden)]
impl Board {
    pub const LONGEST_SIDE: i8 = 9;

    pub fn new(places: Vec<(i8, i8)>, is_triangle: bool) -> Result<Self, PuzzleError> {
        if !(1..=64).contains(&places.len()) {
            return Err(Cause::HoleCount { holes: places.len() }.error());
        }
        let mut board = Self { places, is_triangle, jumps: Vec::new() };
        let directions = if is_triangle { &DIRECTIONS[..] } else { &DIRECTIONS[..4] };
        for (from, &(x, y)) in (0..).zip(&board.places) {
            for &(across, down) in directions {
                if let Some(over) = board.hole_at((x + across, y + down))
                    && let Some(to) = board.hole_at((x + 2 * across, y + 2 * down))
                {
                    board.jumps.push(Jump { from, over, to });
                }
            }
        }
        Ok(board)
    }

    pub fn hole_at(&self, place: (i8, i8)) -> Option<u8> {
        self.places.iter().position(|&other| other == place).map(|hole| hole as u8)
    }

    pub fn all(&self) -> Holes {
        Holes::MAX >> (64 - self.places.len())
    }

    /// Columns and rows.
    pub fn extent(&self) -> (i8, i8) {
        self.places.iter().fold((0, 0), |(wide, high), &(x, y)| (wide.max(x + 1), high.max(y + 1)))
    }

    /// Where a hole is drawn, in steps between neighbours.
    pub fn point(&self, hole: u8) -> (f64, f64) {
        let (x, y) = self.places[usize::from(hole)];
        if !self.is_triangle {
            return (x.into(), y.into());
        }
        let (_, rows) = self.extent();
        let indent = f64::from(rows - 1 - y) / 2.0;
        (f64::from(x) + indent, f64::from(y) * 0.75_f64.sqrt())
    }

    pub fn jumps_from(&self, pegs: Holes) -> impl Iterator<Item = Jump> {
        self.jumps.iter().copied().filter(move |jump| {
            has_hole(pegs, jump.from) && has_hole(pegs, jump.over) && !has_hole(pegs, jump.to)
        })
    }

    pub fn after(pegs: Holes, Jump { from, over, to }: Jump) -> Holes {
        pegs ^ 1 << from ^ 1 << over ^ 1 << to
    }

    /// Where each hole goes, under each turn or reflection that fits the board on to itself.
    pub(super) fn symmetries(&self) -> Vec<Vec<u8>> {
        let motions = if self.is_triangle { 6 } else { 8 };
        let images = |motion| {
            self.places.iter().map(|&place| self.hole_at(self.moved(place, motion))).collect()
        };
        (0..motions).filter_map(images).collect()
    }

    /// A place after one of the 6 motions of a triangle, or of the 8 of a square.
    fn moved(&self, (x, y): (i8, i8), motion: usize) -> (i8, i8) {
        let (wide, high) = self.extent();
        if self.is_triangle {
            // A motion of a triangle only reorders a hole's distances from the three sides.
            let mut distances = [x, y - x, high - 1 - y];
            distances.rotate_left(motion % 3);
            distances.swap(0, motion / 3 % 2);
            return (distances[0], high - 1 - distances[2]);
        }
        let x = if motion & 1 == 0 { x } else { wide - 1 - x };
        let y = if motion & 2 == 0 { y } else { high - 1 - y };
        if motion & 4 == 0 { (x, y) } else { (y, x) }
    }
}
