//! What the lab's pages read from their links and write to them.

use crate::boards;
use plyground_core::catalogue::Position;
use plyground_engine::tree::At;
use plyground_engine::{FromSettings, InputError, Settings};

/// The position in a link, if its game can be drawn.
pub fn read_drawable(settings: &Settings) -> Result<At, InputError> {
    let game = settings.parse("game")?;
    let drawable = game.map_or(Ok(()), |game| boards::check(&Position::start(&game)));
    drawable.map_err(|why| InputError::new("game", why))?;
    At::from_settings(settings)
}

/// A bad move costs only the moves from there on.
pub fn salvage(settings: &mut Settings, key: &str) {
    match key {
        "line" => At::salvage_line(settings),
        "game" => ["game", "line"].iter().for_each(|key| settings.remove(key)),
        _ => settings.remove(key),
    }
}
