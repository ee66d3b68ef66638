//! What Play says of a position in Phutball.

use crate::base::Square;

pub const HOW_TO_JUMP: &str = "To jump, press a man with an arrow, or drag the ball over it.";

/// A chain of jumps that would win.
pub struct Shot {
    pub player: &'static str,
    pub landings: Vec<Landing>,
}

pub enum Landing {
    On(Square),
    OverTheLine,
}

pub fn insight(Shot { player, landings }: Shot) -> String {
    let place = |landing: &Landing| match landing {
        Landing::On(square) => square.to_string(),
        Landing::OverTheLine => "over the line".to_owned(),
    };
    let route = landings.iter().map(place).collect::<Vec<_>>().join(", then ");
    format!(
        "{player} has a shot: {route}. It must be spoiled now, by a man that changes a jump or by a jump."
    )
}
