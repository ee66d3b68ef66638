//! Moves in Singmaster's notation.

use super::{Sticker, Vector};
use crate::base::Seed;
use crate::base::text::Quoted;
use crate::puzzles::Refusal;
use std::fmt;

/// Each face's letter, name and outward direction: x is right, y up and z toward the viewer.
pub const FACES: [(char, &str, Vector); 6] = [
    ('U', "up", [0, 1, 0]),
    ('R', "right", [1, 0, 0]),
    ('F', "front", [0, 0, 1]),
    ('D', "down", [0, -1, 0]),
    ('L', "left", [-1, 0, 0]),
    ('B', "back", [0, 0, -1]),
];

/// The moves of middle layers and of the whole cube, each with the face that it follows.
const OTHERS: [(char, u8, Layers); 6] = [
    ('M', 4, Layers::Middle),
    ('E', 3, Layers::Middle),
    ('S', 2, Layers::Middle),
    ('x', 1, Layers::All),
    ('y', 0, Layers::All),
    ('z', 2, Layers::All),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
enum Layers {
    Face,
    Wide,
    Middle,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Turn {
    pub face: u8,
    /// Clockwise, from 1 to 3.
    pub quarters: u8,
    layers: Layers,
}

impl Turn {
    /// The 18 turns of a face: U, U2, U', R and so on.
    pub fn numbered(number: usize) -> Self {
        Self { face: (number / 3) as u8, quarters: (number % 3) as u8 + 1, layers: Layers::Face }
    }

    /// Every move that can be written.
    pub fn all() -> impl Iterator<Item = Self> {
        let faces = [Layers::Face, Layers::Wide]
            .into_iter()
            .flat_map(|layers| (0..6).map(move |face| (face, layers)));
        let others = OTHERS.iter().map(|it| (it.1, it.2));
        others
            .clone()
            .take(3)
            .chain(faces)
            .chain(others.skip(3))
            .flat_map(|(face, layers)| (1..4).map(move |quarters| Self { face, quarters, layers }))
    }

    /// The quarter turn of one layer that pushes a sticker along `way`.
    pub fn pushing(
        Sticker { piece, facing: [a, b, c] }: Sticker,
        [x, y, z]: Vector,
    ) -> Option<Self> {
        let clockwise_about = [c * y - b * z, a * z - c * x, b * x - a * y];
        let goes_that_way =
            |it: &Self| it.axis().map(|along| along * (2 - it.quarters as i8)) == clockwise_about;
        Self::all().filter(goes_that_way).find(|it| it.moves(piece))
    }

    pub fn inverse(self) -> Self {
        Self { quarters: 4 - self.quarters, ..self }
    }

    pub fn axis(self) -> Vector {
        FACES[usize::from(self.face)].2
    }

    /// Whether it carries the piece at `place`.
    pub fn moves(self, place: Vector) -> bool {
        let depth: i8 = place.iter().zip(self.axis()).map(|(a, b)| a * b).sum();
        [depth > 0, depth >= 0, depth == 0, true][self.layers as usize]
    }

    pub(super) fn named(letter: char, is_wide: bool, size: u8) -> Result<Self, Refusal> {
        let face = (0..).zip(FACES).find(|(_, it)| it.0.eq_ignore_ascii_case(&letter));
        let face = face.map(|(face, _)| (face, if is_wide { Layers::Wide } else { Layers::Face }));
        let other =
            OTHERS.iter().find(|it| it.0.eq_ignore_ascii_case(&letter)).map(|it| (it.1, it.2));
        let quoted = Quoted::from(letter.to_uppercase().to_string().as_str());
        match face.or(other) {
            Some((_, Layers::Middle | Layers::Wide)) if size == 2 => {
                Err(format!("{quoted} needs a middle layer there, which a 2×2×2 lacks."))
            }
            Some((face, layers)) => Ok(Self { face, quarters: 1, layers }),
            None => Err(format!(
                "{quoted} is not a move. The faces are U, R, F, D, L and B, as in R U2 F'."
            )),
        }
    }

    pub fn write_all(turns: &[Self]) -> String {
        turns.iter().map(Self::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn scramble(size: u8, seed: Seed) -> Vec<Self> {
        let (mut dice, mut turns) = (seed.dice(0), Vec::<Self>::new());
        while turns.len() < if size == 2 { 16 } else { 30 } {
            let turn = Self::numbered(dice.roll(if size == 2 { 9 } else { 18 }) as usize);
            turns.extend(
                turns.last().is_none_or(|last| last.face % 3 != turn.face % 3).then_some(turn),
            );
        }
        turns
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let other = OTHERS.iter().find(|it| (it.1, it.2) == (self.face, self.layers));
        let letter = other.map_or(FACES[usize::from(self.face)].0, |it| it.0);
        let wide = if self.layers == Layers::Wide { "w" } else { "" };
        write!(f, "{letter}{wide}{}", ["", "2", "'"][usize::from(self.quarters) - 1])
    }
}
