//! Saved games as text: one in storage, and all of them in an exported file. Both formats are a
//! promise to users: see `docs/compatibility.md`.

use super::game::Game;
use crate::shell::Link;
use js_sys::{Array, JSON, Reflect};
use plyground_core::base::text::{grouped, unfenced};
use plyground_engine::FromSettings;
use wasm_bindgen::JsCast;

const VERSION: &str = "1";
const FORMAT: &str = "plyground-mastermind";
/// In a file. It is more than a browser will store.
const MOST_GAMES: u32 = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub game: Game,
    /// When its last move was made, in milliseconds since 1970.
    pub at: u64,
}

impl Record {
    /// Whether `other` adds nothing: it is this game, an earlier stage of it, or older notes on it.
    pub fn covers(&self, other: &Self) -> bool {
        let is_same_stage = other.game.continues(&self.game);
        let has_newer_notes = is_same_stage && other.game != self.game && other.at >= self.at;
        self.game.continues(&other.game) && !has_newer_notes
    }

    /// The query of the game's link, with a version and a time. The version is last, so that a
    /// record that was cut short has none.
    pub fn write(&self) -> String {
        let mut settings = self.game.settings();
        settings.set("at", self.at.to_string());
        settings.set("v", VERSION);
        Link::query(&settings)
    }

    /// `None` if it is damaged, or from a later version.
    pub fn read(text: &str) -> Option<Self> {
        let settings = Link::parse(&format!("?{}", text.trim())).settings;
        let game = Game::from_settings(&settings).ok().filter(|game| game.id().is_some())?;
        (settings.get("v") == Some(VERSION))
            .then_some(Self { game, at: settings.get("at")?.parse().ok()? })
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
pub fn read_file(text: &str) -> Result<Vec<Option<Record>>, String> {
    let file = JSON::parse(unfenced(text))
        .map_err(|_| "That file is not JSON, so it is not an export of saved games.")?;
    let field = |name: &str| Reflect::get(&file, &name.into()).unwrap_or_default();
    let games = field("games").dyn_into::<Array>().ok().filter(|_| field("format") == FORMAT);
    let games = games.ok_or("That file is not an export of saved Mastermind games.")?;
    if field("version").as_f64() != VERSION.parse().ok() {
        return Err(format!(
            "That file is not of version {VERSION}, which is what this Plyground reads."
        ));
    }
    if games.length() > MOST_GAMES {
        return Err(format!("That file is past the limit of {} games.", grouped(MOST_GAMES)));
    }
    Ok(games.iter().map(|game| Record::read(&game.as_string()?)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As version 1 wrote it. It must open for ever.
    const SAVED: &str = "sealed=07d5fa9ccf112a17&line=1122,3632&at=1798185600000&v=1";

    #[test]
    fn a_record_of_version_1_opens_whole() {
        let record = Record::read(SAVED).unwrap();
        assert!(record.game.is_won());
        assert_eq!((record.game.guesses.len(), record.write().as_str()), (2, SAVED));
    }

    #[test]
    fn a_mangled_record_is_read_whole_or_not_at_all() {
        plyground_engine::mangle::texts(&[SAVED], |text| {
            if let Some(record) = Record::read(text) {
                assert_eq!(Record::read(&record.write()), Some(record));
            }
        });
    }

    #[test]
    fn a_cut_or_later_record_is_not_guessed_at() {
        assert!((0..SAVED.len()).all(|end| Record::read(&SAVED[..end]).is_none()));
        assert_eq!(Record::read(&SAVED.replace("v=1", "v=2")), None);
    }
}
