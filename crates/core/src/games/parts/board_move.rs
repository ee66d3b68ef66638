//! A move on a board, for someone who sees the board and does not know the names of its moves.

use super::Part;
use crate::base::Square;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum BoardMove {
    Cover(Square, Square),
    /// The edge between two points.
    Cut(Square, Square),
    /// The toad or frog on a square, counted from 1.
    Advance(u32),
    /// A pin, counted from 1.
    KnockDownOne(u32),
    /// A pin and the next.
    KnockDownTwo(u32),
    /// So many counters from a heap of this size.
    Take(u32, u32),
}

impl Part {
    /// One of the moves from the start. A form has no board, and so none.
    pub(crate) fn board_move(&self, choice: u32) -> Option<BoardMove> {
        Some(match self {
            Self::Dominoes(board) => {
                let [first, second] = board.covered(choice).map(|cell| board.square(cell));
                BoardMove::Cover(first, second)
            }
            Self::Hackenbush(graph) => {
                let [from, to] = graph.edges[choice as usize].ends;
                BoardMove::Cut(from, to)
            }
            Self::Toads(_) => BoardMove::Advance(choice + 1),
            Self::Kayles(_) if choice % 2 == 1 => BoardMove::KnockDownTwo(choice / 2 + 1),
            Self::Kayles(_) => BoardMove::KnockDownOne(choice / 2 + 1),
            Self::Nim(heaps) => {
                let sizes = heaps.sizes(self.start());
                BoardMove::Take(choice & 1023, sizes[(choice >> 10) as usize])
            }
            Self::Form(_) => return None,
        })
    }
}
