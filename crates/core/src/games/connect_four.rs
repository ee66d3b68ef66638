//! Connect Four. A column is a byte of a bitboard, from the bottom up, so the mirror image is a swap
//! of bytes, and the spare bits on top keep lines from wrapping round.

use super::{Diagram, Marks, Presented, bits::Bits, squashed};
use crate::base::{BoardSize, Square};
use crate::search::{Expansion, Game, SearchHints, Shortlist, Side, Status};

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

/// The cells, on the board or not, that would make four with `discs`.
fn completing(discs: u64) -> u64 {
    STEPS[1..].iter().fold(discs << 1 & discs << 2 & discs << 3, |cells, &step| {
        let (before, after) =
            (discs << step & discs << (2 * step), discs >> step & discs >> (2 * step));
        cells
            | before & (discs << (3 * step) | discs >> step)
            | after & (discs >> (3 * step) | discs << step)
    })
}

fn square(cell: usize) -> Square {
    Square::new(cell as u16 / 8, cell as u16 % 8)
}

impl ConnectFour {
    pub const LARGEST: BoardSize = BoardSize::new(7, 6).unwrap();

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

    fn mirrored(&self, discs: &Discs) -> Discs {
        discs.map(|discs| discs.swap_bytes() >> (64 - 8 * self.size.files()))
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

impl SearchHints for ConnectFour {
    const IS_GRADED: bool = true;

    fn canonical(&self, discs: &Discs) -> Discs {
        self.mirrored(discs).min(*discs)
    }

    fn class_size(&self, discs: &Discs) -> Option<u64> {
        Some(if self.mirrored(discs) == *discs { 1 } else { 2 })
    }

    fn expand(&self, discs: &Discs, side: Side, shortlist: &mut Shortlist<u8>) -> Expansion {
        let (own, other) = (discs[side as usize], discs[side.opponent() as usize]);
        let (empty, playable) = (self.empty(discs), self.playable(discs));
        if completing(own) & playable != 0 {
            return Expansion::won_by(side, 1);
        }
        // A threat must be blocked, and must not be made playable.
        let threats = completing(other) & empty;
        let forced = threats & playable;
        let safe = if forced == 0 { playable } else { forced } & !(threats >> 1);
        if safe == 0 || forced.count_ones() > 1 {
            return Expansion::won_by(side.opponent(), 2);
        }

        let mut best = i32::from(has_four(own | empty));
        // If every column has an even number of cells left, the other can answer each disc on top of it.
        if playable & self.even_from_top == 0 && !has_four(own | empty & !self.even_from_top) {
            best = -i32::from(has_four(other | empty & self.even_from_top));
        }
        let worst = -i32::from(has_four(other | empty));
        if (worst, best) != (0, 0) {
            shortlist.extend(safe.cells().map(|cell| {
                let threats = completing(own | 1 << cell) & empty & !(1 << cell);
                (16 * threats.count_ones() as i32 + self.lines_through[cell] + 1, cell as u8)
            }));
        }
        Expansion::between(side, worst, best)
    }

    fn misere_expand(&self, discs: &Discs, side: Side, shortlist: &mut Shortlist<u8>) -> Expansion {
        let (own, other, empty) =
            (discs[side as usize], discs[side.opponent() as usize], self.empty(discs));
        let safe = self.playable(discs) & !completing(own);
        let (can_lose, can_win) = (has_four(own | empty), has_four(other | empty));
        if safe == 0 {
            return Expansion::won_by(side.opponent(), 1);
        } else if can_lose || can_win {
            shortlist.extend(safe.cells().map(|cell| {
                let traps = completing(own | 1 << cell) & empty;
                (-16 * traps.count_ones() as i32 - self.lines_through[cell] - 1, cell as u8)
            }));
        }
        Expansion::between(side, -i32::from(can_lose), i32::from(can_win))
    }

    fn soonest_unseen_end(&self) -> u32 {
        3
    }

    fn estimate(&self, discs: &Discs) -> i32 {
        let empty = self.empty(discs);
        let strength = |side: Side| {
            let (own, other) = (discs[side as usize], discs[side.opponent() as usize]);
            let unblocked = self.lines.iter().filter(|&&line| line & other == 0);
            let lines: u32 = unblocked.map(|line| (line & own).count_ones().pow(2)).sum();
            // When the board fills up, these are the rows that fall to each player.
            let own_rows =
                if side == Side::Left { !self.even_from_top } else { self.even_from_top };
            i64::from(lines + 30 * (completing(own) & empty & own_rows).count_ones())
        };
        squashed(strength(Side::Left) - strength(Side::Right), 60)
    }

    fn length_of_draw(&self, discs: &Discs) -> Option<u32> {
        Some(self.empty(discs).count_ones())
    }

    fn size(&self, discs: &Discs) -> f64 {
        let fillings =
            self.empty(discs).to_le_bytes().map(|column| f64::from((2 << column.count_ones()) - 1));
        fillings.iter().product::<f64>().log2() - 3.0
    }
}

impl Presented for ConnectFour {
    fn move_name(&self, cell: u8) -> String {
        square(cell.into()).file_name()
    }

    fn diagram(&self, discs: &Discs) -> Diagram {
        let disc = |at: Square| {
            [Side::Left, Side::Right]
                .into_iter()
                .find(|&side| discs[side as usize].has(usize::from(8 * at.file + at.rank)))
        };
        let line = self.lines.iter().find(|&&line| discs.iter().any(|&discs| discs & line == line));
        let winning_line = line
            .map(|line| (square(line.trailing_zeros() as usize), square(line.ilog2() as usize)));
        Diagram::Discs(Marks {
            size: self.size,
            cells: self.size.squares().map(disc).collect(),
            winning_line,
        })
    }
}
