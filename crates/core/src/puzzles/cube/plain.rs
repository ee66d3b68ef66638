//! The plain twin of both solvers: iterative deepening, with no tables. It is only quick enough for
//! a cube that is a few turns from solved.

use super::Pieces;

/// The fewest turns that solve a cube.
pub fn distance(cube: &Pieces, size: u8) -> usize {
    let turns = Pieces::turns();
    // A 2×2×2 keeps one corner still, so U, R and F are enough.
    let turns = if size == 2 { &turns[..9] } else { &turns[..] };
    let mut depth = 0;
    while !is_within(cube, size, turns, depth, None) {
        depth += 1;
    }
    depth
}

fn is_within(
    cube: &Pieces,
    size: u8,
    turns: &[Pieces],
    depth: usize,
    last_face: Option<usize>,
) -> bool {
    if depth == 0 {
        let solved = Pieces::solved();
        return cube.corners == solved.corners && (size == 2 || cube.edges == solved.edges);
    }
    for (number, turn) in turns.iter().enumerate() {
        let face = Some(number / 3);
        if face != last_face && is_within(&cube.then(turn), size, turns, depth - 1, face) {
            return true;
        }
    }
    false
}
