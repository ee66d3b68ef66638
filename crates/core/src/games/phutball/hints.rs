use super::{Kick, Phutball, Pitch, table};
use crate::search::{Expansion, Game, SearchHints, Shortlist, Side};

impl SearchHints for Phutball {
    fn canonical(&self, pitch: &Pitch) -> Pitch {
        let mirrored = self.field.mirrored(pitch);
        if (mirrored.ball, mirrored.men) < (pitch.ball, pitch.men) { mirrored } else { *pitch }
    }

    fn expand(&self, pitch: &Pitch, _: Side, shortlist: &mut Shortlist<Kick>) -> Expansion {
        self.field.rank_moves(pitch, shortlist);
        Expansion::Open(-1..=1)
    }

    fn sensible_moves(&self, pitch: &Pitch, side: Side) -> Option<Vec<Kick>> {
        let safe =
            || self.moves(pitch, side).filter(|&kick| self.field.is_safe(pitch, kick)).collect();
        Some(self.field.scoring_kick(pitch).map_or_else(safe, |kick| vec![kick]))
            .filter(|kicks: &Vec<_>| !kicks.is_empty())
    }

    fn estimate(&self, pitch: &Pitch) -> i32 {
        self.field.estimate(pitch)
    }

    fn size(&self, _: &Pitch) -> f64 {
        let points = self.field.size.area() as f64;
        points + 2.0 * points.log2()
    }

    fn hardness(&self, _: &Pitch) -> f64 {
        table::work(self.field).map_or(1000.0, |work| (work as f64).log2())
    }

    fn misere_hardness(&self, pitch: &Pitch) -> f64 {
        self.size(pitch)
    }

    fn cost(&self) -> u64 {
        2 + self.field.size.area() as u64 / 6
    }
}
