use super::{FoxGeese, Yard, around};
use crate::search::SearchHints;

impl SearchHints for FoxGeese {
    // The fox can go to and fro, but the geese never go back, so in turns no position recurs.
    const IS_GRADED: bool = true;

    /// The geese want to keep in line, with the fox shut into little room.
    fn estimate(&self, yard: &Yard) -> i32 {
        let room = (0..12).fold(1 << yard.fox, |room, _| room | around(room) & !yard.geese);
        let (rear, front) = (yard.geese.trailing_zeros() / 8, yard.geese.ilog2() / 8);
        match room.trailing_zeros() / 8 <= rear {
            _ if yard.is_broken_through() => -950,
            true => -300 - 60 * (7 - i32::from(yard.fox / 8)),
            false => 700 - 15 * room.count_ones() as i32 - 60 * (front - rear) as i32,
        }
    }

    fn size(&self, _: &Yard) -> f64 {
        20.0
    }
}
