//! Which strategy does best, and how sure that is.

use super::runs::Run;
use plyground_engine::mastermind::Evaluation;

/// How the least average stands among the others.
pub enum Standing {
    OnlyResult,
    /// Other results are still to come.
    LeadsSoFar,
    Best,
    /// Another average is within two standard errors of it.
    WithinChance,
    Tied,
}

/// The runs that have finished, with their results.
pub fn results(runs: &[Run]) -> impl Iterator<Item = (&Run, &Evaluation)> + Clone {
    runs.iter().filter_map(|run| Some((run, run.evaluation()?)))
}

/// The first run with the least average.
pub fn leader(runs: &[Run]) -> Option<(&Run, &Evaluation, Standing)> {
    let (leader, best) = results(runs).min_by(|a, b| a.1.average.total_cmp(&b.1.average))?;
    let best_error = standard_error(leader, best);
    // The errors of the results that cannot be told from the best, which is one of them.
    let mut close = Vec::new();
    for (run, result) in results(runs) {
        let error = standard_error(run, result);
        if result.average - best.average <= 2.0 * error.hypot(best_error) {
            close.push(error);
        }
    }
    let standing = if results(runs).count() == 1 {
        Standing::OnlyResult
    } else if runs.iter().any(Run::is_pending) {
        Standing::LeadsSoFar
    } else if close.len() == 1 {
        Standing::Best
    } else if close.iter().any(|&error| error > 0.0) {
        Standing::WithinChance
    } else {
        Standing::Tied
    };
    Some((leader, best, standing))
}

/// One game gives no standard error, and tells nothing.
fn standard_error(run: &Run, result: &Evaluation) -> f64 {
    if run.is_by_chance() { result.standard_error.unwrap_or(f64::INFINITY) } else { 0.0 }
}
