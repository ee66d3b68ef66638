//! A figure as a solid, and as its layers.

use super::words;
use crate::labs::puzzles::picture::{Picture, tile};
use crate::labs::puzzles::solid::Block;
use crate::widgets::Target;
use crate::widgets::svg::{Markup, markup, text};
use plyground_core::puzzles::soma::{
    Cell, Figure, PIECES, Packing, has_place, piece_covering, places_in,
};

/// In cells, which is about what a phone has room for.
const WIDEST_ROW: i8 = 13;
const GAP: f64 = 45.0;
const CAPTION: f64 = 62.0;

pub struct Scene<'a> {
    pub figure: &'a Figure,
    pub packing: Packing,
    pub picked: u32,
    /// A piece, and the cells that it is suggested for.
    pub hint: Option<(usize, u32)>,
    pub is_checkered: bool,
    /// The figure itself is being shaped, in a box of this size.
    pub room: Option<Cell>,
}

/// What a cell shows.
#[derive(Clone, Copy)]
pub enum Content {
    Piece(usize),
    Hint(usize),
    Picked,
    Empty,
    /// Empty, on the checkerboard.
    Dark,
    Light,
    /// While the figure is shaped.
    Cube,
    NoCube,
}

impl Content {
    fn class(self) -> String {
        match self {
            Self::Piece(piece) => format!("soma-{piece}"),
            Self::Hint(piece) => format!("hinted soma-{piece}"),
            Self::Picked => "picked-cell".to_owned(),
            Self::Empty => "vacant".to_owned(),
            Self::Dark => "dark-cell".to_owned(),
            Self::Light | Self::Cube => "light-cell".to_owned(),
            Self::NoCube => "spare-cell".to_owned(),
        }
    }

    fn letter(self) -> String {
        match self {
            Self::Piece(piece) | Self::Hint(piece) => PIECES[piece].letter.to_string(),
            _ => String::new(),
        }
    }
}

/// In the solid's axes, whose second is up.
fn middle_of(cells: impl Iterator<Item = Cell> + Clone) -> [f64; 3] {
    let count = cells.clone().count().max(1) as f64;
    [0, 2, 1].map(|axis| cells.clone().map(|cell| f64::from(cell[axis])).sum::<f64>() / count)
}

pub fn cube_face(class: &str, letter: &str) -> Markup {
    tile(&format!("cubie {class}"), 0, 0)
        + tile("shade", 0, 0)
        + text(&format!("initial {class}"), (0.0, 13.0), letter)
}

impl Scene<'_> {
    fn content(&self, place: usize) -> Content {
        if let Some(piece) = piece_covering(&self.packing, place) {
            return Content::Piece(piece);
        }
        match self.hint {
            _ if self.room.is_some() => Content::Cube,
            _ if has_place(self.picked, place) => Content::Picked,
            Some((piece, cells)) if has_place(cells, place) => Content::Hint(piece),
            _ if !self.is_checkered => Content::Empty,
            _ if self.figure.is_dark(place) => Content::Dark,
            _ => Content::Light,
        }
    }

    /// The cubes, and the radius that holds them. Each piece is moved out by `apart` times its
    /// distance from the middle.
    pub fn blocks(&self, apart: f64) -> (Vec<Block>, f64) {
        let cells = &self.figure.cells;
        let [wide, deep, high] = self.figure.extent();
        let middle_of_box = [wide, high, deep].map(|side| f64::from(side - 1) / 2.0);
        let whole = middle_of(cells.iter().copied());
        let block = |(place, &cell): (usize, &Cell)| {
            let own = match piece_covering(&self.packing, place) {
                Some(piece) => middle_of(places_in(self.packing[piece]).map(|other| cells[other])),
                None => whole,
            };
            let home = middle_of(std::iter::once(cell));
            let centre = [0, 1, 2]
                .map(|axis| home[axis] - middle_of_box[axis] + apart * (own[axis] - whole[axis]));
            let content = self.content(place);
            let face = cube_face(&content.class(), &content.letter());
            Block { centre, faces: std::array::from_fn(|_| face.clone()), spins: false }
        };
        let blocks: Vec<Block> = cells.iter().enumerate().map(block).collect();
        let reach = |block: &Block| {
            block.centre.iter().map(|along| (along.abs() + 0.5).powi(2)).sum::<f64>().sqrt()
        };
        let radius = blocks.iter().map(reach).fold(2.0, f64::max);
        (blocks, radius)
    }

    /// The cells that can be pressed, in the order of their targets.
    pub fn pressable(&self) -> Vec<Cell> {
        let Some([wide, deep, high]) = self.room else { return self.figure.cells.clone() };
        (0..high)
            .flat_map(|z| (0..deep).flat_map(move |y| (0..wide).map(move |x| [x, y, z])))
            .collect()
    }

    pub fn layers(&self) -> Picture {
        let [wide, deep, high] = self.room.unwrap_or(self.figure.extent());
        let columns = (WIDEST_ROW / (wide + 1)).max(2 * i8::from(wide <= 6)).clamp(1, high);
        let rows = (high + columns - 1) / columns;
        let across = 100.0 * f64::from(wide) + GAP;
        let down = 100.0 * f64::from(deep) + CAPTION + GAP / 2.0;
        let corner =
            |z: i8| (f64::from(z % columns) * across, f64::from(z / columns) * down + CAPTION);
        let mut layers = Markup::default();
        for z in 0..high {
            let (left, top) = corner(z);
            layers += text("layer-name", (left + 4.0, top - 16.0), &words::layer(z));
        }
        let mut targets = Vec::new();
        for cell @ [x, y, z] in self.pressable() {
            let (left, top) = corner(z);
            let point = (left + 100.0 * f64::from(x) + 50.0, top + 100.0 * f64::from(y) + 50.0);
            let transform = format!("translate({} {})", point.0, point.1);
            let placed = |drawing: Markup| markup! { g transform=(transform) { (drawing) } };
            let content =
                self.figure.place_of(cell).map_or(Content::NoCube, |place| self.content(place));
            let class = content.class();
            let letter = text(&format!("initial {class}"), (0.0, 15.0), &content.letter());
            layers += placed(tile(&format!("cubie {class}"), 3, 12) + letter);
            targets.push(Target {
                points: vec![point],
                preview: placed(tile("aim", 3, 12)),
                words: words::cell(cell, content),
            });
        }
        let extent = (f64::from(columns) * across - GAP, f64::from(rows) * down - GAP / 2.0);
        Picture { extent, markup: layers, targets }
    }
}
