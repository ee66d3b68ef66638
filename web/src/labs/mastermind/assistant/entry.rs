//! The row being entered or edited, with its feedback.

use super::scene::{Scene, write_rows};
use crate::browser;
use crate::labs::mastermind::board::pegs::no_such_peg;
use crate::labs::mastermind::board::{Draft, Edit, Input};
use crate::labs::mastermind::settings::write_symbols;
use crate::shell::Link;
use plyground_core::base::text::listed;
use plyground_core::mastermind::{Code, Colour, Feedback, History, Row, Rules, Symbols};
use plyground_engine::Settings;

const NO_KEYS: Feedback = Feedback { black: 0, white: 0 };

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Board(Input),
    Keys {
        black: i8,
        white: i8,
    },
    /// Puts a guess in the row.
    Try(Code),
    Open(usize),
    Ignore,
    Delete,
}

#[derive(Clone, PartialEq)]
pub struct OpenRow {
    /// `None` while the row shows the computer's guess.
    own: Option<Draft>,
    pub keys: Feedback,
}

impl Default for OpenRow {
    fn default() -> Self {
        Self { own: None, keys: NO_KEYS }
    }
}

impl OpenRow {
    fn write(&self) -> String {
        let own = self.own.as_ref().map(Draft::write).unwrap_or_default();
        format!("{}/{}/{own}", self.keys.black, self.keys.white)
    }

    fn read(rules: Rules, text: &str) -> Option<Self> {
        let mut parts = text.split('/');
        let mut count = || parts.next()?.parse().ok().filter(|count| count <= Rules::PEGS.end());
        let keys = Feedback { black: count()?, white: count()? };
        Some(Self { own: Draft::read(rules, parts.next()?), keys })
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Entry {
    pub row: OpenRow,
    /// The place of the row being edited, and the new row, which waits meanwhile.
    edit: Option<(usize, OpenRow)>,
    pub complaint: Option<String>,
    /// How many times B has been typed, with nothing else, over the computer's guess.
    leading_bs: u8,
}

/// An entry belongs to the rows above it, so Undo and Back bring it back with them.
fn storage_name(symbols: &Symbols, rows: &[(Row, bool)]) -> String {
    let mut settings = Settings::default();
    write_symbols(&mut settings, symbols);
    write_rows(&mut settings, symbols, rows);
    format!("mastermind.entry.{}", Link::query(&settings))
}

impl Entry {
    /// As it was left under these rows, in this window.
    pub fn kept(symbols: &Symbols, rows: &[(Row, bool)]) -> Self {
        let text = browser::kept(&storage_name(symbols, rows)).unwrap_or_default();
        let parts: Vec<&str> = text.split(' ').collect();
        let read = |text| OpenRow::read(symbols.rules(), text).unwrap_or_default();
        let edit = match parts[..] {
            [_, place, waiting] => {
                let place = place.parse().ok().filter(|&place: &usize| place < rows.len());
                place.map(|place| (place, read(waiting)))
            }
            _ => None,
        };
        Self { row: read(parts[0]), edit, ..Self::default() }
    }

    pub fn keep(&self, symbols: &Symbols, rows: &[(Row, bool)]) {
        let text = match &self.edit {
            Some((place, waiting)) => format!("{} {place} {}", self.row.write(), waiting.write()),
            None if self.row == OpenRow::default() => String::new(),
            None => self.row.write(),
        };
        browser::keep(&storage_name(symbols, rows), &text);
    }

    pub fn editing(&self) -> Option<usize> {
        self.edit.as_ref().map(|&(place, _)| place)
    }

    pub fn draft(&self, scene: &Scene, suggestion: Option<Code>) -> Draft {
        let suggested = || suggestion.map(|guess| Draft::of(scene.rules(), guess));
        self.row.own.clone().or_else(suggested).unwrap_or_else(|| Draft::new(scene.rules()))
    }

    /// Returns the rows, if they are to change.
    pub fn take(
        &mut self,
        action: Action,
        scene: &Scene,
        suggestion: Option<Code>,
    ) -> Option<Vec<(Row, bool)>> {
        self.complaint = None;
        let leading_bs = std::mem::take(&mut self.leading_bs);
        match action {
            Action::Board(Input::Send) | Action::Ignore | Action::Delete => {
                let rows = self.changed_rows(action, scene, suggestion)?;
                self.close();
                return Some(rows);
            }
            Action::Open(place) => {
                if let Some(open) = self.editing().filter(|_| self.has_unsaved_edit(scene)) {
                    self.complaint =
                        Some(format!("Save or cancel the change to row {} first.", open + 1));
                    return None;
                }
                let (row, _) = scene.rows.get(place)?;
                let own = Some(Draft::of(scene.rules(), row.guess));
                let before = std::mem::replace(&mut self.row, OpenRow { own, keys: row.feedback });
                let waiting = self.edit.take().map_or(before, |(_, waiting)| waiting);
                self.edit = Some((place, waiting));
            }
            Action::Board(Input::Escape) => self.close(),
            Action::Try(guess) => self.row.own = Some(Draft::of(scene.rules(), guess)),
            Action::Keys { black, white } => self.add_keys(scene, black, white),
            Action::Board(Input::Typed(typed)) => self.take_typed(typed, leading_bs, scene),
            Action::Board(Input::Edit(Edit::Put(colour))) => self.put(colour, scene),
            Action::Board(Input::Edit(Edit::Erase)) if self.row.keys != NO_KEYS => {
                self.row.keys = NO_KEYS;
            }
            Action::Board(Input::Edit(edit)) => {
                let mut draft = self.draft(scene, suggestion);
                draft.apply(edit);
                self.row.own = Some(draft);
            }
            Action::Board(Input::Cross(_)) => {}
        }
        None
    }

    fn has_unsaved_edit(&self, scene: &Scene) -> bool {
        let Some((row, _)) = self.editing().and_then(|place| scene.rows.get(place)) else {
            return false;
        };
        self.row.keys != row.feedback || self.draft(scene, None).guess() != Some(row.guess)
    }

    /// Ends an edit, or empties the new row.
    fn close(&mut self) {
        self.row = self.edit.take().map(|(_, waiting)| waiting).unwrap_or_default();
    }

    fn changed_rows(
        &mut self,
        action: Action,
        scene: &Scene,
        suggestion: Option<Code>,
    ) -> Option<Vec<(Row, bool)>> {
        let mut rows = scene.rows.clone();
        match (action, self.editing()) {
            (Action::Ignore, Some(place)) => rows[place].1 = !rows[place].1,
            (Action::Delete, Some(place)) => {
                rows.remove(place);
            }
            (Action::Ignore | Action::Delete, None) => return None,
            (_, place) => match (self.finished_row(scene, suggestion), place) {
                (Ok(row), Some(place)) => rows[place] = (row, true),
                (Ok(row), None) => rows.push((row, true)),
                (Err(why), _) => {
                    self.complaint = Some(why);
                    return None;
                }
            },
        }
        Some(rows)
    }

    /// A peg put on the computer's guess, or on a row being edited, starts the row afresh.
    fn put(&mut self, colour: Colour, scene: &Scene) {
        let goes_on = |own: &Draft| own.cursor().is_some() || self.edit.is_none();
        let own = self.row.own.clone().filter(goes_on);
        let mut draft = own.unwrap_or_else(|| Draft::new(scene.rules()));
        draft.apply(Edit::Put(colour));
        self.row.own = Some(draft);
    }

    /// B, K and W are keys unless they are colours, and then they are keys once the row is full.
    fn take_typed(&mut self, typed: char, leading_bs: u8, scene: &Scene) {
        let symbols = scene.symbols();
        let is_filling = self.row.own.as_ref().is_some_and(|own| own.cursor().is_some());
        let is_full = self.row.own.is_some() && !is_filling && self.edit.is_none();
        let is_symbol = symbols.colour(typed).is_some();
        let colours = match symbols.colour(typed) {
            Some(colour) => vec![colour],
            None => symbols.meanings(typed),
        };
        let is_key = colours.is_empty() || is_full || !is_symbol && !is_filling;
        match (typed, &colours[..]) {
            ('b' | 'k' | '+', _) if is_key => {
                self.add_keys(scene, 1, 0);
                if typed == 'b' && self.row.own.is_none() && self.complaint.is_none() {
                    self.leading_bs = leading_bs + 1;
                }
            }
            ('w' | '-', _) if is_key => self.add_keys(scene, 0, 1),
            (_, []) => self.complaint = Some(no_such_peg(symbols, typed)),
            (_, &[colour]) => {
                // Another initial shows that the Bs before it were blue pegs, and not black keys.
                if let (false, &[blue]) = (is_symbol, &symbols.meanings('b')[..]) {
                    for _ in 0..leading_bs {
                        self.add_keys(scene, -1, 0);
                        self.put(blue, scene);
                    }
                }
                self.put(colour, scene);
            }
            (_, several) => {
                let names = listed(several.iter().filter_map(|&colour| symbols.name(colour)), "or");
                let typed = typed.to_uppercase();
                self.complaint = Some(format!("{typed} could be {names}. Type the peg’s number."));
            }
        }
    }

    fn add_keys(&mut self, scene: &Scene, black: i8, white: i8) {
        let keys = Feedback {
            black: self.row.keys.black.saturating_add_signed(black),
            white: self.row.keys.white.saturating_add_signed(white),
        };
        match scene.rules().pegs() {
            pegs if usize::from(keys.black + keys.white) > pegs => {
                self.complaint = Some(format!("A row has room for {pegs} key pegs."))
            }
            _ => self.row.keys = keys,
        }
    }

    fn finished_row(&self, scene: &Scene, suggestion: Option<Code>) -> Result<Row, String> {
        if self.edit.is_none() && scene.is_won() {
            return Err("The code is found. Start again for another.".into());
        }
        if self.edit.is_none() && scene.rows.len() + 1 >= History::MOST_ROWS {
            return Err("The board is full.".into());
        }
        // The computer's guess may fill the row a moment later, and these words must then still hold.
        if self.row.own.is_none() && suggestion.is_none() {
            return Err("The row had no guess yet, so nothing was sent.".into());
        }
        let symbols = scene.symbols();
        let draft = self.draft(scene, suggestion);
        let guess = draft.guess().ok_or_else(|| draft.fault(symbols))?;
        if let Some(secret) = scene.secret {
            return Ok(Row::scored(secret, guess));
        }
        let text = symbols.write_row(Row { guess, feedback: self.row.keys });
        symbols.read_row(&text).map_err(|why| why.to_string())
    }
}
