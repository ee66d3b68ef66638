use super::route::NavigationEntry;
use super::{Link, Router, present::Presenter, reveal, theme, visits};
use crate::routes::{NAVIGATION, Route};
use crate::widgets::{CopyButton, Icon};
use yew::prelude::*;

pub fn masthead(router: &Router) -> Html {
    let link = router.latest();
    let copied = router.clone();
    let href = |to: Link| router.in_another_lab(to).to_string();
    let lab = |lab: &NavigationEntry| {
        let is_current = link.navigation_entry().is_some_and(|current| current.name == lab.name);
        let to = way_into(lab, is_current, router);
        html! { <a href={href(to)} aria-current={is_current.then_some("page")}>{ lab.name }</a> }
    };
    html! {
        <div class="masthead">
            <a class="brand" href={href(Link::to(Route::Home))}>
                <svg viewBox="2 3 28 26" aria-hidden="true">
                    <path d="M9 22 16 10l7 12" />
                    <circle cx="16" cy="9.5" r="4.4" />
                    <circle cx="8.5" cy="22.5" r="4.4" />
                    <circle cx="23.5" cy="22.5" r="4.4" />
                </svg>
                <span>{ "Plyground" }</span>
            </a>
            <nav aria-label="Labs">{ for NAVIGATION.iter().map(lab) }</nav>
            <div class="tools">
                { reveal::button(router) }
                <CopyButton class="quiet" icon={Icon::Link} label="Copy link" text={move |()| copied.url()} />
                // The key closes its dialog when a link leads to another page.
                <Presenter key={link.path.as_str()} />
                { theme::picker(router) }
            </div>
        </div>
    }
}

/// A lab opens as the visitor left it, so that a look at another one costs no work.
fn way_into(lab: &NavigationEntry, is_current: bool, router: &Router) -> Link {
    if lab.first_route() == Route::Lessons {
        return Link::to(Route::Lessons);
    }
    if is_current {
        return Link::clone(&router.latest());
    }
    let route = visits::last_route_of(lab);
    Link::with(route, router.left_at(route))
}

/// All that is left of the masthead in another site's frame.
pub fn credit(router: &Router) -> Html {
    let whole = router.latest().unembedded();
    html! {
        <div class="credit tools">
            { reveal::button(router) }
            <Presenter />
            <a class="button quiet" href={router.url_of(&whole)} target="_blank">{ "Open in Plyground" }</a>
        </div>
    }
}
