//! A lesson's words above the lab that it drives, in place of the masthead.

use super::{Link, Router, present::Presenter, use_router};
use crate::browser;
use crate::labs::lessons::{self, GuideState, Scene, builder_link, draft, use_guide_state};
use crate::routes::Route;
use crate::widgets::{Button, Icon, use_in_turn};
use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The guide of another bundle has just gone, perhaps with the focus.
    pub takes_focus: bool,
}

/// The page that the lesson is left for.
fn exit_link(source: &str, is_draft: bool) -> Link {
    match lessons::built_in(source) {
        Some((name, _)) => lessons::plan_of(name),
        None if is_draft => builder_link(None),
        None => builder_link(Some(source)),
    }
}

/// Goes one step on or back. A hidden answer is revealed before going on, and hidden again before
/// going back.
fn turn_page(router: &Router, state: &GuideState, is_draft: bool, is_forward: bool) {
    let GuideState { source, lesson, place } = state;
    let asks = lesson.shown().nth(*place).is_some_and(Scene::asks);
    let toggles = if is_forward { router.is_hiding() } else { asks && !router.is_hiding() };
    if toggles {
        return router.toggle_answers();
    }
    let next = if is_forward { Some(place + 1) } else { place.checked_sub(1) };
    let Some(next) = next else { return };
    let link = match lesson.shown().nth(next) {
        Some(scene) => scene.link_in(source, next, is_forward),
        None => exit_link(source, is_draft),
    };
    router.go(router.with_theme_and_embed(link));
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

#[component]
pub fn Guide(props: &Props) -> Html {
    let router = use_router();
    let words = use_node_ref();
    let state = use_guide_state();
    let source = Result::as_ref(&state).map(|state| (state.source.clone(), state.place)).ok();
    let is_draft = *use_memo(source, |source| {
        source.as_ref().is_some_and(|(source, _)| draft::is_under_way(source))
    });
    let turn = use_in_turn(Callback::from({
        let router = router.clone();
        let state = state.clone();
        move |is_forward| {
            if let Ok(state) = &*state {
                turn_page(&router, state, is_draft, is_forward);
            }
        }
    }));
    use_memo((), |()| listen_to_the_clicker(turn.clone()));
    use_effect_with((props.takes_focus, words.clone()), |(takes_focus, words)| {
        if *takes_focus {
            browser::focus(words);
        }
    });

    let GuideState { source, lesson, place } = match &*state {
        Ok(state) => state,
        Err(error) => {
            let alert = html! { <p class="alert" role="alert">{ &error.message }</p> };
            return html! { <div class="guide faulty">{ alert }{ leave_button(&router, Link::to(Route::Lessons)) }</div> };
        }
    };
    let Some(scene) = lesson.shown().nth(*place) else { return Html::default() };
    let count = lesson.shown().count();
    let number = place + 1;
    let is_hiding = router.is_hiding();
    let (icon, label) = match is_hiding {
        true => (Icon::Eye, "Reveal"),
        false if number == count => (Icon::Check, "Finish"),
        false => (Icon::Next, "Next"),
    };
    let is_first = number == 1 && (is_hiding || !scene.asks());
    let is_answered = !is_hiding && !scene.answer.is_empty();
    html! {
        <section class="guide" aria-label="The lesson" style={format!("--done: {:.3}", number as f64 / count as f64)}>
            <div class="guide-place">
                <p class="caption">{ &lesson.title }{ lessons::words::progress(number, count) }</p>
                <p class="guide-title">{ &scene.title }</p>
            </div>
            <div class="guide-words" ref={words} tabindex="-1" role="status">
                if is_answered {
                    <p><span class="asked">{ &scene.question }</span>{ " " }<span class="answer">{ &scene.answer }</span></p>
                } else {
                    <p>{ &scene.text }{ " " }<b class="question">{ &scene.question }</b></p>
                }
            </div>
            <div class="guide-turn">
                <Button
                    icon_only=true
                    icon={Icon::Previous}
                    label="Back"
                    unavailable={is_first.then_some("This is the start.")}
                    onclick={turn.reform(|()| false)}
                />
                <Button class="primary" {icon} {label} onclick={turn.reform(|()| true)} />
            </div>
            <div class="tools"><Presenter />{ leave_button(&router, exit_link(source, is_draft)) }</div>
        </section>
    }
}

fn leave_button(router: &Router, exit: Link) -> Html {
    html! {
        <a class="button quiet compact" href={router.with_theme_and_embed(exit).to_string()} title="Leave the lesson">
            { Icon::Close.svg() }<span class="label">{ "Leave the lesson" }</span>
        </a>
    }
}

/// Before any lab hears of the key, since a playback bar or a slider would take it too.
fn listen_to_the_clicker(turn: Callback<bool>) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), "keydown", options, move |event| {
        let key: &KeyboardEvent = event.unchecked_ref();
        let is_forward = key.key() == "PageDown";
        if (is_forward || key.key() == "PageUp") && !browser::is_shortcut(key) {
            if let Some(dialog) = browser::target_within(event, "dialog") {
                dialog.unchecked_into::<HtmlDialogElement>().close();
            }
            event.prevent_default();
            // A key held a moment too long must not give the answer away.
            if !key.repeat() {
                turn.emit(is_forward);
            }
        }
    })
}
