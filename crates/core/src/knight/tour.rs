//! A path that visits every safe square once: Warnsdorff's rule, with backtracking.

use super::Walk;
use crate::base::{Progress, Square, Stopped, Watch};
use std::cmp::Reverse;

/// The moves that a search may try.
pub const BUDGET: u32 = 3_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Tour {
    Found {
        /// Each square by its place in `BoardSize::squares`.
        path: Vec<u32>,
        /// Moves that were taken back.
        backtracks: u32,
    },
    /// It is proved that none exists.
    Impossible(Obstacle),
    /// The budget ran out, which proves nothing.
    NotFound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Obstacle {
    /// So many squares cannot be reached at all.
    Unreachable(u32),
    /// Moves alternate colours, and these are the squares of the start's colour and of the other.
    Colours(u32, u32),
    /// Every path was tried.
    Exhausted,
}

pub fn tour(walk: &Walk, start: Square, budget: u32, watch: &mut Watch) -> Result<Tour, Stopped> {
    let length = walk.size.squares().filter(|&square| walk.is_safe(square)).count();
    if let Some(obstacle) = obstacle_by_counting(walk, start, length as u32) {
        return Ok(Tour::Impossible(obstacle));
    }
    let mut board = Board::new(walk);
    // Each square of the path with its untried moves, the best last.
    let mut path: Vec<(usize, Vec<usize>)> = Vec::new();
    let mut next = walk.size.index(start);
    let mut backtracks = 0;
    for tried in 0..budget {
        watch.report(Progress::new(tried.into(), budget.into()))?;
        board.visit(next);
        let mut moves = board.warnsdorff_order(next);
        // A square with no way on must be visited now, and must be the last.
        if moves.last().is_some_and(|&best| board.onward[best] == 0) && path.len() + 2 < length {
            moves.clear();
        }
        path.push((next, moves));
        if path.len() == length {
            let path = path.iter().map(|&(place, _)| place as u32).collect();
            return Ok(Tour::Found { path, backtracks });
        }
        next = loop {
            let Some((last, moves)) = path.last_mut() else {
                return Ok(Tour::Impossible(Obstacle::Exhausted));
            };
            if let Some(next) = moves.pop() {
                break next;
            }
            board.take_back(*last);
            backtracks += 1;
            path.pop();
        };
    }
    Ok(Tour::NotFound)
}

/// What rules out a tour of the `safe` squares without any search.
fn obstacle_by_counting(walk: &Walk, start: Square, safe: u32) -> Option<Obstacle> {
    let distances = walk.distances(start);
    let reachable = distances.iter().flatten().count() as u32;
    if reachable < safe || safe == 0 {
        return Some(Obstacle::Unreachable(safe - reachable));
    }
    let same = distances.iter().flatten().filter(|&&distance| distance % 2 == 0).count() as u32;
    let other = reachable - same;
    let is_unbalanced = same != other && same != other + 1;
    (is_unbalanced && walk.alternates(&distances)).then_some(Obstacle::Colours(same, other))
}

/// The board during a search. Each square is known by its place in `BoardSize::squares`.
struct Board {
    neighbours: Vec<Vec<usize>>,
    /// In proportion to the square of the distance from the centre.
    remoteness: Vec<i32>,
    /// How many of a square's neighbours are not yet visited.
    onward: Vec<usize>,
    visited: Vec<bool>,
}

impl Board {
    fn new(walk: &Walk) -> Self {
        let size = walk.size;
        let places =
            |square| walk.neighbours(square).into_iter().map(|next| size.index(next)).collect();
        let neighbours: Vec<Vec<usize>> = size.squares().map(places).collect();
        let off_centre = |at: u16, count: u16| (2 * i32::from(at) + 1 - i32::from(count)).pow(2);
        let remoteness = |square: Square| {
            off_centre(square.file, size.files()) + off_centre(square.rank, size.ranks())
        };
        Self {
            remoteness: size.squares().map(remoteness).collect(),
            onward: neighbours.iter().map(Vec::len).collect(),
            visited: vec![false; size.area()],
            neighbours,
        }
    }

    fn visit(&mut self, place: usize) {
        self.visited[place] = true;
        for &neighbour in &self.neighbours[place] {
            self.onward[neighbour] -= 1;
        }
    }

    fn take_back(&mut self, place: usize) {
        self.visited[place] = false;
        for &neighbour in &self.neighbours[place] {
            self.onward[neighbour] += 1;
        }
    }

    /// The moves from `place`, with the best last: the one that has the fewest onward moves. Ties go
    /// outward, which keeps the unvisited part of a large board in one piece.
    fn warnsdorff_order(&self, place: usize) -> Vec<usize> {
        let mut moves: Vec<usize> =
            self.neighbours[place].iter().copied().filter(|&to| !self.visited[to]).collect();
        moves.sort_by_key(|&to| (Reverse(self.onward[to]), self.remoteness[to]));
        moves
    }
}
