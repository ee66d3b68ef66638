//! The diagrams that several games share.

use crate::base::{BoardSize, Square};
use crate::search::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks {
    pub size: BoardSize,
    /// In the order of [`BoardSize::squares`].
    pub cells: Vec<Option<Side>>,
    /// The two ends of the line that ended the game.
    pub winning_line: Option<(Square, Square)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heaps {
    pub sizes: Vec<u32>,
    pub at_the_start: Vec<u32>,
}

impl Marks {
    pub(super) fn text(&self, letters: [char; 2]) -> String {
        let letter = |cell: &Option<Side>| cell.map_or('.', |side| letters[side as usize]);
        let ranks = self.cells.chunks(self.size.files().into()).rev();
        ranks.map(|rank| rank.iter().map(letter).collect()).collect::<Vec<String>>().join("\n")
    }
}
