//! Walks a game one ply at a time. This is all of the census that is compiled for each game.

use crate::search::{Effort, Halt, SearchHints, Status};
use rustc_hash::{FxHashMap, FxHashSet};

/// For the positions held at once. A hash table that is growing needs three times as much.
const MOST_BYTES: usize = 64 << 20;
/// Positions expanded between two checks of the limits.
const BATCH: usize = 4;

/// The positions after some number of moves, one for each symmetry class.
#[derive(Default)]
pub(super) struct Layer {
    pub statuses: Vec<Status>,
    /// How many positions they stand for, where the game can tell.
    pub members: u64,
    /// Each position's moves in turn, as places in the next layer, sorted.
    moves: Vec<u32>,
    /// Where each position's moves end.
    ends: Vec<u32>,
}

impl Layer {
    /// A function of its own, because a browser optimises a function only between calls to it.
    #[inline(never)]
    fn extend<G: SearchHints>(
        &mut self,
        game: &G,
        positions: &[G::Position],
        places: &mut FxHashMap<G::Position, u32>,
        next: &mut Vec<G::Position>,
    ) {
        for position in positions {
            let status = game.status(position);
            let first = self.moves.len();
            if let Status::Turn(side) = status {
                for choice in game.moves(position, side) {
                    let option = game.play(position, side, choice);
                    self.moves.push(*places.entry(game.canonical(&option)).or_insert_with(|| {
                        next.push(option);
                        next.len() as u32 - 1
                    }));
                }
            }
            self.moves[first..].sort_unstable();
            self.statuses.push(status);
            self.ends.push(self.moves.len() as u32);
            self.members += game.class_size(position).unwrap_or(0);
        }
    }

    /// The status and the moves of each position.
    pub fn positions(&self) -> impl Iterator<Item = (Status, &[u32])> {
        let starts = std::iter::once(&0).chain(&self.ends);
        let moves =
            starts.zip(&self.ends).map(|(&start, &end)| &self.moves[start as usize..end as usize]);
        self.statuses.iter().copied().zip(moves)
    }
}

/// How many positions are first reached at each ply.
pub(super) fn new_positions<G: SearchHints>(
    game: &G,
    up_to_symmetry: bool,
    most: u64,
    effort: &mut Effort,
) -> Result<Vec<u64>, Halt> {
    let key = |position| {
        game.without_turn(if up_to_symmetry { game.canonical(&position) } else { position })
    };
    let mut layer = vec![key(game.start())];
    let mut seen = FxHashSet::from_iter(layer.clone());
    let mut counts = Vec::new();
    let mut total = 0;
    while !layer.is_empty() {
        counts.push(layer.len() as u64);
        total += layer.len() as u64;
        if G::IS_GRADED {
            seen.clear();
        }
        let mut next = Vec::new();
        for position in &layer {
            let mut moves = 0;
            for option in game.options(position).map(key) {
                moves += 1;
                if seen.insert(option.clone()) {
                    next.push(option);
                }
            }
            effort.spend(moves)?;
            if total + next.len() as u64 > most
                || seen.len() * size_of::<G::Position>() > MOST_BYTES
            {
                return Err(Halt::TooLarge);
            }
        }
        layer = next;
    }
    Ok(counts)
}

/// The game's graph up to symmetry. A position that can be reached at several plies is in each.
pub(super) fn symmetry_classes<G: SearchHints>(
    game: &G,
    most: u64,
    effort: &mut Effort,
) -> Result<Vec<Layer>, Halt> {
    let mut layers = Vec::new();
    let mut positions = vec![game.start()];
    let mut places = FxHashMap::default();
    let mut total = 0;
    while !positions.is_empty() {
        let mut layer = Layer::default();
        let mut next = Vec::new();
        places.clear();
        for batch in positions.chunks(BATCH) {
            let before = layer.moves.len();
            layer.extend(game, batch, &mut places, &mut next);
            effort.spend((batch.len() + layer.moves.len() - before) as u64)?;
            if total + layer.members > most
                || next.len() * size_of::<G::Position>() > MOST_BYTES / 2
            {
                return Err(Halt::TooLarge);
            }
        }
        total += layer.members;
        layer.statuses.shrink_to_fit();
        layer.moves.shrink_to_fit();
        layer.ends.shrink_to_fit();
        layers.push(layer);
        positions = next;
    }
    Ok(layers)
}
