//! The tree in a link, which Search and Practice share: typed, random, or a game's.

use super::keys::{BRANCHING, DEPTH, GAME, LEVELS, ROOT, SEED, TIED_TO_GAME};
use super::position_settings;
use crate::shell::{Router, Step};
use plyground_core::catalogue::Ruleset;
use plyground_core::notation::{Nested, TreeReading};
use plyground_engine::Settings;
use plyground_engine::tree::{ALGORITHMS, ORDERS, ROOTS, Search, Source};
use yew::Callback;

pub(super) fn only(settings: &Settings, keys: &[&str]) -> Settings {
    settings.pairs().filter(|(key, _)| keys.contains(key) && settings.get(key).is_some()).collect()
}

pub(super) fn has_typed_tree(settings: &Settings) -> bool {
    settings
        .get(GAME)
        .is_some_and(|text| Nested::is_meant_by(text) || text.parse::<Ruleset>().is_err())
}

/// The settings that give a tree of numbers, spelled one way. With none, it is the random tree of seed 1.
pub fn tree_settings(settings: &Settings) -> Settings {
    let mut tree = match settings.get(GAME) {
        Some(_) => only(settings, &[GAME, BRANCHING, ROOT]),
        None => only(settings, &[SEED, LEVELS, BRANCHING, ROOT]),
    };
    if settings.get(GAME).is_none() && settings.get(SEED).is_none() {
        tree.set(SEED, "1");
    }
    if tree.get(ROOT) == Some("max") {
        tree.remove(ROOT);
    }
    tree
}

/// The settings from which this search is read.
pub fn search_settings(search: &Search) -> Settings {
    let mut settings = Settings::default();
    let text = |number: Option<u32>| number.map(|number| number.to_string()).unwrap_or_default();
    match &search.source {
        Source::Typed(typed) => {
            settings.set(GAME, typed.text());
            settings.set_or_remove(BRANCHING, text(typed.branching()));
        }
        Source::Random { seed, levels, branching } => {
            settings.set(SEED, seed.0.to_string());
            settings.set(LEVELS, levels.to_string());
            settings.set(BRANCHING, branching.to_string());
        }
        Source::Game { at, depth } => {
            settings = position_settings(at);
            settings.set_or_remove(DEPTH, text(*depth));
        }
    }
    if let Some(root) = search.root {
        settings.set(ROOT, name_of(root, &ROOTS));
    }
    // The first of each list is its default, which a link leaves out.
    if search.algorithm != ALGORITHMS[0].1 {
        settings.set("algorithm", name_of(search.algorithm, &ALGORITHMS));
    }
    if search.order != ORDERS[0].1 {
        settings.set("order", name_of(search.order, &ORDERS));
    }
    settings
}

fn name_of<T: PartialEq>(value: T, options: &[(&'static str, T)]) -> &'static str {
    options.iter().find(|(_, option)| *option == value).map_or("", |&(name, _)| name)
}

/// An input that chooses the tree. Its text goes into the link as it was typed.
#[derive(Clone, Copy)]
pub enum TreeInput {
    Text,
    /// Of a flat row of leaves.
    TypedBranching,
    RandomSeed,
    RandomLevels,
    RandomBranching,
}

impl TreeInput {
    pub fn setter(self, router: &Router) -> Callback<String> {
        let router = router.clone();
        Callback::from(move |text| router.edit(Step::New, |settings| self.set(settings, text)))
    }

    fn set(self, settings: &mut Settings, text: String) {
        match self {
            Self::Text => set_typed(settings, GAME, text),
            Self::TypedBranching => set_typed(settings, BRANCHING, text),
            Self::RandomSeed => set_random(settings, SEED, text),
            Self::RandomLevels => set_random(settings, LEVELS, text),
            Self::RandomBranching => set_random(settings, BRANCHING, text),
        }
    }
}

fn remove_tied_except(settings: &mut Settings, kept: &[&str]) {
    for key in TIED_TO_GAME {
        if !kept.contains(&key) {
            settings.remove(key);
        }
    }
}

/// Sets one key of the random tree, keeping its others.
fn set_random(settings: &mut Settings, key: &str, text: String) {
    let was_random = settings.get(GAME).is_none();
    remove_tied_except(settings, if was_random { &[LEVELS, BRANCHING] } else { &[] });
    settings.remove(GAME);
    settings.set_or_remove(key, text);
    if settings.get(SEED).is_none() {
        settings.set(SEED, "1");
    }
}

/// A row of leaves keeps its number of branches while it is edited.
fn set_typed(settings: &mut Settings, key: &str, text: String) {
    let was_typed = settings.get(GAME).is_some();
    remove_tied_except(settings, if was_typed { &[BRANCHING] } else { &[] });
    settings.set_or_remove(key, text);
    let may_be_flat = |text| match TreeReading::new(text, None) {
        Ok(reading) => reading.is_flat,
        Err(_) => Nested::is_meant_by(text),
    };
    if !settings.get(GAME).is_some_and(may_be_flat) {
        settings.remove(BRANCHING);
    }
}
