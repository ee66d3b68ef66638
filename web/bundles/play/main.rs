//! Any game of the catalogue, against a friend or the computer.

mod gallery;
mod game;
mod ideas;
mod last_game;
mod scene;
mod worth;

use gloo::utils::{document, window};
use plyground_web::gameplay::{picker, position, tabs, values};
use plyground_web::{boards, browser, jobs, shell, widgets};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

fn main() {
    shell::Bundle {
        name: "play",
        page: |path| (path == "play").then(|| ("Play", html! { <Page /> })),
    }
    .start();
}

#[component]
fn Page() -> Html {
    let router = shell::use_router();
    let has_game = router.settings().get("game").is_some();
    let had_game = use_mut_ref(|| has_game);
    use_effect_with(has_game, move |&has_game| {
        if !had_game.replace(has_game) && has_game {
            start_at_the_top();
        }
    });
    html! {
        <>
            { tabs::lab_tabs(&router) }
            if has_game { <game::Game /> } else { { gallery::gallery(&router) } }
        </>
    }
}

/// The gallery and its games share a path, so the shell does not take a game for a new page.
fn start_at_the_top() {
    if let Ok(Some(main)) = document().query_selector("main") {
        main.unchecked_ref::<HtmlElement>().focus().ok();
    }
    window().scroll_to_with_x_and_y(0.0, 0.0);
}
