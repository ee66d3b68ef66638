//! Rubik's Cube, 2×2×2 and 3×3×3. People see [`Stickers`]; the solvers work on [`Pieces`].

mod facelets;
mod fault;
mod nearest;
mod pieces;
mod pocket;
mod scramble;
mod stickers;
mod tables;
#[cfg(test)]
mod tests;
mod turn;
mod two_phase;

pub use facelets::Facelets;
pub use fault::Fault;
pub use pieces::Pieces;
pub use pocket::Pocket;
pub use scramble::Scramble;
pub use stickers::{ACROSS_AND_DOWN, COLOURS, Sticker, Stickers, Vector};
pub use turn::{FACES, Turn};
pub use two_phase::{Plan, TwoPhase};
