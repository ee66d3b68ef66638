use crate::{Failure, FromSettings, InputError, Job, JobContext, Settings};
use plyground_core::base::Stopped;
use plyground_core::base::text::{Quoted, name_key};
use plyground_core::puzzles::cube::{
    Facelets, Pieces, Plan, Pocket, Scramble, Stickers, Turn, TwoPhase,
};
use serde::{Deserialize, Serialize};
use std::{cell::RefCell, thread::LocalKey};

/// A cube as it was painted, then scrambled, then turned by hand.
#[derive(Clone, Debug, PartialEq)]
pub struct Scrambled {
    pub painted: Stickers,
    pub start: Stickers,
    pub line: Vec<Turn>,
    /// How the stickers and the scramble were read, where they could be taken another way.
    pub read_as: Vec<String>,
}

impl Scrambled {
    pub fn now(&self) -> Stickers {
        self.start.after(&self.line)
    }
}

impl FromSettings for Scrambled {
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        let size = settings.read("size", |text| match name_key(text).as_str() {
            "2" | "2x2" | "2x2x2" => Ok(2),
            "3" | "3x3" | "3x3x3" => Ok(3),
            _ => Err(format!(
                "{} is past the limit for the size of a cube: 2 or 3.",
                Quoted::from(text)
            )),
        })?;
        let scramble_is_stickers = settings.get("scramble").is_some_and(Facelets::is_meant_by);
        if scramble_is_stickers && settings.get("stickers").is_some() {
            let why = "The scramble is stickers too. Give the stickers only once.";
            return Err(InputError::new("scramble", why));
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
            let why = format!("Those are {count} stickers, and not for size {size}.");
            return Err(InputError::new(key, why));
        }

        let moves = |key| settings.read(key, |text| read_moves(text, painted.size));
        let mut start = painted.clone();
        if scramble_is_stickers {
            read_as.insert(0, format!("Read as the {count} stickers of a cube, and not as moves."));
        } else if let Some(scramble) = moves("scramble")? {
            start = painted.after(&scramble.turns);
            read_as.extend(scramble.read_as);
        }
        let line = moves("line")?.map(|line| line.turns).unwrap_or_default();
        Ok(Self { painted, start, line, read_as })
    }
}

fn read_moves(text: &str, size: u8) -> Result<Scramble, String> {
    Scramble::read(if name_key(text) == "none" { "" } else { text }, size)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolveCube(pub Stickers);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Untwisted {
    pub plan: Plan,
    /// For a 2×2×2, how many positions are at each distance.
    pub distances: Vec<u32>,
}

thread_local! {
    static POCKET: RefCell<Option<Pocket>> = const { RefCell::new(None) };
    static TWO_PHASE: RefCell<Option<TwoPhase>> = const { RefCell::new(None) };
}

/// The tables are built when they are first needed.
fn with_tables<T, A>(
    kept: &'static LocalKey<RefCell<Option<T>>>,
    build: impl FnOnce() -> Result<T, Stopped>,
    ask: impl FnOnce(&T) -> A,
) -> Result<A, Failure> {
    let tables = kept.take().map_or_else(build, Ok)?;
    let answer = ask(&tables);
    kept.set(Some(tables));
    Ok(answer)
}

impl SolveCube {
    /// An impossible cube is refused with its fault, and the stickers that would mend it.
    pub fn pieces(stickers: &Stickers) -> Result<Pieces, InputError> {
        Pieces::read(stickers).map_err(|fault| {
            InputError::new(
                "stickers",
                format!("{fault} Mended, the stickers are {}.", fault.mended),
            )
        })
    }
}

impl Job for SolveCube {
    const NAME: &'static str = "solve-cube";
    type Answer = Untwisted;

    async fn run(self, context: &JobContext) -> Result<Untwisted, Failure> {
        let cube = Self::pieces(&self.0)?;
        let watch = &mut context.watch();
        if self.0.size == 3 {
            return with_tables(
                &TWO_PHASE,
                || TwoPhase::new(watch),
                |it| Untwisted { plan: it.solve(&cube), distances: Vec::new() },
            );
        }
        let solve = |pocket: &Pocket| Untwisted {
            plan: Plan { turns: pocket.solve(&cube), first_phase: 0, is_optimal: true },
            distances: pocket.census.clone(),
        };
        with_tables(&POCKET, || Pocket::new(watch), solve)
    }
}
