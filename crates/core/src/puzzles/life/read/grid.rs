//! A picture with a mark for each cell: LifeWiki's plaintext, or a grid of `0 1` or `#`, as it is
//! typed, printed by a program or saved from a spreadsheet.

use super::{add_run, is_comment, read_comments};
use crate::puzzles::life::{Cell, Pattern};
use crate::puzzles::{Cause, PuzzleError, Remark};

const LIVE: &str = "oO*xXaA1#@█■●⬛";
const DEAD: &str = ".0-_·□○░⬜";
pub const ROW_ENDS: [char; 5] = ['\n', '/', ']', '}', ')'];
/// These stand between the cells of a spreadsheet, which may be empty.
const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
/// These stand round the rows of a program's list.
const WRAPPING: [char; 8] = ['[', ']', '{', '}', '(', ')', '"', '\''];

/// How a grid was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridReading {
    pub width: usize,
    pub height: usize,
    pub live_marks: Vec<char>,
    pub spaces: Spaces,
    pub has_comments: bool,
}

/// What the spaces in its rows were taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spaces {
    Absent,
    Dead,
    Gaps,
}

pub fn read(lines: &[&str]) -> Result<Pattern, PuzzleError> {
    let (origin, rule) = read_comments(lines)?;
    let body = without_comments(lines);
    if body.iter().all(|line| line.trim().is_empty()) {
        return only_comments(lines);
    }
    let text = body.join("\n");
    let marks = Marks::of(&text)?;
    let (rows, is_one_line) = rows(&text, &marks);
    let spaces_are_cells = marks.dead.is_empty() && has_spaces_for_cells(&rows);

    let mut cells = Vec::new();
    let mut width = 0;
    for (y, row) in (origin.y..).zip(&rows) {
        let row = marks_of_row(row, spaces_are_cells);
        width = width.max(row.len());
        for (x, mark) in (origin.x..).zip(row) {
            if marks.live.contains(&mark) {
                add_run(&mut cells, Cell { x, y }, 1)?;
            }
        }
    }

    let has_spaces = rows.iter().any(|row| row.trim_end().contains(' '));
    let is_plaintext = marks.live.iter().chain(&marks.dead).all(|&mark| ".oO*".contains(mark));
    let spaces = match (has_spaces, spaces_are_cells) {
        (true, true) => Spaces::Dead,
        (true, false) => Spaces::Gaps,
        (false, _) => Spaces::Absent,
    };
    let has_comments = body.len() < lines.len();
    let reading =
        GridReading { width, height: rows.len(), live_marks: marks.live, spaces, has_comments };
    let read_as = (!is_plaintext || has_spaces || is_one_line).then_some(Remark::Grid(reading));
    Ok(Pattern { cells: cells.into_iter().collect(), rule, read_as })
}

/// A line that starts with `#` is a row if it has no words, unless other rows use another live mark.
fn without_comments<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let uses_another_mark = |line: &&str| line.contains(|c| c != '#' && LIVE.contains(c));
    let is_drawn_with_hashes =
        !lines.iter().filter(|line| !is_comment(line)).any(uses_another_mark);
    let is_a_row = |line: &&str| {
        let has_words = line.contains(|c: char| c == '!' || c != '0' && c.is_alphanumeric());
        !is_comment(line) || is_drawn_with_hashes && !has_words
    };
    lines.iter().copied().filter(is_a_row).collect()
}

/// `!` alone is the empty pattern, and so is an empty plaintext file.
fn only_comments(lines: &[&str]) -> Result<Pattern, PuzzleError> {
    if lines.iter().any(|line| line.trim_start().starts_with('#')) {
        return Err(Cause::OnlyComments.error());
    }
    let has_words = lines.iter().any(|line| line.contains(char::is_alphanumeric));
    Ok(Pattern { read_as: has_words.then_some(Remark::OnlyComments), ..Pattern::default() })
}

/// The marks that a grid uses.
struct Marks {
    live: Vec<char>,
    dead: Vec<char>,
}

impl Marks {
    fn of(text: &str) -> Result<Self, PuzzleError> {
        let mut marks = Self { live: Vec::new(), dead: Vec::new() };
        for mark in text.chars() {
            if marks.dead.contains(&mark) || marks.live.contains(&mark) || is_punctuation(mark) {
                continue;
            } else if LIVE.contains(mark) {
                marks.live.push(mark);
            } else if DEAD.contains(mark) {
                marks.dead.push(mark);
            } else {
                return Err(Cause::NotACell { mark }.error());
            }
        }
        // Among dots, a zero was typed for the letter O.
        if marks.dead.contains(&'.') && marks.dead.contains(&'0') && !marks.live.contains(&'1') {
            marks.dead.retain(|&mark| mark != '0');
            marks.live.push('0');
        }
        let differs = |mark: &char| !mark.eq_ignore_ascii_case(&marks.live[0]);
        if marks.dead.is_empty() && marks.live.iter().any(differs) {
            return Err(Cause::NoDeadMark { marks: marks.live }.error());
        }
        if marks.dead.contains(&'0') && marks.dead.iter().any(|&mark| ".-".contains(mark)) {
            return Err(Cause::NumbersInGrid.error());
        }
        Ok(marks)
    }
}

fn is_punctuation(mark: char) -> bool {
    mark.is_whitespace() || mark == '/' || DELIMITERS.contains(&mark) || WRAPPING.contains(&mark)
}

/// The rows, and whether they were found within one line, as in `010 001 111`.
fn rows(text: &str, marks: &Marks) -> (Vec<String>, bool) {
    let is_a_list = text.contains([']', '}', ')']);
    let mut rows = Vec::new();
    for line in text.split(ROW_ENDS) {
        let row = line.replace(WRAPPING, "");
        let row = if is_a_list { row.trim_start_matches([',', ' ']) } else { &row };
        // Plaintext may leave a dead row empty, but numbers and lists spell theirs out.
        let is_blank = row.chars().all(is_punctuation);
        if !(is_blank && (is_a_list || marks.dead.contains(&'0'))) {
            rows.push(row.to_owned());
        }
    }
    while rows.last().is_some_and(|row| row.trim().is_empty()) {
        rows.pop();
    }
    if let [line] = &rows[..] {
        let groups = line.split(is_punctuation).filter(|group| !group.is_empty());
        let groups: Vec<String> = groups.map(str::to_owned).collect();
        if line.contains(';') && groups.len() > line.split(';').count() {
            return (line.split(';').map(str::to_owned).collect(), true);
        }
        let are_rows = groups.len() > 1 && groups.iter().any(|group| group.chars().count() > 1);
        if are_rows && !marks.dead.is_empty() {
            return (groups, true);
        }
    }
    (rows, false)
}

/// With no mark for a dead cell, spaces must be dead cells, unless one stands after every mark.
fn has_spaces_for_cells(rows: &[String]) -> bool {
    let indent = |row: &String| row.len() - row.trim_start().len();
    let filled: Vec<&String> = rows.iter().filter(|row| !row.trim().is_empty()).collect();
    let is_spaced_out =
        |row: &&String| row.trim().split(' ').all(|group| group.chars().count() == 1);
    !filled.iter().all(|row| is_spaced_out(row) && indent(row) == indent(filled[0]))
}

fn marks_of_row(row: &str, spaces_are_cells: bool) -> Vec<char> {
    if !row.trim_end().contains(DELIMITERS) {
        return row
            .trim_end()
            .chars()
            .filter(|mark| spaces_are_cells || !mark.is_whitespace())
            .collect();
    }
    let mut marks = Vec::new();
    for field in row.trim_end().trim_end_matches(DELIMITERS).split(DELIMITERS) {
        if field.trim().is_empty() {
            marks.push(' ');
        }
        marks.extend(field.chars().filter(|mark| !mark.is_whitespace()));
    }
    marks
}
