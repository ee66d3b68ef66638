use super::{ChancesAnswer, FindChances, FindLongRun, LongRunAnswer, SquareNames, SquareText};
use crate::{Failure, FromSettings, InputError, Job, JobContext, Settings};
use plyground_core::base::BoardSize;
use serde::{Deserialize, Serialize};

/// The chances now and the long run together, as the command gives them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summarise(pub FindChances);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    #[serde(flatten)]
    pub now: ChancesAnswer,
    #[serde(flatten)]
    pub long_run: LongRunAnswer,
}

/// As the command has it, where pairs of numbers count as `names` says.
impl FromSettings for Summarise {
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        let names = SquareNames::from_settings(settings)?;
        let size = settings.parse("board")?.unwrap_or(BoardSize::CHESS);
        let mut link = settings.clone();
        if let Some(text) = settings.get("from") {
            link.set("from", SquareText::one(text).to_link(names, size));
        }
        if let Some(text) = settings.get("holes") {
            link.set("holes", SquareText::list(text).to_link(names, size));
        }
        FindChances::from_settings(&link).map(Self)
    }
}

impl Job for Summarise {
    const NAME: &'static str = "describe";
    type Answer = Summary;

    async fn run(self, context: &JobContext) -> Result<Summary, Failure> {
        let question = &self.0.question;
        let long_run = FindLongRun { walk: question.walk.clone(), from: question.from };
        let now = self.0.run(context).await?;
        Ok(Summary { now, long_run: long_run.without_curve(context)? })
    }
}
