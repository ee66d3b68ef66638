use crate::{Failure, Job, JobContext};
use plyground_core::base::Square;
use plyground_core::knight::{Walk, tour};
use serde::{Deserialize, Serialize};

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
