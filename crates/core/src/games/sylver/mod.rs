//! Sylver coinage. Naming 1 loses, so it is not counted as a move, and whoever has no other loses.

mod coins;
mod theory;

pub use coins::Coins;
pub use theory::Theorem;

use super::{Diagram, Presented};
use crate::search::{Effort, Game, Halt, SearchHints, Side, Status, Verdict};
use std::cell::RefCell;

pub struct Sylver {
    start: Coins,
    solver: RefCell<theory::Solver>,
}

impl Sylver {
    pub fn new(start: Coins) -> Self {
        Self { start, solver: RefCell::default() }
    }
}

impl Game for Sylver {
    type Position = (Coins, Side);
    type Move = u8;

    fn start(&self) -> (Coins, Side) {
        (self.start, Side::Left)
    }

    fn status(&self, &(coins, turn): &(Coins, Side)) -> Status {
        if coins.nameable().next().is_some() {
            Status::Turn(turn)
        } else {
            Status::Over(-turn.sign())
        }
    }

    fn moves(&self, (coins, _): &(Coins, Side), _: Side) -> impl Iterator<Item = u8> {
        coins.nameable()
    }

    fn play(&self, (coins, _): &(Coins, Side), side: Side, number: u8) -> (Coins, Side) {
        (coins.with(number), side.opponent())
    }

    fn lists_every_move(&self, (coins, _): &(Coins, Side)) -> bool {
        coins.is_all_in_view()
    }
}

impl SearchHints for Sylver {
    fn without_turn(&self, (coins, _): (Coins, Side)) -> (Coins, Side) {
        (coins, Side::Left)
    }

    fn by_theory(
        &self,
        &(coins, turn): &(Coins, Side),
        effort: &mut Effort,
    ) -> Result<Option<Verdict>, Halt> {
        Ok(self.solver.borrow_mut().wins(coins, effort)?.map(|wins| Verdict::untimed(turn, wins)))
    }

    fn size(&self, (coins, _): &(Coins, Side)) -> f64 {
        if coins.is_all_in_view() { 4.0 + 0.5 * coins.nameable().count() as f64 } else { 200.0 }
    }

    /// Counting the plies takes far more than finding the winner, which is left to the theory.
    fn hardness(&self, position: &(Coins, Side)) -> f64 {
        self.size(position) + 3.0
    }

    fn cost(&self) -> u64 {
        4
    }
}

impl Presented for Sylver {
    const GUESSES: bool = false;

    fn move_name(&self, number: u8) -> String {
        number.to_string()
    }

    fn diagram(&self, &(coins, _): &(Coins, Side)) -> Diagram {
        Diagram::Sylver(coins)
    }
}
