//! The row that the player is filling in, and what each input does to it and to the game.

use super::game::{Codemaker, Game, contradiction};
use crate::browser;
use crate::labs::mastermind::board::pegs::no_such_peg;
use crate::labs::mastermind::board::{Draft, Edit, Input};
use crate::labs::mastermind::errors::BoardError;
use plyground_core::mastermind::{Code, Colour, Symbols};

#[derive(Clone, Debug, PartialEq)]
pub struct GuessEditor {
    pub draft: Draft,
    /// Taps cross out colours and hold pegs, instead of placing and lifting them.
    pub is_noting: bool,
    pub error: Option<BoardError>,
    /// Guesses that the adversary has yet to answer.
    pub unanswered: Vec<Code>,
}

pub enum Outcome {
    Nothing,
    /// The game has moved on.
    Played(Box<Game>),
    /// A code has been set for a friend.
    Challenge(Box<Game>),
    /// The player wants the next game.
    Next,
}

/// A game has no id until its code is set.
fn storage_name(game: &Game) -> String {
    let id = game.id().unwrap_or_else(|| game.maker.name().to_owned());
    format!("mastermind.desk.{id}.{}", game.rules)
}

impl GuessEditor {
    fn new(game: &Game) -> Self {
        Self { draft: Draft::new(game.rules), is_noting: false, error: None, unanswered: vec![] }
    }

    /// As it was left at this game, in this window.
    pub fn kept(game: &Game) -> Self {
        let text = browser::kept(&storage_name(game)).unwrap_or_default();
        let mut parts = text.split(' ');
        let Some(draft) = parts.next().and_then(|text| Draft::read(game.rules, text)) else {
            return Self::new(game);
        };
        let is_noting = parts.next() == Some("true");
        let unanswered = parts.filter_map(|guess| game.rules.read_code(guess).ok()).collect();
        Self { draft, is_noting, error: None, unanswered }
    }

    /// The same, but a finished game leaves nothing behind for another try at it.
    pub fn for_board(game: &Game) -> Self {
        if game.is_over() {
            Self::new(game).keep(game);
        }
        Self::kept(game)
    }

    pub fn keep(&self, game: &Game) {
        let mut parts = vec![self.draft.write(), self.is_noting.to_string()];
        parts.extend(self.unanswered.iter().map(Code::to_string));
        let is_clear = self.draft.is_empty() && !self.is_noting && self.unanswered.is_empty();
        browser::keep(&storage_name(game), &if is_clear { String::new() } else { parts.join(" ") });
    }

    pub fn take(&mut self, input: Input, game: &Game, salt: u16) -> Outcome {
        self.error = None;
        match input {
            Input::Send if game.is_over() => return Outcome::Next,
            _ if game.is_over() => {}
            Input::Send => return self.send(game.clone(), salt),
            Input::Cross(colour) => return cross(game.clone(), colour),
            Input::Edit(Edit::Put(colour)) if self.is_noting => return cross(game.clone(), colour),
            Input::Edit(Edit::Lift(socket)) if self.is_noting => {
                self.draft.apply(Edit::Hold(socket))
            }
            Input::Edit(edit) => self.draft.apply(edit),
            Input::Typed('n') => self.is_noting = !self.is_noting,
            Input::Typed('h') => {
                if let Some(socket) = self.draft.nearest_peg() {
                    self.draft.apply(Edit::Hold(socket));
                }
            }
            Input::Typed('r') => {
                if let Some(&last) = game.guesses.last() {
                    self.draft.apply(Edit::Fill(last));
                }
            }
            Input::Typed(typed) => {
                let symbols = Symbols::usual(game.rules);
                match symbols.colour(typed) {
                    Some(colour) => return self.take(Input::Edit(Edit::Put(colour)), game, salt),
                    None => self.error = Some(no_such_peg(&symbols, typed)),
                }
            }
            Input::Escape => self.is_noting = false,
        }
        Outcome::Nothing
    }

    fn send(&mut self, mut game: Game, salt: u16) -> Outcome {
        let Some(code) = self.draft.guess() else {
            self.error = Some(self.draft.fault(&Symbols::usual(game.rules)));
            return Outcome::Nothing;
        };
        self.error = self.hard_mode_refusal(&game, code);
        if self.error.is_some() {
            return Outcome::Nothing;
        }
        self.draft.clear();
        if game.secret.is_none() {
            // A peg of the secret that was held must not show when the next code is set.
            self.draft = Draft::new(game.rules);
        }
        self.is_noting = false;
        match (game.secret, game.maker) {
            (None, Codemaker::Friend) => {
                game.hide(code, salt);
                return Outcome::Challenge(Box::new(game));
            }
            (None, _) => game.hide(code, salt),
            (Some(_), Codemaker::Adversary(_)) => {
                if game.guesses.len() + self.unanswered.len() < game.limit as usize {
                    self.unanswered.push(code);
                }
                return Outcome::Nothing;
            }
            (Some(_), _) => game.play(code),
        }
        Outcome::Played(Box::new(game))
    }

    fn hard_mode_refusal(&self, game: &Game, guess: Code) -> Option<BoardError> {
        if !game.is_hard {
            return None;
        }
        if !self.unanswered.is_empty() {
            return Some(BoardError::NoAnswerYet);
        }
        let broken = contradiction(&game.rows(), guess)?;
        Some(BoardError::BreaksHardMode {
            row_number: broken.place + 1,
            would_get: broken.would_get,
        })
    }
}

fn cross(mut game: Game, colour: Colour) -> Outcome {
    game.crossed = game
        .rules
        .colours()
        .filter(|other| game.crossed.contains(other) != (*other == colour))
        .collect();
    Outcome::Played(Box::new(game))
}
