//! Life 1.05, which is blocks of `.` and `*`, and Life 1.06, which is a cell to a line.

use super::{add_run, coordinate, is_comment, read_comments, squeezed};
use crate::puzzles::life::{Cell, Pattern};
use crate::puzzles::{Cause, PuzzleError};

/// Xlife writes the same blocks with no first line.
pub fn is_meant_by(lines: &[&str]) -> bool {
    let has_title =
        lines.iter().any(|line| is_comment(line) && squeezed(line).starts_with("#life1."));
    let is_a_row = |line: &&str| line.trim().chars().all(|mark| ".*".contains(mark));
    let has_blocks = lines.iter().any(|line| block_corner(line).is_some());
    has_title || has_blocks && lines.iter().filter(|line| !is_comment(line)).all(is_a_row)
}

fn read_cell(text: &str) -> Option<Cell> {
    let mut numbers = text.split([' ', '\t', ',']).filter(|number| !number.is_empty());
    let cell = Cell { x: coordinate(numbers.next()?)?, y: coordinate(numbers.next()?)? };
    numbers.next().is_none().then_some(cell)
}

fn block_corner(line: &str) -> Option<Cell> {
    read_cell(line.trim().strip_prefix('#')?.strip_prefix(['P', 'p'])?)
}

pub fn read(lines: &[&str]) -> Result<Pattern, PuzzleError> {
    let is_a_list = lines.iter().any(|line| squeezed(line).starts_with("#life1.06"));
    let (_, rule) = read_comments(lines)?;
    let mut cells = Vec::new();
    let mut row = Cell { x: 0, y: 0 };
    for line in lines.iter().map(|line| line.trim()) {
        if let Some(corner) = block_corner(line) {
            row = corner;
        } else if is_comment(line) || is_a_list && line.is_empty() {
            continue;
        } else if is_a_list {
            let refusal = || Cause::NotACoordinatePair { text: line.into() }.error();
            add_run(&mut cells, read_cell(line).ok_or_else(refusal)?, 1)?;
        } else {
            for (x, mark) in (row.x..).zip(line.chars()) {
                match mark {
                    '.' => {}
                    '*' | 'O' | 'o' => add_run(&mut cells, Cell { x, y: row.y }, 1)?,
                    _ => return Err(Cause::NotACell { mark }.error()),
                }
            }
            row.y += 1;
        }
    }
    Ok(Pattern { cells: cells.into_iter().collect(), rule, read_as: None })
}
