//! The rules of a game, and how it ends.

use std::hash::Hash;

/// The two players, named as in *Winning Ways*. Scores are good for Left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Side {
    /// Blue, who usually starts.
    Left,
    /// Red.
    Right,
}

impl Side {
    /// The other side.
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

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// This side is to move, and has a move.
    Turn(Side),
    /// The game ended on this score. Where there are no points, a win for Left is 1.
    Over(i32),
}

impl Status {
    /// `None` once the game is over.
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
    /// The moves left to play. `None` if play is endless, if they were too costly to count, and in
    /// most drawn games.
    pub plies: Option<u32>,
}

impl Verdict {
    /// A win for `side` or else for its opponent, in no known number of moves.
    pub(crate) fn untimed(side: Side, wins: bool) -> Self {
        Self { score: if wins { side.sign() } else { -side.sign() }, plies: None }
    }

    /// Greater is better for `side`.
    #[doc(hidden)]
    pub fn merit(self, side: Side) -> (i32, i64) {
        let score = self.score * side.sign();
        (score, -i64::from(score.signum()) * i64::from(self.plies.unwrap_or(u32::MAX)))
    }
}

/// The rules of a game. A position knows whose turn it is, so turns need not alternate, and the two
/// sides may have different moves.
pub trait Game {
    /// All that decides what can happen next, including whose turn it is.
    type Position: Clone + Eq + Hash;
    /// What a player chooses.
    type Move: Copy + PartialEq;

    /// Set this if a position can recur. Endless play is a draw.
    const HAS_CYCLES: bool = false;

    /// The position before the first move.
    fn start(&self) -> Self::Position;

    /// Whose turn it is, or else the final score.
    fn status(&self, position: &Self::Position) -> Status;

    /// The moves open to `side` in an unfinished game, in the order that a reader would list them.
    fn moves(&self, position: &Self::Position, side: Side) -> impl Iterator<Item = Self::Move>;

    /// The position after `side` makes one of its [`moves`](Self::moves).
    fn play(&self, position: &Self::Position, side: Side, choice: Self::Move) -> Self::Position;

    /// False where there are moves beyond those that `moves` gives, so that no search proves anything.
    #[doc(hidden)]
    fn lists_every_move(&self, _position: &Self::Position) -> bool {
        true
    }

    /// The positions that the legal moves lead to.
    fn options(&self, position: &Self::Position) -> impl Iterator<Item = Self::Position> {
        let side = self.status(position).mover();
        side.into_iter().flat_map(move |side| {
            self.moves(position, side).map(move |choice| self.play(position, side, choice))
        })
    }
}
