//! From the name of a game to its rules, and to the answers about it.

mod addition;
#[cfg(test)]
mod book_tests;
mod calculator;
#[cfg(test)]
mod calculator_tests;
#[cfg(test)]
mod conformance;
mod describe;
mod explain;
mod formula;
mod insight;
#[cfg(test)]
mod known;
mod list;
mod position;
mod questions;
mod read;
mod sketch;
mod sums;
mod value_errors;
mod value_words;

pub use crate::games::RulesetError;
pub use calculator::{Calculator, Evaluation, Measures};
pub use explain::{Explanation, TermValue, WinningMove, board_of};
pub use position::{Features, LineError, Position};
pub use questions::{Solution, Subtree};
pub use sketch::{Role, Scene, SketchNode, player};
pub use value_errors::{CompareError, ExpressionError, ExpressionErrorKind};

use crate::games::{Entry, GameTask, mnk::MnkEntry};
use crate::search::Side;
use list::{AnyEntry, with_entry};

/// A game of the catalogue, with its parameters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruleset {
    entry: AnyEntry,
    misere: bool,
}

/// The moves played from the start, each as its place in the list of legal moves.
pub type Line = Vec<u32>;

impl Ruleset {
    pub const TIC_TAC_TOE: Self =
        Self { entry: AnyEntry::Mnk(MnkEntry::TIC_TAC_TOE), misere: false };

    pub fn is_misere(&self) -> bool {
        self.misere
    }

    pub fn with_misere(&self, misere: bool) -> Self {
        Self { misere, ..self.clone() }
    }

    /// Whether there is a choice of who starts.
    pub fn is_partizan(&self) -> bool {
        with_entry!(&self.entry, entry => entry.is_partizan())
    }

    pub fn starter(&self) -> Side {
        with_entry!(&self.entry, entry => entry.starter())
    }

    /// A game that Left always starts is not changed.
    pub fn with_starter(mut self, side: Side) -> Self {
        with_entry!(&mut self.entry, entry => entry.set_starter(side));
        self
    }

    fn dispatch<T: GameTask>(&self, task: T) -> T::Output {
        with_entry!(&self.entry, entry => entry.run(task))
    }
}
