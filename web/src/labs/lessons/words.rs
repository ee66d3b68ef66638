//! The sentences about lessons that are computed. Errors are in `errors`, fixed labels in the views.

use super::{Lesson, LessonError};
use plyground_core::base::text::{Quoted, listed};
use plyground_engine::format::counted;

pub fn lesson_count(count: usize) -> String {
    format!("{count} short lessons")
}

pub fn plan_heading(minutes: u32) -> String {
    format!("The plan, for {minutes} minutes")
}

/// Follows the lesson's title.
pub fn progress(number: usize, count: usize) -> String {
    format!(" ·\u{a0}{number}\u{a0}of\u{a0}{count}")
}

pub fn scene_name(number: usize) -> String {
    format!("Scene {number}")
}

pub fn unreadable(is_draft: bool, why: &LessonError) -> String {
    let opening = if is_draft {
        "Your draft cannot be read."
    } else {
        "The lesson in this link cannot be read."
    };
    format!("{opening} {why} It is kept as it is: mend it below, or save it.")
}

/// What the lesson holds that the builder has no field for, if there is any.
pub fn other_parts(lesson: &Lesson) -> Option<String> {
    let mut parts = Vec::new();
    if !lesson.summary.is_empty() {
        parts.push(format!("the summary {}", Quoted::from(&*lesson.summary)));
    }
    if !lesson.audience.is_empty() {
        parts.push("who it is for".to_owned());
    }
    if !lesson.plan.is_empty() {
        parts.push("a plan".to_owned());
    }
    if !lesson.tasks.is_empty() {
        parts.push(counted(lesson.tasks.len() as u32, "task", "tasks"));
    }
    if lesson.exit.is_some() {
        parts.push("an exit question".to_owned());
    }
    (!parts.is_empty()).then(|| format!("Its text also holds {}.", listed(parts, "and")))
}
