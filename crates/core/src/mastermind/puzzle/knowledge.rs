//! What a solver has worked out so far.

use super::claims::{Claims, PEGS};
use super::{Fact, Puzzle};
use crate::mastermind::Colour;

/// The claims that are settled. What one deduction adds has the same form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Knowledge {
    pub(super) proved: Claims,
    pub(super) refuted: Claims,
}

impl Knowledge {
    pub(super) const NOTHING: Self = Self { proved: Claims::NONE, refuted: Claims::NONE };

    pub(super) fn proving(proved: Claims) -> Self {
        Self { proved, ..Self::NOTHING }
    }

    pub(super) fn refuting(refuted: Claims) -> Self {
        Self { refuted, ..Self::NOTHING }
    }

    pub(super) fn opposite(self) -> Self {
        Self { proved: self.refuted, refuted: self.proved }
    }

    /// Those of `claims` that are not settled.
    pub(super) fn open(self, claims: Claims) -> Claims {
        claims - self.proved - self.refuted
    }

    pub(super) fn surely_true(self, claims: Claims) -> usize {
        (claims & self.proved).len()
    }

    pub(super) fn possibly_true(self, claims: Claims) -> usize {
        (claims - self.refuted).len()
    }

    pub(super) fn is_solved(self) -> bool {
        self.surely_true(self.proved - Claims::ALL_COPIES) == PEGS
    }

    /// The fewest pegs that can have this colour.
    pub(super) fn least(self, colour: Colour) -> usize {
        let is_proved = |&count: &usize| self.proved.has(Claims::copy(colour, count));
        let counted = (1..=PEGS).rfind(is_proved).unwrap_or(0);
        counted.max(self.surely_true(Claims::places_of(colour)))
    }

    pub(super) fn most(self, colour: Colour) -> usize {
        let is_limit = |&count: &usize| self.refuted.has(Claims::copy(colour, count + 1));
        let counted = (0..PEGS).find(is_limit).unwrap_or(PEGS);
        counted.min(self.possibly_true(Claims::places_of(colour)))
    }

    /// This and `news`, with what goes without saying: a place holds one colour, a colour that is
    /// placed is in the code, and a colour that is not in the code has no place.
    pub(super) fn with(mut self, news: Self) -> Self {
        self.prove(news.proved);
        self.refute(news.refuted);
        for place in 0..PEGS {
            if self.surely_true(Claims::colours_at(place)) > 0 {
                self.refute(Claims::colours_at(place));
            }
        }
        for colour in Puzzle::RULES.colours() {
            let most = self.most(colour);
            self.prove(Claims::copies_up_to(colour, self.least(colour)));
            self.refute(Claims::copies_of(colour) - Claims::copies_up_to(colour, most));
            if most == 0 {
                self.refute(Claims::places_of(colour));
            }
        }
        self
    }

    fn prove(&mut self, claims: Claims) {
        self.proved = self.proved | self.open(claims);
    }

    fn refute(&mut self, claims: Claims) {
        self.refuted = self.refuted | self.open(claims);
    }

    /// The same as facts. Of the bounds on a colour, only the tightest are given.
    pub(super) fn facts(self) -> Vec<Fact> {
        let mut facts = Vec::new();
        for colour in Puzzle::RULES.colours() {
            for place in 0..PEGS {
                if self.proved.has(Claims::at(colour, place)) {
                    facts.push(Fact::At(colour, place));
                } else if self.refuted.has(Claims::at(colour, place)) {
                    facts.push(Fact::NotAt(colour, place));
                }
            }
            if self.surely_true(Claims::copies_of(colour)) > 0 {
                facts.push(Fact::AtLeast(colour, self.least(colour)));
            }
            if self.possibly_true(Claims::copies_of(colour)) < PEGS {
                facts.push(Fact::AtMost(colour, self.most(colour)));
            }
        }
        facts
    }
}
