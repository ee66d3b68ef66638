//! The measures of a game's size.

mod count;
mod layers;
mod probes;
mod tally;

pub use probes::{Estimate, probe};

use super::{Effort, Halt, SearchHints};
use crate::base::Watch;

/// The most positions that a census counts. With the limits in `layers`, it keeps within 512 MB.
pub const MOST_POSITIONS: u64 = 20_000_000;
/// A game that may well be past the limit gets only this many, so that it is refused at once.
pub const QUICK_POSITIONS: u64 = 200_000;

/// Counts that can pass 2^64 are decimal text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Census {
    /// 1 if Left wins with perfect play, -1 if Right does, and 0 for a draw.
    pub outcome: i32,
    /// The least depth to which the tree must be searched to know the outcome.
    pub depth: u32,
    /// The games that Left wins, and those that Right wins.
    pub wins: [String; 2],
    pub draws: String,
    pub plain: Measures,
    /// With the moves that lead to symmetric positions merged, at each position.
    pub symmetric: Measures,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Measures {
    pub positions: u64,
    pub nodes: String,
    pub games: String,
    /// The leaves of the smallest decision tree.
    pub decision_complexity: String,
    /// The leaves of the whole tree, cut at `depth`.
    pub game_tree_complexity: String,
    pub plies: Vec<Ply>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Ply {
    /// The positions that cannot be reached in fewer moves.
    pub positions: u64,
    pub nodes: String,
    /// The games that end here.
    pub games: String,
}

/// Counts everything about a game, unless it has more than `most_positions`.
pub fn census<G: SearchHints>(
    game: &G,
    most_positions: u64,
    watch: &mut Watch,
) -> Result<Census, Halt> {
    let may_fit = game.size(&game.start()) <= (most_positions as f64).log2() + 1.0;
    let most = if may_fit {
        most_positions
    } else {
        most_positions.min(QUICK_POSITIONS / game.cost().div_ceil(20))
    };
    if G::HAS_CYCLES || !game.lists_every_move(&game.start()) {
        return Err(Halt::TooLarge);
    }
    // A move is the unit of work.
    let for_graph = 2 * most / game.cost_of_a_move();
    let for_count = 5 * for_graph;
    // The limits are checked between positions, and one position of Nim can be past them alone.
    if game.options(&game.start()).nth(most as usize).is_some() {
        return Err(Halt::TooLarge);
    }
    let effort = &mut Effort::new(for_count, watch);
    // Counting without symmetry comes first, since it meets the limit on positions soonest.
    let counted = match game.class_size(&game.start()) {
        Some(_) => None,
        None => Some(layers::new_positions(game, false, most, effort)?),
    };
    let graph = layers::symmetry_classes(game, most, effort.allow(for_graph))?;
    let positions = counted.unwrap_or_else(|| graph.iter().map(|layer| layer.members).collect());
    let classes = if G::IS_GRADED {
        graph.iter().map(|layer| layer.statuses.len() as u64).collect()
    } else {
        layers::new_positions(game, true, most, effort.allow(for_count))?
    };
    Ok(tally::tally(&graph, &positions, &classes))
}
