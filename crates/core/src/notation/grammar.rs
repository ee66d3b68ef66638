//! Reads an expression. From the loosest binding to the tightest: bars, commas, sums, juxtaposition.

use super::atoms::{atom, starts_atom};
use super::doubts::{note, note_joined};
use super::latex::spelled_out;
use super::options::{bar_length, braced, game};
use super::scanner::{DEEPEST, NotationError, Scanner};
use super::{Expression, Syntax};
use std::str::FromStr;

pub(super) type Read<T = Expression> = Result<T, NotationError>;

/// The expression that has just been read from `start`.
pub(super) fn read_as(scanner: &Scanner, start: usize, syntax: Syntax) -> Read {
    spanning(scanner, start, scanner.place, syntax)
}

pub(super) fn spanning(scanner: &Scanner, start: usize, end: usize, syntax: Syntax) -> Read {
    let depth = 1 + syntax.parts().map(|part| part.depth).max().unwrap_or(0);
    if depth > 3 * DEEPEST {
        return Err(scanner.too_deep(start));
    }
    Ok(Expression {
        syntax,
        span: scanner.typed_at(start)..scanner.typed_at(end),
        depth,
        lacks_braces: false,
    })
}

/// A function's arguments. Their number is known, so no comma among them is in doubt.
pub(super) fn arguments(scanner: &mut Scanner) -> Read<Vec<Expression>> {
    let mut games = Vec::new();
    while scanner.peek().is_some_and(|c| c != ')') {
        games.push(sum(scanner)?);
        if !scanner.eat(',') && !scanner.eat(';') {
            break;
        }
    }
    Ok(games)
}

pub(super) fn missing(scanner: &mut Scanner) -> NotationError {
    match scanner.peek() {
        None if scanner.place == 0 => scanner.error("Write a game, such as {1|0} or 1/2 + *."),
        None => scanner.error(format!(
            "A game is missing after the {}.",
            scanner.located(scanner.place - 1, scanner.place)
        )),
        Some(c) if bar_length(c) > 0 || "}),;".contains(c) => {
            scanner.error(format!("A game is missing before the {}.", scanner.next_located()))
        }
        Some('∅' | '⌀') => scanner.error(format!(
            "The {} means no options, so it stands alone on one side of a bar, as in {{0|∅}}.",
            scanner.next_located()
        )),
        Some('\\') => {
            let start = scanner.place;
            scanner.place += 1;
            scanner.take_while(char::is_alphabetic);
            let command = scanner.located(start, scanner.place);
            let why = "cannot be read. Of LaTeX, only the symbols of games and fractions of whole numbers are.";
            scanner.error_at(start, format!("The {command} {why}"))
        }
        Some(_) => {
            scanner.error(format!("The {} is not part of the notation.", scanner.next_located()))
        }
    }
}

fn is_at_switch(scanner: &mut Scanner) -> bool {
    matches!(scanner.peek(), Some('±' | '∓')) || scanner.is_at("+-")
}

pub(super) fn sum(scanner: &mut Scanner) -> Read {
    scanner.peek();
    let (start, mut terms) = (scanner.place, vec![term(scanner)?]);
    loop {
        scanner.peek();
        let sign = scanner.place;
        terms.push(match () {
            () if scanner.is_at("+-") => {
                let switch = term(scanner)?;
                note(
                    scanner,
                    sign,
                    "a switch, with ± for “+-”. To add a negative, write “+ -” or “-”.",
                );
                switch
            }
            () if is_at_switch(scanner) || scanner.eat('+') => term(scanner)?,
            () if scanner.eat('-') => {
                term(scanner).and_then(|it| read_as(scanner, sign, Syntax::Negative(it.into())))?
            }
            () if terms.len() == 1 => return Ok(terms.remove(0)),
            () => return read_as(scanner, start, Syntax::Sum(terms)),
        });
    }
}

fn term(scanner: &mut Scanner) -> Read {
    if is_at_switch(scanner) {
        return scanner.nested(switch);
    }
    let (start, mut atoms) = (scanner.place, vec![atom(scanner)?]);
    while starts_atom(scanner) {
        atoms.push(atom(scanner)?);
    }
    if atoms.len() == 1 {
        Ok(atoms.remove(0))
    } else {
        note_joined(scanner, start, &atoms);
        read_as(scanner, start, Syntax::Joined(atoms))
    }
}

fn switch(scanner: &mut Scanner) -> Read {
    let start = scanner.place;
    scanner.place += if scanner.is_at("+-") { 2 } else { 1 };
    let (is_braced, inside) = (scanner.peek() == Some('{'), scanner.place);
    let games = match is_braced.then(|| braced(scanner)).transpose()? {
        Some((games, false)) => games,
        Some((mut atoms, true)) => {
            while starts_atom(scanner) {
                atoms.push(atom(scanner)?);
            }
            vec![read_as(scanner, inside, Syntax::Joined(atoms))?]
        }
        None => vec![term(scanner)?],
    };
    read_as(scanner, start, Syntax::Switch(games))
}

impl Expression {
    /// A sentence for each of the first few things in `text` that could be taken two ways.
    pub fn readings(text: &str) -> Vec<String> {
        whole(text).map(|(_, readings)| readings).unwrap_or_default()
    }
}

impl FromStr for Expression {
    type Err = NotationError;

    fn from_str(text: &str) -> Read {
        whole(text).map(|(game, _)| game).map_err(|error| match advice(text) {
            Some(advice) => {
                NotationError { message: format!("{} {advice}", error.message), ..error }
            }
            None => error,
        })
    }
}

/// The `G =` that a lecturer puts first. `v` is a game, so it cannot be a name.
fn skip_name(scanner: &mut Scanner) {
    let start = scanner.place;
    let name = scanner.take_while(|c| c.is_ascii_alphabetic());
    scanner.eat(':');
    if name.len() != 1 || name == "v" || !scanner.eat('=') {
        scanner.place = start;
    }
}

fn whole(text: &str) -> Read<(Expression, Vec<String>)> {
    let scanner = &mut Scanner::of_mathematics(text)?;
    skip_name(scanner);
    let game = game(scanner)?;
    if scanner.peek().is_some_and(|c| c.is_ascii_digit()) {
        return Err(
            scanner.error(format!("A + or a - is missing before the {}.", scanner.next_located()))
        );
    }
    // The full stop of a sentence that it was copied from.
    if scanner.peek() == Some('.') && scanner.ahead(1).is_none() {
        scanner.place += 1;
    }
    scanner.finish()?;
    Ok((game, std::mem::take(&mut scanner.readings)))
}

/// For slips that come of expecting another notation.
fn advice(text: &str) -> Option<&'static str> {
    let spelled: String = spelled_out(text).into_iter().map(|(_, c)| c).collect();
    let plain = crate::base::text::clean(&spelled);
    let has_power = ["^<", "v<", "↑<", "↓<"].iter().any(|power| plain.contains(power));
    let is_relation = plain.contains(['=', '≥', '≤']) || plain.contains(['<', '>']) && !has_power;
    let is_bare_board = plain
        .split_once(' ')
        .is_some_and(|(name, _)| name.len() > 2 && name.bytes().all(|it| it.is_ascii_alphabetic()));
    match () {
        () if plain.contains("...") && !plain.contains('(') || plain.contains(['…', 'ω']) => {
            Some("Infinite games such as ω cannot be worked out.")
        }
        () if is_relation => Some("To compare two games, use Compare."),
        () if is_bare_board && !plain.contains('(') => {
            Some("A board’s numbers go in brackets, as in nim(3,4,5).")
        }
        () => None,
    }
}
