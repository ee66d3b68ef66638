//! The games played in this browser.
//!
//! Each game has a storage key of its own and is only ever replaced by its own continuation. So a
//! second tab, a full disk or a damaged record cannot cost any other game, and the statistics, which
//! are worked out from the games, cannot drift. A game that was played in several ways has a key
//! for each version: `ID`, `ID~2`, and so on.

use super::beginning::beginning;
use super::game::{Codemaker, Game};
use super::records::Record;
use super::versions::counting;
use crate::browser;
use crate::labs::mastermind::clock::Moment;
use crate::labs::mastermind::errors::StorageError;
use gloo::events::EventListener;
use std::collections::BTreeMap;
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::prelude::*;

const PREFIX: &str = "plyground.mastermind.";
/// Of one game.
pub const MOST_VERSIONS: u32 = 100;

/// What became of a game that was offered to the archive.
#[derive(Clone, Copy, PartialEq)]
pub enum SaveOutcome {
    Saved,
    /// It is here already, or so is its continuation.
    Known,
    /// Storage is full or blocked.
    UntilClosed,
    /// The game has [`MOST_VERSIONS`] already.
    TooMany,
}

#[derive(Clone)]
pub struct Archive {
    contents: Rc<RefCell<Contents>>,
    /// Goes up with each change.
    pub revision: u32,
    redraw: UseForceUpdateHandle,
}

impl PartialEq for Archive {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
    }
}

#[derive(Default)]
struct Contents {
    /// By id, and then by storage key. Games that storage would not take are here too, until the
    /// page closes.
    games: BTreeMap<String, BTreeMap<String, Record>>,
    unreadable: u32,
    unsaved: bool,
    revision: u32,
}

impl Contents {
    fn load() -> Self {
        let mut contents = Self::default();
        let Some(storage) = browser::storage() else { return contents };
        let keys =
            (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        for key in keys.filter(|key| key.starts_with(PREFIX)) {
            contents.unreadable += u32::from(!contents.refresh(&key));
        }
        contents
    }

    /// Takes in what storage has under `key`. False if that cannot be read.
    fn refresh(&mut self, key: &str) -> bool {
        let Some(text) = browser::stored(key) else { return true };
        let Some(record) = Record::read(&text) else { return false };
        let Some(id) = record.game.id() else { return false };
        let versions = self.games.entry(id).or_default();
        let is_behind = versions
            .get(key)
            .is_some_and(|ours| ours.game.guesses.len() > record.game.guesses.len());
        if !is_behind {
            versions.insert(key.to_owned(), record);
        }
        true
    }

    /// Reads each version of a game afresh, and returns the key that a further one would get.
    fn refresh_versions(&mut self, id: &str) -> Option<String> {
        for number in 1..=MOST_VERSIONS {
            let ending = if number == 1 { String::new() } else { format!("~{number}") };
            let key = format!("{PREFIX}{id}{ending}");
            self.refresh(&key);
            let is_ours = self.games.get(id).is_some_and(|versions| versions.contains_key(&key));
            if !is_ours && browser::stored(&key).is_none() {
                return Some(key);
            }
        }
        None
    }

    fn keep(&mut self, mut record: Record) -> SaveOutcome {
        let Some(id) = record.game.id() else { return SaveOutcome::Known };
        let mut key = self.refresh_versions(&id);
        let versions = self.games.entry(id).or_default();
        if versions.values().any(|old| old.covers(&record)) {
            return SaveOutcome::Known;
        }
        let earlier = versions.iter().find(|(_, old)| record.game.continues(&old.game));
        if let Some((old_key, old)) = earlier {
            key = Some(old_key.clone());
            record.succeed(old);
        }
        let Some(key) = key else { return SaveOutcome::TooMany };
        self.unsaved = !browser::store(&key, &record.write());
        versions.insert(key, record);
        if self.unsaved { SaveOutcome::UntilClosed } else { SaveOutcome::Saved }
    }
}

impl Archive {
    /// The oldest first.
    pub fn records(&self) -> Vec<Record> {
        let contents = self.contents.borrow();
        let mut records: Vec<Record> =
            contents.games.values().flat_map(BTreeMap::values).cloned().collect();
        records.sort_by_key(|record| record.at);
        records
    }

    pub fn has_finished_a_game(&self) -> bool {
        let contents = self.contents.borrow();
        contents.games.values().flat_map(BTreeMap::values).any(|record| record.game.is_over())
    }

    /// The newest first. A match of two is unfinished between its rounds, if it was the last played.
    pub fn unfinished(&self) -> impl Iterator<Item = Game> + use<> {
        let games = self.records().into_iter().rev().map(|record| record.game).enumerate();
        let goes_on = |age, game: &Game| {
            !game.is_over() || age == 0 && matches!(game.maker, Codemaker::Pass { .. })
        };
        games.filter(move |(age, game)| goes_on(*age, game)).map(|(_, game)| game)
    }

    /// Every way in which `game` has been played here.
    pub fn versions(&self, game: &Game) -> Vec<Record> {
        let contents = self.contents.borrow();
        let versions = game.id().and_then(|id| contents.games.get(&id));
        let records = versions.into_iter().flat_map(BTreeMap::values);
        records.filter(|record| record.game.rules == game.rules).cloned().collect()
    }

    /// `game` as far as it has been played here, in any tab. If it went on in several ways, that is
    /// the one that counts, or else the one played last.
    pub fn latest(&self, game: Game) -> Game {
        let versions = self.versions(&game);
        let is_further =
            |saved: &&Record| saved.game.continues(&game) && !game.continues(&saved.game);
        let further: Vec<&Record> = versions.iter().filter(is_further).collect();
        let newest = further.iter().copied().max_by_key(|record| record.at);
        counting(&further).or(newest).map_or(game, |record| record.game.clone())
    }

    pub fn save(&self, game: &Game) {
        let now = Moment::now();
        self.add([Record { game: game.clone(), at: now.time, begun: beginning(game, now) }]);
    }

    pub fn add(&self, records: impl IntoIterator<Item = Record>) -> Vec<SaveOutcome> {
        self.change(|contents| records.into_iter().map(|record| contents.keep(record)).collect())
    }

    /// What the player should know about storage, if anything.
    pub fn storage_error(&self) -> Option<StorageError> {
        let contents = self.contents.borrow();
        if contents.unsaved {
            Some(StorageError::NotSaved)
        } else {
            (contents.unreadable > 0).then_some(StorageError::Unreadable)
        }
    }

    fn change<T>(&self, act: impl FnOnce(&mut Contents) -> T) -> T {
        let mut contents = self.contents.borrow_mut();
        let result = act(&mut contents);
        contents.revision += 1;
        drop(contents);
        self.redraw.force_update();
        result
    }
}

#[hook]
pub fn use_archive() -> Archive {
    let contents = use_mut_ref(Contents::load);
    let revision = contents.borrow().revision;
    let archive = Archive { contents, revision, redraw: use_force_update() };
    let listening = archive.clone();
    use_memo((), |()| {
        EventListener::new(&gloo::utils::window(), "storage", move |event| {
            if let Some(key) =
                event.unchecked_ref::<StorageEvent>().key().filter(|key| key.starts_with(PREFIX))
            {
                listening.change(|contents| contents.refresh(&key));
            }
        })
    });
    archive
}
