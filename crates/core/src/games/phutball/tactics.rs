//! What can be done in one turn, for fields that are too large to solve.

use super::{Field, Kick, Pitch, Point};
use crate::games::squashed;
use crate::search::{Shortlist, Side, Status};
use rustc_hash::FxHashSet;

/// Even to see a win in one turn is NP-complete (Demaine, Demaine and Eppstein, 2002), so there is a limit.
const MOST_JUMPS: usize = 100_000;
const MOST_JUMPS_AT_A_GLANCE: usize = 24;

impl Field {
    /// Whether the turn can end, after `kick` and any further jumps, in a way that `is_wanted`.
    fn can_end(
        self,
        pitch: &Pitch,
        kick: Kick,
        tried: &mut FxHashSet<Pitch>,
        is_wanted: &mut dyn FnMut(&Pitch) -> bool,
    ) -> bool {
        let next = self.after(pitch, kick);
        if !next.is_jumping {
            return is_wanted(&next);
        }
        let mut kicks = [Kick::Stop].into_iter().chain(self.kicks_forward(&next));
        tried.len() < MOST_JUMPS
            && tried.insert(next)
            && kicks.any(|kick| self.can_end(&next, kick, tried, is_wanted))
    }

    /// Toward the mover's goal first.
    fn kicks_forward(self, pitch: &Pitch) -> impl Iterator<Item = Kick> {
        let directions = (0..8).map(|at| if pitch.turn == Side::Left { at } else { 7 - at });
        directions
            .filter(move |&direction| self.landing(pitch, direction).is_some())
            .map(Kick::Jump)
    }

    /// The first move of a chain that wins in this turn.
    pub fn scoring_kick(self, pitch: &Pitch) -> Option<Kick> {
        let (tried, won) = (&mut FxHashSet::default(), Status::Over(pitch.turn.sign()));
        let at_once = self.kicks(pitch).find(|&kick| self.status(&self.after(pitch, kick)) == won);
        at_once.or_else(|| {
            self.kicks_forward(pitch)
                .find(|&kick| self.can_end(pitch, kick, tried, &mut |end| self.status(end) == won))
        })
    }

    /// Whether the turn can then end with no own goal, and no win in one turn for the other side.
    pub(super) fn is_safe(self, pitch: &Pitch, kick: Kick) -> bool {
        // Each end takes a search of its own, so far fewer are tried.
        let mut ends = 0..MOST_JUMPS_AT_A_GLANCE * 10;
        self.can_end(pitch, kick, &mut FxHashSet::default(), &mut |end| match self.scorer(end.ball)
        {
            Some(side) => side == pitch.turn,
            None => ends.next().is_some() && self.scoring_kick(end).is_none(),
        })
    }

    /// The position, and some of those that jumps can reach, the nearest first.
    fn within_reach(self, pitch: &Pitch) -> Vec<Pitch> {
        let mut found = vec![Pitch { is_jumping: true, ..*pitch }];
        for at in 0..MOST_JUMPS_AT_A_GLANCE {
            let Some(&from) = found.get(at) else { break };
            found.extend(
                self.kicks_forward(&from)
                    .filter(|_| from.is_jumping)
                    .map(|kick| self.after(&from, kick)),
            );
        }
        found
    }

    /// Where the ball is, and how far each side could take it: the mover first.
    pub(super) fn estimate(self, pitch: &Pitch) -> i32 {
        let (sign, top) = (pitch.turn.sign(), i32::from(self.ranks) - 1);
        let gain = |reached: &Pitch| (2 * i32::from(reached.ball.rank) - top) * sign;
        let reach = self.within_reach(pitch);
        let (best, worst) = reach
            .iter()
            .map(gain)
            .fold((-99, 99), |(best, worst), gained| (gained.max(best), gained.min(worst)));
        sign * if best >= top {
            990
        } else {
            squashed((3 * best + 2 * worst + gain(pitch)).into(), (4 * top).into())
        }
    }

    /// A man matters most where a jump would start or land.
    pub(super) fn rank_moves(self, pitch: &Pitch, shortlist: &mut Shortlist<Kick>) {
        let gain = |to: Point| i32::from(to.rank - pitch.ball.rank) * pitch.turn.sign();
        let promise = |to: Point| 20 + (3 * gain(to)).max(-gain(to));
        shortlist.extend(
            self.kicks(pitch).map(|kick| (promise(self.after(pitch, kick).ball) + 2, kick)),
        );
        let mut promises = [[0_i8; 15]; 19];
        for from in self.within_reach(pitch).iter().filter(|_| !pitch.is_jumping) {
            for at in (0..8)
                .map(|direction| self.first_gap(from, direction))
                .filter(|&at| self.contains(at))
            {
                promises[at.rank as usize][at.file as usize] = promise(at) as i8;
            }
        }
        shortlist.extend(
            self.free_points(pitch)
                .map(|at| (promises[at.rank as usize][at.file as usize].into(), Kick::Place(at))),
        );
    }
}
