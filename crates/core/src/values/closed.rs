//! Number + ups + nimber. These are closed under addition, and most values that arise are among them.

use super::{Limit, ValueError, ValueResult};
use crate::base::Dyadic;
use crate::search::Side;
use std::{fmt, ops::Neg};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Closed {
    pub number: Dyadic,
    pub ups: i64,
    pub star: u64,
}

impl From<Dyadic> for Closed {
    fn from(number: Dyadic) -> Self {
        Self { number, ups: 0, star: 0 }
    }
}

impl Closed {
    pub fn is_number(self) -> bool {
        self.ups == 0 && self.star == 0
    }

    pub fn plus(self, other: Self) -> ValueResult<Self> {
        let ups = self.ups.checked_add(other.ups).filter(|&ups| ups != i64::MIN);
        let ups = ups.ok_or(ValueError::Limit(Limit::Ups))?;
        Ok(Self { number: self.number.plus(other.number)?, ups, star: self.star ^ other.star })
    }

    pub fn is_at_most(self, other: Self) -> bool {
        if self.number != other.number {
            return self.number < other.number;
        }
        match (i128::from(other.ups) - i128::from(self.ups), self.star ^ other.star) {
            (0, star) => star == 0,
            // Up is confused with star, and with no other nimber.
            (1, star) => star != 1,
            (ups, _) => ups > 0,
        }
    }

    /// In canonical form.
    pub fn option_count(self, side: Side) -> u64 {
        let ups = self.ups * i64::from(side.sign());
        match self {
            _ if self.is_number() => u64::from(
                self.number.exponent() > 0 || self.number.signed(side.sign()) > Dyadic::ZERO,
            ),
            Self { ups: 0, star, .. } => star,
            Self { star, .. } => 1 + u64::from(ups == 1 && star == 1),
        }
    }

    pub fn option(self, side: Side, place: u64) -> Self {
        let number = self.number;
        let toward = i64::from(side.sign());
        match self.ups * toward {
            // An option of a number is simpler, so it is within bounds.
            _ if self.is_number() => {
                number.minus(number.unit().signed(side.sign())).unwrap_or(number).into()
            }
            0.. => Self { number, ups: 0, star: place },
            _ => Self { number, ups: self.ups + toward, star: self.star ^ 1 },
        }
    }

    pub fn birthday(self) -> u128 {
        // Each up that is taken away changes the star, and up-star has star as an option too.
        let last_star = self.star ^ (self.ups.unsigned_abs() & 1);
        let last_star = if self.ups == 0 { last_star } else { last_star.max(1) };
        self.number.birthday() + u128::from(self.ups.unsigned_abs()) + u128::from(last_star)
    }
}

impl Neg for Closed {
    type Output = Self;

    fn neg(self) -> Self {
        Self { number: -self.number, ups: -self.ups, ..self }
    }
}

impl fmt::Display for Closed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.number != Dyadic::ZERO || self.is_number() {
            write!(f, "{}", self.number)?;
        }
        match (if self.ups > 0 { "^" } else { "v" }, self.ups.unsigned_abs()) {
            (arrow, few @ 0..=2) => f.write_str(&arrow.repeat(few as usize))?,
            (arrow, many) => write!(f, "{arrow}{many}")?,
        }
        match self.star {
            0 => Ok(()),
            1 => f.write_str("*"),
            star => write!(f, "*{star}"),
        }
    }
}
