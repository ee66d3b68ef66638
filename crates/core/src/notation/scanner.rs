//! Steps through typed text, and says where in it a fault is.

use super::Reading;
use super::errors::{Excerpt, SyntaxError, SyntaxErrorKind};
use super::latex::{LocatedChars, spelled_out};
use crate::base::text::{Quoted, plain_char};

/// No text that is read may be nested deeper, so that recursion on it is safe.
pub const DEEPEST: usize = 100;
pub(super) const LONGEST: u32 = 1_000_000;

/// Reads text a character at a time, made plain as by `clean`, and remembers where each was typed.
pub(super) struct Scanner {
    text: LocatedChars,
    chars: LocatedChars,
    pub place: usize,
    depth: usize,
    /// Each thing so far that could have been taken two ways.
    pub readings: Vec<Reading>,
}

impl Scanner {
    pub fn new(text: &str) -> Result<Self, SyntaxError> {
        Self::spelling(text, |text| text.chars().enumerate().collect())
    }

    /// For text that may be LaTeX.
    pub fn of_mathematics(text: &str) -> Result<Self, SyntaxError> {
        Self::spelling(text, spelled_out)
    }

    fn spelling(text: &str, spell: fn(&str) -> LocatedChars) -> Result<Self, SyntaxError> {
        if text.len() > LONGEST as usize {
            return Err(SyntaxError::new(0, SyntaxErrorKind::TooLong));
        }
        let plain = |(at, c): (usize, char)| {
            Some((at, if c.is_whitespace() { ' ' } else { plain_char(c)? }))
        };
        let text = spell(text);
        let mut chars: LocatedChars = text.iter().copied().filter_map(plain).collect();
        let is_wrapping = |&(_, c): &(usize, char)| matches!(c, ' ' | '"' | '\'' | '`');
        while chars.pop_if(|last| is_wrapping(last)).is_some() {}
        let place = chars.iter().take_while(|first| is_wrapping(first)).count();
        Ok(Self { text, chars, place, depth: 0, readings: Vec::new() })
    }

    /// The next character, even if it is a space.
    pub fn adjoining(&self) -> Option<char> {
        self.ahead(0)
    }

    pub fn ahead(&self, by: usize) -> Option<char> {
        self.chars.get(self.place + by).map(|&(_, c)| c)
    }

    pub fn previous(&self) -> Option<char> {
        self.chars.get(self.place.checked_sub(1)?).map(|&(_, c)| c)
    }

    pub fn is_at(&self, text: &str) -> bool {
        text.chars().enumerate().all(|(by, c)| self.ahead(by) == Some(c))
    }

    /// The next character after any spaces.
    pub fn peek(&mut self) -> Option<char> {
        while self.adjoining() == Some(' ') {
            self.place += 1;
        }
        self.adjoining()
    }

    pub fn eat(&mut self, wanted: char) -> bool {
        let is_next = self.peek() == Some(wanted);
        self.place += usize::from(is_next);
        is_next
    }

    pub fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> String {
        let taken: String =
            self.chars[self.place..].iter().map(|&(_, c)| c).take_while(|&c| belongs(c)).collect();
        self.place += taken.chars().count();
        taken
    }

    /// Reads something that lies one level deeper.
    pub fn nested<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, SyntaxError>,
    ) -> Result<T, SyntaxError> {
        if self.depth == DEEPEST {
            return Err(self.too_deep(self.place));
        }
        self.depth += 1;
        let found = read(self);
        self.depth -= 1;
        found
    }

    /// Reads the bracket that closes the one at `opened`.
    pub fn close(&mut self, opened: usize, closing: char) -> Result<(), SyntaxError> {
        if self.eat(closing) {
            return Ok(());
        }
        let opener = self.located(opened, opened + 1);
        match self.peek() {
            None => Err(self.error_at(opened, SyntaxErrorKind::NeverClosed { opener, closing })),
            Some(_) => {
                let found = self.next_located();
                Err(self.error(SyntaxErrorKind::ClosedTooLate { opener, closing, found }))
            }
        }
    }

    pub fn finish(&mut self) -> Result<(), SyntaxError> {
        match self.peek() {
            None => Ok(()),
            Some(')' | ']' | '}') => {
                Err(self.error(SyntaxErrorKind::NeverOpened { bracket: self.next_located() }))
            }
            Some(_) => Err(self.error(SyntaxErrorKind::Misplaced { found: self.next_located() })),
        }
    }

    pub fn too_deep(&self, place: usize) -> SyntaxError {
        self.error_at(place, SyntaxErrorKind::TooDeep)
    }

    pub fn typed_at(&self, place: usize) -> usize {
        self.chars
            .get(place)
            .map_or_else(|| self.chars.last().map_or(0, |last| last.0 + 1), |&(at, _)| at)
    }

    /// The text between two places, as it was typed.
    pub fn typed(&self, from: usize, to: usize) -> String {
        let start = self.text.partition_point(|&(place, _)| place < self.typed_at(from));
        let end = self.text.partition_point(|&(place, _)| place < self.typed_at(to));
        self.text[start..end.max(start)].iter().map(|&(_, c)| c).collect()
    }

    pub fn located(&self, from: usize, to: usize) -> Excerpt {
        Excerpt { typed: Quoted::from(self.typed(from, to).as_str()), at: self.typed_at(from) }
    }

    pub fn next_located(&self) -> Excerpt {
        self.located(self.place, self.place + 1)
    }

    pub fn error(&self, kind: SyntaxErrorKind) -> SyntaxError {
        self.error_at(self.place, kind)
    }

    pub fn error_at(&self, place: usize, kind: SyntaxErrorKind) -> SyntaxError {
        SyntaxError::new(self.typed_at(place), kind)
    }
}
