//! The smallest decision tree of a position. A win for the player to move needs one move, and a
//! loss or a draw needs them all.

use super::{Effort, Halt, SearchHints, Side, Solver, Status};
use rustc_hash::{FxHashMap, FxHashSet};

/// The nodes of a proof, each after its parent. A node is its parent's number and the place of its
/// move among the legal ones. The root is number 0 and is not listed, so the first listed is number 1.
pub type Proof = Vec<(u32, u32)>;

/// Fails as too large if the proof has more than `most_leaves`. With `merges_symmetric`, moves to
/// symmetric positions count as one, and another winning move may then have the smallest proof.
pub fn smallest_proof<G: SearchHints>(
    game: &G,
    position: &G::Position,
    merges_symmetric: bool,
    most_leaves: u32,
    effort: &mut Effort,
) -> Result<Proof, Halt> {
    let solver = Solver::new(game, 1 << 20);
    let mut prover = Prover { game, merges_symmetric, solver, sizes: FxHashMap::default() };
    if G::HAS_CYCLES || prover.leaves(position, most_leaves, effort)? > most_leaves {
        return Err(Halt::TooLarge);
    }
    let mut proof = Proof::new();
    prover.write(position, most_leaves, &mut proof, effort)?;
    Ok(proof)
}

struct Prover<'g, G: SearchHints> {
    game: &'g G,
    merges_symmetric: bool,
    solver: Solver<'g, G>,
    /// For each position, the leaves of its smallest proof, and whether that is exact rather than a lower bound.
    sizes: FxHashMap<G::Position, (u32, bool)>,
}

impl<G: SearchHints> Prover<'_, G> {
    /// A visit is charged for the memory of its entry as well as for its time.
    const VISIT: u64 = 16;

    /// The moves that a proof must choose from or answer: the place of each, and where it leads.
    fn options(
        &self,
        position: &G::Position,
        effort: &mut Effort,
    ) -> Result<Vec<(usize, G::Position)>, Halt> {
        let mut options: Vec<_> = self.game.options(position).enumerate().collect();
        // A visit pays for a few moves, and any more are charged one by one.
        effort
            .spend((options.len() as u64).saturating_sub(Self::VISIT) * self.game.cost().min(8))?;
        if self.merges_symmetric {
            let mut met = FxHashSet::default();
            options.retain(|(_, option)| met.insert(self.game.canonical(option)));
        }
        Ok(options)
    }

    fn wins(
        &mut self,
        side: Side,
        position: &G::Position,
        effort: &mut Effort,
    ) -> Result<bool, Halt> {
        Ok(Side::winning(self.solver.score(position, effort)?) == Some(side))
    }

    /// The leaves of the smallest proof, or any number above `most` if it has more.
    fn leaves(
        &mut self,
        position: &G::Position,
        most: u32,
        effort: &mut Effort,
    ) -> Result<u32, Halt> {
        let game = self.game;
        let key = game.canonical(position);
        let Status::Turn(side) = game.status(position) else { return Ok(1) };
        match self.sizes.get(&key) {
            _ if !game.lists_every_move(position) => return Err(Halt::TooLarge),
            Some(&(leaves, exact)) if exact || leaves > most => return Ok(leaves),
            _ if most == 0 => return Ok(1),
            _ => effort.spend(Self::VISIT)?,
        }
        let mut leaves = 0;
        if self.wins(side, position, effort)? {
            leaves = self.smallest_win(position, side, most, effort)?.0;
        } else {
            for (_, option) in self.options(position, effort)? {
                leaves += self.leaves(&option, most - leaves, effort)?;
                if leaves > most {
                    break;
                }
            }
        }
        self.sizes.insert(key, (leaves, leaves <= most));
        Ok(leaves)
    }

    /// The leaves and the place of the first winning move with the smallest proof.
    fn smallest_win(
        &mut self,
        position: &G::Position,
        side: Side,
        most: u32,
        effort: &mut Effort,
    ) -> Result<(u32, usize), Halt> {
        // Small limits first, so that one huge proof is not worked out only to be beaten.
        let mut limit = 1.min(most);
        loop {
            let mut best = (limit + 1, 0);
            for (place, option) in self.options(position, effort)? {
                if best.0 > 1 && self.wins(side, &option, effort)? {
                    best = best.min((self.leaves(&option, best.0 - 1, effort)?, place));
                }
            }
            if best.0 <= limit || limit == most {
                return Ok(best);
            }
            limit = (4 * limit).min(most);
        }
    }

    /// Adds to `proof` what is below its last node, which is `position`.
    fn write(
        &mut self,
        position: &G::Position,
        most: u32,
        proof: &mut Proof,
        effort: &mut Effort,
    ) -> Result<(), Halt> {
        let Status::Turn(side) = self.game.status(position) else { return Ok(()) };
        let only = if self.wins(side, position, effort)? {
            Some(self.smallest_win(position, side, most, effort)?.1)
        } else {
            None
        };
        let parent = proof.len() as u32;
        for (place, option) in self.options(position, effort)? {
            if only.is_none_or(|only| only == place) {
                proof.push((parent, place as u32));
                self.write(&option, most, proof, effort)?;
            }
        }
        Ok(())
    }
}
