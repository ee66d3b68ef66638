//! Fox and Geese on the dark squares of a chessboard. The geese are Left.

mod analysis;
mod entry;
mod hints;
mod words;

pub(crate) use entry::{FoxGeeseEntry, PiecesError};

use super::bits::Bits;
use crate::base::Square;
use crate::search::{Game, Side, Status};

/// Squares are bits, from a1 along each rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FoxGeesePosition {
    pub geese: u64,
    pub fox: u8,
    pub turn: Side,
}

const HOME_ROW: u64 = 0b0101_0101;
const A_FILE: u64 = 0x0101_0101_0101_0101;

fn ahead(squares: u64) -> u64 {
    (squares & !A_FILE) << 7 | (squares & !(A_FILE << 7)) << 9
}

fn around(squares: u64) -> u64 {
    ahead(squares) | (squares & !A_FILE) >> 9 | (squares & !(A_FILE << 7)) >> 7
}

fn bits(squares: u64) -> impl Iterator<Item = u8> {
    squares.cells().map(|at| at as u8)
}

pub fn square(bit: u8) -> Square {
    Square::new((bit % 8).into(), (bit / 8).into())
}

impl FoxGeesePosition {
    pub fn geese(&self) -> impl Iterator<Item = Square> + use<> {
        bits(self.geese).map(square)
    }

    fn steps(self, side: Side) -> impl Iterator<Item = [u8; 2]> {
        let (pieces, reach): (u64, fn(u64) -> u64) = match side {
            Side::Left => (self.geese, ahead),
            Side::Right => (1 << self.fox, around),
        };
        bits(pieces).flat_map(move |from| {
            bits(reach(1 << from) & !self.geese & !(1 << self.fox)).map(move |to| [from, to])
        })
    }

    fn after(self, side: Side, [from, to]: [u8; 2]) -> Self {
        match side {
            Side::Left => {
                Self { geese: self.geese ^ 1 << from ^ 1 << to, turn: Side::Right, ..self }
            }
            Side::Right => Self { fox: to, turn: Side::Left, ..self },
        }
    }

    /// No goose is behind the fox any more.
    pub fn is_broken_through(&self) -> bool {
        self.fox / 8 <= self.geese.trailing_zeros() as u8 / 8
    }

    pub(super) fn text(&self) -> String {
        let letter = |bit: u8| {
            if bit == self.fox { 'F' } else { ['.', 'G'][(self.geese >> bit & 1) as usize] }
        };
        (0..8)
            .rev()
            .map(|rank| (0..8).map(|file| letter(8 * rank + file)).collect())
            .collect::<Vec<String>>()
            .join("\n")
    }
}

pub struct FoxGeese {
    start: FoxGeesePosition,
}

impl FoxGeese {
    pub fn new(start: FoxGeesePosition) -> Self {
        Self { start }
    }
}

impl Game for FoxGeese {
    type Position = FoxGeesePosition;
    /// From and to.
    type Move = [u8; 2];

    fn start(&self) -> FoxGeesePosition {
        self.start
    }

    fn status(&self, position: &FoxGeesePosition) -> Status {
        match position.steps(position.turn).next() {
            Some(_) => Status::Turn(position.turn),
            None => Status::Over(-position.turn.sign()),
        }
    }

    fn moves(&self, position: &FoxGeesePosition, side: Side) -> impl Iterator<Item = [u8; 2]> {
        position.steps(side)
    }

    fn play(&self, position: &FoxGeesePosition, side: Side, step: [u8; 2]) -> FoxGeesePosition {
        position.after(side, step)
    }
}
