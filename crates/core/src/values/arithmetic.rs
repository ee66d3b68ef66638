//! Sums, negatives, multiples and ordinal sums.

use super::store::{DEEPEST, Kind, Store, Value, WIDEST};
use super::{Closed, Limit, SIDES, ValueError, ValueResult};
use crate::search::Side;
use rustc_hash::FxHashMap;

/// The cache of sums is emptied when it has this many.
const MOST_SUMS: usize = 3_500_000;

impl Store {
    /// A game's options, each changed by `change`.
    pub(super) fn map_options(
        &mut self,
        game: Value,
        mut change: impl FnMut(&mut Self, Side, Value) -> ValueResult,
    ) -> ValueResult<[Vec<Value>; 2]> {
        let mut options = [Vec::new(), Vec::new()];
        for side in SIDES {
            for at in self.places(game, side) {
                self.fuel -= 4 + self.delay();
                options[side as usize].push(change(self, side, self.pool[at])?);
            }
        }
        self.checked(options)
    }

    pub(crate) fn negative(&mut self, game: Value) -> ValueResult {
        if let Some(closed) = self.as_closed(game) {
            return Ok(self.closed(-closed));
        }
        if let Some(&known) = self.negatives.get(&game) {
            return Ok(known);
        }
        let [mut right, mut left] =
            self.map_options(game, |store, _, option| store.negative(option))?;
        let negative = self.intern(&mut left, &mut right)?;
        self.negatives.extend([(game, negative), (negative, game)]);
        Ok(negative)
    }

    pub(crate) fn sum(&mut self, g: Value, h: Value) -> ValueResult {
        let pair = (g.min(h), g.max(h));
        if pair.0 == Value::ZERO {
            return Ok(pair.1);
        }
        if let Some(&known) = self.sums.get(&pair) {
            return Ok(known);
        }
        let (g, h) = if self.node(g).kind == Kind::Braces { (g, h) } else { (h, g) };
        let sum = match (self.as_closed(g), self.as_closed(h)) {
            (Some(g), Some(h)) => self.closed(g.plus(h)?),
            // A number moves a game along the line without changing its form.
            (_, Some(number)) if number.is_number() => {
                let [mut left, mut right] =
                    self.map_options(g, |store, _, option| store.sum(option, h))?;
                self.intern(&mut left, &mut right)?
            }
            (_, Some(Closed { ups, star, .. }))
                if ups.unsigned_abs() > DEEPEST.into() || star > WIDEST =>
            {
                return Err(ValueError::Limit(Limit::AddedToBraces));
            }
            _ => {
                let mut options = self.map_options(g, |store, _, option| store.sum(option, h))?;
                let others = self.map_options(h, |store, _, option| store.sum(g, option))?;
                for (options, others) in options.iter_mut().zip(others) {
                    options.extend(others);
                }
                self.braces(options)?
            }
        };
        if self.sums.len() >= MOST_SUMS {
            self.sums.clear();
        }
        self.sums.insert(pair, sum);
        self.pay_for_an_entry();
        Ok(sum)
    }

    pub(crate) fn difference(&mut self, g: Value, h: Value) -> ValueResult {
        let negative = self.negative(h)?;
        self.sum(g, negative)
    }

    /// The order of adding decides how large the forms on the way are: the coolest go first, since a
    /// hot game added to them makes few new options, and the closed forms are merged beforehand.
    pub(crate) fn total(&mut self, terms: &[Value]) -> ValueResult {
        let mut closed = Closed::default();
        let mut others = Vec::new();
        for &term in terms {
            match self.as_closed(term) {
                Some(term) => closed = closed.plus(term)?,
                None => others.push(term),
            }
        }
        others.sort_by_key(|&term| {
            self.stop(term, Side::Left).minus(self.stop(term, Side::Right)).ok()
        });
        let last = self.closed(closed);
        others.into_iter().chain([last]).try_fold(Value::ZERO, |total, term| self.sum(total, term))
    }

    pub(crate) fn times(&mut self, copies: u64, game: Value) -> ValueResult {
        if copies == 0 {
            return Ok(Value::ZERO);
        }
        let half = self.times(copies / 2, game)?;
        let even = self.sum(half, half)?;
        if copies % 2 == 1 { self.sum(even, game) } else { Ok(even) }
    }

    /// `above` on top of one edge that `cutters` may cut, which takes all of `above` with it.
    pub(crate) fn on_a_stalk(
        &mut self,
        cutters: [bool; 2],
        above: Value,
        known: &mut FxHashMap<([bool; 2], Value), Value>,
    ) -> ValueResult {
        if let Some(&value) = known.get(&(cutters, above)) {
            return Ok(value);
        }
        let mut options =
            self.map_options(above, |store, _, option| store.on_a_stalk(cutters, option, known))?;
        for (options, may_cut) in options.iter_mut().zip(cutters) {
            if may_cut {
                options.push(Value::ZERO);
            }
        }
        let value = self.braces(options)?;
        known.insert((cutters, above), value);
        Ok(value)
    }

    /// ↑ + ↑² + … + ↑ⁿ
    pub(crate) fn up_sum(&mut self, terms: u32) -> ValueResult {
        let star = self.nimber(1);
        (0..terms).try_fold(Value::ZERO, |sum, _| self.braces([vec![sum], vec![star]]))
    }

    /// ↑ⁿ = {0 | ↓ + ↓² + … + ↓ⁿ⁻¹ + ∗}, for n from 1.
    pub(crate) fn up_power(&mut self, power: u32) -> ValueResult {
        let star = self.nimber(1);
        let earlier = self.up_sum(power - 1)?;
        let right = self.difference(star, earlier)?;
        self.braces([vec![Value::ZERO], vec![right]])
    }
}
