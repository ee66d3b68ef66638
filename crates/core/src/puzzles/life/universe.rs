//! A pattern at some generation, in a square round the origin that grows with it.

use super::tree::{Id, LEAF, Spent, Tree};
use super::{Cell, Cells, Rule};
use crate::base::{Halt, Progress, Stopped, Watch};
use rustc_hash::FxHashMap;

/// About 130 MB. While it is swept, up to half as much again.
const MOST_SQUARES: usize = 4_000_000;

impl From<Spent> for Halt {
    fn from(_: Spent) -> Self {
        Self::TooLarge
    }
}

/// The top left and the bottom right cells.
pub type Bounds = [Cell; 2];

pub struct Universe {
    tree: Tree,
    first: Id,
    root: Id,
    generation: u64,
    /// The root to come back to after [`Self::populations`].
    bookmark: Id,
}

impl Universe {
    pub const LAST_GENERATION: u64 = 1_000_000_000_000_000;
    /// For one question, in steps: a square looked up, or a generation of a 16×16 square.
    pub const MOST_WORK: u64 = 20_000_000;

    pub fn new(cells: &Cells, rule: Rule) -> Result<Self, Halt> {
        Self::within(cells, rule, MOST_SQUARES)
    }

    pub(super) fn within(cells: &Cells, rule: Rule, most_squares: usize) -> Result<Self, Halt> {
        let farthest = cells.iter().map(|cell| cell.x.abs().max(cell.y.abs())).max().unwrap_or(0);
        let level = (farthest.max(8).ilog2() + 2) as u8;
        let half = 1 << (level - 1);
        let moved = cells.iter().map(|cell| Cell { x: cell.x + half, y: cell.y + half }).collect();
        let mut tree = Tree::new(rule, most_squares);
        tree.work_left = Self::MOST_WORK;
        let first = build(&mut tree, level, moved)?;
        Ok(Self { tree, first, root: first, generation: 0, bookmark: first })
    }

    /// The squares that it holds.
    pub fn size(&self) -> usize {
        self.tree.squares.len()
    }

    /// Going back starts again, but with all that is remembered.
    pub fn go_to(&mut self, generation: u64, watch: &mut Watch) -> Result<(), Halt> {
        self.tree.work_left = Self::MOST_WORK;
        self.bookmark = self.first;
        self.advance_to(generation, watch)
    }

    /// The population at each of these generations, for as many as the limit on work allows. The
    /// universe stays at its own generation.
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
        if outcome == Err(Halt::Stopped) { Err(Stopped) } else { Ok(populations) }
    }

    fn advance_to(&mut self, generation: u64, watch: &mut Watch) -> Result<(), Halt> {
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
                Err(Spent::Room) if longest == 0 => return Err(Halt::TooLarge),
                Err(Spent::Room) => {
                    self.sweep()?;
                    // A pattern may calm down, so its leaps start short and then double.
                    longest = leap.saturating_sub(3).min(6);
                }
                Err(Spent::Work) => return Err(Halt::TooLarge),
            }
        }
        Ok(())
    }

    /// Keeps only the squares of the generations that it can still be asked for.
    fn sweep(&mut self) -> Result<(), Spent> {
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

    fn leap(&mut self, leap: u8) -> Result<Id, Spent> {
        let (tree, mut root) = (&mut self.tree, self.root);
        let framed = |tree: &mut Tree, id: Id| {
            let (parts, blank) = (tree.get(id).parts, tree.blank(tree.get(id).level - 1)?);
            let mut corner = |at: usize| {
                tree.join([0, 1, 2, 3].map(|it| if it == 3 - at { parts[at] } else { blank }))
            };
            let corners = [corner(0)?, corner(1)?, corner(2)?, corner(3)?];
            tree.join(corners)
        };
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

    pub fn population(&self) -> u128 {
        count_cells(&self.tree, self.root, &mut FxHashMap::default())
    }

    fn corner(&self) -> Cell {
        let half = 1 << (self.tree.get(self.root).level - 1);
        Cell { x: -half, y: -half }
    }

    pub fn bounds(&self) -> Option<Bounds> {
        fn within(
            tree: &Tree,
            id: Id,
            known: &mut FxHashMap<Id, Option<Bounds>>,
        ) -> Option<Bounds> {
            known.get(&id).copied().unwrap_or_else(|| {
                let (square, half) = (tree.get(id), 1 << (tree.get(id).level - 1));
                let found: Vec<Bounds> = match square.level {
                    LEAF => cells_of(square.bits()).map(|it| [it; 2]).collect(),
                    _ => (0..4)
                        .filter_map(|at| {
                            Some(
                                within(tree, square.parts[at], known)?
                                    .map(|it| quarter(it, at, half)),
                            )
                        })
                        .collect(),
                };
                let both = |[a, b]: Bounds, [c, d]: Bounds| {
                    [
                        Cell { x: a.x.min(c.x), y: a.y.min(c.y) },
                        Cell { x: b.x.max(d.x), y: b.y.max(d.y) },
                    ]
                };
                *known.entry(id).or_insert(found.into_iter().reduce(both))
            })
        }
        let corner = self.corner();
        Some(
            within(&self.tree, self.root, &mut FxHashMap::default())?
                .map(|it| Cell { x: it.x + corner.x, y: it.y + corner.y }),
        )
    }

    /// The blocks of 2^`grain` cells a side that meet `view` and have a live cell, each as a cell of a coarser plane.
    pub fn blocks(&mut self, view: Bounds, grain: u8) -> Cells {
        self.tree.blank(self.tree.get(self.root).level).ok();
        let (mut found, mut unexplored) = (Vec::new(), vec![(self.root, self.corner())]);
        while let Some((id, corner)) = unexplored.pop() {
            let (square, side) = (self.tree.get(id), 1 << self.tree.get(id).level);
            let is_outside = corner.x > view[1].x
                || corner.y > view[1].y
                || corner.x + side <= view[0].x
                || corner.y + side <= view[0].y;
            let block =
                |it: Cell| Cell { x: (corner.x + it.x) >> grain, y: (corner.y + it.y) >> grain };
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

    /// `None` if there are more than `most`.
    pub fn cells(&mut self, most: u32) -> Option<Cells> {
        (self.population() <= most.into())
            .then(|| self.blocks([i64::MIN, i64::MAX].map(|it| Cell { x: it, y: it }), 0))
    }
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

fn build(tree: &mut Tree, level: u8, cells: Vec<Cell>) -> Result<Id, Spent> {
    if cells.is_empty() {
        return tree.blank(level);
    } else if level == LEAF {
        return tree.leaf(cells.iter().fold(0, |bits, it| bits | 1 << (it.y % 8 * 8 + it.x % 8)));
    }
    tree.check_work()?;
    let (mut quarters, mut parts) = (<[Vec<Cell>; 4]>::default(), [0; 4]);
    cells.into_iter().for_each(|it| {
        quarters[(2 * (it.y >> (level - 1) & 1) + (it.x >> (level - 1) & 1)) as usize].push(it)
    });
    for (part, cells) in parts.iter_mut().zip(quarters) {
        *part = build(tree, level - 1, cells)?;
    }
    tree.join(parts)
}
