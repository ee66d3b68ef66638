//! Where a cube comes from: a scramble, or stickers painted from a real one.

use crate::browser;
use crate::labs::puzzles::controls::{change, remove, segments};
use crate::labs::puzzles::undo::Undo;
use crate::shell::Router;
use crate::widgets::{Button, Field, Fold, Icon, Switch, alert};
use plyground_core::base::Seed;
use plyground_core::puzzles::cube::{COLOURS, Facelets, Fault, Stickers, Turn};
use plyground_engine::puzzles::Scrambled;
use plyground_engine::{FromSettings, InputError, Settings};
use yew::prelude::*;

pub const WORK: [&str; 4] = ["scramble", "stickers", "line", "size"];
/// These go when another cube comes.
const KEYS: [&str; 4] = ["scramble", "stickers", "line", "edit"];

/// The cube in a link, which is scrambled if the link does not say how.
pub struct Opened {
    pub cube: Scrambled,
    pub scramble: String,
}

impl FromSettings for Opened {
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        let mut cube = Scrambled::from_settings(settings)?;
        let is_unsaid = KEYS[..2].iter().all(|key| settings.get(key).is_none());
        let example = if is_unsaid { Turn::scramble(cube.start.size, Seed(1)) } else { Vec::new() };
        cube.start = cube.start.after(&example);
        Ok(Self { cube, scramble: Turn::write_all(&example) })
    }
}

fn set_stickers(settings: &mut Settings, cube: &Stickers) {
    remove(settings, &KEYS[..3]);
    settings.set("stickers", cube.to_string());
}

/// Gives one sticker of the cube as it stands a colour.
pub fn paint(undo: &Undo, cube: &Stickers) -> Callback<(usize, u8)> {
    let cube = cube.clone();
    undo.change(move |settings, (at, colour): (usize, u8)| {
        let mut painted = cube.clone();
        painted.colours[at] = colour;
        if painted != cube {
            set_stickers(settings, &painted);
        }
    })
}

/// Why a cube is impossible, and a button that mends it.
pub fn report(undo: &Undo, fault: &Fault) -> Html {
    let mended = fault.mended.clone();
    let onclick = undo.change(move |settings, ()| set_stickers(settings, &mended));
    html! {
        <div class="stack cube-fault">
            <p class="alert" role="alert">{ &fault.why }</p>
            <p class="remark">{ &fault.mend }</p>
            <Button class="primary" icon={Icon::Check} label="Mend it" {onclick} />
        </div>
    }
}

pub fn palette(cube: &Stickers, chosen: u8, onchoose: Callback<u8>) -> Html {
    let count = |colour: u8| cube.colours.iter().filter(|&&it| it == colour).count();
    html! {
        <div class="turn-pad" role="group" aria-label="The colour to paint with">
            for (colour, name) in (0..).zip(COLOURS) {
                <button
                    type="button"
                    class={format!("button paint {name}-face")}
                    aria-pressed={(colour == chosen).to_string()}
                    onclick={onchoose.reform(move |_| colour)}
                >
                    <span>{ name }</span><b>{ count(colour) }</b>
                </button>
            }
        </div>
    }
}

pub fn turn_pad(onturn: &Callback<Turn>) -> Html {
    let turns = [0, 2, 1]
        .into_iter()
        .flat_map(|way| (0..6).map(move |face| Turn::numbered(3 * face + way)));
    html! {
        <div class="turn-pad" role="group" aria-label="Turn a face">
            for turn in turns {
                <Button label={turn.to_string()} onclick={onturn.reform(move |()| turn)} />
            }
        </div>
    }
}

pub fn size_and_scramble(undo: &Undo, opened: &Opened, error: &Option<InputError>) -> Html {
    let size = opened.cube.start.size;
    let onsize = undo.change(|settings, size: &str| {
        remove(settings, &KEYS);
        settings.set("size", size);
    });
    let onscramble = undo.change(move |settings, text: String| {
        remove(settings, &KEYS);
        // Stickers say their own size.
        let size = if Facelets::is_meant_by(&text) { String::new() } else { size.to_string() };
        settings.set_or_remove("size", size);
        settings.set("scramble", if text.trim().is_empty() { "none" } else { &text });
    });
    let shuffle = onscramble
        .reform(move |()| Turn::write_all(&Turn::scramble(size, Seed(browser::random()))));
    let has_bad_size = error.as_ref().is_some_and(|error| error.key == "size");
    let chosen = if has_bad_size { String::new() } else { size.to_string() };
    html! {
        <>
            { segments("Size", &[("2×2×2", "2"), ("3×3×3", "3")], &chosen, onsize) }
            <div class="scramble">
                <Field
                    name="scramble"
                    label="Scramble"
                    default={if error.is_none() { opened.scramble.clone() } else { String::new() }}
                    placeholder="like R U F2"
                    error={error.clone()}
                    onchange={onscramble}
                />
                <Button icon_only=true icon={Icon::Dice} label="Scramble at random" onclick={shuffle} />
            </div>
            { alert(error.as_ref(), &["size", "line"]) }
        </>
    }
}

pub fn copying(
    router: &Router,
    undo: &Undo,
    opened: &Opened,
    is_painting: bool,
    error: &Option<InputError>,
) -> Html {
    let onstickers = undo.change(|settings, text| {
        remove(settings, &["size", "scramble", "line"]);
        settings.set_or_remove("stickers", text);
    });
    let urgent = is_painting || error.as_ref().is_some_and(|error| error.key == "stickers");
    html! {
        <Fold title="Copy a real cube" {urgent}>
            <Switch
                label="Paint the stickers"
                on={is_painting}
                onchange={change(router, |settings, on| settings.set_flag("edit", on))}
            />
            <div class="fields">
                <Field
                    name="stickers"
                    class="whole"
                    label="Or type them: U, R, F, D, L, B"
                    default={if error.is_none() { opened.cube.now().to_string() } else { String::new() }}
                    error={error.clone()}
                    onchange={onstickers}
                />
            </div>
        </Fold>
    }
}
