//! The pegboard, and the ways to put pegs in it.

mod draft;
mod drag;
mod input_area;
mod keyboard;
mod palette;
mod pegboard;
pub mod pegs;

pub use draft::{Draft, Edit};
pub use input_area::InputArea;
pub use palette::palette;
pub use pegboard::{Pegboard, RowLook, Shield};

use plyground_core::mastermind::Colour;

/// What a player does at the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Input {
    Edit(Edit),
    Send,
    Escape,
    /// A typed letter, digit or sign, in lower case.
    Typed(char),
    /// Crosses a colour out, or back in.
    Cross(Colour),
}
