//! The Sprague–Grundy value of each heap: the mex of the nim-sums that its moves leave.

use super::code::Kind;
use super::{Code, Remains};
use crate::base::{Progress, Watch};
use crate::values::{Limit, ValueError};

/// Values that split are found one by one only this far, since the work grows as the square.
const MOST_WITHOUT_A_PERIOD: u32 = 50_000;

/// A proof that the nim-values repeat for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Period {
    /// After how many heaps the values repeat. No shorter period has been proved.
    pub length: u32,
    /// The first heap of the periodic part.
    pub start: u32,
    /// The largest heap that the proof needs.
    pub proved_at: u32,
}

/// The nim-values of a heap game, from the empty heap up.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sequence {
    /// The value of each heap, by its size.
    pub values: Vec<u32>,
    /// The period, if these values prove one.
    pub period: Option<Period>,
}

impl Sequence {
    /// Finds the values of the heaps from 0 to `last`.
    ///
    /// # Errors
    ///
    /// If `watch` stops it, or if the game splits heaps and `last` is too large for its values to
    /// be found one by one, without a period.
    pub fn new(code: &Code, last: u32, watch: &mut Watch) -> Result<Self, ValueError> {
        if code.kind == Kind::Nim {
            let values = (0..=last).map(|heap| nim_value(heap, code.can_split())).collect();
            return Ok(Self { values, period: None });
        }
        let mut values = Vec::<u32>::new();
        let mut period = None;
        let mut finder = MexFinder::new(code);
        for heap in 0..=last {
            values.push(match period {
                Some(Period { length, .. }) => values[(heap - length) as usize],
                None if heap > MOST_WITHOUT_A_PERIOD && code.can_split() => {
                    return Err(ValueError::Limit(Limit::HeapsWithoutPeriod));
                }
                None => finder.next_value(&values),
            });
            if period.is_none()
                && (heap == last || heap.is_power_of_two() || heap == MOST_WITHOUT_A_PERIOD)
            {
                period = least_period(code, &values);
            }
            if heap % 64 == 0 {
                watch.report(Progress::new(heap.into(), last.into()))?;
            }
        }
        Ok(Self { values, period })
    }

    /// The value of a heap: one of `values`, or any heap at all if the period is known.
    pub fn value(&self, heap: u64) -> Option<u32> {
        let within = self.period.filter(|period| heap >= period.start.into()).map_or(
            heap,
            |Period { length, start, .. }| {
                u64::from(start) + (heap - u64::from(start)) % u64::from(length)
            },
        );
        self.values.get(usize::try_from(within).ok()?).copied()
    }

    #[doc(hidden)]
    pub fn nim_sum(&self, [larger, smaller]: Remains) -> u32 {
        self.values[larger as usize] ^ self.values[smaller as usize]
    }
}

/// A Nim heap is worth its size. Lasker found that splitting exchanges the values 4k − 1 and 4k.
fn nim_value(heap: u32, can_split: bool) -> u32 {
    match heap % 4 {
        3 if can_split => heap + 1,
        0 if can_split => heap.saturating_sub(1),
        _ => heap,
    }
}

/// Finds each heap's value from those before it.
struct MexFinder<'c> {
    code: &'c Code,
    takings: Vec<(u32, u8)>,
    /// The values that a move reaches. It has a power of two of entries, more than any value.
    reached: Vec<bool>,
    /// The same for the splits of each of the last few heaps, which all the digits that split share.
    splits: Vec<Vec<bool>>,
}

impl<'c> MexFinder<'c> {
    fn new(code: &'c Code) -> Self {
        let recent_heaps = if code.can_split() { code.most_taken().unwrap_or(0) + 1 } else { 0 };
        let splits = vec![Vec::new(); recent_heaps];
        Self { code, takings: code.takings().collect(), reached: vec![false; 2], splits }
    }

    #[inline(never)]
    fn next_value(&mut self, values: &[u32]) -> u32 {
        let heap = values.len();
        if !self.splits.is_empty() {
            self.note_splits(values);
        }
        self.reached.fill(false);
        for &(taken, digit) in &self.takings {
            let Some(rest) = heap.checked_sub(taken as usize) else { break };
            if rest == 0 && digit & 1 != 0 || rest > 0 && digit & 2 != 0 {
                self.reached[values[rest] as usize] = true;
            }
            if digit & 4 != 0 {
                let by_splitting = &self.splits[rest % self.splits.len()];
                for (reached, &by_a_split) in self.reached.iter_mut().zip(by_splitting) {
                    *reached |= by_a_split;
                }
            }
        }
        let count = self.reached.len();
        let least = self.reached.iter().position(|&is_reached| !is_reached).unwrap_or(count);
        if least == count {
            self.reached.resize(2 * count, false);
        }
        least as u32
    }

    fn note_splits(&mut self, values: &[u32]) {
        let heap = values.len();
        let place = heap % self.splits.len();
        let reached = &mut self.splits[place];
        reached.clear();
        reached.resize(self.reached.len(), false);
        let smaller = values.iter().skip(1).take(self.code.largest_half(heap as u32) as usize);
        for (smaller, larger) in smaller.zip(values.iter().rev()) {
            reached[(smaller ^ larger) as usize] = true;
        }
    }
}

/// The periodicity theorem of Guy and Smith. If at most k are taken, and heaps n and n + p agree from
/// n₀ up to 2n₀ + p + k, they agree for ever. Where heaps never split, k agreements in a row are enough.
pub(super) fn least_period(code: &Code, values: &[u32]) -> Option<Period> {
    let most_taken = code.most_taken()?;
    let agreeing = suffix_agreements(values);
    (1..values.len()).find_map(|length| {
        let start = values.len() - length - agreeing[length];
        // An empty heap has rules of its own.
        let first = start.max(1);
        let checked = if code.can_split() { 2 * first + length } else { first } + most_taken.max(1);
        let period = Period {
            length: length as u32,
            start: start as u32,
            proved_at: (checked + length - 1) as u32,
        };
        (checked + length <= values.len()).then_some(period)
    })
}

/// For each shift, how many of the last values agree with those that much earlier (the Z-algorithm).
fn suffix_agreements(values: &[u32]) -> Vec<usize> {
    let back = |at: usize| values[values.len() - 1 - at];
    let mut agreeing = vec![0; values.len()];
    // The stretch of agreements that reaches furthest.
    let (mut from, mut to) = (0, 0);
    for shift in 1..values.len() {
        let mut count = if shift < to { agreeing[shift - from].min(to - shift) } else { 0 };
        while shift + count < values.len() && back(count) == back(shift + count) {
            count += 1;
        }
        agreeing[shift] = count;
        if shift + count > to {
            (from, to) = (shift, shift + count);
        }
    }
    agreeing
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sequence(code: &str, last: u32) -> Sequence {
        Sequence::new(&code.parse().unwrap(), last, &mut Watch::none()).unwrap()
    }

    #[test]
    fn the_periods_are_those_in_winning_ways() {
        let period =
            |code, last| sequence(code, last).period.map(|found| (found.length, found.start));
        assert_eq!([period("0.77", 167), period("0.77", 166)], [Some((12, 71)), None]);
        assert_eq!([period("0.07", 200), period("0.137", 200)], [Some((34, 53)), Some((34, 52))]);
        assert_eq!(
            [period("subtract(2,5,7)", 40), period("0.156", 8000)],
            [Some((22, 0)), Some((349, 3479))]
        );
        assert_eq!(
            [period("0.6", 3000), period("0.0", 5), period("0.1", 9)],
            [None, Some((1, 0)), Some((1, 2))]
        );
    }

    #[test]
    fn the_games_with_no_finite_code_agree_with_the_plain_mex() {
        for name in ["nim", "lasker", "grundy"] {
            let code: Code = name.parse().unwrap();
            let mut plain = Vec::new();
            for heap in 0..=300 {
                let sums = code.moves(heap).map(|[a, b]| plain[a as usize] ^ plain[b as usize]);
                plain.push(crate::values::mex(sums));
            }
            assert_eq!(sequence(name, 300).values, plain, "{name}");
        }
    }

    #[test]
    fn a_proved_period_agrees_with_the_plain_mex_far_beyond_its_proof() {
        for number in 1..0o400 {
            let code: Code = format!("{}.{:03o}", 4 * (number % 2), number * 2 + number / 2 % 2)
                .parse()
                .unwrap();
            let mut plain = vec![0];
            for heap in 1..=260 {
                plain.push(crate::values::mex(
                    code.moves(heap).map(|[a, b]| plain[a as usize] ^ plain[b as usize]),
                ));
            }
            assert_eq!(
                Sequence::new(&code, 260, &mut Watch::none()).unwrap().values,
                plain,
                "{code}"
            );
        }
    }
}
