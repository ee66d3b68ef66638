//! What the link says about Census: the game, and how to estimate its size. That is a [`Probe`].

use crate::labs::trees::state::game_settings;
use crate::labs::trees::state::keys::{FIRST, SEED};
use crate::shell::PageState;
use plyground_engine::Settings;
use plyground_engine::tree::Probe;

pub const PROBES: &str = "probes";
pub const KEYS_WITHOUT_FIELDS: [&str; 1] = [FIRST];

impl PageState for Probe {
    fn to_settings(&self) -> Settings {
        let mut settings = game_settings(&self.game);
        settings.set(PROBES, self.probes.to_string());
        settings.set(SEED, self.seed.0.to_string());
        settings
    }
}

#[test]
fn the_state_is_read_back_from_its_link() {
    crate::shell::assert_round_trips::<Probe>(&["", "game=toads(T.F)&first=right&probes=9&seed=4"]);
}
