//! A lesson's text as marked lines, however it was typed, saved or pasted.

use crate::shell::Link;
use percent_encoding::percent_encode_byte;
use plyground_core::base::text::{clean, unfenced};

const MARKS: &str = "#%*@?!=>~";
const LINE_ENDS: [char; 3] = ['\n', '\r', '\u{2028}'];

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub mark: Option<char>,
    /// What follows the mark.
    pub rest: &'a str,
    pub whole: &'a str,
}

impl<'a> Line<'a> {
    fn new(whole: &'a str) -> Self {
        let (first, rest) = whole.split_at(whole.chars().next().map_or(0, char::len_utf8));
        // Cleaned, because some keyboards type ？ and ！.
        let mark = clean(first).chars().next().filter(|&mark| MARKS.contains(mark));
        Self { mark, rest: if mark.is_some() { rest.trim() } else { whole }, whole }
    }

    /// Whether it is a lab's address that has lost its `@`.
    pub fn is_bare_link(&self) -> bool {
        let may_be = matches!(self.mark, None | Some('#')) && self.whole.contains("#/");
        may_be && !self.whole.contains(' ') && link_of(self.whole).is_in_a_lab()
    }

    /// Its words, if it looks like a heading or an item in Markdown or a word processor.
    pub fn as_heading(&self) -> Option<&'a str> {
        let (bullet, words) = self.whole.split_once(char::is_whitespace)?;
        let is_numbered = bullet.strip_suffix(['.', ')']).is_some_and(|n| n.parse::<u8>().is_ok());
        let is_bullet = bullet.chars().all(|c| "#-–•●·".contains(c));
        (is_numbered || is_bullet).then(|| words.trim())
    }
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}'
}

/// Words as a lesson holds them.
pub fn on_one_line(words: &str) -> String {
    words.trim_matches(is_padding).replace(LINE_ENDS, " ")
}

/// The lines that are not blank. Of a message with a Markdown fence, only those inside it count.
pub fn lines_of(text: &str) -> Vec<Line<'_>> {
    let lines = text.split(LINE_ENDS).map(|line| line.trim_matches(is_padding));
    let lines: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
    let is_fence = |line: &&str| line.starts_with("```") || line.starts_with("~~~");
    let blocks: Vec<&[&str]> = lines.split(is_fence).collect();
    let has_link = |block: &[&str]| block.iter().any(|line| Line::new(line).mark == Some('@'));
    let kept = match blocks[..] {
        [before, inside, after] if !has_link(before) && !has_link(after) => inside.to_vec(),
        _ => blocks.concat(),
    };
    kept.into_iter().map(Line::new).collect()
}

/// Percent-encodes `reserved`, and whatever a line would lose. Unlike in an address, letters
/// outside ASCII stay as they are.
pub fn escaped(text: &str, reserved: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        if reserved.contains(c) || c.is_control() || (is_padding(c) && c != ' ') {
            escaped.extend(c.to_string().bytes().map(percent_encode_byte));
        } else {
            escaped.push(c);
        }
    }
    escaped
}

/// The link in an address, from any copy of the site. It may be as a mail program, Markdown or an
/// embed wraps it.
pub fn link_of(address: &str) -> Link {
    const WRAPPINGS: [(&str, &str, char); 5] = [
        ("<iframe", "src=\"", '"'),
        ("<", "<", '>'),
        ("\"", "\"", '"'),
        ("“", "“", '”'),
        ("[", "](", ')'),
    ];
    let mut address = unfenced(address).trim();
    for (start, opening, closing) in WRAPPINGS {
        if address.starts_with(start)
            && let Some((_, rest)) = address.split_once(opening)
        {
            // Only a round bracket can also stand inside a link.
            let end = if closing == ')' { rest.rfind(closing) } else { rest.find(closing) };
            address = &rest[..end.unwrap_or(rest.len())];
            break;
        }
    }
    let Some((before, hash)) = address.split_once('#') else { return Link::parse(address) };
    // Within a sentence, a link ends at a space, and the punctuation before that is the sentence's.
    if before.trim().contains(' ') && !before.starts_with("file:") {
        let word = hash.split_whitespace().next().unwrap_or_default();
        return Link::parse(word.trim_end_matches(['.', ',', ';']));
    }
    Link::parse(hash)
}
