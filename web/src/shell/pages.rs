//! The navigation, and what is shown for a path that the running bundle does not have.

use super::{bundle::hand_over, use_router};
use plyground_core::base::text::Quoted;
use yew::prelude::*;

pub struct Entry {
    pub name: &'static str,
    pub path: &'static str,
    /// The first parts of the paths that belong to it.
    pub sections: &'static [&'static str],
}

pub const LABS: [Entry; 5] = [
    Entry { name: "Knight", path: "knight", sections: &["knight"] },
    Entry { name: "Mastermind", path: "mastermind/play", sections: &["mastermind"] },
    Entry { name: "Game trees", path: "tree/explore", sections: &["tree", "play"] },
    Entry { name: "Lessons", path: "lessons", sections: &["lessons"] },
    Entry { name: "Winning Ways", path: "value", sections: &["value", "heaps", "puzzle"] },
];

/// The pages that a lesson can show.
pub const SCENES: [&str; 24] = [
    "knight",
    "knight/recurrence",
    "knight/algorithms",
    "knight/experiment",
    "knight/long-run",
    "knight/tour",
    "mastermind/play",
    "mastermind/assistant",
    "mastermind/strategies",
    "mastermind/methods",
    "tree/explore",
    "tree/search",
    "tree/practice",
    "tree/census",
    "play",
    "value",
    "value/boards",
    "value/compare",
    "value/birthdays",
    "heaps",
    "puzzle/pegs",
    "puzzle/soma",
    "puzzle/cube",
    "puzzle/life",
];

#[component]
pub fn Elsewhere() -> Html {
    let router = use_router();
    if *use_memo(router.path().to_owned(), |path| hand_over(path)) {
        return html! { <p class="notice splash splash-wait" role="status">{ "Setting up the boards…" }</p> };
    }
    let lab = |Entry { name, path, .. }| html! { <a class="button" href={router.href(path)}>{ name }</a> };
    html! {
        <div class="notice">
            <h1>{ "Off the board" }</h1>
            <p role="alert">
                { format!("There is no page called {}. ", Quoted::from(router.path())) }
                { "The link may have been cut short or mistyped." }
            </p>
            <div class="buttons">{ for LABS.map(lab) }</div>
        </div>
    }
}
