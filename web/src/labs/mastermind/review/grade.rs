//! A grade's mark, which tells it by shape as well as by colour.

use crate::widgets::Icon;
use plyground_core::mastermind::review::Grade;
use yew::prelude::*;

/// The class that sets `--grade`.
pub fn grade_class(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "graded-best",
        Grade::Good => "graded-good",
        Grade::Inaccurate => "graded-inaccurate",
        Grade::Mistake => "graded-mistake",
    }
}

/// The last two are the marks of a chess annotator.
pub fn grade_mark(grade: Grade) -> Html {
    let mark = match grade {
        Grade::Best => Icon::Star.svg(),
        Grade::Good => Icon::Check.svg(),
        Grade::Inaccurate => "?!".into(),
        Grade::Mistake => "?".into(),
    };
    html! { <span class={classes!("grade-mark", grade_class(grade))} aria-hidden="true">{ mark }</span> }
}
