//! Every score that the search will need, laid out twice: by guess, to split a set of secrets, and
//! as bits by secret, to count the parts of 128 guesses at once.

use crate::mastermind::{Code, Feedback, Rules};
use wide::{u8x16, u64x2};

/// A place in [`Table::secrets`].
pub(super) type Secret = u16;
/// A place in [`Table::guesses`].
pub(super) type Guess = u32;

/// One bit for each of 128 guesses.
pub(super) type Block = u64x2;
pub(super) const BLOCK_GUESSES: usize = 128;

/// Room for the slot of every feedback of eight pegs.
pub(super) const SLOTS: usize = 64;

/// Feedback numbered by shared colours and then blacks. The last two slots are the impossible "one
/// white and the rest black", and the win.
pub(super) fn slot(feedback: Feedback) -> usize {
    let shared = usize::from(feedback.shared());
    shared * (shared + 1) / 2 + usize::from(feedback.black)
}

/// How many feedbacks there are short of the win.
pub(super) fn miss_slots(rules: Rules) -> usize {
    slot(rules.win()) - 1
}

pub(super) struct Table {
    pub(super) rules: Rules,
    pub(super) secrets: Vec<Code>,
    pub(super) guesses: Vec<Code>,
    /// Each secret's place among the guesses.
    pub(super) as_guess: Vec<Guess>,
    /// Each secret's colours, as bits.
    pub(super) colours: Vec<u16>,
    /// By guess and then secret: the slot.
    slots: Vec<u8>,
    row_length: usize,
    /// By secret, block and slot: the guesses that get that feedback.
    pub(super) planes: Vec<Block>,
}

impl Table {
    /// `secrets` are among `guesses`, and both are sorted.
    pub(super) fn new(rules: Rules, secrets: Vec<Code>, guesses: Vec<Code>) -> Self {
        let secret_lanes = Lanes::of(&secrets);
        let guess_lanes = Lanes::of(&guesses);
        let row_length = secret_lanes.len() * 16;
        let mut slots = Vec::with_capacity(guesses.len() * row_length);
        for &guess in &guesses {
            for scores in score_all(guess, &secret_lanes) {
                slots.extend(scores.to_array());
            }
        }

        let misses = miss_slots(rules);
        let mut planes =
            Vec::with_capacity(secrets.len() * guesses.len().div_ceil(BLOCK_GUESSES) * misses);
        let mut row = Vec::new();
        for &secret in &secrets {
            row.clear();
            row.extend(score_all(secret, &guess_lanes));
            row.resize(row.len().next_multiple_of(8), u8x16::MAX);
            for block in row.as_chunks::<8>().0 {
                planes.extend((0..misses).map(|slot| lanes_equal_to(block, slot as u8)));
            }
        }

        let place = |code: &Code| guesses.partition_point(|guess| guess < code) as Guess;
        let as_guess = secrets.iter().map(place).collect();
        let colours = secrets.iter().map(|code| code.colour_set()).collect();
        Self { rules, secrets, guesses, as_guess, colours, slots, row_length, planes }
    }

    /// What a table of this size takes.
    pub(super) fn bytes(rules: Rules, scores: u64) -> u64 {
        scores + scores * miss_slots(rules) as u64 / 8
    }

    /// The slot that `guess` gets from each secret.
    #[inline]
    pub(super) fn row(&self, guess: Guess) -> &[u8] {
        &self.slots[guess as usize * self.row_length..][..self.row_length]
    }

    pub(super) fn blocks(&self) -> usize {
        self.guesses.len().div_ceil(BLOCK_GUESSES)
    }

    pub(super) fn find_guess(&self, code: Code) -> Option<Guess> {
        self.guesses.binary_search(&code).ok().map(|place| place as Guess)
    }
}

/// Sixteen codes, one to a lane.
#[derive(Clone, Copy, Default)]
struct Lanes {
    at: [u8x16; 8],
    copies: [u8x16; 13],
    /// All ones in the lanes that have no code.
    vacant: u8x16,
}

impl Lanes {
    fn of(codes: &[Code]) -> Vec<Self> {
        let pack = |codes: &[Code]| {
            let mut lanes = Self { vacant: u8x16::MAX, ..Self::default() };
            for (lane, code) in codes.iter().enumerate() {
                lanes.vacant.as_mut_array()[lane] = 0;
                for (peg, colour) in code.colours().enumerate() {
                    lanes.at[peg].as_mut_array()[lane] = colour.0;
                    lanes.copies[usize::from(colour.0)].as_mut_array()[lane] += 1;
                }
            }
            lanes
        };
        codes.chunks(16).map(pack).collect()
    }
}

/// The slots of `code` against all the lanes.
fn score_all(code: Code, all: &[Lanes]) -> impl Iterator<Item = u8x16> {
    let earlier =
        |peg: usize| (0..peg).filter(|&other| code.at(other) == code.at(peg)).count() as u8;
    let pegs = code.colours().enumerate();
    let pegs: Vec<_> = pegs
        .map(|(peg, c)| (usize::from(c.0), u8x16::splat(c.0), u8x16::splat(earlier(peg) + 1)))
        .collect();
    all.iter().map(move |lanes| {
        let mut slot = u8x16::ZERO;
        let mut shared = u8x16::ZERO;
        for (&at, &(index, colour, copy)) in lanes.at.iter().zip(&pegs) {
            // A true lane is all ones, so subtracting it counts one.
            let is_shared = lanes.copies[index].min(copy).simd_eq(copy);
            shared -= is_shared;
            slot = slot + (shared & is_shared) - at.simd_eq(colour);
        }
        slot | lanes.vacant
    })
}

#[inline]
fn lanes_equal_to(block: &[u8x16; 8], slot: u8) -> Block {
    let bits = |lanes: u8x16| u64::from(lanes.simd_eq(u8x16::splat(slot)).to_bitmask());
    let half = |at: usize| (0..4).fold(0, |all, k| all | bits(block[at + k]) << (16 * k));
    Block::from_array([half(0), half(4)])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mastermind::testing::any_history;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::base::seeded_cases(60))]

        #[test]
        fn both_layouts_hold_the_plain_scores(history in any_history(750, 2)) {
            let rules = history.rules();
            let misses = miss_slots(history.rules());
            let table = Table::new(rules, history.possible_codes().unwrap().to_vec(), rules.codes().collect());
            for (g, &guess) in table.guesses.iter().enumerate() {
                for (s, &secret) in table.secrets.iter().enumerate() {
                    let expected = slot(Feedback::of(secret, guess));
                    prop_assert_eq!(usize::from(table.row(g as Guess)[s]), expected);
                    let planes = &table.planes[(s * table.blocks() + g / 128) * misses..];
                    let set = (0..misses).filter(|&f| planes[f].to_array()[g / 64 % 2] >> (g % 64) & 1 == 1);
                    prop_assert!(set.eq((expected < misses).then_some(expected)));
                }
            }
        }
    }
}
