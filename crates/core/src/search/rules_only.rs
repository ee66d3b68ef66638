//! Solving a game of which only the rules are known.

use super::{Effort, Expansion, Game, Halt, SearchHints, Shortlist, Side, Solver, Status, Verdict};
use crate::base::Watch;
use std::cell::Cell;

/// The solver packs a score and a length into 16 bits, which hold no more than these.
const HIGHEST_SCORE: i32 = 31;
const MOST_PLIES: u16 = 400;
const TABLE_ENTRIES: usize = 1 << 20;

/// How the game ends from `position` if both sides play perfectly.
///
/// This is alpha-beta search with a table of positions, or retrograde analysis if the game
/// [has cycles](Game::HAS_CYCLES). See the [module](super) for an example.
///
/// # Errors
///
/// [`Halt::TooLarge`] if the search meets any of these limits, and [`Halt::Stopped`] if `watch`
/// stops it.
///
/// - It may visit about `most_work` positions.
/// - Scores run from -31 to 31, or from -1 to 1 in a game with cycles.
/// - A game without cycles may last 400 moves from `position`.
/// - A game with cycles must fit in memory whole, which allows some millions of moves.
///
/// # Panics
///
/// If [`Game::status`] gives the turn to a side that has no move.
pub fn solve<G: Game>(
    game: &G,
    position: &G::Position,
    most_work: u64,
    watch: &mut Watch,
) -> Result<Verdict, Halt> {
    let guarded = WithinLimits { game, is_past_a_limit: Cell::new(false) };
    let effort = &mut Effort::new(most_work, watch);
    let verdict = Solver::new(&guarded, TABLE_ENTRIES).verdict(&(position.clone(), 0), effort)?;
    if guarded.is_past_a_limit.get() { Err(Halt::TooLarge) } else { Ok(verdict) }
}

/// A game that is kept within the solver's limits, so that passing one gives no wrong answer.
struct WithinLimits<'g, G> {
    game: &'g G,
    is_past_a_limit: Cell<bool>,
}

impl<G: Game> Game for WithinLimits<'_, G> {
    /// With the plies played so far. They are not counted where positions must be able to recur.
    type Position = (G::Position, u16);
    type Move = G::Move;

    const HAS_CYCLES: bool = G::HAS_CYCLES;

    fn start(&self) -> Self::Position {
        (self.game.start(), 0)
    }

    fn status(&self, (position, _): &Self::Position) -> Status {
        let highest = if G::HAS_CYCLES { 1 } else { HIGHEST_SCORE };
        match self.game.status(position) {
            Status::Over(score) if !(-highest..=highest).contains(&score) => {
                self.is_past_a_limit.set(true);
                Status::Over(0)
            }
            status => status,
        }
    }

    fn moves(&self, (position, _): &Self::Position, side: Side) -> impl Iterator<Item = G::Move> {
        let mut moves = self.game.moves(position, side).peekable();
        assert!(moves.peek().is_some(), "the side whose turn it is must have a move");
        moves
    }

    fn play(
        &self,
        (position, plies): &Self::Position,
        side: Side,
        choice: G::Move,
    ) -> Self::Position {
        (self.game.play(position, side, choice), plies + u16::from(!G::HAS_CYCLES))
    }

    fn lists_every_move(&self, (position, plies): &Self::Position) -> bool {
        *plies < MOST_PLIES && self.game.lists_every_move(position)
    }
}

impl<G: Game> SearchHints for WithinLimits<'_, G> {
    fn expand(
        &self,
        position: &Self::Position,
        side: Side,
        shortlist: &mut Shortlist<G::Move>,
    ) -> Expansion {
        shortlist.extend(self.moves(position, side).map(|choice| (0, choice)));
        Expansion::Open(-HIGHEST_SCORE..=HIGHEST_SCORE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    /// Each place is a final score, or else a side and the places that it may move to.
    #[derive(Debug)]
    struct Arrows<const HAS_CYCLES: bool>(Vec<Result<i32, (Side, Vec<usize>)>>);

    impl<const HAS_CYCLES: bool> Game for Arrows<HAS_CYCLES> {
        type Position = usize;
        type Move = usize;

        const HAS_CYCLES: bool = HAS_CYCLES;

        fn start(&self) -> usize {
            self.0.len() - 1
        }

        fn status(&self, &place: &usize) -> Status {
            self.0[place]
                .as_ref()
                .map_or_else(|&(side, _)| Status::Turn(side), |&score| Status::Over(score))
        }

        fn moves(&self, &place: &usize, _: Side) -> impl Iterator<Item = usize> {
            self.0[place].clone().unwrap_err().1.into_iter()
        }

        fn play(&self, _: &usize, _: Side, to: usize) -> usize {
            to
        }
    }

    fn solved(game: &impl Game) -> Result<Verdict, Halt> {
        solve(game, &game.start(), 1_000_000, &mut Watch::none())
    }

    fn corridor(plies: usize, score: i32) -> Arrows<false> {
        let steps = (0..plies).map(|to| Err((Side::Left, vec![to])));
        Arrows([Ok(score)].into_iter().chain(steps).collect())
    }

    #[test]
    fn a_game_past_a_limit_is_refused() {
        assert_eq!(solved(&corridor(400, -31)), Ok(Verdict { score: -31, plies: Some(400) }));
        assert_eq!(solved(&corridor(401, 1)), Err(Halt::TooLarge));
        assert_eq!(solved(&corridor(3, 32)), Err(Halt::TooLarge));
        assert_eq!(solve(&corridor(9, 1), &9, 5, &mut Watch::none()), Err(Halt::TooLarge));
    }

    #[test]
    fn endless_play_is_a_draw_only_where_cycles_are_declared() {
        let places = vec![Ok(-1), Err((Side::Left, vec![0, 1]))];
        assert_eq!(solved(&Arrows::<true>(places.clone())), Ok(Verdict { score: 0, plies: None }));
        assert_eq!(solved(&Arrows::<false>(places)), Err(Halt::TooLarge));
    }

    proptest! {
        #![proptest_config(crate::base::seeded_cases(200))]

        #[test]
        fn a_game_of_points_is_solved_as_by_minimax(
            scores in prop::collection::vec(-31..=31, 1..8),
            turns in prop::collection::vec((any::<bool>(), prop::collection::vec(0_usize..1000, 1..4)), 1..30),
        ) {
            let mut game = Arrows::<false>(scores.iter().copied().map(Ok).collect());
            let mut plain: Vec<_> = scores.iter().map(|&score| Verdict { score, plies: Some(0) }).collect();
            for (is_left, picks) in turns {
                let side = if is_left { Side::Left } else { Side::Right };
                let moves: Vec<usize> = picks.iter().map(|pick| pick % plain.len()).collect();
                let best = moves.iter().map(|&to| plain[to]).max_by_key(|verdict| verdict.merit(side)).unwrap();
                plain.push(Verdict { plies: best.plies.map(|plies| plies + 1), ..best });
                game.0.push(Err((side, moves)));
            }
            let Verdict { score, plies } = plain[game.start()];
            prop_assert_eq!(solved(&game), Ok(Verdict { score, plies: plies.filter(|_| score != 0) }));
        }
    }
}
