//! What the theory of values has to say during play.

use crate::boards::heaps::binary_columns;
use crate::jobs::use_job;
use crate::routes::Route;
use crate::shell::{Router, Step, use_router};
use crate::widgets::{Choice, Select, typeset};
use plyground_core::catalogue::{Position, Ruleset};
use plyground_core::games::{Diagram, Sum};
use plyground_core::notation::Expression;
use plyground_core::search::Side;
use plyground_engine::values::FindValues;
use plyground_engine::{InputError, Settings};
use yew::prelude::*;

/// The value of each part of a sum, and a remark on the whole.
#[hook]
pub fn use_worth(
    game: &Ruleset,
    position: &Position,
    is_wanted: bool,
) -> (Vec<Option<String>>, Html) {
    let (router, diagram) = (use_router(), Some(position.diagram()).filter(|_| is_wanted));
    let texts = match &diagram {
        Some(Diagram::Sum(parts, states)) if !game.is_misere() => {
            let each = parts.iter().zip(states).map(|(part, &state)| part.expression(state));
            each.chain([Sum::expression(parts, states.iter().copied())]).collect()
        }
        _ => Vec::new(),
    };
    let games: Option<Vec<Expression>> = texts.iter().map(|text| text.parse().ok()).collect();
    let job = use_job(games.filter(|games| !games.is_empty()).map(FindValues));
    let mut values = job.fresh().cloned().unwrap_or_default();
    let remark = match (diagram, values.pop().flatten(), texts.last()) {
        (Some(Diagram::Heaps(heaps)), ..) => binary_columns(&heaps.sizes),
        (_, Some(total), Some(text)) => html! {
            <p>
                { "The position is worth " }{ typeset::value(&total) }{ ". " }
                <a href={router.href_with(Route::Calculator, Settings::from_iter([("game", text)]))}>{ "See why" }</a>
            </p>
        },
        _ => Html::default(),
    };
    (values, remark)
}

/// Notes on whatever in a typed sum could have been taken two ways.
pub fn readings(router: &Router, game: &Ruleset) -> Html {
    let typed = router.settings().get("game").filter(|_| game.adds());
    let sum = typed.and_then(|text| text.parse::<Expression>().ok());
    html! {
        for reading in sum.iter().flat_map(Expression::readings) {
            <p class="remark read-as">{ reading.to_string() }</p>
        }
    }
}

#[component]
fn Starter(props: &StarterProps) -> Html {
    let router = use_router();
    let onchange = move |side: String| {
        router.edit(Step::New, |settings| {
            settings.remove("line");
            settings.set("first", side);
        });
    };
    let options = Select::options(["left", "right"].into_iter().zip(props.names));
    html! {
        <Choice
            name="first"
            label="Who starts"
            {options}
            value={props.value}
            error={props.error.clone()}
            onchange={Callback::from(onchange)}
        />
    }
}

#[derive(Properties, PartialEq)]
struct StarterProps {
    value: &'static str,
    names: [&'static str; 2],
    error: Option<InputError>,
}

/// Only where the two sides have different moves.
pub fn starter_choice(game: &Ruleset, error: &Option<InputError>) -> Html {
    let names = [Side::Left, Side::Right].map(|side| Position::start(game).side_name(side));
    html! {
        if game.is_partizan() || error.as_ref().is_some_and(|error| error.key == "first") {
            <Starter value={["left", "right"][game.starter() as usize]} {names} error={error.clone()} />
        }
    }
}
