//! Kayles and Nim, as parts of a sum.

use super::{BoardError, Moves, Rules, State, cells};
use crate::base::InsertionSort;
use crate::base::Square;
use crate::search::Side;

fn listed(name: &str, sizes: &[u32]) -> String {
    format!("{name}({})", sizes.iter().map(u32::to_string).collect::<Vec<_>>().join(","))
}

/// A state is the pins that stand. One place is left empty between two rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kayles {
    pins: State,
}

impl Kayles {
    pub(super) fn new(rows: &[u64]) -> Result<Self, BoardError> {
        let rows: Vec<u64> = rows.iter().copied().filter(|&row| row > 0).collect();
        match rows.iter().fold(0_u64, |places, row| places.saturating_add(*row).saturating_add(1)) {
            ..=128 => Ok(Self { pins: Self::packed(rows.iter().map(|&row| row as u32)) }),
            _ => Err(BoardError::TooManyPins),
        }
    }

    fn packed(rows: impl DoubleEndedIterator<Item = u32>) -> State {
        rows.rev().fold(0, |pins: State, row| pins << 1 << row | ((1 << row) - 1))
    }

    pub fn rows(mut pins: State) -> Vec<u32> {
        let mut rows = Vec::new();
        while pins != 0 {
            pins >>= pins.trailing_zeros();
            rows.push(pins.trailing_ones());
            pins >>= pins.trailing_ones();
        }
        rows
    }

    pub(super) fn canonical(&self, pins: State) -> State {
        let mut rows = Self::rows(pins);
        rows.insertion_sort();
        Self::packed(rows.into_iter())
    }
}

impl Rules for Kayles {
    fn start(&self) -> State {
        self.pins
    }

    /// A move is numbered twice its first pin, plus one if it takes the next too.
    fn moves(&self, pins: State, _: Side) -> Moves {
        let hits = cells(pins).flat_map(|pin| [(2 * pin, 1 << pin), (2 * pin + 1, 3 << pin)]);
        hits.filter(|(_, hit)| pins & hit == *hit)
            .map(|(choice, hit)| (choice, pins & !hit))
            .collect()
    }

    fn move_name(&self, choice: u32) -> String {
        let pin = choice / 2 + 1;
        if choice % 2 == 1 { format!("{pin}-{}", pin + 1) } else { pin.to_string() }
    }

    fn expression(&self, pins: State) -> String {
        if pins == 0 { "kayles(0)".to_owned() } else { listed("kayles", &Self::rows(pins)) }
    }
}

/// A state has ten bits for each heap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NimHeaps {
    start: Vec<u32>,
}

impl NimHeaps {
    pub(super) fn new(heaps: &[u64]) -> Result<Self, BoardError> {
        if heaps.len() > 12 || heaps.iter().any(|&heap| heap >= 1024) {
            return Err(BoardError::TooManyCounters);
        }
        let mut start: Vec<u32> = heaps.iter().map(|&heap| heap as u32).collect();
        if start.is_empty() {
            start.push(0);
        }
        Ok(Self { start })
    }

    fn packed(sizes: &[u32]) -> State {
        sizes.iter().rev().fold(0, |state, &size| state << 10 | State::from(size))
    }

    pub fn sizes(&self, state: State) -> Vec<u32> {
        (0..self.start.len()).map(|heap| (state >> (10 * heap)) as u32 & 1023).collect()
    }

    pub(super) fn canonical(&self, state: State) -> State {
        let mut sizes = self.sizes(state);
        sizes.insertion_sort();
        Self::packed(&sizes)
    }
}

impl Rules for NimHeaps {
    fn start(&self) -> State {
        Self::packed(&self.start)
    }

    fn moves(&self, state: State, _: Side) -> Moves {
        let takings = (0..)
            .zip(self.sizes(state))
            .flat_map(|(heap, size)| (1..=size).map(move |taken| (heap, taken)));
        takings
            .map(|(heap, taken)| (heap << 10 | taken, state - (State::from(taken) << (10 * heap))))
            .collect()
    }

    fn move_name(&self, choice: u32) -> String {
        format!("{}-{}", Square::new((choice >> 10) as u16, 0).file_name(), choice & 1023)
    }

    fn expression(&self, state: State) -> String {
        listed("nim", &self.sizes(state))
    }
}
