use crate::base::text::{Quoted, clean, list_items, name_key, whole_number};
use crate::base::{Square, serde_as_text};
use crate::puzzles::{Refusal, drawing};
use std::{fmt, str::FromStr};

/// A set of holes, as bits. They are numbered row by row from the top.
pub type Holes = u64;
/// From, over and to.
pub type Jump = [u8; 3];

const NAMED: [(&str, &str); 2] = [
    ("english", "..ooo../..ooo../ooooooo/ooooooo/ooooooo/..ooo../..ooo.."),
    ("french", "..ooo../.ooooo./ooooooo/ooooooo/ooooooo/.ooooo./..ooo.."),
];

pub fn holes_in(holes: Holes) -> impl Iterator<Item = u8> + Clone {
    (0..64).filter(move |hole| holes >> hole & 1 == 1)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// The column and the row of each hole, from the top left. A triangle's rows start at column 0.
    pub places: Vec<(i8, i8)>,
    pub is_triangle: bool,
    pub jumps: Vec<Jump>,
}

impl Board {
    pub const LONGEST_SIDE: i8 = 9;

    pub fn new(places: Vec<(i8, i8)>, is_triangle: bool) -> Result<Self, Refusal> {
        if !(1..=64).contains(&places.len()) {
            return Err(format!("A board of {} holes is past the limit: 1 to 64.", places.len()));
        }
        let mut board = Self { places, is_triangle, jumps: Vec::new() };
        let ways = &[(0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, 1)]
            [..if is_triangle { 6 } else { 4 }];
        for (&(x, y), &(across, down)) in
            board.places.iter().flat_map(|from| ways.iter().map(move |way| (from, way)))
        {
            if let [Some(from), Some(over), Some(to)] =
                [0, 1, 2].map(|far| board.hole_at((x + far * across, y + far * down)))
            {
                board.jumps.push([from, over, to]);
            }
        }
        Ok(board)
    }

    pub fn hole_at(&self, place: (i8, i8)) -> Option<u8> {
        self.places.iter().position(|&it| it == place).map(|hole| hole as u8)
    }

    pub fn all(&self) -> Holes {
        Holes::MAX >> (64 - self.places.len())
    }

    /// Columns and rows.
    pub fn extent(&self) -> (i8, i8) {
        self.places.iter().fold((0, 0), |(wide, high), &(x, y)| (wide.max(x + 1), high.max(y + 1)))
    }

    /// Where a hole is drawn, in steps between neighbours.
    pub fn point(&self, hole: u8) -> (f64, f64) {
        let (x, y) = self.places[usize::from(hole)];
        match self.is_triangle {
            true => (
                f64::from(x) + f64::from(self.extent().1 - 1 - y) / 2.0,
                f64::from(y) * 0.75_f64.sqrt(),
            ),
            false => (x.into(), y.into()),
        }
    }

    pub fn jumps_from(&self, pegs: Holes) -> impl Iterator<Item = Jump> {
        self.jumps
            .iter()
            .copied()
            .filter(move |jump| jump.map(|hole| pegs >> hole & 1) == [1, 1, 0])
    }

    pub fn after(pegs: Holes, [from, over, to]: Jump) -> Holes {
        pegs ^ 1 << from ^ 1 << over ^ 1 << to
    }

    /// Where each hole goes, under each turn or reflection that fits the board on to itself.
    pub(super) fn symmetries(&self) -> Vec<Vec<u8>> {
        let (wide, high) = self.extent();
        let image = |kind: usize, (x, y): (i8, i8)| {
            if self.is_triangle {
                let mut from_the_sides = [x, y - x, high - 1 - y];
                from_the_sides.rotate_left(kind % 3);
                from_the_sides.swap(0, kind / 3 % 2);
                return (from_the_sides[0], high - 1 - from_the_sides[2]);
            }
            let (x, y) = (
                if kind & 1 == 0 { x } else { wide - 1 - x },
                if kind & 2 == 0 { y } else { high - 1 - y },
            );
            if kind & 4 == 0 { (x, y) } else { (y, x) }
        };
        let kinds = 0..if self.is_triangle { 6 } else { 8 };
        kinds
            .filter_map(|kind| {
                self.places.iter().map(|&place| self.hole_at(image(kind, place))).collect()
            })
            .collect()
    }

    /// Its number from 1; or `centre`; or on a square board its file and rank, as in `d4`.
    pub fn read_hole(&self, text: &str) -> Result<u8, Refusal> {
        let (wide, high) = self.extent();
        let of_square = |it: Square| {
            self.hole_at((i8::try_from(it.file).ok()?, high - 1 - i8::try_from(it.rank).ok()?))
        };
        let hole = match (whole_number(text), name_key(text).as_str()) {
            (Some(number), _) => {
                (1..=self.places.len() as u64).contains(&number).then(|| number as u8 - 1)
            }
            (_, "centre" | "center") if !self.is_triangle => self.hole_at((wide / 2, high / 2)),
            _ => text.parse().ok().filter(|_| !self.is_triangle).and_then(of_square),
        };
        hole.ok_or_else(|| {
            format!(
                "{} is not a hole. They are numbered 1 to {}, row by row.",
                Quoted::from(text),
                self.places.len()
            )
        })
    }

    pub fn read_holes(&self, text: &str) -> Result<Holes, Refusal> {
        list_items(text)
            .iter()
            .filter(|it| *it != "none")
            .try_fold(0, |all, item| Ok(all | 1 << self.read_hole(item)?))
    }

    pub fn write_holes(holes: Holes) -> String {
        let numbers: Vec<String> = holes_in(holes).map(|hole| (hole + 1).to_string()).collect();
        if holes == 0 { "none".to_owned() } else { numbers.join(",") }
    }

    /// Jumps such as `5-17`, as far as they can be made, and why the next cannot.
    pub fn read_jumps(&self, mut pegs: Holes, text: &str) -> (Vec<Jump>, Option<Refusal>) {
        let mut jumps = Vec::new();
        for item in list_items(&clean(text).replace(" -", "-").replace("- ", "-")) {
            let ends = item.split_once('-').and_then(|(from, to)| {
                Some([self.read_hole(from).ok()?, self.read_hole(to).ok()?])
            });
            let Some(jump) = self.jumps_from(pegs).find(|&[from, _, to]| Some([from, to]) == ends)
            else {
                let why = format!(
                    "Jump {}, {}, cannot be made there.",
                    jumps.len() + 1,
                    Quoted::from(item.as_str())
                );
                return (jumps, Some(why));
            };
            pegs = Self::after(pegs, jump);
            jumps.push(jump);
        }
        (jumps, None)
    }

    pub fn write_jumps(jumps: &[Jump]) -> Vec<String> {
        jumps.iter().map(|[from, _, to]| format!("{}-{}", from + 1, to + 1)).collect()
    }

    /// How a drawn board was read, if its author may have meant another.
    pub fn read_as(&self) -> Option<String> {
        let (wide, high) = self.extent();
        let is_hole = |x: i8, y: i8| self.hole_at((x, y)).is_some();
        let is_a_staircase = (0..high).all(|y| (0..wide).all(|x| is_hole(x, y) == (x <= y)));
        if is_a_staircase && high > 2 && !self.is_triangle {
            return Some(format!(
                "Read as a square grid. For a board with three ways to jump, write triangle({high})."
            ));
        }
        let is_a_gap = |&(x, y): &(i8, i8)| {
            !is_hole(x + 1, y)
                && is_hole(x + 2, y)
                && is_hole(x + 1, y - 1)
                && is_hole(x + 1, y + 1)
        };
        let remark = "Read with no hole where there is a “.”. A hole that starts empty is drawn as o, and named as empty.";
        self.places.iter().any(is_a_gap).then(|| remark.to_owned())
    }

    fn drawing(&self) -> String {
        let (wide, high) = self.extent();
        let row = |y| (0..wide).map(|x| self.hole_at((x, y)).map_or('.', |_| 'o')).collect();
        (0..high).map(row).collect::<Vec<String>>().join("/")
    }
}

impl FromStr for Board {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let key = name_key(text).replace("european", "french").replace("triangular", "triangle");
        if let Some(side) = key.strip_prefix("triangle") {
            let side = if side.is_empty() {
                Some(5)
            } else {
                side.parse().ok().filter(|it| (3..=Self::LONGEST_SIDE).contains(it))
            };
            let side = side.ok_or_else(|| {
                format!(
                    "{} is past the limit for a triangle: 3 to 9 holes a side.",
                    Quoted::from(text)
                )
            })?;
            return Self::new((0..side).flat_map(|y| (0..=y).map(move |x| (x, y))).collect(), true);
        }
        let named = NAMED.iter().find(|(name, _)| *name == key);
        let rows = drawing::rows(named.map_or(text, |(_, drawing)| drawing));
        if rows.iter().any(|row| row.contains(|it| !".o".contains(it))) {
            let advice = "Choose english, french or triangle, or draw one with o for a hole, as in .o./ooo/.o.";
            return Err(format!("{} is not a board. {advice}", Quoted::from(text)));
        }
        drawing::check_spaces(text, "hole")?;
        if rows
            .iter()
            .map(|row| row.len())
            .chain([rows.len()])
            .any(|it| it > Self::LONGEST_SIDE as usize)
        {
            return Err(format!(
                "{} is past the limit for a board: 9 holes a side.",
                Quoted::from(text)
            ));
        }
        let places = (0..).zip(&rows).flat_map(|(y, row)| {
            (0..).zip(row.bytes()).filter(|it| it.1 == b'o').map(move |(x, _)| (x, y))
        });
        Self::new(places.collect(), false)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let drawing = self.drawing();
        match self.extent().1 {
            5 if self.is_triangle => f.write_str("triangle"),
            side if self.is_triangle => write!(f, "triangle({side})"),
            _ => f.write_str(NAMED.iter().find(|it| it.1 == drawing).map_or(&drawing, |it| it.0)),
        }
    }
}

serde_as_text!(Board);
