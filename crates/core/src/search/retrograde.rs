//! Retrograde analysis: wins and losses spread backward from the ends of a game, nearest first, and
//! whatever they never reach is a draw. Unlike a forward search it is untroubled by cycles.

use super::{Effort, Halt, SearchHints, Side, Status, Verdict};
use rustc_hash::FxHashMap;
use std::collections::VecDeque;

/// Positions and moves, counted together: about 200 MB.
const MOST_ELEMENTS: usize = 12_000_000;

/// Numbered positions, and the moves between them.
#[derive(Default)]
pub struct Graph {
    statuses: Vec<Status>,
    moves: Vec<(u32, u32)>,
}

impl Graph {
    pub fn add_position(&mut self, status: Status) -> u32 {
        self.statuses.push(status);
        self.statuses.len() as u32 - 1
    }

    pub fn add_move(&mut self, from: u32, to: u32) {
        self.moves.push((from, to));
    }

    /// Each position's verdict, with any win counted as 1.
    pub fn analyse(self) -> Vec<Verdict> {
        let mut undecided_moves = vec![0_u32; self.statuses.len()];
        let mut predecessors = vec![Vec::new(); self.statuses.len()];
        for (from, to) in self.moves {
            undecided_moves[from as usize] += 1;
            predecessors[to as usize].push(from);
        }

        let at_first = |status: &Status| match *status {
            Status::Over(score) => Verdict { score: score.signum(), plies: Some(0) },
            Status::Turn(_) => Verdict { score: 0, plies: None },
        };
        let mut verdicts: Vec<Verdict> = self.statuses.iter().map(at_first).collect();
        let mut queue: VecDeque<usize> =
            (0..verdicts.len()).filter(|&at| verdicts[at].score != 0).collect();
        while let Some(to) = queue.pop_front() {
            let Verdict { score, plies } = verdicts[to];
            for from in predecessors[to].iter().map(|&from| from as usize) {
                undecided_moves[from] -= 1;
                // The winner takes the first chance, and the loser the last.
                let is_chosen = self.statuses[from].mover() == Side::winning(score)
                    || undecided_moves[from] == 0;
                if is_chosen && verdicts[from].score == 0 {
                    verdicts[from] = Verdict { score, plies: plies.map(|plies| plies + 1) };
                    queue.push_back(from);
                }
            }
        }
        verdicts
    }
}

/// The verdict of every position that can follow `start`, by its canonical form.
pub(super) fn analyse_game<G: SearchHints>(
    game: &G,
    start: &G::Position,
    effort: &mut Effort,
) -> Result<FxHashMap<G::Position, Verdict>, Halt> {
    let mut graph = Graph::default();
    let start = game.canonical(start);
    let mut numbers =
        FxHashMap::from_iter([(start.clone(), graph.add_position(game.status(&start)))]);
    let mut unexplored = vec![(start, 0)];
    while let Some((position, from)) = unexplored.pop() {
        for option in game.options(&position) {
            effort.spend(game.cost())?;
            let to = *numbers.entry(game.canonical(&option)).or_insert_with_key(|option| {
                let to = graph.add_position(game.status(option));
                unexplored.push((option.clone(), to));
                to
            });
            graph.add_move(from, to);
        }
        if graph.moves.len() + 4 * graph.statuses.len() > MOST_ELEMENTS {
            return Err(Halt::TooLarge);
        }
    }
    let verdicts = graph.analyse();
    Ok(numbers
        .into_iter()
        .map(|(position, number)| (position, verdicts[number as usize]))
        .collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{base::Watch, search::Solver};

    /// Each side pushes a counter along the arrows. Whoever is on 0 is stuck, and loses.
    struct Arrows;
    const ARROWS: [&[u8]; 6] = [&[], &[0, 2], &[1], &[4, 1], &[3], &[3, 2]];

    impl SearchHints for Arrows {}

    impl crate::search::Game for Arrows {
        type Position = (u8, Side);
        type Move = u8;
        const HAS_CYCLES: bool = true;

        fn start(&self) -> (u8, Side) {
            (5, Side::Left)
        }

        fn status(&self, &(at, side): &(u8, Side)) -> Status {
            if at == 0 { Status::Over(-side.sign()) } else { Status::Turn(side) }
        }

        fn moves(&self, &(at, _): &(u8, Side), _: Side) -> impl Iterator<Item = u8> {
            ARROWS[usize::from(at)].iter().copied()
        }

        fn play(&self, _: &(u8, Side), side: Side, to: u8) -> (u8, Side) {
            (to, side.opponent())
        }
    }

    #[test]
    fn a_cycle_that_nobody_dares_to_leave_is_a_draw() {
        let mut solver = Solver::new(&Arrows, 1024);
        let mut watch = Watch::none();
        let found = [1, 2, 3, 4, 5].map(|at| {
            let verdict =
                solver.verdict(&(at, Side::Left), &mut Effort::new(1000, &mut watch)).unwrap();
            (verdict.score, verdict.plies)
        });
        assert_eq!(found, [(1, Some(1)), (-1, Some(2)), (0, None), (0, None), (1, Some(3))]);
    }
}
