use crate::{Failure, InputError, Job, JobContext};
use plyground_core::values::{Found, SIDES, Store, Value, birthdays};
use serde::{Deserialize, Serialize};

/// The numbers born by `last_day`, and the games born by day 2.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Create {
    pub last_day: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Born {
    pub value: String,
    pub day: u32,
    /// Left's options and Right's.
    pub options: [Vec<String>; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Creation {
    /// In increasing order.
    pub numbers: Vec<Born>,
    pub games: Vec<Born>,
    /// Pairs of games, the lower first, with none between them.
    pub covers: Vec<(usize, usize)>,
    /// How many games there are by each of days 0 to 3.
    pub counts: Vec<u32>,
}

fn born(store: &mut Store, game: Value) -> Found<Born> {
    let text = |store: &mut Store, value| store.text(value, 100).unwrap_or_default();
    let options = SIDES.map(|side| {
        store.listed_options(game, side, 9).into_iter().map(|it| text(store, it)).collect()
    });
    Ok(Born { value: text(store, game), day: store.birthday(game)? as u32, options })
}

fn create(store: &mut Store, last_day: u32) -> Found<Creation> {
    let (numbers, days) = (birthdays::numbers(store, last_day)?, birthdays::games(store, 3)?);
    Ok(Creation {
        numbers: numbers.into_iter().map(|it| born(store, it)).collect::<Found<_>>()?,
        games: days[2].iter().map(|&game| born(store, game)).collect::<Found<_>>()?,
        covers: birthdays::covers(store, &days[2])?,
        counts: days.iter().map(|games| games.len() as u32).collect(),
    })
}

impl Job for Create {
    const NAME: &'static str = "create";
    type Answer = Creation;

    async fn run(self, _: &JobContext) -> Result<Creation, Failure> {
        create(&mut Store::new(Store::AMPLE_WORK), self.last_day)
            .map_err(|error| InputError::new("day", error).into())
    }
}
