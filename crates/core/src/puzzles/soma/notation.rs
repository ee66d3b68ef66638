//! Figures and packings as text.

use super::{Figure, PIECES, Packing, piece_covering, places_in};
use crate::base::serde_as_text;
use crate::base::text::{list_items, name_key};
use crate::puzzles::{Cause, PuzzleError, Remark, drawing};
use std::{fmt, str::FromStr};

/// Some well-known figures, by the heights of their columns or by their layers. The last two cannot be built.
#[doc(hidden)]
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

/// The cells of one piece, by their numbers: `1.2.4`.
fn read_cells(text: &str) -> Option<u32> {
    let mut cells = 0;
    for number in text.split('.') {
        let place = number.parse::<u32>().ok()?.checked_sub(1)?;
        cells |= 1_u32.checked_shl(place)?;
    }
    Some(cells)
}

#[doc(hidden)]
impl Figure {
    /// Pieces as the numbers of their cells: `1.2.4,3.6.9.8`.
    pub fn read_packing(&self, text: &str) -> Result<Packing, PuzzleError> {
        let mut packing = Packing::default();
        for item in list_items(text).iter().filter(|item| *item != "none") {
            let cells = read_cells(item).unwrap_or(0);
            let text = item.as_str().into();
            let Some(piece) = self.piece_shaped_like(cells) else {
                return Err(Cause::NotAPiece { text }.error());
            };
            if packing[piece] != 0 || packing.iter().any(|other| other & cells != 0) {
                return Err(Cause::PieceOverlaps { text }.error());
            }
            packing[piece] = cells;
        }
        Ok(packing)
    }

    pub fn write_cells(cells: u32) -> String {
        places_in(cells).map(|place| (place + 1).to_string()).collect::<Vec<_>>().join(".")
    }

    pub fn write_packing(packing: &Packing) -> String {
        let used = packing.iter().copied().filter(|&cells| cells != 0);
        let pieces: Vec<String> = used.map(Self::write_cells).collect();
        if pieces.is_empty() { "none".to_owned() } else { pieces.join(",") }
    }

    /// Its layers from the bottom up, with each cell's letter.
    pub fn lettered(&self, packing: &Packing) -> String {
        self.drawn(|place| piece_covering(packing, place).map_or('o', |piece| PIECES[piece].letter))
    }

    pub fn name(&self) -> Option<&'static str> {
        let named = FIGURES.iter().find(|(_, drawing)| drawing.parse().as_ref() == Ok(self));
        named.map(|&(name, _)| name)
    }

    /// How `typed` was read, unless it is a name or just what this figure prints as.
    pub fn read_as(&self, typed: &str) -> Option<Remark> {
        let printed = self.to_string();
        if typed == printed || self.name().is_some_and(|name| name == name_key(typed)) {
            return None;
        }
        let [wide, deep, high] = self.extent();
        Some(Remark::FigureSize { wide, deep, high })
    }

    fn drawn(&self, letter: impl Fn(usize) -> char) -> String {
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
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let key = name_key(text);
        let named = FIGURES.iter().find(|(name, _)| *name == key);
        let mut cells = Vec::new();
        for (z, layer) in layers(named.map_or(text, |(_, drawing)| drawing)).iter().enumerate() {
            for (y, row) in drawing::rows(layer).iter().enumerate() {
                for (x, mark) in row.chars().enumerate() {
                    let height = match mark {
                        '.' => 0,
                        'o' => 1,
                        '0'..='9' => mark as usize - '0' as usize,
                        _ => return Err(Cause::NotAFigure { text: text.into() }.error()),
                    };
                    if (x + 1).max(y + 1).max(z + height) > Self::LONGEST_SIDE as usize {
                        return Err(Cause::FigureTooWide { text: text.into() }.error());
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
        if drawing::has_blank_places(text) {
            return Err(Cause::BlanksInFigure.error());
        }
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
        assert_eq!(
            figure.read_as(text).unwrap().to_string(),
            "Read as a figure 3 wide, 3 deep and 3 high."
        );
    }
}
