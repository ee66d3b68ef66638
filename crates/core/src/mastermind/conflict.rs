//! A smallest set of rows that no code fits.

use super::meet_in_the_middle::MeetInTheMiddle;
use super::{Code, Row, Rules};

/// Rows as bits.
type RowSet = u32;

/// The steps that may go into finding a smallest set. A step lists half a code, or looks at a set.
const MOST_STEPS: u64 = 10_000_000;

/// The places of a smallest conflicting set among `rows`, which must conflict as a whole. Past
/// [`MOST_STEPS`] it settles for a set from which no row can be spared.
pub(super) fn smallest_conflict(rules: Rules, rows: &[Row]) -> Vec<usize> {
    conflict_within(MOST_STEPS, rules, rows)
}

fn conflict_within(steps_left: u64, rules: Rules, rows: &[Row]) -> Vec<usize> {
    let mut search = Search { rules, rows, steps_left };
    let set = search.smallest().unwrap_or_else(|| search.irreducible());
    members(set, rows).collect()
}

fn members(set: RowSet, rows: &[Row]) -> impl Iterator<Item = usize> + use<> {
    (0..rows.len()).filter(move |&row| set >> row & 1 == 1)
}

struct Search<'a> {
    rules: Rules,
    rows: &'a [Row],
    steps_left: u64,
}

impl Search<'_> {
    /// A conflict includes, for every code, a row that the code breaks. So take a smallest set that
    /// does that for the codes met so far; either it conflicts, or it yields one more code.
    fn smallest(&mut self) -> Option<RowSet> {
        let mut broken_sets = Vec::new();
        let mut size = 0;
        while self.steps_left > 0 {
            let Some(set) = self.hitting_set(&broken_sets, 0, size) else {
                size += 1;
                continue;
            };
            let Some(code) = self.fitting(set) else { return Some(set) };
            // A code that breaks few rows says more, so make it fit as many as it will.
            let mut broken = self.broken_by(code);
            for row in members(broken, self.rows) {
                if broken >> row & 1 == 1
                    && let Some(better) = self.fitting(!broken | 1 << row)
                {
                    broken = self.broken_by(better);
                }
            }
            broken_sets.push(broken);
        }
        None
    }

    /// Drops each row without which the rest still conflict.
    fn irreducible(&mut self) -> RowSet {
        let mut set = RowSet::MAX;
        for row in 0..self.rows.len() {
            let without = set & !(1 << row);
            if self.fitting(without).is_none() {
                set = without;
            }
        }
        set
    }

    fn fitting(&mut self, set: RowSet) -> Option<Code> {
        let colours = self.rules.colours().len() as u64;
        self.spend(2 * colours.pow(self.rules.pegs().div_ceil(2) as u32));
        let chosen: Vec<Row> = members(set, self.rows).map(|row| self.rows[row]).collect();
        MeetInTheMiddle::new(self.rules, &chosen).any()
    }

    fn broken_by(&self, code: Code) -> RowSet {
        (0..self.rows.len()).map(|row| RowSet::from(!self.rows[row].fits(code)) << row).sum()
    }

    /// `chosen` with up to `more` further rows, such that it meets every one of `sets`.
    fn hitting_set(&mut self, sets: &[RowSet], chosen: RowSet, more: u32) -> Option<RowSet> {
        self.spend(1);
        let missed = sets.iter().filter(|&&set| set & chosen == 0);
        let Some(&tightest) = missed.min_by_key(|set| set.count_ones()) else {
            return Some(chosen);
        };
        if more == 0 || self.steps_left == 0 {
            return None;
        }
        members(tightest, self.rows)
            .find_map(|row| self.hitting_set(sets, chosen | 1 << row, more - 1))
    }

    fn spend(&mut self, steps: u64) {
        self.steps_left = self.steps_left.saturating_sub(steps);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mastermind::testing::any_rows;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::base::seeded_cases(300))]

        #[test]
        fn no_smaller_set_conflicts((rules, rows) in any_rows(1300)) {
            let conflicts = |set: u32| {
                let chosen = || rows.iter().enumerate().filter(|(row, _)| set >> row & 1 == 1);
                !rules.codes().any(|code| chosen().all(|(_, row)| row.fits(code)))
            };
            let sets = (0..1 << rows.len()).filter(|&set| conflicts(set));
            if let Some(least) = sets.map(u32::count_ones).min() {
                let found = smallest_conflict(rules, &rows);
                prop_assert_eq!(found.len() as u32, least);
                prop_assert!(conflicts(found.iter().map(|row| 1 << row).sum()));

                let hasty: u32 = conflict_within(0, rules, &rows).iter().map(|row| 1 << row).sum();
                prop_assert!(conflicts(hasty));
                prop_assert!(members(hasty, &rows).all(|row| !conflicts(hasty & !(1 << row))));
            }
        }
    }
}
