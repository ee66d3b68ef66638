//! A loopy board that is too large for the general analysis, and so brings its own.

use super::{GameResult, Limit, Loopy, SIDES, Store, ValueError, ValueResult};
use rustc_hash::FxHashMap;
use std::hash::{Hash, Hasher};
use std::{fmt, rc::Rc};

const MOST_POSITIONS: usize = 200;

/// A position of whatever is added to the board: each side's options, as places in a list of such.
/// An option is earlier in the list, or is the position itself for a pass.
pub type SummandOptions = [Vec<usize>; 2];

/// A stopper in which only Right can go on for ever. It prints as its expression.
pub trait LoopyBoard: fmt::Display + fmt::Debug {
    /// Its sum with the last of `added`: for Left if Left starts, and for Right if Right starts.
    fn results(&self, added: &[SummandOptions], store: &mut Store) -> ValueResult<[GameResult; 2]>;
}

#[derive(Clone, Debug)]
pub(super) struct SignedBoard {
    pub rules: Rc<dyn LoopyBoard>,
    pub is_negated: bool,
}

impl PartialEq for SignedBoard {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.rules, &other.rules) && self.is_negated == other.is_negated
    }
}

impl Eq for SignedBoard {}

impl Hash for SignedBoard {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.is_negated.hash(hasher);
    }
}

impl SignedBoard {
    pub fn negative(&self) -> Self {
        Self { is_negated: !self.is_negated, ..self.clone() }
    }

    pub fn results_in_sum(&self, rest: &Loopy, store: &mut Store) -> ValueResult<[GameResult; 2]> {
        let mut listed = Vec::new();
        list(rest, store, &mut FxHashMap::default(), &mut listed)?;
        // −G + H is G − H with the players exchanged.
        if self.is_negated {
            for options in &mut listed {
                options.reverse();
            }
        }
        let [left, right] = self.rules.results(&listed, store)?;
        Ok(if self.is_negated { [right, left] } else { [left, right] })
    }
}

fn list(
    game: &Loopy,
    store: &mut Store,
    places: &mut FxHashMap<Loopy, usize>,
    listed: &mut Vec<SummandOptions>,
) -> ValueResult<usize> {
    const ITSELF: usize = usize::MAX;
    if let Some(&place) = places.get(game) {
        return Ok(place);
    }
    if places.len() == MOST_POSITIONS {
        return Err(ValueError::Limit(Limit::AddedToLoopyBoard));
    }
    places.insert(game.clone(), ITSELF);
    let mut options = SummandOptions::default();
    for side in SIDES {
        for option in game.options(store, side)? {
            options[side as usize].push(list(&option, store, places, listed)?);
        }
    }
    // A pass leads to this position, whose place is known only now.
    for place in options.iter_mut().flatten() {
        *place = listed.len().min(*place);
    }
    places.insert(game.clone(), listed.len());
    listed.push(options);
    Ok(listed.len() - 1)
}
