use super::{Board, Method, Stuck, read_code, strategy_file};
use crate::{Cause, Failure, FromSettings, InputError, Job, JobContext, Settings};
use plyground_core::base::text::grouped;
use plyground_core::base::{Progress, Seed};
use plyground_core::mastermind::{
    Code, Fixture, History, OneStep, Optimal, OptimalSearch, Plan, Planner, Series, SolveError,
    Symbols, Tally,
};
use serde::{Deserialize, Serialize};
use web_time::Instant;

/// Games played one by one, over all the seeds.
pub const MOST_GAMES: u32 = 200_000;
/// Up to this many codes, planning for all of them is quicker than playing many games singly.
const QUICK_TO_PLAN: u32 = 50_000;

/// A plan, and the trail of the search if it was the optimal one.
type Planned = (Plan, Vec<Progress>);

/// How does a strategy fare?
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evaluate {
    pub board: Board,
    pub method: Method,
    pub first: Option<Code>,
    /// So many seeded secrets, in place of every secret.
    pub games: Option<u32>,
    pub seed: Seed,
    /// It is repeated for this many seeds, counting up from `seed`.
    pub seeds: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evaluation {
    pub total: u32,
    pub games: u32,
    pub average: f64,
    /// Of the average. `None` where nothing was left to chance.
    pub standard_error: Option<f64>,
    pub worst: u32,
    pub distribution: Vec<u32>,
    pub first_guess: Code,
    #[cfg_attr(not(target_arch = "wasm32"), serde(skip))]
    pub detail: Detail,
}

/// What a page draws and a file holds, beyond the figures.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Detail {
    pub seconds: f64,
    pub plan: Option<Plan>,
    /// How the optimal search closed the gap between its bounds.
    pub trail: Vec<Progress>,
    /// If chance had a part, a line for each game, in the columns [`super::csv::GAME_COLUMNS`].
    pub log: String,
}

impl Evaluation {
    fn of(tally: &Tally, first_guess: Code, by_chance: bool, detail: Detail) -> Self {
        Self {
            total: tally.total(),
            games: tally.games(),
            average: tally.average(),
            standard_error: tally.standard_error().filter(|_| by_chance),
            worst: tally.worst(),
            distribution: tally.distribution().to_vec(),
            first_guess,
            detail,
        }
    }

    fn of_plan(
        (plan, trail): Planned,
        history: &History,
        start: Instant,
    ) -> Result<Self, SolveError> {
        let (tally, first_guess) = (plan.replay(history)?, plan.guess());
        let detail = Detail {
            seconds: start.elapsed().as_secs_f64(),
            plan: Some(plan),
            trail,
            log: String::new(),
        };
        Ok(Self::of(&tally, first_guess, false, detail))
    }
}

impl FromSettings for Evaluate {
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        let board = Board::from_settings(settings)?;
        Self::with_method(Method::read(settings, &board.symbols)?, board, settings)
    }
}

impl Evaluate {
    pub fn with_method(
        method: Method,
        board: Board,
        settings: &Settings,
    ) -> Result<Self, InputError> {
        Ok(Self {
            first: read_code(settings, "first", &board.symbols)?,
            games: settings.number("games", "the number of games", 1..=MOST_GAMES)?,
            seed: settings.seed()?,
            seeds: settings.number("seeds", "the number of seeds", 1..=1000)?.unwrap_or(1),
            board,
            method,
        })
    }

    async fn plan(&self, history: &History, context: &JobContext) -> Result<Planned, Stuck> {
        match self.method {
            Method::Optimal(optimal) => {
                return optimal_plan(optimal, history, self.first, context).await;
            }
            Method::OneStep(_) => OneStep::check_whole_tree(history)?,
            Method::Simple | Method::Genetic(_) => {}
        }
        let mut planner = Planner::new(self.method, history, self.first)?;
        context.drive(&mut planner).await?;
        Ok((planner.finish()?, Vec::new()))
    }

    /// Each with the seed of its repeat.
    fn fixtures(&self, history: &History) -> Result<Vec<(u32, Fixture)>, Failure> {
        let all = u64::from(self.games.unwrap_or(history.remaining())) * u64::from(self.seeds);
        if all > MOST_GAMES.into() {
            let (all, limit) = (grouped(all), grouped(MOST_GAMES));
            let message = format!(
                "That is {all} games, past the limit of {limit}. Set a smaller number of games."
            );
            return Err(InputError::new("games", message).with_cause(Cause::PastLimit).into());
        }
        let mut fixtures = Vec::new();
        for seed in (0..self.seeds).map(|repeat| self.seed.0.wrapping_add(repeat)) {
            fixtures.extend(
                Fixture::list(history, self.games, Seed(seed))?.into_iter().map(|f| (seed, f)),
            );
        }
        Ok(fixtures)
    }

    async fn play(
        &self,
        fixtures: Vec<Fixture>,
        history: &History,
        context: &JobContext,
    ) -> Result<(Vec<Vec<Code>>, Option<Plan>), Stuck> {
        let has_plan = match self.method {
            Method::Genetic(_) => false,
            Method::Optimal(_) => true,
            Method::Simple | Method::OneStep(_) => history.rules().code_count() <= QUICK_TO_PLAN,
        };
        if has_plan {
            let (plan, _) = self.plan(history, context).await?;
            let guesses =
                |game: &Fixture| Ok(plan.path(game.secret)?.iter().map(|row| row.guess).collect());
            return Ok((
                fixtures.iter().map(guesses).collect::<Result<_, SolveError>>()?,
                Some(plan),
            ));
        }
        if let Method::OneStep(_) = self.method {
            OneStep::check_whole_tree(history)?;
        }
        let mut series = Series::new(self.method, history, self.first, fixtures);
        context.drive(&mut series).await?;
        Ok((series.finish()?, None))
    }
}

pub(super) async fn optimal_plan(
    optimal: Optimal,
    history: &History,
    first: Option<Code>,
    context: &JobContext,
) -> Result<Planned, Stuck> {
    let mut search = OptimalSearch::new(optimal, history, first)?;
    context.drive(&mut search).await?;
    let trail = search.trail().to_vec();
    Ok((search.finish()?, trail))
}

impl Job for Evaluate {
    const NAME: &'static str = "evaluate";
    type Answer = Evaluation;

    async fn run(self, context: &JobContext) -> Result<Evaluation, Failure> {
        self.evaluate(context).await.map_err(|stuck| stuck.on(&self.board))
    }
}

impl Evaluate {
    async fn evaluate(&self, context: &JobContext) -> Result<Evaluation, Stuck> {
        let (start, history) = (Instant::now(), self.board.history()?);
        if self.games.is_none() && !matches!(self.method, Method::Genetic(_)) {
            return Ok(Evaluation::of_plan(self.plan(&history, context).await?, &history, start)?);
        }
        let (seeds, fixtures): (Vec<u32>, Vec<Fixture>) =
            self.fixtures(&history)?.into_iter().unzip();
        let (games, plan) = self.play(fixtures.clone(), &history, context).await?;
        let lines = seeds.iter().zip(fixtures).zip(&games);
        let log = lines.map(|((&seed, game), guesses)| {
            super::csv::game_line(Some((seed, game.seed)), guesses, &self.board.symbols)
        });
        let detail = Detail {
            log: log.collect(),
            seconds: start.elapsed().as_secs_f64(),
            plan,
            trail: Vec::new(),
        };
        Ok(Evaluation::of(&games.iter().map(Vec::len).collect(), games[0][0], true, detail))
    }
}

/// Is this file a strategy that finds every secret, and how does it fare?
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Import {
    pub text: String,
    /// The player's own list of symbols, for a file written in them that does not say so.
    pub symbols: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Imported {
    pub board: Board,
    pub evaluation: Evaluation,
}

impl Job for Import {
    const NAME: &'static str = "import";
    type Answer = Imported;

    async fn run(self, _: &JobContext) -> Result<Imported, Failure> {
        let refuse = |message: String| InputError::new("import", message);
        let start = Instant::now();
        let own_list = self.symbols.as_deref();
        let (mut board, plan) = strategy_file::read(&self.text, own_list).map_err(refuse)?;
        let history = board.history().map_err(|error| refuse(error.message))?;
        let evaluation = Evaluation::of_plan((plan, Vec::new()), &history, start)
            .map_err(|error| refuse(error.in_symbols(&board.symbols)))?;
        if let Some(Ok(own)) = own_list.map(|list| Symbols::read(board.rules, list)) {
            board.symbols = own;
        }
        Ok(Imported { board, evaluation })
    }
}
