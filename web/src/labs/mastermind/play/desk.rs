//! What lies in front of the player besides the game itself, and what each input does to both.

use super::game::{Game, Maker};
use crate::browser;
use crate::labs::mastermind::board::pegs::no_such_peg;
use crate::labs::mastermind::board::{Draft, Edit, Input};
use plyground_core::mastermind::{Code, Colour, Symbols};

#[derive(Clone, Debug, PartialEq)]
pub struct Desk {
    pub draft: Draft,
    /// Taps cross out colours and hold pegs, instead of placing and lifting them.
    pub noting: bool,
    pub complaint: Option<String>,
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

impl Desk {
    fn new(game: &Game) -> Self {
        Self { draft: Draft::new(game.rules), noting: false, complaint: None, unanswered: vec![] }
    }

    /// As it was left at this game, in this window.
    pub fn kept(game: &Game) -> Self {
        let text = browser::kept(&storage_name(game)).unwrap_or_default();
        let mut parts = text.split(' ');
        let Some(draft) = parts.next().and_then(|text| Draft::read(game.rules, text)) else {
            return Self::new(game);
        };
        let noting = parts.next() == Some("true");
        let unanswered = parts.filter_map(|guess| game.rules.read_code(guess).ok()).collect();
        Self { draft, noting, complaint: None, unanswered }
    }

    pub fn keep(&self, game: &Game) {
        let mut parts = vec![self.draft.write(), self.noting.to_string()];
        parts.extend(self.unanswered.iter().map(Code::to_string));
        let is_clear = self.draft.is_empty() && !self.noting && self.unanswered.is_empty();
        browser::keep(&storage_name(game), &if is_clear { String::new() } else { parts.join(" ") });
    }

    pub fn take(&mut self, input: Input, game: &Game, salt: u16) -> Outcome {
        self.complaint = None;
        match input {
            Input::Send if game.is_over() => return Outcome::Next,
            _ if game.is_over() => {}
            Input::Send => return self.send(game.clone(), salt),
            Input::Cross(colour) => return cross(game.clone(), colour),
            Input::Edit(Edit::Put(colour)) if self.noting => return cross(game.clone(), colour),
            Input::Edit(Edit::Lift(socket)) if self.noting => self.draft.apply(Edit::Hold(socket)),
            Input::Edit(edit) => self.draft.apply(edit),
            Input::Typed('n') => self.noting = !self.noting,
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
                    None => self.complaint = Some(no_such_peg(&symbols, typed)),
                }
            }
            Input::Escape => self.noting = false,
        }
        Outcome::Nothing
    }

    fn send(&mut self, mut game: Game, salt: u16) -> Outcome {
        let Some(code) = self.draft.guess() else {
            self.complaint = Some(self.draft.fault(&Symbols::usual(game.rules)));
            return Outcome::Nothing;
        };
        self.draft.clear();
        if game.secret.is_none() {
            // A peg of the secret that was held must not show when the next code is set.
            self.draft = Draft::new(game.rules);
        }
        self.noting = false;
        match (game.secret, game.maker) {
            (None, Maker::Friend) => {
                game.hide(code, salt);
                return Outcome::Challenge(Box::new(game));
            }
            (Some(_), Maker::Adversary(_)) => {
                let room = game.limit as usize - game.guesses.len() > self.unanswered.len();
                self.unanswered.extend(room.then_some(code));
            }
            (secret, _) => {
                if secret.is_some() {
                    game.play(code)
                } else {
                    game.hide(code, salt)
                }
                return Outcome::Played(Box::new(game));
            }
        }
        Outcome::Nothing
    }
}

fn cross(mut game: Game, colour: Colour) -> Outcome {
    game.crossed =
        game.rules.colours().filter(|it| game.crossed.contains(it) != (*it == colour)).collect();
    Outcome::Played(Box::new(game))
}
