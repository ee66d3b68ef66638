//! Says how text was read, where another reader might have taken it another way.

use super::scanner::Scanner;
use super::{Node, Syntax};
use crate::base::Dyadic;
use crate::base::text::Quoted;

/// A piece of text that could be taken two ways, and the way that it was. It prints as a sentence.
#[derive(Clone, PartialEq, Eq)]
pub struct Reading {
    pub(super) typed: Quoted,
    pub(super) meaning: Meaning,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    /// `^2`, which is not a power.
    Ups {
        count: u128,
    },
    Downs {
        count: u128,
    },
    /// `1 3/4`
    MixedNumber {
        whole: u128,
        above: u128,
        below: u128,
    },
    /// `2^`, which is not a multiple.
    NumberPlusRest {
        number: Dyadic,
    },
    /// `-1^`
    FirstPartNegative,
    /// `3+-1`
    Switch,
    /// `nim(1,000)`
    ListOfNumbers,
    /// `{0,5|}`
    TwoGames,
    /// `{{}|}`
    NoOptions,
    /// `{{0,1}|}`
    SetOfOptions,
}

/// Notes how the text from `start` up to here was read.
pub(super) fn note(scanner: &mut Scanner, start: usize, meaning: Meaning) {
    const MOST_NOTES: usize = 4;
    if scanner.readings.len() == MOST_NOTES {
        return;
    }
    let typed = Quoted::from(scanner.typed(start, scanner.place).as_str());
    let reading = Reading { typed, meaning };
    if !scanner.readings.contains(&reading) {
        scanner.readings.push(reading);
    }
}

/// Side by side, games add. Elsewhere in mathematics they would multiply, and share a minus sign.
pub(super) fn note_joined(scanner: &mut Scanner, start: usize, atoms: &[Node]) {
    let [first, rest @ ..] = atoms else { return };
    let are_stars = rest.iter().all(|atom| matches!(atom.syntax, Syntax::Star(_)));
    let is_one_star = matches!(rest, [only] if only.syntax == Syntax::Star(1));
    match &first.syntax {
        Syntax::Negative(_) if !are_stars => note(scanner, start, Meaning::FirstPartNegative),
        Syntax::Number(number) if could_count(*number) && !is_one_star => {
            note(scanner, start, Meaning::NumberPlusRest { number: *number })
        }
        _ => {}
    }
}

fn could_count(number: Dyadic) -> bool {
    number.exponent() == 0 && number > Dyadic::integer(1)
}

/// Whether the comma that was just read looks like a decimal point or a thousands' mark.
pub(super) fn is_inside_a_number(scanner: &Scanner, before: &Node) -> bool {
    let digits: String =
        (0..4).map_while(|by| scanner.ahead(by).filter(char::is_ascii_digit)).collect();
    let follows_a_whole_number = match &before.syntax {
        Syntax::Negative(inner) => matches!(inner.syntax, Syntax::Number(_)),
        Syntax::Number(number) => number.exponent() == 0,
        _ => false,
    };
    follows_a_whole_number && (["5", "25", "75"].contains(&digits.as_str()) || digits.len() == 3)
}
