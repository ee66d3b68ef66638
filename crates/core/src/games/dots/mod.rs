//! Dots and Boxes. A completed box scores a point and gives another move.

mod lattice;
mod solve;

pub use lattice::{Chain, Lattice};

use super::{Diagram, Presented, bits::Bits};
use crate::base::BoardSize;
use crate::search::{Effort, Expansion, Game, Halt, SearchHints, Shortlist, Side, Status, Verdict};
use std::{cell::RefCell, rc::Rc};

/// A position with more safe lines than this is not even tried.
const MOST_SAFE: u32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sheet {
    /// The lines not yet drawn.
    pub open: u64,
    /// Each side's boxes.
    pub owned: [u32; 2],
    pub turn: Side,
}

impl Sheet {
    fn lead(&self) -> i32 {
        self.owned[0].count_ones() as i32 - self.owned[1].count_ones() as i32
    }
}

pub fn members(set: u64) -> impl Iterator<Item = usize> {
    set.cells()
}

pub struct Dots {
    lattice: Rc<Lattice>,
    solver: RefCell<solve::Solver>,
}

impl Dots {
    pub const LONGEST_SIDE: u32 = 5;

    pub fn new(size: BoardSize) -> Self {
        Self { lattice: Rc::new(Lattice::new(size)), solver: RefCell::default() }
    }

    fn possible_scores(&self, sheet: &Sheet, sign: i32) -> Expansion {
        let (lead, left) = (sign * sheet.lead(), self.lattice.boxes_left(sheet.open));
        Expansion::Open(lead - left..=lead + left)
    }
}

impl Game for Dots {
    type Position = Sheet;
    type Move = u8;

    fn start(&self) -> Sheet {
        Sheet { open: (1 << self.lattice.lines.len()) - 1, owned: [0; 2], turn: Side::Left }
    }

    fn status(&self, sheet: &Sheet) -> Status {
        if sheet.open == 0 { Status::Over(sheet.lead()) } else { Status::Turn(sheet.turn) }
    }

    fn moves(&self, sheet: &Sheet, _: Side) -> impl Iterator<Item = u8> {
        members(sheet.open).map(|line| line as u8)
    }

    fn play(&self, sheet: &Sheet, side: Side, line: u8) -> Sheet {
        let (open, mut owned) = (sheet.open & !(1 << line), sheet.owned);
        let completed =
            self.lattice.boxes_by(line.into()).filter(|&at| self.lattice.exits(at, open) == 0);
        completed.for_each(|at| owned[side as usize] |= 1 << at);
        Sheet { open, owned, turn: if owned == sheet.owned { side.opponent() } else { side } }
    }
}

impl SearchHints for Dots {
    const IS_GRADED: bool = true;
    const THEORY_COUNTS_PLIES: bool = true;

    fn canonical(&self, sheet: &Sheet) -> Sheet {
        let moved = |set: u64, to: &[u8]| members(set).fold(0, |all, at| all | 1_u64 << to[at]);
        let images = self.lattice.symmetries.iter().map(|[lines, boxes]| {
            (moved(sheet.open, lines), sheet.owned.map(|owned| moved(owned.into(), boxes) as u32))
        });
        images.min().map_or(*sheet, |(open, owned)| Sheet { open, owned, ..*sheet })
    }

    /// Captures first, then the line that declines them, then safe lines, then the smallest gifts.
    fn expand(&self, sheet: &Sheet, _: Side, shortlist: &mut Shortlist<u8>) -> Expansion {
        let (lattice, now) = (&self.lattice, self.lattice.harvest(sheet.open));
        let promise = |line: usize| match lattice
            .boxes_by(line)
            .map(|at| lattice.exits(at, sheet.open))
            .min()
        {
            Some(1) => 100,
            _ if now.rest >> line & 1 == 0 => 50,
            Some(2) => -lattice.harvest(sheet.open ^ 1 << line).boxes,
            _ => 10,
        };
        shortlist.extend(members(sheet.open).map(|line| (promise(line), line as u8)));
        self.possible_scores(sheet, 1)
    }

    fn misere_expand(&self, sheet: &Sheet, side: Side, shortlist: &mut Shortlist<u8>) -> Expansion {
        shortlist.extend(self.moves(sheet, side).map(|line| (0, line)));
        self.possible_scores(sheet, -1)
    }

    fn by_theory(&self, sheet: &Sheet, effort: &mut Effort) -> Result<Option<Verdict>, Halt> {
        if self.lattice.safe_lines(self.lattice.harvest(sheet.open).rest).count_ones() > MOST_SAFE {
            return Ok(None);
        }
        let gain = self.solver.borrow_mut().gain(&self.lattice, sheet.open, effort)?;
        Ok(Some(Verdict {
            score: sheet.lead() + gain * sheet.turn.sign(),
            plies: self.length_of_draw(sheet),
        }))
    }

    /// The boxes in hand and on offer. Being able to decline the last of them is worth a share of the rest.
    fn estimate(&self, sheet: &Sheet) -> i32 {
        let offer = self.lattice.harvest(sheet.open);
        let control = if offer.handout > 0 { self.lattice.boxes_left(offer.rest) / 4 } else { 0 };
        super::squashed((sheet.lead() + (offer.boxes + control) * sheet.turn.sign()).into(), 4)
    }

    fn length_of_draw(&self, sheet: &Sheet) -> Option<u32> {
        Some(sheet.open.count_ones())
    }

    fn size(&self, sheet: &Sheet) -> f64 {
        0.9 * f64::from(sheet.open.count_ones())
            + f64::from(self.lattice.boxes_left(sheet.open)) / 2.0
    }

    fn hardness(&self, sheet: &Sheet) -> f64 {
        0.8 * f64::from(self.lattice.safe_lines(sheet.open).count_ones())
    }

    /// Misère play has no theory of chains, and each line nearly doubles the search.
    fn misere_hardness(&self, sheet: &Sheet) -> f64 {
        f64::from(sheet.open.count_ones())
    }

    fn cost(&self) -> u64 {
        self.lattice.lines.len() as u64 / 2
    }
}

impl Presented for Dots {
    const IS_SCORED: bool = true;

    fn move_name(&self, line: u8) -> String {
        let [from, to] = self.lattice.lines[usize::from(line)];
        format!("{from}-{to}")
    }

    fn diagram(&self, sheet: &Sheet) -> Diagram {
        Diagram::Dots(self.lattice.clone(), *sheet)
    }
}
