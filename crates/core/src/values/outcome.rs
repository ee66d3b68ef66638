//! Who wins a game, with best play.

/// How a game ends for the player who starts it.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum GameResult {
    Win,
    Loss,
    Draw,
}

/// Who wins a game with best play: its outcome class.
///
/// A game that always ends is in one of the first four. In a loopy game, endless play is a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Left wins, whoever starts.
    Left,
    /// Right wins, whoever starts.
    Right,
    /// The next player wins: whoever starts.
    Next,
    /// The previous player wins: whoever does not start.
    Previous,
    /// It is drawn, whoever starts.
    Draw,
    /// Left wins by starting. It is drawn if Right starts.
    LeftWinsStarting,
    /// Right wins by starting. It is drawn if Left starts.
    RightWinsStarting,
    /// Left loses by starting. It is drawn if Right starts.
    LeftLosesStarting,
    /// Right loses by starting. It is drawn if Left starts.
    RightLosesStarting,
}

impl Outcome {
    /// From the result for Left if Left starts, and for Right if Right starts.
    pub(crate) fn new(results: [GameResult; 2]) -> Self {
        use GameResult::{Draw, Loss, Win};
        match results {
            [Win, Loss] => Self::Left,
            [Loss, Win] => Self::Right,
            [Win, Win] => Self::Next,
            [Loss, Loss] => Self::Previous,
            [Draw, Draw] => Self::Draw,
            [Win, Draw] => Self::LeftWinsStarting,
            [Draw, Win] => Self::RightWinsStarting,
            [Loss, Draw] => Self::LeftLosesStarting,
            [Draw, Loss] => Self::RightLosesStarting,
        }
    }

    /// `L`, `R`, `N`, `P` or `D`. Where only one start is drawn, the letter says how the other
    /// goes, and `+` or `-` whether that suits Left or Right.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Left => "L",
            Self::Right => "R",
            Self::Next => "N",
            Self::Previous => "P",
            Self::Draw => "D",
            Self::LeftWinsStarting => "N+",
            Self::RightWinsStarting => "N-",
            Self::LeftLosesStarting => "P-",
            Self::RightLosesStarting => "P+",
        }
    }
}
