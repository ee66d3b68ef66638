use super::RequestError;
use crate::{Failure, FromSettings, InputError, Job, JobContext, Settings};
use plyground_core::base::text::name_key;
use plyground_core::puzzles::cube::{
    Facelets, Scramble, Solution, SolveError, Solver, Stickers, Turn,
};
use plyground_core::puzzles::{PuzzleError, Remark};
use serde::{Deserialize, Serialize};
use std::cell::Cell;

/// A cube as it was painted, then scrambled, then turned by hand.
#[derive(Clone, Debug, PartialEq)]
pub struct Scrambled {
    pub painted: Stickers,
    pub scramble: Vec<Turn>,
    /// After the scramble.
    pub start: Stickers,
    pub line: Vec<Turn>,
    /// How the stickers and the scramble were read, where they could be taken another way.
    pub read_as: Vec<Remark>,
}

impl Scrambled {
    pub fn now(&self) -> Stickers {
        self.start.after(&self.line)
    }

    /// Refuses an impossible cube. The fault is named where it was typed, before a scramble moves it.
    pub fn check(&self) -> Result<(), InputError> {
        let Some(fault) = self.painted.fault() else { return Ok(()) };
        Err(RequestError::ImpossibleCube { fault: fault.into(), read_as: self.read_as.clone() }
            .about("stickers"))
    }
}

impl FromSettings for Scrambled {
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        let size = settings.read("size", Stickers::read_size)?;
        let scramble_is_stickers = settings.get("scramble").is_some_and(Facelets::is_meant_by);
        if scramble_is_stickers && settings.get("stickers").is_some() {
            return Err(RequestError::StickersTwice.about("scramble"));
        }
        let key = if scramble_is_stickers { "scramble" } else { "stickers" };
        let mut read_as = Vec::new();
        let mut painted = Stickers::solved(size.unwrap_or(3));
        if let Some(facelets) = settings.read(key, Facelets::read)? {
            painted = facelets.stickers;
            read_as.extend(facelets.read_as);
        }
        let count = painted.colours.len();
        if let Some(size) = size.filter(|&size| size != painted.size) {
            return Err(RequestError::StickersOfAnotherSize { stickers: count, size }.about(key));
        }

        let moves = |key| settings.read(key, |text| read_moves(text, painted.size));
        let mut scramble = Vec::new();
        if scramble_is_stickers {
            read_as.insert(0, Remark::StickersAndNotMoves { stickers: count });
        } else if let Some(read) = moves("scramble")? {
            scramble = read.turns;
            read_as.extend(read.read_as);
        }
        let line = moves("line")?.map(|line| line.turns).unwrap_or_default();
        let start = painted.after(&scramble);
        Ok(Self { painted, scramble, start, line, read_as })
    }
}

fn read_moves(text: &str, size: u8) -> Result<Scramble, PuzzleError> {
    Scramble::read(if name_key(text) == "none" { "" } else { text }, size)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolveCube(pub Stickers);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CubeAnswer {
    pub solution: Solution,
    /// For a 2×2×2, how many positions are at each distance.
    pub distances: Vec<u32>,
}

thread_local! {
    /// Its tables are kept from one job to the next.
    static SOLVER: Cell<Solver> = Cell::default();
}

impl Job for SolveCube {
    const NAME: &'static str = "solve-cube";
    type Answer = CubeAnswer;

    async fn run(self, context: &JobContext) -> Result<CubeAnswer, Failure> {
        let Self(cube) = self;
        let watch = &mut context.watch();
        let mut solver = SOLVER.take();
        let outcome = solver.solve(&cube, watch).and_then(|solution| {
            let distances = if cube.size == 2 { solver.pocket_census(watch)? } else { Vec::new() };
            Ok(CubeAnswer { solution, distances })
        });
        SOLVER.set(solver);
        outcome.map_err(|error| match error {
            SolveError::Impossible(fault) => {
                RequestError::ImpossibleCube { fault: fault.into(), read_as: Vec::new() }
                    .about("stickers")
                    .into()
            }
            _ => Failure::Cancelled,
        })
    }
}
