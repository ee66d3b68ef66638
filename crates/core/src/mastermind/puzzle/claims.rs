//! Claims about the secret, each of which is true or false. There are two kinds: "red is in the
//! third place", and "there is a second red".

use super::Puzzle;
use crate::mastermind::{Code, Colour};
use std::ops::{BitAnd, BitOr, Sub};

pub(super) const PEGS: usize = 4;
/// The lowest bit of each colour's byte.
const EACH_COLOUR: u64 = 0x0101_0101_0101;

/// A set of claims. Each colour has a byte: four bits for its places, and four for its copies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Claims(u64);

impl Claims {
    pub(super) const NONE: Self = Self(0);
    /// The true ones among these are as many as the secret has pegs.
    pub(super) const ALL_COPIES: Self = Self(EACH_COLOUR * 0xf0);
    /// That each colour appears at all.
    pub(super) const FIRST_COPIES: Self = Self(EACH_COLOUR << PEGS);

    fn of(colour: Colour, byte: u64) -> Self {
        Self(byte << (8 * (colour.0 - 1)))
    }

    pub(super) fn at(colour: Colour, place: usize) -> Self {
        Self::of(colour, 1 << place)
    }

    /// That the colour appears at least `count` times, from 1.
    pub(super) fn copy(colour: Colour, count: usize) -> Self {
        Self::of(colour, 1 << (PEGS + count - 1))
    }

    pub(super) fn places_of(colour: Colour) -> Self {
        Self::of(colour, 0x0f)
    }

    pub(super) fn copies_of(colour: Colour) -> Self {
        Self::copies_up_to(colour, PEGS)
    }

    pub(super) fn copies_up_to(colour: Colour, count: usize) -> Self {
        Self::of(colour, ((1 << count.min(PEGS)) - 1) << PEGS)
    }

    pub(super) fn colours_at(place: usize) -> Self {
        Self(EACH_COLOUR << place)
    }

    /// The claims that are true of `code`.
    pub(super) fn true_of(code: Code) -> Self {
        let mut claims = Self::NONE;
        for (place, colour) in code.colours().enumerate() {
            claims = claims | Self::at(colour, place);
        }
        for colour in Puzzle::RULES.colours() {
            let count = (claims & Self::places_of(colour)).len();
            claims = claims | Self::copies_up_to(colour, count);
        }
        claims
    }

    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub(super) fn has(self, claim: Self) -> bool {
        self & claim == claim
    }
}

impl BitAnd for Claims {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Claims {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Claims {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
