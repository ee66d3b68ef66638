//! The part of a link that all the puzzles share, and the ways in which they all change it.

mod undo;

pub use undo::{Undo, use_undo};

use crate::shell::{Router, Step};
use plyground_engine::{InputError, Settings};
use yew::prelude::*;

pub const LINE: &str = "line";
pub const EDIT: &str = "edit";
pub const PROOF: &str = "proof";
const HINT: &str = "hint";
const SOLVE: &str = "solve";
const STEP: &str = "step";
pub const SOLUTION: &str = "solution";
pub const PICKED: &str = "picked";
/// The keys that are about one position, and so go when it changes.
pub const TRANSIENT: [&str; 5] = [HINT, SOLVE, STEP, SOLUTION, PICKED];

/// The help that a visitor has asked for. What they have not said is `None`, and left to the page.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Help {
    pub hint: bool,
    pub solve: Option<bool>,
    /// The moves of the solution that are made.
    pub step: Option<u32>,
    pub proof: Option<bool>,
}

impl Help {
    pub fn read(settings: &Settings) -> Self {
        Self {
            hint: read_flag(settings, HINT).unwrap_or(false),
            solve: read_flag(settings, SOLVE),
            step: read_number(settings, STEP),
            proof: read_flag(settings, PROOF),
        }
    }

    pub fn write(self, settings: &mut Settings) {
        settings.set_flag(HINT, self.hint);
        write_flag(settings, SOLVE, self.solve);
        write_number(settings, STEP, self.step);
        write_flag(settings, PROOF, self.proof);
    }

    /// No hint or solution is given while answers are hidden.
    pub fn allowed(self, router: &Router) -> Self {
        if router.is_hiding() { Self { hint: false, solve: Some(false), ..self } } else { self }
    }
}

/// `None` if it is not in the link, or makes no sense there.
pub fn read_flag(settings: &Settings, key: &str) -> Option<bool> {
    let is_given = settings.pairs().any(|(known, _)| known == key);
    settings.flag(key).ok().filter(|_| is_given)
}

pub fn write_flag(settings: &mut Settings, key: &str, flag: Option<bool>) {
    if let Some(on) = flag {
        settings.set(key, if on { "on" } else { "off" });
    }
}

/// `end` is the greatest number. `None` if it is not in the link, or makes no sense there.
pub fn read_number(settings: &Settings, key: &str) -> Option<u32> {
    if settings.get(key) == Some("end") {
        return Some(u32::MAX);
    }
    settings.number(key, key, 0..=u32::MAX).ok()?
}

pub fn write_number(settings: &mut Settings, key: &str, number: Option<u32>) {
    if let Some(number) = number {
        settings.set(key, number.to_string());
    }
}

pub fn remove(settings: &mut Settings, keys: &[&str]) {
    for key in keys {
        settings.remove(key);
    }
}

pub fn is_about(error: &Option<InputError>, key: &str) -> bool {
    error.as_ref().is_some_and(|error| error.key == key)
}

/// A step of its own, which ends any hint or solution. Undo does not record it.
pub fn new_step<T: 'static>(
    router: &Router,
    edit: impl Fn(&mut Settings, T) + 'static,
) -> Callback<T> {
    let router = router.clone();
    Callback::from(move |value| {
        router.edit(Step::New, |settings| {
            remove(settings, &TRANSIENT);
            edit(settings, value);
        });
    })
}

pub fn show_hint(router: &Router) -> Callback<()> {
    router.setter(HINT, Step::Same).reform(|()| "on")
}

pub fn show_solution(router: &Router) -> Callback<bool> {
    new_step(router, |settings, on| write_flag(settings, SOLVE, Some(on)))
}

pub fn go_to_step(router: &Router) -> Callback<u32> {
    router.setter(STEP, Step::Gesture)
}

pub fn set_editing(router: &Router) -> Callback<bool> {
    new_step(router, |settings, on| settings.set_flag(EDIT, on))
}

/// Hears the moves made, in the puzzle's notation.
pub fn set_line(router: &Router) -> Callback<String> {
    new_step(router, |settings, line| settings.set_or_remove(LINE, line))
}

pub fn start_again(undo: &Undo) -> Callback<()> {
    undo.change(|settings, ()| {
        settings.remove(LINE);
        remove(settings, &TRANSIENT);
    })
}
