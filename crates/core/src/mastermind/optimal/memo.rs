//! What is known of each set of secrets, in a table of fixed size.

use super::table::Secret;
use crate::base::Seed;
use wide::u64x2;

/// The XOR of a random 128-bit word for each secret. An entry checks 96 of its bits, so a search of
/// 10¹⁰ look-ups mistakes one set for another with a chance below 10⁻¹⁸.
pub(super) type Key = u64x2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Precision {
    #[default]
    Unknown,
    /// Every possible code was tried as a guess, and its parts counted.
    Rough,
    /// Every guess had its parts counted.
    Counted,
    Exact,
}

/// A set's cost is at least `least`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Bound {
    pub(super) least: u16,
    pub(super) precision: Precision,
    /// The most parts, other than the win, that a possible code makes.
    pub(super) own_parts: u8,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    check: (u32, u32, u32),
    bound: Bound,
}

pub(super) struct Memo {
    words: Vec<Key>,
    /// The first entry of a pair is for the costlier result, and the second for the newest.
    pairs: Vec<[Entry; 2]>,
}

impl Memo {
    pub(super) fn new(secrets: usize) -> Self {
        let mut dice = Seed(0).dice(0);
        let mut word = || (0..4).fold(0, |word, _| word << 16 | u64::from(dice.roll(1 << 16)));
        let words = (0..secrets + 64).map(|_| Key::from_array([word(), word()])).collect();
        Self { words, pairs: vec![Default::default(); Self::pairs(secrets)] }
    }

    fn pairs(secrets: usize) -> usize {
        (secrets * secrets / 32).clamp(1 << 6, 1 << 20).next_power_of_two()
    }

    pub(super) fn bytes(secrets: usize) -> u64 {
        (Self::pairs(secrets) * size_of::<[Entry; 2]>()) as u64
    }

    /// One set has different costs under different caps, so `guesses_left` is part of its key.
    #[inline]
    pub(super) fn key(&self, set: &[Secret], guesses_left: u8) -> Key {
        let start = self.words[self.words.len() - 1 - usize::from(guesses_left)];
        set.iter().fold(start, |key, &secret| key ^ self.words[usize::from(secret)])
    }

    #[inline]
    fn locate(&self, key: Key) -> (usize, (u32, u32, u32)) {
        let [low, high] = key.to_array();
        (
            low as usize & (self.pairs.len() - 1),
            ((low >> 32) as u32, high as u32, (high >> 32) as u32),
        )
    }

    #[inline]
    pub(super) fn get(&self, key: Key) -> Option<Bound> {
        let (pair, check) = self.locate(key);
        self.pairs[pair].iter().find(|entry| entry.check == check).map(|entry| entry.bound)
    }

    #[inline]
    pub(super) fn put(&mut self, key: Key, bound: Bound) {
        let (pair, check) = self.locate(key);
        let [costliest, newest] = &mut self.pairs[pair];
        if costliest.check == check {
            costliest.bound = bound;
        } else if bound.least >= costliest.bound.least {
            *newest = std::mem::replace(costliest, Entry { check, bound });
        } else {
            *newest = Entry { check, bound };
        }
    }
}
