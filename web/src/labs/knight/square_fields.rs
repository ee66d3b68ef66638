//! The fields that hold squares. They count as `names` says, while the link always counts from 1.

use super::scene::Scene;
use crate::shell::Step;
use crate::widgets::Field;
use plyground_core::base::text::{Quoted, unfenced};
use plyground_core::base::{BoardSize, Square};
use plyground_engine::knight::{Names, SquareText};
use plyground_engine::{FromSettings, InputError};
use yew::prelude::*;

const SQUARE_KEYS: [&str; 3] = ["from", "holes", "square"];

fn squares<'a>(key: &str, text: &'a str) -> SquareText<'a> {
    if key == "holes" { SquareText::list(text) } else { SquareText::one(text) }
}

pub fn start(scene: &Scene) -> Html {
    let default = scene.look.names.short_name(scene.question.from);
    field(scene, "from", "typed-from", "Start", default, None)
}

pub fn holes(scene: &Scene) -> Html {
    let example = SquareText::list("c3 d4").to_field(scene.look.names, BoardSize::CHESS);
    field(scene, "holes", "typed-holes", "Holes", String::new(), Some(format!("like {example}")))
}

/// The field has a `name` of its own, because what it shows is not the link's text under `key`.
fn field(
    scene: &Scene,
    key: &'static str,
    name: &'static str,
    label: &'static str,
    default: String,
    placeholder: Option<String>,
) -> Html {
    let names = scene.look.names;
    let size = scene.question.walk.size;
    let default = match scene.router.settings().get(key) {
        Some(text) => squares(key, text).to_field(names, size),
        None => default,
    };
    let error = scene.error.as_ref().filter(|error| error.key == key);
    let error = error.map(|error| InputError::new(name, &error.message));
    let set = scene.router.setter(key, Step::New);
    let onchange = set.reform(move |text: String| squares(key, &text).to_link(names, size));
    html! { <Field {name} {label} {default} {placeholder} {error} {onchange} /> }
}

/// How the link's numbers were read, where the page itself names squares in another way.
pub fn reading(scene: &Scene) -> Html {
    let names = scene.look.names;
    if names == Names::FromOne || scene.is_refused() {
        return Html::default();
    }
    for key in SQUARE_KEYS {
        let Some(text) = scene.router.settings().get(key) else { continue };
        let typed = squares(key, text);
        if !typed.has_pair() {
            continue;
        }
        let Ok(read) = typed.read(names, scene.question.walk.size) else { continue };
        let rule = match names {
            Names::FromZero => "a link always counts from 1",
            _ => "file and then rank, from 1",
        };
        let words = format!("Read {} as {}: {rule}.", Quoted::from(text), first_few(scene, &read));
        return html! { <p class="caption reading">{ words }</p> };
    }
    Html::default()
}

fn first_few(scene: &Scene, squares: &[Square]) -> String {
    const MOST: usize = 4;
    let names: Vec<String> = squares.iter().take(MOST).map(|&square| scene.name(square)).collect();
    names.join(", ") + if squares.len() > MOST { " and so on" } else { "" }
}

/// Sets `names`. Squares that were refused for having a 0 are read again, now that they may have.
pub fn rename(scene: &Scene) -> Callback<String> {
    let router = scene.router.clone();
    let size = scene.question.walk.size;
    Callback::from(move |choice: String| {
        router.edit(Step::New, |settings| {
            settings.set("names", choice);
            let names = Names::from_settings(settings).unwrap_or_default();
            for key in SQUARE_KEYS {
                let typed = squares(key, settings.get(key).unwrap_or_default());
                if typed.has_zero() {
                    let text = typed.to_link(names, size);
                    settings.set(key, text);
                }
            }
        });
    })
}

/// Sets `board`. What no longer fits goes with the old board, rather than becoming an error.
pub fn resize(scene: &Scene) -> Callback<String> {
    let router = scene.router.clone();
    Callback::from(move |text: String| {
        let size =
            if text.trim().is_empty() { Ok(BoardSize::CHESS) } else { unfenced(&text).parse() };
        let mut losses = Vec::new();
        router.edit(Step::New, |settings| {
            settings.set_or_remove("board", text);
            let Ok(size) = size else { return };
            for key in SQUARE_KEYS {
                let before = settings.get(key).unwrap_or_default();
                let kept = squares(key, before).cut_to(size);
                match key {
                    "from" if kept != before => {
                        losses.push("The start was off this board, so it has moved.")
                    }
                    "holes" if kept != before => {
                        losses.push("The holes that were off this board are gone.")
                    }
                    _ => {}
                }
                settings.set_or_remove(key, kept);
            }
        });
        if !losses.is_empty() {
            router.own_up(format!("{} Your browser’s Back undoes that.", losses.join(" ")));
        }
    })
}
