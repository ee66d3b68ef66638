//! A cube as a solid, and as its net.

use crate::labs::puzzles::solid::{Block, tile};
use crate::widgets::Target;
use crate::widgets::markup::{circle, path, text};
use plyground_core::puzzles::cube::{COLOURS, FACES, Fault, Sticker, Stickers, Turn, Vector};

/// The column and the row of each face.
const NET: [(f64, f64); 6] =
    [(1.0, 0.0), (2.0, 1.0), (1.0, 1.0), (1.0, 2.0), (0.0, 1.0), (3.0, 1.0)];
/// A face and the gap beside it.
const PITCH: f64 = 312.0;

/// What is pointed out on an impossible cube.
#[derive(Clone, Default, PartialEq)]
pub struct Marks {
    /// The stickers of the pieces at fault.
    suspects: Vec<usize>,
    /// Each sticker that the mend changes, and its new colour.
    changes: Vec<(usize, u8)>,
}

impl Marks {
    pub fn of(fault: &Fault, cube: &Stickers) -> Self {
        let mended = fault.mended.colours.iter().copied().enumerate();
        let changes = mended.filter(|&(at, colour)| cube.colours[at] != colour).collect();
        Self { suspects: fault.suspects.clone(), changes }
    }

    fn new_colour(&self, at: usize) -> Option<&'static str> {
        let (_, colour) = self.changes.iter().find(|(changed, _)| *changed == at)?;
        Some(COLOURS[usize::from(*colour)])
    }

    fn drawn(&self, at: usize) -> String {
        let mut markup = String::new();
        if self.suspects.contains(&at) {
            markup += &tile("suspect-halo", 9, 12);
            markup += &tile("suspect", 9, 12);
        }
        if let Some(colour) = self.new_colour(at) {
            markup += &path(&format!("mend {colour}-face"), &circle((27.0, -27.0), 22.0));
            markup += &text(
                &format!("mend-initial {colour}-face"),
                (27.0, -17.0),
                &colour[..1].to_uppercase(),
            );
        }
        markup
    }

    fn words(&self, at: usize) -> String {
        let suspect = if self.suspects.contains(&at) { ", at fault" } else { "" };
        let mend = self.new_colour(at).map(|colour| format!(", mended to {colour}"));
        format!("{suspect}{}", mend.unwrap_or_default())
    }
}

pub struct Scene<'a> {
    cube: &'a Stickers,
    marks: &'a Marks,
    places: Vec<Sticker>,
    /// Stickers that the first phase ignores are grey.
    is_first_phase: bool,
}

/// Each piece that shows, once.
pub fn pieces(size: u8) -> Vec<Vector> {
    let mut pieces = Vec::new();
    for Sticker { piece, .. } in Stickers::places(size) {
        pieces.extend((!pieces.contains(&piece)).then_some(piece));
    }
    pieces
}

impl<'a> Scene<'a> {
    pub fn new(cube: &'a Stickers, marks: &'a Marks, is_first_phase: bool) -> Self {
        Self { cube, marks, places: Stickers::places(cube.size), is_first_phase }
    }

    /// Those of the top and the bottom, and of the front and the back on the four edges that have neither.
    fn matters_first(&self, at: usize) -> bool {
        let is_of = |faces: [usize; 2], colour: u8| {
            faces.iter().any(|face| self.cube.colours[9 * face + 4] == colour)
        };
        let on_its_piece = self
            .places
            .iter()
            .zip(&self.cube.colours)
            .filter(|it| it.0.piece == self.places[at].piece);
        is_of([0, 3], self.cube.colours[at])
            || is_of([2, 5], self.cube.colours[at])
                && on_its_piece.into_iter().all(|it| !is_of([0, 3], *it.1))
    }

    fn sticker(&self, at: usize) -> String {
        if self.is_first_phase && !self.matters_first(at) {
            return tile("sticker ignored", 6, 14) + &self.marks.drawn(at);
        }
        let colour = COLOURS[usize::from(self.cube.colours[at])];
        tile(&format!("sticker {colour}-face"), 6, 14)
            + &text(&format!("initial {colour}-face"), (0.0, 13.0), &colour[..1].to_uppercase())
            + &self.marks.drawn(at)
    }

    pub fn blocks(&self, turning: Option<Turn>) -> Vec<Block> {
        let spacing = f64::from(self.cube.size - 1) / 2.0;
        let block = |piece: Vector| {
            let face = |(_, _, facing): (char, &str, Vector)| match self
                .places
                .iter()
                .position(|&it| it == Sticker { piece, facing })
            {
                Some(at) => tile("plastic", 0, 0) + &self.sticker(at) + &tile("shade", 0, 0),
                None => turning.map(|_| tile("plastic", 0, 0)).unwrap_or_default(),
            };
            Block {
                centre: piece.map(|it| f64::from(it) * spacing),
                faces: FACES.map(face),
                spins: turning.is_some_and(|it| it.moves(piece)),
            }
        };
        pieces(self.cube.size).into_iter().map(block).collect()
    }

    pub fn net(&self) -> ((f64, f64), String, Vec<Target>) {
        let size = usize::from(self.cube.size);
        let backing = |(x, y): (f64, f64)| {
            format!(
                "<rect class='plastic' x='{}' y='{}' width='304' height='304' rx='18'/>",
                x * PITCH,
                y * PITCH
            )
        };
        let (mut markup, mut targets) = (NET.map(backing).concat(), Vec::new());
        for (at, &colour) in self.cube.colours.iter().enumerate() {
            let (face, row, column, scale) =
                (at / size / size, at / size % size, at % size, 2.96 / size as f64);
            let along = |start: f64, index: usize| {
                start * PITCH + 4.0 + (index as f64 + 0.5) * 100.0 * scale
            };
            let (x, y) = (along(NET[face].0, column), along(NET[face].1, row));
            let placed = |content: String| {
                format!("<g transform='translate({x:.1} {y:.1}) scale({scale:.3})'>{content}</g>")
            };
            markup += &placed(self.sticker(at));
            let colour = COLOURS[usize::from(colour)];
            let words = format!("{}: {colour}{}", self.cube.place_name(at), self.marks.words(at));
            targets.push(Target {
                points: vec![(x, y)],
                preview: crate::widgets::markup::legacy(placed(tile("aim on-sticker", 8, 14))),
                words,
            });
        }
        let names = [(1.0, 0.0, "Up"), (1.0, 2.0, "Down")].map(|(x, y, name)| {
            text("face-name beside", (x * PITCH - 20.0, y * PITCH + 110.0 + 50.0 * y), name)
        });
        markup.extend(names);
        markup.extend(
            [(0.0, "Left"), (2.0, "Right"), (3.0, "Back")]
                .map(|(x, name)| text("face-name", (x * PITCH + 152.0, PITCH - 18.0), name)),
        );
        ((4.0 * PITCH - 8.0, 3.0 * PITCH - 8.0), markup, targets)
    }
}
