//! Games side by side. A move is a move in any one of them, and whoever has none loses.
//! Its entry is `catalogue::sums`, since reading a sum takes the names of all the other games.

mod hints;
mod solve;

pub(crate) use solve::SumSolver;

use super::parts::{Part, State};
use super::{Diagram, Presented};
use crate::search::{Game, Side, Status};
use std::rc::Rc;

pub struct Sum {
    parts: Rc<[Part]>,
    starter: Side,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SumPosition {
    states: Box<[State]>,
    turn: Side,
}

impl Sum {
    pub const MOST_PARTS: usize = 12;

    pub fn new(parts: Rc<[Part]>, starter: Side) -> Self {
        Self { parts, starter }
    }

    /// Text that reads back as a sum of these parts.
    pub fn expression(parts: &[Part], states: impl IntoIterator<Item = State>) -> String {
        let term = |(part, state): (&Part, State)| match part.expression(state) {
            signed if parts.len() > 1 && signed.starts_with(['+', '-']) => format!("({signed})"),
            text => text,
        };
        parts.iter().zip(states).map(term).collect::<Vec<_>>().join("+")
    }
}

impl Game for Sum {
    type Position = SumPosition;
    /// The part, its own number for the move, and its state afterwards.
    type Move = (u8, u32, State);

    fn start(&self) -> SumPosition {
        SumPosition { states: self.parts.iter().map(Part::start).collect(), turn: self.starter }
    }

    fn status(&self, position: &SumPosition) -> Status {
        match self.moves(position, position.turn).next() {
            Some(_) => Status::Turn(position.turn),
            None => Status::Over(-position.turn.sign()),
        }
    }

    fn moves(&self, position: &SumPosition, side: Side) -> impl Iterator<Item = Self::Move> {
        (0..).zip(self.parts.iter().zip(&position.states)).flat_map(move |(at, (part, &state))| {
            part.moves(state, side).into_iter().map(move |(choice, next)| (at, choice, next))
        })
    }

    fn play(&self, position: &SumPosition, side: Side, (part, _, next): Self::Move) -> SumPosition {
        let mut states = position.states.clone();
        states[usize::from(part)] = next;
        SumPosition { states, turn: side.opponent() }
    }
}

impl Presented for Sum {
    fn move_name(&self, (part, choice, _): Self::Move) -> String {
        let name = self.parts[usize::from(part)].move_name(choice);
        if self.parts.len() == 1 { name } else { format!("{}:{name}", part + 1) }
    }

    fn diagram(&self, position: &SumPosition) -> Diagram {
        Diagram::Sum(self.parts.clone(), position.states.to_vec())
    }
}
