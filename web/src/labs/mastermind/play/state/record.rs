//! A saved game as text. The format is a promise to users: see `docs/compatibility.md`.

use super::game::game_settings;
use crate::labs::mastermind::clock::Moment;
use crate::labs::mastermind::play::game::Game;
use crate::labs::mastermind::play::records::{Record, VERSION};
use crate::shell::Link;
use plyground_engine::FromSettings;

impl Record {
    /// The query of the game's link, with a version and a time. The version is last, so that a
    /// record that was cut short has none.
    pub fn write(&self) -> String {
        let mut settings = game_settings(&self.game);
        if let Some(begun) = self.begun {
            settings.set("begun", begun.time.to_string());
            settings.set("zone", begun.zone.to_string());
        }
        settings.set("at", self.at.to_string());
        settings.set("v", VERSION);
        Link::query(&settings)
    }

    /// `None` if it is damaged, or from a later version.
    pub fn read(text: &str) -> Option<Self> {
        let settings = Link::parse(&format!("?{}", text.trim())).settings;
        let game = Game::from_settings(&settings).ok().filter(|game| game.id().is_some())?;
        let at = settings.get("at")?.parse().ok()?;
        let begun = match settings.get("begun").zip(settings.get("zone")) {
            Some((time, zone)) => {
                Some(Moment { time: time.parse().ok()?, zone: zone.parse().ok()? })
            }
            None => None,
        };
        (settings.get("v") == Some(VERSION)).then_some(Self { game, at, begun })
    }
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
    fn each_kind_of_record_is_written_as_version_1_wrote_it() {
        for saved in [
            "sealed=67552c20af519640&line=1122,1344,3526,1462,3632&at=1798278024809&v=1",
            "maker=daily&date=2026-12-25&line=1122,3344,5566&at=1798278032045&v=1",
            "maker=adversary&seed=4&sealed=88d91136d9457888&line=1122,3345&at=1798278038341&v=1",
            "pegs=5&colors=8&sealed=80804dbbb5d724d4&line=11223,12348&at=1798278045081&v=1",
        ] {
            assert_eq!(Record::read(saved).unwrap().write(), saved);
        }
    }

    const DAILY: &str =
        "maker=daily&date=2026-12-25&line=1122&begun=1798185000000&zone=-480&at=1798185600000&v=1";

    #[test]
    fn a_daily_says_when_and_where_it_was_begun() {
        let record = Record::read(DAILY).unwrap();
        assert_eq!(record.begun, Some(Moment { time: 1_798_185_000_000, zone: -480 }));
        assert_eq!(record.write(), DAILY);
    }

    #[test]
    fn a_mangled_record_is_read_whole_or_not_at_all() {
        plyground_engine::mangle::texts(&[SAVED, DAILY], |text| {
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
