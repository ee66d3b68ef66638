//! The walk as an experiment: seeded pieces, released one by one.

use super::Walk;
use crate::base::{Progress, Seed, Square, Stopped, Watch};

#[derive(Clone, Debug, PartialEq)]
pub struct Experiment {
    /// How many pieces ended on each square.
    pub counts: Vec<u32>,
    /// Pieces released and survivors so far, at ever longer intervals and at the end.
    pub tally: Vec<(u32, u32)>,
    /// The first piece's choice at each move, as its place in `Walk::choices`.
    pub first_choices: Vec<u8>,
}

/// A larger experiment with the same seed begins with the same pieces.
pub fn run_experiment(
    walk: &Walk,
    start: Square,
    moves: u32,
    pieces: u32,
    seed: Seed,
    watch: &mut Watch,
) -> Result<Experiment, Stopped> {
    let table = walk.choice_table();
    let mut dice = seed.dice(0);
    let mut counts = vec![0; table.len()];
    let mut tally = Vec::new();
    let mut first_choices = Vec::new();
    let mut survivors = 0;
    let mut next_tally = 1;
    let start = walk.is_safe(start).then(|| walk.size.index(start));
    for released in 1..=pieces {
        watch.report(Progress::new(released.into(), pieces.into()))?;
        let mut place = start;
        for _ in 0..moves {
            let Some(from) = place else { break };
            let choice = dice.roll(table[from].len() as u32);
            if released == 1 {
                first_choices.push(choice as u8);
            }
            place = table[from][choice as usize].map(|to| to as usize);
        }
        if let Some(end) = place {
            counts[end] += 1;
            survivors += 1;
        }
        if released == next_tally || released == pieces {
            tally.push((released, survivors));
            next_tally += 1 + next_tally / 12;
        }
    }
    Ok(Experiment { counts, tally, first_choices })
}

/// The 95% Wilson interval for a chance, given so many successes in so many trials.
pub fn wilson(successes: u32, trials: u32) -> (f64, f64) {
    const Z: f64 = 1.959_963_984_540_054;
    let hits = f64::from(successes);
    let n = f64::from(trials);
    let spread = Z * (hits * (n - hits) / n + Z * Z / 4.0).sqrt();
    let end = |side: f64| (hits + Z * Z / 2.0 + side * spread) / (n + Z * Z);
    let low = if successes == 0 { 0.0 } else { end(-1.0) };
    let high = if successes == trials { 1.0 } else { end(1.0) };
    (low, high)
}
