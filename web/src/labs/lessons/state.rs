//! What links say about lessons: which one is under way or being edited, and at which scene.
//!
//! A lesson's *source* is the value of `lesson`: the name of a built-in lesson, or a lesson's text.

use super::lines::escaped;
use super::{Lesson, LessonError, Scene, find};
use crate::routes::Route;
use crate::shell::{Link, PageState, Router, use_router};
use plyground_engine::{FromSettings, InputError, Settings};
use std::rc::Rc;
use yew::prelude::*;

const LESSON: &str = "lesson";
const SCENE: &str = "scene";
const REVEAL: &str = "reveal";
/// How a page was being presented, which is no part of its scene.
const PRESENTATION: [&str; 4] = ["theme", "embed", LESSON, SCENE];

/// The lesson that is under way.
pub struct GuideState {
    pub source: String,
    pub lesson: Lesson,
    /// Of the scene in [`Lesson::shown`], from 0.
    pub place: usize,
}

impl GuideState {
    /// There is no default lesson, so a bad link has only its error.
    fn read(settings: &Settings) -> Result<Self, InputError> {
        let source = settings.get(LESSON).unwrap_or_default().to_owned();
        let lesson = find(&source).map_err(|error| InputError::new(LESSON, error))?;
        let count = lesson.shown().count() as u32;
        let number = settings.number(SCENE, "the scene", 1..=count)?.unwrap_or(1);
        Ok(Self { source, lesson, place: number as usize - 1 })
    }
}

/// It is read again only when the lesson or the scene changes, and not at each change in the lab.
#[hook]
pub fn use_guide_state() -> Rc<Result<GuideState, InputError>> {
    let router = use_router();
    let values = [LESSON, SCENE].map(|key| router.settings().get(key).map(str::to_owned));
    use_memo(values, |_| GuideState::read(router.settings()))
}

/// Whether a lesson is under way at `link`.
pub fn guides(link: &Link) -> bool {
    link.settings.get(LESSON).is_some() && link.section() != Route::Lessons.path()
}

#[derive(PartialEq)]
pub struct BuilderState {
    /// Without one, the builder edits this browser's draft.
    pub source: Option<String>,
}

impl FromSettings for BuilderState {
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        Ok(Self::read(settings))
    }
}

impl PageState for BuilderState {
    fn to_settings(&self) -> Settings {
        let mut settings = Settings::default();
        if let Some(source) = &self.source {
            settings.set(LESSON, source);
        }
        settings
    }
}

impl BuilderState {
    fn read(settings: &Settings) -> Self {
        Self { source: settings.get(LESSON).map(str::to_owned) }
    }

    /// As the link stands, which is ahead of the page while somebody types quickly.
    pub fn latest(router: &Router) -> Self {
        Self::read(&router.latest().settings)
    }
}

/// The link that edits the lesson `source`, or else the draft.
pub fn builder_link(source: Option<&str>) -> Link {
    let state = BuilderState { source: source.map(str::to_owned) };
    Link::with(Route::OwnLesson, state.to_settings())
}

impl Scene {
    /// The scene of a page, without how it was being presented.
    pub fn of(page: &Link) -> Result<Self, LessonError> {
        if page.section() == Route::Lessons.path() {
            return Err(LessonError::SceneInLessons);
        }
        let mut link = page.clone();
        for key in PRESENTATION {
            link.settings.remove(key);
        }
        if link.settings.flag(REVEAL) != Ok(false) {
            link.settings.remove(REVEAL);
        }
        Ok(Self { link, ..Self::default() })
    }

    /// Whether it opens with its answers hidden.
    pub fn asks(&self) -> bool {
        !self.question.is_empty()
            || !self.answer.is_empty()
            || self.link.settings.get(REVEAL).is_some()
    }

    /// Its link as the scene at `place` of the lesson `source`.
    pub fn link_in(&self, source: &str, place: usize, hides: bool) -> Link {
        let mut link = self.link.clone();
        if self.asks() {
            link.settings.set(REVEAL, if hides { "off" } else { "on" });
        }
        link.settings.set(SCENE, (place + 1).to_string());
        link.settings.set(LESSON, source);
        link
    }
}

/// A link for people to read. Unlike an address, it escapes only what would be read otherwise.
pub fn readable(link: &Link) -> String {
    let mut text =
        Link { path: link.path.clone(), ..Link::default() }.to_string().replacen("#/", "", 1);
    for (place, (key, value)) in link.settings.pairs().enumerate() {
        text.push(if place == 0 { '?' } else { '&' });
        text += &escaped(key, "%&#=;");
        if !value.is_empty() || key.is_empty() {
            text += &format!("={}", escaped(value, "%&#"));
        }
    }
    // A line loses the spaces at its end.
    text.strip_suffix(' ').map_or_else(|| text.clone(), |start| format!("{start}%20"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::labs::lessons::{link_of, on_one_line};
    use crate::shell::assert_round_trips;

    #[test]
    fn the_builder_is_read_back_from_its_link() {
        assert_round_trips::<BuilderState>(&["", "lesson=nim", "lesson=%23T%0A*%0A@knight%0A"]);
    }

    #[test]
    fn the_link_of_each_scene_leads_to_that_scene() {
        let lesson = find("nim").unwrap();
        for (place, scene) in lesson.shown().enumerate() {
            let link = scene.link_in("nim", place, true);
            assert!(guides(&link));
            let state = GuideState::read(&link.settings).unwrap();
            assert_eq!((state.source.as_str(), state.place), ("nim", place));
        }
    }

    #[test]
    fn a_bad_lesson_or_scene_is_named() {
        let blamed = |query| GuideState::read(&Link::parse(query).settings).err().unwrap().key;
        assert_eq!([blamed("?lesson=chess"), blamed("?lesson=nim&scene=99")], [LESSON, SCENE]);
    }

    #[test]
    fn a_readable_link_is_plain_and_means_the_same() {
        for text in [
            "play?game=nim(3,4)",
            "value?game={0|*}+↑*",
            "puzzle/cube?scramble=R U R'",
            "knight?exact&note=50%25 %26 %231%0A %20",
        ] {
            assert_eq!(readable(&link_of(text)), text);
        }
        plyground_engine::mangle::texts(&["#/value?game=%7B0|*}+*&view=heat&exact"], |text| {
            let line = readable(&Link::parse(text));
            assert_eq!(line, on_one_line(&line));
            assert_eq!(
                link_of(&line).settings,
                Link::parse(&Link::parse(text).to_string()).settings
            );
        });
    }
}
