//! The three textbook algorithms, counted and traced.

use super::Question;
use crate::{Failure, Job, JobContext};
use plyground_core::base::Progress;
use plyground_core::knight::Landings;
use plyground_core::knight::algorithms::{Memo, memoised, recursive, table};
use plyground_core::knight::call_log::{Call, CallLog, DEEPEST};
use serde::{Deserialize, Serialize};

/// The calls that either recursion may make.
pub const RECURSION_BUDGET: u64 = 3_000_000;

/// How much work does each algorithm do, as the moves go up?
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountWork(pub Question);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WorkCount {
    pub moves: u32,
    pub survival: f64,
    /// Paths followed to their ends. `None` if the budget stopped it.
    pub recursion: Option<u32>,
    /// Moves looked at.
    pub memoised: Option<u32>,
    pub table: u32,
}

impl Job for CountWork {
    const NAME: &'static str = "measure";
    type Answer = Vec<WorkCount>;

    async fn run(self, context: &JobContext) -> Result<Vec<WorkCount>, Failure> {
        let Question { walk, from, moves } = &self.0;
        let landings = Landings::new(walk);
        let start = walk.is_safe(*from).then_some(*from);
        let count_paths = |moves| {
            let mut log = CallLog::counting(RECURSION_BUDGET);
            recursive(&landings, start, moves, &mut log).ok()?;
            Some(log.leaves as u32)
        };
        let count_looks = |moves| {
            let mut log = CallLog::counting(RECURSION_BUDGET);
            memoised(&landings, start, moves, &mut Memo::default(), &mut log).ok()?;
            // Each call but the first looks at one move.
            Some(log.calls as u32 - 1)
        };

        let last = (*moves).min(DEEPEST);
        let mut counts: Vec<WorkCount> = Vec::new();
        for moves in (0..=last).filter(|&moves| moves <= 12 || moves % 20 == 0 || moves == last) {
            context.report(Progress::new(moves.into(), last.into()));
            // More moves never take less work, so a recursion that has been stopped is not run again.
            let plain_is_stopped = counts.last().is_some_and(|count| count.recursion.is_none());
            let memo_is_stopped = counts.last().is_some_and(|count| count.memoised.is_none());
            let filled = table(walk, moves);
            counts.push(WorkCount {
                moves,
                survival: filled.survival[walk.size.index(*from)],
                recursion: if plain_is_stopped { None } else { count_paths(moves) },
                memoised: if memo_is_stopped { None } else { count_looks(moves) },
                table: filled.moves_looked_at as u32,
            });
        }
        Ok(counts)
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
        let Question { walk, from, moves } = &self.question;
        let landings = Landings::new(walk);
        let start = walk.is_safe(*from).then_some(*from);
        let moves = (*moves).min(Self::MOST_MOVES);
        let mut log = CallLog::tracing(RECURSION_BUDGET);
        let survival = if self.memoised {
            memoised(&landings, start, moves, &mut Memo::default(), &mut log)
        } else {
            recursive(&landings, start, moves, &mut log)
        };
        debug_assert!(survival.is_ok(), "so few moves are far within the budget");
        Ok(log.into_trace())
    }
}
