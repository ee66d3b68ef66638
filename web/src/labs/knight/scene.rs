//! What the link says, whichever tab is open.

use super::numbers::Numbers;
use super::shading::Scale;
use crate::jobs::{Answered, JobHandle};
use crate::shell::{Router, use_link_state, use_router};
use plyground_core::base::Square;
use plyground_core::knight::exact;
use plyground_engine::knight::{Direction, Names, Question, Wander};
use plyground_engine::{FromSettings, InputError, Job, Settings};
use std::rc::Rc;
use yew::prelude::*;

/// What a press on the board does.
#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Move,
    Paint,
    Erase,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub scale: Scale,
    pub numbers: Numbers,
    pub names: Names,
    pub tool: Tool,
}

/// Each setting's values, as they stand in a link and in its control. The first is the default.
pub type Options<T> = [(&'static str, &'static str, T); 3];

pub const SCALES: Options<Scale> = [
    ("relative", "Relative", Scale::Relative),
    ("absolute", "Absolute", Scale::Absolute),
    ("log", "Logarithmic", Scale::Log),
];
pub const NUMBERS: Options<Numbers> = [
    ("percent", "Percent", Numbers::Percent),
    ("decimal", "Decimal", Numbers::Decimal),
    ("fraction", "Exact fraction", Numbers::Fraction),
];
pub const NAMES: Options<Names> = [
    ("chess", "Like b3", Names::Chess),
    ("1", "From 1, 1", Names::FromOne),
    ("0", "From 0, 0", Names::FromZero),
];
pub const TOOLS: Options<Tool> = [
    ("move", "Move", Tool::Move),
    ("paint", "Paint holes", Tool::Paint),
    ("erase", "Fill holes", Tool::Erase),
];

pub fn pick<T: Copy>(settings: &Settings, key: &str, options: Options<T>) -> Result<T, InputError> {
    let named = options.map(|(name, _, value)| (name, value));
    Ok(settings.choice(key, &format!("a value of {key}"), &named)?.unwrap_or(named[0].1))
}

impl FromSettings for Look {
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        let exact = settings.flag("exact")? && settings.get("numbers").is_none();
        Ok(Self {
            scale: pick(settings, "scale", SCALES)?,
            numbers: if exact { Numbers::Fraction } else { pick(settings, "numbers", NUMBERS)? },
            names: Names::from_settings(settings)?,
            tool: pick(settings, "tool", TOOLS)?,
        })
    }
}

#[derive(Clone, PartialEq)]
pub struct Scene {
    pub router: Router,
    pub question: Question,
    pub look: Look,
    pub error: Option<InputError>,
}

#[hook]
pub fn use_scene() -> Scene {
    let (router, question, look) =
        (use_router(), use_link_state::<Question>(), use_link_state::<Look>());
    Scene {
        router,
        question: question.0.clone(),
        look: look.0,
        error: question.1.clone().or(look.1.clone()),
    }
}

impl Scene {
    pub fn name(&self, square: Square) -> String {
        self.look.names.name(square)
    }

    /// Whether some input could not be used, so that the question is not the visitor's.
    pub fn is_refused(&self) -> bool {
        self.error.is_some()
    }

    pub fn has_error_in(&self, keys: &[&str]) -> bool {
        self.error.as_ref().is_some_and(|error| keys.contains(&error.key.as_str()))
    }

    /// The request for a job, unless it would answer a question that nobody asked.
    pub fn ask<J>(&self, request: J) -> Option<J> {
        if self.is_refused() { None } else { Some(request) }
    }

    /// The newest answer that may be shown.
    pub fn last<J: Job>(&self, job: &JobHandle<J>) -> Option<Rc<Answered<J>>> {
        if self.is_refused() { None } else { job.last.clone() }
    }

    /// The chances after so many moves, with fractions if they are wanted and within their limit.
    pub fn chances(&self, direction: Direction, moves: u32) -> Wander {
        let mut request = Wander::new(self.question.clone(), direction);
        request.question.moves = moves;
        request.exact = self.look.numbers == Numbers::Fraction
            && exact::work(&self.question.walk, moves) <= exact::MOST_WORK;
        request
    }

    pub fn piece(&self) -> &'static str {
        self.question.walk.piece.name().unwrap_or("piece")
    }

    /// One of a tab's own settings. A bad one becomes the page's error, and takes its default.
    pub fn read<T>(&mut self, read: impl FnOnce(&Settings) -> Result<T, InputError>) -> Option<T> {
        read(self.router.settings()).map_err(|error| self.error.get_or_insert(error)).ok()
    }
}

#[test]
fn a_mangled_link_still_gives_a_scene() {
    plyground_engine::mangle::links::<Look>(&["scale=log&numbers=fraction&names=0&tool=paint"]);
}
