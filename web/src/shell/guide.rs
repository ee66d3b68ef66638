//! A lesson's words above the lab that it drives, in place of the masthead.

use super::{Link, Router, present::Presenter, reveal, use_router};
use crate::browser;
use crate::labs::lessons::{self, Lesson, Scene, draft};
use crate::routes::Route;
use crate::widgets::{Button, Icon, use_in_turn};
use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use plyground_engine::InputError;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The guide of another bundle has just gone, perhaps with the focus.
    pub takes_focus: bool,
}

struct Place {
    /// As in the link.
    source: String,
    lesson: Lesson,
    at: usize,
    is_draft: bool,
}

impl Place {
    fn read(router: &Router) -> Result<Self, InputError> {
        let source = router.settings().get("lesson").unwrap_or_default().to_owned();
        let lesson = lessons::find(&source).map_err(|why| InputError::new("lesson", why))?;
        let count = lesson.shown().count() as u32;
        let number = router.settings().number("scene", "the scene", 1..=count)?;
        let is_draft = draft::is_under_way(&source);
        Ok(Self { source, lesson, at: number.unwrap_or(1) as usize - 1, is_draft })
    }

    fn scene(&self, at: usize) -> Option<&Scene> {
        self.lesson.shown().nth(at)
    }

    /// Where the lesson is left for.
    fn door(&self) -> Link {
        match lessons::built_in(&self.source) {
            Some((name, _)) => lessons::plan_of(name),
            None if self.is_draft => Link::to(Route::OwnLesson),
            None => Link {
                settings: [("lesson", &self.source)].into_iter().collect(),
                ..Link::to(Route::OwnLesson)
            },
        }
    }

    /// A hidden answer is revealed before going on, and hidden again before going back.
    fn turn(&self, router: &Router, is_forward: bool) {
        let asks = self.scene(self.at).is_some_and(Scene::asks);
        if is_forward == router.is_hiding() && (is_forward || asks) {
            return reveal::toggle(router);
        }
        let to = if is_forward { Some(self.at + 1) } else { self.at.checked_sub(1) };
        let Some(to) = to else { return };
        let link = self.scene(to).map(|scene| scene.link_in(&self.source, to, is_forward));
        router.go(router.afresh(link.unwrap_or_else(|| self.door())));
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}

#[component]
pub fn Guide(props: &Props) -> Html {
    let (router, words) = (use_router(), use_node_ref());
    let keys = ["lesson", "scene"].map(|key| router.settings().get(key).map(str::to_owned));
    let place = use_memo(keys, |_| Place::read(&router));
    let turn = use_in_turn(Callback::from({
        let (router, place) = (router.clone(), place.clone());
        move |is_forward| place.iter().for_each(|place| place.turn(&router, is_forward))
    }));
    use_memo((), |()| listen_to_the_clicker(turn.clone()));
    use_effect_with((props.takes_focus, words.clone()), |(takes_focus, words)| {
        if *takes_focus {
            browser::focus(words);
        }
    });

    let leave = |door: Link| {
        html! {
            <a class="button quiet compact" href={router.afresh(door).to_string()} title="Leave the lesson">
                { Icon::Close.svg() }<span class="label">{ "Leave the lesson" }</span>
            </a>
        }
    };
    let place = match &*place {
        Ok(place) => place,
        Err(error) => {
            let alert = html! { <p class="alert" role="alert">{ &error.message }</p> };
            return html! { <div class="guide faulty">{ alert }{ leave(Link::to(Route::Lessons)) }</div> };
        }
    };
    let Some(scene) = place.scene(place.at) else { return Html::default() };
    let (count, is_hiding) = (place.lesson.shown().count(), router.is_hiding());
    let (icon, label) = match is_hiding {
        true => (Icon::Eye, "Reveal"),
        false if place.at + 1 == count => (Icon::Check, "Finish"),
        false => (Icon::Next, "Next"),
    };
    let is_first = place.at == 0 && (is_hiding || !scene.asks());
    let is_answered = !is_hiding && !scene.answer.is_empty();
    html! {
        <section class="guide" aria-label="The lesson" style={format!("--done: {:.3}", (place.at + 1) as f64 / count as f64)}>
            <div class="guide-place">
                <p class="caption">{ &place.lesson.title }{ format!(" ·\u{a0}{}\u{a0}of\u{a0}{count}", place.at + 1) }</p>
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
            <div class="tools"><Presenter />{ leave(place.door()) }</div>
        </section>
    }
}

/// Before any lab hears of the key, since a playback bar or a slider would take it too.
fn listen_to_the_clicker(turn: Callback<bool>) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), "keydown", options, move |event| {
        let key: &KeyboardEvent = event.unchecked_ref();
        let is_forward = key.key() == "PageDown";
        if (is_forward || key.key() == "PageUp") && !browser::is_shortcut(key) {
            let dialog = browser::target_within(event, "dialog");
            dialog.into_iter().for_each(|it| it.unchecked_into::<HtmlDialogElement>().close());
            event.prevent_default();
            // A key held a moment too long must not give the answer away.
            if !key.repeat() {
                turn.emit(is_forward);
            }
        }
    })
}
