use super::{Map, Names, SquareText, Wander, Whereabouts};
use crate::{Failure, FromSettings, InputError, Job, JobContext, Settings};
use plyground_core::base::{BoardSize, Square};
use plyground_core::knight::Walk;
use serde::{Deserialize, Serialize};

/// What does the walk come to?
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settle {
    pub walk: Walk,
    pub from: Square,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Limits {
    pub expected_moves: Option<f64>,
    pub decay: f64,
    pub mean_return: Option<f64>,
    pub reachable: u32,
    pub periodic: bool,
    /// After even moves, after odd moves, and their mean.
    #[cfg_attr(not(target_arch = "wasm32"), serde(skip))]
    pub maps: [Map; 3],
    /// The survival after 0, 1, … moves, until little is left.
    #[cfg_attr(not(target_arch = "wasm32"), serde(skip))]
    pub curve: Vec<f64>,
}

impl Settle {
    fn limits(&self, with_curve: bool, context: &JobContext) -> Result<Limits, Failure> {
        let it = self.walk.long_run(self.from, &mut context.watch())?;
        let span = it
            .expected_moves
            .filter(|_| with_curve)
            .map(|mean| (4.0 * mean).clamp(10.0, super::MOST_MOVES.into()) as u32);
        Ok(Limits {
            expected_moves: it.expected_moves,
            decay: it.decay,
            mean_return: it.mean_return,
            reachable: it.reachable,
            periodic: it.periodic,
            maps: [&it.even, &it.odd, &it.average].map(|chances| Map::of(self.walk.size, chances)),
            curve: span.map(|span| self.walk.survival_curve(self.from, span)).unwrap_or_default(),
        })
    }
}

impl Job for Settle {
    const NAME: &'static str = "settle";
    type Answer = Limits;

    async fn run(self, context: &JobContext) -> Result<Limits, Failure> {
        self.limits(true, context)
    }
}

/// The chances now and the long run together, as the command gives them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Describe(pub Wander);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Description {
    #[serde(flatten)]
    pub now: Whereabouts,
    #[serde(flatten)]
    pub limits: Limits,
}

/// As the command has it, where pairs of numbers count as `names` says.
impl FromSettings for Describe {
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        let names = Names::from_settings(settings)?;
        let size = settings.parse("board")?.unwrap_or(BoardSize::CHESS);
        let mut link = settings.clone();
        if let Some(text) = settings.get("from") {
            link.set("from", SquareText::one(text).to_link(names, size));
        }
        if let Some(text) = settings.get("holes") {
            link.set("holes", SquareText::list(text).to_link(names, size));
        }
        Wander::from_settings(&link).map(Self)
    }
}

impl Job for Describe {
    const NAME: &'static str = "describe";
    type Answer = Description;

    async fn run(self, context: &JobContext) -> Result<Description, Failure> {
        let settle = Settle { walk: self.0.question.walk.clone(), from: self.0.question.from };
        Ok(Description { now: self.0.run(context).await?, limits: settle.limits(false, context)? })
    }
}
