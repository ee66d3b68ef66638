//! A textbook search: of which tree, and how.

use super::errors::TreeError;
use super::{GamePosition, TypedTree};
use crate::{Failure, FromSettings, InputError, Job, JobContext, Settings};
use plyground_core::base::Seed;
use plyground_core::catalogue::Subtree;
use plyground_core::notation::Nested;
use plyground_core::search::shown::{Algorithm, Order, Tally, Tree};
use plyground_core::search::{Halt, Side};
use serde::{Deserialize, Serialize};

pub const ALGORITHMS: [(&str, Algorithm); 2] =
    [("alpha-beta", Algorithm::AlphaBeta), ("minimax", Algorithm::Minimax)];
pub const ORDERS: [(&str, Order); 3] =
    [("given", Order::Given), ("best", Order::Best), ("worst", Order::Worst)];
pub const ROOTS: [(&str, Side); 2] = [("max", Side::Left), ("min", Side::Right)];

/// The limit for a tree that is held whole, to be stepped through or reordered.
pub(super) const MOST_NODES_HELD: u64 = 1_000_000;
const MOST_NODES_COUNTED: u64 = 500_000_000;
const MOST_RANDOM_LEAVES: u32 = 10_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Typed(TypedTree),
    Random { seed: Seed, levels: u32, branching: u32 },
    Game { at: GamePosition, depth: Option<u32> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Search {
    pub source: Source,
    /// Left is Max. Unless this is given, Max starts a tree of numbers, and starts a game.
    pub root: Option<Side>,
    pub algorithm: Algorithm,
    pub order: Order,
}

impl Source {
    fn read(settings: &Settings) -> Result<Self, InputError> {
        let depth = settings.number("depth", "the depth", 1..=400)?;
        let source = match settings.get("game") {
            Some(text) => match TypedTree::read(text, settings)? {
                Some(typed) => Self::Typed(typed),
                None => {
                    return Ok(Self::Game { at: GamePosition::from_settings(settings)?, depth });
                }
            },
            None => Self::read_random(settings)?,
        };
        if depth.is_some() {
            return Err(TreeError::DepthWithoutGame.blamed());
        }
        Ok(source)
    }

    fn read_random(settings: &Settings) -> Result<Self, InputError> {
        let levels = settings.number("levels", "the levels", 1..=8)?.unwrap_or(3);
        let branching = settings.number("branching", "the branches at a node", 1..=6)?;
        let branching = branching.unwrap_or(if levels > 2 { 2 } else { 3 });
        if branching.pow(levels) > MOST_RANDOM_LEAVES {
            let most_leaves = MOST_RANDOM_LEAVES;
            return Err(TreeError::RandomTreeTooLarge { levels, branching, most_leaves }.blamed());
        }
        Ok(Self::Random { seed: settings.seed()?, levels, branching })
    }

    pub fn typed(&self) -> Option<&TypedTree> {
        match self {
            Self::Typed(typed) => Some(typed),
            _ => None,
        }
    }

    /// The player at the root: the one that is asked for, or that the names of the nodes give.
    fn read_root(&self, settings: &Settings) -> Result<Option<Side>, InputError> {
        let asked = settings.choice("root", "a player", &ROOTS)?;
        let Some(max_starts) = self.typed().and_then(|typed| typed.max_starts) else {
            return Ok(asked);
        };
        let named = if max_starts { Side::Left } else { Side::Right };
        if asked == Some(named.opponent()) {
            return Err(TreeError::RootAgainstNames { named }.blamed());
        }
        Ok(Some(named))
    }
}

impl FromSettings for Search {
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        let source = Source::read(settings)?;
        Ok(Self {
            root: source.read_root(settings)?,
            source,
            algorithm: settings
                .choice("algorithm", "an algorithm", &ALGORITHMS)?
                .unwrap_or(Algorithm::AlphaBeta),
            order: settings.choice("order", "an order of moves", &ORDERS)?.unwrap_or(Order::Given),
        })
    }
}

impl Search {
    /// The side of a game that plays Max.
    pub fn maximiser(&self, at: &GamePosition) -> Side {
        match (self.root, at.position().status().mover()) {
            (Some(Side::Left), Some(mover)) => mover,
            (Some(Side::Right), Some(mover)) => mover.opponent(),
            _ => at.game.starter(),
        }
    }

    /// The tree as text would give it, unless it is a game's.
    pub(super) fn lists(&self) -> Option<Nested> {
        match self.source {
            Source::Typed(ref typed) => Some(typed.tree.clone()),
            Source::Random { seed, levels, branching } => {
                Some(Tree::random(seed, levels, branching, self.root.unwrap_or(Side::Left)))
            }
            Source::Game { .. } => None,
        }
    }

    /// The whole tree, with its moves in the given order.
    pub(super) fn tree(&self, most_nodes: u64, context: &JobContext) -> Result<Tree, Halt> {
        match (&self.source, self.lists()) {
            (Source::Game { at, depth }, _) => {
                at.game.tree(self.subtree(at, *depth), most_nodes, &mut context.watch())
            }
            (_, lists) => {
                Ok(Tree::new(&lists.ok_or(Halt::TooLarge)?, self.root.unwrap_or(Side::Left)))
            }
        }
    }

    fn subtree<'a>(&self, at: &'a GamePosition, depth: Option<u32>) -> Subtree<'a> {
        Subtree { line: &at.line, depth, maximiser: self.maximiser(at) }
    }
}

pub(super) fn too_deep(halt: Halt, most_nodes: u64) -> Failure {
    TreeError::TooManyNodes { most_nodes }.unless_cancelled(halt)
}

impl Job for Search {
    const NAME: &'static str = "search";
    type Answer = Tally;

    async fn run(self, context: &JobContext) -> Result<Tally, Failure> {
        if let (Source::Game { at, depth }, Order::Given) = (&self.source, self.order) {
            let counted = at.game.tally(
                self.subtree(at, *depth),
                self.algorithm,
                MOST_NODES_COUNTED,
                &mut context.watch(),
            );
            return counted.map_err(|halt| too_deep(halt, MOST_NODES_COUNTED));
        }
        let mut tree =
            self.tree(MOST_NODES_HELD, context).map_err(|halt| too_deep(halt, MOST_NODES_HELD))?;
        tree.arrange(self.order);
        Ok(tree.tally(self.algorithm))
    }
}
