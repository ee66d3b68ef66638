//! Boards, holes and jumps as text.

use super::{Board, Holes, Jump, holes_in};
use crate::base::text::{clean, list_items, name_key, whole_number};
use crate::base::{Square, serde_as_text};
use crate::puzzles::errors::quoted;
use crate::puzzles::{Cause, PuzzleError, Remark, drawing};
use std::{fmt, str::FromStr};

const ENGLISH: &str = "..ooo../..ooo../ooooooo/ooooooo/ooooooo/..ooo../..ooo..";
const FRENCH: &str = "..ooo../.ooooo./ooooooo/ooooooo/ooooooo/.ooooo./..ooo..";
const NAMED: [(&str, &str); 2] = [("english", ENGLISH), ("french", FRENCH)];
const USUAL_TRIANGLE: i8 = 5;

#[doc(hidden)]
impl Board {
    pub fn english() -> Self {
        ENGLISH.parse().expect("the English board is well drawn")
    }

    pub fn is_english(&self) -> bool {
        self.drawing() == ENGLISH
    }

    pub fn is_french(&self) -> bool {
        self.drawing() == FRENCH
    }

    /// A triangle has none.
    pub fn centre(&self) -> Option<u8> {
        let (wide, high) = self.extent();
        self.hole_at((wide / 2, high / 2)).filter(|_| !self.is_triangle)
    }

    fn hole_numbered(&self, number: u64) -> Option<u8> {
        (1..=self.places.len() as u64).contains(&number).then(|| number as u8 - 1)
    }

    fn hole_on(&self, square: Square) -> Option<u8> {
        let (_, high) = self.extent();
        let column = i8::try_from(square.file).ok()?;
        let row = high - 1 - i8::try_from(square.rank).ok()?;
        self.hole_at((column, row)).filter(|_| !self.is_triangle)
    }

    fn not_a_hole(&self, text: impl ToString) -> PuzzleError {
        Cause::NotAHole { text: quoted(text), holes: self.places.len() }.error()
    }

    pub(super) fn numbered(&self, numbers: &[u8]) -> Result<Holes, PuzzleError> {
        let mut holes = 0;
        for &number in numbers {
            holes |=
                1 << self.hole_numbered(number.into()).ok_or_else(|| self.not_a_hole(number))?;
        }
        Ok(holes)
    }

    /// Its number from 1; or `centre`; or on a square board its file and rank, as in `d4`.
    pub(super) fn read_hole(&self, text: &str) -> Result<u8, PuzzleError> {
        let hole = if let Some(number) = whole_number(text) {
            self.hole_numbered(number)
        } else if matches!(name_key(text).as_str(), "centre" | "center") {
            self.centre()
        } else {
            text.parse().ok().and_then(|square| self.hole_on(square))
        };
        hole.ok_or_else(|| self.not_a_hole(text))
    }

    pub fn read_holes(&self, text: &str) -> Result<Holes, PuzzleError> {
        let mut holes = 0;
        for item in list_items(text) {
            if item != "none" {
                holes |= 1 << self.read_hole(&item)?;
            }
        }
        Ok(holes)
    }

    pub fn write_holes(holes: Holes) -> String {
        let numbers: Vec<String> = holes_in(holes).map(|hole| (hole + 1).to_string()).collect();
        if holes == 0 { "none".to_owned() } else { numbers.join(",") }
    }

    fn read_jump(&self, pegs: Holes, text: &str) -> Option<Jump> {
        let (from, to) = text.split_once('-')?;
        let from = self.read_hole(from).ok()?;
        let to = self.read_hole(to).ok()?;
        self.jumps_from(pegs).find(|jump| jump.from == from && jump.to == to)
    }

    /// Jumps such as `5-17`, as far as they can be made, and why the next cannot.
    pub fn read_jumps(&self, mut pegs: Holes, text: &str) -> (Vec<Jump>, Option<PuzzleError>) {
        let mut jumps = Vec::new();
        for item in list_items(&clean(text).replace(" -", "-").replace("- ", "-")) {
            let Some(jump) = self.read_jump(pegs, &item) else {
                let cause = Cause::IllegalJump { number: jumps.len() + 1, text: quoted(item) };
                return (jumps, Some(cause.error()));
            };
            pegs = Self::after(pegs, jump);
            jumps.push(jump);
        }
        (jumps, None)
    }

    pub fn write_jumps(jumps: &[Jump]) -> Vec<String> {
        jumps.iter().map(Jump::to_string).collect()
    }

    /// How a drawn board was read, if its author may have meant another.
    pub fn read_as(&self) -> Option<Remark> {
        let (wide, high) = self.extent();
        let is_hole = |x: i8, y: i8| self.hole_at((x, y)).is_some();
        let is_a_staircase = (0..high).all(|y| (0..wide).all(|x| is_hole(x, y) == (x <= y)));
        if is_a_staircase && high > 2 && !self.is_triangle {
            return Some(Remark::StaircaseAsSquareGrid { rows: high });
        }
        let is_left_of_a_gap = |&(x, y): &(i8, i8)| {
            !is_hole(x + 1, y)
                && is_hole(x + 2, y)
                && is_hole(x + 1, y - 1)
                && is_hole(x + 1, y + 1)
        };
        self.places.iter().any(is_left_of_a_gap).then_some(Remark::DotAsNoHole)
    }

    fn drawing(&self) -> String {
        let (wide, high) = self.extent();
        let row = |y| (0..wide).map(|x| self.hole_at((x, y)).map_or('.', |_| 'o')).collect();
        (0..high).map(row).collect::<Vec<String>>().join("/")
    }
}

/// `side` is what follows the word in `text`.
fn read_triangle(side: &str, text: &str) -> Result<Board, PuzzleError> {
    let side = if side.is_empty() { Ok(USUAL_TRIANGLE) } else { side.parse() };
    let Ok(side @ 3..=Board::LONGEST_SIDE) = side else {
        return Err(Cause::TriangleSide { text: text.into() }.error());
    };
    Board::new((0..side).flat_map(|y| (0..=y).map(move |x| (x, y))).collect(), true)
}

impl FromStr for Board {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let key = name_key(text).replace("european", "french").replace("triangular", "triangle");
        if let Some(side) = key.strip_prefix("triangle") {
            return read_triangle(side, text);
        }
        let named = NAMED.iter().find(|(name, _)| *name == key);
        let rows = drawing::rows(named.map_or(text, |(_, drawing)| drawing));
        if rows.iter().any(|row| row.contains(|mark| mark != '.' && mark != 'o')) {
            return Err(Cause::NotABoard { text: text.into() }.error());
        }
        if drawing::has_blank_places(text) {
            return Err(Cause::BlanksInBoard.error());
        }
        let longest = Self::LONGEST_SIDE as usize;
        if rows.len() > longest || rows.iter().any(|row| row.len() > longest) {
            return Err(Cause::BoardTooWide { text: text.into() }.error());
        }
        let mut places = Vec::new();
        for (y, row) in (0..).zip(&rows) {
            for (x, mark) in (0..).zip(row.chars()) {
                if mark == 'o' {
                    places.push((x, y));
                }
            }
        }
        Self::new(places, false)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (_, rows) = self.extent();
        match rows {
            USUAL_TRIANGLE if self.is_triangle => f.write_str("triangle"),
            _ if self.is_triangle => write!(f, "triangle({rows})"),
            _ => {
                let drawing = self.drawing();
                let named = NAMED.iter().find(|(_, known)| *known == drawing);
                f.write_str(named.map_or(&drawing, |(name, _)| name))
            }
        }
    }
}

impl fmt::Display for Jump {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.from + 1, self.to + 1)
    }
}

serde_as_text!(Board);
