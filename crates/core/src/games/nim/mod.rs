//! Nim: take any number of counters from one heap. Whoever takes the last one wins.

mod entry;
mod hints;

pub(crate) use entry::NimEntry;

use crate::search::{Game, Side, Status};

pub struct Nim {
    start: Vec<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct NimPosition {
    heaps: [u32; Nim::MOST_HEAPS],
    turn: Side,
}

impl Nim {
    pub const MOST_HEAPS: usize = 12;

    pub fn new(heaps: &[u32]) -> Self {
        Self { start: heaps.to_vec() }
    }
}

impl Game for Nim {
    type Position = NimPosition;
    /// The heap, and the counters taken.
    type Move = (u8, u32);

    fn start(&self) -> NimPosition {
        NimPosition {
            heaps: std::array::from_fn(|at| self.start.get(at).copied().unwrap_or(0)),
            turn: Side::Left,
        }
    }

    fn status(&self, position: &NimPosition) -> Status {
        if position.heaps == [0; Self::MOST_HEAPS] {
            Status::Over(-position.turn.sign())
        } else {
            Status::Turn(position.turn)
        }
    }

    fn moves(&self, position: &NimPosition, _: Side) -> impl Iterator<Item = (u8, u32)> {
        (0..)
            .zip(position.heaps)
            .flat_map(|(heap, size)| (1..size + 1).map(move |taken| (heap, taken)))
    }

    fn play(&self, position: &NimPosition, side: Side, (heap, taken): (u8, u32)) -> NimPosition {
        let mut heaps = position.heaps;
        heaps[usize::from(heap)] -= taken;
        NimPosition { heaps, turn: side.opponent() }
    }
}
