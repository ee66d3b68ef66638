//! Sprouts. People play on a [`Map`], which a [`drawing::Drawing`] lays out; the solver keeps only
//! its lands.

pub mod drawing;
mod land;
mod map;
mod reduce;
mod shape;
mod solve;

pub use map::{Corner, Line, Map};

use super::{Diagram, Presented};
use crate::search::{Effort, Game, Halt, SearchHints, Side, Status, Verdict};
use std::hash::{Hash, Hasher};
use std::{cell::RefCell, rc::Rc};

pub struct Sprouts {
    spots: u8,
    solver: RefCell<solve::Solver>,
}

/// A map with its spots' numbers, or else any map of a certain shape.
#[derive(Clone)]
pub struct Sheet {
    map: Rc<Map>,
    shape: Option<Rc<[u8]>>,
}

impl Sheet {
    fn identity(&self) -> Result<&[u8], &[Line]> {
        self.shape.as_deref().ok_or(&self.map.lines)
    }

    fn turn(&self) -> Side {
        [Side::Left, Side::Right][self.map.lines.len() % 2]
    }
}

impl PartialEq for Sheet {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Sheet {}

impl Hash for Sheet {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.identity().hash(hasher);
    }
}

impl Sprouts {
    pub const MOST_SPOTS: u32 = 11;
    /// Misère play is searched whole. From 9 spots, which have 27 lives, that is past the limit on work.
    const MOST_MISERE_LIVES: u32 = 26;

    pub fn new(spots: u8) -> Self {
        Self { spots, solver: RefCell::default() }
    }

    /// The lives and the nimber of each part that is a game of its own.
    pub fn lands(map: &Map, effort: &mut Effort) -> Result<Vec<(u32, u32)>, Halt> {
        solve::Solver::default().nimbers(&map.as_lands(), effort)
    }

    fn solve(
        &self,
        sheet: &Sheet,
        misere: bool,
        effort: &mut Effort,
    ) -> Result<Option<Verdict>, Halt> {
        let is_lost = self.solver.borrow_mut().is_lost(&sheet.map.as_lands(), misere, effort)?;
        Ok(Some(Verdict::untimed(sheet.turn(), !is_lost)))
    }
}

impl Game for Sprouts {
    type Position = Sheet;
    type Move = Line;

    fn start(&self) -> Sheet {
        Sheet { map: Rc::new(Map::new(self.spots)), shape: None }
    }

    fn status(&self, sheet: &Sheet) -> Status {
        if sheet.map.has_move() {
            Status::Turn(sheet.turn())
        } else {
            Status::Over(-sheet.turn().sign())
        }
    }

    fn moves(&self, sheet: &Sheet, _: Side) -> impl Iterator<Item = Line> {
        sheet.map.moves().into_iter()
    }

    fn play(&self, sheet: &Sheet, _: Side, line: Line) -> Sheet {
        Sheet { map: Rc::new(sheet.map.with(line)), shape: None }
    }
}

impl SearchHints for Sprouts {
    const IS_GRADED: bool = true;

    fn canonical(&self, sheet: &Sheet) -> Sheet {
        Sheet { shape: Some(shape::of(&sheet.map).into()), ..sheet.clone() }
    }

    /// The numbers on the spots tell only the order of the moves, so a census counts shapes.
    fn class_size(&self, _: &Sheet) -> Option<u64> {
        Some(1)
    }

    fn by_theory(&self, sheet: &Sheet, effort: &mut Effort) -> Result<Option<Verdict>, Halt> {
        self.solve(sheet, false, effort)
    }

    fn misere_by_theory(
        &self,
        sheet: &Sheet,
        effort: &mut Effort,
    ) -> Result<Option<Verdict>, Halt> {
        if sheet.map.usable_lives() > Self::MOST_MISERE_LIVES {
            return Err(Halt::TooLarge);
        }
        self.solve(sheet, true, effort)
    }

    fn size(&self, sheet: &Sheet) -> f64 {
        2.6 * f64::from(sheet.map.usable_lives())
    }

    /// Of counting the plies. The winner alone is far easier.
    fn hardness(&self, sheet: &Sheet) -> f64 {
        7.0 + 1.5 * f64::from(sheet.map.usable_lives())
    }

    fn misere_hardness(&self, sheet: &Sheet) -> f64 {
        self.hardness(sheet)
    }

    fn cost(&self) -> u64 {
        40 + 20 * u64::from(self.spots)
    }
}

impl Presented for Sprouts {
    const GUESSES: bool = false;

    fn move_name(&self, line: Line) -> String {
        line.name()
    }

    fn diagram(&self, sheet: &Sheet) -> Diagram {
        Diagram::Sprouts(sheet.map.clone())
    }
}
