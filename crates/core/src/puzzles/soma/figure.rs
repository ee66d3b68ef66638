use crate::base::text::{Quoted, name_key};
use crate::base::{Arrange, serde_as_text};
use crate::puzzles::{Refusal, drawing};
use std::{fmt, str::FromStr};

/// From the left, from the back, and from the ground.
pub type Cell = [i8; 3];

/// Some well-known figures, by the heights of their columns or by their layers. The last two cannot be built.
pub const FIGURES: [(&str, &str); 12] = [
    ("cube", "333/333/333"),
    ("bathtub", "22222/21112/22222"),
    ("bed", "311112/311112/311112"),
    ("chair", "555/222/222"),
    ("crystal", "543/432/321"),
    ("sofa", "23332/21112/21112"),
    ("steps", "12321/12321/12321"),
    ("tower", "77/76"),
    ("tunnel", "oo.oo/oo.oo/oo.oo|.o.o./.o.o./.o.o.|.ooo./.ooo./.ooo."),
    ("well", "33300/30321/33300"),
    ("organ", "3232323/0303030"),
    ("zigzag", "00333/00300/33300/30000/30000"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    /// Layer by layer from the ground, and row by row from the back.
    pub cells: Vec<Cell>,
}

/// Moved to touch the three walls, and in order.
pub(super) fn settled(mut cells: Vec<Cell>) -> Vec<Cell> {
    let least = [0, 1, 2].map(|axis| cells.iter().map(|it| it[axis]).min().unwrap_or(0));
    cells.iter_mut().for_each(|cell| *cell = [0, 1, 2].map(|axis| cell[axis] - least[axis]));
    cells.arrange_by_key(|&[x, y, z]| [z, y, x]);
    cells
}

/// The 48 ways to move a cube on to itself, each with whether it is a reflection.
pub(super) fn motions() -> impl Iterator<Item = (impl Fn(&Cell) -> Cell, bool)> {
    let orders = [[0, 1, 2], [1, 0, 2], [1, 2, 0], [2, 1, 0], [2, 0, 1], [0, 2, 1]];
    (0..48_u32).map(move |kind| {
        let (order, signs) = (orders[kind as usize / 8], kind % 8);
        let motion = move |cell: &Cell| {
            [0, 1, 2].map(|axis| {
                if signs >> axis & 1 == 1 { -cell[order[axis]] } else { cell[order[axis]] }
            })
        };
        (motion, (signs.count_ones() + kind / 8) % 2 == 1)
    })
}

pub(super) fn orientations(piece: &[Cell]) -> Vec<Vec<Cell>> {
    let mut all: Vec<_> = motions()
        .filter(|it| !it.1)
        .map(|(motion, _)| settled(piece.iter().map(motion).collect()))
        .collect();
    all.arrange();
    all.dedup();
    all
}

impl Figure {
    pub const LONGEST_SIDE: i8 = 9;

    pub fn new(mut cells: Vec<Cell>) -> Result<Self, Refusal> {
        if !(1..=27).contains(&cells.len()) {
            return Err(format!(
                "A figure of {} cubes is past the limit: 1 to 27, which is all seven pieces.",
                cells.len()
            ));
        }
        cells.arrange_by_key(|&[x, y, z]| [z, y, x]);
        Ok(Self { cells })
    }

    pub fn extent(&self) -> Cell {
        [0, 1, 2].map(|axis| self.cells.iter().map(|it| it[axis] + 1).max().unwrap_or(1))
    }

    pub fn place_of(&self, cell: Cell) -> Option<usize> {
        self.cells.iter().position(|&it| it == cell)
    }

    pub fn is_dark(&self, at: usize) -> bool {
        self.cells[at].iter().sum::<i8>() % 2 == 0
    }

    pub fn name(&self) -> Option<&'static str> {
        FIGURES.iter().find(|it| it.1.parse().as_ref() == Ok(self)).map(|it| it.0)
    }

    /// How `typed` was read, unless it is a name or just what this figure prints as.
    pub fn read_as(&self, typed: &str) -> Option<String> {
        let printed = self.to_string();
        if typed == printed || self.name().is_some_and(|name| name == name_key(typed)) {
            return None;
        }
        let [wide, deep, high] = self.extent();
        Some(format!("Read as a figure {wide} wide, {deep} deep and {high} high."))
    }

    pub(super) fn drawn(&self, letter: impl Fn(usize) -> char) -> String {
        let [wide, deep, high] = self.extent();
        let row = |y, z| {
            (0..wide).map(|x| self.place_of([x, y, z]).map_or('.', &letter)).collect::<String>()
        };
        (0..high)
            .map(|z| (0..deep).map(|y| row(y, z)).collect::<Vec<_>>().join("/"))
            .collect::<Vec<_>>()
            .join("|")
    }
}

/// Layers are parted by `|`. Where no column is higher than 1, an empty line parts them too.
fn layers(text: &str) -> Vec<String> {
    let gaps_part_layers = !text.contains(|c: char| matches!(c, '2'..='9' | '|'));
    let mut joined = String::new();
    let mut is_after_gap = false;
    for line in text.trim().lines() {
        if line.trim().is_empty() {
            is_after_gap = true;
            continue;
        }
        if is_after_gap && gaps_part_layers {
            joined.push('|');
        }
        is_after_gap = false;
        joined += line;
        joined.push('\n');
    }
    joined.split(['|', '｜']).map(str::to_owned).collect()
}

impl FromStr for Figure {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let key = name_key(text);
        let named = FIGURES.iter().find(|(name, _)| *name == key);
        let quoted = Quoted::from(text);
        let advice = "Name one, such as cube or sofa, or give the heights of its columns, as in 543/432/321.";
        let mut cells = Vec::new();
        for (z, layer) in layers(named.map_or(text, |(_, drawing)| drawing)).iter().enumerate() {
            for (y, row) in drawing::rows(layer).iter().enumerate() {
                for (x, mark) in row.chars().enumerate() {
                    let height = match mark {
                        '.' => 0,
                        'o' => 1,
                        '0'..='9' => mark as usize - '0' as usize,
                        _ => return Err(format!("{quoted} is not a figure. {advice}")),
                    };
                    if (x + 1).max(y + 1).max(z + height) > Self::LONGEST_SIDE as usize {
                        return Err(format!(
                            "{quoted} is past the limit for a figure: 9 cubes a side."
                        ));
                    }
                    for level in z..z + height {
                        let cell = [x as i8, y as i8, level as i8];
                        if !cells.contains(&cell) {
                            cells.push(cell);
                        }
                    }
                }
            }
        }
        drawing::check_spaces(text, "cube")?;
        Self::new(cells)
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name().map_or_else(|| self.drawn(|_| 'o'), str::to_owned))
    }
}

serde_as_text!(Figure);

#[test]
fn a_figure_reads_from_heights_or_from_layers() {
    let nines = ["1 1 1\n1 1 1\n1 1 1\n"; 3].join("\n");
    for text in ["3 3 3\r\n3 3 3\r\n\r\n3 3 3", "333 333 333", "3,3,3;3,3,3;3,3,3", &nines] {
        let figure: Figure = text.parse().unwrap();
        assert_eq!(figure.name(), Some("cube"), "{text}");
        assert_eq!(figure.read_as(text).unwrap(), "Read as a figure 3 wide, 3 deep and 3 high.");
    }
}
