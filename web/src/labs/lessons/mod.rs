//! Lessons: captioned scenes of the real labs. Those in `texts/` and a teacher's own have one format,
//! which `docs/lessons.md` describes. A lesson runs in the labs, under the shell's guide; the pages here are
//! the list, each lesson's plan, and the builder.

mod builder;
pub mod draft;
mod emblems;
mod errors;
mod format;
mod lesson;
mod lines;
mod list;
mod plan;
mod sheet;
mod state;
pub mod words;

pub use builder::Page as BuilderPage;
pub use errors::{EditError, LessonError};
pub use lesson::{BUILT_IN, Lesson, Scene, built_in, find, plan_of, planned_at, title_of};
pub use lines::{link_of, on_one_line};
pub use list::Page as ListPage;
pub use plan::Page as PlanPage;
pub use state::{GuideState, builder_link, guides, readable, use_guide_state};
