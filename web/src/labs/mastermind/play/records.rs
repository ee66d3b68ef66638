//! Saved games as text: one in storage, and all of them in an exported file. Both formats are a
//! promise to users: see `docs/compatibility.md`.

use super::game::Game;
use crate::labs::mastermind::clock::Moment;
use crate::labs::mastermind::errors::GamesFileError;
use js_sys::{Array, JSON, Reflect};
use plyground_core::base::text::unfenced;
use wasm_bindgen::JsCast;

pub const VERSION: &str = "1";
const FORMAT: &str = "plyground-mastermind";
/// In a file. It is more than a browser will store.
const MOST_GAMES: u32 = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub game: Game,
    /// When its last move was made, in milliseconds since 1970.
    pub at: u64,
    /// Of a daily puzzle. An older record does not say.
    pub begun: Option<Moment>,
}

impl Record {
    /// Takes over the times of the record that this one replaces.
    pub fn succeed(&mut self, earlier: &Self) {
        if earlier.game.is_over() {
            self.at = earlier.at;
            self.begun = earlier.begun;
        } else if let Some(begun) = self.begun {
            let at_the_latest = Moment { time: earlier.at, zone: begun.zone };
            self.begun = Some(begun.min(earlier.begun.unwrap_or(at_the_latest)));
        } else {
            self.begun = earlier.begun;
        }
    }

    /// Whether `other` adds nothing: it is this game, an earlier stage of it, or older notes on it.
    pub fn covers(&self, other: &Self) -> bool {
        let is_same_stage = other.game.continues(&self.game);
        let has_newer_notes = is_same_stage && other.game != self.game && other.at >= self.at;
        self.game.continues(&other.game) && !has_newer_notes
    }
}

/// Records are percent-encoded, so they need no escaping in JSON.
pub fn write_file(records: &[Record]) -> String {
    let games: Vec<String> =
        records.iter().map(|record| format!("\n  \"{}\"", record.write())).collect();
    format!(
        "{{\"format\": \"{FORMAT}\", \"version\": {VERSION}, \"games\": [{}\n]}}\n",
        games.join(",")
    )
}

/// Each game of the file, or `None` in place of one that cannot be read.
pub fn read_file(text: &str) -> Result<Vec<Option<Record>>, GamesFileError> {
    let file = JSON::parse(unfenced(text)).map_err(|_| GamesFileError::NotJson)?;
    let field = |name: &str| Reflect::get(&file, &name.into()).unwrap_or_default();
    let games = field("games").dyn_into::<Array>().ok().filter(|_| field("format") == FORMAT);
    let games = games.ok_or(GamesFileError::NotAnExport)?;
    if field("version").as_f64() != VERSION.parse().ok() {
        return Err(GamesFileError::OtherVersion { expected: VERSION });
    }
    if games.length() > MOST_GAMES {
        return Err(GamesFileError::TooManyGames { limit: MOST_GAMES });
    }
    Ok(games.iter().map(|game| Record::read(&game.as_string()?)).collect())
}
