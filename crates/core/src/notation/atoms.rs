//! The smallest parts of an expression: symbols, multiples, brackets and names.

use super::call::bracketed;
use super::errors::{Excerpt, SyntaxErrorKind};
use super::grammar::{self, Read, missing, read_as};
use super::numerals::{number, starts_number};
use super::options::{braced, game};
use super::readings::{Meaning, note};
use super::{Call, Function, LoopyName, Syntax, scanner::Scanner};
use crate::base::Dyadic;

const ARROWS: [(char, i64); 9] =
    [('^', 1), ('↑', 1), ('⇑', 2), ('⤊', 3), ('⟰', 4), ('↓', -1), ('⇓', -2), ('⤋', -3), ('⟱', -4)];
const STARS: &str = "*∗✱⁎✳★☆⋆";
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const SUBSCRIPTS: &str = "₀₁₂₃₄₅₆₇₈₉";
pub(super) const MOST_UP_TERMS: u128 = 100;

const FUNCTIONS: [(&str, Function); 5] = [
    ("tiny", Function::Tiny),
    ("miny", Function::Miny),
    ("cool", Function::Cool),
    ("heat", Function::Heat),
    ("atomicweight", Function::AtomicWeight),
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
            || ARROWS.iter().any(|&(arrow, _)| arrow == c)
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
            if has_bar {
                return Ok(games.remove(0));
            }
            let braces = scanner.located(start, scanner.place);
            return Err(scanner.error_at(start, SyntaxErrorKind::BracesWithoutBar { braces }));
        }
        _ if starts_number(first) => multiple(scanner)?,
        _ if STARS.contains(first) => star(scanner)?,
        _ if first.is_alphabetic() && first != 'ω' => return word(scanner),
        _ => match ARROWS.iter().find(|&&(arrow, _)| arrow == first) {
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
        Some(u32::MAX) => Err(scanner.error_at(start, SyntaxErrorKind::SubscriptTooLarge)),
        Some(size) => Ok(Syntax::Star(size.into())),
        None => {
            let too_large = |digits| SyntaxErrorKind::NimberTooLarge { digits };
            Ok(Syntax::Star(count(scanner, u64::MAX.into(), too_large)?.unwrap_or(1) as u64))
        }
    }
}

/// Any digits that come next, with no space before them.
fn count(
    scanner: &mut Scanner,
    most: u128,
    too_large: fn(Excerpt) -> SyntaxErrorKind,
) -> Read<Option<u128>> {
    let start = scanner.place;
    let digits = scanner.take_while(|c| c.is_ascii_digit());
    match digits.parse() {
        _ if digits.is_empty() => Ok(None),
        Ok(count) if count <= most => Ok(Some(count)),
        _ => Err(scanner.error_at(start, too_large(scanner.located(start, scanner.place)))),
    }
}

fn small_digits(scanner: &mut Scanner, digits: &str) -> Option<u32> {
    let typed = scanner.take_while(|c| digits.contains(c));
    let values = typed.chars().filter_map(|c| digits.chars().position(|digit| digit == c));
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
            let index =
                count(scanner, u128::MAX, |digits| SyntaxErrorKind::IndexTooLarge { digits })?;
            scanner.close(opened, closing)?;
            index
        }
    };
    let least = u8::from(closing != Some(']'));
    match index {
        Some(index) if (least.into()..=MOST_UP_TERMS).contains(&index) => Ok(index as u32),
        _ => {
            let index = scanner.located(opened, scanner.place);
            Err(scanner.error_at(opened, SyntaxErrorKind::UpIndex { index, least }))
        }
    }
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
            let too_many = |digits| SyntaxErrorKind::TooManyUps { digits };
            let count = count(scanner, i64::MAX as u128, too_many)?.unwrap_or(1);
            if (2..=MOST_UP_TERMS).contains(&count) {
                let meaning =
                    if ups > 0 { Meaning::Ups { count } } else { Meaning::Downs { count } };
                note(scanner, start, meaning);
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
    let number = number(scanner).map_err(|cause| {
        let number = scanner.located(start, scanner.place);
        scanner.error_at(start, SyntaxErrorKind::BadNumber { number, cause })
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
            SyntaxErrorKind::BadMultiple { sign: scanner.located(sign, sign + 1) },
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
    if let Some((_, constant)) = CONSTANTS.into_iter().find(|(name, _)| *name == letters) {
        return read_as(scanner, start, constant);
    }
    if letters == "downon" {
        let upon = read_as(scanner, start, Syntax::Loopy(LoopyName::UpSum))?;
        return read_as(scanner, start, Syntax::Negative(upon.into()));
    }
    match FUNCTIONS.into_iter().find(|(name, _)| *name == letters) {
        Some((_, function)) => application(scanner, start, function),
        None => board(scanner, start),
    }
}

/// The rest of a board whose name began at `start`. Its arguments are left for the game to read.
fn board(scanner: &mut Scanner, start: usize) -> Read {
    scanner.take_while(|c| c.is_ascii_digit());
    let name = scanner.typed(start, scanner.place);
    let arguments = (scanner.peek() == Some('(')).then(|| bracketed(scanner)).transpose()?;
    if arguments.as_deref().is_some_and(has_grouped_digits) {
        note(scanner, start, Meaning::ListOfNumbers);
    }
    read_as(scanner, start, Syntax::Board(Call { name, arguments }))
}

/// The arguments of a function whose name began at `start`.
fn application(scanner: &mut Scanner, start: usize, function: Function) -> Read {
    let mut arguments = Vec::new();
    if scanner.eat('(') {
        let opened = scanner.place - 1;
        arguments = match function.arity() {
            1 => vec![scanner.nested(game)?],
            _ => scanner.nested(grammar::arguments)?,
        };
        scanner.close(opened, ')')?;
    }
    if arguments.len() != function.arity() {
        let call = scanner.located(start, scanner.place);
        return Err(scanner.error_at(start, SyntaxErrorKind::BadArguments { call, function }));
    }
    read_as(scanner, start, Syntax::Apply(function, arguments))
}
