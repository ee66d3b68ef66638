//! The working behind a value, in words. A value stands between backticks, for the page to set in type.

use super::explain::{FirstForm, WinningMove};
use crate::games::parts::BoardMove;
use std::fmt;

/// As in "Left wins by moving to `0`", from "by" on.
impl fmt::Display for WinningMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::To(to) => write!(f, "by moving to {}", value(to)),
            Self::InTerm { from, to, leaves } => {
                let [from, to, leaves] = [from, to, leaves].map(value);
                write!(f, "by moving from {from} to {to}, which leaves {leaves}")
            }
            Self::OnBoard { played, part: None, leaves } => {
                write!(f, "by {played}, which leaves {}", value(leaves))
            }
            Self::OnBoard { played, part: Some(part), leaves } => {
                write!(f, "by {played} in part {part}, which leaves {}", value(leaves))
            }
        }
    }
}

fn value(text: &Option<String>) -> String {
    match text {
        Some(text) => format!("`{text}`"),
        None => "a long form".to_owned(),
    }
}

impl fmt::Display for BoardMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cover(first, second) => write!(f, "covering {first} and {second}"),
            Self::Cut(from, to) => write!(f, "cutting the edge from {from} to {to}"),
            Self::Advance(square) => write!(f, "moving from square {square}"),
            Self::KnockDownOne(pin) => write!(f, "knocking down pin {pin}"),
            Self::KnockDownTwo(pin) => write!(f, "knocking down pins {pin} and {}", pin + 1),
            Self::Take(taken, heap) => write!(f, "taking {taken} from the heap of {heap}"),
        }
    }
}

impl fmt::Display for FirstForm {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
Self::AsTyped => "This is the form as it was typed. Left’s options lean left, and Right’s lean right.",
Self::OptionsSimplified => "The form is large, so each of its options has been simplified already.",
Self::Board => "These are the values of the positions that each player can move to.",
Self::Canonical => "This is already a canonical form. Left’s options lean left, and Right’s lean right.",
Self::Sum => "A move in a sum is a move in any one part. These are the values that such moves lead to.",
})
    }
}
