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
mod drawn;
mod explain;
mod formula;
mod insight;
#[cfg(test)]
mod known;
mod position;
mod questions;
mod read;
mod sketch;
mod value_errors;
mod value_words;

pub use calculator::{Calculator, Evaluation, Measures};
pub use explain::{Explanation, TermValue, WinningMove, board_of};
pub use position::{Features, LineError, Position};
pub use questions::{Solution, Subtree};
pub use read::RulesetError;
pub use sketch::{Role, Scene, SketchNode, player};
pub use value_errors::{CompareError, ExpressionError, ExpressionErrorKind};

use crate::base::BoardSize;
use crate::games::fox_geese::{FoxGeese, Yard};
use crate::games::sylver::{Coins, Sylver};
use crate::games::{ConnectFour, Mnk, Nim, Presented, Sum, WideBits, parts::Part};
use crate::games::{dots::Dots, phutball::Phutball, sprouts::Sprouts};
use crate::search::{Convention, SearchHints, Side};
use std::rc::Rc;

/// A game of the catalogue, with its parameters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruleset {
    family: Family,
    misere: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Family {
    /// The board, the length of a line, and any marks at the start, row by row from the top.
    Mnk(BoardSize, u32, Vec<Option<Side>>),
    ConnectFour(BoardSize),
    Nim(Vec<u32>),
    /// The parts, and who starts.
    Sum(Rc<[Part]>, Side),
    /// In boxes.
    Dots(BoardSize),
    FoxGeese(Yard),
    Phutball(BoardSize),
    Sprouts(u8),
    Sylver(Coins),
}

/// The moves played from the start, each as its place in the list of legal moves.
pub type Line = Vec<u32>;

/// Work that is generic over the game. It is dispatched once, and then runs at full speed.
trait GameTask {
    type Output;

    fn run<G: Presented + SearchHints + 'static>(self, game: G) -> Self::Output;
}

impl Ruleset {
    pub const TIC_TAC_TOE: Self =
        Self { family: Family::Mnk(BoardSize::new(3, 3).unwrap(), 3, Vec::new()), misere: false };

    /// The games on show, with at least one of each family. The conformance test runs over these.
    pub const EXAMPLES: [&str; 21] = [
        "tictactoe",
        "connect4(7,6)",
        "nim(1,3,5,7)",
        "dots(3,3)",
        "sprouts(3)",
        "foxgeese(d8)",
        "sylver",
        "phutball(19,15)",
        "mnk(15,15,5)",
        "domineering(4x5)",
        "hackenbush(B:a0-b2,R:c0-b2,G:b2-b4,B:b4-a5,R:b4-c5,B:a5-c5,R:e0-e2,B:e2-e4)",
        "toads(TTT..FFF)",
        "cram(3x5)",
        "kayles(5,4)",
        "domineering(3x3)+hackenbush(RB(R,B))+nim(2)",
        "connect4(5,4)",
        "mnk(4,4,4)",
        "mnk(3,4,3)",
        "phutball(7,2)",
        "misere(tictactoe)",
        "misere(nim(3,4,5))",
    ];

    pub fn family(&self) -> &Family {
        &self.family
    }

    pub fn is_misere(&self) -> bool {
        self.misere
    }

    pub fn with_misere(&self, misere: bool) -> Self {
        Self { misere, ..self.clone() }
    }

    pub fn starter(&self) -> Side {
        match self.family {
            Family::Sum(_, starter) | Family::FoxGeese(Yard { turn: starter, .. }) => starter,
            _ => Side::Left,
        }
    }

    /// In the other families both sides have the same moves, so Left always starts.
    pub fn with_starter(mut self, side: Side) -> Self {
        if let Family::Sum(_, starter) | Family::FoxGeese(Yard { turn: starter, .. }) =
            &mut self.family
        {
            *starter = side;
        }
        self
    }

    /// Whether it matters which side starts.
    pub fn is_partizan(&self) -> bool {
        match &self.family {
            Family::Sum(parts, _) => !parts.iter().all(Part::is_impartial),
            family => matches!(family, Family::FoxGeese(_)),
        }
    }

    fn dispatch<T: GameTask>(&self, task: T) -> T::Output {
        match &self.family {
            Family::Mnk(size, k, marks) if size.area() <= 64 => {
                self.run(Mnk::<u64>::new(*size, *k).starting_from(marks), task)
            }
            Family::Mnk(size, k, marks) => {
                self.run(Mnk::<WideBits>::new(*size, *k).starting_from(marks), task)
            }
            &Family::ConnectFour(size) => self.run(ConnectFour::new(size), task),
            Family::Nim(heaps) => self.run(Nim::new(heaps), task),
            Family::Sum(parts, starter) => self.run(Sum::new(parts.clone(), *starter), task),
            &Family::Dots(size) => self.run(Dots::new(size), task),
            &Family::FoxGeese(start) => self.run(FoxGeese::new(start), task),
            &Family::Phutball(size) => self.run(Phutball::new(size), task),
            &Family::Sprouts(spots) => self.run(Sprouts::new(spots), task),
            &Family::Sylver(start) => self.run(Sylver::new(start), task),
        }
    }

    fn run<G: Presented + SearchHints + 'static, T: GameTask>(
        &self,
        game: G,
        task: T,
    ) -> T::Output {
        task.run(Convention { game, misere: self.misere })
    }
}
