use super::{FoxGeese, FoxGeesePosition, around};
use crate::search::SearchHints;

impl SearchHints for FoxGeese {
    // The fox can go to and fro, but the geese never go back, so in turns no position recurs.
    const IS_GRADED: bool = true;

    /// The geese want to keep in line, with the fox shut into little room.
    fn estimate(&self, position: &FoxGeesePosition) -> i32 {
        let room = (0..12).fold(1 << position.fox, |room, _| room | around(room) & !position.geese);
        let (rear, front) = (position.geese.trailing_zeros() / 8, position.geese.ilog2() / 8);
        match room.trailing_zeros() / 8 <= rear {
            _ if position.is_broken_through() => -950,
            true => -300 - 60 * (7 - i32::from(position.fox / 8)),
            false => 700 - 15 * room.count_ones() as i32 - 60 * (front - rear) as i32,
        }
    }

    fn size(&self, _: &FoxGeesePosition) -> f64 {
        20.0
    }
}
