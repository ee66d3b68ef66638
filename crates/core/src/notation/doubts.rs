//! Says how text was read, where another reader might have taken it another way.

use super::scanner::Scanner;
use super::{Expression, Syntax};
use crate::base::Dyadic;
use crate::base::text::Quoted;

/// Notes how the text from `start` up to here was read.
pub(super) fn note(scanner: &mut Scanner, start: usize, how: &str) {
    const MOST_NOTES: usize = 4;
    if scanner.readings.len() == MOST_NOTES {
        return;
    }
    let typed = Quoted::from(scanner.typed(start, scanner.place).as_str());
    let sentence = format!("Read {typed} as {how}");
    if !scanner.readings.contains(&sentence) {
        scanner.readings.push(sentence);
    }
}

/// Side by side, games add. Elsewhere in mathematics they would multiply, and share a minus sign.
pub(super) fn note_joined(scanner: &mut Scanner, start: usize, atoms: &[Expression]) {
    let [first, rest @ ..] = atoms else { return };
    let are_stars = rest.iter().all(|atom| matches!(atom.syntax, Syntax::Star(_)));
    let is_one_star = matches!(rest, [only] if only.syntax == Syntax::Star(1));
    match &first.syntax {
        Syntax::Negative(_) if !are_stars => note(
            scanner,
            start,
            "a sum with only its first part negative. To negate it all, use brackets.",
        ),
        Syntax::Number(number) if could_count(*number) && !is_one_star => note(
            scanner,
            start,
            &format!("{number} plus the rest. For {number} copies of a game G, write {number}·G."),
        ),
        _ => {}
    }
}

fn could_count(number: Dyadic) -> bool {
    number.exponent() == 0 && number > Dyadic::integer(1)
}

/// Whether the comma that was just read looks like a decimal point or a thousands' mark.
pub(super) fn is_inside_a_number(scanner: &Scanner, before: &Expression) -> bool {
    let digits: String =
        (0..4).map_while(|by| scanner.ahead(by).filter(char::is_ascii_digit)).collect();
    let follows_a_whole_number = match &before.syntax {
        Syntax::Negative(inner) => matches!(inner.syntax, Syntax::Number(_)),
        Syntax::Number(number) => number.exponent() == 0,
        _ => false,
    };
    follows_a_whole_number && (["5", "25", "75"].contains(&digits.as_str()) || digits.len() == 3)
}
