//! A number that is being typed straight on to a tree, where there is no caret.

use crate::browser;

/// After a pause, typing starts the number again.
const PAUSE_MS: f64 = 1500.0;
const MOST_CHARACTERS: usize = 8;

#[derive(Clone, Default, PartialEq)]
pub struct NumberDraft {
    pub text: String,
    last_key_ms: f64,
}

impl NumberDraft {
    pub fn after(&self, key: &str) -> Self {
        let now = browser::now();
        let goes_on = key == "Backspace" || now - self.last_key_ms < PAUSE_MS;
        let mut text = if goes_on { self.text.clone() } else { String::new() };
        match key {
            "Backspace" => {
                text.pop();
            }
            "-" => text = key.to_owned(),
            "." | "," if text.contains('.') => {}
            "." | "," => text.push('.'),
            digit if text.len() < MOST_CHARACTERS => text += digit,
            _ => {}
        }
        Self { text, last_key_ms: now }
    }
}
