//! The theory of *Winning Ways*: values, sums, birthdays and heaps.

mod answer;
mod birthdays;
mod calculator;
mod compare;
mod editors;
mod entry;
mod heaps;
mod number_line;
mod undo;
mod verdict;

use plyground_web::shell::Router;
use plyground_web::widgets::tabs;
use plyground_web::{boards, browser, jobs, shell, widgets};
use yew::prelude::*;

const TABS: [(&str, &str); 7] = [
    ("Calculator", "value"),
    ("Boards", "value/boards"),
    ("Compare", "value/compare"),
    ("Birthdays", "value/birthdays"),
    ("Heaps", "heaps"),
    ("Games", "play"),
    ("Puzzles", "puzzle/pegs"),
];

fn main() {
    shell::Bundle { name: "values", page }.start();
}

fn page(path: &str) -> Option<(&'static str, Html)> {
    Some(match TABS.iter().position(|&(_, known)| known == path)? {
        0 => ("Game values", html! { <calculator::Page key="value" example={calculator::FORM} /> }),
        1 => (
            "Boards and sums",
            html! { <calculator::Page key="boards" example={calculator::BOARDS} /> },
        ),
        2 => ("Comparing games", html! { <compare::Page /> }),
        3 => ("Birthdays", html! { <birthdays::Page /> }),
        4 => ("Heap games", html! { <heaps::Page /> }),
        _ => return None,
    })
}

fn lab_tabs(router: &Router) -> Html {
    tabs("Winning Ways", "tabs", TABS.map(|(name, path)| router.tab(name, path, |_| {})))
}
