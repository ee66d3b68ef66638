//! The theory of *Winning Ways*: canonical forms, temperature, nimbers, misère play and loopy games.

mod arithmetic;
mod atomic;
pub mod birthdays;
mod canonical;
mod closed;
pub mod heaps;
mod loopy;
mod loopy_board;
mod order;
mod print;
mod store;
mod temperature;
#[cfg(test)]
mod tests;
mod thermograph;
pub mod working;

pub use closed::Closed;
pub use loopy::{GameResult, Loopy};
pub use loopy_board::{LoopyBoard, SummandOptions};
pub use order::Relation;
pub use store::{Store, Value};
pub use thermograph::Thermograph;

use crate::base::text::grouped;
use crate::base::{DyadicError, Stopped};
use crate::search::Side;

pub const SIDES: [Side; 2] = [Side::Left, Side::Right];

/// Why a value cannot be found.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ValueError {
    #[error(transparent)]
    Number(#[from] DyadicError),
    #[error("This is past the limit for {0}.")]
    Limit(&'static str),
    #[error("This is past the limit for the work on one value: {} steps.", grouped(*.0))]
    Work(u64),
    #[error("{0}")]
    Unsupported(&'static str),
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

pub type ValueResult<T = Value> = Result<T, ValueError>;

/// The least number that is not among `values`: the minimum excludant.
pub fn mex(values: impl IntoIterator<Item = u32>) -> u32 {
    let (mut small, mut large) = (0_u128, Vec::new());
    for value in values {
        if value < 128 { small |= 1 << value } else { large.push(value) }
    }
    if small != u128::MAX {
        return small.trailing_ones();
    }
    large.sort_unstable();
    large.into_iter().fold(128, |least, value| least + u32::from(value == least))
}
