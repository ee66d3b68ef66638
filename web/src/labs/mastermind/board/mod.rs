//! The pegboard, and the ways to put pegs in it.

mod dock;
mod draft;
mod drag;
mod keyboard;
mod pegboard;
pub mod pegs;
mod table;

pub use dock::palette;
pub use draft::{Draft, Edit};
pub use pegboard::{Lid, Pegboard, RowLook};
pub use table::Table;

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
