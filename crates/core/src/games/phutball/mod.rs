//! Philosopher's phutball. Left plays toward the top. Each jump of a chain is a move of its own, after
//! which the same side jumps on or stops, so a position never has more than a few.

mod field;
mod table;
mod tactics;

pub use field::{DIRECTIONS, Field, Kick, Pitch, Point};

use super::{Diagram, Presented};
use crate::base::BoardSize;
use crate::search::{Effort, Expansion, Game, Halt, SearchHints, Shortlist, Side, Status, Verdict};
use std::cell::OnceCell;

pub struct Phutball {
    field: Field,
    table: OnceCell<table::Table>,
}

impl Phutball {
    pub fn new(size: BoardSize) -> Self {
        Self { field: Field::new(size), table: OnceCell::new() }
    }
}

impl Game for Phutball {
    type Position = Pitch;
    type Move = Kick;

    const HAS_CYCLES: bool = true;

    fn start(&self) -> Pitch {
        self.field.kick_off()
    }

    fn status(&self, pitch: &Pitch) -> Status {
        self.field.status(pitch)
    }

    fn moves(&self, pitch: &Pitch, _: Side) -> impl Iterator<Item = Kick> {
        self.field.kicks(pitch).chain(self.field.free_points(pitch).map(Kick::Place))
    }

    fn play(&self, pitch: &Pitch, _: Side, kick: Kick) -> Pitch {
        self.field.after(pitch, kick)
    }
}

impl SearchHints for Phutball {
    const THEORY_COUNTS_PLIES: bool = true;

    fn canonical(&self, pitch: &Pitch) -> Pitch {
        let mirrored = self.field.mirrored(pitch);
        if (mirrored.ball, mirrored.men) < (pitch.ball, pitch.men) { mirrored } else { *pitch }
    }

    fn expand(&self, pitch: &Pitch, _: Side, shortlist: &mut Shortlist<Kick>) -> Expansion {
        self.field.rank_moves(pitch, shortlist);
        Expansion::Open(-1..=1)
    }

    fn by_theory(&self, pitch: &Pitch, effort: &mut Effort) -> Result<Option<Verdict>, Halt> {
        let work = table::work(self.field);
        if self.table.get().is_none() && work.is_some_and(|work| work <= effort.left()) {
            effort.spend(work.unwrap_or(0))?;
            self.table.set(table::Table::solve(self.field, effort.watch())?).ok();
        }
        let goal = || self.field.scoring_kick(pitch).map(|_| Verdict::untimed(pitch.turn, true));
        Ok(self.table.get().map(|table| table.verdict(pitch)).or_else(goal))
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

impl Presented for Phutball {
    fn move_name(&self, kick: Kick) -> String {
        match kick {
            Kick::Place(point) => point.square().to_string(),
            Kick::Jump(direction) => format!("jump-{}", DIRECTIONS[usize::from(direction)].0),
            Kick::Stop => "stop".to_owned(),
        }
    }

    fn diagram(&self, pitch: &Pitch) -> Diagram {
        Diagram::Phutball(self.field, *pitch)
    }
}
