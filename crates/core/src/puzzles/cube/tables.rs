//! A *coordinate* numbers one aspect of a cube, such as the twists of its corners, from 0 for solved. Tables
//! say what each turn does to it, and how far a pair of coordinates is from 0.

use super::Pieces;
use crate::base::{Progress, Stopped, Watch};

pub type Coordinate = fn(&Pieces) -> usize;

fn in_base(ways: usize, pieces: &[(u8, u8)]) -> usize {
    pieces.iter().fold(0, |number, &(_, twist)| number * ways + usize::from(twist))
}

/// Among all orders of these pieces.
fn rank(pieces: &[(u8, u8)]) -> usize {
    let mut rank = 0;
    for (place, &(piece, _)) in pieces.iter().enumerate() {
        let smaller_later = pieces[place..].iter().filter(|&&(other, _)| other < piece).count();
        rank = rank * (pieces.len() - place) + smaller_later;
    }
    rank
}

pub const TWISTS: Coordinate = |cube| in_base(3, &cube.corners[..7]);
pub const FLIPS: Coordinate = |cube| in_base(2, &cube.edges[..11]);
pub const CORNER_ORDER: Coordinate = |cube| rank(&cube.corners);
pub const OUTER_EDGE_ORDER: Coordinate = |cube| rank(&cube.edges[..8]);
pub const SLICE_ORDER: Coordinate = |cube| rank(&cube.edges[8..]);
pub const POCKET_TWISTS: Coordinate = |cube| in_base(3, &cube.corners[..6]);
pub const POCKET_ORDER: Coordinate = |cube| rank(&cube.corners[..7]);
/// Which four places hold the edges of the slice.
pub const SLICE_PLACES: Coordinate = |cube| {
    let choose =
        |n: usize, k: usize| (0..k).fold(1, |ways, at| ways * n.saturating_sub(at) / (at + 1));
    let places = cube.edges.iter().rev().enumerate().filter(|&(_, &(edge, _))| edge >= 8);
    places.zip(1..).map(|((place, _), nth)| choose(place, nth)).sum()
};

/// For each value of a coordinate, its value after each of `N` turns.
pub struct MoveTable<const N: usize>(Vec<[u16; N]>);

impl<const N: usize> MoveTable<N> {
    pub fn new(coordinate: Coordinate, count: usize, turns: &[Pieces; N]) -> Self {
        let mut rows = vec![[0; N]; count];
        let mut is_met = vec![false; count];
        let mut unexplored = vec![Pieces::solved()];
        while let Some(cube) = unexplored.pop() {
            let row = &mut rows[coordinate(&cube)];
            for (entry, turn) in row.iter_mut().zip(turns) {
                let next = cube.then(turn);
                let value = coordinate(&next);
                *entry = value as u16;
                if !is_met[value] {
                    is_met[value] = true;
                    unexplored.push(next);
                }
            }
        }
        Self(rows)
    }

    #[inline]
    pub fn row(&self, value: u16) -> &[u16; N] {
        &self.0[usize::from(value)]
    }
}

/// The fewest turns that bring each pair of values of two coordinates to 0.
pub struct DistanceTable {
    pub all: Vec<u8>,
    width: usize,
}

impl DistanceTable {
    const UNMET: u8 = u8::MAX;

    /// By breadth-first search. `stage` is how many of how many such tables have been made.
    pub fn new<const N: usize>(
        pair: [&MoveTable<N>; 2],
        stage: (u64, u64),
        watch: &mut Watch,
    ) -> Result<Self, Stopped> {
        let width = pair[1].0.len();
        let mut table = Self { all: vec![Self::UNMET; pair[0].0.len() * width], width };
        table.all[0] = 0;
        let mut met = 1;
        let total = table.all.len();
        for depth in 0.. {
            if met == total {
                break;
            }
            let is_mostly_done = 2 * met > total;
            for first in 0..pair[0].0.len() {
                met += table.extend(pair, first, depth, is_mostly_done);
                if first % 64 == 0 {
                    watch.report(Progress::new(
                        100 * stage.0 + (100 * met / total) as u64,
                        100 * stage.1,
                    ))?;
                }
            }
        }
        Ok(table)
    }

    /// Near the end it is quicker to ask of each position left whether it is next to one at `depth`.
    #[inline(never)]
    fn extend<const N: usize>(
        &mut self,
        pair: [&MoveTable<N>; 2],
        first: usize,
        depth: u8,
        backward: bool,
    ) -> usize {
        let mut met = 0;
        let width = self.width;
        for (second, steps) in pair[1].0.iter().enumerate() {
            let mut next = pair[0].0[first]
                .iter()
                .zip(steps)
                .map(|(&a, &b)| usize::from(a) * width + usize::from(b));
            let here = first * width + second;
            if backward && self.all[here] == Self::UNMET && next.any(|at| self.all[at] == depth) {
                self.all[here] = depth + 1;
                met += 1;
            } else if !backward && self.all[here] == depth {
                for at in next {
                    met += usize::from(self.all[at] == Self::UNMET);
                    self.all[at] = self.all[at].min(depth + 1);
                }
            }
        }
        met
    }

    pub fn of(&self, first: u16, second: u16) -> u8 {
        self.all[usize::from(first) * self.width + usize::from(second)]
    }
}
