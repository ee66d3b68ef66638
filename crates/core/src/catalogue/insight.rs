//! What a game's own theory says of a position in normal play.

use super::Ruleset;
use super::questions::follow;
use crate::base::{Stopped, Watch};
use crate::games::{GameTask, Presented, Remark};
use crate::search::{OwnSolver, SearchHints};

#[doc(hidden)]
impl Ruleset {
    /// It calls no solver, so a page may ask.
    pub fn remark(&self, line: &[u32], shows_values: bool) -> Remark {
        if self.misere { Remark::None } else { self.dispatch(FindRemark { line, shows_values }) }
    }

    /// A sentence or two, with values between backticks.
    pub fn insight(&self, line: &[u32], watch: &mut Watch) -> Result<Option<String>, Stopped> {
        if self.misere { Ok(None) } else { self.dispatch(FindInsight { line, watch }) }
    }
}

struct FindRemark<'a> {
    line: &'a [u32],
    shows_values: bool,
}

impl GameTask for FindRemark<'_> {
    type Output = Remark;

    fn run<G: Presented + SearchHints, S: OwnSolver<G>>(self, game: G) -> Remark {
        let mut position = game.start();
        let mut last = None;
        for &place in self.line {
            if let Some(side) = game.status(&position).mover()
                && let Some(choice) = game.nth_move(&position, side, place as usize)
            {
                let next = game.play(&position, side, choice);
                last = Some((position, choice));
                position = next;
            }
        }
        if game.status(&position).mover().is_none() {
            return Remark::None;
        }
        let last = last.as_ref().map(|(before, choice)| (before, *choice));
        game.remark(&position, last, self.shows_values)
    }
}

struct FindInsight<'a, 'w> {
    line: &'a [u32],
    watch: &'a mut Watch<'w>,
}

impl GameTask for FindInsight<'_, '_> {
    type Output = Result<Option<String>, Stopped>;

    fn run<G: Presented + SearchHints, S: OwnSolver<G>>(self, game: G) -> Self::Output {
        let position = follow(&game, self.line);
        match game.status(&position).mover() {
            Some(_) => game.insight(&position, self.watch),
            None => Ok(None),
        }
    }
}
