//! From text to a pattern. This module tells the formats apart, and each has its own reader.

mod grid;
mod lif;
mod rle;

pub use grid::{GridReading, Spaces};
pub use rle::{RleEnding, RleLetters};

use super::{Cell, PATTERNS, Pattern};
use crate::base::text::{name_key, plain_char, unfenced};
use crate::puzzles::{Cause, PuzzleError};
use std::str::FromStr;

const MOST_CELLS: usize = 1_000_000;
const MOST_ROWS: usize = 2_000_000;
const FARTHEST: i64 = 1 << 52;
const LONGEST_NAME: usize = 80;

impl FromStr for Pattern {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let text = named(text).unwrap_or(unfenced(text));
        let plain = plain_text(text);
        if plain.matches(grid::ROW_ENDS).count() > MOST_ROWS {
            return Err(Cause::TooManyLines.error());
        }
        let lines: Vec<&str> = plain.lines().collect();
        refuse_other_formats(&lines)?;
        let pattern = if lif::is_meant_by(&lines) {
            lif::read(&lines)
        } else if rle::is_meant_by(&lines) {
            rle::read(&lines)
        } else {
            grid::read(&lines)
        };
        if pattern.is_err() && is_a_name(&plain) {
            return Err(Cause::NotAPattern { text: text.into() }.error());
        }
        pattern
    }
}

/// The RLE of the classic that has this name.
fn named(text: &str) -> Option<&'static str> {
    if text.trim().len() > LONGEST_NAME {
        return None;
    }
    let key = name_key(text)
        .replace("glidergun", "gun")
        .replace("lwss", "lightweightspaceship")
        .replace("mwss", "middleweightspaceship")
        .replace("hwss", "heavyweightspaceship");
    PATTERNS.iter().find(|(name, _)| name_key(name) == key).map(|(_, rle)| *rle)
}

fn is_a_name(text: &str) -> bool {
    let text = text.trim();
    let other_letters = text.chars().filter(|c| c.is_alphabetic() && !"boxaBOXA".contains(*c));
    !text.contains(['\n', '$', '/', '=', '#', '[']) && other_letters.count() > 1
}

/// With look-alike characters made ASCII and one kind of line break. Capitals stay, since they
/// are the states of a cell.
fn plain_text(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for typed in text.replace("\r\n", "\n").chars() {
        match typed {
            '\r' => plain.push('\n'),
            '\u{a0}' => plain.push(' '),
            '…' => plain.push_str("..."),
            _ if typed.is_ascii() => plain.push(typed),
            _ => plain.extend(plain_char(typed)),
        }
    }
    plain
}

fn refuse_other_formats(lines: &[&str]) -> Result<(), PuzzleError> {
    let first = lines.iter().map(|line| squeezed(line)).find(|line| !line.is_empty());
    match first {
        Some(line) if line.starts_with("#mcell") => Err(Cause::MCellFormat.error()),
        Some(line) if line.starts_with("[m2]") => Err(Cause::MacrocellFormat.error()),
        _ => Ok(()),
    }
}

/// In lower case, without white space.
fn squeezed(line: &str) -> String {
    line.chars().filter(|c| !c.is_whitespace()).map(|c| c.to_ascii_lowercase()).collect()
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with(['#', '!'])
}

fn coordinate(text: &str) -> Option<i64> {
    text.parse().ok().filter(|number| (-FARTHEST..FARTHEST).contains(number))
}

/// Adds `count` live cells, from `start` to the right.
fn add_run(cells: &mut Vec<Cell>, start: Cell, count: i64) -> Result<(), PuzzleError> {
    if cells.len() as i64 + count > MOST_CELLS as i64 {
        return Err(Cause::TooManyCells.error());
    }
    for x in start.x..start.x + count {
        cells.push(Cell { x, y: start.y });
    }
    Ok(())
}

/// The position and the rule that the comments of a file give.
fn read_comments(lines: &[&str]) -> Result<(Cell, Option<super::Rule>), PuzzleError> {
    let mut origin = Cell { x: 0, y: 0 };
    let mut rule = None;
    for line in lines.iter().filter(|line| is_comment(line)) {
        let comment = squeezed(line);
        if let Some(position) = comment.strip_prefix("#cxrlepos=") {
            let refusal = || Cause::NotAPosition { text: (*line).into() }.error();
            origin = read_position(position).ok_or_else(refusal)?;
        } else if let Some(text) = comment.strip_prefix("#r").filter(|text| text.contains('/')) {
            rule = Some(text.trim_start_matches("ule").trim_start_matches([':', '=']).parse()?);
        }
    }
    Ok((origin, rule))
}

fn read_position(text: &str) -> Option<Cell> {
    let (x, y) = text.split("gen=").next()?.split_once(',')?;
    Some(Cell { x: coordinate(x)?, y: coordinate(y)? })
}
