use super::{Phutball, PhutballMove, PhutballPosition, table};
use crate::search::{Expansion, Game, SearchHints, Shortlist, Side};

impl SearchHints for Phutball {
    fn canonical(&self, position: &PhutballPosition) -> PhutballPosition {
        let mirrored = self.field.mirrored(position);
        if (mirrored.ball, mirrored.men) < (position.ball, position.men) {
            mirrored
        } else {
            *position
        }
    }

    fn expand(
        &self,
        position: &PhutballPosition,
        _: Side,
        shortlist: &mut Shortlist<PhutballMove>,
    ) -> Expansion {
        self.field.rank_moves(position, shortlist);
        Expansion::Open(-1..=1)
    }

    fn sensible_moves(&self, position: &PhutballPosition, side: Side) -> Option<Vec<PhutballMove>> {
        let safe = || {
            self.moves(position, side)
                .filter(|&choice| self.field.is_safe(position, choice))
                .collect()
        };
        Some(self.field.winning_jump(position).map_or_else(safe, |choice| vec![choice]))
            .filter(|choices: &Vec<_>| !choices.is_empty())
    }

    fn estimate(&self, position: &PhutballPosition) -> i32 {
        self.field.estimate(position)
    }

    fn size(&self, _: &PhutballPosition) -> f64 {
        let points = self.field.size.area() as f64;
        points + 2.0 * points.log2()
    }

    fn hardness(&self, _: &PhutballPosition) -> f64 {
        table::work(self.field).map_or(1000.0, |work| (work as f64).log2())
    }

    fn misere_hardness(&self, position: &PhutballPosition) -> f64 {
        self.size(position)
    }

    fn cost(&self) -> u64 {
        2 + self.field.size.area() as u64 / 6
    }
}
