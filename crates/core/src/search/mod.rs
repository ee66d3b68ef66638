//! Two-player games of perfect information, and how to solve, estimate, measure and show them.

mod appraise;
pub mod census;
mod convention;
mod deepening;
mod effort;
mod game;
mod hints;
mod proof;
pub mod retrograde;
pub mod shown;
mod solve;
mod table;

pub use appraise::{Analyst, Appraisal, Level};
pub(crate) use convention::Convention;
pub(crate) use effort::if_affordable;
pub use effort::{Effort, Halt};
pub use game::{Game, Side, Status, Verdict};
pub use hints::SearchHints;
pub(crate) use hints::{Expansion, NoSolver, OwnSolver, Shortlist};
pub use proof::{Proof, smallest_proof};
pub use solve::Solver;
