//! A teacher's own tree: `[[3,12,8],[2,4,6]]`, or any of the other ways in which one is written.
//!
//! `items` cuts the text into numbers, names and brackets; `lines` and `lists` arrange those as a
//! draft; and `names` works out what each name in the draft stands for.

mod errors;
mod items;
mod lines;
mod lists;
mod names;
mod numbers;
#[cfg(test)]
mod tests;
mod words;

use super::scanner::DEEPEST;
use crate::base::serde_as_text;
use crate::base::text::{clean, plain_char};
pub use errors::NotationError;
use errors::TreeError;
use items::Text;
use std::{fmt, str::FromStr};
use words::{Remark, read_as};

/// A node of a tree of numbers, whose depth may be uneven.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Nested {
    /// Empty if it was given none.
    pub name: String,
    /// A leaf's number. Any other node has 0.
    pub value: f64,
    pub children: Vec<Nested>,
}

/// A tree, and what else its text told.
#[derive(Clone, Debug, PartialEq)]
pub struct TreeReading {
    pub tree: Nested,
    /// Whether Max is at the root, if the names of the nodes say so.
    pub max_starts: Option<bool>,
    /// The text is only a row of leaves, which a branching factor can make into a deeper tree.
    pub is_flat: bool,
    /// How it was read, if it could have been taken another way.
    pub read_as: Option<String>,
}

impl Nested {
    pub const DEEPEST: usize = DEEPEST;

    pub fn leaf(value: f64) -> Self {
        Self { value, ..Self::default() }
    }

    pub fn above(children: Vec<Self>) -> Self {
        Self { children, ..Self::default() }
    }

    pub fn is_leaf(&self) -> bool {
        self.children.is_empty()
    }

    pub fn size(&self) -> usize {
        1 + self.children.iter().map(Self::size).sum::<usize>()
    }

    pub fn at_mut(&mut self, path: &[u32]) -> Option<&mut Self> {
        path.iter().try_fold(self, |node, &place| node.children.get_mut(place as usize))
    }

    fn has_names(&self) -> bool {
        !self.name.is_empty() || self.children.iter().any(Self::has_names)
    }

    /// One leaf, such as `-2.5`, `1e3` or `inf`.
    pub fn read_number(text: &str) -> Option<f64> {
        numbers::read(&clean(text)).ok()
    }

    /// A leaf as short text that reads back as the same number.
    pub fn write_number(value: f64) -> String {
        let is_ordinary = value == 0.0 || (1e-9..1e15).contains(&value.abs());
        if is_ordinary { value.to_string() } else { format!("{value:e}") }
    }

    /// Whether text is meant as a tree, however badly, even if it could be read as a game.
    pub fn is_meant_by(text: &str) -> bool {
        let mut plain = text.chars().filter_map(plain_char).filter(|c| !c.is_whitespace());
        // `(1 2)` is a tree, but `1 + *` and `1/2` are games.
        let is_of_games = |c: char| c.is_alphabetic() || "{|*^/±".contains(c) || !c.is_ascii();
        match plain.find(|c| !"(\"'`+-.".contains(*c)) {
            Some(first) if first.is_ascii_digit() => !plain.any(is_of_games),
            Some(first) => "[]),".contains(first),
            None => true,
        }
    }

    /// Whether text that is no game has the look of a tree, rather than of a mistyped game.
    pub fn is_suggested_by(text: &str) -> bool {
        if text.trim().contains(['\n', '\r']) {
            return true;
        }
        let text = clean(text);
        if text.contains(['|', '*', '^', '/', '±']) && !text.contains('[') {
            return false;
        }
        let after_name = text.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
        let name = &text[..text.len() - after_name.len()];
        let is_node_name = name.chars().count() <= 2 || ["max", "min", "root"].contains(&name);
        is_node_name
            || numbers::read(name).is_ok()
            || after_name.contains(['[', '{', '=', '→'])
            || after_name.contains("->")
            || after_name.trim_start().starts_with(':')
    }
}

impl TreeReading {
    /// With `branching`, a row of leaves becomes a tree in which each node has that many children.
    pub fn new(typed: &str, branching: Option<u32>) -> Result<Self, NotationError> {
        let mut text = Text::new(typed)?;
        let items = text.items()?;
        let (draft, is_in_rows) = lines::draft(&mut text, &items)?;
        let mut tree = names::resolve(&mut text, &draft)?;
        let max_starts = names::max_starts(&tree)?;

        let is_one_row = !tree.is_leaf() && tree.children.iter().all(Nested::is_leaf);
        let is_flat = is_one_row || is_in_rows;
        let mut remarks = text.remarks;
        match branching {
            Some(branching) if is_flat => {
                tree = fold(tree, branching as usize)?;
                remarks = vec![Remark::GroupedByBranching];
            }
            Some(_) => remarks.push(Remark::BranchingUnused),
            None => {}
        }
        let is_as_printed = || tree.to_string() == typed.trim();
        let needs_saying = !remarks.is_empty() || tree.has_names() && !is_as_printed();
        let read_as = needs_saying.then(|| read_as(&tree, &remarks));
        Ok(Self { tree, max_starts, is_flat, read_as })
    }
}

/// The leaves of `tree` in an even tree of the given branching.
fn fold(tree: Nested, branching: usize) -> Result<Nested, NotationError> {
    let mut row = Vec::new();
    for child in tree.children {
        if child.is_leaf() {
            row.push(child);
        } else {
            row.extend(child.children);
        }
    }
    let mut power = branching;
    while power < row.len() && branching > 1 {
        power = power.saturating_mul(branching);
    }
    if power != row.len() {
        let leaves = row.len() as u64;
        return Err(TreeError::UnevenLeaves { leaves, branching, next_power: power as u64 }.at(0));
    }
    while row.len() > branching {
        row = row.chunks(branching).map(|family| Nested::above(family.to_vec())).collect();
    }
    Ok(Nested { children: row, ..tree })
}

impl FromStr for Nested {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        Ok(TreeReading::new(text, None)?.tree)
    }
}

/// Such as `[[3,12],8]`, or with names `A[B[3,12],c:8]`.
impl fmt::Display for Nested {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let is_one_word = self.name.chars().all(char::is_alphanumeric);
        if is_one_word && !self.name.starts_with(char::is_numeric) {
            f.write_str(&self.name)?;
        } else {
            write!(f, "\"{}\"", self.name)?;
        }
        if self.is_leaf() {
            let colon = if self.name.is_empty() { "" } else { ":" };
            return write!(f, "{colon}{}", Self::write_number(self.value));
        }
        for (place, child) in self.children.iter().enumerate() {
            write!(f, "{}{child}", if place == 0 { '[' } else { ',' })?;
        }
        f.write_str("]")
    }
}

serde_as_text!(Nested);
