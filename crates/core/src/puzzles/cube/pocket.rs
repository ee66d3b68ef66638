//! The 2×2×2, with the distance of every position. One corner stays still, so U, R and F are enough.

use super::tables::{DistanceTable, MoveTable, POCKET_ORDER, POCKET_TWISTS};
use super::{Pieces, Turn};
use crate::base::{Stopped, Watch};

pub struct Pocket {
    order: MoveTable<9>,
    twists: MoveTable<9>,
    distances: DistanceTable,
    /// How many positions are at each distance.
    pub census: Vec<u32>,
}

impl Pocket {
    pub fn new(watch: &mut Watch) -> Result<Self, Stopped> {
        let all = Pieces::turns();
        let turns = std::array::from_fn(|at| all[at]);
        let order = MoveTable::new(POCKET_ORDER, 5040, &turns);
        let twists = MoveTable::new(POCKET_TWISTS, 729, &turns);
        let distances = DistanceTable::new([&order, &twists], (0, 1), watch)?;
        let mut census = vec![0; 1 + usize::from(distances.all.iter().copied().max().unwrap_or(0))];
        for &distance in &distances.all {
            census[usize::from(distance)] += 1;
        }
        Ok(Self { order, twists, distances, census })
    }

    /// A shortest solution: always make a turn that brings it nearer.
    pub fn solve(&self, cube: &Pieces) -> Vec<Turn> {
        let mut order = POCKET_ORDER(cube) as u16;
        let mut twists = POCKET_TWISTS(cube) as u16;
        let mut turns = Vec::new();
        while let Some(turn) = self.turn_nearer(order, twists) {
            order = self.order.row(order)[turn];
            twists = self.twists.row(twists)[turn];
            turns.push(Turn::numbered(turn));
        }
        turns
    }

    /// `None` once it is solved.
    fn turn_nearer(&self, order: u16, twists: u16) -> Option<usize> {
        let distance = self.distances.of(order, twists);
        (0..9).find(|&turn| {
            self.distances.of(self.order.row(order)[turn], self.twists.row(twists)[turn]) < distance
        })
    }
}
