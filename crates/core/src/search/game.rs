use super::{Effort, Halt};
use std::{hash::Hash, ops::RangeInclusive};

/// The two players, named as in *Winning Ways*. Scores are good for Left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub fn opponent(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The winner of a game that ended on `score`; `None` for a draw.
    pub fn winning(score: i32) -> Option<Self> {
        (score != 0).then_some(if score > 0 { Self::Left } else { Self::Right })
    }

    /// 1 for Left and -1 for Right: a score times this is the score as this side sees it.
    pub fn sign(self) -> i32 {
        match self {
            Self::Left => 1,
            Self::Right => -1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// This side is to move, and has a move.
    Turn(Side),
    /// The game ended on this score. Where there are no points, a win for Left is 1.
    Over(i32),
}

impl Status {
    pub fn mover(self) -> Option<Side> {
        match self {
            Self::Turn(side) => Some(side),
            Self::Over(_) => None,
        }
    }
}

/// How a game ends if both sides play perfectly: the winner hurries and the loser delays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Verdict {
    /// The final score, good for Left.
    pub score: i32,
    /// The moves left to play, unless play is endless or they were too costly to count.
    pub plies: Option<u32>,
}

impl Verdict {
    /// A win for `side` or else for its opponent, in no known number of moves.
    pub fn untimed(side: Side, wins: bool) -> Self {
        Self { score: if wins { side.sign() } else { -side.sign() }, plies: None }
    }

    /// Greater is better for `side`.
    pub fn merit(self, side: Side) -> (i32, i64) {
        let score = self.score * side.sign();
        (score, -i64::from(score.signum()) * i64::from(self.plies.unwrap_or(u32::MAX)))
    }
}

/// What a game can tell of a position without a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Glance {
    /// The plies of a draw are not read.
    Settled { score: i32, plies: u32 },
    /// Perfect play gives one of these scores.
    Open(RangeInclusive<i32>),
}

impl Glance {
    pub fn won_by(side: Side, plies: u32) -> Self {
        Self::Settled { score: side.sign(), plies }
    }

    /// Between two scores as `side` sees them.
    pub fn between(side: Side, worst: i32, best: i32) -> Self {
        match side {
            _ if (worst, best) == (0, 0) => Self::Settled { score: 0, plies: 0 },
            Side::Left => Self::Open(worst..=best),
            Side::Right => Self::Open(-best..=-worst),
        }
    }
}

/// Moves worth searching, each after its promise. The most promising is tried first.
pub type Shortlist<M> = Vec<(i32, M)>;

/// The rules of a game. A position knows whose turn it is, so turns need not alternate, and the two
/// sides may have different moves. Only the first four methods are rules; the rest are hints.
pub trait Game {
    type Position: Clone + Eq + Hash;
    type Move: Copy + PartialEq;

    /// A position can recur. Endless play is a draw.
    const HAS_CYCLES: bool = false;
    /// A position tells how many moves led to it.
    const IS_GRADED: bool = false;
    /// `by_theory` counts the plies too, so that a search could add nothing to it.
    const THEORY_COUNTS_PLIES: bool = false;

    fn start(&self) -> Self::Position;

    fn status(&self, position: &Self::Position) -> Status;

    /// The moves open to `side` in an unfinished game, in the order that a reader would list them.
    fn moves(&self, position: &Self::Position, side: Side) -> impl Iterator<Item = Self::Move>;

    fn play(&self, position: &Self::Position, side: Side, choice: Self::Move) -> Self::Position;

    /// False where there are moves beyond those that `moves` gives, so that no search proves anything.
    fn lists_every_move(&self, _position: &Self::Position) -> bool {
        true
    }

    /// The move at a place in `moves`.
    fn nth_move(&self, position: &Self::Position, side: Side, place: usize) -> Option<Self::Move> {
        self.moves(position, side).nth(place)
    }

    /// In the order of `moves`, and with every move that wins in normal or in misère play.
    fn moves_that_may_win(&self, position: &Self::Position, side: Side) -> Vec<Self::Move> {
        self.moves(position, side).collect()
    }

    /// One position that stands for all those symmetric to this one.
    fn canonical(&self, position: &Self::Position) -> Self::Position {
        position.clone()
    }

    /// How many positions are symmetric to this one, itself included. Only for a graded game whose
    /// start has every symmetry, so that all of those can be reached.
    fn class_size(&self, _position: &Self::Position) -> Option<u64> {
        None
    }

    /// In an impartial game, the same position with Left to move.
    fn without_turn(&self, position: Self::Position) -> Self::Position {
        position
    }

    /// Settles an unfinished position, or else adds its moves to `shortlist`. A move may be left
    /// out if one that is listed is at least as good, in the plies to the end too.
    fn glance(
        &self,
        position: &Self::Position,
        side: Side,
        shortlist: &mut Shortlist<Self::Move>,
    ) -> Glance {
        list_all(self, position, side, shortlist)
    }

    /// The same in misère play.
    fn misere_glance(
        &self,
        position: &Self::Position,
        side: Side,
        shortlist: &mut Shortlist<Self::Move>,
    ) -> Glance {
        list_all(self, position, side, shortlist)
    }

    /// `glance` settles every game that perfect play ends in fewer plies than this.
    fn soonest_unseen_end(&self) -> u32 {
        1
    }

    /// The result of an unfinished position by the game's own theory or solver, if it has one that applies.
    fn by_theory(
        &self,
        _position: &Self::Position,
        _effort: &mut Effort,
    ) -> Result<Option<Verdict>, Halt> {
        Ok(None)
    }

    /// The same in misère play.
    fn misere_by_theory(
        &self,
        _position: &Self::Position,
        _effort: &mut Effort,
    ) -> Result<Option<Verdict>, Halt> {
        Ok(None)
    }

    /// The moves that even a beginner should keep to, where a few are plainly called for.
    fn sensible_moves(&self, _position: &Self::Position, _side: Side) -> Option<Vec<Self::Move>> {
        None
    }

    /// A guess at an unfinished position, from -999 (Right wins) to 999 (Left wins).
    fn estimate(&self, _position: &Self::Position) -> i32 {
        0
    }

    /// The moves left, if every drawn game from here is equally long.
    fn length_of_draw(&self, _position: &Self::Position) -> Option<u32> {
        None
    }

    /// Roughly the base-2 logarithm of the number of positions that can follow, erring high.
    fn size(&self, _position: &Self::Position) -> f64 {
        0.0
    }

    /// Roughly the base-2 logarithm of the work to solve it. Alpha-beta needs little more than the
    /// square root of the positions.
    fn hardness(&self, position: &Self::Position) -> f64 {
        0.62 * self.size(position)
    }

    /// The same in misère play.
    fn misere_hardness(&self, position: &Self::Position) -> f64 {
        0.62 * self.size(position)
    }

    /// The work of a glance, where one at Connect Four is 1.
    fn cost(&self) -> u64 {
        1
    }

    /// The same at one position, in a game where that can be far more.
    fn cost_at(&self, _position: &Self::Position) -> u64 {
        self.cost()
    }

    /// The work of listing and making one move, where in most games that is 1.
    fn cost_of_a_move(&self) -> u64 {
        1
    }

    /// The positions that the legal moves lead to.
    fn options(&self, position: &Self::Position) -> impl Iterator<Item = Self::Position> {
        let side = self.status(position).mover();
        side.into_iter().flat_map(move |side| {
            self.moves(position, side).map(move |choice| self.play(position, side, choice))
        })
    }
}

fn list_all<G: Game + ?Sized>(
    game: &G,
    position: &G::Position,
    side: Side,
    shortlist: &mut Shortlist<G::Move>,
) -> Glance {
    shortlist.extend(game.moves(position, side).map(|choice| (0, choice)));
    Glance::Open(-1..=1)
}

/// An insertion sort: the lists are short, and ties must keep their order.
pub(super) fn most_promising_first<M: Copy>(moves: &mut [(i32, M)]) {
    for next in 1..moves.len() {
        let (moved, mut place) = (moves[next], next);
        while place > 0 && moves[place - 1].0 < moved.0 {
            moves[place] = moves[place - 1];
            place -= 1;
        }
        moves[place] = moved;
    }
}
