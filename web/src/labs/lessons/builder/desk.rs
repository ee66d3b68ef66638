//! Where the lesson that is being edited lives, and every way in which it changes.
//!
//! It is the link's if the link has one, and else this browser's draft. Another window may change
//! the draft at any time, so each change starts from the text as it then stands.

use super::history::{Change, History};
use super::merge::merge;
use crate::browser;
use crate::labs::lessons::{self, Lesson, Scene, draft};
use crate::shell::{Router, Step, use_router};
use gloo::events::EventListener;
use std::{cell::RefCell, rc::Rc};
use yew::prelude::*;

/// The last lesson that was edited in a link, and so is stored nowhere else.
const ADAPTED: &str = "lesson.adapted";

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Undo,
    Redo,
}

struct State {
    of_draft: History,
    of_link: History,
    complaint: Option<String>,
}

#[derive(Clone)]
pub struct Desk {
    pub router: Router,
    state: Rc<RefCell<State>>,
    redraw: UseForceUpdateHandle,
}

#[hook]
pub fn use_desk() -> Desk {
    let state = use_mut_ref(|| State {
        of_draft: History::load("lesson.draft.undo", "lesson.draft.redo"),
        of_link: History::load("lesson.link.undo", "lesson.link.redo"),
        complaint: None,
    });
    let router = use_router();
    let redraw = use_force_update();
    let desk = Desk { router, state, redraw: redraw.clone() };
    use_memo((), |()| {
        EventListener::new(&gloo::utils::window(), "storage", move |_| redraw.force_update())
    });
    // A link that spells out the draft is the draft.
    use_effect_with(desk.link_text(), {
        let router = desk.router.clone();
        move |text| {
            if text.as_deref().is_some_and(draft::is_spelled_by) {
                router.edit(Step::Same, |settings| settings.remove("lesson"));
            }
        }
    });
    desk
}

impl Desk {
    fn link_text(&self) -> Option<String> {
        let link = self.router.latest();
        let source = link.settings.get("lesson")?;
        Some(lessons::built_in(source).map_or(source, |(_, text)| text).to_owned())
    }

    pub fn is_draft(&self) -> bool {
        self.router.latest().settings.get("lesson").is_none()
    }

    pub fn text(&self) -> String {
        self.link_text().unwrap_or_else(draft::text)
    }

    pub fn lesson(&self) -> Result<Lesson, String> {
        draft::read(&self.text())
    }

    /// Why the last change could not be made.
    pub fn complaint(&self) -> Option<String> {
        self.state.borrow().complaint.clone()
    }

    pub fn adapted(&self) -> Option<String> {
        browser::kept(ADAPTED)
    }

    fn with_history<T>(&self, work: impl FnOnce(&mut History) -> T) -> T {
        let mut state = self.state.borrow_mut();
        work(if self.is_draft() { &mut state.of_draft } else { &mut state.of_link })
    }

    /// Shows how an action went, and returns whether it did.
    fn report(&self, outcome: Result<(), String>) -> bool {
        let is_done = outcome.is_ok();
        self.state.borrow_mut().complaint = outcome.err();
        self.redraw.force_update();
        is_done
    }

    fn write(&self, text: &str) {
        // Where storage is blocked or full, the link takes the draft's place.
        if !self.is_draft() || !draft::save(text) {
            self.write_to_link(text, Step::Same);
        }
    }

    fn write_to_link(&self, text: &str, step: Step) {
        browser::keep(ADAPTED, text);
        self.router.edit(step, |settings| settings.set("lesson", text));
    }

    fn replace(&self, lesson: &Lesson, field: Option<String>) -> Result<(), String> {
        let before = self.text();
        let after = lesson.to_string();
        draft::read(&after)?;
        if self.lesson().as_ref() != Ok(lesson) && before != after {
            self.write(&after);
            let after = self.text();
            self.with_history(|history| history.record(Change { before, after }, field));
        }
        Ok(())
    }

    /// `field` names what is being typed in, so that a whole phrase is undone at once.
    pub fn edit(
        &self,
        field: Option<String>,
        change: impl FnOnce(&mut Lesson) -> Result<(), String>,
    ) -> bool {
        let outcome = self.lesson().and_then(|mut lesson| {
            change(&mut lesson)?;
            self.replace(&lesson, field)
        });
        self.report(outcome)
    }

    /// Puts another lesson in this one's place, even if this one cannot be read.
    pub fn set(&self, lesson: Result<Lesson, String>) -> bool {
        self.report(lesson.and_then(|lesson| self.replace(&lesson, None)))
    }

    /// As [`Self::set`], but a draft that cannot be read is left alone, and the link is used.
    pub fn open(&self, file: Result<String, String>) {
        let lesson = file.and_then(|text| read_file(&text));
        match lesson {
            Ok(lesson) if self.is_draft() && self.lesson().is_err() => {
                self.write_to_link(&lesson.to_string(), Step::New);
                self.report(Ok(()));
            }
            _ => {
                self.set(lesson);
            }
        }
    }

    /// Makes the link's lesson the draft. Undo brings the old draft back.
    pub fn adopt(&self) {
        let Ok(lesson) = self.lesson() else { return };
        self.router.edit(Step::New, |settings| settings.remove("lesson"));
        if self.set(Ok(lesson)) && self.is_draft() {
            browser::keep(ADAPTED, "");
        }
    }

    /// The change that Undo or Redo would take back.
    fn next_change(&self, way: Way) -> Option<Change> {
        let change = self.with_history(|history| match way {
            Way::Undo => history.undo.last().cloned(),
            Way::Redo => history.redo.last().cloned(),
        })?;
        // A link may have come from anywhere, and then these changes were another lesson's.
        (self.is_draft() || change.after == self.text()).then_some(change)
    }

    pub fn can(&self, way: Way) -> bool {
        self.next_change(way).is_some()
    }

    pub fn take_back(&self, way: Way) {
        let Some(change) = self.next_change(way) else { return };
        let before = self.text();
        let outcome = taken_back(&change, &before).map(|text| self.write(&text));
        if self.report(outcome) {
            let after = self.text();
            self.with_history(|history| {
                history.stop_typing();
                let (from, to) = match way {
                    Way::Undo => (&mut history.undo, &mut history.redo),
                    Way::Redo => (&mut history.redo, &mut history.undo),
                };
                from.pop();
                to.push(Change { before, after });
            });
        }
    }
}

/// The text `current` without `change`, but with whatever another window has done since.
fn taken_back(change: &Change, current: &str) -> Result<String, String> {
    if change.after == current {
        return Ok(change.before.clone());
    }
    let (Ok(after), Ok(before), Ok(current)) =
        (draft::read(&change.after), draft::read(&change.before), draft::read(current))
    else {
        return Err("That would lose what has since been done in another window.".to_owned());
    };
    let merged = merge(&after, &before, &current).to_string();
    draft::read(&merged)?;
    Ok(merged)
}

fn read_file(text: &str) -> Result<Lesson, String> {
    let refusal = |why: &str| format!("That file is not a lesson. {why}");
    let lesson: Lesson = text.parse().map_err(|why: String| refusal(&why))?;
    if lesson.shown().count() == 0 { Err(refusal(draft::NO_SCENE)) } else { Ok(lesson) }
}

/// Where a scene that was drawn at `place` is now, since another window may have moved it.
pub fn locate(lesson: &Lesson, place: usize, drawn: &Scene) -> Result<usize, String> {
    let scenes = &lesson.scenes;
    let same_link = (0..scenes.len()).filter(|&at| scenes[at].link == drawn.link);
    let nearest = same_link.min_by_key(|&at| at.abs_diff(place));
    nearest.ok_or_else(|| "That scene has been removed in another window.".to_owned())
}
