//! The theory of *Winning Ways*: how games compare, who wins them, and the nim-values of heaps.
//!
//! - [`calculator`](crate::calculator) finds the value of a game that is written as an expression.
//!   Its answers use the [`Relation`] and the [`Outcome`] of this module.
//! - [`heaps`] finds the nim-values of a take-and-break game.
//!
//! As in the book, Left and Right move in turn, whoever cannot move loses, and a positive value is
//! good for Left.

mod arithmetic;
mod atomic;
#[doc(hidden)]
pub mod birthdays;
mod canonical;
mod closed;
mod errors;
pub mod heaps;
mod loopy;
mod loopy_board;
mod loopy_text;
mod order;
mod outcome;
mod print;
mod store;
mod temperature;
#[cfg(test)]
mod tests;
mod thermograph;
pub(crate) mod working;

pub use errors::ValueError;
pub use order::Relation;
pub use outcome::Outcome;

#[doc(hidden)]
pub use errors::{Limit, Unsupported};
#[doc(hidden)]
pub use outcome::GameResult;
#[doc(hidden)]
pub use store::{Store, Value};

pub(crate) use closed::Closed;
pub(crate) use loopy::Loopy;
pub(crate) use loopy_board::{LoopyBoard, SummandOptions};
pub(crate) use thermograph::Thermograph;

use crate::search::Side;

#[doc(hidden)]
pub const SIDES: [Side; 2] = [Side::Left, Side::Right];

#[doc(hidden)]
pub type ValueResult<T = Value> = Result<T, ValueError>;

/// The least number that is not among `values`: the minimum excludant.
pub(crate) fn mex(values: impl IntoIterator<Item = u32>) -> u32 {
    let mut small = 0_u128;
    let mut large = Vec::new();
    for value in values {
        if value < 128 { small |= 1 << value } else { large.push(value) }
    }
    if small != u128::MAX {
        return small.trailing_ones();
    }
    large.sort_unstable();
    large.into_iter().fold(128, |least, value| least + u32::from(value == least))
}
