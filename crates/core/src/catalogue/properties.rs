//! Every game's hints and own solver, checked against its rules along random games.

use super::conformance::all_cases;
use crate::base::{Seed, Watch, seeded_cases};
use crate::games::{GameTask, Presented};
use crate::search::{
    Convention, Effort, Expansion, Game, OwnSolver, SearchHints, Side, Status, Verdict,
};
use proptest::prelude::*;
use std::collections::HashMap;

/// The plain search gives up after this many positions.
const MOST_POSITIONS: usize = 1500;

/// Minimax on the rules alone.
struct PlainSearch<'g, G: Game> {
    game: &'g G,
    known: HashMap<G::Position, Verdict>,
    visits: usize,
}

impl<G: Game> PlainSearch<'_, G> {
    fn verdict(&mut self, position: &G::Position) -> Option<Verdict> {
        let side = match self.game.status(position) {
            Status::Over(score) => return Some(Verdict { score, plies: Some(0) }),
            Status::Turn(side) => side,
        };
        if let Some(&verdict) = self.known.get(position) {
            return Some(verdict);
        }
        self.visits += 1;
        if G::HAS_CYCLES || self.visits > MOST_POSITIONS || !self.game.lists_every_move(position) {
            return None;
        }
        let moves: Vec<_> = self.game.moves(position, side).collect();
        let verdict = self.best_of(position, side, &moves)?;
        self.known.insert(position.clone(), verdict);
        Some(verdict)
    }

    fn best_of(
        &mut self,
        position: &G::Position,
        side: Side,
        moves: &[G::Move],
    ) -> Option<Verdict> {
        let mut verdicts = Vec::new();
        for &choice in moves {
            verdicts.push(self.verdict(&self.game.play(position, side, choice))?);
        }
        let best = verdicts.into_iter().max_by_key(|verdict| verdict.merit(side))?;
        Some(Verdict { plies: best.plies.map(|plies| plies + 1), ..best })
    }
}

/// What holds of any unfinished position, however large.
fn check_moves<G: Presented + SearchHints>(game: &G, position: &G::Position, side: Side) {
    let moves: Vec<_> = game.moves(position, side).collect();
    for place in [0, moves.len() / 2, moves.len() - 1] {
        assert!(game.nth_move(position, side, place) == Some(moves[place]));
        assert_eq!(game.place_of(position, side, &game.move_name(moves[place])), Some(place));
    }
    assert!(game.nth_move(position, side, moves.len()).is_none());

    let mut shortlist = Vec::new();
    game.expand(position, side, &mut shortlist);
    let mut hinted = game.moves_that_may_win(position, side);
    hinted.extend(shortlist.into_iter().map(|(_, choice)| choice));
    hinted.extend(game.sensible_moves(position, side).unwrap_or_default());
    assert!(hinted.iter().all(|choice| moves.contains(choice)), "a hint names an illegal move");
    assert!((-999..=999).contains(&game.estimate(position)));
}

/// What holds of a position whose true verdict is known.
fn check_verdict<G: SearchHints>(
    plain: &mut PlainSearch<G>,
    position: &G::Position,
    side: Side,
    truth: Verdict,
) {
    let game = plain.game;
    let mut shortlist = Vec::new();
    match game.expand(position, side, &mut shortlist) {
        Expansion::Settled { score, plies } => {
            assert_eq!(score, truth.score);
            assert!(score == 0 || Some(plies) == truth.plies);
        }
        Expansion::Open(scores) => {
            assert!(scores.contains(&truth.score));
            let moves: Vec<_> = shortlist.into_iter().map(|(_, choice)| choice).collect();
            let best = plain.best_of(position, side, &moves).expect("an open position lists moves");
            assert_eq!(best.merit(side), truth.merit(side), "the best move was left out");
        }
    }
    plain.visits = 0;
    if let Some(twin) = plain.verdict(&game.canonical(position)) {
        assert_eq!(twin.merit(side), truth.merit(side), "a symmetry changes the result");
    }
    let found = game.by_theory(position, &mut Effort::new(u64::MAX, &mut Watch::none()));
    if let Ok(Some(found)) = found {
        assert_eq!(found.score, truth.score, "the game's own solver is wrong");
        assert!(found.plies.is_none() || found.plies == truth.plies);
    }
}

struct Playout {
    misere: bool,
    seed: Seed,
}

impl GameTask for Playout {
    type Output = ();

    fn run<G: Presented + SearchHints, S: OwnSolver<G>>(self, game: G) {
        let game = &Convention::<G, S>::new(game, self.misere);
        let mut dice = self.seed.dice(0);
        let mut position = game.start();
        let mut met = Vec::new();
        while let Status::Turn(side) = game.status(&position) {
            check_moves(game, &position, side);
            let moves: Vec<_> = game.moves(&position, side).collect();
            let next = game.play(&position, side, moves[dice.roll(moves.len() as u32) as usize]);
            met.push((std::mem::replace(&mut position, next), side));
        }
        let plain = &mut PlainSearch { game, known: HashMap::new(), visits: 0 };
        for (position, side) in met.into_iter().rev() {
            plain.visits = 0;
            let Some(truth) = plain.verdict(&position) else { break };
            check_verdict(plain, &position, side, truth);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded_cases(6) })]

    #[test]
    fn hints_and_own_solvers_agree_with_the_rules(seed: u32) {
        for game in all_cases() {
            // A failing test shows what it printed, and the last line names the game.
            println!("{game}");
            game.dispatch(Playout { misere: game.is_misere(), seed: Seed(seed) });
        }
    }
}
