//! The area round a pegboard, which takes the player's input.

use super::{Edit, Input, drag::use_drag, keyboard::use_keyboard};
use crate::browser;
use plyground_core::mastermind::{Colour, Symbols};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub symbols: Symbols,
    /// The area itself, so that a page can give the focus back to it.
    pub node: NodeRef,
    /// From `use_in_turn`.
    pub oninput: Callback<Input>,
    /// The pegboard.
    pub children: Html,
}

/// Makes a pegboard take typing, dragging and right clicks.
#[component]
pub fn InputArea(Props { symbols, node, oninput, children }: &Props) -> Html {
    use_keyboard(node, symbols, oninput.clone());
    let drag = use_drag(symbols, node, oninput);
    // After a tap on a peg, Enter should send the row and not press that peg again.
    let onclick = {
        let node = node.clone();
        move |event: MouseEvent| {
            if event.detail() > 0 && browser::target_within(&event, ".copy").is_none() {
                browser::focus(&node);
            }
        }
    };
    let oncontextmenu = {
        let oninput = oninput.clone();
        let node = node.clone();
        move |event: MouseEvent| {
            let attribute =
                |selector, name| browser::target_within(&event, selector)?.get_attribute(name);
            let hold = attribute("[data-socket]", "data-socket").and_then(|at| at.parse().ok());
            let cross = attribute(".palette .peg", "data-colour")
                .and_then(|symbol| Colour::from_symbol(symbol.parse().ok()?));
            if let Some(input) =
                hold.map(|at| Input::Edit(Edit::Hold(at))).or(cross.map(Input::Cross))
            {
                event.prevent_default();
                browser::focus(&node);
                oninput.emit(input);
            }
        }
    };
    html! {
        <div
            class="table"
            ref={node.clone()}
            tabindex="-1"
            onpointerdown={drag.onpointer.clone()}
            onpointermove={drag.onpointer.clone()}
            onpointerleave={drag.onpointer.clone()}
            onpointerup={drag.onpointer.clone()}
            onpointercancel={drag.onpointer}
            {onclick} {oncontextmenu}
        >
            { children.clone() }
            { drag.floating }
        </div>
    }
}
