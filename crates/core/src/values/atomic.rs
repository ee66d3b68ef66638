//! Atomic weight: how many ups an infinitesimal is like.

use super::{Limit, Relation, Store, Unsupported, Value, ValueError, ValueResult};
use crate::base::Dyadic;
use crate::search::Side;
use rustc_hash::FxHashMap;

impl Store {
    pub(crate) fn is_infinitesimal(&self, game: Value) -> bool {
        [Side::Left, Side::Right].iter().all(|&side| self.stop(game, side) == Dyadic::ZERO)
    }

    pub(crate) fn atomic_weight(&mut self, game: Value) -> ValueResult {
        if !self.is_infinitesimal(game) {
            return Err(Unsupported::NotInfinitesimal.into());
        }
        self.weight_of(game, &mut FxHashMap::default())
    }

    /// {weights of Left's options − 2 | weights of Right's + 2}, unless that is an integer. Then
    /// there may be several integers that fit, and a remote star picks one.
    fn weight_of(&mut self, game: Value, known: &mut FxHashMap<Value, Value>) -> ValueResult {
        if let Some(closed) = self.as_closed(game) {
            return Ok(self.closed(Dyadic::integer(closed.ups)));
        }
        if let Some(&weight) = known.get(&game) {
            return Ok(weight);
        }
        let options = self.map_options(game, |store, side, option| {
            let weight = store.weight_of(option, known)?;
            let two = store.closed(Dyadic::integer((-2 * side.sign()).into()));
            store.sum(weight, two)
        })?;
        let mut weight = self.braces(options.clone())?;
        if self.as_number(weight).is_some_and(|number| number.exponent() == 0) {
            let remote = self.nimber(self.largest_star(game).saturating_add(1));
            weight = match self.compare(game, remote)? {
                Relation::Greater => self.best_integer(Side::Left, &options[1])?,
                Relation::Less => self.best_integer(Side::Right, &options[0])?,
                Relation::Equal | Relation::Confused => Value::ZERO,
            };
        }
        known.insert(game, weight);
        Ok(weight)
    }

    /// The best integer for `side` that it does not like as much as any of the other's `options`.
    fn best_integer(&mut self, side: Side, options: &[Value]) -> ValueResult {
        let stop = options
            .iter()
            .map(|&option| self.stop(option, side).signed(side.sign()))
            .min()
            .unwrap_or_default();
        let floor =
            i64::try_from(stop.floor()).map_err(|_| ValueError::Limit(Limit::AtomicWeight))?;
        let at =
            |store: &mut Self, whole: i64| store.closed(Dyadic::integer(whole).signed(side.sign()));
        let candidate = at(self, floor);
        for &option in options {
            if self.prefers(side, candidate, option)? {
                return Ok(at(self, floor.saturating_sub(1)));
            }
        }
        Ok(candidate)
    }
}
