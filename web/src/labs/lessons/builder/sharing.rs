//! The lesson as one link: to start, to copy or to scan.

use super::editor::Editor;
use crate::labs::lessons::{Lesson, list::start_button};
use crate::shell::qr_code;
use crate::widgets::{CopyButton, Icon, use_after};
use yew::prelude::*;

/// A QR code takes too long to make at every keystroke.
const QR_DELAY_MS: u32 = 300;

pub fn sharing(editor: &Editor, lesson: &Lesson) -> Html {
    if lesson.shown().count() == 0 {
        return html! {
            <p class="remark">{ "Once it has a scene, the whole lesson is one link, to keep or to share." }</p>
        };
    }
    let text = lesson.to_string();
    let start = lesson.opening(&text);
    let address = editor.router.url_of(&start);
    let copied = address.clone();
    html! {
        <>
            <div class="buttons">
                { start_button(&editor.router, lesson, &text) }
                <CopyButton icon={Icon::Link} label="Copy the lesson’s link" text={move |()| copied.clone()} />
            </div>
            <DelayedQrCode {address} />
        </>
    }
}

#[derive(Properties, PartialEq)]
struct DelayedQrCodeProps {
    address: String,
}

#[component]
fn DelayedQrCode(DelayedQrCodeProps { address }: &DelayedQrCodeProps) -> Html {
    let settled = use_state_eq(|| address.clone());
    let code = use_memo(String::clone(&settled), |address| qr_code(address));
    let setter = settled.setter();
    let latest = address.clone();
    use_after(Some(address.clone()), QR_DELAY_MS, move || setter.set(latest));
    html! { <div class={classes!((*settled != *address).then_some("behind"))}>{ Html::clone(&code) }</div> }
}
