//! The numbers and the games that are born on the first few days.

use super::keys;
use crate::{Failure, InputError, Job, JobContext};
use plyground_core::values::{SIDES, Store, Value, ValueResult, birthdays};
use serde::{Deserialize, Serialize};

/// The numbers born by `last_day`, and the games born by day 2.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListBirthdays {
    pub last_day: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DatedGame {
    pub value: String,
    pub day: u32,
    /// Left's options and Right's.
    pub options: [Vec<String>; 2],
}

impl DatedGame {
    /// Its options in braces.
    pub fn form(&self) -> String {
        format!("{{{}|{}}}", self.options[0].join(","), self.options[1].join(","))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Birthdays {
    /// In increasing order.
    pub numbers: Vec<DatedGame>,
    pub games: Vec<DatedGame>,
    /// Pairs of games, the lower first, with none between them.
    pub covers: Vec<(usize, usize)>,
    /// How many games there are by each of days 0 to 3.
    pub counts: Vec<u32>,
}

fn dated(store: &mut Store, game: Value) -> ValueResult<DatedGame> {
    let text = |store: &mut Store, value| store.text(value, 100).unwrap_or_default();
    let options = SIDES.map(|side| {
        store.listed_options(game, side, 9).into_iter().map(|option| text(store, option)).collect()
    });
    Ok(DatedGame { value: text(store, game), day: store.birthday(game)? as u32, options })
}

fn list(store: &mut Store, last_day: u32) -> ValueResult<Birthdays> {
    let numbers = birthdays::numbers(store, last_day)?;
    let days = birthdays::games(store, 3)?;
    Ok(Birthdays {
        numbers: numbers
            .into_iter()
            .map(|number| dated(store, number))
            .collect::<ValueResult<_>>()?,
        games: days[2].iter().map(|&game| dated(store, game)).collect::<ValueResult<_>>()?,
        covers: birthdays::covers(store, &days[2])?,
        counts: days.iter().map(|games| games.len() as u32).collect(),
    })
}

impl Job for ListBirthdays {
    const NAME: &'static str = "create";
    type Answer = Birthdays;

    async fn run(self, _: &JobContext) -> Result<Birthdays, Failure> {
        list(&mut Store::new(Store::AMPLE_WORK), self.last_day)
            .map_err(|error| InputError::new(keys::DAY, error).into())
    }
}
