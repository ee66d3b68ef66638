use super::{Sprouts, SproutsPosition, shape};
use crate::search::SearchHints;

impl SearchHints for Sprouts {
    const IS_GRADED: bool = true;

    fn canonical(&self, position: &SproutsPosition) -> SproutsPosition {
        SproutsPosition { shape: Some(shape::of(&position.map).into()), ..position.clone() }
    }

    /// The numbers on the spots tell only the order of the moves, so a census counts shapes.
    fn class_size(&self, _: &SproutsPosition) -> Option<u64> {
        Some(1)
    }

    fn size(&self, position: &SproutsPosition) -> f64 {
        2.6 * f64::from(position.map.usable_lives())
    }

    /// Of counting the plies. The winner alone is far easier.
    fn hardness(&self, position: &SproutsPosition) -> f64 {
        7.0 + 1.5 * f64::from(position.map.usable_lives())
    }

    fn misere_hardness(&self, position: &SproutsPosition) -> f64 {
        self.hardness(position)
    }

    fn cost(&self) -> u64 {
        40 + 20 * u64::from(self.spots)
    }
}
