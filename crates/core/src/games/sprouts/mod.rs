//! Sprouts. People play on a [`Map`], which a [`drawing::Drawing`] lays out; the solver keeps only
//! its lands.

pub mod drawing;
mod entry;
mod hints;
mod land;
mod map;
mod reduce;
mod shape;
mod solve;

pub(crate) use entry::SproutsEntry;
pub use map::{Corner, Line, Map};

use crate::search::{Game, Side, Status};
use std::hash::{Hash, Hasher};
use std::rc::Rc;

pub struct Sprouts {
    spots: u8,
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
    pub fn new(spots: u8) -> Self {
        Self { spots }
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
