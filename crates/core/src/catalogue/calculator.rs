//! What an expression is worth.

use super::formula::{Fault, Formula, unknown};
use crate::base::{Dyadic, Watch};
use crate::games::fox_geese::Yard;
use crate::games::parts::{Part, PartValues, heap_sizes};
use crate::notation::{Call, Expression, NotationError};
use crate::search::Side;
use crate::values::{GameResult, Loopy, Relation, SIDES, Store, Value, ValueError, ValueResult};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// A value that is longer than this could not be read back.
const LONGEST_VALUE: usize = 900_000;

pub struct Calculator<'a, 'w> {
    pub(super) store: Store,
    pub(super) part_values: PartValues,
    pub(super) watch: &'a mut Watch<'w>,
    /// What each text has been found to be, so that the working does not find it again.
    games: FxHashMap<String, Loopy>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Evaluation {
    /// `None` if it is too long to write.
    pub value: Option<String>,
    /// For Left if Left starts, and for Right if Right starts.
    pub results: [GameResult; 2],
    pub short: Option<Measures>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Measures {
    pub temperature: Dyadic,
    pub mean: Dyadic,
    pub stops: [Dyadic; 2],
    /// In decimal, since it can pass 2^64.
    pub birthday: String,
    /// Of an infinitesimal.
    pub atomic_weight: Option<String>,
}

impl Evaluation {
    /// `L`, `R`, `N` or `P`; `D` if it is drawn whoever starts. Where only one start is drawn, the
    /// letter says how the other goes, and `+` or `-` whether that suits Left or Right.
    pub fn outcome(&self) -> &'static str {
        [["N", "L", "N+"], ["R", "P", "P-"], ["N-", "P+", "D"]][self.results[0] as usize]
            [self.results[1] as usize]
    }
}

fn board(
    call: &Call,
    store: &mut Store,
    part_values: &mut PartValues,
    watch: &mut Watch,
) -> Result<Value, Fault> {
    // Heaps too large to play have values all the same.
    match (call.key().as_str(), call.arguments.as_deref().map(heap_sizes)) {
        ("nim", Some(Ok(heaps))) => {
            Ok(store.nimber(heaps.into_iter().fold(0, |sum, heap| sum ^ heap)))
        }
        ("sprouts" | "sylver", _) => {
            let unsupported =
                "Plyground finds only who wins this game. Use the tree lab, or `tree solve`.";
            Err(ValueError::Unsupported(unsupported).into())
        }
        ("kayles", Some(Ok(rows))) => Ok(part_values.of_kayles(rows, store, watch)?),
        _ => {
            let part =
                Part::read(call).unwrap_or_else(|| Err(unknown(call))).map_err(Fault::Board)?;
            Ok(part_values.of(&part, part.start(), store, watch)?)
        }
    }
}

impl<'a, 'w> Calculator<'a, 'w> {
    pub fn new(watch: &'a mut Watch<'w>) -> Self {
        let store = Store::new(Store::AMPLE_WORK);
        Self { store, part_values: PartValues::default(), watch, games: FxHashMap::default() }
    }

    /// Sets the work that may be done from now on.
    pub fn allow(&mut self, work: u64) {
        self.store.allow(work);
    }

    pub(super) fn with_formula<T>(
        &mut self,
        text: &str,
        work: impl FnOnce(&mut Formula) -> T,
    ) -> T {
        let boards = &mut |call: &Call, store: &mut Store| match Yard::read(call) {
            Some(yard) => Ok(Loopy::of_board(Rc::new(yard.map_err(Fault::Board)?))),
            None => board(call, store, &mut self.part_values, self.watch).map(Loopy::from),
        };
        work(&mut Formula { text, store: &mut self.store, boards })
    }

    /// Does `work` on the game that `text` stands for.
    pub(super) fn about<T>(
        &mut self,
        text: &str,
        work: impl FnOnce(&mut Store, Loopy) -> ValueResult<T>,
    ) -> Result<T, NotationError> {
        let expression: Expression = text.parse()?;
        let game = match self.games.get(text) {
            Some(known) => known.clone(),
            None => self.with_formula(text, |formula| formula.game(&expression))?,
        };
        self.games.insert(text.to_owned(), game.clone());
        self.with_formula(text, |formula| {
            work(formula.store, game).map_err(|error| formula.blame(&expression, error))
        })
    }

    pub fn evaluate(&mut self, text: &str) -> Result<Evaluation, NotationError> {
        self.about(text, |store, game| {
            let short = game.as_short().map(|short| measures(store, short)).transpose()?;
            Ok(Evaluation {
                results: game.results(store)?,
                value: game.text(store, LONGEST_VALUE)?,
                short,
            })
        })
    }

    /// The value alone, if it has at most `longest` characters.
    pub fn value(&mut self, text: &str, longest: usize) -> Result<Option<String>, NotationError> {
        self.about(text, |store, game| game.text(store, longest))
    }

    /// An error says which of the two it is about.
    pub fn compare(&mut self, texts: [&str; 2]) -> Result<Relation, (usize, NotationError)> {
        let first = self.about(texts[0], |_, game| Ok(game)).map_err(|error| (0, error))?;
        let second = self.about(texts[1], |_, game| Ok(game)).map_err(|error| (1, error))?;
        let culprit = usize::from(first.is_stopper());
        self.about(texts[culprit], |store, _| first.compare(&second, store))
            .map_err(|error| (culprit, error))
    }
}

fn measures(store: &mut Store, game: Value) -> ValueResult<Measures> {
    // If the weight is out of reach it is left out, and must not take the other measures with it.
    let weight = store
        .is_infinitesimal(game)
        .then(|| store.with_allowance(store.work_left(), |store| store.atomic_weight(game)));
    Ok(Measures {
        temperature: store.temperature(game)?,
        mean: store.thermograph(game)?.mean,
        stops: SIDES.map(|side: Side| store.stop(game, side)),
        birthday: store.birthday(game)?.to_string(),
        atomic_weight: weight.and_then(Result::ok).and_then(|weight| store.text(weight, 1000)),
    })
}
