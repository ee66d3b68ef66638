use super::Walk;
use crate::base::Square;
use std::cell::OnceCell;

/// Where the moves from each square land, `None` being a fall. A square's moves are worked out when
/// they are first needed, since a short walk visits little of a large board.
pub struct Landings<'a> {
    walk: &'a Walk,
    by_square: Vec<OnceCell<Box<[Option<Square>]>>>,
}

impl<'a> Landings<'a> {
    /// Nothing is worked out yet.
    pub fn new(walk: &'a Walk) -> Self {
        Self { walk, by_square: vec![OnceCell::new(); walk.size.area()] }
    }

    /// `square` must be on the board.
    pub(super) fn of(&self, square: Square) -> &[Option<Square>] {
        self.by_square[self.walk.size.index(square)]
            .get_or_init(|| self.walk.choices(square).into_iter().map(|(_, to)| to).collect())
    }
}
