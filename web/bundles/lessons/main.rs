//! The list of lessons, each one's plan and sheet, and a teacher's own. The lessons themselves run in the labs.

mod builder;
mod emblems;
mod list;
mod plan;
mod sheet;

use plyground_web::{browser, lessons, shell, widgets};
use yew::prelude::*;

fn main() {
    shell::Bundle { name: "lessons", page }.start();
}

fn page(path: &str) -> Option<(&'static str, Html)> {
    Some(match path {
        "lessons" => ("Lessons", html! { <list::Page /> }),
        lessons::BUILDER => ("Your own lesson", html! { <builder::Page /> }),
        _ => {
            let (name, text) = lessons::built_in(path.strip_prefix("lessons/")?)?;
            (text.lines().next()?.trim_start_matches(['#', ' ']), html! { <plan::Page {name} /> })
        }
    })
}
