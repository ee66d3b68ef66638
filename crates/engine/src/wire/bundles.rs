//! The jobs of each bundle's worker. A worker links only the solvers that it lists.

use super::server::{answer, run_task, serve};
use crate::{
    Failure, Job, JobContext, knight, mastermind, pool::RemoteTask, puzzles, tree, values,
};
use plyground_core::mastermind::{Branch, Round, Trial};
use wasm_bindgen::JsValue;

macro_rules! worker {
    ($bundle:ident; jobs: $($job:ty),*; $(tasks: $($task:ty),*;)?) => {
        /// The worker's entry point.
        pub fn $bundle() {
            serve(stringify!($bundle), async |name: &str, request: JsValue, context: &JobContext| {
                match name {
                    $(<$job>::NAME => Box::pin(answer::<$job>(request, context)).await,)*
                    $($(<$task>::NAME => run_task::<$task>(request),)*)?
                    _ => Err(Failure::Outdated),
                }
            });
        }
    };
}

worker! {
    main;
    jobs: knight::Wander, knight::Settle, knight::Measure, knight::TraceCalls, knight::Release,
        knight::FindTour, mastermind::Count, mastermind::Next, mastermind::PlayOut,
        mastermind::Evaluate, mastermind::Import, mastermind::Evade, mastermind::Review,
        mastermind::Survey, mastermind::Openings, tree::Glimpse;
    tasks: Trial, Branch<mastermind::Method>, Round<mastermind::Method>;
}

worker! {
    trees;
    jobs: tree::TakeCensus, tree::Probe, tree::Trace, tree::Mark;
}

worker! {
    explore;
    jobs: tree::Judge, tree::Prove, tree::TakeCensus;
}

worker! {
    play;
    jobs: tree::Judge, tree::Reply, tree::Insight, values::Weigh;
}

worker! {
    values;
    jobs: values::Evaluate, values::Compare, values::Weigh, values::Create, values::Grundy, values::MisereHeaps;
}

worker! {
    puzzles;
    jobs: puzzles::SolvePegs, puzzles::CountJumps, puzzles::Pack, puzzles::SolveCube, puzzles::Evolve,
        puzzles::Chronicle, puzzles::Snapshot;
}
