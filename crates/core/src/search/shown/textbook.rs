//! Minimax and alpha-beta as the textbook has them: left to right, with no table. Left is Max.

use crate::search::{Effort, Halt, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Algorithm {
    Minimax,
    AlphaBeta,
}

/// A step of a search, about the node that it is in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// It comes to a leaf, and returns this.
    Leaf(f64),
    /// It comes to any other node.
    Enter {
        alpha: f64,
        beta: f64,
    },
    /// A child has returned `value`, and these are the node's own numbers afterwards.
    Compare {
        value: f64,
        best: f64,
        alpha: f64,
        beta: f64,
    },
    /// Any children that remain are skipped.
    Cut,
    Return(f64),
}

pub enum Kind {
    Leaf(f64),
    Turn(Side),
}

pub trait Node: Sized {
    fn kind(&self) -> Kind;
    fn children(&self) -> impl Iterator<Item = Self>;
}

/// Is told each step, and can halt the search.
pub trait Listener: FnMut(Event) -> Result<(), Halt> {}
impl<F: FnMut(Event) -> Result<(), Halt>> Listener for F {}

const INFINITY: f64 = f64::INFINITY;

fn minimax(node: &impl Node, tell: &mut impl Listener) -> Result<f64, Halt> {
    let side = match node.kind() {
        Kind::Leaf(value) => {
            tell(Event::Leaf(value))?;
            return Ok(value);
        }
        Kind::Turn(side) => side,
    };
    let (alpha, beta) = (-INFINITY, INFINITY);
    tell(Event::Enter { alpha, beta })?;
    let mut best = if side == Side::Left { -INFINITY } else { INFINITY };
    for child in node.children() {
        let value = minimax(&child, tell)?;
        best = if side == Side::Left { best.max(value) } else { best.min(value) };
        tell(Event::Compare { value, best, alpha, beta })?;
    }
    tell(Event::Return(best))?;
    Ok(best)
}

fn alpha_beta(
    node: &impl Node,
    mut alpha: f64,
    mut beta: f64,
    tell: &mut impl Listener,
) -> Result<f64, Halt> {
    let side = match node.kind() {
        Kind::Leaf(value) => {
            tell(Event::Leaf(value))?;
            return Ok(value);
        }
        Kind::Turn(side) => side,
    };
    tell(Event::Enter { alpha, beta })?;
    let mut best = if side == Side::Left { -INFINITY } else { INFINITY };
    for child in node.children() {
        let value = alpha_beta(&child, alpha, beta, tell)?;
        match side {
            Side::Left => (best, alpha) = (best.max(value), alpha.max(value)),
            Side::Right => (best, beta) = (best.min(value), beta.min(value)),
        }
        tell(Event::Compare { value, best, alpha, beta })?;
        // The other player has something at least as good elsewhere, so play will not come here.
        if alpha >= beta {
            tell(Event::Cut)?;
            break;
        }
    }
    tell(Event::Return(best))?;
    Ok(best)
}

/// What a search found, and how much it looked at.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tally {
    pub value: f64,
    /// The root and the leaves included.
    pub nodes: u64,
    pub leaves: u64,
}

impl Tally {
    pub(super) fn count(&mut self, event: Event) {
        self.nodes += u64::from(matches!(event, Event::Leaf(_) | Event::Enter { .. }));
        self.leaves += u64::from(matches!(event, Event::Leaf(_)));
    }
}

impl Algorithm {
    pub fn run(self, root: &impl Node, tell: &mut impl Listener) -> Result<f64, Halt> {
        match self {
            Self::Minimax => minimax(root, tell),
            Self::AlphaBeta => alpha_beta(root, -INFINITY, INFINITY, tell),
        }
    }

    /// A node is one unit of effort.
    pub fn tally(self, root: &impl Node, effort: &mut Effort) -> Result<Tally, Halt> {
        let mut tally = Tally::default();
        let value = self.run(root, &mut |event| {
            let before = tally.nodes;
            tally.count(event);
            effort.spend(tally.nodes - before)
        })?;
        Ok(Tally { value, ..tally })
    }
}
