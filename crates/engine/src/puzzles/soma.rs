use crate::{Failure, FromSettings, InputError, Job, JobContext, Settings};
use plyground_core::puzzles::Remark;
use plyground_core::puzzles::soma::{Coverings, Figure, Packing, cover};
use serde::{Deserialize, Serialize};

/// Every way to finish a figure.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolveSoma {
    pub figure: Figure,
    pub placed: Packing,
}

impl FromSettings for SolveSoma {
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        let text = settings.get("figure").unwrap_or("cube");
        let figure: Figure = text.parse().map_err(|why| InputError::new("figure", why))?;
        let placed = settings.read("placed", |text| figure.read_packing(text))?.unwrap_or_default();
        Ok(Self { figure, placed })
    }
}

impl SolveSoma {
    /// How the figure of `settings` was read, where it could be taken another way.
    pub fn read_as(&self, settings: &Settings) -> Option<Remark> {
        self.figure.read_as(settings.get("figure")?)
    }
}

impl Job for SolveSoma {
    const NAME: &'static str = "pack";
    type Answer = Coverings;

    async fn run(self, _: &JobContext) -> Result<Coverings, Failure> {
        Ok(cover(&self.figure, self.placed))
    }
}
