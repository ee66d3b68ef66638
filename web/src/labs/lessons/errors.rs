//! What can go wrong with a lesson, and the words for it.

use super::Lesson;
use crate::widgets::UploadError;
use plyground_core::base::text::{Quoted, grouped};

/// Why a text is not a lesson.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LessonError {
    #[error(
        "This is past the limit for a lesson: {} characters.",
        grouped(Lesson::MOST_CHARACTERS as u64)
    )]
    TooLong,
    #[error("This is past the limit for a lesson: {} scenes.", Lesson::MOST_SCENES)]
    TooManyScenes,
    #[error("Scene {number} of this lesson has no link. It may have been cut short.")]
    SceneWithoutLink { number: usize },
    #[error("A scene must be a page of a lab, not of the lessons.")]
    SceneInLessons,
    #[error("{name} is not a part of a lesson. They are scenes, plan, tasks and exit.")]
    UnknownPart { name: Quoted },
    #[error("A line of the plan starts with its minutes, and {line} does not.")]
    PlanWithoutMinutes { line: Quoted },
    #[error("It has no scene, which is a line that starts with * and then one with @ and a link.")]
    NoScene,
    #[error("This lesson has no scene. Its link may have been cut short.")]
    NoSceneInLink,
    #[error("There is no lesson called {name}.")]
    UnknownName { name: Quoted },
}

/// Why a change to a lesson was not made.
#[derive(Clone, PartialEq, Debug, thiserror::Error)]
pub enum EditError {
    #[error(transparent)]
    Lesson(#[from] LessonError),
    #[error("That file is not a lesson. {why}")]
    FileIsNoLesson { why: LessonError },
    #[error(transparent)]
    FileNotRead(UploadError),

    #[error("That is more than one link. Add them one at a time.")]
    SeveralLinks,
    #[error("A scene is a page of a lab, and {path} is not one.")]
    UnknownPage { path: Quoted },
    #[error("There is no lab called {name}.")]
    UnknownLab { name: Quoted },
    #[error("{text} is not the link of a scene: it has no #/. Use Copy link in a lab.")]
    NotALink { text: Quoted },

    #[error("That would lose what has since been done in another window.")]
    ChangedElsewhere,
    #[error("That scene has been removed in another window.")]
    RemovedElsewhere,

    #[error("Your draft cannot be read, so it is left as it is. See Lessons, Make a lesson.")]
    DraftUnreadable,
    #[error(
        "This browser will not store it. Copy the link, and paste it under Lessons, Make a lesson."
    )]
    StorageRefused,
}
