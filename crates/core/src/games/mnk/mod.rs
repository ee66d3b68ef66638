//! k in a row on a board of m rows and n columns. Tic-tac-toe is (3, 3, 3).

mod drawn;
mod entry;
mod hints;

pub(crate) use drawn::DrawingError;
pub(crate) use drawn::is_bare as is_bare_drawing;
pub(crate) use entry::MnkEntry;

use super::{bits::Bits, symmetry::Symmetry};
use crate::base::{BoardSize, Square};
use crate::search::{Game, Side, Status};
use std::cell::OnceCell;

/// Left plays the crosses and starts. Cells are numbered row by row from the top left.
pub struct Mnk<B> {
    size: BoardSize,
    k: u32,
    board: B,
    start: Stones<B>,
    lines: Vec<B>,
    /// For each direction, the step from cell to cell and the cells at which a line can begin.
    directions: Vec<(usize, B)>,
    symmetries: OnceCell<Vec<Symmetry<B>>>,
}

/// The crosses and the noughts.
type Stones<B> = [B; 2];

impl<B: Bits> Mnk<B> {
    /// The board must fit in `B`.
    pub fn new(size: BoardSize, k: u32) -> Self {
        let rows = i32::from(size.ranks());
        let columns = i32::from(size.files());
        let reach = k as i32 - 1;
        let direction = |(down, across): (i32, i32)| {
            let fits = |&cell: &usize| {
                let (row, column) = (cell as i32 / columns, cell as i32 % columns);
                row + down * reach < rows && (0..columns).contains(&(column + across * reach))
            };
            ((down * columns + across) as usize, B::of((0..size.area()).filter(fits)))
        };
        let mut directions = [(0, 1), (1, 0), (1, 1), (1, -1)].map(direction).to_vec();
        directions.retain(|(_, starts)| !starts.is_empty());
        let lines = directions.iter().flat_map(|&(step, starts)| {
            starts
                .cells()
                .map(move |start| B::of((0..k as usize).map(|along| start + along * step)))
        });
        let lines = lines.collect();
        let board = B::of(0..size.area());
        Self {
            size,
            k,
            board,
            start: Stones::default(),
            lines,
            directions,
            symmetries: OnceCell::new(),
        }
    }

    /// The same game, begun with these marks in its first cells.
    pub fn starting_from(mut self, marks: &[Option<Side>]) -> Self {
        let cells_of = |side| B::of((0..marks.len()).filter(|&cell| marks[cell] == Some(side)));
        self.start = [Side::Left, Side::Right].map(cells_of);
        self
    }

    pub fn starts_with_a_line_of(&self, side: Side) -> bool {
        self.has_line(self.start[side as usize])
    }

    fn has_line(&self, marks: B) -> bool {
        self.directions.iter().any(|&(step, starts)| {
            let runs = (1..self.k).fold(marks, |runs, _| marks & runs.lowered(step));
            !(runs & starts).is_empty()
        })
    }

    fn empty(&self, [crosses, noughts]: &Stones<B>) -> B {
        self.board & !(*crosses | *noughts)
    }

    fn square(&self, cell: usize) -> Square {
        let files = self.size.files();
        Square::new(cell as u16 % files, self.size.ranks() - 1 - cell as u16 / files)
    }
}

impl<B: Bits> Game for Mnk<B> {
    type Position = Stones<B>;
    type Move = u16;

    fn start(&self) -> Stones<B> {
        self.start
    }

    fn status(&self, stones: &Stones<B>) -> Status {
        let marked = (stones[0] | stones[1]).count();
        let side = if marked.is_multiple_of(2) { Side::Left } else { Side::Right };
        match side.opponent() {
            last if self.has_line(stones[last as usize]) => Status::Over(last.sign()),
            _ if marked as usize == self.size.area() => Status::Over(0),
            _ => Status::Turn(side),
        }
    }

    fn moves(&self, stones: &Stones<B>, _: Side) -> impl Iterator<Item = u16> {
        self.empty(stones).cells().map(|cell| cell as u16)
    }

    fn play(&self, stones: &Stones<B>, side: Side, cell: u16) -> Stones<B> {
        let [crosses, noughts] = *stones;
        let mark = B::single(cell.into());
        if side == Side::Left { [crosses | mark, noughts] } else { [crosses, noughts | mark] }
    }
}
