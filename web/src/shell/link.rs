//! The part of an address after `#`, which holds the whole scene.

use super::route::NavigationEntry;
use crate::routes::Route;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use plyground_core::base::text::clean;
use plyground_engine::Settings;
use std::fmt;

const ESCAPED_IN_A_KEY: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
const ESCAPED_IN_A_PATH: &AsciiSet = &ESCAPED_IN_A_KEY.remove(b'/');
/// The signs of the site's notations are left readable.
const ESCAPED_IN_A_VALUE: &AsciiSet = &ESCAPED_IN_A_PATH
    .remove(b',')
    .remove(b';')
    .remove(b'=')
    .remove(b'(')
    .remove(b')')
    .remove(b'[')
    .remove(b']')
    .remove(b'*')
    .remove(b'+')
    .remove(b':')
    .remove(b'@')
    .remove(b'!')
    .remove(b'?');

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    /// Lower case, without slashes at its ends.
    pub path: String,
    pub settings: Settings,
}

impl Link {
    pub fn to(route: Route) -> Self {
        Self::with(route, Settings::default())
    }

    pub fn with(route: Route, settings: Settings) -> Self {
        Self { path: route.path().to_owned(), settings }
    }

    /// The first part of the path.
    pub fn section(&self) -> &str {
        self.path.split('/').next().unwrap_or_default()
    }

    pub fn route(&self) -> Option<Route> {
        Route::at(&self.path)
    }

    pub(super) fn navigation_entry(&self) -> Option<&'static NavigationEntry> {
        NavigationEntry::of_section(self.section())
    }

    pub(super) fn is_under(&self, entry: &NavigationEntry) -> bool {
        self.navigation_entry().is_some_and(|own| own.name == entry.name)
    }

    pub fn is_in_a_lab(&self) -> bool {
        self.navigation_entry().is_some()
    }

    pub fn is_a_scene(&self) -> bool {
        self.route().is_some_and(Route::is_a_scene)
    }

    pub fn query(settings: &Settings) -> String {
        let mut pairs = Vec::new();
        for (key, value) in settings.pairs() {
            let key = utf8_percent_encode(key, ESCAPED_IN_A_KEY);
            let value = utf8_percent_encode(value, ESCAPED_IN_A_VALUE);
            pairs.push(format!("{key}={value}"));
        }
        pairs.join("&")
    }

    /// Any text is a link. `URLSearchParams` is no use here, because it turns `+` into a space.
    pub fn parse(hash: &str) -> Self {
        let hash = hash.trim_start_matches(['#', '!']).replace("&amp;", "&");
        let (path, query) = hash.split_once(['?', '&']).unwrap_or((&hash, ""));
        let pairs = query.split('&').filter(|pair| !pair.is_empty());
        let pairs = pairs.map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        Self {
            path: clean(&decode(path)).trim_matches(['/', ' ']).to_owned(),
            settings: pairs.map(|(key, value)| (decode(key), decode(value))).collect(),
        }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = format!("#/{}", utf8_percent_encode(&self.path, ESCAPED_IN_A_PATH));
        let query = Self::query(&self.settings);
        if !query.is_empty() {
            text = format!("{text}?{}", ending_safely(query));
        }
        f.write_str(&text)
    }
}

/// Chat programs take a last `*`, `!`, `]` or full stop for punctuation, and leave it out of the link.
fn ending_safely(mut query: String) -> String {
    match query.pop() {
        Some(last) if last.is_ascii_alphanumeric() => query.push(last),
        // A bare key means the same as one with an empty value.
        Some('=') if query.rsplit('&').next().is_some_and(|pair| !pair.contains('=')) => {}
        Some(last) => query += &format!("%{:02X}", u32::from(last)),
        None => {}
    }
    query
}

/// A `%` that starts no escape stays as it is.
fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pair_splits_at_its_first_equals_and_a_plus_stays_a_plus() {
        let link = Link::parse("#/Value/?game={0|*}+*&amp;rows=1122=1,0;1344=0,1&odd=100%&coach");
        assert_eq!(link.path, "value");
        assert_eq!(link.settings.get("game"), Some("{0|*}+*"));
        assert_eq!(link.settings.get("rows"), Some("1122=1,0;1344=0,1"));
        assert_eq!(link.settings.get("odd"), Some("100%"));
        assert_eq!(link.settings.flag("coach"), Ok(true));
    }

    #[test]
    fn any_text_survives_a_link() {
        for value in ["a&b=c#d", "50% <b>“½”</b>", "%41", "two\r\nlines", "x&amp;y", "?"] {
            let link =
                Link { path: "knight".into(), settings: [("from", value)].into_iter().collect() };
            assert_eq!(Link::parse(&link.to_string()), link);
        }
    }

    #[test]
    fn a_link_ends_in_a_letter_or_a_digit() {
        for (typed, written) in [
            ("#/value?game=1+*", "#/value?game=1+%2A"),
            ("#/puzzle/life?pattern=3o!", "#/puzzle/life?pattern=3o%21"),
            ("#/tree/search?game=[[1,2],3]", "#/tree/search?game=[[1,2],3%5D"),
            ("#/play?game=nim(3)", "#/play?game=nim(3%29"),
            ("#/value?game=toads(T.)&view=heat", "#/value?game=toads(T.)&view=heat"),
            ("#/mastermind/assistant?rows=1122=", "#/mastermind/assistant?rows=1122%3D"),
            ("#/knight?exact=", "#/knight?exact"),
        ] {
            assert_eq!(Link::parse(typed).to_string(), written);
            assert_eq!(Link::parse(written), Link::parse(typed));
        }
    }

    #[test]
    fn an_empty_or_broken_hash_is_still_a_link() {
        assert_eq!(Link::parse("").to_string(), "#/");
        assert_eq!(Link::parse("#/%ff%").path, "\u{fffd}%");
    }
}

#[test]
fn a_mangled_link_reads_back_as_it_prints() {
    plyground_engine::mangle::texts(
        &["#/value?game=%7B0|*}+*&amp;view=heat", "#!/Knight/?from=a1&exact"],
        |text| {
            let link = Link::parse(text);
            assert_eq!(Link::parse(&link.to_string()), link, "{text}");
        },
    );
}
