//! Kociemba's two phases. The first orients every piece and gathers the slice's edges. From there the second
//! needs only U, D and half turns. A longer first phase often allows a much shorter second, so it tries many.

use super::tables::*;
use super::{Pieces, Solution, Turn};
use crate::base::{Progress, Stopped, Watch};

/// U, U2, U', R2, F2, D, D2, D', L2 and B2.
const SECOND_TURNS: [usize; 10] = [0, 1, 2, 4, 7, 9, 10, 11, 13, 16];
const MOST_MOVES: usize = 24;
/// A long second phase is slow to find, and another first phase is cheap.
const LONGEST_SECOND: usize = 13;
/// Positions looked at before a solution is taken as good enough.
const SEARCH_BUDGET: u64 = 1_500_000;

pub struct TwoPhase {
    turns: [Pieces; 18],
    /// For the twists, the flips and the places of the slice's edges.
    first_moves: [MoveTable<18>; 3],
    /// For each two of those.
    first_distances: [DistanceTable; 3],
    /// For the orders of the corners, the outer edges and the slice.
    second_moves: [MoveTable<10>; 3],
    /// For the slice with each of the other two.
    second_distances: [DistanceTable; 2],
}

impl TwoPhase {
    pub fn new(watch: &mut Watch) -> Result<Self, Stopped> {
        let turns = Pieces::turns();
        let twists = MoveTable::new(TWISTS, 2187, &turns);
        let flips = MoveTable::new(FLIPS, 2048, &turns);
        let slice_places = MoveTable::new(SLICE_PLACES, 495, &turns);
        let second_turns = SECOND_TURNS.map(|turn| turns[turn]);
        let corners = MoveTable::new(CORNER_ORDER, 40_320, &second_turns);
        let edges = MoveTable::new(OUTER_EDGE_ORDER, 40_320, &second_turns);
        let slice = MoveTable::new(SLICE_ORDER, 24, &second_turns);
        Ok(Self {
            turns,
            first_distances: [
                DistanceTable::new([&twists, &slice_places], (0, 5), watch)?,
                DistanceTable::new([&flips, &slice_places], (1, 5), watch)?,
                DistanceTable::new([&twists, &flips], (2, 5), watch)?,
            ],
            second_distances: [
                DistanceTable::new([&corners, &slice], (3, 5), watch)?,
                DistanceTable::new([&edges, &slice], (4, 5), watch)?,
            ],
            first_moves: [twists, flips, slice_places],
            second_moves: [corners, edges, slice],
        })
    }

    /// Iterative deepening on the length of the first phase. The watch hears of each depth.
    pub fn solve(&self, cube: &Pieces, watch: &mut Watch) -> Result<Solution, Stopped> {
        let mut search = Search { tables: self, cube, path: Vec::new(), best: None, looked_at: 0 };
        let start = [TWISTS, FLIPS, SLICE_PLACES].map(|coordinate| coordinate(cube) as u16);
        let mut depth = 0;
        while depth < search.to_beat() && !search.is_content() {
            watch.report(Progress::new(search.looked_at.min(SEARCH_BUDGET), SEARCH_BUDGET))?;
            search.first_phase(start, depth);
            depth += 1;
        }
        let is_optimal = !search.is_content() && search.to_beat() <= LONGEST_SECOND + 1;
        let (path, first_phase) = search.best.expect("no cube needs more than 20 turns");
        Ok(Solution {
            turns: path.into_iter().map(Turn::numbered).collect(),
            first_phase,
            is_optimal,
        })
    }
}

struct Search<'a> {
    tables: &'a TwoPhase,
    cube: &'a Pieces,
    path: Vec<usize>,
    /// The shortest solution so far, and the length of its first phase.
    best: Option<(Vec<usize>, usize)>,
    looked_at: u64,
}

impl Search<'_> {
    fn to_beat(&self) -> usize {
        self.best.as_ref().map_or(MOST_MOVES + 1, |(path, _)| path.len())
    }

    fn is_content(&self) -> bool {
        self.best.is_some() && self.looked_at > SEARCH_BUDGET
    }

    /// Never one face twice, and opposite faces in one order only; but the second phase may start either way.
    fn can_follow(&self, turn: usize, starts_a_phase: bool) -> bool {
        self.path
            .last()
            .is_none_or(|last| last / 3 != turn / 3 && (starts_a_phase || last / 3 != turn / 3 + 3))
    }

    fn first_phase(&mut self, [twists, flips, slice]: [u16; 3], left: usize) {
        let TwoPhase { first_moves: moves, first_distances: distances, .. } = self.tables;
        self.looked_at += 1;
        let pairs = [(twists, slice), (flips, slice), (twists, flips)];
        if distances.iter().zip(pairs).any(|(table, (a, b))| usize::from(table.of(a, b)) > left)
            || self.is_content()
        {
            return;
        }
        if left == 0 {
            // Otherwise it was there a turn sooner.
            if self.path.last().is_none_or(|last| !SECOND_TURNS.contains(last)) {
                self.try_second_phase();
            }
            return;
        }
        let rows = [moves[0].row(twists), moves[1].row(flips), moves[2].row(slice)];
        for turn in 0..18 {
            if self.can_follow(turn, false) {
                self.path.push(turn);
                self.first_phase(rows.map(|row| row[turn]), left - 1);
                self.path.pop();
            }
        }
    }

    fn try_second_phase(&mut self) {
        let cube =
            self.path.iter().fold(*self.cube, |cube, &turn| cube.then(&self.tables.turns[turn]));
        let start = [CORNER_ORDER, OUTER_EDGE_ORDER, SLICE_ORDER]
            .map(|coordinate| coordinate(&cube) as u16);
        let first = self.path.len();
        self.looked_at += 20;
        if (0..self.to_beat().saturating_sub(first).min(LONGEST_SECOND + 1))
            .any(|depth| self.second_phase(start, depth, true))
        {
            self.best = Some((self.path.clone(), first));
            self.path.truncate(first);
        }
    }

    fn second_phase(
        &mut self,
        [corners, edges, slice]: [u16; 3],
        left: usize,
        is_start: bool,
    ) -> bool {
        let TwoPhase { second_moves: moves, second_distances: distances, .. } = self.tables;
        self.looked_at += 1;
        if distances
            .iter()
            .zip([corners, edges])
            .any(|(table, order)| usize::from(table.of(order, slice)) > left)
        {
            return false;
        }
        let rows = [moves[0].row(corners), moves[1].row(edges), moves[2].row(slice)];
        for (at, turn) in SECOND_TURNS.into_iter().enumerate().filter(|_| left > 0) {
            if self.can_follow(turn, is_start) {
                self.path.push(turn);
                if self.second_phase(rows.map(|row| row[at]), left - 1, false) {
                    return true;
                }
                self.path.pop();
            }
        }
        left == 0
    }
}
