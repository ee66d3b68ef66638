//! Compare's link: the two games.

use super::TypedGame;
use crate::shell::{PageState, Router, Step};
use plyground_engine::values::Compare;
use plyground_engine::{FromSettings, InputError, Settings};
use yew::Callback;

pub use plyground_engine::values::keys::{GAME, OTHER};

/// What a blank field stands for.
pub const DEFAULTS: [&str; 2] = ["{2|-1}", "1/2"];

#[derive(PartialEq)]
pub struct State {
    pub game: TypedGame,
    pub other: TypedGame,
}

impl FromSettings for State {
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        Ok(Self {
            game: TypedGame::read(settings, GAME, DEFAULTS[0]),
            other: TypedGame::read(settings, OTHER, DEFAULTS[1]),
        })
    }
}

impl PageState for State {
    fn to_settings(&self) -> Settings {
        settings_of([&self.game.text, &self.other.text])
    }
}

fn settings_of([game, other]: [&str; 2]) -> Settings {
    Settings::from_iter([(GAME, game), (OTHER, other)])
}

impl State {
    /// `None` unless both games can be read.
    pub fn request(&self) -> Option<Compare> {
        let game = self.game.read.clone().ok()?;
        let other = self.other.read.clone().ok()?;
        Some(Compare { game, other, with_working: true })
    }
}

/// `field` is [`GAME`] or [`OTHER`].
pub fn set_text(router: &Router, field: &'static str) -> Callback<String> {
    router.setter(field, Step::New)
}

pub fn example_href(router: &Router, games: [&str; 2]) -> String {
    router.href_with(router.route(), settings_of(games))
}

#[test]
fn the_link_round_trips() {
    crate::shell::assert_round_trips::<State>(&["", "game=1+*&other=over", "other=1/3"]);
}
