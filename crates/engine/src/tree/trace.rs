//! One step of a textbook search, ready to draw.

use super::search::{MOST_NODES_HELD, too_deep};
use super::{Search, Source, narration};
use crate::{Failure, Job, JobContext};
use plyground_core::notation::Nested;
use plyground_core::search::Halt;
use plyground_core::search::shown::{Algorithm, Frame, Order, Tree};
use serde::{Deserialize, Serialize};
use std::cell::Cell;

/// A larger tree is opened only along the path of the search. Boards are wider than numbers.
const MOST_NUMBERS_SHOWN: u64 = 400;
const MOST_BOARDS_SHOWN: u64 = 45;
/// A game too large to search whole is cut at the greatest depth that has this many nodes.
const NODES_BY_DEFAULT: u64 = 3_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    pub search: Search,
    pub step: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Traced {
    pub frame: Frame,
    /// Of each node: the name that was typed, a letter in a small tree of numbers, and else blank.
    pub names: Vec<String>,
    pub sentence: String,
    /// The nodes that minimax visits, then alpha-beta in the given, the best and the worst order.
    pub visits: [u64; 4],
    /// The depth limit that was used.
    pub depth: Option<u32>,
    /// The tree as it could be typed, if it is small enough to edit.
    pub lists: Option<Nested>,
}

struct Prepared {
    search: Search,
    tree: Tree,
    visits: [u64; 4],
    depth: Option<u32>,
}

thread_local! {
    /// Stepping asks about one tree again and again.
    static LAST: Cell<Option<Prepared>> = const { Cell::new(None) };
}

fn prepare(search: &Search, context: &JobContext) -> Result<Prepared, Halt> {
    let (mut tree, depth) = match (search.tree(MOST_NODES_HELD, context), &search.source) {
        (Err(Halt::TooLarge), Source::Game { at, depth: None }) => {
            let to = |depth| Search {
                source: Source::Game { at: at.clone(), depth: Some(depth) },
                ..search.clone()
            };
            let fits = |&depth: &u32| to(depth).tree(NODES_BY_DEFAULT, context).is_ok();
            let depth = (2..).take_while(fits).last().unwrap_or(1);
            (to(depth).tree(MOST_NODES_HELD, context)?, Some(depth))
        }
        (tree, Source::Game { depth, .. }) => (tree?, *depth),
        (tree, _) => (tree?, None),
    };
    let [given, best, worst] = [Order::Given, Order::Best, Order::Worst].map(|order| {
        tree.arrange(order);
        tree.tally(Algorithm::AlphaBeta).nodes
    });
    tree.arrange(search.order);
    Ok(Prepared { search: search.clone(), visits: [tree.size(), given, best, worst], tree, depth })
}

impl Job for Trace {
    const NAME: &'static str = "trace";
    type Answer = Traced;

    async fn run(self, context: &JobContext) -> Result<Traced, Failure> {
        let Self { search, step } = self;
        let kept = LAST.take().filter(|last| last.search == search);
        let prepared = kept.map_or_else(|| prepare(&search, context), Ok);
        let prepared = prepared.map_err(|halt| too_deep(halt, MOST_NODES_HELD))?;

        let is_game = matches!(search.source, Source::Game { .. });
        let most_shown = if is_game { MOST_BOARDS_SHOWN } else { MOST_NUMBERS_SHOWN };
        let frame = Frame::new(&prepared.tree, search.algorithm, step, most_shown);
        let is_lettered = !is_game && prepared.visits[0] <= most_shown;
        let names = narration::names(&search, &frame, is_lettered);
        let traced = Traced {
            sentence: narration::sentence(&search, &frame, &names[frame.current]),
            lists: if is_lettered { search.lists() } else { None },
            visits: prepared.visits,
            depth: prepared.depth,
            frame,
            names,
        };
        LAST.set(Some(prepared));
        Ok(traced)
    }
}
