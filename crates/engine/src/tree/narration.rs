//! Why a search takes each step. `words` puts it into a sentence or two.

use super::{GamePosition, Search, Source};
use plyground_core::search::shown::{Action, Algorithm, Bound, Frame, FrameNode};
use plyground_core::search::{Side, Status};

pub(super) enum Narration {
    /// Of a tree of numbers.
    Leaf {
        value: f64,
    },
    DepthLimit {
        estimate: f64,
    },
    GameWon {
        winner: &'static str,
        value: f64,
    },
    GameDrawn,
    /// The window is α and β, which minimax does not have.
    Enter {
        side: Side,
        window: Option<(f64, f64)>,
    },
    /// A child's value is compared with the best so far. `new_bound` is α for Max and β for Min,
    /// if this moves it.
    Compare {
        side: Side,
        found: f64,
        best_before: Option<f64>,
        is_taken: bool,
        new_bound: Option<f64>,
    },
    Cut {
        reason: CutReason,
        skipped: u32,
    },
    Return {
        side: Side,
        value: f64,
        bound: Bound,
    },
}

/// Why the rest of a node's branches cannot matter.
#[derive(Clone, Copy)]
pub(super) enum CutReason {
    MaxHasInfinity,
    MinHasMinusInfinity,
    /// At a Max node.
    MinHasBetter {
        alpha: f64,
        beta: f64,
    },
    /// At a Min node.
    MaxHasBetter {
        alpha: f64,
        beta: f64,
    },
}

impl CutReason {
    pub(super) fn at(&FrameNode { side, alpha, beta, .. }: &FrameNode) -> Self {
        match side {
            Some(Side::Left) if beta == f64::INFINITY => Self::MaxHasInfinity,
            Some(Side::Right) if alpha == f64::NEG_INFINITY => Self::MinHasMinusInfinity,
            Some(Side::Left) => Self::MinHasBetter { alpha, beta },
            _ => Self::MaxHasBetter { alpha, beta },
        }
    }
}

impl Narration {
    pub(super) fn of(search: &Search, frame: &Frame) -> Self {
        let node = &frame.nodes[frame.current];
        let value = node.value.unwrap_or_default();
        let Some(side) = node.side else {
            return match &search.source {
                Source::Game { at, .. } => Self::of_position(at, frame, value),
                _ => Self::Leaf { value },
            };
        };
        match frame.action {
            Action::Enter | Action::Leaf => {
                let has_window = search.algorithm == Algorithm::AlphaBeta;
                Self::Enter { side, window: has_window.then_some((node.alpha, node.beta)) }
            }
            Action::Compare { value: found, before, narrows } => {
                let own_bound = if side == Side::Left { node.alpha } else { node.beta };
                Self::Compare {
                    side,
                    found,
                    best_before: before,
                    is_taken: before != node.value,
                    new_bound: narrows.then_some(own_bound),
                }
            }
            Action::Cut { skipped } => Self::Cut { reason: CutReason::at(node), skipped },
            Action::Return => Self::Return { side, value, bound: node.bound },
        }
    }

    /// At a leaf of a game's tree, whose root is the position `root`.
    fn of_position(root: &GamePosition, frame: &Frame, value: f64) -> Self {
        let mut line = Vec::new();
        let mut node = &frame.nodes[frame.current];
        while let Some(parent) = node.parent {
            line.push(node.choice);
            node = &frame.nodes[parent];
        }
        line.reverse();
        let position = root.position().after(&line);
        match position.status() {
            Status::Turn(_) => Self::DepthLimit { estimate: value },
            Status::Over(score) => match Side::winning(score) {
                Some(side) => Self::GameWon { winner: position.side_name(side), value },
                None => Self::GameDrawn,
            },
        }
    }
}
