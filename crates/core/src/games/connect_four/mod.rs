//! Connect Four. A column is a byte of a bitboard, from the bottom up, so the mirror image is a swap
//! of bytes, and the spare bits on top keep lines from wrapping round.

mod entry;
mod hints;

pub(crate) use entry::ConnectFourEntry;

use super::bits::Bits;
use crate::base::BoardSize;
use crate::search::{Game, Side, Status};

pub struct ConnectFour {
    size: BoardSize,
    bottom: u64,
    board: u64,
    /// The top row, and every second row below it.
    even_from_top: u64,
    lines: Vec<u64>,
    lines_through: [i32; 64],
}

/// Left's discs and Right's.
type Discs = [u64; 2];

/// Up, across, and along the two diagonals.
const STEPS: [u32; 4] = [1, 8, 7, 9];

fn has_four(discs: u64) -> bool {
    STEPS.iter().any(|&step| {
        let pairs = discs & discs >> step;
        pairs & pairs >> (2 * step) != 0
    })
}

impl ConnectFour {
    pub fn new(size: BoardSize) -> Self {
        let bottom = u64::of((0..size.files()).map(|file| 8 * usize::from(file)));
        let board = bottom * ((1 << size.ranks()) - 1);
        let even_from_top = board & (bottom * (0b1010_1010 >> (8 - size.ranks())));
        let from = |start: usize| {
            STEPS.map(|step| (0..4).map(|along| 1_u128 << (start as u32 + along * step)).sum())
        };
        let on_board = |line: &u128| line & u128::from(board) == *line;
        let lines: Vec<u64> =
            board.cells().flat_map(from).filter(on_board).map(|line| line as u64).collect();
        let lines_through =
            std::array::from_fn(|cell| lines.iter().filter(|line| line.has(cell)).count() as i32);
        Self { size, bottom, board, even_from_top, lines, lines_through }
    }

    fn empty(&self, discs: &Discs) -> u64 {
        self.board & !(discs[0] | discs[1])
    }

    fn playable(&self, discs: &Discs) -> u64 {
        ((discs[0] | discs[1]) + self.bottom) & self.board
    }
}

impl Game for ConnectFour {
    type Position = Discs;
    /// The cell in which the disc comes to rest.
    type Move = u8;

    fn start(&self) -> Discs {
        [0, 0]
    }

    fn status(&self, discs: &Discs) -> Status {
        let side = if (discs[0] | discs[1]).count_ones().is_multiple_of(2) {
            Side::Left
        } else {
            Side::Right
        };
        match side.opponent() {
            last if has_four(discs[last as usize]) => Status::Over(last.sign()),
            _ if self.empty(discs) == 0 => Status::Over(0),
            _ => Status::Turn(side),
        }
    }

    fn moves(&self, discs: &Discs, _: Side) -> impl Iterator<Item = u8> {
        self.playable(discs).cells().map(|cell| cell as u8)
    }

    fn play(&self, &[left, right]: &Discs, side: Side, cell: u8) -> Discs {
        if side == Side::Left { [left | 1 << cell, right] } else { [left, right | 1 << cell] }
    }
}
