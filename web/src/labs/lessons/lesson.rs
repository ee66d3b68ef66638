//! What a lesson is, and the six that come with the site.

use crate::routes::Route;
use crate::shell::Link;
use plyground_core::base::text::{Quoted, name_key};

macro_rules! files {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("texts/", $name, ".txt")))),*] };
}

/// Each lesson's name in links, and its text.
pub const BUILT_IN: [(&str, &str); 6] =
    files!("knight", "recursion", "mastermind", "minimax", "nim", "numbers");

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lesson {
    pub title: String,
    pub summary: String,
    /// Who it is for, and what they must know.
    pub audience: String,
    pub scenes: Vec<Scene>,
    /// Minutes, and what happens in them.
    pub plan: Vec<(u32, String)>,
    pub tasks: Vec<Scene>,
    pub exit: Option<Scene>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub title: String,
    pub link: Link,
    pub text: String,
    /// A prediction to make while the answers are hidden.
    pub question: String,
    pub answer: String,
}

impl Lesson {
    /// What a clicker goes through.
    pub fn shown(&self) -> impl Iterator<Item = &Scene> {
        self.scenes.iter().chain(&self.exit)
    }
}

impl Scene {
    pub fn asks(&self) -> bool {
        !self.question.is_empty()
            || !self.answer.is_empty()
            || self.link.settings.get("reveal").is_some()
    }

    /// Its link as the scene at `place` of the lesson that `source` names or spells out.
    pub fn link_in(&self, source: &str, place: usize, hides: bool) -> Link {
        let mut link = self.link.clone();
        if self.asks() {
            link.settings.set("reveal", if hides { "off" } else { "on" });
        }
        link.settings.set("scene", (place + 1).to_string());
        link.settings.set("lesson", source);
        link
    }

    /// The scene of a page, without how it was being presented.
    pub fn of(page: &Link) -> Result<Self, String> {
        if page.section() == Route::Lessons.path() {
            return Err("A scene must be a page of a lab, not of the lessons.".to_owned());
        }
        let mut link = page.clone();
        for key in ["theme", "embed", "lesson", "scene"] {
            link.settings.remove(key);
        }
        if link.settings.flag("reveal") != Ok(false) {
            link.settings.remove("reveal");
        }
        Ok(Self { link, ..Self::default() })
    }
}

/// Whether a lesson is under way at `link`.
pub fn guides(link: &Link) -> bool {
    link.settings.get("lesson").is_some() && link.section() != Route::Lessons.path()
}

pub fn built_in(name: &str) -> Option<(&'static str, &'static str)> {
    BUILT_IN.into_iter().find(|it| it.0 == name_key(name))
}

/// The link to the plan of a built-in lesson.
pub fn plan_of(name: &str) -> Link {
    Link { path: Route::LessonPlan.path().replace("NAME", name), ..Link::default() }
}

/// The name of the built-in lesson whose plan is at `path`.
pub fn planned_at(path: &str) -> Option<&'static str> {
    let folder = Route::LessonPlan.path().trim_end_matches("NAME");
    let (name, _) = built_in(path.strip_prefix(folder)?)?;
    Some(name)
}

/// The title of a built-in lesson, which is its first line.
pub fn title_of(name: &str) -> &'static str {
    let text = built_in(name).map_or("", |(_, text)| text);
    text.lines().next().unwrap_or_default().trim_start_matches(['#', ' '])
}

/// The lesson that `source` names or spells out. It has a scene.
pub fn find(source: &str) -> Result<Lesson, String> {
    let lesson: Lesson = built_in(source).map_or(source, |it| it.1).parse()?;
    match lesson.shown().count() {
        0 if source.contains('\n') => {
            Err("This lesson has no scene. Its link may have been cut short.".to_owned())
        }
        0 => Err(format!("There is no lesson called {}.", Quoted::from(source))),
        _ => Ok(lesson),
    }
}

#[test]
fn each_lesson_fills_a_period_and_has_predictions_tasks_and_an_exit_question() {
    for (name, _) in BUILT_IN {
        let lesson = find(name).unwrap();
        assert_eq!(lesson.plan.iter().map(|it| it.0).sum::<u32>(), 45, "{name}");
        assert!(lesson.scenes.iter().filter(|it| it.asks()).count() >= 3, "{name}");
        assert!(lesson.tasks.len() >= 3 && lesson.exit.is_some(), "{name}");
        assert!(
            lesson
                .tasks
                .iter()
                .chain(&lesson.exit)
                .all(|it| !it.question.is_empty() && !it.answer.is_empty())
        );
    }
    assert_eq!(find("chess").unwrap_err(), "There is no lesson called “chess”.");
}
