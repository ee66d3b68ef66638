//! Streaks and the histogram, worked out from the saved games.

use super::archive::Archive;
use super::game::{Codemaker, Game};
use super::import::import_games;
use super::records::{Record, write_file};
use super::versions::{counted_games, counting, grouped};
use crate::labs::mastermind::date::Date;
use crate::labs::mastermind::words::play as words;
use crate::widgets::chart::{columns, histogram};
use crate::widgets::{Button, Fold, StorageNote, UploadError, download, upload};
use plyground_core::mastermind::{Rules, Tally};
use yew::prelude::*;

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
    let counts =
        |game: &&Game| game.rules == rules && !matches!(game.maker, Codemaker::Pass { .. });
    let games: Vec<&Game> = counted_games(records).into_iter().filter(counts).collect();
    let runs = || games.split(|game| !game.is_won()).map(|run| run.len() as u32);
    let won_on = |day: u32| {
        games.iter().any(|game| {
            game.is_won()
                && matches!(game.maker, Codemaker::Daily(Some(date)) if date.number() == day)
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
    let imported = use_state(Html::default);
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
        let archive = archive.clone();
        let imported = imported.clone();
        Callback::from(move |text: Result<String, UploadError>| {
            imported.set(match text.map(|text| import_games(&archive, &text)) {
                Ok(Ok(report)) if report.is_whole() => {
                    html! { <p class="remark" role="status">{ words::import_report(&report) }</p> }
                }
                Ok(Ok(report)) => alert(words::import_report(&report)),
                Ok(Err(not_an_export)) => alert(not_an_export.to_string()),
                Err(unreadable) => alert(unreadable.to_string()),
            });
        })
    };
    html! {
        <section>
            <h2>{ words::record_heading(game.rules) }</h2>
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
            { Html::clone(&imported) }
            { versions_list(&records, onopen) }
        </section>
    }
}

fn alert(message: String) -> Html {
    html! { <p class="alert" role="alert">{ message }</p> }
}

/// Each game that was played in several ways, the latest first, and which of them counts.
fn versions_list(records: &[Record], onopen: &Callback<Game>) -> Html {
    let mut games = grouped(records);
    games.retain(|versions| versions.len() > 1);
    games.sort_by_key(|versions| std::cmp::Reverse(versions.last().map(|record| record.at)));
    let version = |record: &Record, counts: bool| {
        let game = record.game.clone();
        let result = words::version(&game, counts);
        html! {
            <li class="split">
                if counts { <b>{ result }</b> } else { <span>{ result }</span> }
                <Button label="Open" onclick={onopen.reform(move |()| game.clone())} />
            </li>
        }
    };
    html! {
        if !games.is_empty() {
            <Fold title="Games played in several ways">
                for versions in games.iter().take(MOST_LISTED) {
                    <p class="caption">{ words::game_name(&versions[0].game) }</p>
                    <ul class="stack versions">
                        { for versions.iter().map(|&record| version(record, counting(versions) == Some(record))) }
                    </ul>
                }
            </Fold>
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::labs::mastermind::play::game_of as game;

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
