//! A pattern at some generation, in a square round the origin that grows with it.

use super::tree::{Exhausted, Id, LEAF, Tree};
use super::{Cell, Cells, Rule};
use crate::base::{Progress, Stopped, Watch};
use rustc_hash::FxHashMap;

/// About 130 MB. While it is swept, up to half as much again.
const MOST_SQUARES: usize = 4_000_000;
/// In cells from the origin. Any farther, and the root's side could overflow as it grows.
const FARTHEST: u64 = 1 << 55;

/// Why a [`Universe`] did not reach a generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RunError {
    /// The watch stopped the work.
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// It met a limit on work, memory, distance or generations.
    #[error("The pattern is past HashLife’s limits.")]
    TooLarge,
}

impl From<Exhausted> for RunError {
    fn from(_: Exhausted) -> Self {
        Self::TooLarge
    }
}

/// The top left and the bottom right cells.
#[doc(hidden)]
pub type Bounds = [Cell; 2];

/// A pattern that is run by Gosper's HashLife. The more it repeats itself, in space and in time, the
/// faster it runs.
pub struct Universe {
    tree: Tree,
    first: Id,
    root: Id,
    generation: u64,
    /// The root to come back to after [`Self::populations`].
    bookmark: Id,
}

impl Universe {
    /// No later generation can be reached.
    pub const LAST_GENERATION: u64 = 1_000_000_000_000_000;
    /// For one question, in steps: a square looked up, or a generation of a 16×16 square.
    #[doc(hidden)]
    pub const MOST_WORK: u64 = 20_000_000;

    /// These cells at generation 0. Fails if they are too many, or over 2⁵⁵ from the origin.
    pub fn new(cells: &Cells, rule: Rule) -> Result<Self, RunError> {
        Self::within(cells, rule, MOST_SQUARES)
    }

    pub(super) fn within(cells: &Cells, rule: Rule, most_squares: usize) -> Result<Self, RunError> {
        let farthest = cells
            .iter()
            .map(|cell| cell.x.unsigned_abs().max(cell.y.unsigned_abs()))
            .max()
            .unwrap_or(0);
        if farthest > FARTHEST {
            return Err(RunError::TooLarge);
        }
        let level = (farthest.max(8).ilog2() + 2) as u8;
        let half = 1 << (level - 1);
        let moved = cells.iter().map(|cell| Cell { x: cell.x + half, y: cell.y + half }).collect();
        let mut tree = Tree::new(rule, most_squares);
        tree.work_left = Self::MOST_WORK;
        let first = build(&mut tree, level, moved)?;
        Ok(Self { tree, first, root: first, generation: 0, bookmark: first })
    }

    /// The squares that it holds.
    #[doc(hidden)]
    pub fn size(&self) -> usize {
        self.tree.squares.len()
    }

    /// Runs to a generation. Going back starts again from 0, but with all that is remembered.
    ///
    /// The work of one call is limited. After an error, the universe is at some earlier generation.
    pub fn go_to(&mut self, generation: u64, watch: &mut Watch) -> Result<(), RunError> {
        if generation > Self::LAST_GENERATION {
            return Err(RunError::TooLarge);
        }
        self.tree.work_left = Self::MOST_WORK;
        self.bookmark = self.first;
        self.advance_to(generation, watch)
    }

    /// The population at each of these generations, for as many as the limit on work allows. The
    /// universe stays at its own generation.
    #[doc(hidden)]
    pub fn populations(
        &mut self,
        generations: &[u64],
        watch: &mut Watch,
    ) -> Result<Vec<(u64, u128)>, Stopped> {
        let present = self.generation;
        self.bookmark = self.root;
        self.tree.work_left = Self::MOST_WORK;
        let mut populations = Vec::new();
        let mut outcome = Ok(());
        for &generation in generations {
            outcome = self.advance_to(generation, watch);
            if outcome.is_err() {
                break;
            }
            let mut counted = FxHashMap::default();
            populations.push((generation, count_cells(&self.tree, self.root, &mut counted)));
            // Counting looks up the four parts of each square.
            self.tree.work_left = self.tree.work_left.saturating_sub(4 * counted.len() as u64);
        }
        self.root = self.bookmark;
        self.generation = present;
        if outcome == Err(RunError::Stopped(Stopped)) { Err(Stopped) } else { Ok(populations) }
    }

    fn advance_to(&mut self, generation: u64, watch: &mut Watch) -> Result<(), RunError> {
        if generation < self.generation {
            self.root = self.first;
            self.generation = 0;
        }
        let mut longest = u32::MAX;
        while self.generation < generation {
            watch.report(Progress::new(self.generation, generation))?;
            self.tree.check_work()?;
            let leap = (generation - self.generation).ilog2().min(longest);
            match self.leap(leap as u8) {
                Ok(root) => {
                    self.root = root;
                    self.generation += 1 << leap;
                    longest = longest.saturating_add(1);
                }
                // Even one generation did not fit, just after a sweep.
                Err(Exhausted::Room) if longest == 0 => return Err(RunError::TooLarge),
                Err(Exhausted::Room) => {
                    self.sweep()?;
                    // A pattern may calm down, so its leaps start short and then double.
                    longest = leap.saturating_sub(3).min(6);
                }
                Err(Exhausted::Work) => return Err(RunError::TooLarge),
            }
        }
        Ok(())
    }

    /// Keeps only the squares of the generations that it can still be asked for.
    fn sweep(&mut self) -> Result<(), Exhausted> {
        let mut fresh = Tree::new(self.tree.rule, self.tree.most_squares / 2);
        fresh.work_left = self.tree.work_left;
        let mut copies = vec![None; self.size()];
        let mut kept = [self.first, self.root, self.bookmark];
        for id in &mut kept {
            *id = fresh.copy(&self.tree, *id, &mut copies)?;
        }
        [self.first, self.root, self.bookmark] = kept;
        fresh.most_squares = self.tree.most_squares;
        self.tree = fresh;
        Ok(())
    }

    fn leap(&mut self, leap: u8) -> Result<Id, Exhausted> {
        let tree = &mut self.tree;
        let mut root = self.root;
        // Shed empty margins, and then add enough that nothing can get out.
        while tree.get(root).level > LEAF + 1
            && let middle = tree.middle(tree.get(root).parts)?
            && framed(tree, middle)? == root
        {
            root = middle;
        }
        for _ in 0..2 + (leap + 1).saturating_sub(tree.get(root).level) {
            root = framed(tree, root)?;
        }
        tree.future(root, leap)
    }

    /// The number of live cells.
    pub fn population(&self) -> u128 {
        count_cells(&self.tree, self.root, &mut FxHashMap::default())
    }

    fn corner(&self) -> Cell {
        let half = 1 << (self.tree.get(self.root).level - 1);
        Cell { x: -half, y: -half }
    }

    #[doc(hidden)]
    pub fn bounds(&self) -> Option<Bounds> {
        let corner = self.corner();
        let bounds = bounds_of(&self.tree, self.root, &mut FxHashMap::default())?;
        Some(bounds.map(|cell| Cell { x: cell.x + corner.x, y: cell.y + corner.y }))
    }

    /// The blocks of 2^`grain` cells a side that meet `view` and have a live cell, each as a cell of a coarser plane.
    #[doc(hidden)]
    pub fn blocks(&mut self, view: Bounds, grain: u8) -> Cells {
        self.tree.blank(self.tree.get(self.root).level).ok();
        let mut found = Vec::new();
        let mut unexplored = vec![(self.root, self.corner())];
        while let Some((id, corner)) = unexplored.pop() {
            let square = self.tree.get(id);
            let side = 1 << square.level;
            let is_outside = corner.x > view[1].x
                || corner.y > view[1].y
                || corner.x + side <= view[0].x
                || corner.y + side <= view[0].y;
            let block = |cell: Cell| Cell {
                x: (corner.x + cell.x) >> grain,
                y: (corner.y + cell.y) >> grain,
            };
            match square.level {
                _ if is_outside || self.tree.is_blank(id) => {}
                LEAF => found.extend(cells_of(square.bits()).map(block)),
                // The root lies across four blocks, however large they are.
                level if level <= grain && id != self.root => {
                    found.push(block(Cell { x: 0, y: 0 }))
                }
                _ => unexplored
                    .extend((0..4).map(|at| (square.parts[at], quarter(corner, at, side / 2)))),
            }
        }
        found.into_iter().collect()
    }

    /// The live cells, or `None` if there are more than `most`.
    pub fn cells(&mut self, most: u32) -> Option<Cells> {
        let everywhere = [i64::MIN, i64::MAX].map(|end| Cell { x: end, y: end });
        (self.population() <= most.into()).then(|| self.blocks(everywhere, 0))
    }
}

/// A square of twice the side, with this one in its middle.
fn framed(tree: &mut Tree, id: Id) -> Result<Id, Exhausted> {
    let square = tree.get(id);
    let blank = tree.blank(square.level - 1)?;
    let mut corners = square.parts;
    for (at, corner) in corners.iter_mut().enumerate() {
        let mut parts = [blank; 4];
        parts[3 - at] = *corner;
        *corner = tree.join(parts)?;
    }
    tree.join(corners)
}

/// Measured from the square's top left corner.
fn bounds_of(tree: &Tree, id: Id, known: &mut FxHashMap<Id, Option<Bounds>>) -> Option<Bounds> {
    if let Some(&bounds) = known.get(&id) {
        return bounds;
    }
    let square = tree.get(id);
    let mut inside = Vec::new();
    if square.level == LEAF {
        inside.extend(cells_of(square.bits()).map(|cell| [cell; 2]));
    } else {
        let half = 1 << (square.level - 1);
        for (at, part) in square.parts.into_iter().enumerate() {
            if let Some(bounds) = bounds_of(tree, part, known) {
                inside.push(bounds.map(|cell| quarter(cell, at, half)));
            }
        }
    }
    let bounds = inside.into_iter().reduce(enclosing);
    known.insert(id, bounds);
    bounds
}

fn enclosing([first, last]: Bounds, [other_first, other_last]: Bounds) -> Bounds {
    [
        Cell { x: first.x.min(other_first.x), y: first.y.min(other_first.y) },
        Cell { x: last.x.max(other_last.x), y: last.y.max(other_last.y) },
    ]
}

fn count_cells(tree: &Tree, id: Id, known: &mut FxHashMap<Id, u128>) -> u128 {
    let square = tree.get(id);
    if square.level == LEAF {
        return square.bits().count_ones().into();
    }
    if let Some(&total) = known.get(&id) {
        return total;
    }
    let total = square.parts.iter().map(|&part| count_cells(tree, part, known)).sum();
    known.insert(id, total);
    total
}

fn cells_of(bits: u64) -> impl Iterator<Item = Cell> {
    (0..64).filter(move |at| bits >> at & 1 == 1).map(|at| Cell { x: at % 8, y: at / 8 })
}

fn quarter(cell: Cell, at: usize, half: i64) -> Cell {
    Cell { x: cell.x + half * (at as i64 % 2), y: cell.y + half * (at as i64 / 2) }
}

fn build(tree: &mut Tree, level: u8, cells: Vec<Cell>) -> Result<Id, Exhausted> {
    if cells.is_empty() {
        return tree.blank(level);
    } else if level == LEAF {
        return tree
            .leaf(cells.iter().fold(0, |bits, cell| bits | 1 << (cell.y % 8 * 8 + cell.x % 8)));
    }
    tree.check_work()?;
    let mut quarters = <[Vec<Cell>; 4]>::default();
    for cell in cells {
        let right = cell.x >> (level - 1) & 1;
        let bottom = cell.y >> (level - 1) & 1;
        quarters[(2 * bottom + right) as usize].push(cell);
    }
    let mut parts = [0; 4];
    for (part, cells) in parts.iter_mut().zip(quarters) {
        *part = build(tree, level - 1, cells)?;
    }
    tree.join(parts)
}
