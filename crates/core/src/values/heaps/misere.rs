//! Misère play, in which whoever moves last loses. Values do not add, so sums are searched.

use super::code::Kind;
use super::sequence::least_period;
use super::{Code, Period};
use crate::base::{Dice, Progress, Seed, Watch};
use crate::values::{Limit, ValueError, ValueResult, mex};
use rustc_hash::FxHashMap;
use std::{fmt, rc::Rc};

/// The misère nim-values of G, G + ∗2, G + ∗2 + ∗2 and so on, with G's value in normal play. After the
/// last that is held they alternate, each the one before nim-added to 2.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Genus {
    normal: u32,
    misere: Vec<u32>,
}

impl Genus {
    fn at(&self, twos: usize) -> u32 {
        let last = twos.min(self.misere.len() - 1);
        self.misere[last] ^ (2 * ((twos - last) as u32 % 2))
    }

    /// The mex, with an ended game worth 1. The player to move loses exactly if it is 0.
    pub fn misere_value(&self) -> u32 {
        self.misere[0]
    }

    pub fn normal_value(&self) -> u32 {
        self.normal
    }

    /// The misère values as the books raise them. Values of two digits are parted by commas.
    pub fn superscript(&self) -> String {
        let values: Vec<String> =
            (0..=self.misere.len()).map(|twos| self.at(twos).to_string()).collect();
        values.join(if values.iter().all(|value| value.len() == 1) { "" } else { "," })
    }

    /// By Bouton's rule: misère Nim is normal Nim, unless no heap has more than one counter.
    fn of_nim(heaps: &[u32]) -> Self {
        let normal = heaps.iter().fold(0, |sum, heap| sum ^ heap);
        let has_only_singles = heaps.iter().all(|&heap| heap <= 1);
        let misere = if has_only_singles { vec![normal ^ 1, normal ^ 2] } else { vec![normal] };
        Self { normal, misere }
    }

    fn above(options: &[&Self]) -> Self {
        let mut misere = vec![if options.is_empty() {
            1
        } else {
            mex(options.iter().map(|option| option.at(0)))
        }];
        let settled = options.iter().map(|option| option.misere.len()).max().unwrap_or(0);
        while misere.len() < settled + 3 || misere[misere.len() - 1] != misere[misere.len() - 3] {
            // A move in a ∗2 leaves nothing or ∗, and adding ∗ flips the last bit.
            let twos = misere.len();
            let before = misere[twos - 1];
            misere.push(mex(options
                .iter()
                .map(|option| option.at(twos))
                .chain([before, before ^ 1])));
        }
        while matches!(misere[..], [.., before, last] if last == before ^ 2) {
            misere.pop();
        }
        Self { normal: mex(options.iter().map(|option| option.normal)), misere }
    }
}

/// Such as `2^20`, or `4^146`.
impl fmt::Display for Genus {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}^{}", self.normal, self.superscript())
    }
}

/// A heap's kind. Heaps with the same options are of one kind.
type HeapKind = u32;
/// The kind of a heap with no move.
const NOTHING: HeapKind = 0;
/// The kind of a heap whose only move ends it. Two of these cancel, even in misère play.
const STAR: HeapKind = 1;
/// What a move leaves of a heap, the lesser kind first.
type RemainingKinds = [HeapKind; 2];

/// A sum is looked up by the total of its heaps' marks, so that a move costs two additions (Zobrist
/// hashing). Marks are random, and two sums share a total with a chance of about 1 in 10³⁸.
type Mark = u128;
/// Two of these add up to nothing, as two stars do.
const STAR_MARK: Mark = 1 << 127;

const MOST_SUMS: usize = 1_000_000;
const TOO_MUCH_WORK: ValueError = ValueError::Limit(Limit::MisereWork);
/// The work for a heap grows unevenly, so its rate is taken over this many.
const RECENT_HEAPS: usize = 8;

/// The genus of any sum of heaps, found by search.
#[doc(hidden)]
pub struct MisereSums<'a, 'w> {
    code: &'a Code,
    watch: &'a mut Watch<'w>,
    /// The kind of each heap, from the empty one up.
    heaps: Vec<HeapKind>,
    /// The options and the mark of each kind.
    options: Vec<Rc<[RemainingKinds]>>,
    marks: Vec<Mark>,
    dice: Dice,
    kind_by_options: FxHashMap<Rc<[RemainingKinds]>, HeapKind>,
    /// The genus of each sum, as a place in `genera`.
    known: FxHashMap<Mark, u32>,
    genera: Vec<Rc<Genus>>,
    genus_places: FxHashMap<Rc<Genus>, u32>,
    work_left: u64,
}

/// In order, without what cannot matter.
fn normalised(mut sum: Vec<HeapKind>) -> Vec<HeapKind> {
    sum.retain(|&kind| kind != NOTHING);
    sum.sort_unstable();
    sum.drain(..sum.partition_point(|&kind| kind == STAR) / 2 * 2);
    sum
}

impl<'a, 'w> MisereSums<'a, 'w> {
    /// `work` is counted in moves tried.
    pub fn new(code: &'a Code, work: u64, watch: &'a mut Watch<'w>) -> Self {
        let options: Vec<Rc<[RemainingKinds]>> = vec![Rc::new([]), Rc::new([[NOTHING; 2]])];
        Self {
            code,
            watch,
            heaps: Vec::new(),
            kind_by_options: options.iter().cloned().zip([NOTHING, STAR]).collect(),
            options,
            marks: vec![0, STAR_MARK],
            dice: Seed(1).dice(0),
            known: FxHashMap::default(),
            genera: Vec::new(),
            genus_places: FxHashMap::default(),
            work_left: work,
        }
    }

    pub fn allow(&mut self, work: u64) -> &mut Self {
        self.work_left = work;
        self
    }

    fn spend(&mut self, work: usize) -> ValueResult<()> {
        let left = self.work_left.checked_sub(work as u64).filter(|_| self.known.len() < MOST_SUMS);
        self.work_left = left.ok_or(TOO_MUCH_WORK)?;
        Ok(self.watch.report(Progress::new(self.known.len() as u64, 0))?)
    }

    fn mark_of(&self, sum: &[HeapKind]) -> Mark {
        sum.iter().fold(0, |total, &kind| total.wrapping_add(self.marks[kind as usize]))
    }

    /// How many heaps, from the empty one up, have been searched.
    pub fn heaps_known(&self) -> usize {
        self.heaps.len()
    }

    /// Smaller heaps first, which also keeps the search shallow. It gives up as soon as the work
    /// left would not last even at the rate of the lightest recent heap.
    fn learn_heaps(&mut self, largest: u32) -> ValueResult<()> {
        let mut recent_work = [0_u64; RECENT_HEAPS];
        for heap in self.heaps.len() as u32..=largest {
            let work_before = self.work_left;
            let lightest = recent_work.into_iter().min().unwrap_or(0);
            if lightest.saturating_mul(u64::from(largest - heap)) > work_before {
                return Err(TOO_MUCH_WORK);
            }
            let kind = self.kind_of(heap)?;
            self.search(&normalised(vec![kind]), 0)?;
            self.heaps.push(kind);
            recent_work[heap as usize % RECENT_HEAPS] = work_before - self.work_left;
        }
        Ok(())
    }

    /// Of the next heap.
    fn kind_of(&mut self, heap: u32) -> ValueResult<HeapKind> {
        let mut options = Vec::new();
        for remains in self.code.moves(heap) {
            options.push(match remains.map(|part| self.heaps[part as usize]) {
                [STAR, STAR] => [NOTHING; 2],
                [one, other] => [one.min(other), one.max(other)],
            });
        }
        self.spend(options.len())?;
        options.sort_unstable();
        options.dedup();
        if let Some(&kind) = self.kind_by_options.get(&options[..]) {
            return Ok(kind);
        }
        let kind = self.options.len() as HeapKind;
        let options: Rc<[RemainingKinds]> = options.into();
        self.kind_by_options.insert(options.clone(), kind);
        self.options.push(options);
        let mut mark = 0;
        for _ in 0..4 {
            mark = mark << 32 | Mark::from(self.dice.roll(u32::MAX));
        }
        self.marks.push(mark);
        Ok(kind)
    }

    pub fn genus(&mut self, heaps: &[u32]) -> ValueResult<Rc<Genus>> {
        if self.code.kind == Kind::Nim && !self.code.can_split() {
            self.spend(heaps.len())?;
            return Ok(Rc::new(Genus::of_nim(heaps)));
        }
        self.learn_heaps(heaps.iter().copied().max().unwrap_or(0))?;
        let sum = normalised(heaps.iter().map(|&heap| self.heaps[heap as usize]).collect());
        let place = self.search(&sum, 0)?;
        Ok(self.genera[place as usize].clone())
    }

    /// The place of the sum's genus.
    fn search(&mut self, sum: &[HeapKind], depth: u32) -> ValueResult<u32> {
        let mark = self.mark_of(sum);
        if let Some(&known) = self.known.get(&mark) {
            return Ok(known);
        } else if depth > 1000 {
            return Err(ValueError::Limit(Limit::MisereDepth));
        }
        let mut reached = Vec::new();
        for at in (0..sum.len()).filter(|&at| at == 0 || sum[at - 1] != sum[at]) {
            let others = mark.wrapping_sub(self.marks[sum[at] as usize]);
            for remaining in self.options[sum[at] as usize].clone().iter() {
                reached.push(match self.known.get(&others.wrapping_add(self.mark_of(remaining))) {
                    Some(&known) => known,
                    None => {
                        let after = normalised([&sum[..at], remaining, &sum[at + 1..]].concat());
                        self.search(&after, depth + 1)?
                    }
                });
            }
        }
        self.spend(reached.len())?;
        let place = self.place_above(reached);
        self.known.insert(mark, place);
        Ok(place)
    }

    /// The place of the genus whose options have the genera in these places.
    fn place_above(&mut self, mut places: Vec<u32>) -> u32 {
        places.sort_unstable();
        places.dedup();
        let options: Vec<&Genus> = places.iter().map(|&at| &*self.genera[at as usize]).collect();
        let genus = Genus::above(&options);
        if let Some(&place) = self.genus_places.get(&genus) {
            return place;
        }
        let place = self.genera.len() as u32;
        let genus = Rc::new(genus);
        self.genus_places.insert(genus.clone(), place);
        self.genera.push(genus);
        place
    }

    /// The theorem holds in misère play only where heaps never split.
    pub fn period(code: &Code, values: &[u32]) -> Option<Period> {
        least_period(code, values).filter(|_| !code.can_split())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain_value(code: &Code, heaps: &[u32]) -> u32 {
        let after = |at: usize| {
            code.moves(heaps[at])
                .map(move |remains| [&heaps[..at], &remains, &heaps[at + 1..]].concat())
        };
        let options: Vec<u32> =
            (0..heaps.len()).flat_map(after).map(|option| plain_value(code, &option)).collect();
        if options.is_empty() { 1 } else { mex(options) }
    }

    #[test]
    fn the_genera_of_kayles_are_those_in_winning_ways() {
        let code = Code::kayles();
        let watch = &mut Watch::none();
        let mut sums = MisereSums::new(&code, 1 << 20, watch);
        let genera: Vec<String> =
            (0..=9).map(|heap| sums.genus(&[heap]).unwrap().to_string()).collect();
        assert_eq!(
            genera,
            ["0^120", "1^031", "2^20", "3^31", "1^031", "4^146", "3^31", "2^20", "1^13", "4^046"]
        );
    }

    #[test]
    fn boutons_rule_gives_the_genera_that_a_search_finds() {
        let [nim, searched] = ["nim", "0.3333333"].map(|code| code.parse::<Code>().unwrap());
        for heaps in [&[][..], &[1], &[1, 1], &[2], &[2, 2], &[1, 2, 3], &[1, 5, 7], &[1, 1, 1]] {
            let genus = |code| MisereSums::new(code, 1 << 20, &mut Watch::none()).genus(heaps);
            assert_eq!(genus(&nim), genus(&searched), "{heaps:?}");
        }
    }

    #[test]
    fn a_hopeless_heap_is_refused_with_most_of_the_work_unspent() {
        let code = Code::kayles();
        let watch = &mut Watch::none();
        let mut sums = MisereSums::new(&code, 60_000_000, watch);
        assert!(sums.genus(&[500]).is_err());
        assert!(sums.work_left > 55_000_000, "{}", sums.work_left);
    }

    #[test]
    fn no_heap_that_is_within_reach_is_refused_early() {
        for code in (1..0o1000).map(|digits| format!("0.{digits:03o}").parse::<Code>().unwrap()) {
            let watch = &mut Watch::none();
            let mut one_by_one = MisereSums::new(&code, 20_000, watch);
            let reach = (0..300).take_while(|&heap| one_by_one.genus(&[heap]).is_ok()).last();
            let watch = &mut Watch::none();
            assert!(
                MisereSums::new(&code, 20_000, watch).genus(&[reach.unwrap()]).is_ok(),
                "{code:?}"
            );
        }
    }

    #[test]
    fn sums_agree_with_a_plain_search() {
        for code in ["0.77", "0.137", "4.3", "0.6", "0.15", "subtract(1,3)", "lasker", "grundy"]
            .map(|code| code.parse::<Code>().unwrap())
        {
            let watch = &mut Watch::none();
            let mut sums = MisereSums::new(&code, 1 << 20, watch);
            for heaps in [&[6][..], &[1, 1, 4], &[2, 2, 2], &[3, 3], &[5, 1], &[]] {
                assert_eq!(
                    sums.genus(heaps).unwrap().misere_value(),
                    plain_value(&code, heaps),
                    "{code} {heaps:?}"
                );
            }
        }
    }
}
