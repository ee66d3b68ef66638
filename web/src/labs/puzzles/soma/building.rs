//! A figure part of the way to being built, and what a press does to it.

use crate::labs::puzzles::errors::BuildError;
use plyground_core::puzzles::soma::{Figure, PIECES, Packing, piece_covering};

/// The cubes in every piece but V.
const LARGEST_PIECE: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Building {
    pub packing: Packing,
    /// The empty cells that are chosen for the next piece.
    pub picked: u32,
}

impl Building {
    pub fn new(packing: Packing, picked: u32) -> Self {
        let mut building = Self { packing, picked };
        building.picked &= !building.filled();
        building
    }

    pub fn filled(self) -> u32 {
        self.packing.iter().sum()
    }

    fn with(mut self, piece: usize, cells: u32) -> Self {
        self.packing[piece] = cells;
        Self { picked: 0, ..self }
    }

    /// A full cell gives up its piece. An empty one is picked or let go, and four picked take the
    /// piece of their shape.
    pub fn after_cell(self, figure: &Figure, place: usize) -> Result<Self, BuildError> {
        if let Some(piece) = piece_covering(&self.packing, place) {
            return Ok(self.with(piece, 0));
        }
        let picked = self.picked ^ 1 << place;
        let is_whole = picked.count_ones() >= LARGEST_PIECE;
        let is_last = (picked | self.filled()).count_ones() as usize == figure.cells.len();
        match figure.piece_shaped_like(picked) {
            Some(piece) if self.packing[piece] == 0 && (is_whole || is_last) => {
                Ok(self.with(piece, picked))
            }
            _ if !is_whole => Ok(Self { picked, ..self }),
            Some(piece) => Err(BuildError::AlreadyIn { piece: PIECES[piece].letter }),
            None => Err(BuildError::NoSuchShape),
        }
    }

    /// A piece that is in comes out. One that is out goes in the first place that covers the picked cells.
    pub fn after_piece(self, figure: &Figure, piece: usize) -> Result<Self, BuildError> {
        if self.packing[piece] != 0 {
            return Ok(self.with(piece, 0));
        }
        let fits = |cells: &u32| cells & self.filled() == 0 && cells & self.picked == self.picked;
        let letter = PIECES[piece].letter;
        match figure.placements(piece).into_iter().filter(fits).min() {
            Some(cells) => Ok(self.with(piece, cells)),
            None if self.picked == 0 => Err(BuildError::FitsNowhere { piece: letter }),
            None => Err(BuildError::MissesPickedCells { piece: letter }),
        }
    }
}

#[test]
fn four_picked_cells_take_their_piece_and_a_bad_fourth_is_refused() {
    let cube = "cube".parse().unwrap();
    let empty = Building::new([0; 7], 0);
    let press = |cells: &[usize]| {
        cells.iter().try_fold(empty, |so_far, &cell| so_far.after_cell(&cube, cell))
    };
    assert_eq!(press(&[0, 1, 2, 4]).unwrap().packing[2], 0b10111);
    assert_eq!(press(&[0, 1, 2, 4, 1]), Ok(empty));
    assert_eq!(press(&[0, 1, 3, 4]), Err(BuildError::NoSuchShape));
    assert_eq!(press(&[0, 1, 3]).unwrap().after_piece(&cube, 0).unwrap().packing[0], 0b1011);
}
