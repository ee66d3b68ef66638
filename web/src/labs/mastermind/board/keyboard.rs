//! Typing at the board.

use super::{Edit, Input};
use crate::browser;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use plyground_core::base::text::clean;
use plyground_core::mastermind::Symbols;
use std::{cell::Cell, rc::Rc};
use wasm_bindgen::JsCast;
use yew::prelude::*;

/// A second Enter as quick as this, with nothing between, is a slip. It would skip a win, or send a
/// row that nobody scored.
const DOUBLED_ENTER_MS: f64 = 500.0;

/// Listens to the whole page, so that typing needs no click first. Typing moves the focus to
/// `board`, or else Enter would press whichever button was last used. `oninput` comes from
/// `use_in_turn`, so it does not go stale.
#[hook]
pub fn use_keyboard(board: &NodeRef, symbols: &Symbols, oninput: Callback<Input>) {
    // While drawing and not in an effect, so that no key falls between the two.
    use_memo((board.clone(), symbols.clone()), move |(board, symbols)| {
        let board = board.clone();
        let symbols = symbols.clone();
        let last_enter = Rc::new(Cell::new(None));
        let on_press = EventListener::new(&document(), "pointerdown", {
            let last_enter = last_enter.clone();
            move |_| last_enter.set(None)
        });
        let listen = move |event: &Event| {
            let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
            let now = event.time_stamp();
            let is_doubled = last_enter.get().is_some_and(|last| now - last < DOUBLED_ENTER_MS);
            last_enter.set((event.key() == "Enter").then_some(now));
            match input_of(event, &symbols) {
                None => {}
                Some(Input::Send) if is_doubled => {}
                Some(input) => {
                    event.prevent_default();
                    browser::focus(&board);
                    oninput.emit(input);
                }
            }
        };
        let options = EventListenerOptions::enable_prevent_default();
        [on_press, EventListener::new_with_options(&document(), "keydown", options, listen)]
    });
}

fn input_of(event: &KeyboardEvent, symbols: &Symbols) -> Option<Input> {
    if browser::is_shortcut(event)
        || browser::target_within(event, "input, select, textarea, dialog, .scroller").is_some()
    {
        return None;
    }
    let on_control = browser::target_within(event, "button, a, summary").is_some();
    Some(match event.key().as_str() {
        "Enter" if !on_control && !event.repeat() => Input::Send,
        "Backspace" | "Delete" => Input::Edit(Edit::Erase),
        "Escape" => Input::Escape,
        "ArrowLeft" => Input::Edit(Edit::Move(-1)),
        "ArrowRight" => Input::Edit(Edit::Move(1)),
        key => Input::Typed(character(key, &event.code(), symbols)?),
    })
}

/// What the key at `place` types at the board, if it is the board's.
fn character(key: &str, place: &str, symbols: &Symbols) -> Option<char> {
    let typed: char = clean(&key.to_lowercase()).parse().ok()?;
    if symbols.colour(typed).is_some() {
        return Some(typed);
    }
    // On a French keyboard the digits need Shift, so the key's place counts too.
    if let Some(digit) = place.strip_prefix("Digit") {
        return digit.parse().ok();
    }
    // F, Q and V are the presenter's.
    let is_ours = typed.is_ascii_alphanumeric() && !"fqv".contains(typed) || "+-".contains(typed);
    is_ours.then_some(typed)
}
