use super::{Chance, Chances, Edge, Walk, eigen, stencil::Stencil};
use crate::base::{Square, Stopped, Watch};

/// What a walk comes to after very many moves. Only the squares that the start can reach count.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LongRun {
    /// The mean moves until the fall, the falling one included. `None` if the piece cannot fall.
    pub expected_moves: Option<f64>,
    /// The limit of the k-th root of the survival after k moves.
    pub decay: f64,
    /// The mean moves until the piece is back at the start. `None` if it can fall.
    pub mean_return: Option<f64>,
    /// How many squares the piece can reach, the start included.
    pub reachable: u32,
    /// Whether even and odd moves keep to different squares.
    pub periodic: bool,
    /// Where a piece that is still on the board tends to be after an even number of moves.
    pub even: Chances,
    /// The same for an odd number.
    pub odd: Chances,
    /// The mean of those two. With legal moves this is the stationary distribution: the share of
    /// its time that the piece spends on each square.
    pub average: Chances,
}

/// The long run, before even and odd moves are told apart.
struct Limit {
    expected_moves: Option<f64>,
    decay: f64,
    mean_return: Option<f64>,
    /// For each place of the stencil, a weight in proportion to the time spent there.
    shape: Vec<f64>,
}

impl Limit {
    /// A piece that is gone after so many moves, whatever it does.
    fn certain_fall(moves: f64, places: usize) -> Self {
        let shape = vec![0.0; places];
        Self { expected_moves: Some(moves), decay: 0.0, mean_return: None, shape }
    }

    /// `reached` is 1 at each place that the piece can reach, and 0 elsewhere.
    fn falling(
        stencil: &Stencil,
        reached: &[f64],
        start: Square,
        watch: &mut Watch,
    ) -> Result<Self, Stopped> {
        let step = |before: &[f64], after: &mut [f64]| stencil.step(before, after);
        // The expected moves from a square are 1, plus the mean of those from where it lands.
        let moves = eigen::fixed_point(&step, reached, watch)?[stencil.place(start)];
        let (decay, shape) = eigen::dominant(&step, reached, watch)?;
        Ok(Self { expected_moves: Some(moves), decay, mean_return: None, shape })
    }

    /// On a graph, a walk spends time at each square in proportion to the moves from it.
    fn legal(stencil: &Stencil, reached: &[f64], start: Square) -> Self {
        let mut shape = Vec::new();
        for (&reached, gain) in reached.iter().zip(&stencil.gain) {
            shape.push(if reached > 0.0 { (1.0 / gain).round() } else { 0.0 });
        }
        let mean_return = shape.iter().sum::<f64>() / shape[stencil.place(start)];
        Self { expected_moves: None, decay: 1.0, mean_return: Some(mean_return), shape }
    }
}

impl Walk {
    /// The long run of the walk from `start`.
    pub fn long_run(&self, start: Square, watch: &mut Watch) -> Result<LongRun, Stopped> {
        let distances = self.distances(start);
        let stencil = Stencil::new(self);
        let reachable = distances.iter().flatten().count() as u32;
        let periodic = reachable > 1 && self.alternates(&distances);
        let mut reached = vec![0.0; stencil.gain.len()];
        for (place, distance) in stencil.places().zip(&distances) {
            reached[place] = f64::from(distance.is_some());
        }

        let Limit { expected_moves, decay, mean_return, shape } = match self.edge {
            _ if reachable == 0 => Limit::certain_fall(0.0, reached.len()),
            Edge::Fall if reachable == 1 => Limit::certain_fall(1.0, reached.len()),
            Edge::Fall => Limit::falling(&stencil, &reached, start, watch)?,
            Edge::Legal => Limit::legal(&stencil, &reached, start),
        };

        let shares = |parity: u32| -> Vec<f64> {
            let mut weights = Vec::new();
            for (place, distance) in stencil.places().zip(&distances) {
                let counts = distance.is_some_and(|moves| !periodic || moves % 2 == parity);
                weights.push(if counts { shape[place].abs() } else { 0.0 });
            }
            let total = weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);
            weights.into_iter().map(|weight| weight / total).collect()
        };
        let [even, odd] = [0, 1].map(shares);
        let average = even.iter().zip(&odd).map(|(even, odd)| (even + odd) / 2.0).collect();
        let [even, odd, average] = [even, odd, average].map(|weights: Vec<f64>| Chances {
            size: self.size,
            squares: weights.into_iter().map(|weight| Chance::new(weight, 0)).collect(),
            is_whole: false,
        });
        Ok(LongRun { expected_moves, decay, mean_return, reachable, periodic, even, odd, average })
    }

    /// The survival from `start` after 0, 1, … `moves` moves, while that fits in an `f64`.
    #[doc(hidden)]
    pub fn survival_curve(&self, start: Square, moves: u32) -> Vec<f64> {
        let stencil = Stencil::new(self);
        let mut now: Vec<f64> = stencil.gain.iter().map(|&gain| f64::from(gain > 0.0)).collect();
        let mut spare = vec![0.0; now.len()];
        let mut curve = Vec::new();
        for _ in 0..=moves {
            curve.push(now[stencil.place(start)]);
            if self.edge == Edge::Fall {
                stencil.step(&now, &mut spare);
                std::mem::swap(&mut now, &mut spare);
            }
        }
        curve
    }
}
