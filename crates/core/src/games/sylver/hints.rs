use super::{Coins, Sylver};
use crate::search::{SearchHints, Side};

impl SearchHints for Sylver {
    fn without_turn(&self, (coins, _): (Coins, Side)) -> (Coins, Side) {
        (coins, Side::Left)
    }

    fn size(&self, (coins, _): &(Coins, Side)) -> f64 {
        if coins.is_all_in_view() { 4.0 + 0.5 * coins.nameable().count() as f64 } else { 200.0 }
    }

    /// Counting the plies takes far more than finding the winner, which is left to the theory.
    fn hardness(&self, position: &(Coins, Side)) -> f64 {
        self.size(position) + 3.0
    }

    fn cost(&self) -> u64 {
        4
    }
}
