//! Knuth's Algorithm X, on bits: take the first empty cell, and try each way to fill it.

use super::figure::in_reading_order;
use super::pieces::{MIRROR_PAIR, Motion, normalised};
use super::{Cell, Figure, PIECES, Packing, places_in};
use std::collections::BTreeSet;

/// The colours of the empty cells, beside what the pieces in hand can match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[doc(hidden)]
pub struct Checkerboard {
    pub dark: u32,
    pub light: u32,
    /// The greatest difference that those pieces can make.
    pub reach: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[doc(hidden)]
pub struct Coverings {
    /// Those that are not turns or reflections of each other. With a piece in place, all of them.
    pub packings: Vec<Packing>,
    /// If it rules them out.
    pub checkerboard: Option<Checkerboard>,
}

/// A figure of fewer than 27 cubes leaves some pieces over.
#[doc(hidden)]
pub fn cover(figure: &Figure, placed: Packing) -> Coverings {
    let empty = empty_cells(figure, placed);
    // By their first cell.
    let mut placements = vec![Vec::new(); figure.cells.len()];
    for piece in 0..PIECES.len() {
        for cells in figure.placements(piece) {
            placements[cells.trailing_zeros() as usize].push((piece, cells));
        }
    }
    let symmetries = if placed == Packing::default() { symmetries(figure) } else { Vec::new() };
    let mut found = BTreeSet::new();
    fill(&placements, empty, placed, &mut |packing| {
        // The least of a solution's images stands for them all.
        let images = symmetries.iter().map(|symmetry| symmetry.apply(packing));
        found.insert(images.fold(packing, Packing::min));
    });
    let colours = checkerboard(figure, placed);
    let is_ruled_out = colours.dark.abs_diff(colours.light) > colours.reach;
    Coverings {
        packings: found.into_iter().collect(),
        checkerboard: is_ruled_out.then_some(colours),
    }
}

fn fill(
    placements: &[Vec<(usize, u32)>],
    empty: u32,
    mut packing: Packing,
    found: &mut dyn FnMut(Packing),
) {
    if empty == 0 {
        return found(packing);
    }
    for &(piece, cells) in &placements[empty.trailing_zeros() as usize] {
        if cells & !empty == 0 && packing[piece] == 0 {
            packing[piece] = cells;
            fill(placements, empty ^ cells, packing, found);
            packing[piece] = 0;
        }
    }
}

/// A motion that fits a figure on to itself.
struct Symmetry {
    /// Where each cell goes.
    places: Vec<usize>,
    is_reflection: bool,
}

impl Symmetry {
    fn apply(&self, packing: Packing) -> Packing {
        let mut image =
            packing.map(|cells| places_in(cells).map(|place| 1 << self.places[place]).sum());
        if self.is_reflection {
            image.swap(MIRROR_PAIR.0, MIRROR_PAIR.1);
        }
        image
    }
}

fn symmetries(figure: &Figure) -> Vec<Symmetry> {
    let shape = normalised(figure.cells.clone());
    let mut symmetries = Vec::new();
    for motion in Motion::all() {
        let moved = motion.apply(&figure.cells);
        if normalised(moved.clone()) == shape {
            let place = |cell: &Cell| {
                moved
                    .iter()
                    .filter(|other| in_reading_order(other) < in_reading_order(cell))
                    .count()
            };
            let places = moved.iter().map(place).collect();
            symmetries.push(Symmetry { places, is_reflection: motion.is_reflection });
        }
    }
    symmetries
}

fn empty_cells(figure: &Figure, placed: Packing) -> u32 {
    placed.iter().fold((1 << figure.cells.len()) - 1, |empty, cells| empty & !cells)
}

#[doc(hidden)]
pub fn checkerboard(figure: &Figure, placed: Packing) -> Checkerboard {
    let empty = empty_cells(figure, placed);
    let dark = places_in(empty).filter(|&place| figure.is_dark(place)).count() as u32;
    let light = empty.count_ones() - dark;
    let mut reach = 0;
    for (piece, cells) in PIECES.iter().zip(placed) {
        if cells == 0 {
            let dark_cubes = piece.cubes.iter().filter(|[x, y, z]| (x + y + z) % 2 == 0).count();
            reach += dark_cubes.abs_diff(piece.cubes.len() - dark_cubes) as u32;
        }
    }
    Checkerboard { dark, light, reach }
}
