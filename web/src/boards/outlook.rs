//! A position's value in words.

use crate::widgets::{Accent, Hue, Tone};
use plyground_core::catalogue::Features;
use plyground_core::search::{Appraisal, Side};
use plyground_engine::format::counted;

#[derive(Clone, Debug, PartialEq)]
pub struct Outlook {
    /// `X wins`, `draw`, or an estimate such as `≈ +0.12`.
    pub result: String,
    brief: String,
    pub plies: Option<u32>,
    pub tone: Tone,
}

impl Outlook {
    pub fn new(
        appraisal: Appraisal,
        features: Features,
        name: impl Fn(Side) -> &'static str,
    ) -> Self {
        let (result, brief, plies) = match appraisal {
            Appraisal::Proved(verdict) => match Side::winning(verdict.score).map(name) {
                Some(name) if features.is_scored => {
                    let margin = verdict.score.abs();
                    (format!("{name} by {margin}"), format!("{}{margin}", &name[..1]), None)
                }
                Some(name) => (format!("{name} wins"), name[..1].to_owned(), verdict.plies),
                None => (
                    "draw".to_owned(),
                    "=".to_owned(),
                    verdict.plies.filter(|_| !features.is_scored),
                ),
            },
            Appraisal::Estimated { .. } if !features.guesses => {
                ("unknown".to_owned(), "?".to_owned(), None)
            }
            Appraisal::Estimated { lean, .. } => {
                let sign = ["−", "", "+"][((lean / 10).signum() + 1) as usize];
                (format!("≈ {sign}0.{:02}", lean.abs() / 10), "≈".to_owned(), None)
            }
        };
        Self { result, brief, plies, tone: Self::tone_of(appraisal) }
    }

    pub fn is_estimate(&self) -> bool {
        self.tone.accent == Some(Accent::Guess)
    }

    /// A few characters: the winner's initial, and the margin or the moves to the end.
    pub fn abbreviated(&self) -> String {
        format!("{}{}", self.brief, self.plies.map(|it| it.to_string()).unwrap_or_default())
    }

    pub fn tone_of(appraisal: Appraisal) -> Tone {
        match appraisal {
            Appraisal::Proved(verdict) => Hue::of(Side::winning(verdict.score)).into(),
            Appraisal::Estimated { lean: 10.., .. } => Hue::Left.with(Accent::Guess),
            Appraisal::Estimated { lean: ..=-10, .. } => Hue::Right.with(Accent::Guess),
            Appraisal::Estimated { .. } => Hue::Drawn.with(Accent::Guess),
        }
    }

    /// Counting the move that leads to the position.
    pub fn before_the_move(self) -> Self {
        Self { plies: self.plies.map(|plies| plies + 1), ..self }
    }

    pub fn spoken(&self) -> String {
        match self.plies {
            Some(plies @ 1..) => format!("{} in {}", self.result, counted(plies, "move")),
            _ => self.result.replace('≈', "estimated at"),
        }
    }
}

pub fn side_class(side: Option<Side>) -> &'static str {
    Hue::of(side).class()
}
