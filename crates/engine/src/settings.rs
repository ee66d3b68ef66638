//! The strings of a link or a command line, before a request has read them.

use plyground_core::base::Seed;
use plyground_core::base::text::{
    Quoted, clean, grouped, listed, name_key, unfenced, whole_number,
};
use plyground_core::notation::NotationError;
use serde::{Deserialize, Serialize};
use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

/// Keys and their values, in the order given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(Vec<(String, String)>);

/// A request that owns its defaults and its messages.
pub trait FromSettings: Sized {
    fn from_settings(settings: &Settings) -> Result<Self, InputError>;

    /// Removes the value of a bad setting, or at least a part of it.
    fn salvage(settings: &mut Settings, key: &str) {
        settings.remove(key);
    }

    /// The request with each bad setting left at its default, and the first error.
    fn mended(settings: &Settings) -> (Self, Option<InputError>) {
        let (mut settings, mut first) = (settings.clone(), None);
        loop {
            let error = match Self::from_settings(&settings) {
                Ok(request) => return (request, first),
                Err(error) => error,
            };
            assert!(!settings.0.is_empty(), "a page's defaults are valid");
            // A default can be at odds with another setting, and then all must go.
            match settings.raw(&error.key) {
                Some(_) => Self::salvage(&mut settings, &error.key),
                None => settings.0.clear(),
            }
            first.get_or_insert(error);
        }
    }
}

/// A sentence for the user, and the key of the setting that it is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct InputError {
    pub key: String,
    pub message: String,
    /// The characters of the value that come before the fault, where that is known.
    pub at: Option<usize>,
}

impl InputError {
    pub fn new(key: &str, message: impl Display) -> Self {
        Self { key: key.to_owned(), message: message.to_string(), at: None }
    }

    pub fn pointing(key: &str, error: NotationError) -> Self {
        Self { at: Some(error.at), ..Self::new(key, error) }
    }
}

impl Settings {
    /// The value, out of any Markdown fence. A blank one counts as missing.
    pub fn get(&self, key: &str) -> Option<&str> {
        let value = unfenced(self.raw(key)?);
        // A value can be long, and its first letter or digit settles this.
        let has_content = value.contains(char::is_alphanumeric) || !clean(value).is_empty();
        has_content.then_some(value)
    }

    fn raw(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| known == key).map(|(_, value)| value.as_str())
    }

    /// Replaces the value in place, or adds it at the end.
    pub fn set(&mut self, key: &str, value: impl Into<String>) {
        let key = clean(key).replace('_', "-").replace("colour", "color");
        match self.0.iter_mut().find(|(known, _)| *known == key) {
            Some((_, old)) => *old = value.into(),
            None => self.0.push((key, value.into())),
        }
    }

    pub fn set_or_remove(&mut self, key: &str, value: String) {
        if value.trim().is_empty() { self.remove(key) } else { self.set(key, value) }
    }

    pub fn set_flag(&mut self, key: &str, on: bool) {
        if on { self.set(key, "on") } else { self.remove(key) }
    }

    /// Whether both have the same pairs, in any order.
    pub fn means(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && self.0.iter().all(|pair| other.0.contains(pair))
    }

    pub fn remove(&mut self, key: &str) {
        self.0.retain(|(known, _)| known != key);
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// Reads the value with `reader`, if there is one, and blames this key for any error.
    pub fn read<T, E: Display>(
        &self,
        key: &str,
        reader: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, InputError> {
        self.get(key).map(reader).transpose().map_err(|error| InputError::new(key, error))
    }

    pub fn parse<T: FromStr<Err: Display>>(&self, key: &str) -> Result<Option<T>, InputError> {
        self.read(key, str::parse)
    }

    /// A whole number within `limits`. `what` names it in messages, as in "the number of moves".
    pub fn number(
        &self,
        key: &str,
        what: &str,
        limits: RangeInclusive<u32>,
    ) -> Result<Option<u32>, InputError> {
        self.read(key, |text| {
            let (quoted, least, most) =
                (Quoted::from(text), grouped(*limits.start()), grouped(*limits.end()));
            let number = whole_number(text).ok_or_else(|| {
                format!(
                    "{quoted} will not do for {what}. Write a whole number from {least} to {most}."
                )
            })?;
            let within = u32::try_from(number).ok().filter(|number| limits.contains(number));
            within
                .ok_or_else(|| format!("{quoted} is past the limit for {what}: {least} to {most}."))
        })
    }

    pub fn seed(&self) -> Result<Seed, InputError> {
        Ok(Seed(self.number("seed", "the seed", 0..=u32::MAX)?.unwrap_or(1)))
    }

    /// From 0 to 1, written as `0.03`, `0,03` or `3%`.
    pub fn chance(&self, key: &str) -> Result<Option<f64>, InputError> {
        self.read(key, |text| {
            let plain = clean(text).replace(' ', "").replace(',', ".");
            let number = plain
                .strip_suffix('%')
                .map_or_else(|| plain.clone(), |percent| format!("{percent}e-2"));
            let chance = number.parse().ok().filter(|chance| (0.0..=1.0).contains(chance));
            chance.ok_or_else(|| {
                format!("{} will not do for {key}. Write a chance from 0 to 1.", Quoted::from(text))
            })
        })
    }

    /// One of some named options. `what` names it in messages, as in "a strategy".
    pub fn choice<T: Copy>(
        &self,
        key: &str,
        what: &str,
        options: &[(&str, T)],
    ) -> Result<Option<T>, InputError> {
        self.read(key, |text| choose(text, what, options))
    }

    /// A key with no value is on, as a flag of the command is.
    pub fn flag(&self, key: &str) -> Result<bool, InputError> {
        let Some(text) = self.raw(key) else { return Ok(false) };
        match clean(text).as_str() {
            "" | "on" | "true" | "yes" | "1" => Ok(true),
            "off" | "false" | "no" | "0" => Ok(false),
            _ => Err(InputError::new(
                key,
                format!("{key} is on or off, not {}.", Quoted::from(text)),
            )),
        }
    }
}

pub(crate) fn choose<T: Copy>(text: &str, what: &str, options: &[(&str, T)]) -> Result<T, String> {
    let key = name_key(text);
    options.iter().find(|(name, _)| name_key(name) == key).map(|&(_, value)| value).ok_or_else(
        || {
            let names = listed(options.iter().map(|(name, _)| name), "or");
            format!("{} is not {what}. Choose {names}.", Quoted::from(text))
        },
    )
}

impl<K: AsRef<str>, V: Into<String>> FromIterator<(K, V)> for Settings {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(pairs: I) -> Self {
        let mut settings = Self::default();
        pairs.into_iter().for_each(|(key, value)| settings.set(key.as_ref(), value));
        settings
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_forgiving_and_the_last_value_wins() {
        let settings =
            Settings::from_iter([("Colours", "7"), ("max_guesses", " "), ("colors", "8")]);
        assert_eq!(settings.get("colors"), Some("8"));
        assert_eq!(settings.get("max-guesses"), None);
    }

    #[test]
    fn a_number_is_malformed_or_past_its_limit() {
        let read = |text: &str| {
            let number = Settings::from_iter([("k", text)]).number("k", "the moves", 0..=10_000);
            number.map_err(|error| error.message)
        };
        assert_eq!(read("5,000"), Ok(Some(5000)));
        assert!(read("ten").unwrap_err().starts_with("“ten” will not do for the moves."));
        let huge = read("99999999999").unwrap_err();
        assert_eq!(huge, "“99999999999” is past the limit for the moves: 0 to 10,000.");
    }

    #[test]
    fn a_flag_may_be_bare() {
        let settings = Settings::from_iter([("a", ""), ("b", "OFF"), ("c", "maybe")]);
        assert_eq!(["a", "b", "d"].map(|key| settings.flag(key)), [Ok(true), Ok(false), Ok(false)]);
        assert_eq!(settings.flag("c").unwrap_err().message, "c is on or off, not “maybe”.");
    }
}
