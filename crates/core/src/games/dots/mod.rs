//! Dots and Boxes. A completed box scores a point and gives another move.

mod entry;
mod hints;
mod lattice;
mod solve;
mod words;

pub(crate) use entry::DotsEntry;
pub use lattice::{Chain, Lattice};

use super::bits::Bits;
use crate::base::BoardSize;
use crate::search::{Game, Side, Status};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DotsPosition {
    /// The lines not yet drawn.
    pub open: u64,
    /// Each side's boxes.
    pub owned: [u32; 2],
    pub turn: Side,
}

impl DotsPosition {
    fn lead(&self) -> i32 {
        self.owned[0].count_ones() as i32 - self.owned[1].count_ones() as i32
    }
}

pub fn members(set: u64) -> impl Iterator<Item = usize> {
    set.cells()
}

pub struct Dots {
    lattice: Rc<Lattice>,
}

impl Dots {
    pub fn new(size: BoardSize) -> Self {
        Self { lattice: Rc::new(Lattice::new(size)) }
    }
}

impl Game for Dots {
    type Position = DotsPosition;
    type Move = u8;

    fn start(&self) -> DotsPosition {
        DotsPosition { open: (1 << self.lattice.lines.len()) - 1, owned: [0; 2], turn: Side::Left }
    }

    fn status(&self, position: &DotsPosition) -> Status {
        if position.open == 0 { Status::Over(position.lead()) } else { Status::Turn(position.turn) }
    }

    fn moves(&self, position: &DotsPosition, _: Side) -> impl Iterator<Item = u8> {
        members(position.open).map(|line| line as u8)
    }

    fn play(&self, position: &DotsPosition, side: Side, line: u8) -> DotsPosition {
        let open = position.open & !(1 << line);
        let mut owned = position.owned;
        let completed =
            self.lattice.boxes_by(line.into()).filter(|&at| self.lattice.exits(at, open) == 0);
        for at in completed {
            owned[side as usize] |= 1 << at;
        }
        DotsPosition {
            open,
            owned,
            turn: if owned == position.owned { side.opponent() } else { side },
        }
    }
}
