//! Counts the sequences of jumps that finish, a jump at a time over all positions at once.

use super::successors::Successors;
use super::{Holes, Puzzle};
use crate::base::{Progress, Stopped, Watch};
use rustc_hash::FxHashMap;

/// Successors are listed for this many positions and then looked up together, so that the waits for
/// memory overlap.
const BATCH: usize = 1024;

/// The number of sequences of jumps that finish a puzzle.
///
/// `most` limits the memory: the answer is `None` if more than `most` positions follow from some
/// number of jumps, counting symmetric ones once. It is also `None` if the count overflows.
pub fn count_solutions(
    puzzle: &Puzzle,
    most: usize,
    watch: &mut Watch,
) -> Result<Option<u128>, Stopped> {
    if puzzle.possible_finishes().is_empty() {
        return Ok(Some(0));
    }
    let successors = Successors::new(puzzle);
    // A position stands for all those symmetric to it, and its count is the total of theirs.
    let mut layer = vec![(successors.canonical(puzzle.pegs), 1_u128)];
    let mut next = FxHashMap::<Holes, u128>::default();
    let mut reached = Vec::new();
    let mut ways_there = Vec::new();
    for jump in 0..puzzle.jumps_needed() {
        for batch in layer.chunks(BATCH) {
            watch.report(Progress::new(jump as u64, puzzle.jumps_needed() as u64))?;
            for &(pegs, ways) in batch {
                successors.add(pegs, &mut reached);
                ways_there.resize(reached.len(), ways);
            }
            for (pegs, ways) in reached.drain(..).zip(ways_there.drain(..)) {
                let total = next.entry(pegs).or_default();
                *total = total.saturating_add(ways);
            }
            if next.len() > most {
                return Ok(None);
            }
        }
        layer.clear();
        layer.extend(next.drain());
        // Like positions have the same successors, which are then still in the cache.
        layer.sort_unstable_by_key(|&(pegs, _)| pegs);
    }
    let mut total = 0_u128;
    for (pegs, ways) in layer {
        if puzzle.is_finished_by(pegs) {
            total = total.saturating_add(ways);
        }
    }
    Ok((total < u128::MAX).then_some(total))
}
