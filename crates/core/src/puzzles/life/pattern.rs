//! Patterns: the classics, and writing one as RLE or plaintext.

use super::Rule;
use crate::puzzles::{Cause, PuzzleError, Remark};
use std::collections::BTreeSet;

/// A square of the plane. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Its row. Down is positive.
    pub y: i64,
    /// Its column.
    pub x: i64,
}

/// The cells that are alive.
pub type Cells = BTreeSet<Cell>;

/// Each name and its RLE. Those from the glider on are also what objects are named by.
#[doc(hidden)]
pub const PATTERNS: [(&str, &str); 21] = [
    (
        "gosper-gun",
        "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
    ),
    ("r-pentomino", "b2o$2o$bo!"),
    ("acorn", "bo$3bo$2o2b3o!"),
    ("diehard", "6bo$2o$bo3b3o!"),
    ("glider", "bo$2bo$3o!"),
    ("lightweight-spaceship", "bo2bo$o$o3bo$4o!"),
    (
        "pulsar",
        "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!",
    ),
    ("pentadecathlon", "2bo4bo$2ob4ob2o$2bo4bo!"),
    ("middleweight-spaceship", "3bo$bo3bo$o$o4bo$5o!"),
    ("heavyweight-spaceship", "3b2o$bo4bo$o$o5bo$6o!"),
    ("blinker", "3o!"),
    ("toad", "b3o$3o!"),
    ("beacon", "2o$2o$2b2o$2b2o!"),
    ("block", "2o$2o!"),
    ("beehive", "b2o$o2bo$b2o!"),
    ("loaf", "b2o$o2bo$bobo$2bo!"),
    ("boat", "2o$obo$bo!"),
    ("ship", "2o$obo$b2o!"),
    ("tub", "bo$obo$bo!"),
    ("pond", "b2o$o2bo$o2bo$b2o!"),
    ("eater", "2o$obo$2bo$2b2o!"),
];

const LONGEST_LINE: usize = 70;

/// Some live cells, as a file gives them.
///
/// It is parsed from a name, such as `glider` or `acorn`; from RLE, as in `bo$2bo$3o!`; from
/// plaintext or another grid; or from Life 1.05 or 1.06.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pattern {
    /// Those that are alive.
    pub cells: Cells,
    /// The rule, if the text gives one.
    pub rule: Option<Rule>,
    /// How the text was read, if it could be taken another way.
    #[doc(hidden)]
    pub read_as: Option<Remark>,
}

impl Pattern {
    /// The top left corner of some cells, and the width and height.
    #[doc(hidden)]
    pub fn frame(cells: &Cells) -> (Cell, (i64, i64)) {
        let (Some(first), Some(last)) = (cells.first(), cells.last()) else {
            return (Cell { x: 0, y: 0 }, (0, 0));
        };
        let (left, right) = cells
            .iter()
            .fold((first.x, first.x), |(left, right), cell| (left.min(cell.x), right.max(cell.x)));
        (Cell { x: left, y: first.y }, (right - left + 1, last.y - first.y + 1))
    }

    /// Each run of RLE, from the top left corner.
    #[doc(hidden)]
    pub fn runs(cells: &Cells) -> Vec<String> {
        let (corner, _) = Self::frame(cells);
        let mut runs = Vec::<(i64, char)>::new();
        let mut at = corner;
        for &cell in cells {
            let x = if cell.y == at.y { at.x } else { corner.x };
            if cell.y > at.y {
                runs.push((cell.y - at.y, '$'));
            }
            if cell.x > x {
                runs.push((cell.x - x, 'b'));
            }
            match runs.last_mut() {
                Some((count, 'o')) => *count += 1,
                _ => runs.push((1, 'o')),
            }
            at = Cell { x: cell.x + 1, ..cell };
        }
        runs.into_iter()
            .chain([(1, '!')])
            .map(|(count, mark)| if count > 1 { format!("{count}{mark}") } else { mark.into() })
            .collect()
    }

    /// Some cells as an RLE file, which keeps their position and their rule.
    pub fn rle(cells: &Cells, rule: Rule) -> String {
        let (corner, (width, height)) = Self::frame(cells);
        let mut lines = vec![
            format!("#CXRLE Pos={},{}", corner.x, corner.y),
            format!("x = {width}, y = {height}, rule = {rule}"),
            String::new(),
        ];
        for run in Self::runs(cells) {
            match lines.last_mut().filter(|line| line.len() + run.len() <= LONGEST_LINE) {
                Some(line) => *line += &run,
                None => lines.push(run),
            }
        }
        lines.join("\n") + "\n"
    }

    #[doc(hidden)]
    pub fn plaintext(cells: &Cells) -> Result<String, PuzzleError> {
        let (corner, (width, height)) = Self::frame(cells);
        if width.saturating_mul(height) > 4_000_000 {
            return Err(Cause::TooLargeForPlaintext.error());
        }
        let mut rows = vec![vec!['.'; width as usize]; height as usize];
        for cell in cells {
            rows[(cell.y - corner.y) as usize][(cell.x - corner.x) as usize] = 'O';
        }
        let mut text = "!Name: Plyground\n".to_owned();
        for row in rows {
            text.extend(row);
            text.push('\n');
        }
        Ok(text)
    }
}
