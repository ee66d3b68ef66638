//! Sylver coinage. Naming 1 loses, so it is not counted as a move, and whoever has no other loses.

mod coins;
mod entry;
mod hints;
mod solve;
mod words;

pub use coins::Coins;
pub(crate) use entry::SylverEntry;
pub use solve::Theorem;

use crate::search::{Game, Side, Status};

pub struct Sylver {
    start: Coins,
}

impl Sylver {
    pub fn new(start: Coins) -> Self {
        Self { start }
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
