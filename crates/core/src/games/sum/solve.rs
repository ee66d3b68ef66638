//! Who wins a sum, from the values of its parts.

use super::{Sum, SumPosition};
use crate::games::parts::PartValues;
use crate::search::{Effort, Halt, OwnSolver, Verdict};
use crate::values::{Store, ValueError};

/// The store's steps that take as long as a search's unit of work.
const STEPS_A_UNIT: u64 = 50;

pub struct SumSolver {
    store: Store,
    part_values: PartValues,
}

impl Default for SumSolver {
    fn default() -> Self {
        Self { store: Store::new(0), part_values: PartValues::default() }
    }
}

impl SumSolver {
    fn mover_wins(
        &mut self,
        sum: &Sum,
        position: &SumPosition,
        effort: &mut Effort,
    ) -> Result<bool, ValueError> {
        let mut values = Vec::new();
        for (part, &state) in sum.parts.iter().zip(&position.states) {
            values.push(self.part_values.of(part, state, &mut self.store, effort.watch())?);
        }
        let total = self.store.total(&values)?;
        self.store.wins_starting(position.turn, total)
    }
}

impl OwnSolver<Sum> for SumSolver {
    fn solve(
        &mut self,
        sum: &Sum,
        position: &SumPosition,
        effort: &mut Effort,
    ) -> Result<Option<Verdict>, Halt> {
        let steps = effort.left().saturating_mul(STEPS_A_UNIT).min(Store::AMPLE_WORK);
        self.store.allow(steps);
        let wins = self.mover_wins(sum, position, effort);
        effort.spend((steps - self.store.work_left()) / STEPS_A_UNIT).ok();
        match wins {
            Ok(wins) => Ok(Some(Verdict::untimed(position.turn, wins))),
            Err(ValueError::Stopped(_)) => Err(Halt::Stopped),
            Err(_) => Ok(None),
        }
    }
}
