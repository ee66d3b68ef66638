//! Beam search. It makes every jump from every position of a layer, and keeps only the most compact
//! results. Each try keeps more of them, and a try that dropped none has seen everything.

use super::successors::Successors;
use super::{Board, Holes, Jump, Proof, Puzzle, holes_in};
use crate::base::{Progress, Stopped, Watch};
use rustc_hash::FxHashSet;

/// The most positions kept after each jump, at each try.
const WIDTHS: [usize; 5] = [100, 1500, 12_000, 100_000, 800_000];
/// Over all the tries.
#[doc(hidden)]
pub const MOST_JUMPS_TRIED: u64 = 45_000_000;
/// Successors are listed for this many positions and then looked up together.
const BATCH: usize = 1024;

/// What [`solve`] found.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Verdict {
    /// These jumps finish it.
    Solved(Vec<Jump>),
    /// It cannot be done. If there is no proof, every line of play was tried.
    Impossible(Option<Proof>),
    /// The search met its limit with no solution, and no proof that there is none.
    Unknown,
}

struct BeamSearch {
    successors: Successors,
    /// For each hole, how far a peg there is from the finish.
    penalties: Vec<u32>,
    neighbours: Vec<Holes>,
    tries_left: u64,
}

/// For each hole, how far a peg there is from the middle of the finish.
fn penalties(puzzle: &Puzzle) -> Vec<u32> {
    let board = &puzzle.board;
    let aim = puzzle.finish.filter(|&finish| finish != 0).unwrap_or(board.all());
    let count = f64::from(aim.count_ones());
    let middle_x = holes_in(aim).map(|hole| board.point(hole).0).sum::<f64>() / count;
    let middle_y = holes_in(aim).map(|hole| board.point(hole).1).sum::<f64>() / count;
    let penalty = |hole: u8| {
        let (x, y) = board.point(hole);
        // A hole that cannot be jumped over is hard to clear.
        let is_corner = board.jumps.iter().all(|jump| jump.over != hole);
        let distance = (x - middle_x).powi(2) + (y - middle_y).powi(2);
        (4.0 * distance).round() as u32 + 24 * u32::from(is_corner)
    };
    holes_in(board.all()).map(penalty).collect()
}

impl BeamSearch {
    fn new(puzzle: &Puzzle, most_tries: u64) -> Self {
        let mut neighbours = vec![0; puzzle.board.places.len()];
        for &Jump { from, over, .. } in &puzzle.board.jumps {
            neighbours[usize::from(from)] |= 1 << over;
            neighbours[usize::from(over)] |= 1 << from;
        }
        Self {
            successors: Successors::new(puzzle),
            penalties: penalties(puzzle),
            neighbours,
            tries_left: most_tries,
        }
    }

    /// Less for pegs that are near the finish and near each other.
    fn spread(&self, pegs: Holes) -> u32 {
        let mut spread = 0;
        let mut left = pegs;
        while left != 0 {
            let hole = left.trailing_zeros() as usize;
            let is_alone = pegs & self.neighbours[hole] == 0;
            spread += self.penalties[hole] + 16 * u32::from(is_alone);
            left &= left - 1;
        }
        spread
    }

    /// The best `width` positions one jump on, and whether those are all of them.
    /// `None` once it has tried too many jumps.
    fn next_layer(&mut self, layer: &[Holes], width: usize) -> Option<(Vec<Holes>, bool)> {
        let mut reached = FxHashSet::with_capacity_and_hasher(2 * layer.len(), Default::default());
        let mut successors = Vec::new();
        for batch in layer.chunks(BATCH) {
            for &pegs in batch {
                self.successors.add(pegs, &mut successors);
            }
            self.tries_left = self.tries_left.checked_sub(successors.len() as u64)?;
            for pegs in successors.drain(..) {
                reached.insert(pegs);
            }
        }
        if reached.len() <= width {
            return Some((reached.into_iter().collect(), true));
        }
        let mut ranked: Vec<(u32, Holes)> =
            reached.into_iter().map(|pegs| (self.spread(pegs), pegs)).collect();
        ranked.select_nth_unstable(width);
        Some((ranked[..width].iter().map(|&(_, pegs)| pegs).collect(), false))
    }

    /// Works back from a finish through the layers, and then forward from the real position.
    fn path(&self, puzzle: &Puzzle, layers: &[Vec<Holes>], finish: Holes) -> Option<Vec<Jump>> {
        let mut wanted = vec![finish];
        for layer in layers.iter().rev().skip(1) {
            // A jump backwards is a jump of the empty holes.
            let all = puzzle.board.all();
            let last = *wanted.last()?;
            let undone = |jump| self.successors.canonical(Board::after(last, jump));
            let earlier: Vec<Holes> = puzzle.board.jumps_from(all ^ last).map(undone).collect();
            wanted.push(layer.iter().copied().filter(|pegs| earlier.contains(pegs)).min()?);
        }
        let mut pegs = puzzle.pegs;
        let mut path = Vec::new();
        for &next in wanted.iter().rev().skip(1) {
            let leads_on =
                |&jump: &Jump| self.successors.canonical(Board::after(pegs, jump)) == next;
            let jump = puzzle.board.jumps_from(pegs).find(leads_on)?;
            pegs = Board::after(pegs, jump);
            path.push(jump);
        }
        Some(path)
    }
}

/// Finds jumps that finish a puzzle, or shows that none do. The work is limited, and the answer is
/// the same on every machine.
pub fn solve(puzzle: &Puzzle, watch: &mut Watch) -> Result<Verdict, Stopped> {
    solve_within(puzzle, MOST_JUMPS_TRIED, watch)
}

pub(super) fn solve_within(
    puzzle: &Puzzle,
    most_tries: u64,
    watch: &mut Watch,
) -> Result<Verdict, Stopped> {
    if puzzle.jumps_needed() < 0 {
        return Ok(Verdict::Impossible(None));
    }
    let proof = puzzle.colouring_proof();
    if proof.is_some() || puzzle.possible_finishes().is_empty() {
        return Ok(Verdict::Impossible(proof));
    }
    let mut search = BeamSearch::new(puzzle, most_tries);
    for width in WIDTHS {
        let mut layers = vec![vec![search.successors.canonical(puzzle.pegs)]];
        let mut saw_all = true;
        for jump in 0..puzzle.jumps_needed() as usize {
            watch.report(Progress::new(most_tries - search.tries_left, most_tries))?;
            let Some((next, kept_all)) = search.next_layer(&layers[jump], width) else {
                return Ok(Verdict::Unknown);
            };
            layers.push(next);
            saw_all &= kept_all;
        }
        let ends = layers[layers.len() - 1].iter().copied();
        let finish = ends.filter(|&pegs| puzzle.is_finished_by(pegs)).min();
        if let Some(path) = finish.and_then(|finish| search.path(puzzle, &layers, finish)) {
            return Ok(Verdict::Solved(path));
        }
        // Most puzzles fall to the first try, so a pagoda is looked for only after it.
        let proof = if width == WIDTHS[0] { puzzle.pagoda_proof() } else { None };
        if saw_all || proof.is_some() {
            return Ok(Verdict::Impossible(proof));
        }
    }
    Ok(Verdict::Unknown)
}
