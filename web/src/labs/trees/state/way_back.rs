//! Keeps the visitor's own work, so that a link can lead back to it once it has been replaced.

use super::{game_text, tree_settings};
use crate::browser;
use crate::shell::{Link, Router};
use plyground_engine::Settings;
use plyground_engine::tree::Search;
use yew::prelude::*;

/// Keeps `work` under a name while there is any. While there is none, returns a link to what was kept.
#[hook]
pub fn use_way_back(router: &Router, name: &'static str, work: Option<Settings>) -> Option<String> {
    // A lesson's scenes are not the visitor's work, and do not lead to it.
    let is_lesson = router.settings().get("lesson").is_some();
    let has_work = work.is_some();
    use_effect_with(work.filter(|_| !is_lesson), move |work| {
        if let Some(work) = work {
            browser::keep(name, &format!("?{}", Link::query(work)));
        }
    });
    let kept = if has_work || is_lesson { None } else { browser::kept(name) };
    kept.map(|kept| router.href_with(router.route(), Link::parse(&kept).settings))
}

/// For the last tree that was typed or drawn.
#[hook]
pub fn use_own_tree(router: &Router, search: &Search, is_refused: bool) -> Option<String> {
    let is_own = search.source.typed().is_some() && !is_refused && game_text(router).is_some();
    let tree = is_own.then(|| tree_settings(router.settings()));
    use_way_back(router, "trees.own-tree", tree)
}
