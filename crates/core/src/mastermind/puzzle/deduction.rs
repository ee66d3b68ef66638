//! A step of reasoning, as data. Rows and places count from 0.

use super::{Grade, Puzzle};
use crate::mastermind::{Code, Colour, Row};

/// Something that is true of the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Fact {
    At(Colour, usize),
    NotAt(Colour, usize),
    /// So many pegs have this colour, or more.
    AtLeast(Colour, usize),
    AtMost(Colour, usize),
}

impl Fact {
    pub fn colour(self) -> Colour {
        match self {
            Self::At(colour, _)
            | Self::NotAt(colour, _)
            | Self::AtLeast(colour, _)
            | Self::AtMost(colour, _) => colour,
        }
    }

    pub fn holds_for(self, code: Code) -> bool {
        let copies = code.colours().filter(|&colour| colour == self.colour()).count();
        match self {
            Self::At(colour, place) => code.at(place) == colour,
            Self::NotAt(colour, place) => code.at(place) != colour,
            Self::AtLeast(_, count) => copies >= count,
            Self::AtMost(_, count) => copies <= count,
        }
    }

    /// Whether this fact alone keeps `colour` out of `place`.
    pub fn rules_out(self, colour: Colour, place: usize) -> bool {
        match self {
            Self::At(other, taken) => taken == place && other != colour,
            _ => self == Self::NotAt(colour, place) || self == Self::AtMost(colour, 0),
        }
    }
}

/// A number that the puzzle gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Clue {
    /// A row's black keys, which count the places that it has right.
    Blacks(usize),
    /// All of a row's keys, which count the pegs that it shares with the secret.
    Keys(usize),
    /// The number of pegs in a code.
    Length,
}

impl Clue {
    pub fn row(self) -> Option<usize> {
        match self {
            Self::Blacks(row) | Self::Keys(row) => Some(row),
            Self::Length => None,
        }
    }

    /// The number itself.
    pub fn total(self, rows: &[Row]) -> usize {
        match self {
            Self::Blacks(row) => rows[row].feedback.black.into(),
            Self::Keys(row) => rows[row].feedback.shared().into(),
            Self::Length => Puzzle::RULES.pegs(),
        }
    }
}

/// A clue, and how much of it is not explained by what is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Remainder {
    pub clue: Clue,
    pub unexplained: usize,
}

/// Where a false supposition ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Clash {
    TooMany(Clue),
    TooFew(Clue),
    /// No colour is left for this place.
    EmptyPlace(usize),
    /// The colour must appear more often than the most that it can.
    NoRoom(Colour, usize),
}

/// The kind of a deduction, with what is needed to explain it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Reason {
    /// A place has one colour left.
    LastColour,
    /// A colour has only as many places left as it must fill.
    LastPlaces,
    /// A colour has been placed as often as it can appear.
    AllPlaced,
    /// These facts account for the whole clue, so nothing else adds to it.
    Explained(Clue, Vec<Fact>),
    /// The clue needs all that can still add to it.
    AllNeeded(Clue),
    /// The other colours can add only so much to the clue, so this one makes up the rest.
    OthersFallShort(Clue, usize),
    /// The other colours are known to add so much to the clue, which limits this one.
    LittleRoom(Clue, usize),
    /// The row has no white key, and more of this colour would earn one.
    WouldBeWhite,
    /// The row has no white key, so a colour that is in the secret is where the row has it.
    MustBeBlack,
    /// The first row is as far ahead of the second as it can be.
    Difference(Remainder, Remainder),
    /// Two rows' keys account for all the pegs whose colours are unknown, which are this many.
    Sum(Remainder, Remainder, usize),
    /// The opposite of the conclusion leads by easy steps to a contradiction.
    Supposition { supposed: Fact, steps: Vec<Deduction>, clash: Clash },
}

impl Reason {
    pub fn grade(&self) -> Grade {
        match self {
            Self::Supposition { .. } => Grade::Hard,
            Self::Difference(..) | Self::Sum(..) => Grade::Medium,
            _ => Grade::Easy,
        }
    }

    /// In the command's JSON.
    pub fn name(&self) -> &'static str {
        match self {
            Self::LastColour => "last-color",
            Self::LastPlaces => "last-places",
            Self::AllPlaced => "all-placed",
            Self::Explained(..) => "explained",
            Self::AllNeeded(_) => "all-needed",
            Self::OthersFallShort(..) => "others-fall-short",
            Self::LittleRoom(..) => "little-room",
            Self::WouldBeWhite => "would-be-white",
            Self::MustBeBlack => "must-be-black",
            Self::Difference(..) => "difference",
            Self::Sum(..) => "sum",
            Self::Supposition { .. } => "supposition",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Deduction {
    /// The rows that it cites, in order. There are none if it only puts known facts together.
    pub rows: Vec<usize>,
    pub reason: Reason,
    /// What it concludes.
    pub facts: Vec<Fact>,
}

impl Deduction {
    pub fn rules_out(&self, colour: Colour, place: usize) -> bool {
        self.facts.iter().any(|fact| fact.rules_out(colour, place))
    }
}
