//! A puzzle's clues as claims. Like a number in Minesweeper, each clue says how many of some claims
//! are true: a row's black keys count claims about places, and all its keys count claims about copies.

use super::claims::{Claims, PEGS};
use super::knowledge::Knowledge;
use super::{Clash, Clue, Puzzle, Remainder};
use crate::mastermind::Row;

pub(super) struct Clues<'a> {
    pub(super) rows: &'a [Row],
    /// The claims that each row's guess makes.
    guesses: Vec<Claims>,
}

impl<'a> Clues<'a> {
    pub(super) fn new(rows: &'a [Row]) -> Self {
        Self { rows, guesses: rows.iter().map(|row| Claims::true_of(row.guess)).collect() }
    }

    pub(super) fn all(&self) -> impl Iterator<Item = Clue> + use<> {
        let of_rows = (0..self.rows.len()).flat_map(|row| [Clue::Keys(row), Clue::Blacks(row)]);
        of_rows.chain([Clue::Length])
    }

    /// Exactly [`Self::total`] of these are true.
    pub(super) fn claims(&self, clue: Clue) -> Claims {
        match clue {
            Clue::Blacks(row) => self.guesses[row] - Claims::ALL_COPIES,
            Clue::Keys(row) => self.guesses[row] & Claims::ALL_COPIES,
            Clue::Length => Claims::ALL_COPIES,
        }
    }

    pub(super) fn total(&self, clue: Clue) -> usize {
        clue.total(self.rows)
    }

    /// How many of the clue's open claims are true.
    pub(super) fn unexplained(&self, clue: Clue, known: Knowledge) -> usize {
        self.total(clue).saturating_sub(known.surely_true(self.claims(clue)))
    }

    pub(super) fn remainder(&self, clue: Clue, known: Knowledge) -> Remainder {
        Remainder { clue, unexplained: self.unexplained(clue, known) }
    }

    /// A contradiction that can be seen at a glance.
    pub(super) fn clash(&self, known: Knowledge) -> Option<Clash> {
        for colour in Puzzle::RULES.colours() {
            if known.least(colour) > known.most(colour) {
                return Some(Clash::NoRoom(colour, known.most(colour)));
            }
        }
        for place in 0..PEGS {
            if known.possibly_true(Claims::colours_at(place)) == 0 {
                return Some(Clash::EmptyPlace(place));
            }
        }
        for clue in self.all() {
            if known.surely_true(self.claims(clue)) > self.total(clue) {
                return Some(Clash::TooMany(clue));
            }
            if known.possibly_true(self.claims(clue)) < self.total(clue) {
                return Some(Clash::TooFew(clue));
            }
        }
        None
    }
}
