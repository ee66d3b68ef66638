//! Games played one by one, for strategies with chance in them and boards too large for a plan.

use super::{Code, History, Row, Rules, SolveError, Strategy};
use crate::base::{Coordinator, Progress, Seed, Stopped, Task, Watch};

const GAMES_PER_TASK: usize = 8;

/// A strategy that can be given its chance anew for each game.
pub trait Reseed: Strategy + Clone {
    fn reseeded(&self, seed: Seed) -> Self;
}

/// All that is needed to play one game again.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct GameSetup {
    pub secret: Code,
    /// The strategy's seed in this game, which plays it again by itself.
    pub seed: Seed,
}

impl GameSetup {
    /// One game for each possible secret, or for each of `games` secrets drawn from `seed`. The
    /// secrets do not depend on the strategy, so strategies can be compared on the same games.
    pub fn list(
        history: &History,
        games: Option<u32>,
        seed: Seed,
    ) -> Result<Vec<Self>, SolveError> {
        let mut draws = seed.dice(0);
        let mut seeds = seed.dice(1);
        let places = games.map(|games| (0..games).map(|_| draws.roll(history.remaining())));
        let secrets = match places {
            None => history.possible_codes()?.to_vec(),
            Some(places) if history.rows().is_empty() => {
                places.map(|at| history.rules().nth_code(at)).collect()
            }
            Some(places) => history.meet_in_the_middle().pick(&places.collect::<Vec<_>>()),
        };
        Ok(secrets
            .into_iter()
            .map(|secret| Self { secret, seed: Seed(seeds.roll(u32::MAX)) })
            .collect())
    }
}

/// A few games, for one thread or worker to play.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct GameBatch<S> {
    strategy: S,
    rules: Rules,
    rows: Vec<Row>,
    first: Option<Code>,
    start: u32,
    setups: Vec<GameSetup>,
}

impl<S: Reseed> GameBatch<S> {
    fn play(&self, setup: GameSetup, watch: &mut Watch) -> Result<Vec<Code>, SolveError> {
        let mut history = History::trusted(self.rules, self.rows.clone());
        let mut guesses = Vec::from_iter(self.first);
        if self.first != Some(setup.secret) {
            if let Some(first) = self.first {
                history = history.then(Row::scored(setup.secret, first))?;
            }
            let rows = self.strategy.reseeded(setup.seed).play(&history, setup.secret, watch)?;
            guesses.extend(rows.iter().map(|row| row.guess));
        }
        Ok(guesses)
    }
}

impl<S: Reseed> Task for GameBatch<S> {
    /// The guesses of each game, as far as the first that failed.
    type Report = (u32, Vec<Vec<Code>>);
    type Cache = ();

    fn run(self, (): &mut (), watch: &mut Watch) -> Result<Self::Report, Stopped> {
        let mut games = Vec::new();
        for &setup in &self.setups {
            match self.play(setup, watch) {
                Ok(guesses) => games.push(guesses),
                Err(SolveError::Stopped(stopped)) => return Err(stopped),
                Err(_) => break,
            }
        }
        Ok((self.start, games))
    }
}

/// Shares out many games in batches, and collects their guesses in order.
pub struct Series<S> {
    /// What every batch has in common. It has no games of its own.
    model: GameBatch<S>,
    setups: Vec<GameSetup>,
    games: Vec<Option<Vec<Code>>>,
    handed_out: usize,
    played: usize,
}

impl<S: Reseed> Series<S> {
    pub fn new(
        strategy: S,
        history: &History,
        first: Option<Code>,
        setups: Vec<GameSetup>,
    ) -> Self {
        let rules = history.rules();
        let rows = history.rows().to_vec();
        let model = GameBatch { strategy, rules, rows, first, start: 0, setups: Vec::new() };
        Self { model, games: vec![None; setups.len()], setups, handed_out: 0, played: 0 }
    }

    /// The guesses of each game. Call it once no task is left.
    pub fn finish(self) -> Result<Vec<Vec<Code>>, SolveError> {
        // Errors do not travel between workers, so a game that failed is played again here.
        let games = self.games.into_iter().zip(self.setups);
        games
            .map(|(game, setup)| {
                game.map_or_else(|| self.model.play(setup, &mut Watch::none()), Ok)
            })
            .collect()
    }
}

impl<S: Reseed> Coordinator for Series<S> {
    type Task = GameBatch<S>;

    fn next_task(&mut self) -> Option<GameBatch<S>> {
        let start = self.handed_out;
        let setups = self.setups[start..].chunks(GAMES_PER_TASK).next()?.to_vec();
        self.handed_out += setups.len();
        Some(GameBatch { start: start as u32, setups, ..self.model.clone() })
    }

    fn accept(&mut self, (start, games): (u32, Vec<Vec<Code>>)) {
        let slots = &mut self.games[start as usize..];
        if games.len() < GAMES_PER_TASK.min(slots.len()) {
            self.handed_out = self.setups.len();
        }
        self.played += games.len();
        for (slot, game) in slots.iter_mut().zip(games) {
            *slot = Some(game);
        }
    }

    fn progress(&self) -> Progress {
        Progress::new(self.played as u64, self.setups.len() as u64)
    }
}
