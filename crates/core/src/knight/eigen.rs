//! Linear algebra on a symmetric step, without ever writing its matrix down.

use crate::base::{Progress, Stopped, Watch};

/// Both methods end in about the square root of the moves that the walk takes to mix.
const MOST_STEPS: usize = 20_000;

/// Writes the matrix times the first vector into the second.
pub(super) type Step<'a> = &'a dyn Fn(&[f64], &mut [f64]);

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn add_multiple(sum: &mut [f64], factor: f64, term: &[f64]) {
    for (sum, term) in sum.iter_mut().zip(term) {
        *sum += factor * term;
    }
}

fn divide(vector: &mut [f64], divisor: f64) {
    for entry in vector {
        *entry /= divisor;
    }
}

/// Solves x = source + step(x) by conjugate gradients.
pub(super) fn fixed_point(
    step: Step,
    source: &[f64],
    watch: &mut Watch,
) -> Result<Vec<f64>, Stopped> {
    let mut x = vec![0.0; source.len()];
    let mut residual = source.to_vec();
    let mut direction = source.to_vec();
    // The system's matrix, which is the identity minus the step, times the direction.
    let mut image = vec![0.0; source.len()];
    let mut error = dot(&residual, &residual);
    for _ in 0..MOST_STEPS {
        if error < 1e-28 {
            break;
        }
        watch.report(Progress::default())?;
        step(&direction, &mut image);
        for (image, direction) in image.iter_mut().zip(&direction) {
            *image = direction - *image;
        }
        let length = error / dot(&direction, &image);
        add_multiple(&mut x, length, &direction);
        add_multiple(&mut residual, -length, &image);
        let before = std::mem::replace(&mut error, dot(&residual, &residual));
        for (direction, residual) in direction.iter_mut().zip(&residual) {
            *direction = residual + error / before * *direction;
        }
    }
    Ok(x)
}

/// Lanczos's recurrence: an orthonormal basis in which the step is tridiagonal.
struct Lanczos<'a> {
    step: Step<'a>,
    /// The previous vector, the current one, and room for the next.
    vectors: [Vec<f64>; 3],
    /// The entry between the previous vector and the current one.
    off_diagonal: f64,
}

impl<'a> Lanczos<'a> {
    fn new(step: Step<'a>, start: &[f64]) -> Self {
        let norm = dot(start, start).sqrt();
        let zeros = || vec![0.0; start.len()];
        Self {
            step,
            vectors: [zeros(), start.iter().map(|entry| entry / norm).collect(), zeros()],
            off_diagonal: 0.0,
        }
    }

    /// Moves on one vector. Returns the diagonal entry of the last, and its off-diagonal link to the new one.
    fn advance(&mut self) -> (f64, f64) {
        let [previous, current, next] = &mut self.vectors;
        (self.step)(current, next);
        add_multiple(next, -self.off_diagonal, previous);
        let diagonal = dot(next, current);
        add_multiple(next, -diagonal, current);
        self.off_diagonal = dot(next, next).sqrt();
        divide(next, self.off_diagonal.max(f64::MIN_POSITIVE));
        self.vectors.rotate_left(1);
        (diagonal, self.off_diagonal)
    }
}

/// The largest eigenvalue, which must lie in [0, 1], and its vector. The basis is made twice rather
/// than stored.
pub(super) fn dominant(
    step: Step,
    start: &[f64],
    watch: &mut Watch,
) -> Result<(f64, Vec<f64>), Stopped> {
    let mut basis = Lanczos::new(step, start);
    let mut entries = Vec::new();
    let (value, weights) = loop {
        watch.report(Progress::default())?;
        entries.push(basis.advance());
        if entries.len() < 200 || entries.len() % 10 == 0 {
            let (value, weights) = tridiagonal_dominant(&entries);
            let residual = basis.off_diagonal * weights[entries.len() - 1];
            if residual < 1e-11 || entries.len() >= MOST_STEPS {
                break (value, weights);
            }
        }
    };
    let mut basis = Lanczos::new(step, start);
    let mut vector = vec![0.0; start.len()];
    for weight in weights {
        watch.report(Progress::default())?;
        add_multiple(&mut vector, weight, &basis.vectors[1]);
        basis.advance();
    }
    Ok((value, vector))
}

/// By bisection and inverse iteration. Each entry is a diagonal element and its off-diagonal link to the next.
fn tridiagonal_dominant(entries: &[(f64, f64)]) -> (f64, Vec<f64>) {
    // The pivots of shift − T are all positive exactly when the shift is above every eigenvalue.
    let pivots = |shift: f64| {
        entries.iter().scan(0.0, move |carried, &(diagonal, link)| {
            let pivot = shift - diagonal - *carried;
            *carried = link * link / pivot;
            Some(pivot)
        })
    };
    let (mut low, mut high) = (0.0, 1.5);
    for _ in 0..60 {
        let middle = (low + high) / 2.0;
        if pivots(middle).all(|pivot| pivot > 0.0) { high = middle } else { low = middle }
    }
    let pivots: Vec<f64> = pivots(high + 1e-15).collect();
    let mut vector = vec![1.0; entries.len()];
    for _ in 0..3 {
        for row in 1..vector.len() {
            vector[row] += entries[row - 1].1 / pivots[row - 1] * vector[row - 1];
        }
        for row in (0..vector.len()).rev() {
            vector[row] =
                (vector[row] + entries[row].1 * vector.get(row + 1).unwrap_or(&0.0)) / pivots[row];
        }
        let norm = dot(&vector, &vector).sqrt();
        divide(&mut vector, norm);
    }
    (low, vector)
}
