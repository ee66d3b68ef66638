//! One step of a textbook search, ready to draw.

use super::names::{lettered_names, typed_names};
use super::narration::Narration;
use super::search::{MOST_NODES_HELD, too_deep};
use super::{GamePosition, Search, Source, words};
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
    /// For each node, the name that was typed, or a letter in a small tree of numbers, or a blank.
    pub names: Vec<String>,
    pub sentence: String,
    pub visits: Visits,
    /// The depth limit that was used.
    pub depth: Option<u32>,
    /// The tree as it could be typed, if it is small enough to edit.
    pub lists: Option<Nested>,
}

/// How many nodes minimax visits, which is all of them, and alpha-beta in each order of moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visits {
    pub minimax: u64,
    pub given_order: u64,
    pub best_order: u64,
    pub worst_order: u64,
}

/// What all the steps of one search share.
struct Prepared {
    search: Search,
    tree: Tree,
    visits: Visits,
    depth: Option<u32>,
}

thread_local! {
    /// Stepping asks about one tree again and again.
    static LAST: Cell<Option<Prepared>> = const { Cell::new(None) };
}

/// The top of a game's tree that is too large to hold whole, and the depth at which it is cut.
fn top_of_tree(
    search: &Search,
    at: &GamePosition,
    context: &JobContext,
) -> Result<(Tree, Option<u32>), Halt> {
    let tree_to = |depth, most_nodes| {
        let source = Source::Game { at: at.clone(), depth: Some(depth) };
        Search { source, ..search.clone() }.tree(most_nodes, context)
    };
    let mut depth = 1;
    while tree_to(depth + 1, NODES_BY_DEFAULT).is_ok() {
        depth += 1;
    }
    Ok((tree_to(depth, MOST_NODES_HELD)?, Some(depth)))
}

fn prepare(search: &Search, context: &JobContext) -> Result<Prepared, Halt> {
    let (mut tree, depth) = match (search.tree(MOST_NODES_HELD, context), &search.source) {
        (Err(Halt::TooLarge), Source::Game { at, depth: None }) => {
            top_of_tree(search, at, context)?
        }
        (tree, Source::Game { depth, .. }) => (tree?, *depth),
        (tree, _) => (tree?, None),
    };
    let minimax = tree.size();
    let mut visited_in = |order| {
        tree.arrange(order);
        tree.tally(Algorithm::AlphaBeta).nodes
    };
    let visits = Visits {
        minimax,
        given_order: visited_in(Order::Given),
        best_order: visited_in(Order::Best),
        worst_order: visited_in(Order::Worst),
    };
    tree.arrange(search.order);
    Ok(Prepared { search: search.clone(), tree, visits, depth })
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
        let is_lettered = !is_game && prepared.visits.minimax <= most_shown;
        let names = if is_lettered {
            lettered_names(&search, &frame)
        } else {
            typed_names(&search, &frame)
        };
        let traced = Traced {
            sentence: words::narrate(Narration::of(&search, &frame), &names[frame.current]),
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
