//! Which cells are born and which survive.

use super::{Cell, Cells};
use crate::base::serde_as_text;
use crate::base::text::{clean, name_key};
use crate::puzzles::{Cause, PuzzleError};
use rustc_hash::FxHashMap;
use std::{fmt, str::FromStr};

const NEIGHBOURS: [(i64, i64); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// The numbers of live neighbours with which a cell is born and with which it survives.
///
/// It is parsed from `B36/S23`, from the older `23/36`, or from a name such as `HighLife`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    /// A bit for each number of neighbours.
    born: u16,
    survives: u16,
}

impl Rule {
    /// Conway's rule, B3/S23.
    pub const LIFE: Self = Self { born: 1 << 3, survives: 1 << 2 | 1 << 3 };
    #[doc(hidden)]
    pub const NAMED: [(&str, &str); 5] = [
        ("Life", "B3/S23"),
        ("HighLife", "B36/S23"),
        ("Day & Night", "B3678/S34678"),
        ("Seeds", "B2/S"),
        ("Maze", "B3/S12345"),
    ];

    /// One generation, as the textbook has it.
    pub fn step(self, cells: &Cells) -> Cells {
        let mut neighbours: FxHashMap<Cell, u8> = cells.iter().map(|&cell| (cell, 0)).collect();
        for cell in cells {
            for (across, down) in NEIGHBOURS {
                *neighbours.entry(Cell { x: cell.x + across, y: cell.y + down }).or_default() += 1;
            }
        }
        let mut next = Vec::new();
        for (cell, count) in neighbours {
            let counts_that_live = if cells.contains(&cell) { self.survives } else { self.born };
            if counts_that_live >> count & 1 == 1 {
                next.push(cell);
            }
        }
        next.into_iter().collect()
    }

    /// One generation of a 16×16 square, a row at a time. Its rim comes out wrong, and is not used.
    pub(super) fn step_rows(self, rows: &[u16; 16]) -> [u16; 16] {
        let shifted = |by: usize| -> [u16; 16] { std::array::from_fn(|y| rows[(y + by) % 16]) };
        // Each cell's count of neighbours, in binary.
        let mut digits = [[0_u16; 16]; 4];
        for (by, left, right) in [
            (15, 1, 0),
            (15, 0, 0),
            (15, 0, 1),
            (0, 1, 0),
            (0, 0, 1),
            (1, 1, 0),
            (1, 0, 0),
            (1, 0, 1),
        ] {
            let mut carry = shifted(by).map(|row| row << left >> right);
            for digit in &mut digits {
                for (digit, carry) in digit.iter_mut().zip(&mut carry) {
                    (*digit, *carry) = (*digit ^ *carry, *digit & *carry);
                }
            }
        }
        let mut next = [0; 16];
        for count in (0..9).filter(|count| (self.born | self.survives) >> count & 1 == 1) {
            let spread = |bits: u16, at: usize| (bits >> at & 1).wrapping_neg();
            for (y, row) in next.iter_mut().enumerate() {
                let has_count =
                    (0..4).fold(!0, |all, at| all & !(digits[at][y] ^ spread(count as u16, at)));
                *row |= has_count
                    & (rows[y] & spread(self.survives, count)
                        | !rows[y] & spread(self.born, count));
            }
        }
        next
    }
}

/// A well-known kind of rule that is not run here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OtherRuleFamily {
    Bounded,
    LargerThanLife,
    Generations,
    Hexagonal,
    VonNeumann,
    NonTotalistic,
}

fn other_family(plain: &str) -> Option<OtherRuleFamily> {
    let parts = plain.trim_end_matches(['/', '_']).split(['/', '_']).count();
    let letters: String =
        plain.chars().filter(|c| c.is_alphabetic() && !"bs".contains(*c)).collect();
    if !plain.contains(|c: char| c.is_ascii_digit()) {
        None
    } else if plain.contains(':') {
        Some(OtherRuleFamily::Bounded)
    } else if plain.starts_with('r') && plain.contains(",c") {
        Some(OtherRuleFamily::LargerThanLife)
    } else if parts > 2 || letters == "g" || plain.contains("/c") {
        Some(OtherRuleFamily::Generations)
    } else if letters == "h" {
        Some(OtherRuleFamily::Hexagonal)
    } else if letters == "v" {
        Some(OtherRuleFamily::VonNeumann)
    } else if plain.starts_with('b')
        && !letters.is_empty()
        && letters.chars().all(|c| "cekainyqjrtwz".contains(c))
    {
        Some(OtherRuleFamily::NonTotalistic)
    } else {
        None
    }
}

impl Rule {
    /// Whether it is written as `23/3`, in which some programs put the births first.
    #[doc(hidden)]
    pub fn is_unlettered(text: &str) -> bool {
        !text.contains(char::is_alphabetic)
    }

    /// Whether it is Golly's `LifeHistory` or the like: the same rule, with states that mark cells.
    pub(super) fn keeps_history(text: &str) -> bool {
        name_key(text).ends_with("history")
    }
}

impl FromStr for Rule {
    type Err = PuzzleError;

    /// `B3/S23`, in either order; the older `23/3`; or a name.
    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let typed = clean(text).replace(' ', "");
        let typed = typed.strip_suffix("history").unwrap_or(&typed);
        let key = name_key(typed).replace("and", "").replace("conways", "").replace("gameof", "");
        let named = Self::NAMED.iter().find(|(name, _)| name_key(name) == key);
        let plain = clean(named.map_or(typed, |(_, rule)| rule));

        if let Some(family) = other_family(&plain) {
            return Err(Cause::UnsupportedRule { text: text.into(), family }.error());
        }
        let malformed = Cause::NotARule { text: text.into() }.error();
        // Unmarked, those that survive come first.
        let mut counts = [0_u16; 2];
        let mut part = 1;
        for mark in plain.chars() {
            match mark {
                'b' => part = 0,
                's' => part = 1,
                '/' | '_' => part = 1 - part,
                '0'..='8' => counts[part] |= 1 << (mark as u8 - b'0'),
                _ => return Err(malformed),
            }
        }
        match counts {
            _ if !plain.contains(['b', '/']) => Err(malformed),
            [born, _] if born & 1 == 1 => Err(Cause::BornFromNothing { text: text.into() }.error()),
            [born, survives] => Ok(Self { born, survives }),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let digits = |counts: u16| {
            (0..9)
                .filter(|count| counts >> count & 1 == 1)
                .map(|count| count.to_string())
                .collect::<String>()
        };
        write!(f, "B{}/S{}", digits(self.born), digits(self.survives))
    }
}

serde_as_text!(Rule);
