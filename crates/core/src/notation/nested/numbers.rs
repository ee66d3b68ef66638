//! The number at a leaf.

use super::errors::{Located, TreeError};

/// With more, two numbers that differ could be read as equal.
const MOST_DIGITS: usize = 15;

const INFINITIES: [&str; 8] =
    ["inf", "infinity", "infty", "∞", "\\infty", "math.inf", "np.inf", "numpy.inf"];

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    NotANumber,
    TooManyDigits,
    OutOfRange,
}

impl Fault {
    pub fn in_word(self, word: Located) -> TreeError {
        match self {
            Self::NotANumber => TreeError::NotANumber { word },
            Self::TooManyDigits => TreeError::TooManyDigits { number: word, most: MOST_DIGITS },
            Self::OutOfRange => TreeError::ExponentOutOfRange { number: word },
        }
    }
}

/// `word` is plain and in lower case. Spaces may follow its sign.
pub fn read(word: &str) -> Result<f64, Fault> {
    let (sign, unsigned) = match word.strip_prefix('-') {
        Some(rest) => (-1.0, rest.trim_start()),
        None => (1.0, word.strip_prefix('+').unwrap_or(word).trim_start()),
    };
    if INFINITIES.contains(&unsigned) {
        return Ok(sign * f64::INFINITY);
    }
    // Python's float('inf').
    if let Some(call) = unsigned.strip_prefix("float(").and_then(|rest| rest.strip_suffix(')')) {
        return Ok(sign * read(call.trim_matches(['"', '\'', ' ']))? + 0.0);
    }

    let mantissa = unsigned.split('e').next().unwrap_or_default();
    if !mantissa.chars().all(|c| c.is_ascii_digit() || c == '.') {
        return Err(Fault::NotANumber);
    }
    let number: f64 = unsigned.parse().map_err(|_| Fault::NotANumber)?;
    let figures = if mantissa.contains('.') { mantissa.trim_end_matches('0') } else { mantissa };
    let digits = figures.chars().filter(char::is_ascii_digit).skip_while(|&c| c == '0').count();
    if digits > MOST_DIGITS {
        return Err(Fault::TooManyDigits);
    }
    if digits > 0 && !(1e-300..1e301).contains(&number) {
        return Err(Fault::OutOfRange);
    }
    // Adding zero turns -0 into 0.
    Ok(sign * number + 0.0)
}
