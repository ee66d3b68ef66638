//! A game that is given only by its options. A state is a place in the list of its positions.

use super::{Moves, Rules, State};
use crate::search::Side;
use crate::values::{Limit, SIDES, Store, Value, ValueError, ValueResult};
use rustc_hash::FxHashMap;

const MOST_POSITIONS: usize = 300;
const LONGEST_TEXT: usize = 4000;
const TOO_LARGE: ValueError = ValueError::Limit(Limit::PlayableForm);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Node {
    text: String,
    options: [Vec<u32>; 2],
}

/// Each position comes after its options, so the start is last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form(Vec<Node>);

impl Form {
    pub fn canonical(game: Value, store: &mut Store) -> ValueResult<Self> {
        let mut form = Self(Vec::new());
        form.add(game, store, &mut FxHashMap::default(), 0).map(|_| form)
    }

    /// These options are kept even if they are bad, since seeing that is the point of playing.
    pub fn with_options(options: [Vec<Value>; 2], store: &mut Store) -> ValueResult<Self> {
        let mut form = Self(Vec::new());
        let mut places = FxHashMap::default();
        let options = form.add_all(options, store, &mut places, 0)?;
        let texts = options.each_ref().map(|side| {
            side.iter().map(|&at| &*form.0[at as usize].text).collect::<Vec<_>>().join(",")
        });
        form.0.push(Node { text: format!("{{{}}}", texts.join("|")), options });
        Ok(form)
    }

    fn add_all(
        &mut self,
        options: [Vec<Value>; 2],
        store: &mut Store,
        places: &mut FxHashMap<Value, u32>,
        depth: usize,
    ) -> ValueResult<[Vec<u32>; 2]> {
        let mut added = [Vec::new(), Vec::new()];
        for (added, options) in added.iter_mut().zip(options) {
            for option in options {
                let place = self.add(option, store, places, depth + 1)?;
                if !added.contains(&place) {
                    added.push(place);
                }
            }
        }
        Ok(added)
    }

    fn add(
        &mut self,
        game: Value,
        store: &mut Store,
        places: &mut FxHashMap<Value, u32>,
        depth: usize,
    ) -> ValueResult<u32> {
        if let Some(&place) = places.get(&game) {
            return Ok(place);
        }
        let text = store
            .text(game, LONGEST_TEXT)
            .filter(|_| self.0.len() + depth < MOST_POSITIONS)
            .ok_or(TOO_LARGE)?;
        let options = SIDES.map(|side| store.listed_options(game, side, MOST_POSITIONS as u64));
        let options = self.add_all(options, store, places, depth)?;
        self.0.push(Node { text, options });
        places.insert(game, self.0.len() as u32 - 1);
        Ok(self.0.len() as u32 - 1)
    }

    pub(super) fn node_count(&self) -> usize {
        self.0.len()
    }

    /// Of each position.
    pub(super) fn values(&self, store: &mut Store) -> ValueResult<Vec<Value>> {
        let mut values = Vec::new();
        for node in &self.0 {
            let options = node
                .options
                .each_ref()
                .map(|side| side.iter().map(|&at| values[at as usize]).collect());
            values.push(store.braces(options)?);
        }
        Ok(values)
    }
}

impl Rules for Form {
    fn start(&self) -> State {
        self.0.len() as State - 1
    }

    fn moves(&self, state: State, side: Side) -> Moves {
        self.0[state as usize].options[side as usize].iter().map(|&to| (to, to.into())).collect()
    }

    fn move_name(&self, to: u32) -> String {
        match &self.0[to as usize].text {
            text if text.len() <= 12 && !text.contains(',') => text.to_ascii_lowercase(),
            _ => format!("g{to}"),
        }
    }

    fn expression(&self, state: State) -> String {
        self.0[state as usize].text.clone()
    }
}
