//! One game that was played in several ways, as a daily puzzle is on two devices. Every version is
//! kept, and the first to be finished counts: knowing the code cannot then improve a record.

use super::game::Game;
use super::records::Record;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::labs::mastermind::play::game_of as game;
    use crate::labs::mastermind::words::play::which_version_counts;

    #[test]
    fn the_first_version_to_be_finished_counts() {
        let daily = |line, at| Record {
            game: game(&format!("maker=daily&date=2026-12-25&line={line}")),
            at,
            begun: None,
        };
        let records = [daily("1122", 1), daily("1251", 9), daily("3344,5566,1251", 5)];
        assert_eq!(counted_games(&records), [&records[2].game]);
        assert!(which_version_counts(&grouped(&records)[0]).ends_with("counts: won in 3 guesses."));
        assert!(counted_games(&records[..1]).is_empty());
    }
}
