//! The direct deductions: what each looks at, and what it finds. [`Reason`] describes them.

use super::claims::{Claims, PEGS};
use super::clues::Clues;
use super::knowledge::Knowledge;
use super::{Clue, Deduction, Puzzle, Reason};
use crate::mastermind::Colour;

/// A kind of deduction, and where to try it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Technique {
    LastColour(usize),
    LastPlaces(Colour),
    AllPlaced(Colour),
    Explained(Clue),
    AllNeeded(Clue),
    OthersFallShort(Clue, Colour),
    LittleRoom(Clue, Colour),
    WouldBeWhite(usize, Colour),
    MustBeBlack(usize, Colour),
    Difference(Clue, Clue),
    Sum(Clue, Clue),
}

impl Technique {
    /// Those that look at one row or none, with the most obvious first.
    pub(super) fn easy(clues: &Clues) -> Vec<Self> {
        let colours = || Puzzle::RULES.colours();
        let mut all = Vec::from_iter((0..PEGS).map(Self::LastColour));
        all.extend(clues.all().map(Self::Explained));
        all.extend(clues.all().map(Self::AllNeeded));
        all.extend(colours().map(Self::LastPlaces));
        all.extend(colours().map(Self::AllPlaced));
        for (index, row) in clues.rows.iter().enumerate() {
            if row.feedback.white == 0 {
                all.extend(colours().map(|colour| Self::WouldBeWhite(index, colour)));
                all.extend(colours().map(|colour| Self::MustBeBlack(index, colour)));
            }
        }
        for technique in [Self::OthersFallShort, Self::LittleRoom] {
            for clue in clues.all().filter(|clue| !matches!(clue, Clue::Blacks(_))) {
                all.extend(colours().map(|colour| technique(clue, colour)));
            }
        }
        all
    }

    /// Those that look at two rows.
    pub(super) fn medium(clues: &Clues) -> Vec<Self> {
        let mut all = Vec::new();
        for first in 0..clues.rows.len() {
            for second in first + 1..clues.rows.len() {
                for clue in [Clue::Keys, Clue::Blacks] {
                    all.push(Self::Difference(clue(first), clue(second)));
                    all.push(Self::Difference(clue(second), clue(first)));
                }
                all.push(Self::Sum(Clue::Keys(first), Clue::Keys(second)));
            }
        }
        all
    }

    /// What it adds to `known`, if anything.
    pub(super) fn news(self, clues: &Clues, known: Knowledge) -> Option<Knowledge> {
        let found = self.find(clues, known)?;
        let news =
            Knowledge { proved: known.open(found.proved), refuted: known.open(found.refuted) };
        (news != Knowledge::NOTHING).then_some(news)
    }

    fn find(self, clues: &Clues, known: Knowledge) -> Option<Knowledge> {
        let all_needed = |claims: Claims, count: usize| {
            (known.possibly_true(claims) == count).then_some(Knowledge::proving(claims))
        };
        match self {
            Self::LastColour(place) => all_needed(Claims::colours_at(place), 1),
            Self::LastPlaces(colour) => all_needed(Claims::places_of(colour), known.least(colour)),
            Self::AllNeeded(clue) => all_needed(clues.claims(clue), clues.total(clue)),
            Self::AllPlaced(colour) => {
                let places = Claims::places_of(colour);
                let is_done = known.surely_true(places) == known.most(colour);
                is_done.then_some(Knowledge::refuting(places))
            }
            Self::Explained(clue) => {
                // Limits on further copies are left to `LittleRoom`, as few of them are of use.
                let rest = clues.claims(clue) - (Claims::ALL_COPIES - Claims::FIRST_COPIES);
                (clues.unexplained(clue, known) == 0).then_some(Knowledge::refuting(rest))
            }
            Self::OthersFallShort(clue, colour) => {
                let others = known.possibly_true(clues.claims(clue) - Claims::copies_of(colour));
                let least = clues.total(clue).checked_sub(others)?;
                Some(Knowledge::proving(Claims::copies_up_to(colour, least)))
            }
            Self::LittleRoom(clue, colour) => {
                let own = clues.claims(clue) & Claims::copies_of(colour);
                let others = known.surely_true(clues.claims(clue) - own);
                let most = clues.total(clue).checked_sub(others)?;
                Some(Knowledge::refuting(own - Claims::copies_up_to(colour, most)))
            }
            Self::WouldBeWhite(row, colour) => {
                let places = clues.claims(Clue::Blacks(row)) & Claims::places_of(colour);
                let copies = clues.claims(Clue::Keys(row)) & Claims::copies_of(colour);
                let most = known.possibly_true(places);
                Some(Knowledge::refuting(copies - Claims::copies_up_to(colour, most)))
            }
            Self::MustBeBlack(row, colour) => {
                let places = clues.claims(Clue::Blacks(row)) & Claims::places_of(colour);
                let copies = clues.claims(Clue::Keys(row)) & Claims::copies_of(colour);
                all_needed(places, known.surely_true(copies))
            }
            Self::Difference(more, fewer) => difference(clues, known, more, fewer),
            Self::Sum(first, second) => sum(clues, known, first, second),
        }
    }

    /// The deduction by which it finds `news`.
    pub(super) fn explain(self, clues: &Clues, known: Knowledge, news: Knowledge) -> Deduction {
        let remainder = |clue| clues.remainder(clue, known);
        let others = |clue, colour| clues.claims(clue) - Claims::copies_of(colour);
        let reason = match self {
            Self::LastColour(_) => Reason::LastColour,
            Self::LastPlaces(_) => Reason::LastPlaces,
            Self::AllPlaced(_) => Reason::AllPlaced,
            Self::Explained(clue) => {
                let causes = Knowledge::proving(known.proved & clues.claims(clue));
                Reason::Explained(clue, causes.facts())
            }
            Self::AllNeeded(clue) => Reason::AllNeeded(clue),
            Self::OthersFallShort(clue, colour) => {
                Reason::OthersFallShort(clue, known.possibly_true(others(clue, colour)))
            }
            Self::LittleRoom(clue, colour) => {
                Reason::LittleRoom(clue, known.surely_true(others(clue, colour)))
            }
            Self::WouldBeWhite(..) => Reason::WouldBeWhite,
            Self::MustBeBlack(..) => Reason::MustBeBlack,
            Self::Difference(more, fewer) => Reason::Difference(remainder(more), remainder(fewer)),
            Self::Sum(first, second) => {
                let pegs = clues.unexplained(Clue::Length, known);
                Reason::Sum(remainder(first), remainder(second), pegs)
            }
        };
        Deduction { rows: self.rows(), reason, facts: news.facts() }
    }

    fn rows(self) -> Vec<usize> {
        match self {
            Self::LastColour(_) | Self::LastPlaces(_) | Self::AllPlaced(_) => Vec::new(),
            Self::WouldBeWhite(row, _) | Self::MustBeBlack(row, _) => vec![row],
            Self::Explained(clue)
            | Self::AllNeeded(clue)
            | Self::OthersFallShort(clue, _)
            | Self::LittleRoom(clue, _) => Vec::from_iter(clue.row()),
            Self::Difference(first, second) | Self::Sum(first, second) => {
                let rows = [first.row().min(second.row()), first.row().max(second.row())];
                rows.into_iter().flatten().collect()
            }
        }
    }
}

/// The claims that two clues share add to both. So if one clue is ahead by as many as the claims
/// that it alone has, those are all true, and those that only the other has are all false.
fn difference(clues: &Clues, known: Knowledge, more: Clue, fewer: Clue) -> Option<Knowledge> {
    let lead = clues.unexplained(more, known).checked_sub(clues.unexplained(fewer, known))?;
    let proved = known.open(clues.claims(more) - clues.claims(fewer));
    let refuted = clues.claims(fewer) - clues.claims(more);
    (proved.len() == lead).then_some(Knowledge { proved, refuted })
}

/// Two rows' keys stand for different pegs of the secret, but for the claims that they share. If
/// even so they account for every peg, the shared claims are true, and no other colour appears.
fn sum(clues: &Clues, known: Knowledge, first: Clue, second: Clue) -> Option<Knowledge> {
    let keys = clues.unexplained(first, known) + clues.unexplained(second, known);
    let proved = known.open(clues.claims(first) & clues.claims(second));
    let refuted = Claims::FIRST_COPIES - clues.claims(first) - clues.claims(second);
    let is_tight = keys == clues.unexplained(Clue::Length, known) + proved.len();
    is_tight.then_some(Knowledge { proved, refuted })
}
