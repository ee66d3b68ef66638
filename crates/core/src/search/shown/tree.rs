//! A tree of numbers, held whole: typed, random, or copied from a game.

use super::textbook::{Algorithm, Kind, Node};
use crate::base::{Dice, Seed};
use crate::notation::Nested;
use crate::search::{Effort, Halt, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Tree {
    /// A leaf's number, or else the minimax value.
    pub(super) value: f64,
    pub(super) side: Side,
    /// Its place among its siblings in the order given.
    pub(super) choice: u32,
    pub(super) children: Box<[Tree]>,
}

impl Tree {
    /// Max and Min take turns, from `root` down.
    pub fn new(lists: &Nested, root: Side) -> Self {
        if lists.is_leaf() {
            return Self::leaf(lists.value);
        }
        let children = lists.children.iter().map(|child| Self::new(child, root.opponent()));
        Self::above(root, children.collect())
    }

    /// A node is one unit of effort.
    pub fn copied(node: &impl Node, effort: &mut Effort) -> Result<Self, Halt> {
        effort.spend(1)?;
        Ok(match node.kind() {
            Kind::Leaf(value) => Self::leaf(value),
            Kind::Turn(side) => {
                let children = node.children().map(|child| Self::copied(&child, effort));
                Self::above(side, children.collect::<Result<_, _>>()?)
            }
        })
    }

    /// An even tree with leaves from -9 to 20. If its shape allows, alpha-beta cuts something.
    pub fn random(seed: Seed, levels: u32, branching: u32, root: Side) -> Nested {
        fn grow(dice: &mut Dice, levels: u32, branching: u32) -> Nested {
            match levels {
                0 => Nested::leaf(f64::from(dice.roll(30)) - 9.0),
                _ => Nested::above(
                    (0..branching).map(|_| grow(dice, levels - 1, branching)).collect(),
                ),
            }
        }
        let mut dice = seed.dice(0);
        let can_cut = levels > 1 && branching > 1;
        loop {
            let lists = grow(&mut dice, levels, branching);
            let leaves_read = Self::new(&lists, root).tally(Algorithm::AlphaBeta).leaves;
            if !can_cut || leaves_read < branching.pow(levels).into() {
                return lists;
            }
        }
    }

    fn leaf(value: f64) -> Self {
        Self { value, side: Side::Left, choice: 0, children: Box::default() }
    }

    fn above(side: Side, mut children: Box<[Self]>) -> Self {
        for (child, choice) in children.iter_mut().zip(0..) {
            child.choice = choice;
        }
        let values = children.iter().map(|child| child.value);
        let value = values.reduce(if side == Side::Left { f64::max } else { f64::min });
        Self { value: value.unwrap_or_default(), side, choice: 0, children }
    }

    pub fn size(&self) -> u64 {
        1 + self.children.iter().map(Self::size).sum::<u64>()
    }
}

impl Node for &Tree {
    fn kind(&self) -> Kind {
        if self.children.is_empty() { Kind::Leaf(self.value) } else { Kind::Turn(self.side) }
    }

    fn children(&self) -> impl Iterator<Item = Self> {
        self.children.iter()
    }
}
