//! A finished game, row by row, in expected guesses.

use super::budgets::optimum_and_played;
use super::{Board, Method};
use crate::{Failure, Job, JobContext};
use plyground_core::base::{Progress, Seed};
use plyground_core::mastermind::{
    Code, GameSetup, Genetic, History, Plan, Planner, Row, Series, Strategy, Tally,
};
use serde::{Deserialize, Serialize};

/// Knuth's whole tree is quick on a board of this many codes.
const QUICK_TO_PLAN: u32 = 33_000;
const SAMPLED_GAMES: u32 = 24;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub board: Board,
    /// Each guess had to fit the rows before it, and so must the baseline's.
    pub is_hard: bool,
}

/// The play that a row is measured against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Baseline {
    Optimum,
    Knuth,
    /// Estimated from so many games of the genetic solver.
    Genetic {
        games: u32,
    },
}

/// Each expectation counts the guesses still to make, under the baseline's play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RowReview {
    pub before: u32,
    pub after: u32,
    pub baseline: Baseline,
    pub best: Code,
    /// Before the row, playing `best`.
    pub expected: f64,
    /// Before the row, playing the player's guess.
    pub expected_with_guess: f64,
    /// After the row's feedback.
    pub expected_after: f64,
}

impl RowReview {
    /// Guesses saved by the choice of guess: at most 0 against the optimum.
    pub fn skill(&self) -> f64 {
        self.expected - self.expected_with_guess
    }

    /// Guesses saved by the feedback that came.
    pub fn luck(&self) -> f64 {
        self.expected_with_guess - 1.0 - self.expected_after
    }
}

async fn knuths_plan(
    history: &History,
    first: Option<Code>,
    context: &JobContext,
) -> Result<Plan, Failure> {
    let mut planner = Planner::new(Method::KNUTH, history, first)?;
    context.drive(&mut planner).await?;
    Ok(planner.finish()?)
}

async fn genetic_average(
    history: &History,
    first: Option<Code>,
    context: &JobContext,
) -> Result<f64, Failure> {
    let method = Method::Genetic(Genetic::new(history.rules(), Seed(1)));
    // With few codes left, every one is played.
    let sample = (history.remaining() > SAMPLED_GAMES).then_some(SAMPLED_GAMES);
    let mut series =
        Series::new(method, history, first, GameSetup::list(history, sample, Seed(1))?);
    context.drive(&mut series).await?;
    Ok(series.finish()?.iter().map(Vec::len).collect::<Tally>().average())
}

/// For a board too large to plan: the genetic solver's games stand in for a whole strategy.
async fn estimate_row(
    now: &History,
    row: Row,
    next: &History,
    context: &JobContext,
) -> Result<RowReview, Failure> {
    let best = Genetic::new(now.rules(), Seed(1)).next_guess(now, &mut context.watch())?;
    let is_won = row.feedback == now.rules().win();
    Ok(RowReview {
        before: now.remaining(),
        after: next.remaining(),
        baseline: Baseline::Genetic { games: SAMPLED_GAMES },
        best,
        expected: genetic_average(now, Some(best), context).await?,
        expected_with_guess: genetic_average(now, Some(row.guess), context).await?,
        expected_after: if is_won { 0.0 } else { genetic_average(next, None, context).await? },
    })
}

async fn review_row(
    now: &History,
    row: Row,
    next: &History,
    is_hard: bool,
    context: &JobContext,
) -> Result<RowReview, Failure> {
    let before = now.remaining();
    let after = next.remaining();
    let guess = Some(row.guess);
    let optimum = optimum_and_played(now, row.guess, is_hard, context);
    let (baseline, (best, played)) = match optimum {
        Some(plans) => (Baseline::Optimum, plans),
        // Knuth's rule would break the rule of a hard game, which the genetic solver never does.
        None if !is_hard && now.rules().code_count() <= QUICK_TO_PLAN => {
            let best = knuths_plan(now, None, context).await?;
            let played = if best.guess() == row.guess {
                best.clone()
            } else {
                knuths_plan(now, guess, context).await?
            };
            (Baseline::Knuth, (best, played))
        }
        None => return estimate_row(now, row, next, context).await,
    };
    let expected = best.replay(now)?.average();
    let expected_with_guess = played.replay(now)?.average();
    let rest = played.after(row.feedback).map(|plan| plan.replay(next)).transpose()?;
    // A guess as good as the best is the best.
    let best = if expected_with_guess == expected { row.guess } else { best.guess() };
    let expected_after = rest.map_or(0.0, |rest| rest.average());
    Ok(RowReview { before, after, baseline, best, expected, expected_with_guess, expected_after })
}

impl Job for Review {
    const NAME: &'static str = "review";
    type Answer = Vec<RowReview>;

    async fn run(self, context: &JobContext) -> Result<Vec<RowReview>, Failure> {
        let Board { rules, rows, .. } = self.board;
        let mut now = History::start(rules);
        let mut reviews = Vec::new();
        for (place, &row) in rows.iter().enumerate() {
            context.report(Progress::new(place as u64, rows.len() as u64));
            let next = Board::new(rules, rows[..=place].to_vec()).history()?;
            let is_hard = self.is_hard && now.fits(row.guess);
            reviews.push(review_row(&now, row, &next, is_hard, context).await?);
            now = next;
        }
        Ok(reviews)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use plyground_core::mastermind::Rules;

    fn review(rules: Rules, secret: &str, guesses: &str) -> Vec<RowReview> {
        let rows = guesses
            .split(' ')
            .map(|guess| Row::scored(secret.parse().unwrap(), guess.parse().unwrap()));
        let board = Board::new(rules, rows.collect());
        JobContext::new(2, |_| ()).complete(Review { board, is_hard: false }).unwrap()
    }

    #[test]
    fn skill_and_luck_account_for_every_guess() {
        let rows = review(Rules::CLASSIC, "3632", "1122 1344 1344 3526 1462 3632");
        assert!(rows.iter().all(|row| row.baseline == Baseline::Optimum && row.skill() <= 0.0));
        assert_eq!((rows[0].expected, rows[0].best.to_string()), (5625.0 / 1296.0, "1123".into()));
        assert_eq!(rows.iter().map(|row| row.after).collect::<Vec<_>>(), [256, 44, 44, 7, 1, 1]);
        // A guess made twice wastes exactly one, and leaves nothing to luck.
        assert!((rows[2].skill() + 1.0).abs() < 1e-12 && rows[2].luck().abs() < 1e-12);
        let saved: f64 = rows.iter().map(|row| row.skill() + row.luck()).sum();
        assert!((rows[0].expected - saved - 6.0).abs() < 1e-9);
    }

    #[test]
    fn larger_boards_name_their_baseline() {
        let baselines =
            |rows: Vec<RowReview>| rows.iter().map(|row| row.baseline).collect::<Vec<_>>();
        let bulls = baselines(review(Rules::BULLS_AND_COWS, "4728", "0123 4567 4728"));
        assert_eq!([bulls[0], bulls[2]], [Baseline::Knuth, Baseline::Optimum]);
        let huge =
            baselines(review(Rules::new(7, 10, true).unwrap(), "1234567", "0000000 1234567"));
        assert_eq!(huge, [Baseline::Genetic { games: 24 }; 2]);
    }
}
