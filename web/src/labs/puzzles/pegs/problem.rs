//! A problem as it is painted on the board.

use super::state::Mode;
use plyground_core::puzzles::PuzzleError;
use plyground_core::puzzles::pegs::{Board, Holes, has_hole};
use plyground_engine::puzzles::Solitaire;

/// A column and a row.
type Place = (i8, i8);

/// Each place of the largest board, row by row.
pub fn all_places() -> impl Iterator<Item = Place> {
    (0..Board::LONGEST_SIDE).flat_map(|y| (0..Board::LONGEST_SIDE).map(move |x| (x, y)))
}

#[derive(Clone)]
pub struct Problem {
    pub board: Board,
    pub pegs: Holes,
    /// With none, one peg may end anywhere.
    pub finish: Holes,
}

impl Problem {
    pub fn of(solitaire: &Solitaire) -> Self {
        Self {
            board: solitaire.board.clone(),
            pegs: solitaire.start(),
            finish: solitaire.puzzle().finish.unwrap_or(0),
        }
    }

    /// After a press on a hole, or on any place while holes are being drilled.
    pub fn painted(&self, mode: Mode, target: usize) -> Result<Self, PuzzleError> {
        match mode {
            Mode::Play => Ok(self.clone()),
            Mode::Start => Ok(Self { pegs: self.pegs ^ 1 << target, ..self.clone() }),
            Mode::Finish => Ok(Self { finish: self.finish ^ 1 << target, ..self.clone() }),
            Mode::Holes => {
                let mut places = Vec::new();
                for (index, place) in all_places().enumerate() {
                    if self.board.hole_at(place).is_some() != (index == target) {
                        places.push(place);
                    }
                }
                self.with_holes(&places, (0, 0))
            }
        }
    }

    /// In the middle of the largest board, or else in its corner.
    pub fn moved(self, to_the_middle: bool) -> Result<Self, PuzzleError> {
        if self.board.is_triangle {
            return Ok(self);
        }
        let places = &self.board.places;
        let (right, bottom) = self.board.extent();
        let left = places.iter().map(|&(x, _)| x).min().unwrap_or(0);
        let top = places.iter().map(|&(_, y)| y).min().unwrap_or(0);
        let shift = |start: i8, end: i8| {
            let margin = if to_the_middle { (Board::LONGEST_SIDE - (end - start)) / 2 } else { 0 };
            margin - start
        };
        self.with_holes(places, (shift(left, right), shift(top, bottom)))
    }

    /// On other holes, with everything moved by `(across, down)`. A new hole has a peg.
    fn with_holes(&self, places: &[Place], (across, down): Place) -> Result<Self, PuzzleError> {
        let board =
            Board::new(places.iter().map(|(x, y)| (x + across, y + down)).collect(), false)?;
        let mut pegs = board.all();
        let mut finish = 0;
        for (hole, &place) in places.iter().enumerate() {
            if let Some(old) = self.board.hole_at(place) {
                pegs ^= Holes::from(!has_hole(self.pegs, old)) << hole;
                finish |= Holes::from(has_hole(self.finish, old)) << hole;
            }
        }
        Ok(Self { board, pegs, finish })
    }
}
