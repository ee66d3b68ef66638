//! Numbers, as whole numbers, fractions or decimals.

use super::readings::{Meaning, note};
use super::scanner::Scanner;
use crate::base::{Dyadic, DyadicError};

const VULGAR: [(char, u128); 7] =
    [('⅛', 1), ('¼', 2), ('⅜', 3), ('½', 4), ('⅝', 5), ('¾', 6), ('⅞', 7)];

pub(super) fn starts_number(first: char) -> bool {
    first.is_ascii_digit() || first == '.' || VULGAR.iter().any(|&(sign, _)| sign == first)
}

fn digits(scanner: &mut Scanner) -> Result<Option<u128>, DyadicError> {
    let digits = scanner.take_while(|c| c.is_ascii_digit());
    (!digits.is_empty()).then(|| digits.parse().map_err(|_| DyadicError::Limit)).transpose()
}

/// The `/4` of a fraction, if it comes next.
fn denominator(scanner: &mut Scanner) -> Result<Option<u128>, DyadicError> {
    let before = scanner.place;
    if scanner.eat('/') || scanner.eat('⁄') || scanner.eat('∕') {
        scanner.peek();
        if let Some(denominator) = digits(scanner)? {
            return Ok(Some(denominator));
        }
    }
    scanner.place = before;
    Ok(None)
}

/// `3`, `3/4`, `0.75`, `¾`, `1¾` or `1 3/4`.
pub(super) fn number(scanner: &mut Scanner) -> Result<Dyadic, DyadicError> {
    let start = scanner.place;
    let whole = digits(scanner)?.unwrap_or(0);
    if let Some(denominator) = denominator(scanner)? {
        return Dyadic::ratio(whole, denominator);
    }
    let after_whole = scanner.place;
    let fraction = if scanner.adjoining() == Some('.')
        && scanner.ahead(1).is_some_and(|c| c.is_ascii_digit())
    {
        scanner.place += 1;
        decimal(&scanner.take_while(|c| c.is_ascii_digit()))?
    } else if let Some(&(_, eighths)) = VULGAR.iter().find(|&&(sign, _)| scanner.eat(sign)) {
        Dyadic::ratio(eighths, 8)?
    } else if let Some(above) = digits(scanner)?
        && let Some(below) = denominator(scanner)?
    {
        note(scanner, start, Meaning::MixedNumber { whole, above, below });
        Dyadic::ratio(above, below)?
    } else {
        scanner.place = after_whole;
        Dyadic::ZERO
    };
    Dyadic::ratio(whole, 1)?.plus(fraction)
}

/// The digits after a point. Doubling moves one binary digit across the point each time.
fn decimal(digits: &str) -> Result<Dyadic, DyadicError> {
    let mut digits: Vec<u8> =
        digits.trim_end_matches('0').bytes().map(|digit| digit - b'0').collect();
    let places = digits.len();
    let mut bits = 0_u128;
    for _ in 0..places.min(64) {
        let mut carry = 0;
        for digit in digits.iter_mut().rev() {
            let doubled = 2 * *digit + carry;
            *digit = doubled % 10;
            carry = doubled / 10;
        }
        bits = 2 * bits + u128::from(carry);
    }
    match digits.iter().all(|&digit| digit == 0) {
        true => Dyadic::ratio(bits, 1 << places.min(64)),
        false => Err(if places > 64 { DyadicError::Limit } else { DyadicError::NotDyadic }),
    }
}
