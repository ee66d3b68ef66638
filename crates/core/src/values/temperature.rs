//! Temperature and mean, cooling and heating.

use super::thermograph::Wall;
use super::{Limit, Store, Thermograph, Unsupported, Value, ValueError, ValueResult};
use crate::base::Dyadic;
use crate::search::Side;
use rustc_hash::FxHashMap;
use std::{cmp::Ordering, rc::Rc};

impl Store {
    pub(crate) fn thermograph(&mut self, game: Value) -> ValueResult<Rc<Thermograph>> {
        if let Some(known) = self.thermographs.get(&game) {
            return Ok(known.clone());
        }
        let stop = self.stop(game, Side::Left);
        if stop == self.stop(game, Side::Right) {
            return Ok(Rc::new(Thermograph::mast(stop)));
        }
        let left = self.scaffold(game, Side::Left)?;
        let right = self.scaffold(game, Side::Right)?;
        let thermograph = Rc::new(Thermograph::between(left, right)?);
        self.thermographs.insert(game, thermograph.clone());
        Ok(thermograph)
    }

    /// The best that `side` can get by moving first and paying t for it.
    fn scaffold(&mut self, game: Value, side: Side) -> ValueResult<Wall> {
        let as_left = |wall: &Wall| if side == Side::Left { wall.clone() } else { wall.mirrored() };
        let mut best = None::<Wall>;
        for option in self.options(game, side)? {
            self.spend(40)?;
            let wall = as_left(&self.thermograph(option)?.walls[side.opponent() as usize]);
            best = Some(best.map_or_else(|| Ok(wall.clone()), |best| best.max(&wall))?);
        }
        Ok(as_left(&best.expect("a hot game has options for both sides").taxed()?))
    }

    /// −1 for an integer, and −1/2^k for m/2^k.
    pub(crate) fn temperature(&mut self, game: Value) -> ValueResult<Dyadic> {
        match self.as_number(game) {
            Some(number) => Ok(-number.unit()),
            None => Ok(self.thermograph(game)?.base),
        }
    }

    /// Each move is taxed by `tax`, until the game freezes to its mean.
    pub(crate) fn cool(&mut self, game: Value, tax: Dyadic) -> ValueResult {
        fn cool(
            store: &mut Store,
            game: Value,
            tax: Dyadic,
            known: &mut FxHashMap<Value, Value>,
        ) -> ValueResult {
            if let Some(&cooled) = known.get(&game) {
                return Ok(cooled);
            }
            let thermograph = store.thermograph(game)?;
            if tax > thermograph.base {
                return Ok(store.closed(thermograph.mean));
            }
            let options = store.map_options(game, |store, side, option| {
                let cooled = cool(store, option, tax, known)?;
                let paid = store.closed(tax.signed(-side.sign()));
                store.sum(cooled, paid)
            })?;
            let cooled = store.braces(options)?;
            known.insert(game, cooled);
            Ok(cooled)
        }
        match tax.cmp(&Dyadic::ZERO) {
            Ordering::Less => Err(Unsupported::NegativeCooling.into()),
            Ordering::Equal => Ok(game),
            Ordering::Greater => cool(self, game, tax, &mut FxHashMap::default()),
        }
    }

    /// Each move earns `bonus`, except in a number.
    pub(crate) fn heat(&mut self, game: Value, bonus: Value) -> ValueResult {
        fn heat(
            store: &mut Store,
            game: Value,
            bonuses: [Value; 2],
            known: &mut FxHashMap<Value, Value>,
        ) -> ValueResult {
            if store.as_number(game).is_some() {
                return Ok(game);
            }
            if let Some(&heated) = known.get(&game) {
                return Ok(heated);
            }
            if store.as_closed(game).is_some_and(|closed| closed.ups.unsigned_abs() > 200) {
                return Err(ValueError::Limit(Limit::HeatedUps));
            }
            let options = store.map_options(game, |store, side, option| {
                let heated = heat(store, option, bonuses, known)?;
                store.sum(heated, bonuses[side as usize])
            })?;
            let heated = store.braces(options)?;
            known.insert(game, heated);
            Ok(heated)
        }
        let bonuses = [bonus, self.negative(bonus)?];
        heat(self, game, bonuses, &mut FxHashMap::default())
    }
}
