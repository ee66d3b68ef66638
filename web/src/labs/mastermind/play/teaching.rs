//! Which row's keys are explained. A first game explains each kind of answer when it first comes, and
//! pressing a row's keys explains them in any game.

use super::context::PlayContext;
use super::state::View;
use plyground_core::mastermind::Row;
use yew::prelude::*;

/// The row that is explained, and the callback for a press on a row's keys.
#[hook]
pub fn use_explained_row(play: &PlayContext) -> (Option<usize>, Callback<usize>) {
    let game = &play.game;
    let is_first_game = play.view == View::Board && !play.archive.has_finished_a_game();
    // A press lasts until the next guess.
    let stage = (game.id(), game.guesses.len());
    let pressed = use_state(|| None);
    let explained = match &*pressed {
        Some((pressed_at, row)) if *pressed_at == stage => *row,
        _ if is_first_game && !game.is_over() => newest_if_novel(&game.rows()),
        _ => None,
    };
    let onkeys = Callback::from(move |row: usize| {
        pressed.set(Some((stage.clone(), (explained != Some(row)).then_some(row))));
    });
    (explained, onkeys)
}

/// The last row, if it is the first to have a black key, a white key, or no key.
fn newest_if_novel(rows: &[Row]) -> Option<usize> {
    let (newest, earlier) = rows.split_last()?;
    let kinds: [fn(&Row) -> bool; 3] = [
        |row| row.feedback.black > 0,
        |row| row.feedback.white > 0,
        |row| row.feedback.black + row.feedback.white == 0,
    ];
    let is_novel = kinds.iter().any(|has| has(newest) && !earlier.iter().any(has));
    is_novel.then_some(earlier.len())
}

#[test]
fn each_kind_of_answer_is_explained_once() {
    let rows = super::game_of("secret=3632&line=1122,2222,1344,1111,3526").rows();
    let explained = [0, 1, 2, 3, 4, 5].map(|played| newest_if_novel(&rows[..played]));
    assert_eq!(explained, [None, Some(0), None, Some(2), Some(3), None]);
}
