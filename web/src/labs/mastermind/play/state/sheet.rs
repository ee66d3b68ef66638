//! The sheet that lies over the board. Opening one is a step of history, so that Back closes it.

use crate::shell::{Router, Step};
use gloo::utils::history;

pub const SHEET: &str = "sheet";

#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    Games,
    Calendar,
    Result,
}

impl Sheet {
    pub(super) const ALL: [Self; 3] = [Self::Games, Self::Calendar, Self::Result];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Games => "games",
            Self::Calendar => "calendar",
            Self::Result => "result",
        }
    }
}

/// Whether the step of history before this one is the same board without a sheet. Any edit of the
/// link wipes the mark that says so.
fn is_over_its_board() -> bool {
    history().state().is_ok_and(|mark| mark == SHEET)
}

/// The step by which to leave for another game or view. A sheet was only the way there.
pub fn leaving_step(router: &Router) -> Step {
    if router.latest().settings.get(SHEET).is_some() { Step::Same } else { Step::New }
}

pub fn open_sheet(router: &Router, sheet: Sheet) {
    let step = leaving_step(router);
    let will_be_over_its_board = step == Step::New || is_over_its_board();
    router.edit(step, |settings| settings.set(SHEET, sheet.name()));
    if will_be_over_its_board {
        history().replace_state(&SHEET.into(), "").ok();
    }
}

pub fn close_sheet(router: &Router) {
    if is_over_its_board() {
        history().back().ok();
    } else {
        router.edit(Step::Same, |settings| settings.remove(SHEET));
    }
}
