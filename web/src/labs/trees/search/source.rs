//! Choosing the tree to search or to practise on.

use super::tree_field::TreeField;
use crate::browser;
use crate::labs::trees::picker::{TIED_KEYS, line_read_as};
use crate::shell::{Router, Step};
use crate::widgets::{Button, Choice, Field, Icon, Select};
use plyground_core::notation::{Nested, TreeReading};
use plyground_core::search::Side;
use plyground_engine::InputError;
use plyground_engine::tree::{ROOTS, Search, Source};
use yew::prelude::*;

/// The example in Russell and Norvig's *Artificial Intelligence*.
pub const TEXTBOOK: &str = "[[3,12,8],[2,4,6],[14,5,2]]";

/// Sets a key of the random tree, keeping the others.
fn set_random(router: &Router, key: &'static str) -> Callback<String> {
    let router = router.clone();
    Callback::from(move |value| {
        router.edit(Step::New, |settings| {
            let was_random = settings.get("game").is_none();
            for tied in TIED_KEYS {
                if !(was_random && ["levels", "branching"].contains(&tied)) {
                    settings.remove(tied);
                }
            }
            settings.remove("game");
            settings.set_or_remove(key, value);
            if settings.get("seed").is_none() {
                settings.set("seed", "1");
            }
        });
    })
}

/// Sets `game` or `branching`. A row of leaves keeps its number of branches while it is edited.
fn set_typed(router: &Router, key: &'static str) -> Callback<String> {
    let router = router.clone();
    Callback::from(move |value| {
        router.edit(Step::New, |settings| {
            let was_typed = settings.get("game").is_some();
            for tied in TIED_KEYS {
                if !(was_typed && tied == "branching") {
                    settings.remove(tied);
                }
            }
            settings.set_or_remove(key, value);
            let may_be_flat = |text| match TreeReading::new(text, None) {
                Ok(reading) => reading.is_flat,
                Err(_) => Nested::is_meant_by(text),
            };
            if !settings.get("game").is_some_and(may_be_flat) {
                settings.remove("branching");
            }
        });
    })
}

/// How the tree or the moves were read, if they could have been taken another way.
pub fn read_as(router: &Router, search: &Search) -> Html {
    let sentence = match &search.source {
        Source::Typed(typed) => typed.read_as.clone(),
        Source::Game { .. } => line_read_as(router.settings()),
        Source::Random { .. } => None,
    };
    html! { if let Some(sentence) = sentence { <p class="remark read-as">{ sentence }</p> } }
}

pub fn random_button(router: &Router, label: &'static str) -> Html {
    let onclick = set_random(router, "seed").reform(|()| (browser::random() % 10_000).to_string());
    html! { <Button icon={Icon::Dice} {label} {onclick} /> }
}

pub fn root_choice(search: &Search, error: &Option<InputError>) -> Html {
    let mover = match &search.source {
        Source::Game { at, .. } => at.position().status().mover(),
        _ => None,
    };
    let value = ROOTS[search.root.or(mover).unwrap_or(Side::Left) as usize].0;
    let options = Select::options([("max", "Max"), ("min", "Min")]);
    html! { <Choice name="root" label="At the root" {options} {value} error={error.clone()} /> }
}

/// `shown` is the tree as it could be typed, and `depth` the limit that is in force on a game.
pub fn fields(
    router: &Router,
    search: &Search,
    label: &'static str,
    shown: String,
    depth: Option<u32>,
    error: &Option<InputError>,
) -> Html {
    let field = |name, label: &'static str, default: String, onchange: Option<Callback<String>>| {
        html! { <Field {name} {label} {default} {onchange} error={error.clone()} /> }
    };
    let (seed, levels, branching) = match search.source {
        Source::Random { seed, levels, branching } => {
            (seed.0.to_string(), levels.to_string(), branching.to_string())
        }
        _ => Default::default(),
    };
    let is_game = matches!(search.source, Source::Game { .. });
    let has_fault =
        |keys: &[&str]| error.as_ref().is_some_and(|error| keys.contains(&error.key.as_str()));
    let is_flat = search.source.typed().is_some_and(|typed| typed.is_flat);
    let has_own_leaves =
        (is_flat || has_fault(&["game", "branching"])) && router.settings().get("game").is_some();
    let set_branching = if has_own_leaves {
        set_typed(router, "branching")
    } else {
        set_random(router, "branching")
    };
    html! {
        <div class="fields">
            <TreeField {label} default={shown} error={error.clone()} onchange={set_typed(router, "game")} />
            <p class="caption whole">
                { "Write lists in brackets, a group of leaves on each line, or an indented outline of named nodes." }
            </p>
            { root_choice(search, error) }
            if is_game || has_fault(&["depth", "line"]) {
                { field("depth", "Depth limit", depth.map(|it| it.to_string()).unwrap_or_default(), None) }
                <Field name="line" class="whole" label="Moves" placeholder="like b2, a1" error={error.clone()} />
            }
            if !is_game {
                { field("seed", "Random seed", seed, Some(set_random(router, "seed"))) }
                { field("levels", "Levels", levels, Some(set_random(router, "levels"))) }
                { field("branching", "Branches", branching, Some(set_branching)) }
            }
        </div>
    }
}
