//! The puzzles of *Winning Ways*.

mod controls;
mod cube;
mod life;
mod pegs;
mod solid;
mod soma;
mod undo;

use plyground_web::shell::Router;
use plyground_web::widgets::tabs;
use plyground_web::{browser, jobs, shell, widgets};
use yew::prelude::*;

const TABS: [(&str, &str); 6] = [
    ("Values", "value"),
    ("Games", "play"),
    ("Pegs", "puzzle/pegs"),
    ("Soma", "puzzle/soma"),
    ("Cube", "puzzle/cube"),
    ("Life", "puzzle/life"),
];

fn main() {
    shell::Bundle { name: "puzzles", page }.start();
}

fn page(path: &str) -> Option<(&'static str, Html)> {
    Some(match path {
        "puzzle" | "puzzle/pegs" => ("Peg solitaire", html! { <pegs::Page /> }),
        "puzzle/soma" => ("Soma", html! { <soma::Page /> }),
        "puzzle/cube" => ("Rubik’s Cube", html! { <cube::Page /> }),
        "puzzle/life" => ("Life", html! { <life::Page /> }),
        _ => return None,
    })
}

fn lab_tabs(router: &Router) -> Html {
    tabs("Winning Ways", "tabs brief", TABS.map(|(name, path)| router.tab(name, path, |_| ())))
}
