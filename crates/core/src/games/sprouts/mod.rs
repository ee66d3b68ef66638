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
mod words;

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
pub struct SproutsPosition {
    map: Rc<Map>,
    shape: Option<Rc<[u8]>>,
}

impl SproutsPosition {
    fn identity(&self) -> Result<&[u8], &[Line]> {
        self.shape.as_deref().ok_or(&self.map.lines)
    }

    fn turn(&self) -> Side {
        [Side::Left, Side::Right][self.map.lines.len() % 2]
    }
}

impl PartialEq for SproutsPosition {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for SproutsPosition {}

impl Hash for SproutsPosition {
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
    type Position = SproutsPosition;
    type Move = Line;

    fn start(&self) -> SproutsPosition {
        SproutsPosition { map: Rc::new(Map::new(self.spots)), shape: None }
    }

    fn status(&self, position: &SproutsPosition) -> Status {
        if position.map.has_move() {
            Status::Turn(position.turn())
        } else {
            Status::Over(-position.turn().sign())
        }
    }

    fn moves(&self, position: &SproutsPosition, _: Side) -> impl Iterator<Item = Line> {
        position.map.moves().into_iter()
    }

    fn play(&self, position: &SproutsPosition, _: Side, line: Line) -> SproutsPosition {
        SproutsPosition { map: Rc::new(position.map.with(line)), shape: None }
    }
}
