//! The exercise and the student's work, as the link holds them. Nodes are numbered in the order of
//! the search, from 0.

use plyground_core::base::text::{Quoted, list_items};
use plyground_core::search::shown::{Algorithm, Answer, Order};
use plyground_engine::tree::{Search, Source, read_number, read_value};
use plyground_engine::{FromSettings, InputError, Settings};
use std::collections::{BTreeMap, BTreeSet};

const MOST_NODES: usize = 400;
/// The link's keys for what can be written at a node.
pub const COLUMNS: [&str; 3] = ["values", "alphas", "betas"];

#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    pub search: Search,
    /// As typed, since a number may be half written.
    pub written: [BTreeMap<usize, String>; 3],
    pub cuts: BTreeSet<usize>,
    pub with_window: bool,
    pub is_checked: bool,
    pub shows_key: bool,
}

impl FromSettings for Work {
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        let search = Search {
            algorithm: Algorithm::AlphaBeta,
            order: Order::Given,
            ..Search::from_settings(settings)?
        };
        let (key, nodes) = match &search.source {
            Source::Typed(typed) => ("game", typed.tree.size()),
            Source::Random { levels, branching, .. } => {
                ("levels", (0..=*levels).map(|it| branching.pow(it) as usize).sum())
            }
            Source::Game { .. } => {
                return Err(InputError::new(
                    "game",
                    "Practice needs a tree of numbers, such as [[3,12,8],[2,4,6]].",
                ));
            }
        };
        if nodes > MOST_NODES {
            return Err(InputError::new(
                key,
                format!("A tree of {nodes} nodes is past the limit for practice: {MOST_NODES}."),
            ));
        }
        let node = |text: &str| {
            let node = text.trim().parse().ok().filter(|&node| node < nodes);
            node.ok_or_else(|| format!("{} is not a node of this tree.", Quoted::from(text)))
        };
        let entry = |text: &str| {
            let (place, written) = text.split_once(':').unwrap_or((text, ""));
            node(place).map(|node| (node, written.to_owned()))
        };
        let column = |key| {
            settings
                .read(key, |text| text.split(';').map(entry).collect())
                .map(Option::unwrap_or_default)
        };
        let cuts = settings
            .read("cuts", |text| list_items(text).iter().map(|item| node(item)).collect())?;
        Ok(Self {
            written: [column(COLUMNS[0])?, column(COLUMNS[1])?, column(COLUMNS[2])?],
            cuts: cuts.unwrap_or_default(),
            with_window: settings.flag("window")?,
            is_checked: settings.flag("check")?,
            shows_key: settings.flag("key")?,
            search,
        })
    }
}

impl Work {
    pub fn text(&self, column: usize, node: usize) -> &str {
        self.written[column].get(&node).map_or("", String::as_str)
    }

    pub fn set(&mut self, column: usize, node: usize, text: &str) {
        self.written[column].insert(node, text.trim().replace(';', ""));
        self.written[column].retain(|_, text| !text.is_empty());
    }

    pub fn has_answers(&self) -> bool {
        !self.cuts.is_empty() || self.written.iter().any(|column| !column.is_empty())
    }

    pub fn blank(&self) -> Self {
        Self {
            written: Default::default(),
            cuts: BTreeSet::new(),
            is_checked: false,
            shows_key: false,
            ..self.clone()
        }
    }

    pub fn toggle_cut(&mut self, node: usize) {
        if node > 0 && !self.cuts.remove(&node) {
            self.cuts.insert(node);
        }
    }

    /// Fails with the node at which something is not a number, and why.
    pub fn answers(&self, nodes: usize) -> Result<Vec<Answer>, (usize, String)> {
        let answer = |node: usize| {
            let number = |column: usize| {
                let text = self.written[column].get(&node).filter(|_| self.with_window);
                text.map(|text| read_number(text)).transpose().map_err(|why| (node, why))
            };
            let value = self.written[0].get(&node).map(|text| read_value(text));
            let value = value.transpose().map_err(|why| (node, why))?;
            Ok(Answer {
                is_cut: self.cuts.contains(&node),
                value: value.map(|(_, number)| number),
                sign: value.and_then(|(sign, _)| sign),
                alpha: number(1)?,
                beta: number(2)?,
            })
        };
        (0..nodes).map(answer).collect()
    }

    pub fn write(&self, settings: &mut Settings) {
        for (key, column) in COLUMNS.iter().zip(&self.written) {
            let entries: Vec<String> =
                column.iter().map(|(node, text)| format!("{node}:{text}")).collect();
            settings.set_or_remove(key, entries.join(";"));
        }
        settings.set_or_remove(
            "cuts",
            self.cuts.iter().map(usize::to_string).collect::<Vec<_>>().join(","),
        );
        settings.set_flag("window", self.with_window);
        settings.set_flag("check", self.is_checked);
        settings.set_flag("key", self.shows_key);
    }
}

#[test]
fn work_survives_the_link() {
    let mut settings = Settings::from_iter([("seed", "7")]);
    let mut work = Work::from_settings(&settings).unwrap();
    work.set(0, 1, " ≤ -2,5 ");
    work.set(2, 2, "-");
    work.toggle_cut(7);
    work.write(&mut settings);
    assert_eq!(Work::from_settings(&settings).as_ref(), Ok(&work));
    assert_eq!(work.answers(15).unwrap()[1].value, Some(-2.5));
    work.with_window = true;
    assert_eq!(work.answers(15).unwrap_err().0, 2);
}

#[test]
fn a_mangled_link_still_gives_a_scene() {
    plyground_engine::mangle::links::<Work>(&[
        "seed=7&levels=3&values=1:3;5:2&alphas=1:-inf&betas=2:4&cuts=7,8&window=on&check=on",
        "game=[[1,2],[3,4]]&root=min",
    ]);
}
