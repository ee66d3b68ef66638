//! Toads and Frogs. A state is the toads' squares in its low half, and the frogs' in its high half.

use super::{BoardError, Moves, Rules, State, cells};
use crate::base::text::clean;
use crate::search::Side;
use crate::values::{Limit, SIDES, Store, Value, ValueError, ValueResult};
use rustc_hash::FxHashMap;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Toads {
    pub squares: Vec<Option<Side>>,
}

fn bit(side: Side, square: u32) -> State {
    1 << (square + 64 * side as u32)
}

impl Toads {
    pub const LONGEST: usize = 64;

    pub(super) fn read(text: &str) -> Result<Self, BoardError> {
        let square = |c: char| match c {
            't' => Ok(Some(Side::Left)),
            'f' => Ok(Some(Side::Right)),
            '.' | '·' | '_' | '-' | '□' => Ok(None),
            _ => Err(BoardError::NotAToadOrFrog { mark: c }),
        };
        let squares: Vec<_> = clean(text)
            .replace('…', "...")
            .replace([' ', ','], "")
            .chars()
            .map(square)
            .collect::<Result<_, _>>()?;
        match squares.len() {
            1..=Self::LONGEST => Ok(Self { squares }),
            length => Err(BoardError::StripLength { length }),
        }
    }

    pub fn occupant(state: State, square: u32) -> Option<Side> {
        SIDES.into_iter().find(|&side| state & bit(side, square) != 0)
    }

    pub(super) fn reversed(&self) -> Self {
        Self {
            squares: self.squares.iter().rev().map(|square| square.map(Side::opponent)).collect(),
        }
    }

    /// Where the animal on a square would land.
    pub fn landing(&self, state: State, from: u32) -> Option<u32> {
        let side = Self::occupant(state, from)?;
        let ahead = |by: i32| {
            from.checked_add_signed(by * side.sign())
                .filter(|&square| (square as usize) < self.squares.len())
        };
        let is_hop = Self::occupant(state, ahead(1)?) == Some(side.opponent());
        ahead(1 + i32::from(is_hop)).filter(|&to| Self::occupant(state, to).is_none())
    }

    pub(super) fn size(&self, state: State) -> f64 {
        let ways = |side: Side| {
            let animals = ((state >> (64 * side as u32)) as u64).count_ones();
            let length = self.squares.len() as f64;
            (0..animals)
                .map(|at| ((length - f64::from(at)) / f64::from(at + 1)).log2())
                .sum::<f64>()
        };
        0.7 * (ways(Side::Left) + ways(Side::Right))
    }

    pub(super) fn value(
        &self,
        state: State,
        store: &mut Store,
        known: &mut FxHashMap<State, Value>,
    ) -> ValueResult {
        if let Some(&value) = known.get(&state) {
            return Ok(value);
        } else if known.len() > 2_000_000 {
            return Err(ValueError::Limit(Limit::ToadsPositions));
        }
        let mut options = [Vec::new(), Vec::new()];
        for side in SIDES {
            for (_, next) in self.moves(state, side) {
                options[side as usize].push(self.value(next, store, known)?);
            }
        }
        store.spend(250)?;
        let value = store.braces(options)?;
        known.insert(state, value);
        Ok(value)
    }
}

impl Rules for Toads {
    fn start(&self) -> State {
        (0..).zip(&self.squares).filter_map(|(square, side)| Some(bit((*side)?, square))).sum()
    }

    fn moves(&self, state: State, side: Side) -> Moves {
        let own = cells(((state >> (64 * side as u32)) as u64).into());
        own.filter_map(|from| {
            Some((from, state ^ bit(side, from) ^ bit(side, self.landing(state, from)?)))
        })
        .collect()
    }

    fn move_name(&self, from: u32) -> String {
        (from + 1).to_string()
    }

    fn expression(&self, state: State) -> String {
        let letter =
            |square| Self::occupant(state, square).map_or('.', |side| ['T', 'F'][side as usize]);
        format!("toads({})", (0..self.squares.len() as u32).map(letter).collect::<String>())
    }
}
