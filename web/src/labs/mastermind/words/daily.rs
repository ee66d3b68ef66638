//! The sentences about daily puzzles: on the home page, in the calendar, and after a game.

use super::dates::day_name;
use super::play::result;
use super::rules_name;
use crate::labs::mastermind::date::Date;
use crate::labs::mastermind::play::dailies::Daily;
use crate::labs::mastermind::play::game::Game;
use plyground_core::mastermind::Rules;
use plyground_engine::format::counted;

/// `No. 359`, or the date itself for a day before the first.
pub fn number(date: Date) -> String {
    date.daily_number().map_or_else(|| date.to_string(), |number| format!("No. {number}"))
}

pub fn dateline(date: Date) -> String {
    format!("Daily puzzle {} · {}", number(date), day_name(date))
}

/// How today's puzzle stands.
pub fn standing(game: &Game) -> String {
    let played = game.guesses.len() as u32;
    if game.is_won() {
        format!("You cracked it in {}.", counted(played, "guess", "guesses"))
    } else if game.is_over() {
        "This one got away. Tomorrow is a fresh start.".to_owned()
    } else if played > 0 {
        format!("You have {} left.", counted(game.limit - played, "guess", "guesses"))
    } else {
        "One hidden code, the same for everyone.".to_owned()
    }
}

/// On the button that leads to today's puzzle.
pub fn way_in(game: &Game) -> &'static str {
    if game.is_over() {
        "See your result"
    } else if game.guesses.is_empty() {
        "Play today’s puzzle"
    } else {
        "Finish today’s puzzle"
    }
}

pub fn waiting(today: Date) -> String {
    format!("Daily {} is waiting.", number(today))
}

pub fn streak(days: u32, today: &Game) -> String {
    match days {
        0 if today.is_over() => "Your calendar".to_owned(),
        0 => "Start a streak".to_owned(),
        _ => format!("{days}-day streak"),
    }
}

pub fn calendar_title(rules: Rules) -> String {
    if rules == Rules::CLASSIC {
        "Daily puzzles".to_owned()
    } else {
        format!("Daily puzzles: {}", rules_name(rules))
    }
}

/// A day of the calendar, for a screen reader.
pub fn day_label(date: Date, daily: Option<&Daily>) -> String {
    let day = day_name(date);
    match daily {
        None => format!("{day}: not played"),
        Some(daily) if daily.is_late => format!("{day}: {}, late", result(&daily.game)),
        Some(daily) => format!("{day}: {}", result(&daily.game)),
    }
}

/// Under a day's number in the calendar.
pub fn day_mark(daily: &Daily) -> String {
    let game = &daily.game;
    if !game.is_over() {
        "…".to_owned()
    } else if !game.is_won() {
        "×".to_owned()
    } else if daily.is_late {
        "late".to_owned()
    } else {
        format!("in {}", game.guesses.len())
    }
}
