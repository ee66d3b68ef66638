//! Undo for whatever changes or replaces a visitor's work. It lasts through tabs and reloads.

use crate::browser;
use crate::labs::puzzles::controls::{PASSING, remove};
use crate::shell::{Link, Router, Step, use_router};
use crate::widgets::{Button, Icon};
use plyground_engine::Settings;
use std::cell::RefCell;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;
use yew::prelude::*;

/// How the work was being looked at. Undo brings that back too.
const OUTLOOK: [&str; 4] = ["edit", "generations", "stride", "view"];
/// The oldest changes are forgotten past this, since a window's storage is small.
const MOST_BYTES: usize = 500_000;

struct Change {
    /// The fingerprint of the work that it made. After Back or another link, it no longer applies.
    made: String,
    /// The work before it, as the query of a link.
    before: String,
}

#[derive(Clone)]
pub struct Undo {
    router: Router,
    /// The keys of the link that hold the work.
    keys: &'static [&'static str],
    changes: Rc<RefCell<Vec<Change>>>,
}

impl PartialEq for Undo {
    fn eq(&self, other: &Self) -> bool {
        self.router == other.router
    }
}

#[hook]
pub fn use_undo(keys: &'static [&'static str]) -> Undo {
    let router = use_router();
    let changes = use_mut_ref(|| {
        let kept = browser::kept(&storage_name(&router)).unwrap_or_default();
        let lines = kept.lines().filter_map(|line| line.split_once(' '));
        lines.map(|(made, before)| Change { made: made.into(), before: before.into() }).collect()
    });
    Undo { router, keys, changes }
}

fn storage_name(router: &Router) -> String {
    format!("undo.{}", router.route().path())
}

impl Undo {
    /// Edits the link as a step that can be undone. An edit that changes nothing leaves even a hint alone.
    pub fn edit(&self, edit: impl FnOnce(&mut Settings)) {
        self.router.edit(Step::New, |settings| {
            let before = settings.clone();
            edit(settings);
            if !settings.means(&before) {
                remove(settings, &PASSING);
            }
            if self.fingerprint(settings) != self.fingerprint(&before) {
                self.record(&before, settings);
            }
        });
    }

    pub fn change<T: 'static>(&self, edit: impl Fn(&mut Settings, T) + 'static) -> Callback<T> {
        let undo = self.clone();
        Callback::from(move |value| undo.edit(|settings| edit(settings, value)))
    }

    /// Undoes the change that made the present work, if there was one.
    pub fn action(&self) -> Option<Callback<()>> {
        self.last_change(self.router.settings())?;
        let undo = self.clone();
        Some(Callback::from(move |()| {
            undo.router.edit(Step::New, |settings| undo.restore(settings))
        }))
    }

    fn fingerprint(&self, settings: &Settings) -> String {
        let mut hasher = DefaultHasher::new();
        for key in self.keys {
            settings.pairs().find(|(known, _)| known == key).hash(&mut hasher);
        }
        hasher.finish().to_string()
    }

    fn last_change(&self, settings: &Settings) -> Option<usize> {
        let present = self.fingerprint(settings);
        self.changes.borrow().iter().rposition(|change| change.made == present)
    }

    fn record(&self, before: &Settings, after: &Settings) {
        let is_restored = |key: &str| self.keys.contains(&key) || OUTLOOK.contains(&key);
        let before: Settings = before.pairs().filter(|(key, _)| is_restored(key)).collect();
        let mut changes = self.changes.borrow_mut();
        changes.push(Change { made: self.fingerprint(after), before: Link::query(&before) });
        let bytes =
            |changes: &[Change]| changes.iter().map(|change| change.before.len()).sum::<usize>();
        while changes.len() > 1 && bytes(&changes) > MOST_BYTES {
            changes.remove(0);
        }
        self.keep(&changes);
    }

    fn restore(&self, settings: &mut Settings) {
        let Some(last) = self.last_change(settings) else { return };
        let mut changes = self.changes.borrow_mut();
        let before = Link::parse(&format!("?{}", changes[last].before)).settings;
        changes.truncate(last);
        self.keep(&changes);
        for keys in [self.keys, &OUTLOOK, &PASSING] {
            remove(settings, keys);
        }
        for (key, value) in before.pairs() {
            settings.set(key, value);
        }
    }

    fn keep(&self, changes: &[Change]) {
        let lines: Vec<String> =
            changes.iter().map(|change| format!("{} {}", change.made, change.before)).collect();
        browser::keep(&storage_name(&self.router), &lines.join("\n"));
    }
}

pub fn undo_button(action: Option<Callback<()>>) -> Html {
    let unavailable = action.is_none().then_some("There is nothing to undo.");
    let onclick = action.unwrap_or_default();
    html! { <Button class="compact" icon={Icon::Undo} label="Undo" repeats=true {unavailable} {onclick} /> }
}
