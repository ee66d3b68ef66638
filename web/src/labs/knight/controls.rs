//! The controls that the tabs share.

use super::scene::{NAMES, NUMBERS, Options, SCALES, Scene, TOOLS, Tool};
use super::square_fields;
use crate::shell::Step;
use crate::widgets::{Button, Choice, Field, Fold, Playback, Select, alert};
use plyground_core::knight::Edge;
use plyground_engine::knight::MOST_MOVES;
use yew::prelude::*;

/// The slider's track is the first of these that reaches the number of moves.
const TRACKS: [u32; 4] = [30, 100, 1000, MOST_MOVES];
const MOVE_MS: u32 = 600;
const EDGES: [(&str, &str); 2] = [("fall", "It can fall off"), ("legal", "Only legal moves")];
const QUESTION_KEYS: [&str; 6] = ["from", "board", "piece", "holes", "edge", "tool"];
const DISPLAY_KEYS: [&str; 4] = ["scale", "numbers", "names", "exact"];

/// The number of moves: typed, stepped, scrubbed or played.
#[hook]
pub fn use_moves(scene: &Scene) -> Html {
    let moves = scene.question.moves;
    // The track keeps its length while it is in use, or it would slip from under the thumb.
    let slid = use_mut_ref(|| (None, 0));
    let last = match *slid.borrow() {
        (value, end) if value == Some(moves) => end,
        _ => TRACKS.into_iter().find(|&end| end >= moves).unwrap_or(MOST_MOVES),
    };
    let onchange = scene.router.setter("moves", Step::Gesture).reform(move |moves: u32| {
        *slid.borrow_mut() = (Some(moves), last);
        moves
    });
    html! {
        <div class="main-control">
            { moves_field(scene) }
            <Playback label="Number of moves" step={moves} {last} step_ms={MOVE_MS} {onchange} />
        </div>
    }
}

pub fn moves_field(scene: &Scene) -> Html {
    html! { <Field class="inline" name="moves" label="Moves" default="10" error={scene.error.clone()} /> }
}

/// For a key that a tab has no field for. A bad value in the link must still be open to mending.
pub fn field_if_bad(scene: &Scene, name: &'static str, label: &'static str) -> Html {
    html! {
        if scene.has_error_in(&[name]) {
            <Field class="inline" {name} {label} error={scene.error.clone()} />
        }
    }
}

/// One of a few values of a key, as joined buttons.
pub fn segments<T: PartialEq>(
    scene: &Scene,
    key: &'static str,
    options: &[(&'static str, &'static str, T)],
    now: &T,
) -> Html {
    let button = |&(name, label, ref value): &(&'static str, &'static str, T)| {
        html! {
            <Button
                {label}
                pressed={value == now && !scene.has_error_in(&[key])}
                onclick={scene.router.setter(key, Step::New).reform(move |()| name)}
            />
        }
    };
    html! {
        <>
            <div class="segments">{ for options.iter().map(button) }</div>
            { alert(scene.error.as_ref(), &[key]) }
        </>
    }
}

fn choice<T: PartialEq>(
    scene: &Scene,
    name: &'static str,
    label: &'static str,
    options: Options<T>,
    now: T,
    onchange: Option<Callback<String>>,
) -> Html {
    // After a bad value nothing is chosen, so that picking the default is a change too.
    let chosen = options.iter().find(|option| option.2 == now && !scene.has_error_in(&[name]));
    let value = chosen.map_or("", |option| option.0);
    let options = Select::options(options.map(|(name, label, _)| (name, label)));
    html! { <Choice {name} {label} {options} {value} {onchange} error={scene.error.clone()} /> }
}

/// The folds for the display and for the question. `more` goes into the first.
pub fn settings(scene: &Scene, more: Html) -> Html {
    let (walk, error) = (&scene.question.walk, &scene.error);
    let is_changing = scene.has_error_in(&QUESTION_KEYS) || scene.look.tool != Tool::Move;
    let rename = square_fields::rename(scene);
    let resize = square_fields::resize(scene);
    let edge = match walk.edge {
        _ if scene.has_error_in(&["edge"]) => "",
        Edge::Legal => "legal",
        Edge::Fall => "fall",
    };
    html! {
        <div>
            { square_fields::reading(scene) }
            <Fold title="Display" urgent={scene.has_error_in(&DISPLAY_KEYS)}>
                <div class="fields">
                    { choice(scene, "scale", "Colours", SCALES, scene.look.scale, None) }
                    { choice(scene, "numbers", "Numbers", NUMBERS, scene.look.numbers, None) }
                    { choice(scene, "names", "Squares", NAMES, scene.look.names, Some(rename)) }
                    { field_if_bad(scene, "exact", "Exact") }
                    { more }
                </div>
            </Fold>
            <Fold title="Change the question" urgent={is_changing}>
                <div class="fields">
                    { square_fields::start(scene) }
                    <Field name="board" label="Board" default="8x8" error={error.clone()} onchange={resize} />
                    { scene.router.side_effect() }
                    <div class="whole">{ segments(scene, "tool", &TOOLS, &scene.look.tool) }</div>
                    <Field name="piece" label="Piece, or leap (1,3)" default="knight" error={error.clone()} />
                    { square_fields::holes(scene) }
                    <Choice
                        name="edge"
                        label="At the edge"
                        options={Select::options(EDGES)}
                        value={edge}
                        error={error.clone()}
                    />
                </div>
            </Fold>
        </div>
    }
}
