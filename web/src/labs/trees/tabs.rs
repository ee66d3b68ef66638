use super::subject::{Subject, has_lost_moves, has_typed_tree};
use crate::routes::{Lab, Route};
use crate::shell::{Link, Router, use_router};
use crate::widgets::{Tab, tabs};
use plyground_engine::Settings;
use yew::prelude::*;

/// Play is a lab of its own, but it takes the same games.
fn tab_routes() -> impl Iterator<Item = Route> {
    Lab::Trees.routes().chain(Lab::Play.routes())
}

/// Each tab leads to its page as it was left. A game goes along to each tab that takes games, and a
/// tree of numbers between Search and Practice.
pub fn lab_tabs(router: &Router) -> Html {
    checked_tabs(router, false)
}

/// The same for a page that takes trees of numbers, which alone can tell whether one is well written.
pub fn checked_tabs(router: &Router, is_refused: bool) -> Html {
    html! { <LabTabs page={router.route()} {is_refused} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    page: Route,
    is_refused: bool,
}

#[component]
fn LabTabs(&Props { page, is_refused }: &Props) -> Html {
    let router = use_router();
    // A step of a search changes no other page, and the link may hold a very long tree.
    let mut settings = router.settings().clone();
    settings.remove("step");
    let links = use_memo((page, is_refused, settings), |_| {
        Subject::Position.observe(&router, page, is_refused);
        Subject::Tree.observe(&router, page, is_refused);
        let href = |to| router.tab(to, |left| carry(&router, page, to, left)).href;
        tab_routes().map(href).collect::<Vec<String>>()
    });
    let tab = |(to, href): (Route, &String)| match to == page {
        true => router.tab(to, |_| {}),
        false => Tab { name: to.tab_name(), href: href.clone(), current: false },
    };
    let way_back = use_way_to_replaced_moves(&router, page);
    html! { <>{ tabs("Game trees", "tabs", tab_routes().zip(&*links).map(tab)) }{ way_back }</> }
}

/// A position that comes along from another tab can take the place of this page's own moves.
#[hook]
fn use_way_to_replaced_moves(router: &Router, page: Route) -> Html {
    let replaced = use_state(|| {
        let before = router.left_at(page);
        has_lost_moves(page, &before, router.settings()).then_some(before)
    });
    let Some(before) = (*replaced).clone() else { return Html::default() };
    let href = router.href_with(page, before);
    let onclick = {
        let router = router.clone();
        let link = Link::parse(&href);
        move |event: MouseEvent| {
            event.prevent_default();
            router.go(link.clone());
            replaced.set(None);
        }
    };
    html! {
        <p class="caption replaced">
            { "This position has replaced yours. " }<a {href} {onclick}>{ "Back to your moves" }</a>
        </p>
    }
}

/// `left` is how the visitor left the page `to`.
fn carry(router: &Router, from: Route, to: Route, left: &mut Settings) {
    let subject = if to == Route::Practice || from == Route::Practice && to == Route::Search {
        Subject::Tree
    } else {
        Subject::Position
    };
    // A game never takes the place of a tree that was typed or drawn. Search has a button for that.
    let would_lose_a_tree =
        subject == Subject::Position && to == Route::Search && has_typed_tree(left);
    if let Some(latest) = subject.latest(router)
        && !subject.is_declined_by(router, to)
        && !would_lose_a_tree
    {
        subject.bring(&latest, to, left);
    }
}
