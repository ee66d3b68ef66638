//! The chance of survival three ways, as the textbook has them.
//!
//! All three follow one recurrence. Off the board the chance is 0, and with no move left it is 1.
//! Otherwise it is the mean, over the piece's moves, of the chance from where it lands with one move
//! fewer. The budget, the counts and the trace are in [`CallLog`].

use super::call_log::{CallLog, OverBudget};
use super::{Edge, Landings, Walk};
use crate::base::Square;
use rustc_hash::FxHashMap;

/// The chance to survive from a square with so many moves left, where that has been worked out.
pub type Memo = FxHashMap<(Square, u32), f64>;

/// Plain recursion, which follows every path. `square` is `None` off the board.
pub fn recursive(
    landings: &Landings,
    square: Option<Square>,
    moves_left: u32,
    log: &mut CallLog,
) -> Result<f64, OverBudget> {
    log.record(square, moves_left, |log| {
        let Some(square) = square else { return Ok(0.0) };
        if moves_left == 0 {
            return Ok(1.0);
        }
        let choices = landings.of(square);
        let mut sum = 0.0;
        for &next in choices {
            sum += recursive(landings, next, moves_left - 1, log)?;
        }
        Ok(sum / choices.len() as f64)
    })
}

/// The same recursion, which works out each answer only once.
pub fn memoised(
    landings: &Landings,
    square: Option<Square>,
    moves_left: u32,
    memo: &mut Memo,
    log: &mut CallLog,
) -> Result<f64, OverBudget> {
    log.record(square, moves_left, |log| {
        let Some(square) = square else { return Ok(0.0) };
        if moves_left == 0 {
            return Ok(1.0);
        }
        if let Some(&known) = memo.get(&(square, moves_left)) {
            return Ok(known);
        }
        let choices = landings.of(square);
        let mut sum = 0.0;
        for &next in choices {
            sum += memoised(landings, next, moves_left - 1, memo, log)?;
        }
        let mean = sum / choices.len() as f64;
        memo.insert((square, moves_left), mean);
        Ok(mean)
    })
}

/// The last layer of the table.
pub struct Table {
    /// From each square, in the order of `BoardSize::squares`.
    pub survival: Vec<f64>,
    pub moves_looked_at: u64,
}

/// Dynamic programming: every square's survival, a layer for each move. This is the plain,
/// bounds-checked loop that the stencil is tested and timed against.
pub fn table(walk: &Walk, moves: u32) -> Table {
    let size = walk.size;
    let leaps = walk.piece.leaps();
    let is_safe: Vec<bool> = size.squares().map(|square| walk.is_safe(square)).collect();
    let mut before: Vec<f64> = is_safe.iter().map(|&is_safe| f64::from(is_safe)).collect();
    let mut after = before.clone();
    let mut moves_looked_at = 0;
    for _ in 0..moves {
        for square in size.squares().filter(|&square| is_safe[size.index(square)]) {
            let mut sum = 0.0;
            let mut legal_moves = 0;
            for &leap in &leaps {
                if let Some(next) = size.step(square, leap)
                    && is_safe[size.index(next)]
                {
                    sum += before[size.index(next)];
                    legal_moves += 1;
                }
            }
            moves_looked_at += leaps.len() as u64;
            after[size.index(square)] = match walk.edge {
                Edge::Fall => sum / leaps.len() as f64,
                Edge::Legal if legal_moves > 0 => sum / f64::from(legal_moves),
                Edge::Legal => before[size.index(square)],
            };
        }
        std::mem::swap(&mut before, &mut after);
    }
    Table { survival: before, moves_looked_at }
}
