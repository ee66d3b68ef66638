use crate::base::{BoardSize, Square};
use std::f64::consts::LOG10_2;
use std::iter::Sum;

/// A probability that keeps its digits long after it is too small for `f64`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance {
    /// It is `weight` divided by [`LEVEL`] so many times.
    pub(super) weight: f64,
    pub(super) level: i32,
}

const LEVEL_BITS: i32 = 64;
/// A power of two, so that scaling by it is exact.
pub(super) const LEVEL: f64 = (1_u128 << LEVEL_BITS) as f64;

impl Chance {
    pub(super) const ZERO: Self = Self { weight: 0.0, level: i32::MAX };
    pub(super) const ONE: Self = Self { weight: 1.0, level: 0 };

    pub(super) fn new(mut weight: f64, mut level: i32) -> Self {
        if weight == 0.0 {
            return Self::ZERO;
        }
        while weight < 1.0 / LEVEL {
            weight *= LEVEL;
            level += 1;
        }
        Self { weight, level }
    }

    /// Its weight at a level no deeper than its own.
    pub(super) fn weight_at(self, level: i32) -> f64 {
        // Eighteen levels down there is nothing left of an f64.
        (0..(self.level - level).min(18)).fold(self.weight, |weight, _| weight / LEVEL)
    }

    pub(super) fn times(self, factor: f64) -> Self {
        Self::new(self.weight * factor, self.level)
    }

    /// Below about 1e-308 this rounds to 0; see [`Self::log10`].
    pub fn value(self) -> f64 {
        self.weight_at(0).min(1.0)
    }

    /// Minus infinity only for what is impossible.
    pub fn log10(self) -> f64 {
        (self.weight.log10() - f64::from(self.level) * f64::from(LEVEL_BITS) * LOG10_2).min(0.0)
    }
}

impl Sum for Chance {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.filter(|term| term.weight > 0.0).fold(Self::ZERO, |sum, term| {
            let level = sum.level.min(term.level);
            Self { weight: sum.weight_at(level) + term.weight_at(level), level }
        })
    }
}

/// A chance for each square.
#[derive(Clone, Debug, PartialEq)]
pub struct Chances {
    pub(super) size: BoardSize,
    pub(super) squares: Vec<Chance>,
    /// The piece cannot fall, so the total is exactly 1 whatever the squares round to.
    pub(super) is_whole: bool,
}

impl Chances {
    /// Off the board it is zero.
    pub fn at(&self, square: Square) -> Chance {
        if self.size.contains(square) {
            self.squares[self.size.index(square)]
        } else {
            Chance::ZERO
        }
    }

    /// The sum over the squares. Going forward, that is the chance of being on the board.
    pub fn total(&self) -> Chance {
        if self.is_whole { Chance::ONE } else { self.squares.iter().copied().sum() }
    }
}
