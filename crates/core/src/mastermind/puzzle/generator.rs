//! Draws puzzles at random until one has the grade that is wanted.
//!
//! What a seed gives is a promise, and it depends on which puzzles the deducer can solve. So a new
//! technique, or a new order of techniques, must not be used for these three grades.

use super::deducer::deduce;
use super::{Deduction, Grade, Puzzle, Reason};
use crate::base::{Dice, Seed};
use crate::mastermind::packed::Packed;
use crate::mastermind::{Code, Row};
use std::ops::RangeInclusive;

/// More would not fit on a phone, with the answer and the pegs.
const ROWS: RangeInclusive<usize> = 3..=5;
/// More would feel like trial and error.
const MOST_SUPPOSITIONS: usize = 2;
/// A daily game draws its secret from stream 0 of the same seed as the daily puzzle.
const FIRST_STREAM: u64 = 100;

impl Puzzle {
    /// The same for everyone, in every release.
    pub fn generate(grade: Grade, seed: Seed) -> Self {
        let mut dice = seed.dice(FIRST_STREAM + grade as u64);
        let codes: Vec<Packed> = Self::RULES.codes().map(Packed::new).collect();
        // The secret is drawn once, or those that make puzzles easily would come up more often.
        let secret = draw_secret(&mut dice);
        loop {
            let rows = without_spares(enough_rows(secret, &codes, &mut dice), &codes);
            if ROWS.contains(&rows.len())
                && let Some(steps) = deduce(&rows, grade)
                && is_good_example(grade, &steps)
            {
                return Self { grade, seed, rows, secret, steps };
            }
        }
    }
}

fn draw_code(dice: &mut Dice) -> Code {
    Puzzle::RULES.nth_code(dice.roll(Puzzle::RULES.code_count()))
}

/// A secret of one colour earns no white keys, and leaves little to reason about.
fn draw_secret(dice: &mut Dice) -> Code {
    loop {
        let secret = draw_code(dice);
        if secret.colour_set().count_ones() > 1 {
            return secret;
        }
    }
}

/// Random rows, until only the secret fits them.
fn enough_rows(secret: Code, codes: &[Packed], dice: &mut Dice) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut possible = codes.to_vec();
    while possible.len() > 1 {
        let row = Row::scored(secret, draw_code(dice));
        // Three black keys would all but show the secret.
        if row.feedback.black < 3 {
            let guess = Packed::new(row.guess);
            possible.retain(|&code| guess.score(code) == row.feedback);
            rows.push(row);
        }
    }
    rows
}

/// Drops each row without which the rest still leave one code.
fn without_spares(mut rows: Vec<Row>, codes: &[Packed]) -> Vec<Row> {
    for index in (0..rows.len()).rev() {
        let row = rows.remove(index);
        let mut possible = codes.to_vec();
        for other in &rows {
            let guess = Packed::new(other.guess);
            possible.retain(|&code| guess.score(code) == other.feedback);
        }
        if possible.len() > 1 {
            rows.insert(index, row);
        }
    }
    rows
}

fn is_good_example(grade: Grade, steps: &[Deduction]) -> bool {
    let hardest = Vec::from_iter(steps.iter().filter(|step| step.reason.grade() == grade));
    // A supposition that fails at once is no harder than comparing two rows.
    let is_deep = |step: &&Deduction| match &step.reason {
        Reason::Supposition { steps, .. } => steps.len() >= 2 && step.rows.len() >= 2,
        _ => false,
    };
    match grade {
        Grade::Easy | Grade::Medium => !hardest.is_empty(),
        Grade::Hard => hardest.len() <= MOST_SUPPOSITIONS && hardest.iter().any(is_deep),
    }
}
