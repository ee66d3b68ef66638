//! The games that a page has held, so that an edit, an example or a slip can be taken back.

use crate::browser;
use crate::labs::lessons;
use crate::shell::{Link, Router, Step, use_router};
use crate::widgets::{Button, Icon};
use plyground_engine::Settings;
use yew::prelude::*;

const MOST_KEPT: usize = 100;
/// The keys that the visitor's work is under, on any of these pages.
const WORK: [&str; 5] = ["game", "other", "code", "up-to", "sum"];
/// They point into one game, and mean nothing in another.
const PLACES: [&str; 3] = ["step", "cool", "heap"];

/// What a page has held, oldest first. Each is the query of a link, and so has no line break.
struct History {
    name: String,
    queries: Vec<String>,
}

impl History {
    fn of(router: &Router) -> Self {
        let name = format!("undo.{}", router.route().path());
        let kept = browser::kept(&name).unwrap_or_default();
        Self { name, queries: kept.lines().map(str::to_owned).collect() }
    }

    fn keep(&self) {
        let oldest = self.queries.len().saturating_sub(MOST_KEPT);
        browser::keep(&self.name, &self.queries[oldest..].join("\n"));
    }
}

/// Notes what the page now holds, and returns whether it held anything before.
fn record(router: &Router, work: &Settings) -> bool {
    let mut history = History::of(router);
    let newest = format!("?{}", Link::query(work));
    if history.queries.last() != Some(&newest) {
        history.queries.push(newest);
        history.keep();
    }
    history.queries.len() > 1
}

fn undo(router: &Router) {
    let mut history = History::of(router);
    history.queries.pop();
    let Some(query) = history.queries.last() else { return };
    let earlier = Link::parse(query).settings;
    history.keep();
    router.edit(Step::New, |settings| {
        for key in PLACES {
            settings.remove(key);
        }
        for key in WORK {
            settings.set_or_remove(key, earlier.get(key).unwrap_or_default().to_owned());
        }
    });
}

/// A lesson's scenes are not the visitor's work, so they have no button.
#[component]
pub fn Undo() -> Html {
    let router = use_router();
    let is_guided = lessons::guides(&router.latest());
    let work: Settings =
        WORK.into_iter().filter_map(|key| Some((key, router.settings().get(key)?))).collect();
    let can_undo = use_memo((work, is_guided), |(work, _)| !is_guided && record(&router, work));
    let unavailable = (!*can_undo).then_some("There is nothing to undo.");
    let onclick = move |()| undo(&router);
    html! {
        if !is_guided {
            <Button class="quiet" icon={Icon::Undo} label="Undo" repeats=true {unavailable} {onclick} />
        }
    }
}
