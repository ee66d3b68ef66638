//! Philosopher's phutball. Left plays toward the top. Each jump of a chain is a move of its own, after
//! which the same side jumps on or stops, so a position never has more than a few.

mod entry;
mod field;
mod hints;
mod table;
mod tactics;

pub(crate) use entry::PhutballEntry;
pub use field::{DIRECTIONS, Field, Kick, Pitch, Point};

use crate::base::BoardSize;
use crate::search::{Game, Side, Status};

pub struct Phutball {
    field: Field,
}

impl Phutball {
    pub fn new(size: BoardSize) -> Self {
        Self { field: Field::new(size) }
    }
}

impl Game for Phutball {
    type Position = Pitch;
    type Move = Kick;

    const HAS_CYCLES: bool = true;

    fn start(&self) -> Pitch {
        self.field.kick_off()
    }

    fn status(&self, pitch: &Pitch) -> Status {
        self.field.status(pitch)
    }

    fn moves(&self, pitch: &Pitch, _: Side) -> impl Iterator<Item = Kick> {
        self.field.kicks(pitch).chain(self.field.free_points(pitch).map(Kick::Place))
    }

    fn play(&self, pitch: &Pitch, _: Side, kick: Kick) -> Pitch {
        self.field.after(pitch, kick)
    }
}
