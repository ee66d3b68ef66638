use super::read_code;
use crate::{Failure, FromSettings, InputError, Job, JobContext, Settings};
use plyground_core::mastermind::{Code, CodeError, Feedback, Symbols};
use serde::{Deserialize, Serialize};

/// What feedback does this guess earn?
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub secret: Code,
    pub guess: Code,
}

impl FromSettings for Score {
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        let symbols = Symbols::from_settings(settings)?;
        let code = |key| {
            let missing = || InputError::new(key, CodeError::Malformed("".into()));
            read_code(settings, key, &symbols)?.ok_or_else(missing)
        };
        Ok(Self { secret: code("secret")?, guess: code("guess")? })
    }
}

impl Job for Score {
    const NAME: &'static str = "score";
    type Answer = Feedback;

    async fn run(self, _: &JobContext) -> Result<Feedback, Failure> {
        Ok(Feedback::of(self.secret, self.guess))
    }
}
