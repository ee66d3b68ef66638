//! Unit cubes seen from afar, as SVG. x is right, y up and z toward the viewer.

use crate::widgets::svg::{Markup, markup};
use plyground_core::puzzles::cube::{FACES, Vector};

pub type Place = [f64; 3];

const LIGHT: Place = [-0.35, 0.8, 0.49];

#[derive(Clone, PartialEq)]
pub struct Block {
    pub centre: Place,
    /// What is on each face, in a square from −50 to 50. They are in the order of [`FACES`].
    pub faces: [Markup; 6],
    /// It is in the layers that are turning.
    pub spins: bool,
}

/// Radians round the upright, and then down toward the viewer.
#[derive(Clone, Copy, PartialEq)]
pub struct View {
    pub yaw: f64,
    pub pitch: f64,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Spin {
    pub axis: usize,
    /// In radians, anticlockwise.
    pub angle: f64,
}

fn rotated(mut place: Place, Spin { axis, angle }: Spin) -> Place {
    let (sine, cosine) = angle.sin_cos();
    let a = (axis + 1) % 3;
    let b = (axis + 2) % 3;
    (place[a], place[b]) =
        (cosine * place[a] - sine * place[b], sine * place[a] + cosine * place[b]);
    place
}

impl View {
    pub const USUAL: Self = Self { yaw: -0.6, pitch: 0.5 };

    pub fn turned(self, right: f64, down: f64) -> Self {
        Self { yaw: self.yaw + right, pitch: (self.pitch + down).clamp(-1.5, 1.5) }
    }

    fn seen(self, place: Place) -> Place {
        rotated(
            rotated(place, Spin { axis: 1, angle: self.yaw }),
            Spin { axis: 0, angle: self.pitch },
        )
    }

    /// The way along a face that looks most like a drag of `(right, down)`.
    pub fn way_on(self, face: usize, (right, down): (f64, f64)) -> Vector {
        let likeness = |way: &Vector| {
            let [x, y, _] = self.seen(way.map(f64::from));
            (1000.0 * (x * right - y * down) / x.hypot(y)) as i32
        };
        [FACES[face].across, FACES[face].down]
            .into_iter()
            .flat_map(|way| [way, way.map(|along| -along)])
            .max_by_key(likeness)
            .unwrap_or_default()
    }

    /// Farthest first. Sorting by depth fails once cubes leave the grid, so each pair is compared across a plane between them.
    fn order(self, blocks: &[Block], spin: Spin) -> Vec<usize> {
        let eye = rotated(
            rotated([0.0, 0.0, 1.0], Spin { axis: 0, angle: -self.pitch }),
            Spin { axis: 1, angle: -self.yaw },
        );
        let eyes = [eye, rotated(eye, Spin { angle: -spin.angle, ..spin })];
        let is_behind = |a: &Block, b: &Block| {
            let nearer = |axis: usize| {
                (b.centre[axis] - a.centre[axis]) * eyes[usize::from(a.spins)][axis].signum()
            };
            if a.spins != b.spins {
                return nearer(spin.axis) > 0.0;
            }
            (0..3).any(|axis| nearer(axis) > 0.99) && (0..3).all(|axis| nearer(axis) > -0.99)
        };
        let mut left: Vec<usize> = (0..blocks.len()).collect();
        let mut order = Vec::new();
        loop {
            let hidden_by = |block: usize| {
                left.iter().filter(|&&other| is_behind(&blocks[other], &blocks[block])).count()
            };
            let Some(farthest) = (0..left.len()).min_by_key(|&index| hidden_by(left[index])) else {
                return order;
            };
            order.push(left.swap_remove(farthest));
        }
    }

    /// 100 units to a cube, round the origin.
    pub fn draw(self, blocks: &[Block], spin: Spin) -> Markup {
        let mut drawing = Markup::default();
        for block in self.order(blocks, spin) {
            let Block { centre, faces, spins } = &blocks[block];
            let seen = |place: Place| self.seen(if *spins { rotated(place, spin) } else { place });
            for (number, (face, content)) in (6 * block..).zip(FACES.iter().zip(faces)) {
                let [across, down, outward] =
                    [face.across, face.down, face.outward].map(|way| seen(way.map(f64::from)));
                let faces_the_viewer = outward[2] > 0.005;
                if !faces_the_viewer || content.is_empty() {
                    continue;
                }
                let [x, y] = [0, 1].map(|axis| 100.0 * seen(*centre)[axis] + 50.0 * outward[axis]);
                let matrix = [across[0], -across[1], down[0], -down[1], x, -y];
                let transform =
                    format!("matrix({})", matrix.map(|entry| format!("{entry:.3}")).join(" "));
                let lit: f64 = outward.iter().zip(LIGHT).map(|(a, b)| a * b).sum();
                let style = format!("--shade: {:.2}", (0.17 * (1.0 - lit)).min(0.3));
                drawing += markup! { g data-face=(number) transform=(transform) style=(style) { (content) } };
            }
        }
        drawing
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cube_is_drawn_after_one_that_it_hides_even_if_its_centre_is_farther() {
        let blocks = [[1.0, -0.9, -0.9], [0.0; 3]].map(|centre| Block {
            centre,
            faces: Default::default(),
            spins: false,
        });
        assert_eq!(View::USUAL.order(&blocks, Spin::default()), [1, 0]);
    }

    #[test]
    fn a_drag_goes_along_the_nearest_edge_of_its_face() {
        assert_eq!(
            [(1.0, -9.0), (-9.0, 0.0)].map(|drag| View::USUAL.way_on(2, drag)),
            [[0, 1, 0], [-1, 0, 0]]
        );
    }
}
