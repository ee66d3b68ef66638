//! Chooses the method for a cube's size, and keeps its tables.

use super::pocket::Pocket;
use super::two_phase::TwoPhase;
use super::{Fault, Pieces, Stickers, Turn};
use crate::base::{Stopped, Watch};

/// Turns that solve a cube.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Solution {
    /// In order. A half turn counts as one.
    pub turns: Vec<Turn>,
    /// Whether it is proved that no solution is shorter.
    pub is_optimal: bool,
    /// How many of the turns are Kociemba's first phase.
    #[doc(hidden)]
    pub first_phase: usize,
}

/// Why a cube was not solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// No turns can solve these stickers.
    #[error(transparent)]
    Impossible(#[from] Fault),
    /// The watch stopped the work.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// Solves cubes. It builds some megabytes of tables for the first cube of each size, so keep it
/// for the next.
#[derive(Default)]
pub struct Solver {
    pocket: Option<Pocket>,
    two_phase: Option<TwoPhase>,
}

impl Solver {
    /// One that has built no tables yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A shortest solution for a 2×2×2, and one of at most 24 turns for a 3×3×3.
    pub fn solve(&mut self, cube: &Stickers, watch: &mut Watch) -> Result<Solution, SolveError> {
        let pieces = Pieces::read(cube)?;
        if cube.size == 2 {
            let turns = self.pocket(watch)?.solve(&pieces);
            return Ok(Solution { turns, is_optimal: true, first_phase: 0 });
        }
        Ok(self.two_phase(watch)?.solve(&pieces, watch)?)
    }

    /// How many positions of the 2×2×2 are at each distance from solved.
    #[doc(hidden)]
    pub fn pocket_census(&mut self, watch: &mut Watch) -> Result<Vec<u32>, Stopped> {
        Ok(self.pocket(watch)?.census.clone())
    }

    fn pocket(&mut self, watch: &mut Watch) -> Result<&Pocket, Stopped> {
        Ok(match &mut self.pocket {
            Some(tables) => tables,
            missing => missing.insert(Pocket::new(watch)?),
        })
    }

    fn two_phase(&mut self, watch: &mut Watch) -> Result<&TwoPhase, Stopped> {
        Ok(match &mut self.two_phase {
            Some(tables) => tables,
            missing => missing.insert(TwoPhase::new(watch)?),
        })
    }
}
