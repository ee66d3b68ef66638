//! Mastermind's requests.

mod board;
pub mod csv;
mod evade;
mod evaluate;
mod method;
mod next;
mod play_out;
mod quick;
mod review;
mod score;
pub mod strategy_file;
mod survey;

pub use board::{Board, read_code, readings};
pub use evade::Evade;
pub use evaluate::{Evaluate, Evaluation, Import, Imported};
pub use method::{Method, PARAMETERS, STRATEGIES};
pub use next::{Advice, Alternative, Count, Next, Part};
pub use play_out::{PlayOut, Playing};
pub use review::{Review, RowReview, Yardstick};
pub use score::Score;
pub use survey::{Correction, Openings, Situation, Survey};

use crate::pool::RemoteTask;
use crate::{Cause, Failure, InputError};
use plyground_core::mastermind::{Branch, Round, SolveError, Trial};

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Stopped(stopped) => stopped.into(),
            refusal @ SolveError::NeedsMoreGuesses(_) => {
                InputError::new("max-guesses", refusal).into()
            }
            refusal @ SolveError::PastLimit { .. } => {
                InputError::new("strategy", refusal).with_cause(Cause::PastLimit).into()
            }
            refusal => InputError::new("strategy", refusal).into(),
        }
    }
}

/// A failure that still says whether the solver gave up, so that another can be tried.
enum Stuck {
    Solver(SolveError),
    Engine(Failure),
}

impl From<SolveError> for Stuck {
    fn from(error: SolveError) -> Self {
        Self::Solver(error)
    }
}

impl From<Failure> for Stuck {
    fn from(failure: Failure) -> Self {
        Self::Engine(failure)
    }
}

impl From<InputError> for Stuck {
    fn from(error: InputError) -> Self {
        Self::Engine(error.into())
    }
}

impl Stuck {
    fn on(self, board: &Board) -> Failure {
        match self {
            Self::Solver(error) => board.explain(error),
            Self::Engine(failure) => failure,
        }
    }
}

impl RemoteTask for Trial {
    const NAME: &'static str = "trial";
}

impl RemoteTask for Branch<Method> {
    const NAME: &'static str = "branch";
}

impl RemoteTask for Round<Method> {
    const NAME: &'static str = "round";
}
