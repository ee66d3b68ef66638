//! A board by name: `connect4(5,4)`.

use super::{SyntaxError, scanner::Scanner};
use crate::base::text::name_key;
use std::str::FromStr;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    /// As typed.
    pub name: String,
    /// As typed between the brackets, for the game to read.
    pub arguments: Option<String>,
}

impl Call {
    pub fn key(&self) -> String {
        name_key(&self.name)
    }
}

/// The text inside the round brackets that open here.
pub(super) fn bracketed(scanner: &mut Scanner) -> Result<String, SyntaxError> {
    fn skip(scanner: &mut Scanner) -> Result<(), SyntaxError> {
        let opened = scanner.place;
        scanner.place += 1;
        loop {
            scanner.take_while(|c| c != '(' && c != ')');
            if scanner.adjoining() != Some('(') {
                return scanner.close(opened, ')');
            }
            scanner.nested(skip)?;
        }
    }
    let opened = scanner.place;
    skip(scanner).map(|()| scanner.typed(opened + 1, scanner.place - 1))
}

impl FromStr for Call {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let scanner = &mut Scanner::new(text)?;
        let start = scanner.place;
        scanner.take_while(|c| c != '(' && c != ')');
        let name = scanner.typed(start, scanner.place);
        let arguments = (scanner.peek() == Some('(')).then(|| bracketed(scanner)).transpose()?;
        scanner.finish().map(|()| Self { name, arguments })
    }
}
