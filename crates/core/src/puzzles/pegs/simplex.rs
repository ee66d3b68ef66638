//! The simplex method, for the small linear programs that find a pagoda function.
//!
//! It is limited by a count of pivots and reads no clock, so its answer is the same everywhere.
//! It works in floats, so whoever uses an answer must check it.

const MOST_PIVOTS: usize = 3000;
/// A smaller gain in the objective is only rounding error.
const LEAST_GAIN: f64 = 1e-9;
/// Dividing by less than this would magnify that error.
const LEAST_PIVOT: f64 = 1e-7;

/// `coefficients · x ≤ bound`. The bound is not negative, so x = 0 is a place to start.
pub struct Constraint {
    pub coefficients: Vec<f64>,
    pub bound: f64,
}

/// The x ≥ 0 that meets the constraints and makes `objective · x` greatest, or the best found within
/// the limit on pivots. `None` if there is no greatest.
pub fn maximise(objective: &[f64], constraints: Vec<Constraint>) -> Option<Vec<f64>> {
    let mut tableau = Tableau::new(objective, constraints);
    for _ in 0..MOST_PIVOTS {
        let Some(column) = tableau.entering_column() else { break };
        let row = tableau.leaving_row(column)?;
        tableau.pivot(row, column);
    }
    Some((0..objective.len()).map(|variable| tableau.value(variable)).collect())
}

/// Variables are numbered with those of the problem first, and then each constraint's slack.
struct Tableau {
    /// One for each constraint, and last the objective, negated. Each ends in its right-hand side.
    rows: Vec<Vec<f64>>,
    /// The variable that each constraint's row gives the value of.
    basic: Vec<usize>,
    /// The variable of each column, which is 0.
    nonbasic: Vec<usize>,
}

impl Tableau {
    fn new(objective: &[f64], constraints: Vec<Constraint>) -> Self {
        let variables = objective.len();
        let basic = (variables..variables + constraints.len()).collect();
        let mut rows = Vec::new();
        for (number, Constraint { mut coefficients, bound }) in (1..).zip(constraints) {
            // Equal bounds can make the method cycle for ever, so each is nudged by its own amount.
            coefficients.push(bound + 1e-9 * f64::from(100 + number * 37 % 211));
            rows.push(coefficients);
        }
        rows.push(objective.iter().map(|gain| -gain).chain([0.0]).collect());
        Self { rows, basic, nonbasic: (0..variables).collect() }
    }

    fn right_side(&self, row: usize) -> f64 {
        self.rows[row][self.nonbasic.len()]
    }

    /// Dantzig's rule: the variable that raises the objective fastest. `None` at the optimum.
    fn entering_column(&self) -> Option<usize> {
        let costs = &self.rows[self.basic.len()];
        (0..self.nonbasic.len())
            .filter(|&column| costs[column] < -LEAST_GAIN)
            .min_by(|&one, &other| costs[one].total_cmp(&costs[other]))
    }

    /// The ratio test: the constraint that first stops that variable from growing.
    fn leaving_row(&self, column: usize) -> Option<usize> {
        let ratio = |row: usize| self.right_side(row) / self.rows[row][column];
        (0..self.basic.len())
            .filter(|&row| self.rows[row][column] > LEAST_PIVOT)
            .min_by(|&one, &other| ratio(one).total_cmp(&ratio(other)))
    }

    /// Solves a row for a column's variable, and substitutes that into the other rows. The variable
    /// that leaves the basis takes over the column.
    fn pivot(&mut self, row: usize, column: usize) {
        let pivot = std::mem::replace(&mut self.rows[row][column], 1.0);
        let solved: Vec<f64> = self.rows[row].iter().map(|entry| entry / pivot).collect();
        for other in &mut self.rows {
            let factor = std::mem::take(&mut other[column]);
            for (entry, term) in other.iter_mut().zip(&solved) {
                *entry -= factor * term;
            }
        }
        self.rows[row] = solved;
        std::mem::swap(&mut self.basic[row], &mut self.nonbasic[column]);
    }

    fn value(&self, variable: usize) -> f64 {
        let row = self.basic.iter().position(|&basic| basic == variable);
        row.map_or(0.0, |row| self.right_side(row))
    }
}

#[test]
fn the_optimum_is_a_corner_unless_there_is_none() {
    let at_most = |x: f64, y: f64, bound: f64| Constraint { coefficients: vec![x, y], bound };
    let constraints =
        vec![at_most(1.0, 0.0, 4.0), at_most(0.0, 2.0, 12.0), at_most(3.0, 2.0, 18.0)];
    let best = maximise(&[3.0, 5.0], constraints).unwrap();
    assert!((best[0] - 2.0).abs() < 1e-6 && (best[1] - 6.0).abs() < 1e-6, "{best:?}");
    assert_eq!(maximise(&[1.0, 1.0], vec![at_most(1.0, -1.0, 1.0)]), None);
}
