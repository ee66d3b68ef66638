//! One game that was played in several ways, as a daily puzzle is on two devices. Every version is
//! kept, and the first to be finished counts: knowing the code cannot then improve a record.

use super::game::{Game, Maker};
use super::records::Record;
use crate::labs::mastermind::settings::rules_name;
use plyground_engine::format::counted;
use std::collections::BTreeMap;

/// The versions of each game.
pub fn grouped(records: &[Record]) -> Vec<Vec<&Record>> {
    let mut games = BTreeMap::<_, Vec<&Record>>::new();
    for record in records {
        let rules: (u8, u8, bool) = record.game.rules.into();
        games.entry((record.game.id(), rules)).or_default().push(record);
    }
    games.into_values().collect()
}

/// The version that counts, once any is finished. It is the same on every device.
pub fn counting<'a>(versions: &[&'a Record]) -> Option<&'a Record> {
    let finished = versions.iter().copied().filter(|record| record.game.is_over());
    finished.min_by_key(|&record| (record.at, &record.game.guesses))
}

/// The finished games that count, the oldest first.
pub fn counted_games(records: &[Record]) -> Vec<&Game> {
    let mut finished: Vec<&Record> = Vec::new();
    for versions in grouped(records) {
        finished.extend(counting(&versions));
    }
    finished.sort_by_key(|record| record.at);
    finished.into_iter().map(|record| &record.game).collect()
}

/// As the subject of a sentence.
pub fn name(game: &Game) -> String {
    let rules = rules_name(game.rules);
    match game.maker {
        Maker::Daily(Some(date)) => format!("The daily puzzle of {date} ({rules})"),
        Maker::Adversary(_) => format!("A game against the adversary ({rules})"),
        Maker::Friend => format!("A friend’s challenge ({rules})"),
        _ => format!("A game ({rules})"),
    }
}

/// `won in 3 guesses`, and so on.
pub fn result(game: &Game) -> String {
    let guesses = counted(game.guesses.len() as u32, "guess");
    if game.is_won() {
        format!("won in {guesses}")
    } else if game.resigned {
        format!("given up after {guesses}")
    } else if game.is_over() {
        format!("lost after {guesses}")
    } else {
        format!("unfinished after {guesses}")
    }
}

/// Which of several versions counts, in a sentence or two.
pub fn verdict(versions: &[&Record]) -> String {
    let (name, ways) = (name(&versions[0].game), versions.len());
    let kept = if ways == 2 { "both" } else { "all" };
    let which = match counting(versions) {
        Some(record) => format!("The first to be finished counts: {}.", result(&record.game)),
        None => "The first to be finished counts, and none is yet.".to_owned(),
    };
    format!("{name} was played in {ways} ways, and {kept} are kept. {which}")
}

#[cfg(test)]
mod tests {
    use super::super::game::tests::game;
    use super::*;

    #[test]
    fn the_first_version_to_be_finished_counts() {
        let daily = |line, at| Record {
            game: game(&format!("maker=daily&date=2026-12-25&line={line}")),
            at,
        };
        let records = [daily("1122", 1), daily("1251", 9), daily("3344,5566,1251", 5)];
        assert_eq!(counted_games(&records), [&records[2].game]);
        assert!(verdict(&grouped(&records)[0]).ends_with("counts: won in 3 guesses."));
        assert!(counted_games(&records[..1]).is_empty());
    }
}
