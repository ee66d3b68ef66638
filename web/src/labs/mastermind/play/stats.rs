//! Streaks and the histogram, worked out from the saved games.

use super::archive::{Archive, Kept, MOST_VERSIONS};
use super::date::Date;
use super::game::{Game, Maker};
use super::records::{Record, read_file, write_file};
use super::versions::{self, counted_games, counting, grouped, verdict};
use crate::labs::mastermind::settings::rules_name;
use crate::widgets::chart::{columns, histogram};
use crate::widgets::{Button, Fold, StorageNote, download, upload};
use plyground_core::mastermind::{Rules, Tally};
use plyground_engine::format::counted;
use std::collections::BTreeSet;
use yew::prelude::*;

/// Games played in several ways that are described one by one.
const MOST_REPORTED: usize = 3;
const MOST_LISTED: usize = 50;

#[derive(Debug, PartialEq)]
struct Summary {
    played: u32,
    wins: Tally,
    streak: u32,
    best_streak: u32,
    /// Daily puzzles won in a row, up to today or yesterday.
    days: u32,
}

/// Games between two players on one device are nobody's record.
fn summarise(records: &[Record], rules: Rules, today: Date) -> Summary {
    let counts = |game: &&Game| game.rules == rules && !matches!(game.maker, Maker::Pass { .. });
    let games: Vec<&Game> = counted_games(records).into_iter().filter(counts).collect();
    let runs = || games.split(|game| !game.is_won()).map(|run| run.len() as u32);
    let won_on = |day: u32| {
        games.iter().any(|game| {
            game.is_won() && matches!(game.maker, Maker::Daily(Some(date)) if date.number() == day)
        })
    };
    let latest = today.number() - u32::from(!won_on(today.number()));
    Summary {
        played: games.len() as u32,
        wins: games.iter().filter(|game| game.is_won()).map(|game| game.guesses.len()).collect(),
        streak: runs().next_back().unwrap_or(0),
        best_streak: runs().max().unwrap_or(0),
        days: (0..=latest).rev().take_while(|&day| won_on(day)).count() as u32,
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Game,
    /// The game is somebody else's.
    pub is_replay: bool,
    pub archive: Archive,
    pub onopen: Callback<Game>,
}

#[component]
pub fn Stats(Props { game, is_replay, archive, onopen }: &Props) -> Html {
    let imported = use_state(|| None::<Result<String, String>>);
    let records = archive.records();
    let summary = summarise(&records, game.rules, Date::today());
    let is_counted = !is_replay && counted_games(&archive.versions(game)) == [game];
    let marked = (is_counted && game.is_won()).then_some(game.guesses.len());
    let mut counts = summary.wins.distribution().to_vec();
    counts.resize(counts.len().max(8), 0);
    let figures = [
        ("Played", summary.played),
        ("Won", summary.wins.games()),
        ("Streak", summary.streak),
        ("Best streak", summary.best_streak),
        ("Days in a row", summary.days),
    ];
    let export = {
        let archive = archive.clone();
        Callback::from(move |()| write_file(&archive.records()))
    };
    let import = {
        let (archive, imported) = (archive.clone(), imported.clone());
        Callback::from(move |text: Result<String, String>| {
            imported.set(Some(
                text.and_then(|text| read_file(&text)).and_then(|games| merge(&archive, games)),
            ));
        })
    };
    html! {
        <section>
            <h2>{ format!("Your record: {}", rules_name(game.rules)) }</h2>
            <dl class="figures">
                for (name, value) in figures {
                    <div><dt class="caption">{ name }</dt><dd>{ value }</dd></div>
                }
            </dl>
            { columns("Games won at each guess", "", histogram(&counts, marked)) }
            <p class="caption">{ "Games won at each guess. They are kept in this browser only." }</p>
            if !records.is_empty() {
                <StorageNote advice="Export your games to keep a copy." />
            }
            <div class="buttons">
                { download("Export", "mastermind-games.json".into(), export) }
                { upload("Import", import) }
            </div>
            { imported.as_ref().map(|outcome| match outcome {
                Ok(report) => html! { <p class="remark" role="status">{ report }</p> },
                Err(why) => html! { <p class="alert" role="alert">{ why }</p> },
            }) }
            { played_twice(&records, onopen) }
        </section>
    }
}

/// Each game that was played in several ways, the latest first, and which of them counts.
fn played_twice(records: &[Record], onopen: &Callback<Game>) -> Html {
    let mut games = grouped(records);
    games.retain(|versions| versions.len() > 1);
    games.sort_by_key(|versions| std::cmp::Reverse(versions.last().map(|record| record.at)));
    let version = |record: &Record, counts: bool| {
        let game = record.game.clone();
        let result = versions::result(&game);
        html! {
            <li class="split">
                if counts { <b>{ format!("Counts: {result}") }</b> } else { <span>{ format!("Kept: {result}") }</span> }
                <Button label="Open" onclick={onopen.reform(move |()| game.clone())} />
            </li>
        }
    };
    html! {
        if !games.is_empty() {
            <Fold title="Games played in several ways">
                for versions in games.iter().take(MOST_LISTED) {
                    <p class="caption">{ versions::name(&versions[0].game) }</p>
                    <ul class="stack versions">
                        { for versions.iter().map(|&record| version(record, counting(versions) == Some(record))) }
                    </ul>
                }
            </Fold>
        }
    }
}

/// Adds the games of a file, and says what became of them.
fn merge(archive: &Archive, games: Vec<Option<Record>>) -> Result<String, String> {
    let damaged = games.iter().filter(|game| game.is_none()).count() as u32;
    let ids: BTreeSet<_> = games.iter().flatten().map(|record| record.game.id()).collect();
    let outcomes = archive.add(games.into_iter().flatten());
    let count = |wanted: Kept| outcomes.iter().filter(|&&kept| kept == wanted).count() as u32;

    let (added, known) = (counted(count(Kept::Saved), "game"), count(Kept::Known));
    let mut report = vec![format!("Added {added}; {known} already here.")];
    let records = archive.records();
    let mut diverged = grouped(&records);
    diverged.retain(|versions| versions.len() > 1 && ids.contains(&versions[0].game.id()));
    report.extend(diverged.iter().take(MOST_REPORTED).map(|versions| verdict(versions)));
    if diverged.len() > MOST_REPORTED {
        report.push("The other games played in several ways are listed below.".to_owned());
    }

    let too_many = format!("kept, past the limit of {MOST_VERSIONS} ways to play one game");
    let faults = [
        (damaged, "read"),
        (
            count(Kept::UntilClosed),
            "saved: the browser’s storage is full or blocked. Keep the file",
        ),
        (count(Kept::TooMany), &too_many),
    ];
    let mut is_whole = true;
    for (games, what) in faults {
        if games > 0 {
            report.push(format!("{} could not be {what}.", counted(games, "game")));
            is_whole = false;
        }
    }
    if is_whole { Ok(report.join(" ")) } else { Err(report.join(" ")) }
}

#[cfg(test)]
mod tests {
    use super::super::game::tests::game;
    use super::*;

    #[test]
    fn streaks_follow_the_games_and_the_calendar() {
        let daily = |date: &str| {
            let secret = date.parse::<Date>().unwrap().secret(Rules::CLASSIC);
            game(&format!("maker=daily&date={date}&line={secret}"))
        };
        let games = [
            daily("2026-12-21"),
            daily("2026-12-23"),
            daily("2026-12-24"),
            game("secret=3632&resigned"),
            game("secret=4632&line=1122"),
            game("secret=5632&maker=pass&line=5632"),
            game("secret=6632&line=1122,6632"),
            game("secret=3632&line=3632"),
        ];
        let records: Vec<_> =
            games.into_iter().zip(0..).map(|(game, at)| Record { game, at }).collect();
        let summary = summarise(&records, Rules::CLASSIC, "2026-12-25".parse().unwrap());
        let wins = [1, 1, 1, 2].into_iter().collect();
        assert_eq!(summary, Summary { played: 5, wins, streak: 1, best_streak: 3, days: 2 });
    }
}
