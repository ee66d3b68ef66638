//! One module for each ruleset.

mod bits;
mod connect_four;
mod diagram;
pub mod dots;
pub mod fox_geese;
mod mnk;
mod nim;
pub mod parts;
pub mod phutball;
pub mod sprouts;
mod sum;
pub mod sylver;
mod symmetry;

pub use bits::WideBits;
pub use connect_four::ConnectFour;
pub use diagram::{Diagram, Heaps, Marks};
pub use mnk::Mnk;
pub use nim::Nim;
pub use sum::Sum;

use crate::search::{Convention, Game, Side};

/// What people need of a game beyond its rules: names, and something to draw.
pub trait Presented: Game {
    /// It is won by a margin of points.
    const IS_SCORED: bool = false;
    /// Its estimates say something. If not, what is not proved is simply unknown.
    const GUESSES: bool = true;

    /// What Left and Right are called.
    fn side_name(&self, side: Side) -> &'static str {
        ["Blue", "Red"][side as usize]
    }

    /// Lower case, without commas, semicolons or spaces, and unique among a position's moves.
    fn move_name(&self, choice: Self::Move) -> String;

    /// The place among the legal moves of the one with this name.
    fn place_of(&self, position: &Self::Position, side: Side, name: &str) -> Option<usize> {
        self.moves(position, side).position(|choice| self.move_name(choice) == name)
    }

    fn diagram(&self, position: &Self::Position) -> Diagram;
}

impl<G: Presented> Presented for Convention<G> {
    const IS_SCORED: bool = G::IS_SCORED;
    const GUESSES: bool = G::GUESSES;

    fn side_name(&self, side: Side) -> &'static str {
        self.game.side_name(side)
    }

    fn move_name(&self, choice: G::Move) -> String {
        self.game.move_name(choice)
    }

    fn place_of(&self, position: &G::Position, side: Side, name: &str) -> Option<usize> {
        self.game.place_of(position, side, name)
    }

    fn diagram(&self, position: &G::Position) -> Diagram {
        self.game.diagram(position)
    }
}

/// Any advantage as an estimate: `half` of it is half way to a win.
fn squashed(advantage: i64, half: i64) -> i32 {
    (advantage * 990 / (advantage.abs() + half)) as i32
}
