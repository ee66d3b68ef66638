//! The Mastermind lab.

mod advice;
mod assistant;
mod board;
mod methods;
mod miniature;
mod own_set;
mod play;
mod settings;
mod strategies;
mod undo;

pub use assistant::AssistantPage;
pub use methods::MethodsPage;
pub use miniature::Miniature;
pub use play::PlayPage;
pub use strategies::StrategiesPage;

use crate::browser;
use crate::routes::Lab;
use crate::routes::Route;
use crate::shell::Router;
use crate::widgets::tabs;
use plyground_core::mastermind::{Rules, Symbols};
use plyground_engine::Settings;
use yew::Html;

/// A tab leads back to its page as it was left. On a first visit, the assistant and the strategies
/// take the rules and colours of this page; Play has its own game to go on with.
fn lab_tabs(router: &Router, symbols: &Symbols) -> Html {
    // A link with no settings is a scene too, so it cannot show that a page is new.
    let seen = |route: Route| format!("seen.{}", route.path());
    browser::keep(&seen(router.route()), "yes");
    let is_classic = *symbols == Symbols::usual(Rules::CLASSIC);
    let tab = |route: Route| {
        let is_new = [Route::MastermindAssistant, Route::MastermindStrategies].contains(&route)
            && browser::kept(&seen(route)).is_none();
        router.tab(route, |carried: &mut Settings| {
            if is_new && !is_classic {
                settings::write_symbols(carried, symbols);
            }
        })
    };
    tabs("Mastermind", "tabs", Lab::Mastermind.routes().map(tab))
}
