//! The lab's tabs. They all ask about the same walk, so its settings go along from one to the next.

mod algorithms;
mod calls;
mod chances;
mod experiment;
mod long_run;
mod recurrence;
mod tour;

pub use algorithms::Page as AlgorithmsPage;
pub use chances::Page as HeatmapPage;
pub use experiment::Page as ExperimentPage;
pub use long_run::Page as LongRunPage;
pub use recurrence::Page as RecurrencePage;
pub use tour::Page as TourPage;

use super::scene::Scene;
use crate::routes::Lab;
use crate::widgets::tabs;
use plyground_engine::Settings;
use plyground_engine::knight::SquareText;
use yew::prelude::*;

/// Every other key belongs to one tab, which finds it again as it was left.
const SHARED_KEYS: [&str; 11] = [
    "board", "from", "moves", "piece", "holes", "edge", "scale", "numbers", "exact", "names",
    "tool",
];

fn lab_tabs(scene: &Scene) -> Html {
    let tab = |route| scene.router.tab(route, |settings| carry(scene, settings));
    tabs("Knight", "tabs", Lab::Knight.routes().map(tab))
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
