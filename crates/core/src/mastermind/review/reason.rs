use super::{Grade, Oversight};
use crate::mastermind::{Choice, Code, History};

/// A guess is called uneven if it leaves over this many times as many codes as the best one.
const UNEVEN: f64 = 1.1;

/// The one thing most worth saying of a guess. The first five are praise.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Reason {
    /// It is the only code left.
    OnlyCode,
    /// It may be the secret, and each other possible code would give it a different feedback.
    Decisive,
    /// It is a strong first guess.
    Opening,
    /// It may be the secret, and is strong.
    Candidate,
    /// It cannot be the secret, but is strong all the same.
    Probe,
    /// It is the guess of this row, counted from 0.
    Repeat { row: usize },
    /// It ignores something that the best guess heeds.
    Overlooked(Oversight),
    /// Every possible code gives it the same feedback.
    NothingNew,
    /// It is an uneven first guess, with only so many colours where the best has more.
    FewColours { colours: u32 },
    /// On average it leaves clearly more codes than the best guess.
    Uneven,
    /// It leaves few enough codes, but they take longer to tell apart.
    HardToFinish,
}

impl Reason {
    pub(super) fn find(history: &History, grade: Grade, played: &Choice, best: &Choice) -> Self {
        match grade {
            Grade::Best | Grade::Good => Self::strength(history, played),
            Grade::Inaccurate | Grade::Mistake => Self::weakness(history, played, best),
        }
    }

    fn strength(history: &History, played: &Choice) -> Self {
        if !played.possible {
            Self::Probe
        } else if history.remaining() == 1 {
            Self::OnlyCode
        } else if played.partition.largest() == 1 {
            Self::Decisive
        } else if history.rows().is_empty() {
            Self::Opening
        } else {
            Self::Candidate
        }
    }

    fn weakness(history: &History, played: &Choice, best: &Choice) -> Self {
        if let Some(row) = history.rows().iter().position(|row| row.guess == played.guess) {
            return Self::Repeat { row };
        }
        if let Some(oversight) = Oversight::find(history, played.guess)
            && !oversight.is_shared_by(best.guess, history)
        {
            return Self::Overlooked(oversight);
        }
        let is_uneven = played.partition.expected_size() > UNEVEN * best.partition.expected_size();
        let colours = colours_in(played.guess);
        if played.partition.parts().len() == 1 {
            Self::NothingNew
        } else if is_uneven && history.rows().is_empty() && colours < colours_in(best.guess) {
            Self::FewColours { colours }
        } else if is_uneven {
            Self::Uneven
        } else {
            Self::HardToFinish
        }
    }
}

fn colours_in(code: Code) -> u32 {
    code.colour_set().count_ones()
}
