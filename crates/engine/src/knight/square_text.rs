//! Squares as people type them.
//!
//! In a link a pair of numbers always counts from 1, while a field and the command count as
//! [`SquareNames`] says. So typed text goes through [`SquareText::to_link`] before it is read.

use super::{SquareNames, SquareTextError};
use plyground_core::base::text::{Quoted, clean, unfenced, whole_number};
use plyground_core::base::{BoardSize, Square, SquareError};

/// What may stand in the first row of a saved list.
const HEADINGS: [&str; 6] = ["square", "squares", "hole", "holes", "file,rank", "x,y"];

/// A text, cut into the parts that should each be a square.
pub struct SquareText<'a> {
    text: &'a str,
    items: Vec<Item>,
}

enum Item {
    /// A file and a rank.
    Pair(u64, u64),
    /// A chess name, or something that is no square.
    Word(String),
}

impl<'a> SquareText<'a> {
    /// One square, such as `b3`, `Nb3` or `(2, 3)`.
    pub fn one(text: &'a str) -> Self {
        let mut items = items_of(text);
        if items.len() != 1 {
            items = vec![Item::Word(text.to_owned())];
        }
        Self { text, items }
    }

    /// Any number of them, such as `c3, d4`, `3,3; 4,4` or `[[3,3],[4,4]]`.
    pub fn list(text: &'a str) -> Self {
        Self { text, items: items_of(text) }
    }

    /// Whether it has a square by numbers, which could be counted in two ways.
    pub fn has_pair(&self) -> bool {
        self.items.iter().any(|item| matches!(item, Item::Pair(..)))
    }

    /// Whether it has a file or a rank 0.
    pub fn has_zero(&self) -> bool {
        self.items.iter().any(|item| matches!(item, Item::Pair(0, _) | Item::Pair(_, 0)))
    }

    /// What a link holds for this typed text. A fault stays in it, for [`Self::read`] to name.
    pub fn to_link(&self, names: SquareNames, size: BoardSize) -> String {
        if names != SquareNames::FromZero || !self.has_pair() {
            return self.text.to_owned();
        }
        let mut parts = Vec::new();
        for item in &self.items {
            parts.push(item.counted_from_one().shown(SquareNames::Chess, size));
        }
        parts.join(";")
    }

    /// What a field shows for this text of a link.
    pub fn to_field(&self, names: SquareNames, size: BoardSize) -> String {
        let is_valid = self.items.iter().all(|item| item.on(size).is_ok());
        let counts_otherwise = names == SquareNames::FromZero && self.has_pair();
        if !is_valid && !counts_otherwise {
            return self.text.to_owned();
        }
        let parts: Vec<String> = self.items.iter().map(|item| item.shown(names, size)).collect();
        parts.join(if names == SquareNames::Chess { ", " } else { "; " })
    }

    /// This text of a link, without the squares that lie outside a board.
    pub fn cut_to(&self, size: BoardSize) -> String {
        let mut parts = Vec::new();
        for item in &self.items {
            if !matches!(item.on(size), Err(SquareError::OffBoard(..))) {
                parts.push(item.shown(SquareNames::Chess, size));
            }
        }
        if parts.len() == self.items.len() { self.text.to_owned() } else { parts.join(";") }
    }

    /// The squares of this text of a link. An error names squares as `names` does.
    pub fn read(
        &self,
        names: SquareNames,
        size: BoardSize,
    ) -> Result<Vec<Square>, SquareTextError> {
        let mut squares = Vec::new();
        for item in &self.items {
            match item.on(size) {
                Ok(square) => squares.push(square),
                Err(error) => return Err(self.fault(item, &error, names, size)),
            }
        }
        Ok(squares)
    }

    fn fault(
        &self,
        item: &Item,
        error: &SquareError,
        names: SquareNames,
        size: BoardSize,
    ) -> SquareTextError {
        let shown = if self.items.len() == 1 {
            self.to_field(names, size)
        } else {
            item.shown(names, size)
        };
        let text = Quoted::from(shown.as_str());
        if matches!(error, SquareError::OffBoard(..)) {
            return SquareTextError::OffBoard { text, size, names };
        }
        match (item, names) {
            (Item::Pair(..), SquareNames::FromZero) => {
                let meant = item.counted_from_one().shown(SquareNames::Chess, size);
                SquareTextError::ZeroInLink { text, meant }
            }
            (Item::Pair(..), _) => SquareTextError::Zero { text },
            (Item::Word(_), SquareNames::FromZero) => SquareTextError::MalformedFromZero { text },
            (Item::Word(_), _) => SquareTextError::Malformed { text },
        }
    }
}

impl Item {
    /// The same square, if this one was counted from 0.
    fn counted_from_one(&self) -> Self {
        match self {
            Self::Pair(file, rank) => Self::Pair(file.saturating_add(1), rank.saturating_add(1)),
            Self::Word(word) => Self::Word(word.clone()),
        }
    }

    fn on(&self, size: BoardSize) -> Result<Square, SquareError> {
        match self {
            Self::Pair(file, rank) => size.read_square(&format!("{file},{rank}")),
            Self::Word(word) => size.read_square(without_piece(word)),
        }
    }

    fn shown(&self, names: SquareNames, size: BoardSize) -> String {
        match (self.on(size), self) {
            (Ok(square), _) => names.short_name(square),
            (_, Self::Pair(file @ 1.., rank @ 1..)) if names == SquareNames::FromZero => {
                format!("{},{}", file - 1, rank - 1)
            }
            (_, Self::Pair(file, rank)) => format!("{file},{rank}"),
            (_, Self::Word(word)) => word.clone(),
        }
    }
}

/// `b3` for a chess player's `Nb3`. No board is wide enough to have a file `ka` or `nb`.
fn without_piece(word: &str) -> &str {
    match word.strip_prefix(['n', 'k', '♘', '♞', '♔', '♚']) {
        Some(rest) if rest.starts_with(|c: char| c.is_ascii_lowercase()) => rest,
        _ => word,
    }
}

fn items_of(text: &str) -> Vec<Item> {
    let mut groups = groups_of(unfenced(text));
    // A heading is one group, or two if a semicolon parts its columns.
    for length in [1, 2] {
        if groups.len() > length && HEADINGS.contains(&groups[..length].concat().join(",").as_str())
        {
            groups.drain(..length);
            break;
        }
    }
    // In `3;3` the semicolon parts a file from its rank, and not two squares.
    let is_half = |word: &str| whole_number(word).is_some() || is_file_name(word);
    if groups.iter().all(|group| group.len() == 1 && is_half(&group[0])) {
        groups = vec![groups.concat()];
    }
    groups.iter().flat_map(|group| items_of_group(group)).collect()
}

/// The words of each line or bracket. No square reaches from one into the next, or else rows of
/// three numbers would pair up wrongly.
fn groups_of(text: &str) -> Vec<Vec<String>> {
    let mut groups = Vec::new();
    for line in text.split(['\n', '\r']) {
        for group in clean(line).split([';', ')', ']', '}']) {
            let words: Vec<String> = group
                .split([',', ' ', '"', '\'', '(', '[', '{'])
                .map(|word| word.trim_end_matches('.').to_owned())
                .filter(|word| !word.is_empty() && word != "and")
                .collect();
            if !words.is_empty() {
                groups.push(words);
            }
        }
    }
    groups
}

fn items_of_group(words: &[String]) -> Vec<Item> {
    let is_all_numbers = words.iter().all(|word| whole_number(word).is_some());
    if is_all_numbers && words.len() % 2 == 1 {
        return vec![Item::Word(words.join(","))];
    }
    let mut items = Vec::new();
    let mut rest = words;
    while let [word, after @ ..] = rest {
        let rank = after.first().and_then(|next| whole_number(next));
        let (item, used) = match (whole_number(word), rank) {
            (Some(file), Some(rank)) => (Item::Pair(file, rank), 2),
            (None, Some(rank)) if is_file_name(word) => (Item::Word(format!("{word}{rank}")), 2),
            _ => (Item::Word(word.clone()), 1),
        };
        items.push(item);
        rest = &rest[used..];
    }
    items
}

fn is_file_name(word: &str) -> bool {
    word.len() <= 2 && word.bytes().all(|letter| letter.is_ascii_lowercase())
}
