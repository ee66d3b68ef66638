//! When a daily puzzle was begun. Thinking comes before the first guess, so a puzzle that was on the
//! screen just before midnight was begun on its day.

use super::game::Game;
use crate::browser;
use crate::labs::mastermind::clock::Moment;

const LONGEST_THOUGHT_MS: u64 = 60 * 60 * 1000;

fn storage_name(game: &Game) -> String {
    format!("mastermind.seen.{}", game.id().unwrap_or_default())
}

/// The player is at the board.
pub fn note_presence(game: &Game) {
    let now = Moment::now();
    if game.date().is_some_and(|date| now.day() <= date.number()) {
        browser::keep(&storage_name(game), &now.time.to_string());
    }
}

/// When `game` was begun, if the move being made now is its first. Only a daily needs to know.
pub fn beginning(game: &Game, now: Moment) -> Option<Moment> {
    game.date()?;
    let seen: Option<u64> = browser::kept(&storage_name(game)).and_then(|text| text.parse().ok());
    let recent = seen.filter(|&seen| now.time.abs_diff(seen) <= LONGEST_THOUGHT_MS);
    Some(Moment { time: recent.unwrap_or(now.time), zone: now.zone })
}
