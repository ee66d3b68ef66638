//! The smallest parts of an expression: symbols, multiples, brackets and names.

use super::call::bracketed;
use super::doubts::note;
use super::grammar::{self, Read, missing, read_as};
use super::numerals::{number, starts_number};
use super::options::{braced, game};
use super::{Call, Function, LoopyName, Syntax, scanner::Scanner};
use crate::base::Dyadic;

const ARROWS: [(char, i64); 9] =
    [('^', 1), ('↑', 1), ('⇑', 2), ('⤊', 3), ('⟰', 4), ('↓', -1), ('⇓', -2), ('⤋', -3), ('⟱', -4)];
const STARS: &str = "*∗✱⁎✳★☆⋆";
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const SUBSCRIPTS: &str = "₀₁₂₃₄₅₆₇₈₉";
const MOST_UP_TERMS: u128 = 100;

const FUNCTIONS: [(&str, Function, &str); 5] = [
    ("tiny", Function::Tiny, "Tiny(G)"),
    ("miny", Function::Miny, "Miny(G)"),
    ("cool", Function::Cool, "cool(G, t)"),
    ("heat", Function::Heat, "heat(G, t)"),
    ("atomicweight", Function::AtomicWeight, "atomicweight(G)"),
];
const CONSTANTS: [(&str, Syntax); 10] = [
    ("on", Syntax::Loopy(LoopyName::On)),
    ("off", Syntax::Loopy(LoopyName::Off)),
    ("over", Syntax::Loopy(LoopyName::Over)),
    ("under", Syntax::Loopy(LoopyName::Under)),
    ("dud", Syntax::Loopy(LoopyName::Dud)),
    ("pass", Syntax::Loopy(LoopyName::Pass)),
    ("upon", Syntax::Loopy(LoopyName::UpSum)),
    ("up", Syntax::Ups(1)),
    ("down", Syntax::Ups(-1)),
    ("star", Syntax::Star(1)),
];

/// Whether what comes next joins on to a term. A number does only straight after a bracket.
pub(super) fn starts_atom(scanner: &mut Scanner) -> bool {
    let follows_bracket = matches!(scanner.previous(), Some('}' | ')'));
    if follows_bracket && scanner.adjoining().is_some_and(|c| c.is_ascii_digit()) {
        return true;
    }
    let starts = |c: char| {
        c.is_alphabetic()
            || "{(⧾⧿".contains(c)
            || STARS.contains(c)
            || ARROWS.iter().any(|it| it.0 == c)
    };
    scanner.peek().is_some_and(starts) || is_at_tiny(scanner)
}

/// The books' `+₂`, or `+_2`.
fn is_at_tiny(scanner: &Scanner) -> bool {
    matches!(scanner.adjoining(), Some('+' | '-'))
        && scanner.ahead(1).is_some_and(|c| c == '_' || SUBSCRIPTS.contains(c))
}

pub(super) fn atom(scanner: &mut Scanner) -> Read {
    let Some(first) = scanner.peek() else { return Err(missing(scanner)) };
    let start = scanner.place;
    let syntax = match first {
        _ if is_at_tiny(scanner) || "⧾⧿".contains(first) => scanner.nested(tiny)?,
        '+' | '-' => {
            scanner.place += 1;
            let inner = scanner.nested(atom)?;
            return if first == '+' {
                Ok(inner)
            } else {
                read_as(scanner, start, Syntax::Negative(inner.into()))
            };
        }
        '(' => {
            scanner.place += 1;
            let inner = scanner.nested(game)?;
            return scanner.close(start, ')').map(|()| inner);
        }
        '{' => {
            let (mut games, has_bar) = braced(scanner)?;
            let why = || {
                format!(
                    "The {} needs a bar between Left’s options and Right’s.",
                    scanner.located(start, scanner.place)
                )
            };
            return if has_bar { Ok(games.remove(0)) } else { Err(scanner.error_at(start, why())) };
        }
        _ if starts_number(first) => multiple(scanner)?,
        _ if STARS.contains(first) => star(scanner)?,
        _ if first.is_alphabetic() && first != 'ω' => return word(scanner),
        _ => match ARROWS.iter().find(|it| it.0 == first) {
            Some(&(_, ups)) => return arrow(scanner, ups),
            None => return Err(missing(scanner)),
        },
    };
    read_as(scanner, start, syntax)
}

/// `*`, `*2`, `*_2` or `∗₂`.
fn star(scanner: &mut Scanner) -> Read<Syntax> {
    scanner.place += 1;
    if scanner.adjoining() == Some('_') && scanner.ahead(1).is_some_and(|c| c.is_ascii_digit()) {
        scanner.place += 1;
    }
    let start = scanner.place;
    match small_digits(scanner, SUBSCRIPTS) {
        Some(u32::MAX) => Err(scanner.error_at(start, "Write so large a nimber in plain digits.")),
        Some(size) => Ok(Syntax::Star(size.into())),
        None => Ok(Syntax::Star(count(scanner, u64::MAX.into(), "a nimber")?.unwrap_or(1) as u64)),
    }
}

/// Any digits that come next, with no space before them.
fn count(scanner: &mut Scanner, most: u128, what: &str) -> Read<Option<u128>> {
    let (start, digits) = (scanner.place, scanner.take_while(|c| c.is_ascii_digit()));
    match digits.parse() {
        _ if digits.is_empty() => Ok(None),
        Ok(count) if count <= most => Ok(Some(count)),
        _ => Err(scanner.error_at(
            start,
            format!(
                "{} is past the limit for {what}: {most}.",
                scanner.located(start, scanner.place)
            ),
        )),
    }
}

fn small_digits(scanner: &mut Scanner, digits: &str) -> Option<u32> {
    let typed = scanner.take_while(|c| digits.contains(c));
    let values = typed.chars().filter_map(|c| digits.chars().position(|it| it == c));
    values
        .map(|digit| digit as u32)
        .reduce(|number, digit| number.saturating_mul(10).saturating_add(digit))
}

/// The n of `^[n]`, `^<n>` or `↑ⁿ`.
fn up_index(scanner: &mut Scanner, closing: Option<char>) -> Read<u32> {
    let opened = scanner.place;
    let index = match closing {
        None => small_digits(scanner, SUPERSCRIPTS).map(u128::from),
        Some(closing) => {
            scanner.place += 1;
            scanner.peek();
            let index = count(scanner, u128::MAX, "an index")?;
            scanner.close(opened, closing).map(|()| index)?
        }
    };
    let least = u128::from(closing != Some(']'));
    let why = || {
        format!(
            "{} is past the limit for an up: {least} to {MOST_UP_TERMS}.",
            scanner.located(opened, scanner.place)
        )
    };
    index
        .filter(|it| (least..=MOST_UP_TERMS).contains(it))
        .map(|it| it as u32)
        .ok_or_else(|| scanner.error_at(opened, why()))
}

/// Reads `[on]` or `<on>`, if that comes next.
fn endless_index(scanner: &mut Scanner) -> Option<LoopyName> {
    let start = scanner.place;
    let (name, closing) = match scanner.adjoining()? {
        '[' => (LoopyName::UpSum, ']'),
        '<' => (LoopyName::UpPower, '>'),
        _ => return None,
    };
    scanner.place += 1;
    scanner.peek();
    if scanner.take_while(char::is_alphabetic) == "on" && scanner.eat(closing) {
        return Some(name);
    }
    scanner.place = start;
    None
}

fn arrow(scanner: &mut Scanner, ups: i64) -> Read {
    let start = scanner.place;
    scanner.place += 1;
    if ups.abs() > 1 {
        return read_as(scanner, start, Syntax::Ups(ups));
    }
    let upward = match (endless_index(scanner), scanner.adjoining()) {
        (Some(name), _) => Syntax::Loopy(name),
        (_, Some('[')) => Syntax::UpSum(up_index(scanner, Some(']'))?),
        (_, Some('<')) => Syntax::UpPower(up_index(scanner, Some('>'))?),
        (_, Some(c)) if SUPERSCRIPTS.contains(c) => Syntax::UpPower(up_index(scanner, None)?),
        _ => {
            let count = count(scanner, i64::MAX as u128, "ups")?.unwrap_or(1);
            if (2..=MOST_UP_TERMS).contains(&count) {
                let (arrow, letter) = if ups > 0 { ('↑', '^') } else { ('↓', 'v') };
                let how = format!("{count}·{arrow}. For the power, write {letter}<{count}>.");
                note(scanner, start, &how);
            }
            return read_as(scanner, start, Syntax::Ups(ups * count as i64));
        }
    };
    let upward = read_as(scanner, start, upward)?;
    if ups > 0 { Ok(upward) } else { read_as(scanner, start, Syntax::Negative(upward.into())) }
}

fn tiny(scanner: &mut Scanner) -> Read<Syntax> {
    let function = if matches!(scanner.adjoining(), Some('+' | '⧾')) {
        Function::Tiny
    } else {
        Function::Miny
    };
    scanner.place += 1;
    scanner.eat('_');
    let start = scanner.place;
    let argument = match small_digits(scanner, SUBSCRIPTS) {
        Some(number) => read_as(scanner, start, Syntax::Number(Dyadic::integer(number.into())))?,
        // As in TeX, braces may only group.
        None if scanner.peek() == Some('{') => {
            braced(scanner)?.0.pop().ok_or_else(|| missing(scanner))?
        }
        None => atom(scanner)?,
    };
    Ok(Syntax::Apply(function, vec![argument]))
}

/// A number, or so many copies of a game: `3·↑`.
fn multiple(scanner: &mut Scanner) -> Read<Syntax> {
    let start = scanner.place;
    let found = number(scanner);
    let number = found.map_err(|why| {
        scanner.error_at(
            start,
            format!("{} will not do. {why}", scanner.located(start, scanner.place)),
        )
    })?;
    if !matches!(scanner.peek(), Some('·' | '⋅' | '.' | 'x')) {
        return Ok(Syntax::Number(number));
    }
    let sign = scanner.place;
    scanner.place += 1;
    let is_decimal =
        scanner.previous() == Some('.') && scanner.peek().is_none_or(|c| c.is_ascii_digit());
    match u64::try_from(number.floor()) {
        Ok(copies) if number.exponent() == 0 && !is_decimal => {
            Ok(Syntax::Times(copies, scanner.nested(atom)?.into()))
        }
        _ => Err(scanner.error_at(
            sign,
            format!(
                "The {} needs a whole number before it, and a game after.",
                scanner.located(sign, sign + 1)
            ),
        )),
    }
}

/// As in `1,000`, where nobody would mean a heap of 000.
fn has_grouped_digits(arguments: &str) -> bool {
    let is_group = |item: &str| item.len() == 3 && item.starts_with('0');
    arguments.split(',').skip(1).any(is_group)
}

fn word(scanner: &mut Scanner) -> Read {
    let start = scanner.place;
    if scanner.adjoining() == Some('v') && !scanner.ahead(1).is_some_and(|c| "aeiry".contains(c)) {
        return arrow(scanner, -1);
    }
    let letters = scanner.take_while(|c| c.is_alphabetic() || c == '_').replace('_', "");
    if let Some((_, constant)) = CONSTANTS.into_iter().find(|it| it.0 == letters) {
        return read_as(scanner, start, constant);
    }
    if letters == "downon" {
        let upon = read_as(scanner, start, Syntax::Loopy(LoopyName::UpSum))?;
        return read_as(scanner, start, Syntax::Negative(upon.into()));
    }
    let Some(&(_, function, form)) = FUNCTIONS.iter().find(|it| it.0 == letters) else {
        scanner.take_while(|c| c.is_ascii_digit());
        let name = scanner.typed(start, scanner.place);
        let arguments = (scanner.peek() == Some('(')).then(|| bracketed(scanner)).transpose()?;
        if arguments.as_deref().is_some_and(has_grouped_digits) {
            note(scanner, start, "a list with a comma between numbers. Write a thousand as 1000.");
        }
        return read_as(scanner, start, Syntax::Board(Call { name, arguments }));
    };
    let (is_open, opened) = (scanner.eat('('), scanner.place - 1);
    let mut arguments = Vec::new();
    if is_open {
        arguments = if form.contains(',') {
            scanner.nested(grammar::arguments)?
        } else {
            vec![scanner.nested(game)?]
        };
        scanner.close(opened, ')')?;
    }
    if arguments.len() != form.split(',').count() {
        return Err(scanner.error_at(
            start,
            format!("{} should be written as {form}.", scanner.located(start, scanner.place)),
        ));
    }
    read_as(scanner, start, Syntax::Apply(function, arguments))
}
