//! Counts that can pass 2^64.

use num_bigint::BigUint;
use std::{fmt, ops::AddAssign};

/// A count of any size that is as quick as a `u64` while it fits one. It is `Large` only if it must
/// be, so the derived order is right.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Count {
    Small(u64),
    Large(Box<BigUint>),
}

impl Count {
    pub const ZERO: Self = Self::Small(0);
    pub const ONE: Self = Self::Small(1);

    pub fn total<'a>(counts: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut total = Self::ZERO;
        for count in counts {
            total += count;
        }
        total
    }

    #[cold]
    fn add_large(&mut self, other: &Self) {
        match (&mut *self, other) {
            (Self::Small(a), &Self::Small(b)) => {
                *self = Self::Large(Box::new(BigUint::from(*a) + b))
            }
            (Self::Small(a), Self::Large(b)) => *self = Self::Large(Box::new(&**b + *a)),
            (Self::Large(a), Self::Small(b)) => **a += *b,
            (Self::Large(a), Self::Large(b)) => **a += &**b,
        }
    }
}

impl AddAssign<&Self> for Count {
    #[inline(always)]
    fn add_assign(&mut self, other: &Self) {
        match (&mut *self, other) {
            (Self::Small(a), &Self::Small(b)) if *a <= u64::MAX - b => *a += b,
            _ => self.add_large(other),
        }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Small(count) => count.fmt(f),
            Self::Large(count) => count.fmt(f),
        }
    }
}
