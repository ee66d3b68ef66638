//! Taking back a change of rows, rules or file. The changes are kept as long as the window is.

use crate::browser;
use crate::shell::{Link, Router, Step};
use plyground_engine::Settings;

/// The keys that hold what a visitor made, or that give it its meaning.
const WORK_KEYS: [&str; 12] = [
    "pegs",
    "colors",
    "no-repeats",
    "symbols",
    "rows",
    "ignore",
    "secret",
    "sealed",
    "first",
    "at",
    "find",
    "imported",
];
const MOST_CHANGES: usize = 64;

fn work(settings: &Settings) -> String {
    let pairs = WORK_KEYS.iter().filter_map(|&key| Some((key, settings.get(key)?)));
    Link::query(&pairs.collect())
}

fn storage_name(router: &Router) -> String {
    format!("undo.{}", router.route().path())
}

/// Each change as the work before it and after it, the oldest first.
fn changes(router: &Router) -> Vec<(String, String)> {
    let kept = browser::kept(&storage_name(router)).unwrap_or_default();
    let pairs = kept.lines().filter_map(|line| line.split_once(' '));
    pairs.map(|(before, after)| (before.to_owned(), after.to_owned())).collect()
}

fn keep(router: &Router, changes: &[(String, String)]) {
    let recent = &changes[changes.len().saturating_sub(MOST_CHANGES)..];
    let lines: Vec<String> =
        recent.iter().map(|(before, after)| format!("{before} {after}")).collect();
    browser::keep(&storage_name(router), &lines.join("\n"));
}

/// Edits the link as a step that both Back and [`undo`] take back.
pub fn change(router: &Router, edit: impl FnOnce(&mut Settings)) {
    router.edit(Step::New, |settings| {
        let before = work(settings);
        edit(settings);
        let after = work(settings);
        if before != after {
            let mut changes = changes(router);
            changes.push((before, after));
            keep(router, &changes);
        }
    });
}

/// Whether a change led to the work that is on the page.
pub fn is_possible(router: &Router) -> bool {
    let now = work(router.settings());
    changes(router).iter().any(|(_, after)| *after == now)
}

/// Takes back the last change that led here. False if none did.
pub fn undo(router: &Router) -> bool {
    let now = work(&router.latest().settings);
    let mut changes = changes(router);
    let Some(last) = changes.iter().rposition(|(_, after)| *after == now) else { return false };
    let (before, _) = changes.remove(last);
    keep(router, &changes);
    router.edit(Step::New, |settings| {
        for key in WORK_KEYS {
            settings.remove(key);
        }
        for (key, value) in Link::parse(&format!("?{before}")).settings.pairs() {
            settings.set(key, value);
        }
    });
    true
}
