//! Domineering and Cram. A state is the free squares, numbered row by row from the top left.

use super::{BoardError, Moves, Rules, State, cells, flood, set_of};
use crate::base::text::{clean, whole_number};
use crate::base::{BoardSize, Square};
use crate::search::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dominoes {
    pub size: BoardSize,
    pub free: State,
    /// Either player may place a domino either way.
    pub is_cram: bool,
}

impl Dominoes {
    pub const MOST_SQUARES: usize = 128;

    pub(super) fn read(text: &str, is_cram: bool) -> Result<Self, BoardError> {
        // Word processors turn three dots into an ellipsis.
        let plain = clean(text).replace('…', "...");
        let is_sized = plain.chars().any(|c| c.is_ascii_digit());
        let (rows, columns, marks) = if is_sized { measured(&plain)? } else { painted(text)? };
        let size = u16::try_from(columns)
            .ok()
            .zip(u16::try_from(rows).ok())
            .and_then(|(files, ranks)| BoardSize::new(files, ranks));
        let size = size.filter(|size| size.area() <= Self::MOST_SQUARES);
        let size = size.ok_or_else(|| BoardError::GridSize { typed: text.into() })?;
        Ok(Self {
            size,
            free: set_of(
                (0..size.area() as u32).filter(|&at| marks.get(at as usize) != Some(&false)),
            ),
            is_cram,
        })
    }

    pub fn columns(&self) -> u32 {
        self.size.files().into()
    }

    pub fn square(&self, cell: u32) -> Square {
        Square::new(
            (cell % self.columns()) as u16,
            self.size.ranks() - 1 - (cell / self.columns()) as u16,
        )
    }

    pub fn cell(&self, square: Square) -> u32 {
        u32::from(self.size.ranks() - 1 - square.rank) * self.columns() + u32::from(square.file)
    }

    fn first_column(&self) -> State {
        set_of((0..self.size.ranks()).map(|row| u32::from(row) * self.columns()))
    }

    /// The separate regions that have room for a domino.
    pub fn regions(&self, mut free: State) -> Vec<State> {
        let down = self.columns();
        let inner = !self.first_column();
        let mut regions = Vec::new();
        while free != 0 {
            let spread = |squares: State| {
                (squares
                    | squares << 1 & inner
                    | (squares & inner) >> 1
                    | squares.unbounded_shl(down)
                    | squares.unbounded_shr(down))
                    & free
            };
            let region = flood(free & free.wrapping_neg(), spread);
            if region.count_ones() > 1 {
                regions.push(region);
            }
            free &= !region;
        }
        regions
    }

    fn moved(&self, free: State, to: impl Fn(u32, u32) -> u32) -> State {
        set_of(cells(free).map(|cell| to(cell / self.columns(), cell % self.columns())))
    }

    pub(super) fn transposed(&self) -> Self {
        let size = BoardSize::new(self.size.ranks(), self.size.files()).unwrap_or(self.size);
        Self {
            size,
            free: self.moved(self.free, |row, column| column * u32::from(size.files()) + row),
            ..*self
        }
    }

    pub(super) fn canonical(&self, free: State) -> State {
        let columns = self.columns();
        let rows = u32::from(self.size.ranks());
        let half_turned = |squares: State| squares.reverse_bits() >> (128 - rows * columns);
        let row =
            |squares: State, row: u32| squares >> (row * columns) & State::MAX >> (128 - columns);
        let least = |squares: State| {
            let flipped =
                (0..rows).fold(0, |all: State, at| all.unbounded_shl(columns) | row(squares, at));
            squares.min(flipped).min(half_turned(squares)).min(half_turned(flipped))
        };
        let turns = self.is_cram && rows == columns;
        least(free).min(if turns {
            least(self.moved(free, |row, column| column * columns + row))
        } else {
            State::MAX
        })
    }

    /// A move's two cells: it is numbered twice its first, plus one if it lies across.
    pub fn covered(&self, choice: u32) -> [u32; 2] {
        [choice / 2, choice / 2 + if choice % 2 == 1 { 1 } else { self.columns() }]
    }
}

fn measured(text: &str) -> Result<(u64, u64, Vec<bool>), BoardError> {
    let sides: Option<Vec<u64>> = text
        .split(['x', ',', ';', ' ', '*'])
        .filter(|side| !side.is_empty())
        .map(whole_number)
        .collect();
    match sides.as_deref() {
        Some(&[side]) => Ok((side, side, Vec::new())),
        Some(&[rows, columns]) => Ok((rows, columns, Vec::new())),
        _ => Err(BoardError::NotAGrid { typed: text.into() }),
    }
}

fn painted(text: &str) -> Result<(u64, u64, Vec<bool>), BoardError> {
    // Spaces part the rows only if nothing else does.
    let marked = clean(&text.trim().replace(['\n', '|', ',', ';', '\\'], "/")).replace('…', "...");
    let marked =
        if marked.contains('/') { marked.replace(' ', "") } else { marked.replace(' ', "/") };
    let mark = |c: char| match c {
        '.' | '·' | '_' | 'o' | '□' => Ok(true),
        '#' | 'x' | '■' => Ok(false),
        _ => Err(BoardError::NotASquare { mark: c }),
    };
    let rows =
        marked.split('/').filter(|row| !row.is_empty()).map(|row| row.chars().map(mark).collect());
    let rows: Vec<Vec<bool>> = rows.collect::<Result<_, _>>()?;
    let columns = rows.first().map_or(0, Vec::len);
    match rows.iter().position(|row| row.len() != columns) {
        Some(at) => Err(BoardError::UnevenRow { row: at + 1, typed: text.into() }),
        None => Ok((rows.len() as u64, columns as u64, rows.concat())),
    }
}

impl Rules for Dominoes {
    fn start(&self) -> State {
        self.free
    }

    fn moves(&self, free: State, side: Side) -> Moves {
        let upright = if self.is_cram || side == Side::Left {
            free & free.unbounded_shr(self.columns())
        } else {
            0
        };
        let across = if self.is_cram || side == Side::Right {
            free & (free & !self.first_column()) >> 1
        } else {
            0
        };
        let choices =
            cells(upright | across).flat_map(|cell| [(upright, 2 * cell), (across, 2 * cell + 1)]);
        let legal = choices.filter(|(starts, choice)| starts >> (choice / 2) & 1 == 1);
        legal.map(|(_, choice)| (choice, free & !set_of(self.covered(choice)))).collect()
    }

    fn move_name(&self, choice: u32) -> String {
        let [first, second] = self.covered(choice).map(|cell| self.square(cell));
        format!("{first}-{second}")
    }

    fn expression(&self, free: State) -> String {
        let name = if self.is_cram { "cram" } else { "domineering" };
        let rows = u32::from(self.size.ranks());
        let columns = self.columns();
        if free.count_ones() == rows * columns {
            return format!("{name}({rows}x{columns})");
        }
        let row = |row| {
            (0..columns)
                .map(|column| if free >> (row * columns + column) & 1 == 1 { '.' } else { '#' })
                .collect()
        };
        format!("{name}({})", (0..rows).map(row).collect::<Vec<String>>().join("/"))
    }
}
