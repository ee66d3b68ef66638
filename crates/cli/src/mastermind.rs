//! `mastermind score`, `next` and `puzzle`, and answers in the player's own symbols.

use crate::report::logic_puzzles;
use crate::report::mastermind::{advice, reading_notes};
use crate::session::Session;
use plyground_core::mastermind::Symbols;
use plyground_engine::mastermind::{MakePuzzles, Next, Score, readings};
use plyground_engine::{Failure, FromSettings};
use serde::Serialize;
use serde_json::Value;

/// The JSON fields that hold codes.
const CODE_FIELDS: [&str; 4] = ["guess", "first_guess", "eligible", "members"];

pub fn score(session: &Session) -> Result<String, Failure> {
    let feedback = session.run(Score::from_settings(&session.settings)?)?;
    let symbols = Symbols::from_settings(&session.settings)?;
    present(session, &symbols, &feedback, feedback.to_string())
}

pub fn next(session: &Session) -> Result<String, Failure> {
    let request = Next::from_settings(&session.settings)?;
    let answer = session.run(request.clone())?;
    present(session, &request.board.symbols, &answer, advice(&request, &answer))
}

pub fn puzzle(session: &Session) -> Result<String, Failure> {
    let with_key = session.settings.flag("key")?;
    let puzzles = session.run(MakePuzzles::from_settings(&session.settings)?)?;
    session.present(&logic_puzzles::json(&puzzles), || logic_puzzles::text(&puzzles, with_key))
}

/// The answer as JSON, or else `prose` and how any doubtful input was read.
pub fn present(
    session: &Session,
    symbols: &Symbols,
    answer: &impl Serialize,
    prose: String,
) -> Result<String, Failure> {
    let readings = readings(&session.settings, symbols, &["secret", "guess", "first"]);
    let notes = reading_notes(&readings, symbols);
    let text = if notes.is_empty() { prose } else { format!("{prose}\n\n{}", notes.join("\n")) };
    if symbols.is_usual() {
        return session.present(answer, || text);
    }
    let mut json =
        serde_json::to_value(answer).map_err(|error| Failure::Crashed(error.to_string()))?;
    rewrite_codes(&mut json, symbols, false);
    session.present(&json, || text)
}

fn rewrite_codes(value: &mut Value, symbols: &Symbols, holds_codes: bool) {
    match value {
        Value::Object(fields) => {
            for (name, field) in fields {
                rewrite_codes(field, symbols, CODE_FIELDS.contains(&name.as_str()));
            }
        }
        Value::Array(items) => {
            for item in items {
                rewrite_codes(item, symbols, holds_codes);
            }
        }
        Value::String(text) if holds_codes => {
            if let Ok(code) = text.parse() {
                *text = symbols.write(code);
            }
        }
        _ => {}
    }
}
