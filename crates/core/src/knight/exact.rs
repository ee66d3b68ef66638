//! Chances as exact fractions, by counting paths.

use super::{Edge, Walk};
use crate::base::{Progress, Square, Stopped, Watch};
use num_bigint::BigUint;
use std::fmt;

/// Squares × moves² may not pass this: the work is squares × moves sums of numbers moves long.
pub const MOST_WORK: u64 = 100_000_000;

pub fn work(walk: &Walk, moves: u32) -> u64 {
    walk.size.area() as u64 * u64::from(moves).pow(2)
}

/// The parts are decimal digits, since they may be of any length. It prints as `3/16`, or as `2`
/// if it is whole.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Fraction {
    pub numerator: String,
    pub denominator: String,
}

impl Fraction {
    /// As it is given, and so not always in lowest terms.
    pub fn new(numerator: u32, denominator: u32) -> Self {
        Self { numerator: numerator.to_string(), denominator: denominator.to_string() }
    }

    pub fn is_whole(&self) -> bool {
        self.denominator == "1"
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_whole() {
            f.write_str(&self.numerator)
        } else {
            write!(f, "{}/{}", self.numerator, self.denominator)
        }
    }
}

/// A fraction for each square, over one denominator.
pub struct Fractions {
    numerators: Vec<BigUint>,
    denominator: BigUint,
}

impl Fractions {
    /// Forward from `start`, or else backward.
    pub fn count(
        walk: &Walk,
        start: Option<Square>,
        moves: u32,
        watch: &mut Watch,
    ) -> Result<Self, Stopped> {
        let table = walk.choice_table();
        // Every number of choices from 1 to 8 divides 840.
        let common = if walk.edge == Edge::Legal { 840 } else { walk.piece.leaps().len() as u32 };
        let begins = |square| walk.is_safe(square) && start.is_none_or(|start| start == square);
        let mut before: Vec<BigUint> =
            walk.size.squares().map(|square| u8::from(begins(square)).into()).collect();
        for done in 0..moves {
            watch.report(Progress::new(done.into(), moves.into()))?;
            let mut after = vec![BigUint::ZERO; before.len()];
            for (from, choices) in table.iter().enumerate() {
                for &to in choices.iter().flatten() {
                    let (source, target) =
                        if start.is_some() { (from, to as usize) } else { (to as usize, from) };
                    match common / choices.len() as u32 {
                        1 => after[target] += &before[source],
                        share => after[target] += &before[source] * share,
                    }
                }
            }
            before = after;
        }
        Ok(Self { numerators: before, denominator: BigUint::from(common).pow(moves) })
    }

    /// Each square's fraction, in the order of `BoardSize::squares`.
    pub fn squares(&self) -> impl Iterator<Item = Fraction> {
        self.numerators.iter().map(|numerator| lowest_terms(numerator, &self.denominator))
    }

    pub fn total(&self) -> Fraction {
        lowest_terms(&self.numerators.iter().sum(), &self.denominator)
    }

    /// One minus the total.
    pub fn rest(&self) -> Fraction {
        let total: BigUint = self.numerators.iter().sum();
        lowest_terms(&(&self.denominator - total), &self.denominator)
    }

    /// The same, given that the piece is on one of the squares.
    pub fn given_total(self) -> Self {
        let total: BigUint = self.numerators.iter().sum();
        Self { denominator: total.max(1_u8.into()), ..self }
    }
}

fn lowest_terms(numerator: &BigUint, denominator: &BigUint) -> Fraction {
    // Euclid's algorithm.
    let mut divisor = denominator.clone();
    let mut rest = numerator.clone();
    while rest != BigUint::ZERO {
        (rest, divisor) = (&divisor % &rest, rest);
    }
    Fraction {
        numerator: (numerator / &divisor).to_string(),
        denominator: (denominator / &divisor).to_string(),
    }
}
