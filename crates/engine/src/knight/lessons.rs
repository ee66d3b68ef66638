//! The jobs behind the algorithms, the experiment and the tour.

use super::{Map, Question};
use crate::{Failure, FromSettings, InputError, Job, JobContext, Settings};
use plyground_core::base::text::grouped;
use plyground_core::base::{Progress, Seed, Square};
use plyground_core::knight::algorithms::{self, Call, Recursion};
use plyground_core::knight::{Walk, experiment, tour};
use serde::{Deserialize, Serialize};

/// The calls that either recursion may make.
pub const RECURSION_BUDGET: u64 = 3_000_000;
const MOST_KNIGHTS: u32 = 1_000_000;
const MOST_KNIGHT_MOVES: u64 = 1_000_000_000;

/// How much work does each algorithm do, as the moves go up?
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measure(pub Question);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effort {
    pub moves: u32,
    pub survival: f64,
    /// Paths followed to their ends. `None` if the budget stopped it.
    pub recursion: Option<u32>,
    /// Moves looked at.
    pub memoised: Option<u32>,
    pub table: u32,
}

impl Job for Measure {
    const NAME: &'static str = "measure";
    type Answer = Vec<Effort>;

    async fn run(self, context: &JobContext) -> Result<Vec<Effort>, Failure> {
        let Question { walk, from, moves } = &self.0;
        let last = (*moves).min(algorithms::DEEPEST);
        let mut efforts: Vec<Effort> = Vec::new();
        for moves in (0..=last).filter(|&it| it <= 12 || it % 20 == 0 || it == last) {
            context.report(Progress::new(moves.into(), last.into()));
            // More moves never take less work, so a recursion that has been stopped is not run again.
            let run = |memoised: bool, before: fn(&Effort) -> Option<u32>| {
                let mut recursion = Recursion::new(walk, memoised, RECURSION_BUDGET);
                efforts.last().map_or(Some(0), before)?;
                recursion.survival(*from, moves)?;
                Some(if memoised { recursion.calls - 1 } else { recursion.ends } as u32)
            };
            let (recursion, memoised) =
                (run(false, |it| it.recursion), run(true, |it| it.memoised));
            let (chances, looks) = algorithms::table(walk, moves);
            efforts.push(Effort {
                moves,
                survival: chances[walk.size.index(*from)],
                recursion,
                memoised,
                table: looks as u32,
            });
        }
        Ok(efforts)
    }
}

/// Every call of a short recursion.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TraceCalls {
    pub question: Question,
    pub memoised: bool,
}

impl TraceCalls {
    /// The least at which the memo is ever used, and about the most that can be read.
    pub const MOST_MOVES: u32 = 3;
}

impl Job for TraceCalls {
    const NAME: &'static str = "trace-calls";
    type Answer = Vec<Call>;

    async fn run(self, _: &JobContext) -> Result<Vec<Call>, Failure> {
        let mut recursion = Recursion::new(&self.question.walk, self.memoised, RECURSION_BUDGET);
        recursion.trace = Some(Vec::new());
        recursion.survival(self.question.from, self.question.moves.min(Self::MOST_MOVES));
        Ok(recursion.trace.unwrap_or_default())
    }
}

/// What happens to so many real, seeded pieces?
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Release {
    pub question: Question,
    pub knights: u32,
    pub seed: Seed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Released {
    /// The share of the pieces that ended on each square.
    pub map: Map,
    pub tally: Vec<(u32, u32)>,
    pub first_choices: Vec<u8>,
}

impl FromSettings for Release {
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        let question = Question::from_settings(settings)?;
        let knights =
            settings.number("knights", "the number of knights", 1..=MOST_KNIGHTS)?.unwrap_or(100);
        if u64::from(knights) * u64::from(question.moves) > MOST_KNIGHT_MOVES {
            let message = format!("Knights × moves has a limit of {}.", grouped(MOST_KNIGHT_MOVES));
            return Err(InputError::new("knights", message));
        }
        Ok(Self { question, knights, seed: settings.seed()? })
    }
}

impl Job for Release {
    const NAME: &'static str = "release";
    type Answer = Released;

    async fn run(self, context: &JobContext) -> Result<Released, Failure> {
        let Question { walk, from, moves } = &self.question;
        let found = experiment::release(
            walk,
            *from,
            *moves,
            self.knights,
            self.seed,
            &mut context.watch(),
        )?;
        let map = Map(found
            .counts
            .iter()
            .map(|&count| (f64::from(count) / f64::from(self.knights)).log10())
            .collect());
        Ok(Released { map, tally: found.tally, first_choices: found.first_choices })
    }
}

/// Is there a tour from here?
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindTour {
    pub walk: Walk,
    pub from: Square,
}

impl Job for FindTour {
    const NAME: &'static str = "find-tour";
    type Answer = tour::Tour;

    async fn run(self, context: &JobContext) -> Result<tour::Tour, Failure> {
        Ok(tour::tour(&self.walk, self.from, tour::BUDGET, &mut context.watch())?)
    }
}
