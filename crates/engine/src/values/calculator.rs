//! The value of an expression, and how two compare.

use super::keys;
use crate::{Failure, FromSettings, InputError, Job, JobContext, Settings};
use plyground_core::catalogue::{
    Calculator, CompareError, Evaluation, Explanation, ExpressionError,
};
use plyground_core::games::Sum;
use plyground_core::notation::{Expression, SyntaxError};
use plyground_core::values::{Relation, Store};
use serde::{Deserialize, Serialize};

/// A page has no room for a longer value among others.
const LONGEST_SHOWN: usize = 400;

/// The expression under `key`, or else `default`.
pub fn read_expression(
    settings: &Settings,
    key: &str,
    default: &str,
) -> Result<Expression, InputError> {
    let text = settings.get(key).unwrap_or(default);
    text.parse().map_err(|error: SyntaxError| InputError {
        at: Some(error.at),
        ..InputError::new(key, error)
    })
}

fn refusal(key: &str, error: ExpressionError) -> InputError {
    InputError { at: Some(error.at), ..InputError::new(key, error) }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evaluate {
    pub game: Expression,
    pub with_working: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evaluated {
    pub evaluation: Evaluation,
    pub working: Explanation,
}

impl FromSettings for Evaluate {
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        Ok(Self {
            game: read_expression(settings, keys::GAME, "")?,
            with_working: settings.flag("steps")?,
        })
    }
}

impl Job for Evaluate {
    const NAME: &'static str = "evaluate-game";
    type Answer = Evaluated;

    async fn run(self, context: &JobContext) -> Result<Evaluated, Failure> {
        let watch = &mut context.watch();
        let mut calculator = Calculator::new(watch);
        let evaluation =
            calculator.evaluate(&self.game).map_err(|error| refusal(keys::GAME, error))?;
        let working = self.with_working.then(|| calculator.explain(&self.game).ok()).flatten();
        Ok(Evaluated { evaluation, working: working.unwrap_or_default() })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Compare {
    pub game: Expression,
    pub other: Expression,
    pub with_working: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Compared {
    pub relation: Relation,
    /// The two games and their difference, as far as each could be worked out.
    pub working: Vec<Option<Evaluated>>,
}

impl FromSettings for Compare {
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        Ok(Self {
            game: read_expression(settings, keys::GAME, "")?,
            other: read_expression(settings, keys::OTHER, "")?,
            with_working: false,
        })
    }
}

impl Compare {
    /// Term by term, so that each board stays a board, unless the terms are too many to lay out.
    fn difference(&self) -> Option<Expression> {
        let mut texts = Vec::new();
        for (whole, is_subtracted) in [(&self.game, false), (&self.other, true)] {
            let terms = whole.terms();
            if terms.len() > Sum::MOST_PARTS {
                let sign = if is_subtracted { "-" } else { "" };
                texts.push(format!("{sign}({})", whole.typed(whole.root())));
                continue;
            }
            for term in terms {
                texts.push(if is_subtracted { term.negative() } else { term }.typed());
            }
        }
        texts.join(" + ").parse().ok()
    }
}

impl Job for Compare {
    const NAME: &'static str = "compare";
    type Answer = Compared;

    async fn run(self, context: &JobContext) -> Result<Compared, Failure> {
        let watch = &mut context.watch();
        let mut calculator = Calculator::new(watch);
        let relation =
            calculator.compare(&self.game, &self.other).map_err(|error| match error {
                CompareError::First(error) => refusal(keys::GAME, error),
                CompareError::Second(error) => refusal(keys::OTHER, error),
            })?;
        let mut working = Vec::new();
        if self.with_working {
            for game in [Some(&self.game), Some(&self.other), self.difference().as_ref()] {
                working.push(game.and_then(|game| worked_out(&mut calculator, game)));
            }
        }
        Ok(Compared { relation, working })
    }
}

/// The verdict is known already, so this has less work than an answer would.
fn worked_out(calculator: &mut Calculator, game: &Expression) -> Option<Evaluated> {
    calculator.allow(Store::AMPLE_WORK / 5);
    let evaluation = calculator.evaluate(game).ok()?;
    Some(Evaluated { evaluation, working: calculator.explain(game).ok()? })
}

/// The value of each expression, or `None` where that is too costly to find or too long to show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindValues(pub Vec<Expression>);

impl Job for FindValues {
    const NAME: &'static str = "weigh";
    type Answer = Vec<Option<String>>;

    async fn run(self, context: &JobContext) -> Result<Self::Answer, Failure> {
        let watch = &mut context.watch();
        let mut calculator = Calculator::new(watch);
        Ok(self.0.iter().map(|game| calculator.value(game, LONGEST_SHOWN)).collect())
    }
}
