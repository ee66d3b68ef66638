//! Who wins, by a search that remembers which cells each win needs.
//!
//! If a move loses, and the opponent's win needs only certain cells, then every move outside those
//! cells loses in the same way. So the moves that *must* be tried soon dwindle to none.

use super::{Cells, Hex, Stones};
use crate::search::{Effort, Game, Halt, OwnSolver, SearchHints, Side, Verdict};
use rustc_hash::FxHashMap;

/// A position with more empty cells than this is not even tried.
const MOST_EMPTY: u32 = 36;
/// At 64 bytes each, the table stays under 64 MB.
const MOST_REMEMBERED: usize = 450_000;

#[derive(Clone, Copy)]
struct Win {
    winner: Side,
    /// The winner would still win if all the other empty cells were the loser's.
    carrier: Cells,
}

#[derive(Default)]
pub(super) struct Solver {
    known: FxHashMap<Stones, Win>,
}

impl OwnSolver<Hex> for Solver {
    fn solve(
        &mut self,
        hex: &Hex,
        stones: &Stones,
        effort: &mut Effort,
    ) -> Result<Option<Verdict>, Halt> {
        match hex.status(stones).mover() {
            Some(side) if hex.empty(stones).count_ones() <= MOST_EMPTY => {
                let win = self.win(hex, stones, side, effort)?;
                Ok(Some(Verdict::untimed(win.winner, true)))
            }
            _ => Ok(None),
        }
    }
}

impl Solver {
    fn win(
        &mut self,
        hex: &Hex,
        stones: &Stones,
        side: Side,
        effort: &mut Effort,
    ) -> Result<Win, Halt> {
        let completing = hex.completing(stones, side);
        if completing != 0 {
            return Ok(Win { winner: side, carrier: 1 << completing.trailing_zeros() });
        }
        if let Some(&win) = self.known.get(stones) {
            return Ok(win);
        }
        effort.spend(hex.cost())?;
        let win = self.search(hex, stones, side, effort)?;
        if self.known.len() == MOST_REMEMBERED {
            self.known.clear();
        }
        self.known.insert(*stones, win);
        Ok(win)
    }

    /// `side` cannot complete a chain with this move.
    fn search(
        &mut self,
        hex: &Hex,
        stones: &Stones,
        side: Side,
        effort: &mut Effort,
    ) -> Result<Win, Halt> {
        // The cells that the opponent threatens to win on are all that `ranked_moves` then gives.
        let mut carriers = hex.completing(stones, side.opponent());
        let mut must_play = hex.empty(stones);
        for cell in hex.ranked_moves(stones, side) {
            if must_play >> cell & 1 == 0 {
                continue;
            }
            let Win { winner, carrier } =
                self.win(hex, &hex.play(stones, side, cell), side.opponent(), effort)?;
            if winner == side {
                return Ok(Win { winner, carrier: carrier | 1 << cell });
            }
            must_play &= carrier;
            carriers |= carrier;
        }
        Ok(Win { winner: side.opponent(), carrier: carriers })
    }
}
