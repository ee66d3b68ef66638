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
use crate::shell::Router;
use crate::widgets::tabs;
use plyground_core::mastermind::{Rules, Symbols};
use plyground_engine::Settings;
use yew::Html;

const PLAY: &str = "mastermind/play";
const ASSISTANT: &str = "mastermind/assistant";
const STRATEGIES: &str = "mastermind/strategies";
const METHODS: &str = "mastermind/methods";

/// A tab leads back to its page as it was left. On a first visit, the assistant and the strategies
/// take the rules and colours of this page; Play has its own game to go on with.
fn lab_tabs(router: &Router, symbols: &Symbols) -> Html {
    // A link with no settings is a scene too, so it cannot show that a page is new.
    let seen = |path: &str| format!("seen.{path}");
    browser::keep(&seen(router.path()), "yes");
    let is_classic = *symbols == Symbols::usual(Rules::CLASSIC);
    let tab = |(name, path): (&'static str, &str)| {
        let is_new =
            [ASSISTANT, STRATEGIES].contains(&path) && browser::kept(&seen(path)).is_none();
        router.tab(name, path, |carried: &mut Settings| {
            if is_new && !is_classic {
                settings::write_symbols(carried, symbols);
            }
        })
    };
    let pages = [
        ("Play", PLAY),
        ("Assistant", ASSISTANT),
        ("Strategies", STRATEGIES),
        ("Methods", METHODS),
    ];
    tabs("Mastermind", "tabs", pages.map(tab))
}
