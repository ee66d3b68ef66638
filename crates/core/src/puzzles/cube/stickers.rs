use super::{FACES, Facelets, Turn};
use crate::base::serde_as_text;
use crate::puzzles::Refusal;
use std::{fmt, str::FromStr};

pub type Vector = [i8; 3];

/// Of the faces of a new cube, in their order.
pub const COLOURS: [&str; 6] = ["white", "red", "green", "yellow", "orange", "blue"];

/// For each face as it lies in the usual net, the directions of its rows and of its columns.
pub const ACROSS_AND_DOWN: [[Vector; 2]; 6] = [
    [[1, 0, 0], [0, 0, 1]],
    [[0, 0, -1], [0, -1, 0]],
    [[1, 0, 0], [0, -1, 0]],
    [[1, 0, 0], [0, 0, -1]],
    [[0, 0, 1], [0, -1, 0]],
    [[-1, 0, 0], [0, -1, 0]],
];

/// Where a sticker is: on which piece, each of whose coordinates is −1, 0 or 1, and facing which way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sticker {
    pub piece: Vector,
    pub facing: Vector,
}

/// The colour of each sticker: face by face, and row by row as in the net.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stickers {
    pub size: u8,
    pub colours: Vec<u8>,
}

fn turned_clockwise(vector: Vector, [x, y, z]: Vector) -> Vector {
    let along = vector[0] * x + vector[1] * y + vector[2] * z;
    let [a, b, c] = vector;
    [x * along + b * z - c * y, y * along + c * x - a * z, z * along + a * y - b * x]
}

impl Stickers {
    pub fn solved(size: u8) -> Self {
        Self { size, colours: (0..6 * size * size).map(|at| at / (size * size)).collect() }
    }

    pub fn places(size: u8) -> Vec<Sticker> {
        let steps: &[i8] = if size == 2 { &[-1, 1] } else { &[-1, 0, 1] };
        let face = |((_, _, facing), [across, down]): ((char, &str, Vector), [Vector; 2])| {
            let piece = move |x: i8, y: i8| {
                [0, 1, 2].map(|axis| facing[axis] + x * across[axis] + y * down[axis])
            };
            steps.iter().flat_map(move |&y| {
                steps.iter().map(move |&x| Sticker { piece: piece(x, y), facing })
            })
        };
        FACES.into_iter().zip(ACROSS_AND_DOWN).flat_map(face).collect()
    }

    pub fn after(&self, turns: &[Turn]) -> Self {
        let (places, mut cube) = (Self::places(self.size), self.clone());
        for turn in turns {
            let before = cube.colours.clone();
            for (place, colour) in places.iter().zip(before).filter(|it| turn.moves(it.0.piece)) {
                let turned = |vector| {
                    (0..turn.quarters).fold(vector, |it, _| turned_clockwise(it, turn.axis()))
                };
                let to = Sticker { piece: turned(place.piece), facing: turned(place.facing) };
                places
                    .iter()
                    .position(|&it| it == to)
                    .into_iter()
                    .for_each(|to| cube.colours[to] = colour);
            }
        }
        cube
    }

    /// Where a sticker is in the net, as in “up face, row 1, column 3”.
    pub fn place_name(&self, at: usize) -> String {
        let size = usize::from(self.size);
        let face = FACES[at / size / size].1;
        format!("{face} face, row {}, column {}", at / size % size + 1, at % size + 1)
    }

    pub fn is_solved(&self) -> bool {
        self.colours.chunks(self.colours.len() / 6).all(|face| face.iter().all(|&it| it == face[0]))
    }
}

impl FromStr for Stickers {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        Ok(Facelets::read(text)?.stickers)
    }
}

impl fmt::Display for Stickers {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let face =
            |colours: &[u8]| colours.iter().map(|&it| &COLOURS[usize::from(it)][..1]).collect();
        f.write_str(
            &self
                .colours
                .chunks(self.colours.len() / 6)
                .map(face)
                .collect::<Vec<String>>()
                .join("/"),
        )
    }
}

serde_as_text!(Stickers);
