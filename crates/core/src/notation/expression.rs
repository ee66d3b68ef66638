//! The syntax of a game: `{1|*} + 2^ - domineering(2x3)`.

use super::Call;
use super::latex::spelled_out;
use crate::base::Dyadic;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expression {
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
    Braces([Vec<Expression>; 2]),
    /// Terms with `+` or `-` between them.
    Sum(Vec<Expression>),
    /// Terms with nothing between them, which add too.
    Joined(Vec<Expression>),
    Negative(Box<Expression>),
    /// `+-{G,H}`
    Switch(Vec<Expression>),
    Times(u64, Box<Expression>),
    Apply(Function, Vec<Expression>),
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
    pub fn parts(&self) -> impl Iterator<Item = &Expression> {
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

/// A term of a sum.
#[derive(Clone, Copy)]
pub struct Term<'e> {
    pub expression: &'e Expression,
    pub is_negated: bool,
}

impl Expression {
    /// The terms that it adds up, with brackets and minus signs multiplied out.
    pub fn terms(&self) -> Vec<Term<'_>> {
        match &self.syntax {
            Syntax::Sum(terms) => terms.iter().flat_map(Self::terms).collect(),
            Syntax::Negative(inner) => inner
                .terms()
                .into_iter()
                .map(|term| Term { is_negated: !term.is_negated, ..term })
                .collect(),
            _ => vec![Term { expression: self, is_negated: false }],
        }
    }

    pub fn contains(&self, is_wanted: &dyn Fn(&Syntax) -> bool) -> bool {
        is_wanted(&self.syntax) || self.syntax.parts().any(|part| part.contains(is_wanted))
    }

    /// As it was typed in `text`, with any LaTeX spelled out.
    pub fn typed(&self, text: &str) -> String {
        let own = spelled_out(text).into_iter().filter(|(place, _)| self.span.contains(place));
        own.map(|(_, c)| c).collect::<String>().trim().to_owned()
    }
}

impl Term<'_> {
    /// Text that reads back as this term, in any sum.
    pub fn typed(self, text: &str) -> String {
        let typed = match self.expression.typed(text) {
            bare if self.expression.lacks_braces => format!("{{{bare}}}"),
            typed => typed,
        };
        match self.expression.syntax {
            _ if !self.is_negated => typed,
            Syntax::Joined(_) | Syntax::Switch(_) => format!("-({typed})"),
            _ => format!("-{typed}"),
        }
    }
}
