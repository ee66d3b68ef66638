//! The words about values that the pages and the command share.

use super::HeapsReading;
use plyground_core::values::{GameResult, Relation};
use std::fmt;

pub const TOO_LONG_TO_WRITE: &str = "The canonical form is too long to write.";

/// As in "G is less than H".
pub fn relation_words(relation: Relation) -> &'static str {
    match relation {
        Relation::Less => "less than",
        Relation::Greater => "greater than",
        Relation::Equal => "equal to",
        Relation::Confused => "confused with",
    }
}

/// As in "Starting, Left wins".
pub fn result_words(result: GameResult) -> &'static str {
    match result {
        GameResult::Win => "wins",
        GameResult::Loss => "loses",
        GameResult::Draw => "draws",
    }
}

impl fmt::Display for HeapsReading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Code(reading) => reading.fmt(f),
            Self::SeveralHeaps { typed, count } => write!(
                f,
                "Read {typed} as {count} heaps. Write one large heap without commas or spaces."
            ),
        }
    }
}
