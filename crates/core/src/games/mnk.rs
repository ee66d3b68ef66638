//! k in a row on a board of m rows and n columns. Tic-tac-toe is (3, 3, 3).

use super::{Diagram, Marks, Presented, bits::Bits, squashed, symmetry::Symmetry};
use crate::base::{BoardSize, Square};
use crate::search::{Expansion, Game, SearchHints, Shortlist, Side, Status};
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

/// Erdős and Selfridge's measure of a player's chances, in which a line that lacks n marks is 2⁻ⁿ.
const WHOLE_LINE: u32 = 1 << 20;

/// How much a line that lacks so many marks makes its cells worth playing.
fn urgency(lacking: u32) -> i32 {
    [0, 400, 40, 12, 4, 2].get(lacking as usize).copied().unwrap_or(1)
}

impl<B: Bits> Mnk<B> {
    /// The board must fit in `B`.
    pub fn new(size: BoardSize, k: u32) -> Self {
        let (rows, columns, reach) =
            (i32::from(size.ranks()), i32::from(size.files()), k as i32 - 1);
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
        let (lines, board) = (lines.collect(), B::of(0..size.area()));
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

    fn symmetries(&self) -> &[Symmetry<B>] {
        self.symmetries
            .get_or_init(|| Symmetry::all(self.size.ranks().into(), self.size.files().into()))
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

    /// The lines that `side` has time to complete, as their empty cells and the number of those.
    fn live_lines(
        &self,
        stones: &Stones<B>,
        side: Side,
        turns: u32,
    ) -> impl Iterator<Item = (B, u32)> {
        let (own, other) = (stones[side as usize], stones[side.opponent() as usize]);
        let unblocked = self.lines.iter().filter(move |&&line| (line & other).is_empty());
        unblocked
            .map(move |&line| (line & !own, (line & !own).count()))
            .filter(move |line| line.1 <= turns)
    }

    fn square(&self, cell: usize) -> Square {
        let files = self.size.files();
        Square::new(cell as u16 % files, self.size.ranks() - 1 - cell as u16 / files)
    }
}

/// What one side's live lines add up to.
#[derive(Default)]
struct Chances<B> {
    /// The cells that would complete a line.
    completing: B,
    potential: u32,
}

impl<B: Bits> Mnk<B> {
    /// The mover's chances and the other's. Each cell's urgency is added to `scores`.
    fn chances(&self, stones: &Stones<B>, side: Side, scores: &mut [i32]) -> [Chances<B>; 2] {
        let empty = self.empty(stones).count();
        [(side, empty.div_ceil(2), 5), (side.opponent(), empty / 2, 4)].map(
            |(side, turns, weight)| {
                let mut chances = Chances::default();
                for (cells, lacking) in self.live_lines(stones, side, turns) {
                    if lacking == 1 {
                        chances.completing = chances.completing | cells;
                    }
                    chances.potential += WHOLE_LINE >> lacking;
                    cells.cells().for_each(|cell| scores[cell] += weight * urgency(lacking));
                }
                chances
            },
        )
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
        let ([crosses, noughts], mark) = (*stones, B::single(cell.into()));
        if side == Side::Left { [crosses | mark, noughts] } else { [crosses, noughts | mark] }
    }
}

impl<B: Bits> SearchHints for Mnk<B> {
    const IS_GRADED: bool = true;

    fn canonical(&self, stones: &Stones<B>) -> Stones<B> {
        self.symmetries().iter().fold(*stones, |least, symmetry| {
            let crosses = symmetry.apply(stones[0]);
            if crosses > least[0] { least } else { least.min([crosses, symmetry.apply(stones[1])]) }
        })
    }

    fn class_size(&self, stones: &Stones<B>) -> Option<u64> {
        if self.start != Stones::default() {
            return None;
        }
        let keeps =
            |symmetry: &&Symmetry<B>| stones.iter().all(|&marks| symmetry.apply(marks) == marks);
        Some(
            ((1 + self.symmetries().len()) / (1 + self.symmetries().iter().filter(keeps).count()))
                as u64,
        )
    }

    fn expand(&self, stones: &Stones<B>, side: Side, shortlist: &mut Shortlist<u16>) -> Expansion {
        let mut scores = B::NO_SCORES;
        let scores = scores.as_mut();
        let [own, other] = self.chances(stones, side, scores);
        let threats = other.completing.count();
        if !own.completing.is_empty() {
            return Expansion::won_by(side, 1);
        } else if threats > 1 {
            return Expansion::won_by(side.opponent(), 2);
        }
        // A player who only blocks can keep the other's potential from rising, so from reaching 1.
        let (can_win, can_lose) = (own.potential >= WHOLE_LINE / 2, other.potential >= WHOLE_LINE);
        if can_win || can_lose {
            // An extra mark never hurts, so a cell in no live line is no better than any other.
            let cells = if threats == 1 { other.completing } else { self.empty(stones) };
            shortlist.extend(
                cells.cells().map(|cell| (scores[cell], cell as u16)).filter(|it| it.0 > 0),
            );
        }
        Expansion::between(side, -i32::from(can_lose), i32::from(can_win))
    }

    fn misere_expand(
        &self,
        stones: &Stones<B>,
        side: Side,
        shortlist: &mut Shortlist<u16>,
    ) -> Expansion {
        let mut scores = B::NO_SCORES;
        let scores = scores.as_mut();
        let [own, other] = self.chances(stones, side, scores);
        let safe = self.empty(stones) & !own.completing;
        if safe.is_empty() {
            return Expansion::won_by(side.opponent(), 1);
        } else if own.potential + other.potential > 0 {
            shortlist.extend(safe.cells().map(|cell| (-1 - scores[cell], cell as u16)));
        }
        Expansion::between(side, -i32::from(own.potential > 0), i32::from(other.potential > 0))
    }

    fn soonest_unseen_end(&self) -> u32 {
        3
    }

    fn estimate(&self, stones: &Stones<B>) -> i32 {
        let mover = self.status(stones).mover();
        let strength = |side: Side| {
            let begun = self.live_lines(stones, side, self.k - 1);
            let tempo = if Some(side) == mover { 3 } else { 2 };
            tempo * begun.map(|(_, lacking)| i64::from(urgency(lacking).min(90))).sum::<i64>()
        };
        squashed(strength(Side::Left) - strength(Side::Right), 800)
    }

    fn length_of_draw(&self, stones: &Stones<B>) -> Option<u32> {
        Some(self.empty(stones).count())
    }

    fn size(&self, stones: &Stones<B>) -> f64 {
        f64::from(self.empty(stones).count()) * 3_f64.log2() - 2.0
    }

    /// Threats and potentials prune far more than alpha-beta alone.
    fn hardness(&self, stones: &Stones<B>) -> f64 {
        0.65 * f64::from(self.empty(stones).count())
    }

    fn cost(&self) -> u64 {
        1 + (self.lines.len() * self.board.words().len()) as u64 / 20
    }
}

impl<B: Bits> Presented for Mnk<B> {
    fn side_name(&self, side: Side) -> &'static str {
        ["X", "O"][side as usize]
    }

    fn move_name(&self, cell: u16) -> String {
        self.square(cell.into()).to_string()
    }

    fn diagram(&self, stones: &Stones<B>) -> Diagram {
        let mut cells = vec![None; self.size.area()];
        for side in [Side::Left, Side::Right] {
            stones[side as usize]
                .cells()
                .for_each(|cell| cells[self.size.index(self.square(cell))] = Some(side));
        }
        let line =
            self.lines.iter().find(|&&line| stones.iter().any(|&marks| marks & line == line));
        let ends = line.and_then(|line| line.cells().next().zip(line.cells().last()));
        let winning_line = ends.map(|(first, last)| (self.square(first), self.square(last)));
        Diagram::Marks(Marks { size: self.size, cells, winning_line })
    }
}
