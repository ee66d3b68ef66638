//! How good a guess was, and why. Nothing here is told the secret or the guess's feedback, so luck
//! cannot change a judgement.

mod cost;
mod estimate;
mod oversight;
mod reason;
#[cfg(test)]
mod tests;

pub use cost::Cost;
pub use oversight::Oversight;
pub use reason::Reason;

use super::{Choice, Code, History, SolveError};

/// Listing this many codes is quicker than counting them once for each feedback.
const QUICK_TO_LIST: u32 = 200_000;

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Grade {
    Best,
    Good,
    Inaccurate,
    Mistake,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Best, Self::Good, Self::Inaccurate, Self::Mistake];
    /// The least loss of an inaccurate guess.
    pub const INACCURATE_FROM: f64 = 0.125;
    /// The least loss of a mistake.
    pub const MISTAKE_FROM: f64 = 0.4;

    fn of(cost: Cost) -> Self {
        if cost.loss >= Self::MISTAKE_FROM {
            Self::Mistake
        } else if cost.loss >= Self::INACCURATE_FROM {
            Self::Inaccurate
        } else if cost.loss > 0.0 {
            Self::Good
        } else {
            Self::Best
        }
    }
}

/// All that a review says of one guess.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Judgement {
    pub grade: Grade,
    pub reason: Reason,
    pub cost: Cost,
    /// How many codes were possible before the guess.
    pub remaining: u32,
    pub played: Choice,
    pub best: Choice,
}

impl Judgement {
    /// Judges `guess`, made after `history` at this cost.
    pub fn new(history: &History, guess: Code, cost: Cost) -> Result<Self, SolveError> {
        let grade = Grade::of(cost);
        let played = weigh(history, guess)?;
        let best = if cost.best == guess { played.clone() } else { weigh(history, cost.best)? };
        let reason = Reason::find(history, grade, &played, &best);
        Ok(Self { grade, reason, cost, remaining: history.remaining(), played, best })
    }
}

/// What the choices of a game cost, beside what perfect play needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Accuracy {
    /// The guesses that perfect play needs on average, from the start.
    pub par: f64,
    /// The guesses that the choices add to that.
    pub loss: f64,
    pub is_exact: bool,
}

impl Accuracy {
    /// Of a game's guesses, from its first. `None` if it has none.
    pub fn of(judgements: &[Judgement]) -> Option<Self> {
        Some(Self {
            par: judgements.first()?.cost.par,
            loss: judgements.iter().map(|judgement| judgement.cost.loss).sum(),
            is_exact: judgements.iter().all(|judgement| judgement.cost.is_exact),
        })
    }

    /// It is not a mean over the rows, because luck decides how many rows there are.
    pub fn percent(self) -> f64 {
        100.0 * (self.par / (self.par + self.loss))
    }
}

fn weigh(history: &History, guess: Code) -> Result<Choice, SolveError> {
    if history.remaining() <= QUICK_TO_LIST {
        Ok(Choice::of(guess, history.possible_codes()?))
    } else {
        history.weigh(guess)
    }
}
