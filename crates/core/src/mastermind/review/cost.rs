use crate::mastermind::{Code, History, Plan, SolveError};

/// What a guess costs beside the best one, on average over the possible codes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cost {
    /// The guess itself, if none is better.
    pub best: Code,
    /// The guesses that perfect play needs from here.
    pub par: f64,
    /// The guesses that this one adds to that: from 0, to 1 for a guess that tells nothing.
    pub loss: f64,
    /// Whether the loss is proved, and not estimated.
    pub is_exact: bool,
}

impl Cost {
    /// From the optimal plan, and the best plan that starts with the guess.
    pub fn exact(history: &History, optimal: &Plan, played: &Plan) -> Result<Self, SolveError> {
        let codes = f64::from(history.remaining());
        let least = optimal.replay(history)?.total();
        let extra = played.replay(history)?.total().saturating_sub(least);
        Ok(Self {
            best: if extra == 0 { played.guess() } else { optimal.guess() },
            par: f64::from(least) / codes,
            loss: f64::from(extra) / codes,
            is_exact: true,
        })
    }
}
