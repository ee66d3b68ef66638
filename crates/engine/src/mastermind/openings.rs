use super::Alternative;
use crate::{Failure, Job, JobContext};
use plyground_core::base::Progress;
use plyground_core::mastermind::{History, Rules};
use serde::{Deserialize, Serialize};

/// How does each kind of first guess split the codes?
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Openings(pub Rules);

impl Job for Openings {
    const NAME: &'static str = "openings";
    type Answer = Vec<Alternative>;

    async fn run(self, context: &JobContext) -> Result<Vec<Alternative>, Failure> {
        let start = History::start(self.0);
        let openings = self.0.openings();
        let weigh = |(&guess, done)| {
            context.report(Progress::new(done, openings.len() as u64));
            Ok(start.weigh(guess)?.into())
        };
        openings.iter().zip(0..).map(weigh).collect()
    }
}
