//! The keys that hold squares. A field counts as `names` says, while the link always counts from 1.
//! These work on the link's text, so that a mistake stays as it was typed.

use super::{Inputs, Tool, key};
use crate::labs::knight::words;
use crate::shell::Step;
use plyground_core::base::text::unfenced;
use plyground_core::base::{BoardSize, Square};
use plyground_engine::knight::{SquareNames, SquareText};
use plyground_engine::{FromSettings, Settings};
use std::collections::BTreeSet;
use yew::Callback;

#[derive(Clone, Copy, PartialEq)]
pub enum SquareKey {
    Start,
    Holes,
    /// The square whose sum the recurrence shows.
    Picked,
}

impl SquareKey {
    const ALL: [Self; 3] = [Self::Start, Self::Holes, Self::Picked];

    pub fn key(self) -> &'static str {
        match self {
            Self::Start => key::FROM,
            Self::Holes => key::HOLES,
            Self::Picked => key::SQUARE,
        }
    }

    fn split(self, text: &str) -> SquareText<'_> {
        if self == Self::Holes { SquareText::list(text) } else { SquareText::one(text) }
    }

    /// What its field shows, if the link has a value.
    pub fn field_text(self, inputs: &Inputs) -> Option<String> {
        let text = inputs.router.settings().get(self.key())?;
        Some(self.split(text).to_field(inputs.display.names, inputs.question.walk.size))
    }

    /// Takes what is typed in its field.
    pub fn field_setter(self, inputs: &Inputs) -> Callback<String> {
        let names = inputs.display.names;
        let size = inputs.question.walk.size;
        let set = inputs.router.setter(self.key(), Step::New);
        set.reform(move |text: String| self.split(&text).to_link(names, size))
    }
}

pub(super) fn write_holes(settings: &mut Settings, holes: &BTreeSet<Square>) {
    let names: Vec<String> = holes.iter().map(Square::to_string).collect();
    settings.set_or_remove(key::HOLES, names.join(","));
}

/// Uses the current tool on a square. With [`Tool::Move`], the square becomes `target`.
pub fn press(inputs: &Inputs, target: SquareKey, square: Square, step: Step) {
    let walk = &inputs.question.walk;
    inputs.router.edit(step, |settings| match inputs.display.tool {
        Tool::Move if walk.is_safe(square) => settings.set(target.key(), square.to_string()),
        Tool::Move => {}
        tool => {
            // From the link and not from `inputs`, which lag behind a quick stroke.
            let text = settings.get(key::HOLES).unwrap_or_default();
            // A list with a fault in it is left for the visitor to mend.
            let Ok(holes) = SquareText::list(text).read(SquareNames::Chess, walk.size) else {
                return;
            };
            let mut holes = BTreeSet::from_iter(holes);
            if tool == Tool::Paint && square != inputs.question.from {
                holes.insert(square);
            } else {
                holes.remove(&square);
            }
            write_holes(settings, &holes);
        }
    });
}

/// The first text of the link that gives a square by numbers, and the squares that it was read as.
pub fn given_by_numbers(inputs: &Inputs) -> Option<(&str, Vec<Square>)> {
    for square_key in SquareKey::ALL {
        let Some(text) = inputs.router.settings().get(square_key.key()) else { continue };
        let typed = square_key.split(text);
        if typed.has_pair()
            && let Ok(squares) = typed.read(inputs.display.names, inputs.question.walk.size)
        {
            return Some((text, squares));
        }
    }
    None
}

/// Sets `names`. Squares that were refused for having a 0 are read again, now that they may have.
pub fn names_setter(inputs: &Inputs) -> Callback<String> {
    let router = inputs.router.clone();
    let size = inputs.question.walk.size;
    Callback::from(move |choice: String| {
        router.edit(Step::New, |settings| {
            settings.set(key::NAMES, choice);
            let names = SquareNames::from_settings(settings).unwrap_or_default();
            for square_key in SquareKey::ALL {
                let typed = square_key.split(settings.get(square_key.key()).unwrap_or_default());
                if typed.has_zero() {
                    let text = typed.to_link(names, size);
                    settings.set(square_key.key(), text);
                }
            }
        });
    })
}

/// Sets `board`. What no longer fits goes with the old board, rather than becoming an error.
pub fn board_setter(inputs: &Inputs) -> Callback<String> {
    let router = inputs.router.clone();
    Callback::from(move |text: String| {
        let size =
            if text.trim().is_empty() { Ok(BoardSize::CHESS) } else { unfenced(&text).parse() };
        let mut cut = Vec::new();
        router.edit(Step::New, |settings| {
            settings.set_or_remove(key::BOARD, text);
            let Ok(size) = size else { return };
            for square_key in SquareKey::ALL {
                let before = settings.get(square_key.key()).unwrap_or_default();
                let kept = square_key.split(before).cut_to(size);
                if kept != before {
                    cut.push(square_key);
                }
                settings.set_or_remove(square_key.key(), kept);
            }
        });
        if let Some(sentence) = words::board::lost_by_resizing(&cut) {
            router.report_side_effect(sentence);
        }
    })
}
