use crate::{Failure, FromSettings, InputError, Job, JobContext, Settings};
use plyground_core::catalogue::{Calculator, Evaluation, Explanation};
use plyground_core::games::Sum;
use plyground_core::notation::{Expression, Term};
use plyground_core::values::{Relation, Store};
use serde::{Deserialize, Serialize};

/// A page has no room for a longer value among others.
const LONGEST_SHOWN: usize = 400;

/// Text that is well formed, as it was typed.
pub fn read_expression(
    settings: &Settings,
    key: &str,
    default: &str,
) -> Result<String, InputError> {
    let text = settings.get(key).unwrap_or(default);
    text.parse::<Expression>()
        .map(|_| text.to_owned())
        .map_err(|error| InputError::pointing(key, error))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evaluate {
    pub game: String,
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
            game: read_expression(settings, "game", "")?,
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
            calculator.evaluate(&self.game).map_err(|error| InputError::pointing("game", error))?;
        let working = self.with_working.then(|| calculator.explain(&self.game).ok()).flatten();
        Ok(Evaluated { evaluation, working: working.unwrap_or_default() })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Compare {
    pub game: String,
    pub other: String,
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
        let [game, other] = ["game", "other"].map(|key| read_expression(settings, key, ""));
        Ok(Self { game: game?, other: other?, with_working: false })
    }
}

impl Compare {
    /// Term by term, so that each board stays a board, unless the terms are too many to lay out.
    pub fn difference(&self) -> String {
        let mut terms = Vec::new();
        for (text, is_subtracted) in [(&self.game, false), (&self.other, true)] {
            let Ok(whole) = text.parse::<Expression>() else { continue };
            let own = whole.terms();
            if own.len() > Sum::MOST_PARTS {
                let sign = if is_subtracted { "-" } else { "" };
                terms.push(format!("{sign}({})", whole.typed(text)));
                continue;
            }
            for term in own {
                terms
                    .push(Term { is_negated: term.is_negated ^ is_subtracted, ..term }.typed(text));
            }
        }
        terms.join(" + ")
    }
}

impl Job for Compare {
    const NAME: &'static str = "compare";
    type Answer = Compared;

    async fn run(self, context: &JobContext) -> Result<Compared, Failure> {
        let watch = &mut context.watch();
        let mut calculator = Calculator::new(watch);
        let relation = calculator.compare([&self.game, &self.other]);
        let relation = relation
            .map_err(|(which, error)| InputError::pointing(["game", "other"][which], error))?;
        let mut working = Vec::new();
        if self.with_working {
            for text in [&self.game, &self.other, &self.difference()] {
                working.push(worked_out(&mut calculator, text));
            }
        }
        Ok(Compared { relation, working })
    }
}

/// The verdict is known already, so this has less work than an answer would.
fn worked_out(calculator: &mut Calculator, text: &str) -> Option<Evaluated> {
    calculator.allow(Store::AMPLE_WORK / 5);
    let evaluation = calculator.evaluate(text).ok()?;
    Some(Evaluated { evaluation, working: calculator.explain(text).ok()? })
}

/// The value of each expression, or `None` where that is too costly to find or too long to show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindValues(pub Vec<String>);

impl Job for FindValues {
    const NAME: &'static str = "weigh";
    type Answer = Vec<Option<String>>;

    async fn run(self, context: &JobContext) -> Result<Self::Answer, Failure> {
        let watch = &mut context.watch();
        let mut calculator = Calculator::new(watch);
        Ok(self.0.iter().map(|text| calculator.value(text, LONGEST_SHOWN).ok().flatten()).collect())
    }
}
