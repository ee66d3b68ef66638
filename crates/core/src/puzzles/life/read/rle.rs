//! Run-length encoding, as Golly and LifeWiki write it: `bo$2bo$3o!`.

use super::{FARTHEST, add_run, is_comment, read_comments, squeezed};
use crate::puzzles::life::{Cell, Cells, Pattern, Rule};
use crate::puzzles::{Cause, PuzzleError, Remark};

/// What the letters of the runs stand for.
#[derive(Clone, Copy, PartialEq)]
enum Letters {
    /// Only the usual ones are cells, since the text may well be a misspelt name.
    Usual,
    /// `b` is dead, and any other is alive.
    Any,
    /// LifeHistory's states, of which the odd ones are alive.
    History,
}

const USUAL_LETTERS: &str = "boxaBOXA";

pub fn is_meant_by(lines: &[&str]) -> bool {
    for line in lines.iter().filter(|line| !is_comment(line)) {
        let is_a_run = |pair: &[u8]| match pair {
            [b'0' | b'1', mark] => mark.is_ascii_alphabetic(),
            [count, mark] => {
                count.is_ascii_digit() && (mark.is_ascii_alphabetic() || b".*".contains(mark))
            }
            _ => false,
        };
        if is_header(line)
            || line.contains(['$', '!', 'b', 'B'])
            || squeezed(line).as_bytes().windows(2).any(is_a_run)
        {
            return true;
        }
    }
    false
}

fn is_header(line: &str) -> bool {
    line.split_once('=')
        .is_some_and(|(key, _)| ["x", "y", "rule"].contains(&squeezed(key).as_str()))
}

/// The header of the first pattern. Whatever stands above it is a title.
fn find_header(lines: &[&str]) -> Option<usize> {
    let ends_a_pattern = |line: &str| {
        let runs = line.split_once('!').map_or("", |(runs, _)| runs.trim());
        !runs.is_empty() && runs.chars().all(|c| c.is_ascii_digit() || "boBO$ ".contains(c))
    };
    let first = lines.iter().position(|line| is_header(line) || ends_a_pattern(line))?;
    is_header(lines[first]).then_some(first)
}

/// The runs may follow the header on its line, if the break was lost.
fn split_header(line: &str) -> (&str, &str) {
    let before_the_end = line.split('!').next().unwrap_or(line);
    let last_value = before_the_end.rsplit('=').next().unwrap_or_default().trim_start();
    let start = before_the_end.len() - last_value.len();
    match last_value.find(char::is_whitespace) {
        Some(length) if line.contains(['$', '!']) => line.split_at(start + length),
        _ => (line, ""),
    }
}

/// The text of a pattern, cut into its parts.
#[derive(Default)]
struct Parts<'a> {
    header: Option<&'a str>,
    runs: Vec<&'a str>,
    /// The lines up to and with the `!`.
    length: usize,
    is_ended: bool,
    has_more: bool,
}

fn parts<'a>(lines: &[&'a str]) -> Result<Parts<'a>, PuzzleError> {
    let header_at = find_header(lines);
    let mut parts = Parts { length: lines.len(), ..Parts::default() };
    for (at, &whole_line) in lines.iter().enumerate().skip(header_at.unwrap_or(0)) {
        let mut line = whole_line;
        let has_begun = parts.header.is_some() || !parts.runs.is_empty();
        if Some(at) == header_at {
            let (header, rest) = split_header(line);
            parts.header = Some(header);
            line = rest;
        } else if is_header(line) {
            return Err(Cause::SecondHeader.error());
        } else if line.trim().is_empty()
            || line.trim_start().starts_with('#')
            || is_comment(line) && !has_begun
        {
            continue;
        }
        if let Some((runs, rest)) = line.split_once('!') {
            parts.runs.push(runs);
            parts.length = at + 1;
            parts.is_ended = true;
            parts.has_more = !rest.trim().is_empty()
                || lines[at + 1..].iter().any(|line| !line.trim().is_empty());
            break;
        }
        parts.runs.push(line);
    }
    Ok(parts)
}

pub fn read(lines: &[&str]) -> Result<Pattern, PuzzleError> {
    let parts = parts(lines)?;
    let (origin, mut rule) = read_comments(&lines[..parts.length])?;
    let rule_text = parts.header.and_then(rule_in);
    if let Some(text) = rule_text {
        rule = Some(text.parse()?);
    }

    let mut runs = parts.runs.concat();
    let is_surely_rle = parts.header.is_some()
        || runs.contains('$')
        || parts.is_ended && runs.contains(|c: char| c.is_ascii_digit());
    if !is_surely_rle && runs.contains(['.', '*', '/']) {
        // Plaintext with counts in it, in which a line is still a row.
        runs = parts.runs.join("$");
    }
    let letters = match rule_text {
        Some(text) if Rule::keeps_history(text) => Letters::History,
        _ if is_surely_rle => Letters::Any,
        _ => Letters::Usual,
    };
    if letters == Letters::Any
        && runs.contains('A')
        && runs.contains('B')
        && !runs.contains(['o', 'O'])
    {
        return Err(Cause::SeveralStates.error());
    }

    let cells = read_runs(&runs, origin, letters)?;
    Ok(Pattern { cells, rule, read_as: remark(&parts, &runs, letters) })
}

fn rule_in(header: &str) -> Option<&str> {
    let key = header.to_ascii_lowercase().find("rule")?;
    let (_, value) = header[key..].split_once('=')?;
    Some(value.trim())
}

/// The letters that were alive, where those are not the usual ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RleLetters {
    LifeHistory,
    AllButB,
}

/// What was odd about the closing `!`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RleEnding {
    FollowedByMore,
    Missing,
}

fn remark(parts: &Parts, runs: &str, letters: Letters) -> Option<Remark> {
    let letters = if letters == Letters::History {
        Some(RleLetters::LifeHistory)
    } else {
        let has_others = runs.contains(|c: char| c.is_alphabetic() && !"boBO".contains(c));
        has_others.then_some(RleLetters::AllButB)
    };
    let ending = if parts.has_more {
        Some(RleEnding::FollowedByMore)
    } else {
        (parts.header.is_some() && !parts.is_ended).then_some(RleEnding::Missing)
    };
    (letters.is_some() || ending.is_some()).then_some(Remark::Rle { letters, ending })
}

fn is_alive(mark: char, letters: Letters) -> Result<bool, PuzzleError> {
    match (letters, mark) {
        (_, '.' | 'b' | 'B') => Ok(false),
        (_, '*' | 'o') => Ok(true),
        (Letters::History, 'A' | 'C' | 'E') => Ok(true),
        (Letters::History, 'D') => Ok(false),
        (Letters::History, 'F') => Err(Cause::WallState.error()),
        (Letters::Any, _) if mark.is_ascii_alphabetic() => Ok(true),
        (Letters::Usual, _) if USUAL_LETTERS.contains(mark) => Ok(true),
        _ => Err(Cause::NotACell { mark }.error()),
    }
}

fn read_runs(runs: &str, origin: Cell, letters: Letters) -> Result<Cells, PuzzleError> {
    let mut cells = Vec::new();
    let mut at = origin;
    let mut count = None;
    for mark in runs.chars().filter(|&c| !c.is_whitespace() && c != '"') {
        if let Some(digit) = mark.to_digit(10) {
            count = Some((10 * count.unwrap_or(0) + i64::from(digit)).min(FARTHEST));
            continue;
        }
        let run = count.take().unwrap_or(1);
        if mark == '$' || mark == '/' {
            at = Cell { x: origin.x, y: at.y + run };
        } else {
            if is_alive(mark, letters)? {
                add_run(&mut cells, at, run)?;
            }
            at.x += run;
        }
        if at.x.max(at.y) >= FARTHEST {
            return Err(Cause::PatternTooWide.error());
        }
    }
    Ok(cells.into_iter().collect())
}
