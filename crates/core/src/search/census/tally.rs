//! Every count of a census, from the game's graph: paths are counted forward, and proofs backward.

use super::{Census, Measures, Ply, count::Count, layers::Layer};
use crate::search::Status;

pub(super) fn tally(graph: &[Layer], positions: &[u64], classes: &[u64]) -> Census {
    let (start, decision) = decide(graph, false);
    let (plain, [right_wins, draws, left_wins]) =
        measure(graph, false, positions, start.depth, decision);
    let (symmetric, _) = measure(graph, true, classes, start.depth, decide(graph, true).1);
    Census {
        outcome: start.outcome,
        depth: start.depth,
        wins: [left_wins, right_wins],
        draws,
        plain,
        symmetric,
    }
}

/// Visits where each move leads, or with `merged` each different place once.
/// A plain loop, since calls to an iterator cost far more in a browser.
#[inline(always)]
fn for_branches(moves: &[u32], merged: bool, mut visit: impl FnMut(usize)) {
    let mut last = u32::MAX;
    for &place in moves {
        if !merged || place != last {
            visit(place as usize);
        }
        last = place;
    }
}

/// Who wins a position, and the least depth that shows it.
#[derive(Clone, Copy)]
struct Decided {
    outcome: i32,
    depth: u32,
}

/// The start, and the leaves of its smallest decision tree.
fn decide(graph: &[Layer], merged: bool) -> (Decided, Count) {
    let mut below = Vec::new();
    for layer in graph.iter().rev() {
        below = layer
            .positions()
            .map(|(status, moves)| decide_one(status, moves, merged, &below))
            .collect();
    }
    below.swap_remove(0)
}

/// Not inlined, for the reason given at `Layer::extend`.
#[inline(never)]
fn decide_one(
    status: Status,
    moves: &[u32],
    merged: bool,
    below: &[(Decided, Count)],
) -> (Decided, Count) {
    let sign = match status {
        Status::Over(score) => return (Decided { outcome: score.signum(), depth: 0 }, Count::ONE),
        Status::Turn(side) => side.sign(),
    };
    // A win needs its cheapest winning move, and anything else needs every move.
    let mut best = -1;
    let mut cheapest_win = None::<(u32, &Count)>;
    let mut deepest = 0;
    let mut all_leaves = Count::ZERO;
    for_branches(moves, merged, |place| {
        let (Decided { outcome, depth }, leaves) = &below[place];
        best = best.max(outcome * sign);
        if *outcome == sign {
            cheapest_win = Some(match cheapest_win {
                Some((least_depth, fewest)) => (least_depth.min(*depth), fewest.min(leaves)),
                None => (*depth, leaves),
            });
        }
        deepest = deepest.max(*depth);
        all_leaves += leaves;
    });
    let (depth, leaves) = match cheapest_win {
        Some((depth, leaves)) => (depth, leaves.clone()),
        None => (deepest, all_leaves),
    };
    (Decided { outcome: best * sign, depth: depth + 1 }, leaves)
}

/// Adds the paths to a layer's positions to those of the next, and returns the games that end there.
#[inline(never)]
fn advance(
    layer: &Layer,
    merged: bool,
    paths: &[Count],
    next: &mut [Count],
    results: &mut [Count; 3],
) -> Count {
    let mut ended = Count::ZERO;
    for ((status, moves), count) in layer.positions().zip(paths) {
        if let Status::Over(score) = status {
            ended += count;
            results[(score.signum() + 1) as usize] += count;
        }
        for_branches(moves, merged, |place| next[place] += count);
    }
    ended
}

/// The measures, and the games that Right wins, that are drawn and that Left wins.
fn measure(
    graph: &[Layer],
    merged: bool,
    positions: &[u64],
    depth: u32,
    decision: Count,
) -> (Measures, [String; 3]) {
    // How many lines of play reach each position of the layer.
    let mut paths = vec![Count::ONE];
    let mut plies = Vec::new();
    let mut nodes = Count::ZERO;
    let mut leaves_to_depth = Count::ZERO;
    let mut results = [Count::ZERO; 3];
    for (ply, layer) in graph.iter().enumerate() {
        let mut next = vec![Count::ZERO; graph.get(ply + 1).map_or(0, |next| next.statuses.len())];
        let ended = advance(layer, merged, &paths, &mut next, &mut results);
        let here = Count::total(&paths);
        nodes += &here;
        if ply as u32 <= depth {
            leaves_to_depth += if ply as u32 == depth { &here } else { &ended };
        }
        let positions = positions.get(ply).copied().unwrap_or(0);
        plies.push(Ply { positions, nodes: here.to_string(), games: ended.to_string() });
        paths = next;
    }
    let measures = Measures {
        positions: positions.iter().sum(),
        nodes: nodes.to_string(),
        games: Count::total(&results).to_string(),
        decision_complexity: decision.to_string(),
        game_tree_complexity: leaves_to_depth.to_string(),
        plies,
    };
    (measures, results.map(|count| count.to_string()))
}
