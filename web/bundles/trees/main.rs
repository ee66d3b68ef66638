//! Searching a tree, practising that, and measuring a game.

mod census;
mod numbers;
mod practice;
mod search;
mod way_back;

use plyground_web::gameplay::{picker, position, subject, tabs};
use plyground_web::{boards, browser, jobs, shell, widgets};
use yew::prelude::*;

fn main() {
    shell::Bundle { name: "trees", page }.start();
}

fn page(path: &str) -> Option<(&'static str, Html)> {
    Some(match path {
        "tree/search" => ("Minimax and alpha-beta", html! { <search::Page /> }),
        "tree/practice" => ("Alpha-beta practice", html! { <practice::Page /> }),
        "tree/census" => ("The size of a game", html! { <census::Page /> }),
        _ => return None,
    })
}
