//! The row being filled in.

use crate::labs::mastermind::errors::BoardError;
use plyground_core::mastermind::{Code, Colour, Rules, Symbols};

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    rules: Rules,
    sockets: Vec<Option<Colour>>,
    /// The socket that the next peg goes into; none once the row is full.
    cursor: Option<usize>,
    /// Sockets whose pegs stay for the next row.
    held: Vec<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Put(Colour),
    Erase,
    /// Empties a socket and puts the cursor there.
    Lift(usize),
    Move(isize),
    Fill(Code),
    /// A dragged peg lands in a socket or off the row. One from another socket swaps with it.
    Drop {
        colour: Colour,
        from: Option<usize>,
        to: Option<usize>,
    },
    Hold(usize),
}

impl Draft {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            sockets: vec![None; rules.pegs()],
            cursor: Some(0),
            held: vec![false; rules.pegs()],
        }
    }

    pub fn of(rules: Rules, code: Code) -> Self {
        let mut draft = Self::new(rules);
        draft.apply(Edit::Fill(code));
        draft
    }

    /// The pegs, the holds and the cursor, as in `12--,.h..,2`.
    pub fn write(&self) -> String {
        let peg = |peg: &Option<Colour>| peg.map_or_else(|| "-".to_owned(), |peg| peg.to_string());
        let pegs: String = self.sockets.iter().map(peg).collect();
        let holds: String = self.held.iter().map(|&held| if held { 'h' } else { '.' }).collect();
        format!("{pegs},{holds},{}", self.cursor.unwrap_or(self.sockets.len()))
    }

    /// `None` unless [`Self::write`] could have written it under these rules.
    pub fn read(rules: Rules, text: &str) -> Option<Self> {
        let (pegs, rest) = text.split_once(',')?;
        let (holds, cursor) = rest.split_once(',')?;
        let peg = |symbol| Colour::from_symbol(symbol).filter(|&colour| rules.has(colour));
        let draft = Self {
            rules,
            sockets: pegs.chars().map(peg).collect(),
            cursor: cursor.parse().ok().filter(|&at| at < rules.pegs()),
            held: holds.chars().map(|hold| hold == 'h').collect(),
        };
        (draft.sockets.len() == rules.pegs() && draft.held.len() == rules.pegs()).then_some(draft)
    }

    pub fn is_empty(&self) -> bool {
        self.sockets.iter().all(Option::is_none)
    }

    pub fn is_held(&self, socket: usize) -> bool {
        self.held[socket]
    }

    /// The socket that a hold from the keyboard means: the cursor's, or the last peg before it.
    pub fn nearest_peg(&self) -> Option<usize> {
        let upto = self.cursor.map_or(self.sockets.len(), |at| at + 1);
        (0..upto).rev().find(|&at| self.sockets[at].is_some())
    }

    /// Empties all but the held sockets.
    pub fn clear(&mut self) {
        for (peg, &is_held) in self.sockets.iter_mut().zip(&self.held) {
            if !is_held {
                *peg = None;
            }
        }
        self.seek(0);
    }

    /// Puts the cursor on the first empty socket from `start`, going round.
    fn seek(&mut self, start: usize) {
        self.cursor =
            (start..self.sockets.len()).chain(0..start).find(|&at| self.sockets[at].is_none());
    }

    pub fn sockets(&self) -> &[Option<Colour>] {
        &self.sockets
    }

    pub fn cursor(&self) -> Option<usize> {
        self.cursor
    }

    pub fn apply(&mut self, edit: Edit) {
        let pegs = self.sockets.len();
        match edit {
            Edit::Put(colour) => {
                let Some(at) = self.cursor else { return };
                self.sockets[at] = Some(colour);
                self.seek(at);
            }
            Edit::Erase => {
                let upto = self.cursor.map_or(pegs, |at| at + 1);
                let mut order = (0..upto).rev().chain((upto..pegs).rev());
                if let Some(at) = order.find(|&at| self.sockets[at].is_some() && !self.held[at]) {
                    self.apply(Edit::Lift(at));
                }
            }
            Edit::Lift(at) => {
                self.sockets[at] = None;
                self.held[at] = false;
                self.cursor = Some(at);
            }
            Edit::Hold(at) => self.held[at] = !self.held[at] && self.sockets[at].is_some(),
            Edit::Drop { colour, from, to } => {
                let displaced = to.and_then(|to| self.sockets[to].replace(colour));
                if let Some(from) = from.filter(|&from| Some(from) != to) {
                    self.sockets[from] = displaced;
                    self.held[from] = false;
                }
                self.seek(0);
            }
            Edit::Move(by) => {
                self.cursor =
                    Some(self.cursor.unwrap_or(pegs).saturating_add_signed(by).min(pegs - 1));
            }
            Edit::Fill(code) => {
                self.sockets = code.colours().map(Some).collect();
                self.cursor = None;
            }
        }
    }

    /// The guess, if the row can be sent.
    pub fn guess(&self) -> Option<Code> {
        let colours: Vec<Colour> = self.sockets.iter().flatten().copied().collect();
        Code::new(&colours).filter(|&code| self.rules.allows(code))
    }

    /// Why the row cannot be sent, when it cannot.
    pub fn fault(&self, symbols: &Symbols) -> BoardError {
        let colours: Vec<Colour> = self.sockets.iter().flatten().copied().collect();
        let missing = self.sockets.len() - colours.len();
        match (1..colours.len()).find(|&at| colours[..at].contains(&colours[at])) {
            Some(at) if missing == 0 => {
                BoardError::RepeatedPeg { symbol: symbols.symbol(colours[at]) }
            }
            _ => BoardError::MissingPegs { count: missing as u32 },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `<` erases, `(` and `)` move the cursor, and anything else is a peg.
    fn typed(rules: Rules, keys: &str) -> Result<String, String> {
        let mut draft = Draft::new(rules);
        for key in keys.chars() {
            draft.apply(match key {
                '<' => Edit::Erase,
                '(' => Edit::Move(-1),
                ')' => Edit::Move(1),
                _ => Edit::Put(Colour::from_symbol(key).unwrap()),
            });
        }
        draft
            .guess()
            .map(|code| code.to_string())
            .ok_or_else(|| draft.fault(&Symbols::usual(rules)).to_string())
    }

    #[test]
    fn it_edits_as_a_line_of_text_does() {
        for (keys, guess) in
            [("11226", "1122"), ("<1125<2", "1122"), ("1234((6", "1264"), (")1234", "4123")]
        {
            assert_eq!(typed(Rules::CLASSIC, keys), Ok(guess.into()), "{keys}");
        }
    }

    #[test]
    fn a_held_peg_stays_and_typing_goes_round_it() {
        let mut draft = Draft::of(Rules::CLASSIC, "1234".parse().unwrap());
        draft.apply(Edit::Hold(1));
        draft.clear();
        assert_eq!(Draft::read(Rules::CLASSIC, &draft.write()).as_ref(), Some(&draft));
        assert_eq!(Draft::read(Rules::SUPER, &draft.write()), None);
        for key in "556".chars() {
            draft.apply(Edit::Put(Colour::from_symbol(key).unwrap()));
        }
        assert_eq!(draft.guess().unwrap().to_string(), "5256");
    }

    #[test]
    fn a_peg_dragged_along_the_row_swaps() {
        let mut draft = Draft::of(Rules::CLASSIC, "1234".parse().unwrap());
        draft.apply(Edit::Drop {
            colour: Colour::from_symbol('1').unwrap(),
            from: Some(0),
            to: Some(3),
        });
        assert_eq!(draft.guess().unwrap().to_string(), "4231");
    }

    #[test]
    fn a_row_that_cannot_be_sent_says_why() {
        assert_eq!(typed(Rules::CLASSIC, "123"), Err("This row needs 1 more peg.".into()));
        assert!(typed(Rules::BULLS_AND_COWS, "0122").unwrap_err().contains("2 is there twice"));
    }
}
