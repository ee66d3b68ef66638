use super::{ChanceMap, MOST_MOVES};
use crate::{Failure, Job, JobContext};
use plyground_core::base::Square;
use plyground_core::knight::Walk;
use serde::{Deserialize, Serialize};

/// What happens after very many moves?
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindLongRun {
    pub walk: Walk,
    pub from: Square,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LongRunAnswer {
    pub expected_moves: Option<f64>,
    pub decay: f64,
    pub mean_return: Option<f64>,
    pub reachable: u32,
    pub periodic: bool,
    /// In the order of [`Parity`].
    #[cfg_attr(not(target_arch = "wasm32"), serde(skip))]
    maps: [ChanceMap; 3],
    /// The survival after 0, 1, … moves, until little is left.
    #[cfg_attr(not(target_arch = "wasm32"), serde(skip))]
    pub curve: Vec<f64>,
}

/// Which moves a map of the long run is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parity {
    Even,
    Odd,
    /// The mean of the other two.
    Average,
}

impl LongRunAnswer {
    pub fn map(&self, parity: Parity) -> &ChanceMap {
        &self.maps[parity as usize]
    }
}

impl FindLongRun {
    pub(super) fn without_curve(&self, context: &JobContext) -> Result<LongRunAnswer, Failure> {
        let found = self.walk.long_run(self.from, &mut context.watch())?;
        let maps = [&found.even, &found.odd, &found.average];
        Ok(LongRunAnswer {
            expected_moves: found.expected_moves,
            decay: found.decay,
            mean_return: found.mean_return,
            reachable: found.reachable,
            periodic: found.periodic,
            maps: maps.map(|chances| ChanceMap::of(self.walk.size, chances)),
            curve: Vec::new(),
        })
    }
}

impl Job for FindLongRun {
    const NAME: &'static str = "settle";
    type Answer = LongRunAnswer;

    async fn run(self, context: &JobContext) -> Result<LongRunAnswer, Failure> {
        let mut answer = self.without_curve(context)?;
        if let Some(mean) = answer.expected_moves {
            let moves = (4.0 * mean).clamp(10.0, MOST_MOVES.into()) as u32;
            answer.curve = self.walk.survival_curve(self.from, moves);
        }
        Ok(answer)
    }
}
