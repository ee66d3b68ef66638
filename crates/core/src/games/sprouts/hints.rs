use super::{Sheet, Sprouts, shape};
use crate::search::SearchHints;

impl SearchHints for Sprouts {
    const IS_GRADED: bool = true;

    fn canonical(&self, sheet: &Sheet) -> Sheet {
        Sheet { shape: Some(shape::of(&sheet.map).into()), ..sheet.clone() }
    }

    /// The numbers on the spots tell only the order of the moves, so a census counts shapes.
    fn class_size(&self, _: &Sheet) -> Option<u64> {
        Some(1)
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
