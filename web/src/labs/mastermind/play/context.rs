//! The game on the page, and what the page's parts can do with it.

use super::archive::{Archive, use_archive};
use super::beginning::note_presence;
use super::editor::GuessEditor;
use super::game::Game;
use super::hard_mode;
use super::state::{self, PlayState, Sheet, View, use_link_to_game};
use crate::browser;
use crate::labs::mastermind::date::Date;
use crate::shell::{Router, use_router};
use plyground_engine::InputError;
use web_sys::Element;
use yew::prelude::*;

/// The game that the link means, here and now.
fn intended_game(state: &PlayState, left: Option<&PlayState>, archive: &Archive) -> Game {
    // A game is saved from its first guess, but half a row is worth coming back to as well.
    let half_typed = left.map(|left| archive.latest(left.game.clone()));
    let half_typed =
        half_typed.filter(|game| !game.is_over() && !GuessEditor::kept(game).draft.is_empty());
    let resumed = half_typed.or_else(|| archive.unfinished().next().filter(|_| state.is_bare));
    let game = resumed.unwrap_or_else(|| state.game.clone()).dealt(browser::random, Date::today);
    if state.view == View::Board { hard_mode::as_preferred(archive.latest(game)) } else { game }
}

/// Everything that the parts of the page act through.
#[derive(Clone, PartialEq)]
pub struct PlayContext {
    pub router: Router,
    pub game: Game,
    pub view: View,
    pub archive: Archive,
    pub input_area: NodeRef,
    /// The key of the link that was refused. The game is then only a stand-in.
    pub refused_key: Option<String>,
}

impl PlayContext {
    /// Leaves this game, which stays saved, for another.
    pub fn open(&self, game: Game) {
        self.go_to(game, None);
        self.show_the_board();
    }

    /// The same, but the sheet of games stays up.
    pub fn open_behind_sheet(&self, game: Game) {
        self.go_to(game, Some(Sheet::Games));
    }

    fn go_to(&self, game: Game, sheet: Option<Sheet>) {
        if self.view == View::Board && !GuessEditor::kept(&self.game).draft.is_empty() {
            self.archive.save(&self.game);
        }
        let game = game.dealt(browser::random, Date::today);
        state::open_game(&self.router, &game, sheet, self.refused_key.as_deref());
    }

    /// On a phone the menu is below the board, whose top may then be out of sight.
    fn show_the_board(&self) {
        browser::focus(&self.input_area);
        let top = self
            .input_area
            .cast::<Element>()
            .map(|input_area| input_area.get_bounding_client_rect().top());
        if top.is_some_and(|top| top < 0.0) {
            gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    }

    pub fn is_challenge(&self) -> bool {
        self.view == View::Challenge && self.game.secret.is_some()
    }

    pub fn onopen(&self) -> Callback<Game> {
        let play = self.clone();
        Callback::from(move |game| play.open(game))
    }

    pub fn opener(&self, game: Game) -> Callback<()> {
        self.onopen().reform(move |()| game.clone())
    }

    pub fn sheet_opener(&self, sheet: Sheet) -> Callback<()> {
        let router = self.router.clone();
        Callback::from(move |()| state::open_sheet(&router, sheet))
    }

    pub fn sheet_closer(&self) -> Callback<()> {
        let router = self.router.clone();
        Callback::from(move |()| state::close_sheet(&router))
    }

    pub fn resign(&self) {
        let mut game = self.game.clone();
        game.resigned = true;
        state::drop_sheet(&self.router);
        self.commit(&game);
        self.show_the_board();
    }

    pub fn set_hard(&self, is_hard: bool) {
        let mut game = self.game.clone();
        game.is_hard = is_hard;
        if game.guesses.is_empty() {
            // A game is not saved before its first guess.
            state::continue_game(&self.router, &self.game, &game);
        } else {
            self.commit(&game);
        }
    }

    /// Puts a move in the link, and saves it.
    pub fn commit(&self, game: &Game) {
        state::continue_game(&self.router, &self.game, game);
        if !self.view.is_unsaved() {
            self.archive.save(game);
        }
    }
}

/// Settles which game is meant, and keeps the link on it.
#[hook]
pub fn use_play_context(state: &PlayState, error: Option<&InputError>) -> PlayContext {
    let router = use_router();
    let archive = use_archive();
    let input_area = use_node_ref();
    let left = state.to_resume(&router);
    let game = Game::clone(&use_memo((state.clone(), archive.revision), |(state, _)| {
        intended_game(state, left.as_ref(), &archive)
    }));
    use_link_to_game(&router, &game, left.is_some_and(|left| left.coach), error.is_some());
    use_effect_with(game.clone(), note_presence);
    use_top_of_new_view(state.view);
    let refused_key = error.map(|error| error.key.clone());
    PlayContext { router, game, view: state.view, archive, input_area, refused_key }
}

/// A board and a review share a path, so the shell does not go back to the top between them.
#[hook]
fn use_top_of_new_view(view: View) {
    let was_review = use_mut_ref(|| view.is_review());
    use_effect_with(view.is_review(), move |&is_review| {
        if was_review.replace(is_review) != is_review {
            gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
}
