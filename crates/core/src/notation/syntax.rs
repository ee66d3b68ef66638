//! The syntax tree of an expression.

use super::Call;
use crate::base::Dyadic;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    pub syntax: Syntax,
    /// The characters of the text that it was read from.
    pub span: Range<usize>,
    pub(super) depth: usize,
    /// Options that were typed as the books print them: `1|0`.
    pub(super) lacks_braces: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Syntax {
    Number(Dyadic),
    Ups(i64),
    Star(u64),
    /// `^[n]`
    UpSum(u32),
    /// `^<n>`
    UpPower(u32),
    /// Left's options and Right's.
    Braces([Vec<Node>; 2]),
    /// Terms with `+` or `-` between them.
    Sum(Vec<Node>),
    /// Terms with nothing between them, which add too.
    Joined(Vec<Node>),
    Negative(Box<Node>),
    /// `+-{G,H}`
    Switch(Vec<Node>),
    Times(u64, Box<Node>),
    Apply(Function, Vec<Node>),
    Loopy(LoopyName),
    Board(Call),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Tiny,
    Miny,
    Cool,
    Heat,
    AtomicWeight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoopyName {
    On,
    Off,
    Over,
    Under,
    Dud,
    /// `^[on]`
    UpSum,
    /// `^<on>`
    UpPower,
    Pass,
}

impl Syntax {
    pub fn parts(&self) -> impl Iterator<Item = &Node> {
        let (first, second): (&[_], &[_]) = match self {
            Self::Braces([left, right]) => (left, right),
            Self::Sum(parts)
            | Self::Joined(parts)
            | Self::Switch(parts)
            | Self::Apply(_, parts) => (parts, &[]),
            Self::Negative(part) | Self::Times(_, part) => (std::slice::from_ref(part), &[]),
            _ => (&[], &[]),
        };
        first.iter().chain(second)
    }
}

impl Node {
    pub fn contains(&self, is_wanted: &dyn Fn(&Syntax) -> bool) -> bool {
        is_wanted(&self.syntax) || self.syntax.parts().any(|part| part.contains(is_wanted))
    }
}

impl Function {
    pub(super) fn arity(self) -> usize {
        match self {
            Self::Tiny | Self::Miny | Self::AtomicWeight => 1,
            Self::Cool | Self::Heat => 2,
        }
    }

    pub(super) fn usage(self) -> &'static str {
        match self {
            Self::Tiny => "Tiny(G)",
            Self::Miny => "Miny(G)",
            Self::Cool => "cool(G, t)",
            Self::Heat => "heat(G, t)",
            Self::AtomicWeight => "atomicweight(G)",
        }
    }
}
