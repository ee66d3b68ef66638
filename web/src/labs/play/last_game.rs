//! The last game in which the visitor moved, so that starting another can be taken back.

use crate::browser;
use crate::labs::lessons;
use crate::routes::Route;
use crate::shell::{Link, Router};
use crate::widgets::Icon;
use plyground_engine::Settings;
use yew::prelude::*;

const NAME: &str = "play.last";
const KEYS: [&str; 8] = ["game", "first", "line", "ink", "against", "you", "hints", "seed"];

/// Keeps the game on the page while it has moves of the visitor's own. A lesson's games are not kept.
#[hook]
pub fn use_keeping(router: &Router, has_moves: bool) {
    let is_kept = has_moves && !lessons::guides(&router.latest());
    let game: Settings = router.settings().pairs().filter(|(key, _)| KEYS.contains(key)).collect();
    use_effect_with(is_kept.then_some(game), |game| {
        if let Some(game) = game {
            browser::keep(NAME, &format!("?{}", Link::query(game)));
        }
    });
}

/// For moves that are taken back on purpose.
pub fn forget(router: &Router) {
    if !lessons::guides(&router.latest()) {
        browser::keep(NAME, "");
    }
}

pub fn way_back(router: &Router) -> Html {
    let kept = browser::kept(NAME).filter(|_| !lessons::guides(&router.latest()));
    html! {
        if let Some(kept) = kept {
            <a class="button way-back" href={router.href_with(Route::Play, Link::parse(&kept).settings)}>
                { Icon::Undo.svg() }{ "Back to your last game" }
            </a>
        }
    }
}
