//! The codes that fit some rows, found without walking the code space, by meeting in the middle.
//!
//! Black pegs add up over the two halves of a code, so a left half needs only the right halves that
//! supply the missing blacks of every row. Shared colours depend only on how many pegs have each
//! colour, so halves that are rearrangements of each other are tested together. That counts the
//! 430 million codes of 8×12 exactly from two lists of 20,736 halves.

use super::packed::{ColourCounts, differing_digits};
use super::{Code, Row, Rules};
use std::ops::ControlFlow;

/// The blacks of each row, four bits to a row.
type Blacks = u128;

pub(super) const MOST_ROWS: usize = Blacks::BITS as usize / 4;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Half {
    /// What a left half gives, or what a right half leaves for the left to give.
    blacks: Blacks,
    copies: ColourCounts,
    /// Already in place, so that a code is the sum of its halves.
    digits: u32,
    /// In the sorted list.
    place: u16,
}

/// The left and right halves of codes that some rows allow, sorted so that they can be matched.
pub(super) struct MeetInTheMiddle {
    rules: Rules,
    /// Each guess's colours, and how many of them the secret shares.
    shared: Vec<(ColourCounts, u8)>,
    left: Vec<Half>,
    right: Vec<Half>,
}

impl MeetInTheMiddle {
    pub(super) fn new(rules: Rules, rows: &[Row]) -> Self {
        let middle = rules.pegs() / 2;
        let shared =
            rows.iter().map(|row| (ColourCounts::of(row.guess.colours()), row.feedback.shared()));
        let mut search = Self { rules, shared: shared.collect(), left: vec![], right: vec![] };
        search.left = search.list(rows, 0..middle);
        search.right = search.list(rows, middle..rules.pegs());
        let wanted = rows.iter().fold(0, |all, row| all << 4 | Blacks::from(row.feedback.black));
        for half in &mut search.right {
            half.blacks = wanted - half.blacks;
        }
        for list in [&mut search.left, &mut search.right] {
            list.sort_unstable();
            for (half, place) in list.iter_mut().zip(0..) {
                half.place = place;
            }
        }
        search
    }

    /// Every filling of `pegs` that no row rules out by itself.
    fn list(&self, rows: &[Row], pegs: std::ops::Range<usize>) -> Vec<Half> {
        let blank = Code { digits: 0, pegs: self.rules.pegs() as u8 };
        let mut fillings = vec![blank];
        for peg in pegs.clone() {
            let extend = |code: Code| self.rules.colours().map(move |c| code.with(peg, c));
            fillings = fillings.into_iter().flat_map(extend).collect();
        }
        let mask =
            pegs.clone().fold(0, |mask, peg| mask | 0xf << (4 * (self.rules.pegs() - 1 - peg)));
        let half = |code: Code| {
            let copies = ColourCounts::of(pegs.clone().map(|peg| code.at(peg)));
            let mut blacks = 0;
            for (row, &(guess, shared)) in rows.iter().zip(&self.shared) {
                let black =
                    pegs.len() as u8 - differing_digits(code.digits, row.guess.digits & mask);
                if black > row.feedback.black || copies.shared(guess) > shared {
                    return None;
                }
                blacks = blacks << 4 | Blacks::from(black);
            }
            let allowed = self.rules.repeats() || !copies.has_repeat();
            allowed.then_some(Half { blacks, copies, digits: code.digits, place: 0 })
        };
        fillings.into_iter().filter_map(half).collect()
    }

    /// Visits groups of left and right halves such that any of the one with any of the other fits.
    fn visit<B>(&self, mut found: impl FnMut(&[Half], &[Half]) -> ControlFlow<B>) -> Option<B> {
        let same_copies = |a: &Half, b: &Half| a.copies == b.copies;
        let mut rights = Vec::new();
        for lefts in self.left.chunk_by(|a, b| a.blacks == b.blacks) {
            let start = self.right.partition_point(|half| half.blacks < lefts[0].blacks);
            let end = self.right.partition_point(|half| half.blacks <= lefts[0].blacks);
            rights.clear();
            rights.extend(self.right[start..end].chunk_by(same_copies).map(|r| (r[0].copies, r)));
            for left in lefts.chunk_by(same_copies) {
                for &(copies, right) in &rights {
                    if self.colours_fit(left[0].copies.plus(copies))
                        && let ControlFlow::Break(result) = found(left, right)
                    {
                        return Some(result);
                    }
                }
            }
        }
        None
    }

    #[inline]
    fn colours_fit(&self, copies: ColourCounts) -> bool {
        (self.rules.repeats() || !copies.has_repeat())
            && self.shared.iter().all(|&(guess, shared)| copies.shared(guess) == shared)
    }

    fn fold<T>(&self, mut value: T, mut add: impl FnMut(&mut T, &[Half], &[Half])) -> T {
        self.visit(|left, right| {
            add(&mut value, left, right);
            ControlFlow::<()>::Continue(())
        });
        value
    }

    fn join(&self, left: &Half, right: &Half) -> Code {
        Code { digits: left.digits + right.digits, pegs: self.rules.pegs() as u8 }
    }

    pub(super) fn count(&self) -> u32 {
        self.fold(0, |count, left, right| *count += (left.len() * right.len()) as u32)
    }

    /// By position and then by the number of a colour: how many codes have that colour there.
    pub(super) fn placings(&self) -> Vec<[u32; 13]> {
        // For the first half of each group: the size of the group, and of all its partners.
        let unmatched = [&self.left, &self.right].map(|list| vec![(0, 0); list.len()]);
        let groups = self.fold(unmatched, |groups, left, right| {
            for (groups, (own, other)) in groups.iter_mut().zip([(left, right), (right, left)]) {
                let (size, partners) = &mut groups[usize::from(own[0].place)];
                *size = own.len();
                *partners += other.len() as u32;
            }
        });
        let pegs = self.rules.pegs();
        let mut counts = vec![[0; 13]; self.rules.pegs()];
        let sides = [(&self.left, 0..pegs / 2), (&self.right, pegs / 2..pegs)];
        for ((list, side), groups) in sides.into_iter().zip(groups) {
            for (first, (size, partners)) in groups.into_iter().enumerate() {
                for half in &list[first..first + size] {
                    let code = Code { digits: half.digits, pegs: pegs as u8 };
                    for peg in side.clone() {
                        counts[peg][usize::from(code.at(peg).0)] += partners;
                    }
                }
            }
        }
        counts
    }

    /// The codes at these places, in an order of its own that is the same on every machine.
    pub(super) fn pick(&self, places: &[u32]) -> Vec<Code> {
        let mut wanted: Vec<(u32, usize)> = places.iter().copied().zip(0..).collect();
        wanted.sort_unstable_by(|a, b| b.cmp(a));
        let mut passed = 0;
        let picked = vec![self.rules.nth_code(0); places.len()];
        self.fold(picked, |picked, left, right| {
            let end = passed + (left.len() * right.len()) as u32;
            while let Some((place, slot)) = wanted.pop_if(|(place, _)| *place < end) {
                let within = (place - passed) as usize;
                picked[slot] = self.join(&left[within / right.len()], &right[within % right.len()]);
            }
            passed = end;
        })
    }

    pub(super) fn any(&self) -> Option<Code> {
        self.visit(|left, right| ControlFlow::Break(self.join(&left[0], &right[0])))
    }

    pub(super) fn lowest(&self) -> Option<Code> {
        self.fold(None, |lowest, left, right| {
            let code = self.join(&left[0], &right[0]);
            *lowest = Some(lowest.map_or(code, |lowest: Code| lowest.min(code)));
        })
    }

    /// From the lowest.
    pub(super) fn codes(&self) -> Vec<Code> {
        let mut codes = self.fold(Vec::new(), |codes, left, right| {
            codes.extend(left.iter().flat_map(|l| right.iter().map(|r| self.join(l, r))));
        });
        codes.sort_unstable();
        codes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mastermind::testing::{any_history, any_rows};
    use proptest::prelude::*;

    fn check(rules: Rules, rows: &[Row]) {
        let plain: Vec<Code> = rules.codes().filter(|&c| rows.iter().all(|r| r.fits(c))).collect();
        let search = MeetInTheMiddle::new(rules, rows);
        assert_eq!(search.codes(), plain);
        assert_eq!(search.count() as usize, plain.len());
        assert_eq!(search.lowest(), plain.first().copied());
        let mut placings = vec![[0; 13]; rules.pegs()];
        for (peg, colour) in plain.iter().flat_map(|code| code.colours().enumerate()) {
            placings[peg][usize::from(colour.0)] += 1;
        }
        assert_eq!(search.placings(), placings);
        let mut picked = search.pick(&(0..plain.len() as u32).collect::<Vec<_>>());
        picked.sort();
        assert_eq!(picked, plain);
        assert_eq!(search.any().map(|code| plain.contains(&code)), plain.first().map(|_| true));
    }

    proptest! {
        #![proptest_config(crate::base::seeded_cases(200))]

        #[test]
        fn honest_rows_agree_with_a_plain_filter(history in any_history(50_000, 5)) {
            check(history.rules(), history.rows());
        }

        #[test]
        fn random_rows_agree_with_a_plain_filter((rules, rows) in any_rows(5000)) {
            check(rules, &rows);
        }
    }

    #[test]
    fn the_largest_board_is_counted_exactly() {
        let rules = Rules::new(8, 12, true).unwrap();
        assert_eq!(MeetInTheMiddle::new(rules, &[]).count(), 12_u32.pow(8));
        let rows = rules.read_rows("11223345=0,0").unwrap();
        assert_eq!(MeetInTheMiddle::new(rules, &rows).count(), 7_u32.pow(8));
    }
}
