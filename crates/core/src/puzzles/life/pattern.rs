//! Patterns: the classics, and writing one as RLE or plaintext.

use super::Rule;
use crate::puzzles::Refusal;
use std::collections::BTreeSet;

/// Down is positive. Cells are in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub y: i64,
    pub x: i64,
}

pub type Cells = BTreeSet<Cell>;

/// Each name and its RLE. Those from the glider on are also what objects are named by.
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pattern {
    pub cells: Cells,
    /// If the text gives one.
    pub rule: Option<Rule>,
    /// How the text was read, if it could be taken another way.
    pub read_as: Option<String>,
}

impl Pattern {
    /// The top left corner of some cells, and the width and height.
    pub fn frame(cells: &Cells) -> (Cell, (i64, i64)) {
        let (Some(first), Some(last)) = (cells.first(), cells.last()) else {
            return (Cell { x: 0, y: 0 }, (0, 0));
        };
        let (left, right) = cells
            .iter()
            .fold((first.x, first.x), |(left, right), it| (left.min(it.x), right.max(it.x)));
        (Cell { x: left, y: first.y }, (right - left + 1, last.y - first.y + 1))
    }

    /// Each run of RLE, from the top left corner.
    pub fn runs(cells: &Cells) -> Vec<String> {
        let (corner, _) = Self::frame(cells);
        let (mut runs, mut at) = (Vec::<(i64, char)>::new(), corner);
        for &cell in cells {
            let x = if cell.y == at.y { at.x } else { corner.x };
            runs.extend(
                [(cell.y - at.y, '$'), (cell.x - x, 'b')].into_iter().filter(|it| it.0 > 0),
            );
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

    pub fn plaintext(cells: &Cells) -> Result<String, Refusal> {
        let (corner, (width, height)) = Self::frame(cells);
        if width.saturating_mul(height) > 4_000_000 {
            return Err(
                "This is past the limit for plaintext: 4,000,000 squares. RLE has room for it."
                    .to_owned(),
            );
        }
        let mut rows = vec![vec!['.'; width as usize]; height as usize];
        cells.iter().for_each(|cell| {
            rows[(cell.y - corner.y) as usize][(cell.x - corner.x) as usize] = 'O'
        });
        Ok(rows.iter().fold("!Name: Plyground\n".to_owned(), |text, row| {
            text + &String::from_iter(row) + "\n"
        }))
    }
}
