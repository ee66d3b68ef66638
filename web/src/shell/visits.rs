//! Where the visitor left each page, so that a tab leads back to their work. It lasts as long as
//! the window does, reloads included.

use super::{Link, pages::Entry};
use crate::{browser, lessons};
use plyground_engine::Settings;

pub fn remember(link: &Link) {
    browser::keep(&key(link, link.page()), &link.to_string());
    if let Some(lab) = link.lab()
        && !lessons::guides(link)
    {
        browser::keep(&format!("lab.{}", lab.path), link.page());
    }
}

/// The page of `lab` that was last open, or else its first.
pub fn last_page_of(lab: &Entry) -> String {
    browser::kept(&format!("lab.{}", lab.path)).unwrap_or_else(|| lab.path.to_owned())
}

/// The settings with which `page` was left, or none if it has not been visited.
pub fn recall(here: &Link, page: &str) -> Settings {
    let kept = browser::kept(&key(here, page)).unwrap_or_default();
    Link::parse(&kept).settings
}

/// Each scene of a lesson has its own memory, so that it neither shows nor replaces other work.
fn key(here: &Link, page: &str) -> String {
    let lesson = here.settings.get("lesson").filter(|_| lessons::guides(here));
    match lesson {
        Some(lesson) => {
            let scene = here.settings.get("scene").unwrap_or_default();
            format!("visit.{page}.{scene}.{lesson}")
        }
        None => format!("visit.{page}"),
    }
}
