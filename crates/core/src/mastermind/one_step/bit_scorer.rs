//! Scores a guess against 128 codes at a time, one bit to a code, in SIMD registers.
//!
//! Each peg of a guess adds a black to the codes with that colour there, and a shared colour to the
//! codes with enough pegs of that colour. So the sets "exactly b blacks" and "exactly s shared" are
//! built peg by peg, guesses with one prefix share that work, and a part is the meet of two sets.

use crate::mastermind::{Code, Colour, Feedback, Rules};
use wide::u64x2;

type Block = u64x2;
const BLOCK_CODES: usize = 128;

/// Entry `k + 1` holds the codes whose count is exactly `k`; entry 0 stays empty.
type ByCount = [Block; 10];

#[derive(Clone, Copy, Default)]
struct Counts {
    black: ByCount,
    shared: ByCount,
}

pub(super) struct BitScorer {
    blocks: usize,
    last_peg: usize,
    /// By colour and then position: the codes with that colour there.
    placed: Vec<Block>,
    /// By colour and then k: the codes with more than k pegs of that colour.
    more_than: Vec<Block>,
    /// By length of prefix: the counts after that much of the guess.
    levels: Vec<Counts>,
}

/// A guess whose pegs before the last have been pushed.
#[derive(Clone, Copy)]
pub(super) struct Scored<'a> {
    before: &'a [Counts],
    gains_black: &'a [Block],
    gains_shared: &'a [Block],
}

impl BitScorer {
    pub(super) fn new(rules: Rules, codes: &[Code]) -> Self {
        let pegs = rules.pegs();
        let blocks = codes.len().div_ceil(BLOCK_CODES);
        let planes = vec![Block::ZERO; 13 * pegs * blocks];
        let levels = vec![Counts::default(); pegs * blocks];
        let mut scorer =
            Self { blocks, last_peg: pegs - 1, placed: planes.clone(), more_than: planes, levels };
        for (index, code) in codes.iter().enumerate() {
            let block = index / BLOCK_CODES;
            let set = |bits: &mut Block| bits.as_mut_array()[index / 64 % 2] |= 1 << (index % 64);
            let mut copies = [0; 13];
            for (peg, colour) in code.colours().enumerate() {
                let earlier = &mut copies[usize::from(colour.0)];
                let placed = scorer.plane(colour, peg);
                let more_than = scorer.plane(colour, *earlier);
                set(&mut scorer.placed[placed + block]);
                set(&mut scorer.more_than[more_than + block]);
                *earlier += 1;
            }
            set(&mut scorer.levels[block].black[1]);
            set(&mut scorer.levels[block].shared[1]);
        }
        scorer
    }

    #[inline]
    fn plane(&self, colour: Colour, index: usize) -> usize {
        (usize::from(colour.0) * (self.last_peg + 1) + index) * self.blocks
    }

    /// Sets `peg` of the guess to `colour`, of which the earlier pegs have `copies`.
    #[inline]
    pub(super) fn push(&mut self, peg: usize, colour: Colour, copies: usize) {
        let gains_black = &self.placed[self.plane(colour, peg)..];
        let gains_shared = &self.more_than[self.plane(colour, copies)..];
        let (before, after) = self.levels[peg * self.blocks..].split_at_mut(self.blocks);
        let gains = gains_black.iter().zip(gains_shared);
        for ((before, after), (&black, &shared)) in before.iter().zip(after).zip(gains) {
            for count in 0..(peg + 2).min(9) {
                after.black[count + 1] = exactly(&before.black, count, black);
                after.shared[count + 1] = exactly(&before.shared, count, shared);
            }
        }
    }

    /// Ends the guess with `colour`, of which the earlier pegs have `copies`.
    #[inline]
    pub(super) fn finish(&self, colour: Colour, copies: usize) -> Scored<'_> {
        Scored {
            before: &self.levels[self.last_peg * self.blocks..],
            gains_black: &self.placed[self.plane(colour, self.last_peg)..],
            gains_shared: &self.more_than[self.plane(colour, copies)..],
        }
    }
}

/// The codes whose count is `count` once those in `gains` have gained one.
#[inline]
fn exactly(before: &ByCount, count: usize, gains: Block) -> Block {
    before[count + 1] ^ (gains & (before[count] ^ before[count + 1]))
}

impl Scored<'_> {
    #[inline]
    fn part(self, feedback: Feedback) -> impl Iterator<Item = Block> {
        let black = usize::from(feedback.black.min(8));
        let shared = usize::from(feedback.shared().min(8));
        let gains = self.gains_black.iter().zip(self.gains_shared);
        self.before.iter().zip(gains).map(move |(before, (&gains_black, &gains_shared))| {
            exactly(&before.black, black, gains_black)
                & exactly(&before.shared, shared, gains_shared)
        })
    }

    /// How many codes give this feedback.
    #[inline]
    pub(super) fn size(self, feedback: Feedback) -> u32 {
        let ones = |block: Block| block.to_array().map(u64::count_ones).iter().sum::<u32>();
        self.part(feedback).map(ones).sum()
    }

    /// Whether no code gives this feedback.
    #[inline]
    pub(super) fn is_empty(self, feedback: Feedback) -> bool {
        self.part(feedback).all(|block| block == Block::ZERO)
    }
}
