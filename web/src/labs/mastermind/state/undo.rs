//! Taking back a change of rows, rules or file. The changes are kept as long as the window is.

use crate::shell::{Router, Step};
use crate::widgets::undo::{UndoLog, restore, snapshot};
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

/// An entry of the log is the work before a change, a space, and the work after it.
fn last_change_to(log: &UndoLog, settings: &Settings) -> Option<usize> {
    let ending = format!(" {}", snapshot(settings, &WORK_KEYS));
    log.entries.iter().rposition(|entry| entry.ends_with(&ending))
}

/// Edits the link as a step that both Back and [`undo`] take back.
pub fn change(router: &Router, edit: impl FnOnce(&mut Settings)) {
    router.edit(Step::New, |settings| {
        let before = snapshot(settings, &WORK_KEYS);
        edit(settings);
        let after = snapshot(settings, &WORK_KEYS);
        if before != after {
            let entry = format!("{before} {after}");
            UndoLog::load(router).record(entry, |entries| entries.len() > MOST_CHANGES);
        }
    });
}

/// Whether a change led to the work that is on the page.
pub fn is_possible(router: &Router) -> bool {
    last_change_to(&UndoLog::load(router), router.settings()).is_some()
}

/// Takes back the last change that led here. False if none did.
pub fn undo(router: &Router) -> bool {
    let mut log = UndoLog::load(router);
    let Some(last) = last_change_to(&log, &router.latest().settings) else { return false };
    let entry = log.entries.remove(last);
    log.save();
    let (before, _) = entry.split_once(' ').unwrap_or_default();
    router.edit(Step::New, |settings| restore(settings, &WORK_KEYS, before));
    true
}
