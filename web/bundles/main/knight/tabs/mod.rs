//! The lab's tabs. They all ask about the same walk, so its settings go along from one to the next.

mod algorithms;
mod calls;
mod chances;
mod experiment;
mod long_run;
mod recurrence;
mod tour;

use super::scene::Scene;
use crate::widgets::tabs;
use plyground_engine::Settings;
use plyground_engine::knight::SquareText;
use yew::prelude::*;

const TABS: [(&str, &str); 6] = [
    ("Heatmap", "knight"),
    ("Recurrence", "knight/recurrence"),
    ("Algorithms", "knight/algorithms"),
    ("Experiment", "knight/experiment"),
    ("Long run", "knight/long-run"),
    ("Tour", "knight/tour"),
];

/// Every other key belongs to one tab, which finds it again as it was left.
const SHARED_KEYS: [&str; 11] = [
    "board", "from", "moves", "piece", "holes", "edge", "scale", "numbers", "exact", "names",
    "tool",
];

/// The title and the content of the tab at `path`.
pub fn page(path: &str) -> Option<(&'static str, Html)> {
    Some(match TABS.iter().position(|&(_, known)| known == path)? {
        0 => ("The wandering knight", html! { <chances::Page /> }),
        1 => ("The knight’s recurrence", html! { <recurrence::Page /> }),
        2 => ("Three algorithms", html! { <algorithms::Page /> }),
        3 => ("Knights by experiment", html! { <experiment::Page /> }),
        4 => ("The knight’s long run", html! { <long_run::Page /> }),
        _ => ("A knight’s tour", html! { <tour::Page /> }),
    })
}

fn lab_tabs(scene: &Scene) -> Html {
    let tab = |(name, path)| scene.router.tab(name, path, |settings| carry(scene, settings));
    tabs("Knight", "tabs", TABS.map(tab))
}

fn carry(scene: &Scene, settings: &mut Settings) {
    for key in SHARED_KEYS {
        match scene.router.settings().pairs().find(|pair| pair.0 == key) {
            Some((_, value)) => settings.set(key, value),
            None => settings.remove(key),
        }
    }
    // The board may have shrunk since the recurrence's square was picked.
    if let Some(text) = settings.get("square").filter(|_| !scene.is_refused()) {
        let kept = SquareText::one(text).cut_to(scene.question.walk.size);
        settings.set_or_remove("square", kept);
    }
}

/// The step that a tab's playback is at, if the link has one.
fn read_step(scene: &mut Scene) -> Option<u32> {
    scene.read(|settings| settings.number("step", "the step", 0..=1_000_000)).flatten()
}
