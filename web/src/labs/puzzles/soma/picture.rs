//! A figure as a solid, and as its layers.

use crate::labs::puzzles::solid::{Block, tile};
use crate::widgets::Target;
use crate::widgets::markup::text;
use plyground_core::puzzles::soma::{Cell, Figure, PIECES, Packing, places_in};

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

fn middle_of(cells: impl Iterator<Item = Cell> + Clone) -> [f64; 3] {
    let count = cells.clone().count().max(1) as f64;
    [0, 2, 1].map(|axis| cells.clone().map(|it| f64::from(it[axis])).sum::<f64>() / count)
}

pub fn cube_face(class: &str, letter: &str) -> String {
    tile(&format!("cubie {class}"), 0, 0)
        + &tile("shade", 0, 0)
        + &text(&format!("initial {class}"), (0.0, 13.0), letter)
}

impl Scene<'_> {
    fn piece_at(&self, at: usize) -> Option<usize> {
        self.packing.iter().position(|cells| cells >> at & 1 == 1)
    }

    /// A cell's class, its letter, and what is said of it.
    fn look(&self, at: usize) -> (String, String, String) {
        let letter = |piece: usize| PIECES[piece].0.to_string();
        let plain = |class: &str, words: &str| (class.to_owned(), String::new(), words.to_owned());
        match (self.piece_at(at), self.hint.filter(|it| it.1 >> at & 1 == 1)) {
            (Some(piece), _) => {
                (format!("soma-{piece}"), letter(piece), format!("piece {}", letter(piece)))
            }
            _ if self.room.is_some() => plain("light-cell", "a cube"),
            _ if self.picked >> at & 1 == 1 => plain("picked-cell", "picked"),
            (_, Some((piece, _))) => (
                format!("hinted soma-{piece}"),
                letter(piece),
                format!("try {} here", letter(piece)),
            ),
            _ if self.is_checkered && self.figure.is_dark(at) => plain("dark-cell", "empty, dark"),
            _ if self.is_checkered => plain("light-cell", "empty, light"),
            _ => plain("vacant", "empty"),
        }
    }

    /// Each piece is moved out by `apart` times its distance from the middle. Also the radius that holds them.
    pub fn blocks(&self, apart: f64) -> (Vec<Block>, f64) {
        let (cells, [wide, deep, high]) = (&self.figure.cells, self.figure.extent());
        let (centre, whole) = (
            [wide, high, deep].map(|it| f64::from(it - 1) / 2.0),
            middle_of(cells.iter().copied()),
        );
        let block = |(at, &cell): (usize, &Cell)| {
            let own = self.piece_at(at).map_or(whole, |piece| {
                middle_of(places_in(self.packing[piece]).map(|it| cells[it]))
            });
            let ((class, letter, _), place) = (self.look(at), middle_of(std::iter::once(cell)));
            let centre = [0, 1, 2]
                .map(|axis| place[axis] - centre[axis] + apart * (own[axis] - whole[axis]));
            Block {
                centre,
                faces: std::array::from_fn(|_| cube_face(&class, &letter)),
                spins: false,
            }
        };
        let blocks: Vec<Block> = cells.iter().enumerate().map(block).collect();
        let reach = |block: &Block| {
            block.centre.iter().map(|it| (it.abs() + 0.5).powi(2)).sum::<f64>().sqrt()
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

    pub fn layers(&self) -> ((f64, f64), String, Vec<Target>) {
        let [wide, deep, high] = self.room.unwrap_or(self.figure.extent());
        let columns = (WIDEST_ROW / (wide + 1)).max(2 * i8::from(wide <= 6)).clamp(1, high);
        let (across, down) =
            (100.0 * f64::from(wide) + GAP, 100.0 * f64::from(deep) + CAPTION + GAP / 2.0);
        let corner =
            |z: i8| (f64::from(z % columns) * across, f64::from(z / columns) * down + CAPTION);
        let name = |z: i8| if z == 0 { "Ground".to_owned() } else { format!("Layer {}", z + 1) };
        let mut markup: String = (0..high)
            .map(|z| text("layer-name", (corner(z).0 + 4.0, corner(z).1 - 16.0), &name(z)))
            .collect();
        let mut targets = Vec::new();
        for cell @ [x, y, z] in self.pressable() {
            let point = (
                corner(z).0 + 100.0 * f64::from(x) + 50.0,
                corner(z).1 + 100.0 * f64::from(y) + 50.0,
            );
            let placed = |content: String| {
                format!("<g transform='translate({} {})'>{content}</g>", point.0, point.1)
            };
            let (class, letter, words) = self
                .figure
                .place_of(cell)
                .map_or(("spare-cell".into(), String::new(), "no cube".into()), |at| self.look(at));
            markup += &placed(
                tile(&format!("cubie {class}"), 3, 12)
                    + &text(&format!("initial {class}"), (0.0, 15.0), &letter),
            );
            let words = format!("{}, row {}, column {}: {words}", name(z), y + 1, x + 1);
            targets.push(Target {
                points: vec![point],
                preview: crate::widgets::markup::legacy(placed(tile("aim", 3, 12))),
                words,
            });
        }
        (
            (
                f64::from(columns) * across - GAP,
                f64::from((high + columns - 1) / columns) * down - GAP / 2.0,
            ),
            markup,
            targets,
        )
    }
}
