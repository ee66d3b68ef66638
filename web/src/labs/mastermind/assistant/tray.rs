//! The foot of the assistant's board: pegs, key counters, and what to do with the row.

use super::editor::{Action, RowEditor};
use super::state::AssistantState;
use crate::labs::mastermind::board::{Edit, Input, palette};
use crate::widgets::{Button, Icon};
use yew::prelude::*;

pub fn tray(state: &AssistantState, editor: &RowEditor, act: &Callback<Action>) -> Html {
    let on = |action: Action| act.reform(move |()| action);
    let stepper = |class: &'static str, name: &str, count: u8, (black, white): (i8, i8)| {
        html! {
            <div class="stepper" data-repeats="">
                <Button
                    icon_only=true
                    icon={Icon::Minus}
                    label={format!("One {name} fewer")}
                    onclick={on(Action::Keys { black: -black, white: -white })}
                />
                <span class={classes!("key-count", class)} role="img" aria-label={format!("{count} {name}")}>
                    { count }
                </span>
                <Button
                    icon_only=true
                    icon={Icon::Plus}
                    label={format!("One {name} more")}
                    onclick={on(Action::Keys { black, white })}
                />
            </div>
        }
    };
    let send = match editor.editing() {
        Some(_) => "Save",
        None if state.secret.is_some() => "Next step",
        None => "Send feedback",
    };
    let is_used =
        editor.editing().and_then(|place| state.rows.get(place)).map(|entered| !entered.is_ignored);
    html! {
        <div class="dock">
            { palette(state.symbols(), &[], true, &act.reform(Action::Board)) }
            if state.secret.is_none() {
                <div class="dock-actions steppers">
                    { stepper("black", "black", editor.row.keys.black, (1, 0)) }
                    { stepper("white", "white", editor.row.keys.white, (0, 1)) }
                </div>
            }
            <div class="dock-actions">
                if let Some(is_used) = is_used {
                    <Button label={if is_used { "Ignore" } else { "Use" }} onclick={on(Action::Ignore)} />
                    <Button label="Delete" onclick={on(Action::Delete)} />
                } else {
                    <Button
                        icon_only=true
                        icon={Icon::Erase}
                        label="Erase"
                        repeats=true
                        onclick={on(Action::Board(Input::Edit(Edit::Erase)))}
                    />
                }
                <Button class="primary" label={send} onclick={on(Action::Board(Input::Send))} />
            </div>
            if is_used.is_some() {
                <Button label="Cancel the edit" onclick={on(Action::Board(Input::Escape))} />
            }
        </div>
    }
}
