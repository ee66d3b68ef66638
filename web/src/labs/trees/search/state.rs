//! What the link says about Search: the tree, how it is searched, and the step that is shown.

use crate::labs::trees::state::keys::{BRANCHING, FIRST, GAME, LEVELS, LINE, SEED};
use crate::labs::trees::state::{Subject, game_text, read_drawable, salvage, search_settings};
use crate::routes::Route;
use crate::shell::{PageState, Router, Step};
use plyground_core::base::text::clean;
use plyground_core::notation::Nested;
use plyground_engine::tree::{Search, Source, Trace};
use plyground_engine::{FromSettings, InputError, Settings};

/// The example in Russell and Norvig's *Artificial Intelligence*.
pub const TEXTBOOK_TREE: &str = "[[3,12,8],[2,4,6],[14,5,2]]";
pub const KEYS_WITHOUT_FIELDS: [&str; 5] = ["algorithm", "order", "step", "edit", FIRST];
/// The editor's field. It is never in the link, which holds the whole tree.
pub const LEAF_FIELD: &str = "leaf";
/// Past the last step of any search.
pub const END: u32 = u32::MAX;

#[derive(Clone, PartialEq)]
pub struct State {
    pub search: Search,
    pub step: u32,
    pub is_editing: bool,
}

impl FromSettings for State {
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        let mut settings = settings.clone();
        if [GAME, SEED, LEVELS, BRANCHING].iter().all(|key| settings.get(key).is_none()) {
            settings.set(GAME, TEXTBOOK_TREE);
        }
        let search = Search::from_settings(&settings)?;
        if let Source::Game { .. } = search.source {
            read_drawable(&settings)?;
        }
        let step = match settings.get("step").map(clean).as_deref() {
            Some("end") => END,
            _ => settings.number("step", "the step", 0..=u32::MAX)?.unwrap_or(0),
        };
        Ok(Self { search, step, is_editing: settings.flag("edit")? })
    }

    fn salvage(settings: &mut Settings, key: &str) {
        salvage(settings, key);
    }
}

impl PageState for State {
    fn to_settings(&self) -> Settings {
        let mut settings = search_settings(&self.search);
        settings.set("step", if self.step == END { "end".into() } else { self.step.to_string() });
        settings.set_flag("edit", self.is_editing);
        settings
    }
}

impl State {
    pub fn trace(&self) -> Trace {
        Trace { search: self.search.clone(), step: self.step }
    }
}

/// Puts a tree from the editor in the link.
pub fn set_drawn_tree(router: &Router, step: Step, tree: &Nested) {
    router.edit(step, |settings| {
        settings.set(GAME, tree.to_string());
        settings.remove(BRANCHING);
        settings.remove("step");
    });
}

/// The position of the other tabs, or else an endgame of tic-tac-toe that is small enough to draw whole.
pub fn show_a_game(router: &Router) {
    let example = Settings::from_iter([(GAME, "tictactoe"), (LINE, "a3,b3,c3,b2,a2,c1")]);
    let is_new = |latest: &Settings| latest.get(GAME) != game_text(router);
    let position = Subject::Position.latest(router).filter(is_new).unwrap_or(example);
    router.edit(Step::New, |settings| Subject::Position.bring(&position, Route::Search, settings));
}

#[test]
fn the_state_is_read_back_from_its_link() {
    crate::shell::assert_round_trips::<State>(&[
        "",
        "game=[[1,2],3]&step=end&edit=on&root=min",
        "game=1,2,3,4&branching=2&algorithm=minimax",
        "seed=7&levels=2&order=worst&step=5",
        "game=toads(T.F)&first=right&depth=2",
        "game=tictactoe&line=b2,a1",
    ]);
}

#[test]
fn a_mangled_link_still_gives_a_state() {
    plyground_engine::mangle::links::<State>(&[
        "game=[[1,2],3]&step=end&edit=on",
        "game=nim(2,3)&line=a-1&step=4",
    ]);
}
