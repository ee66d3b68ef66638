//! Unit cubes seen from afar, as SVG. x is right, y up and z toward the viewer.

use plyground_core::puzzles::cube::{ACROSS_AND_DOWN, FACES, Vector};

pub type Place = [f64; 3];

const LIGHT: Place = [-0.35, 0.8, 0.49];

#[derive(Clone, PartialEq)]
pub struct Block {
    pub centre: Place,
    /// What is on each face, in a square from −50 to 50. They are in the order of [`FACES`].
    pub faces: [String; 6],
    /// It is in the layers that are turning.
    pub spins: bool,
}

/// Radians round the upright, and then down toward the viewer.
#[derive(Clone, Copy, PartialEq)]
pub struct View {
    pub yaw: f64,
    pub pitch: f64,
}

/// An axis, and radians anticlockwise about it.
pub type Spin = (usize, f64);

fn rotated(mut place: Place, (axis, angle): Spin) -> Place {
    let ((sine, cosine), a, b) = (angle.sin_cos(), (axis + 1) % 3, (axis + 2) % 3);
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
        rotated(rotated(place, (1, self.yaw)), (0, self.pitch))
    }

    /// The way along a face that looks most like a drag of `(right, down)`.
    pub fn way_on(self, face: usize, (right, down): (f64, f64)) -> Vector {
        let likeness = |way: &Vector| {
            let [x, y, _] = self.seen(way.map(f64::from));
            (1000.0 * (x * right - y * down) / x.hypot(y)) as i32
        };
        ACROSS_AND_DOWN[face]
            .into_iter()
            .flat_map(|way| [way, way.map(|it| -it)])
            .max_by_key(likeness)
            .unwrap_or_default()
    }

    /// Farthest first. Sorting by depth fails once cubes leave the grid, so each pair is compared across a plane between them.
    fn order(self, blocks: &[Block], spin: Spin) -> Vec<usize> {
        let eye = rotated(rotated([0.0, 0.0, 1.0], (0, -self.pitch)), (1, -self.yaw));
        let eyes = [eye, rotated(eye, (spin.0, -spin.1))];
        let is_behind = |a: &Block, b: &Block| {
            let nearer = |axis: usize| {
                (b.centre[axis] - a.centre[axis]) * eyes[usize::from(a.spins)][axis].signum()
            };
            match a.spins == b.spins {
                true => {
                    (0..3).any(|axis| nearer(axis) > 0.99)
                        && (0..3).all(|axis| nearer(axis) > -0.99)
                }
                false => nearer(spin.0) > 0.0,
            }
        };
        let mut left: Vec<usize> = (0..blocks.len()).collect();
        let next = || {
            let hides = |&at: &usize| {
                left.iter().filter(|&&other| is_behind(&blocks[other], &blocks[at])).count()
            };
            let farthest = (0..left.len()).min_by_key(|&index| hides(&left[index]))?;
            Some(left.swap_remove(farthest))
        };
        std::iter::from_fn(next).collect()
    }

    /// 100 units to a cube, round the origin.
    pub fn draw(self, blocks: &[Block], spin: Spin) -> String {
        let mut markup = String::new();
        for at in self.order(blocks, spin) {
            let Block { centre, faces, spins } = &blocks[at];
            let seen = |place: Place| self.seen(if *spins { rotated(place, spin) } else { place });
            for (face, content) in faces.iter().enumerate() {
                let ([across, down], facing) = (
                    ACROSS_AND_DOWN[face].map(|it| seen(it.map(f64::from))),
                    seen(FACES[face].2.map(f64::from)),
                );
                if facing[2] > 0.005 && !content.is_empty() {
                    let [x, y] =
                        [0, 1].map(|axis| 100.0 * seen(*centre)[axis] + 50.0 * facing[axis]);
                    let lit: f64 = facing.iter().zip(LIGHT).map(|(a, b)| a * b).sum();
                    let matrix = [across[0], -across[1], down[0], -down[1], x, -y]
                        .map(|it| format!("{it:.3}"))
                        .join(" ");
                    let shade = (0.17 * (1.0 - lit)).min(0.3);
                    markup += &format!(
                        "<g data-face='{}' transform='matrix({matrix})' style='--shade: {shade:.2}'>{content}</g>",
                        6 * at + face
                    );
                }
            }
        }
        markup
    }
}

/// A face's square, drawn in by `inset`.
pub fn tile(class: &str, inset: i32, rounding: i32) -> String {
    let (corner, side) = (inset - 50, 100 - 2 * inset);
    format!(
        "<rect class='{class}' x='{corner}' y='{corner}' width='{side}' height='{side}' rx='{rounding}'/>"
    )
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
        assert_eq!(View::USUAL.order(&blocks, (0, 0.0)), [1, 0]);
    }

    #[test]
    fn a_drag_goes_along_the_nearest_edge_of_its_face() {
        assert_eq!(
            [(1.0, -9.0), (-9.0, 0.0)].map(|drag| View::USUAL.way_on(2, drag)),
            [[0, 1, 0], [-1, 0, 0]]
        );
    }
}
