//! The part of an address after `#`, which holds the whole scene.

use plyground_core::base::text::clean;
use plyground_engine::Settings;
use std::fmt::{self, Write};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    /// Lower case, without slashes at its ends.
    pub path: String,
    pub settings: Settings,
}

impl Link {
    pub fn to(path: &str) -> Self {
        Self { path: path.to_owned(), settings: Settings::default() }
    }

    /// The first part of the path.
    pub fn section(&self) -> &str {
        self.path.split('/').next().unwrap_or_default()
    }

    /// The path, or the full one that it is short for.
    pub fn page(&self) -> &str {
        match self.path.as_str() {
            "mastermind" => "mastermind/play",
            "tree" => "tree/explore",
            "puzzle" => "puzzle/pegs",
            path => path,
        }
    }

    pub fn is_in_a_lab(&self) -> bool {
        super::pages::LABS.iter().any(|lab| lab.sections.contains(&self.section()))
    }

    pub fn query(settings: &Settings) -> String {
        let pair =
            |(key, value)| format!("{}={}", encode(key, ""), encode(value, ",;=()[]*+/:@!?"));
        settings.pairs().map(pair).collect::<Vec<_>>().join("&")
    }

    /// Any text is a link. `URLSearchParams` is no use here, because it turns `+` into a space.
    pub fn parse(hash: &str) -> Self {
        let hash = hash.trim_start_matches(['#', '!']).replace("&amp;", "&");
        let (path, query) = hash.split_once(['?', '&']).unwrap_or((&hash, ""));
        let pairs = query.split('&').filter(|pair| !pair.is_empty());
        let pairs = pairs.map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        Self {
            path: clean(&decode(path)).trim_matches('/').to_owned(),
            settings: pairs.map(|(key, value)| (decode(key), decode(value))).collect(),
        }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let query = Self::query(&self.settings);
        write!(f, "#/{}{}{query}", encode(&self.path, "/"), if query.is_empty() { "" } else { "?" })
    }
}

/// A `%` that starts no escape stays as it is.
fn decode(text: &str) -> String {
    let (mut bytes, mut rest) = (Vec::new(), text.as_bytes());
    while let [first, tail @ ..] = rest {
        let digit = |at: usize| char::from(*tail.get(at)?).to_digit(16);
        let (byte, used) = match (first, digit(0), digit(1)) {
            (b'%', Some(high), Some(low)) => ((high * 16 + low) as u8, 2),
            _ => (*first, 0),
        };
        bytes.push(byte);
        rest = &tail[used..];
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn encode(text: &str, readable: &str) -> String {
    let mut encoded = String::new();
    for byte in text.bytes() {
        if byte.is_ascii_alphanumeric()
            || b"-._~".contains(&byte)
            || readable.as_bytes().contains(&byte)
        {
            encoded.push(byte.into());
        } else {
            write!(encoded, "%{byte:02X}").ok();
        }
    }
    encoded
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
            let printed = Link::parse(text).to_string();
            assert_eq!(
                Link::parse(&printed).settings.pairs().count(),
                Link::parse(text).settings.pairs().count()
            );
        },
    );
}
