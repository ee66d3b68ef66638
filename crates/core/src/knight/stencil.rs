//! One move of the whole board in a single vectorised pass.
//!
//! The board lies in a frame of zeros as wide as the longest leap, so a move is the same few offsets
//! for every square and needs no test for the edge. Every leap has its opposite, so one pass serves
//! forward and backward alike: a square becomes the sum of its neighbours, times its own gain.

use super::chance::{Chance, LEVEL};
use super::{Edge, Walk};
use crate::base::{BoardSize, Progress, Square, Stopped, Watch};

/// The range of the weights is checked after this many moves, in which they cannot fall far.
const BATCH: u32 = 16;
/// Squares further apart than this many levels cannot share one exponent.
const WIDEST_SPREAD: i32 = 12;

pub(super) struct Stencil {
    size: BoardSize,
    stride: usize,
    /// The place of a1, and the size of the frame before and after the board.
    margin: usize,
    offsets: Vec<isize>,
    /// One over the moves that a square picks among; zero in holes and in the frame.
    pub(super) gain: Vec<f64>,
}

impl Stencil {
    pub(super) fn new(walk: &Walk) -> Self {
        let size = walk.size;
        let leaps = walk.piece.leaps();
        let reach = leaps.iter().map(|leap| usize::from(leap.0.unsigned_abs())).max().unwrap_or(0);
        let stride = usize::from(size.files()) + reach;
        let margin = reach * stride + reach;
        let offsets =
            leaps.iter().map(|&(x, y)| isize::from(y) * stride as isize + isize::from(x)).collect();
        let gain = vec![0.0; 2 * margin + stride * usize::from(size.ranks())];
        let mut stencil = Self { size, stride, margin, offsets, gain };
        for square in size.squares().filter(|&square| walk.is_safe(square)) {
            let choices = match walk.edge {
                Edge::Fall => leaps.len(),
                Edge::Legal => walk.landings(square, &leaps).count().max(1),
            };
            let place = stencil.place(square);
            stencil.gain[place] = 1.0 / choices as f64;
        }
        stencil
    }

    pub(super) fn place(&self, square: Square) -> usize {
        self.margin + usize::from(square.rank) * self.stride + usize::from(square.file)
    }

    /// In the order of [`BoardSize::squares`].
    pub(super) fn places(&self) -> impl Iterator<Item = usize> {
        self.size.squares().map(|square| self.place(square))
    }

    pub(super) fn step(&self, before: &[f64], after: &mut [f64]) {
        let length = before.len() - 2 * self.margin;
        let shifted = |offset: isize| &before[self.margin.wrapping_add_signed(offset)..][..length];
        let after = &mut after[self.margin..][..length];
        let gain = &self.gain[self.margin..][..length];
        match self.offsets[..] {
            [a, b, c, d] => gather(after, gain, [a, b, c, d].map(shifted)),
            [a, b, c, d, e, f, g, h] => gather(after, gain, [a, b, c, d, e, f, g, h].map(shifted)),
            _ => unreachable!("a piece has four moves or eight"),
        }
    }

    /// The same move with an exponent for each square: slow, but right for any spread.
    fn wide_step(&self, before: &[Chance]) -> Vec<Chance> {
        let mut after = vec![Chance::ZERO; before.len()];
        for place in self.places() {
            let neighbours =
                self.offsets.iter().map(|&offset| before[place.wrapping_add_signed(offset)]);
            after[place] = neighbours.sum::<Chance>().times(self.gain[place]);
        }
        after
    }

    /// Only two layers exist at a time, however many the moves.
    pub(super) fn run(
        &self,
        mut now: Vec<Chance>,
        moves: u32,
        watch: &mut Watch,
    ) -> Result<Vec<Chance>, Stopped> {
        let mut done = 0;
        while done < moves {
            let levels = now.iter().filter(|chance| chance.weight > 0.0).map(|chance| chance.level);
            let Some((mut level, deepest)) = levels.clone().min().zip(levels.max()) else { break };
            if deepest - level >= WIDEST_SPREAD {
                watch.report(Progress::new(done.into(), moves.into()))?;
                now = self.wide_step(&now);
                done += 1;
                continue;
            }
            let mut weights: Vec<f64> = now.iter().map(|chance| chance.weight_at(level)).collect();
            let mut spare = vec![0.0; weights.len()];
            let floor = (0..=WIDEST_SPREAD).fold(1.0, |floor, _| floor / LEVEL);
            loop {
                for _ in 0..BATCH.min(moves - done) {
                    watch.report(Progress::new(done.into(), moves.into()))?;
                    self.step(&weights, &mut spare);
                    std::mem::swap(&mut weights, &mut spare);
                    done += 1;
                }
                if weights.iter().all(|&weight| weight < 1.0 / LEVEL) {
                    for weight in &mut weights {
                        *weight *= LEVEL;
                    }
                    level += 1;
                }
                if done == moves || has_weight_below(&weights, floor) {
                    break;
                }
            }
            now = weights.into_iter().map(|weight| Chance::new(weight, level)).collect();
        }
        Ok(now)
    }
}

/// Zeros do not count. With no early exit, the compiler can vectorise it.
#[inline]
fn has_weight_below(weights: &[f64], floor: f64) -> bool {
    weights.iter().fold(false, |any, &weight| any | (weight > 0.0) & (weight < floor))
}

#[inline(never)]
fn gather<const MOVES: usize>(after: &mut [f64], gain: &[f64], sources: [&[f64]; MOVES]) {
    // Slices cut to one length need no bounds checks, which lets the compiler vectorise.
    let length = after.len();
    let gain = &gain[..length];
    let sources = sources.map(|source| &source[..length]);
    for place in 0..length {
        let sum = sources[1..].iter().fold(sources[0][place], |sum, source| sum + source[place]);
        after[place] = sum * gain[place];
    }
}
