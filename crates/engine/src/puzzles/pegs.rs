use super::RequestError;
use crate::{Failure, FromSettings, InputError, Job, JobContext, Settings};
use plyground_core::base::text::{list_items, name_key};
use plyground_core::puzzles::pegs::{
    Board, Holes, Jump, Puzzle, Verdict, count_solutions, holes_in, solve,
};
use serde::{Deserialize, Serialize};

/// A puzzle and the jumps made in it. Sets of holes are lists, since JavaScript has no 64-bit numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solitaire {
    pub board: Board,
    empty: Vec<u8>,
    finish: Option<Vec<u8>>,
    pub line: Vec<Jump>,
}

fn set_of(holes: &[u8]) -> Holes {
    holes.iter().map(|hole| 1 << hole).sum()
}

impl Solitaire {
    pub fn start(&self) -> Holes {
        self.board.all() ^ set_of(&self.empty)
    }

    /// After its jumps.
    pub fn puzzle(&self) -> Puzzle {
        let pegs = self.line.iter().copied().fold(self.start(), Board::after);
        Puzzle::from_sets(self.board.clone(), pegs, self.finish.as_deref().map(set_of))
    }
}

impl FromSettings for Solitaire {
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        let board = settings.parse("board")?.unwrap_or_else(Board::english);
        let holes = |key| settings.read(key, |text| board.read_holes(text));
        let unfilled = holes("pegs")?.map(|pegs| board.all() ^ pegs);
        let given = holes("empty")?.or(unfilled);
        if unfilled.is_some() && unfilled != given {
            return Err(RequestError::PegsAndEmptyDisagree.about("pegs"));
        }
        // The French board cannot be won from its centre.
        let centre = board.centre().filter(|_| !board.is_french());
        let empty = given.unwrap_or(1 << centre.unwrap_or(0));
        let is_central_game = given.is_none() && board.is_english() && !settings.flag("count")?;
        let finish = match settings.get("finish").map(name_key).as_deref() {
            Some("any" | "anywhere") => None,
            _ => holes("finish")?.or(is_central_game.then_some(empty)),
        };
        let line =
            settings.read("line", |text| match board.read_jumps(board.all() ^ empty, text) {
                (jumps, None) => Ok(jumps),
                (_, Some(why)) => Err(why),
            })?;
        let listed = |holes| holes_in(holes).collect();
        Ok(Self {
            empty: listed(empty),
            finish: finish.map(listed),
            line: line.unwrap_or_default(),
            board,
        })
    }

    /// A bad jump costs only the jumps from there on.
    fn salvage(settings: &mut Settings, key: &str) {
        let line = list_items(settings.get("line").unwrap_or_default()).join(",");
        settings.remove(key);
        if key == "line"
            && let Ok(solitaire) = Self::from_settings(settings)
        {
            let (jumps, _) = solitaire.board.read_jumps(solitaire.start(), &line);
            settings.set_or_remove("line", Board::write_jumps(&jumps).join(","));
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolvePegs(pub Solitaire);

impl Job for SolvePegs {
    const NAME: &'static str = "solve-pegs";
    type Answer = Verdict;

    async fn run(self, context: &JobContext) -> Result<Verdict, Failure> {
        Ok(solve(&self.0.puzzle(), &mut context.watch())?)
    }
}

/// The sequences of jumps that finish, in decimal; `None` past the limit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountJumps {
    pub solitaire: Solitaire,
    pub only_if_quick: bool,
}

impl CountJumps {
    /// After any one number of jumps. It is enough for the English central game.
    pub const MOST_POSITIONS: u32 = 3_650_000;
    const MOST_QUICK_POSITIONS: usize = 60_000;
}

impl Job for CountJumps {
    const NAME: &'static str = "count-jumps";
    type Answer = Option<String>;

    async fn run(self, context: &JobContext) -> Result<Option<String>, Failure> {
        let most = if self.only_if_quick {
            Self::MOST_QUICK_POSITIONS
        } else {
            Self::MOST_POSITIONS as usize
        };
        Ok(count_solutions(&self.solitaire.puzzle(), most, &mut context.watch())?
            .map(|count| count.to_string()))
    }
}
