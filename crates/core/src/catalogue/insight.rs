//! What a game's own theory says of a position, where that takes a solver.

use super::{Line, Position, Ruleset};
use crate::base::text::listed;
use crate::base::{Dyadic, Stopped, Watch};
use crate::games::phutball::{Field, Kick, Pitch};
use crate::games::{
    Diagram,
    fox_geese::Yard,
    sprouts::{Map, Sprouts},
};
use crate::search::{Effort, if_affordable};
use crate::values::{Loopy, Relation, Store, ValueResult};
use std::rc::Rc;

const WORK: u64 = 4_000_000;

impl Ruleset {
    /// A sentence or two, with values between backticks.
    pub fn insight(&self, line: &Line, watch: &mut Watch) -> Result<Option<String>, Stopped> {
        let position = Position::start(self).after(line);
        match position.diagram() {
            _ if self.is_misere() || position.status().mover().is_none() => Ok(None),
            Diagram::FoxGeese(yard) => Ok(spare_moves(yard).ok()),
            Diagram::Sprouts(map) => lands(&map, watch).map(Some),
            Diagram::Phutball(field, pitch) => Ok(shot(field, pitch)),
            _ => Ok(None),
        }
    }
}

fn spare_moves(yard: Yard) -> ValueResult<String> {
    let (game, store) = (Loopy::of_board(Rc::new(yard)), &mut Store::new(Store::AMPLE_WORK));
    let Some(floor) = game.floor(store)? else {
        return Ok("The fox can get loose and move for ever, so no number of spare moves would save the geese.".to_owned());
    };
    let number = |sixteenths: u128| Dyadic::integer(floor).plus(Dyadic::ratio(sixteenths, 16)?);
    let mut against =
        |sixteenths: u128| game.compare(&store.closed(number(sixteenths)?).into(), store);
    if against(0)? == Relation::Equal {
        return Ok(format!(
            "In spare moves for the geese, this position is worth exactly `{floor}`."
        ));
    }
    for sixteenths in [1, 8, 16, 32, 64] {
        if against(sixteenths)? == Relation::Less {
            let most = number(sixteenths)?;
            return Ok(format!(
                "In spare moves for the geese, this position is worth more than `{floor}` and less than `{most}`."
            ));
        }
    }
    Ok(format!("In spare moves for the geese, this position is worth more than `{floor}`."))
}

fn lands(map: &Map, watch: &mut Watch) -> Result<String, Stopped> {
    let Some(lands) = if_affordable(Sprouts::lands(map, &mut Effort::new(WORK, watch)))? else {
        return Ok("Its nimber is out of reach until a few more lines are drawn.".to_owned());
    };
    let star = |nimber: u32| {
        format!(
            "`{}`",
            ["0", "*"].get(nimber as usize).map_or(format!("*{nimber}"), |&it| it.to_owned())
        )
    };
    let total = lands.iter().fold(0, |total, land| total ^ land.1);
    let result =
        if total == 0 { "so whoever moves next loses" } else { "so whoever moves next can win" };
    Ok(match lands.len() {
        1 => format!("All the spots in play form one land, worth {}, {result}.", star(total)),
        count => {
            let each = listed(lands.iter().map(|land| star(land.1)), "and");
            format!(
                "The spots in play form {count} separate lands, worth {each}. They add up to {}, {result}.",
                star(total)
            )
        }
    })
}

/// A chain of jumps that would win if it were the other side's turn.
fn shot(field: Field, pitch: Pitch) -> Option<String> {
    let mut at = Pitch { turn: pitch.turn.opponent(), ..pitch };
    let (name, mut landings) = (["Blue", "Red"][at.turn as usize], Vec::new());
    while landings.is_empty() || at.is_jumping {
        let kick = field.scoring_kick(&at).filter(|_| !pitch.is_jumping)?;
        at = field.after(&at, kick);
        let landing = if field.contains(at.ball) {
            at.ball.square().to_string()
        } else {
            "over the line".to_owned()
        };
        landings.extend((kick != Kick::Stop).then_some(landing));
    }
    Some(format!(
        "{name} has a shot: {}. It must be spoiled now, by a man that changes a jump or by a jump.",
        landings.join(", then ")
    ))
}
