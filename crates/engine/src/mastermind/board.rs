//! The rules, the symbols and the rows, from the strings of a link or a command.

use crate::{Failure, FromSettings, InputError, Settings};
use plyground_core::base::text::{Quoted, grouped};
use plyground_core::mastermind::{
    Code, CodeError, History, HistoryError, Row, RowError, Rules, SolveError, Symbols,
};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// In a code, a list of symbols or a list of rows, not counting white space.
const MOST_CHARACTERS: usize = 5_000;
const OTHER_SYMBOLS: &str = "If your set has other symbols, list them in order, like 012345 \
                             (--symbols, or “Your colours” on the page).";

impl FromSettings for Rules {
    /// A list of symbols says how many colours there are, unless `colors` does.
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        let count = |key, what, limits: RangeInclusive<u8>, default| {
            let limits = u32::from(*limits.start())..=u32::from(*limits.end());
            Ok(settings.number(key, what, limits)?.map_or(default, |count| count as u8))
        };
        check_length(settings, "symbols")?;
        let listed = settings.read("symbols", Symbols::count)?;
        let pegs = count("pegs", "the number of pegs", Rules::PEGS, 4)?;
        let colours =
            count("colors", "the number of colours", Rules::COLOURS, listed.unwrap_or(6))?;
        Rules::new(pegs, colours, !settings.flag("no-repeats")?)
            .map_err(|error| InputError::new("colors", error))
    }
}

impl FromSettings for Symbols {
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        let rules = Rules::from_settings(settings)?;
        let own = settings.read("symbols", |list| Symbols::read(rules, list))?;
        Ok(own.unwrap_or_else(|| Symbols::usual(rules)))
    }
}

fn check_length(settings: &Settings, key: &str) -> Result<(), InputError> {
    let text = settings.get(key).unwrap_or_default();
    if text.chars().filter(|c| !c.is_whitespace()).nth(MOST_CHARACTERS).is_none() {
        return Ok(());
    }
    let (text, limit) = (Quoted::from(text), grouped(MOST_CHARACTERS as u64));
    Err(InputError::new(key, format!("{text} is past the limit of {limit} characters.")))
}

fn with_advice(error: CodeError) -> String {
    if error.is_about_symbols() { format!("{error} {OTHER_SYMBOLS}") } else { error.to_string() }
}

/// The code under `key`, if there is one.
pub fn read_code(
    settings: &Settings,
    key: &str,
    symbols: &Symbols,
) -> Result<Option<Code>, InputError> {
    check_length(settings, key)?;
    settings.read(key, |text| symbols.read_code(text).map_err(with_advice))
}

/// A sentence for each row, and for each code under `code_keys`, that could be taken another way.
pub fn readings(settings: &Settings, symbols: &Symbols, code_keys: &[&str]) -> Vec<String> {
    let in_words = |code: Code| {
        let names: Option<Vec<&str>> = code.colours().map(|colour| symbols.name(colour)).collect();
        let names = names.map(|names| format!(" ({})", names.join(", ")));
        symbols.write(code) + &names.unwrap_or_default()
    };
    let mut sentences = Vec::new();
    for key in code_keys {
        if let Some(text) = settings.get(key)
            && let Ok(Some(code)) = read_code(settings, key, symbols)
            && !symbols.spells(text, code)
        {
            sentences.push(format!("Read as {}: {}.", in_words(code), Quoted::from(text)));
        }
    }
    let rows = settings.get("rows").filter(|_| check_length(settings, "rows").is_ok());
    for typed in symbols.read_typed_rows(rows.unwrap_or_default()).unwrap_or_default() {
        if !typed.is_plain {
            let guess = in_words(typed.row.guess);
            sentences.push(format!("Read as {guess} with {}: {}.", typed.row.feedback, typed.text));
        }
    }
    sentences
}

/// A game so far. Whether its rows agree is a search, so that is left to the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub rules: Rules,
    /// Of those rules: for messages and files.
    pub symbols: Symbols,
    pub rows: Vec<Row>,
}

impl FromSettings for Board {
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        let symbols = Symbols::from_settings(settings)?;
        check_length(settings, "rows")?;
        let rows = settings.read("rows", |text| match symbols.read_rows(text) {
            Err(RowError::Guess(error)) => Err(with_advice(error)),
            rows => rows.map_err(|error| error.to_string()),
        })?;
        let rows = rows.unwrap_or_default();
        if rows.len() > History::MOST_ROWS {
            return Err(InputError::new("rows", HistoryError::TooLong(rows.len())));
        }
        Ok(Self { rules: symbols.rules(), symbols, rows })
    }
}

impl Board {
    /// In the usual symbols.
    pub fn new(rules: Rules, rows: Vec<Row>) -> Self {
        Self { rules, symbols: Symbols::usual(rules), rows }
    }

    pub(super) fn history(&self) -> Result<History, InputError> {
        History::new(self.rules, self.rows.clone())
            .map_err(|error| InputError::new("rows", error.in_symbols(&self.symbols)))
    }

    /// Why a solver gave up, with any codes in this board's symbols.
    pub(super) fn explain(&self, error: SolveError) -> Failure {
        let message = error.in_symbols(&self.symbols);
        match Failure::from(error) {
            Failure::Refused(refusal) => InputError { message, ..refusal }.into(),
            other => other,
        }
    }
}
