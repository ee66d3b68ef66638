//! Fox and Geese on the dark squares of a chessboard. The geese are Left.

mod analysis;

use super::{Diagram, Presented, bits::Bits};
use crate::base::text::{Quoted, list_items};
use crate::base::{BoardSize, Square};
use crate::notation::Call;
use crate::search::{Effort, Game, Halt, SearchHints, Side, Status, Verdict};
use std::{cell::RefCell, fmt};

/// Squares are bits, from a1 along each rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Yard {
    pub geese: u64,
    pub fox: u8,
    pub turn: Side,
}

const HOME_ROW: u64 = 0b0101_0101;
const A_FILE: u64 = 0x0101_0101_0101_0101;

fn ahead(squares: u64) -> u64 {
    (squares & !A_FILE) << 7 | (squares & !(A_FILE << 7)) << 9
}

fn around(squares: u64) -> u64 {
    ahead(squares) | (squares & !A_FILE) >> 9 | (squares & !(A_FILE << 7)) >> 7
}

fn bits(squares: u64) -> impl Iterator<Item = u8> {
    squares.cells().map(|at| at as u8)
}

pub fn square(bit: u8) -> Square {
    Square::new((bit % 8).into(), (bit / 8).into())
}

impl Yard {
    /// `foxgeese(d8)`, or with the four geese after the fox. `None` if that is not its name.
    pub fn read(call: &Call) -> Option<Result<Self, String>> {
        ["foxgeese", "foxandgeese"].contains(&call.key().as_str()).then(|| {
            let names = list_items(call.arguments.as_deref().unwrap_or("d8"));
            let pieces =
                names.iter().map(|name| read_dark_square(name)).collect::<Result<Vec<_>, _>>()?;
            let (fox, geese) = match pieces[..] {
                [fox] => (fox, bits(HOME_ROW).collect()),
                [fox, a, b, c, d] => (fox, vec![a, b, c, d]),
                _ => return Err(
                    "Give the fox’s square, as in foxgeese(d8), and then all four geese or none."
                        .to_owned(),
                ),
            };
            let place = |taken: u64, &bit: &u8| match taken >> bit & 1 {
                0 => Ok(taken | 1 << bit),
                _ => Err(format!("Two pieces cannot share {}.", square(bit))),
            };
            Ok(Self {
                geese: geese.iter().try_fold(1 << fox, place)? ^ 1 << fox,
                fox,
                turn: Side::Left,
            })
        })
    }

    pub fn geese(&self) -> impl Iterator<Item = Square> + use<> {
        bits(self.geese).map(square)
    }

    fn steps(self, side: Side) -> impl Iterator<Item = [u8; 2]> {
        let (pieces, reach): (u64, fn(u64) -> u64) = match side {
            Side::Left => (self.geese, ahead),
            Side::Right => (1 << self.fox, around),
        };
        bits(pieces).flat_map(move |from| {
            bits(reach(1 << from) & !self.geese & !(1 << self.fox)).map(move |to| [from, to])
        })
    }

    fn after(self, side: Side, [from, to]: [u8; 2]) -> Self {
        match side {
            Side::Left => {
                Self { geese: self.geese ^ 1 << from ^ 1 << to, turn: Side::Right, ..self }
            }
            Side::Right => Self { fox: to, turn: Side::Left, ..self },
        }
    }

    /// No goose is behind the fox any more.
    pub fn is_broken_through(&self) -> bool {
        self.fox / 8 <= self.geese.trailing_zeros() as u8 / 8
    }

    pub(super) fn text(&self) -> String {
        let letter = |bit: u8| {
            if bit == self.fox { 'F' } else { ['.', 'G'][(self.geese >> bit & 1) as usize] }
        };
        (0..8)
            .rev()
            .map(|rank| (0..8).map(|file| letter(8 * rank + file)).collect())
            .collect::<Vec<String>>()
            .join("\n")
    }
}

fn read_dark_square(name: &str) -> Result<u8, String> {
    match BoardSize::CHESS.read_square(name).map_err(|error| error.to_string())? {
        Square { file, rank } if (file + rank) % 2 == 0 => Ok((8 * rank + file) as u8),
        _ => Err(format!(
            "{} is a light square. Fox and Geese is played on the dark ones, such as d8.",
            Quoted::from(name)
        )),
    }
}

impl fmt::Display for Yard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let geese =
            self.geese().filter(|_| self.geese != HOME_ROW).map(|goose| format!(",{goose}"));
        write!(f, "foxgeese({}{})", square(self.fox), geese.collect::<String>())
    }
}

pub struct FoxGeese {
    start: Yard,
    /// For normal and for misère play.
    tables: RefCell<[analysis::Table; 2]>,
}

impl FoxGeese {
    pub fn new(start: Yard) -> Self {
        Self { start, tables: RefCell::default() }
    }

    fn solve(&self, yard: &Yard, misere: bool) -> Result<Option<Verdict>, Halt> {
        Ok(Some(self.tables.borrow_mut()[usize::from(misere)].verdict(*yard, misere)))
    }
}

impl Game for FoxGeese {
    type Position = Yard;
    /// From and to.
    type Move = [u8; 2];

    fn start(&self) -> Yard {
        self.start
    }

    fn status(&self, yard: &Yard) -> Status {
        match yard.steps(yard.turn).next() {
            Some(_) => Status::Turn(yard.turn),
            None => Status::Over(-yard.turn.sign()),
        }
    }

    fn moves(&self, yard: &Yard, side: Side) -> impl Iterator<Item = [u8; 2]> {
        yard.steps(side)
    }

    fn play(&self, yard: &Yard, side: Side, step: [u8; 2]) -> Yard {
        yard.after(side, step)
    }
}

impl SearchHints for FoxGeese {
    // The fox can go to and fro, but the geese never go back, so in turns no position recurs.
    const IS_GRADED: bool = true;
    const THEORY_COUNTS_PLIES: bool = true;

    fn by_theory(&self, yard: &Yard, _: &mut Effort) -> Result<Option<Verdict>, Halt> {
        self.solve(yard, false)
    }

    fn misere_by_theory(&self, yard: &Yard, _: &mut Effort) -> Result<Option<Verdict>, Halt> {
        self.solve(yard, true)
    }

    /// The geese want to keep in line, with the fox shut into little room.
    fn estimate(&self, yard: &Yard) -> i32 {
        let room = (0..12).fold(1 << yard.fox, |room, _| room | around(room) & !yard.geese);
        let (rear, front) = (yard.geese.trailing_zeros() / 8, yard.geese.ilog2() / 8);
        match room.trailing_zeros() / 8 <= rear {
            _ if yard.is_broken_through() => -950,
            true => -300 - 60 * (7 - i32::from(yard.fox / 8)),
            false => 700 - 15 * room.count_ones() as i32 - 60 * (front - rear) as i32,
        }
    }

    fn size(&self, _: &Yard) -> f64 {
        20.0
    }
}

impl Presented for FoxGeese {
    fn side_name(&self, side: Side) -> &'static str {
        ["Goose", "Fox"][side as usize]
    }

    fn move_name(&self, [from, to]: [u8; 2]) -> String {
        format!("{}-{}", square(from), square(to))
    }

    fn diagram(&self, yard: &Yard) -> Diagram {
        Diagram::FoxGeese(*yard)
    }
}
