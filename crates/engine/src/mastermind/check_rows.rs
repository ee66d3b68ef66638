//! What some rows say about the secret, or how to mend them if they conflict.

use super::Board;
use crate::{Failure, InputError, Job, JobContext};
use plyground_core::mastermind::{Code, Feedback, History, HistoryError};
use serde::{Deserialize, Serialize};

/// More codes than this would not be read.
const MOST_SHOWN: usize = 120;

/// What do these rows say, or where do they go wrong?
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckRows(pub Board);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RowsReport {
    Open {
        remaining: u32,
        /// The lowest of them; none if they are too many to list.
        codes: Vec<Code>,
        /// By position and colour.
        placings: Vec<Vec<u32>>,
    },
    Conflict {
        /// The places of a smallest set of rows that no code fits.
        rows: Vec<u32>,
        /// The smallest changes first.
        corrections: Vec<Correction>,
    },
}

/// Other feedback for one row, with which all the rows agree.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Correction {
    pub row: u32,
    pub feedback: Feedback,
    pub remaining: u32,
}

impl CheckRows {
    /// Any correction must mend every conflict, so only the rows of one need be tried.
    fn corrections(&self, suspects: &[u32]) -> Vec<Correction> {
        let Board { rules, rows, .. } = &self.0;
        let mut found = Vec::new();
        for &row in suspects {
            let mut others = rows.clone();
            let guess = others.remove(row as usize).guess;
            if !History::agree(*rules, &others) {
                continue;
            }
            let choice = History::new(*rules, others).ok().and_then(|rest| rest.weigh(guess).ok());
            let parts = choice.iter().flat_map(|choice| choice.partition.parts());
            // A win would have ended the game, so only the last row can be one.
            let parts =
                parts.filter(|(keys, _)| *keys != rules.win() || row as usize + 1 == rows.len());
            found.extend(parts.map(|&(feedback, remaining)| Correction {
                row,
                feedback,
                remaining,
            }));
        }
        found.sort_by_key(|correction| {
            let given = rows[correction.row as usize].feedback;
            let change = given.black.abs_diff(correction.feedback.black)
                + given.white.abs_diff(correction.feedback.white);
            (change, std::cmp::Reverse(correction.remaining))
        });
        found
    }
}

impl Job for CheckRows {
    const NAME: &'static str = "survey";
    type Answer = RowsReport;

    async fn run(self, _: &JobContext) -> Result<RowsReport, Failure> {
        match History::new(self.0.rules, self.0.rows.clone()) {
            Ok(history) => Ok(RowsReport::Open {
                remaining: history.remaining(),
                codes: history
                    .possible_codes()
                    .into_iter()
                    .flatten()
                    .copied()
                    .take(MOST_SHOWN)
                    .collect(),
                placings: history.placings(),
            }),
            Err(HistoryError::Conflict(conflict)) => {
                let rows: Vec<u32> = conflict.iter().map(|&(place, _)| place as u32).collect();
                Ok(RowsReport::Conflict { corrections: self.corrections(&rows), rows })
            }
            Err(error) => Err(InputError::new("rows", error).into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use plyground_core::mastermind::Rules;

    #[test]
    fn the_corrections_are_exactly_the_single_changes_that_fit() {
        let rules = Rules::CLASSIC;
        // Knuth's game, with one white too many in its second row.
        let rows = rules.read_rows("1122=1,0 1344=0,2 3526=1,2 1462=1,1 3631=3,0").unwrap();
        let answer =
            JobContext::new(1, |_| ()).complete(CheckRows(Board::new(rules, rows.clone())));
        let Ok(RowsReport::Conflict { mut corrections, .. }) = answer else { panic!("{answer:?}") };

        let mut plain = Vec::new();
        for (row, feedback) in (0..5).flat_map(|row| rules.feedbacks().map(move |keys| (row, keys)))
        {
            let mut changed = rows.clone();
            changed[row as usize].feedback = feedback;
            let remaining =
                rules.codes().filter(|&code| changed.iter().all(|row| row.fits(code))).count()
                    as u32;
            plain.extend((remaining > 0).then_some(Correction { row, feedback, remaining }));
        }
        corrections.sort_by_key(|correction| (correction.row, correction.feedback));
        assert!(!plain.is_empty());
        assert_eq!(corrections, plain);
    }
}
