//! Proofs that a puzzle cannot be done, which a person can check.

use super::simplex::{self, Constraint};
use super::{Holes, Jump, Puzzle, has_hole, holes_in};

/// A pagoda whose gap is smaller than this is only rounding error.
const LEAST_GAP: f64 = 1e-4;
/// No whole weight is larger than this.
const HEAVIEST: u32 = 999;

/// Why a puzzle cannot be done. Each list has an entry for each hole, row by row.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Proof {
    /// Each hole's colour: 0, 1 or 2. A jump changes the number of pegs on every colour by one,
    /// and that leaves the wrong colours odd at the finish.
    Colouring(Vec<u8>),
    /// Each hole's weight. No jump makes the pegs' total rise, and it is already less than at any
    /// finish that the colourings allow.
    Pagoda(Vec<i32>),
}

#[doc(hidden)]
impl Puzzle {
    /// The diagonals in each direction, coloured in turn.
    pub fn colourings(&self) -> Vec<Vec<u8>> {
        let slopes: &[i8] = if self.board.is_triangle { &[1] } else { &[1, 2] };
        let colouring =
            |slope| self.board.places.iter().map(|(x, y)| ((x + slope * y) % 3) as u8).collect();
        slopes.iter().map(colouring).collect()
    }

    pub fn pegs_by_colour(pegs: Holes, colours: &[u8]) -> [i32; 3] {
        let mut counts = [0; 3];
        for hole in holes_in(pegs) {
            counts[usize::from(colours[usize::from(hole)])] += 1;
        }
        counts
    }

    /// The finishes that no colouring rules out.
    pub fn possible_finishes(&self) -> Vec<Holes> {
        let mut finishes = self.finishes();
        for colours in self.colourings() {
            finishes.retain(|&finish| self.colouring_allows(&colours, finish));
        }
        finishes
    }

    pub fn weight_of(pegs: Holes, weights: &[i32]) -> i32 {
        holes_in(pegs).map(|hole| weights[usize::from(hole)]).sum()
    }
}

impl Puzzle {
    fn finishes(&self) -> Vec<Holes> {
        match self.finish {
            Some(finish) => vec![finish],
            None => holes_in(self.board.all()).map(|hole| 1 << hole).collect(),
        }
    }

    fn colouring_allows(&self, colours: &[u8], finish: Holes) -> bool {
        let now = Self::pegs_by_colour(self.pegs, colours);
        let then = Self::pegs_by_colour(finish, colours);
        (0..3).all(|colour| (now[colour] - then[colour] - self.jumps_needed()) % 2 == 0)
    }

    pub(super) fn colouring_proof(&self) -> Option<Proof> {
        for colours in self.colourings() {
            if !self.finishes().iter().any(|&finish| self.colouring_allows(&colours, finish)) {
                return Some(Proof::Colouring(colours));
            }
        }
        None
    }

    /// The smallest whole multiple of a linear program's weights that passes the exact check.
    pub(super) fn pagoda_proof(&self) -> Option<Proof> {
        let finishes = self.possible_finishes();
        let weights = self.real_pagoda(&finishes)?;
        let largest = weights.iter().fold(1e-9, |largest, weight| weight.abs().max(largest));
        for heaviest in 1..=HEAVIEST {
            let rounded = |weight: &f64| (weight / largest * f64::from(heaviest)).round() as i32;
            let whole: Vec<i32> = weights.iter().map(rounded).collect();
            if self.is_ruled_out_by(&whole, &finishes) {
                return Some(Proof::Pagoda(whole));
            }
        }
        None
    }

    /// The weights that make the gap greatest, by which the pegs are lighter than every finish.
    ///
    /// No variable of a linear program is negative, so each weight is the difference of two. The
    /// gap is the last variable.
    fn real_pagoda(&self, finishes: &[Holes]) -> Option<Vec<f64>> {
        let holes = self.board.places.len();
        let mut constraints = Vec::new();
        for &Jump { from, over, to } in &self.board.jumps {
            constraints.push(self.no_heavier(1 << to, 1 << from | 1 << over, 0.0));
        }
        for &finish in finishes {
            constraints.push(self.no_heavier(self.pegs, finish, 1.0));
        }
        // Without a bound on the weights, any gap could be doubled.
        let mut all_weights = vec![1.0; 2 * holes];
        all_weights.push(0.0);
        constraints.push(Constraint { coefficients: all_weights, bound: 1.0 });

        let mut objective = vec![0.0; 2 * holes];
        objective.push(1.0);
        let values = simplex::maximise(&objective, constraints)?;
        let weights = (0..holes).map(|hole| values[2 * hole] - values[2 * hole + 1]);
        (values[2 * holes] > LEAST_GAP).then(|| weights.collect())
    }

    /// weight(`light`) + `gaps` × gap ≤ weight(`heavy`).
    fn no_heavier(&self, light: Holes, heavy: Holes, gaps: f64) -> Constraint {
        let mut coefficients = Vec::new();
        for hole in holes_in(self.board.all()) {
            let coefficient = f64::from(has_hole(light, hole)) - f64::from(has_hole(heavy, hole));
            coefficients.extend([coefficient, -coefficient]);
        }
        coefficients.push(gaps);
        Constraint { coefficients, bound: 0.0 }
    }

    /// Checks a pagoda, in whole numbers.
    pub(super) fn is_ruled_out_by(&self, weights: &[i32], finishes: &[Holes]) -> bool {
        let weight = |hole: u8| weights[usize::from(hole)];
        let never_gains = |jump: &Jump| weight(jump.to) <= weight(jump.from) + weight(jump.over);
        let now = Self::weight_of(self.pegs, weights);
        self.board.jumps.iter().all(never_gains)
            && finishes.iter().all(|&finish| now < Self::weight_of(finish, weights))
    }
}
