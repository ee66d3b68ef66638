//! Life. Coordinates and generations cross as floats, which hold them exactly within the limits.

use super::RequestError;
use crate::{Failure, FromSettings, InputError, Job, JobContext, Settings};
use plyground_core::base::text::{Quoted, clean, list_items, whole_number};
use plyground_core::puzzles::life::{
    Bounds, Cell, Cells, Object, Pattern, Rule, RunError, Universe, objects,
};
use plyground_core::puzzles::{PuzzleError, Remark};
use serde::{Deserialize, Serialize};
use std::cell::Cell as Cache;

/// The most live cells that are exported or drawn on.
pub const MOST_LISTED: u32 = 200_000;
const MOST_NAMED: u32 = 5_000;
/// Across a view.
const MOST_BLOCKS: f64 = 400.0;
const SAMPLES: u64 = 150;

/// A pattern, and how long it runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// As it was typed, and well formed. A few letters of RLE can be a million cells, so it is
    /// kept as text.
    pub pattern: String,
    /// What is added to each cell.
    pub at: [f64; 2],
    pub rule: Rule,
    pub generations: u64,
}

impl FromSettings for Run {
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        let text = settings.get("pattern").unwrap_or("gosper-gun");
        let checked = check(text).map_err(|why| InputError::new("pattern", why))?;
        let generations = settings.read("generations", read_generations)?;
        Ok(Self {
            pattern: text.to_owned(),
            at: settings.read("at", numbers)?.unwrap_or_default().map(f64::round),
            rule: settings.parse("rule")?.or(checked.rule).unwrap_or(Rule::LIFE),
            generations: generations.unwrap_or(0),
        })
    }
}

/// A whole number, which may be written as `3e9` or `10^6`.
fn read_generations(text: &str) -> Result<u64, RequestError> {
    let quoted = Quoted::from(text);
    let plain = clean(text).replace(' ', "").replace("x10^", "e").replace("*10^", "e");
    let plain = plain.strip_prefix("10^").map_or(plain.clone(), |power| format!("1e{power}"));
    if plain.ends_with(".000") {
        return Err(RequestError::AmbiguousPoint { text: quoted });
    }
    let is_spaced = clean(text).contains(' ') && !plain.contains('e');
    let as_a_power =
        plain.parse::<f64>().ok().filter(|number| number.fract() == 0.0 && *number >= 0.0);
    match whole_number(text).or(as_a_power.filter(|_| !is_spaced).map(|number| number as u64)) {
        Some(count @ ..=Universe::LAST_GENERATION) => Ok(count),
        Some(_) => Err(RequestError::TooManyGenerations { text: quoted }),
        None => Err(RequestError::NotAGeneration { text: quoted }),
    }
}

/// A pattern without its cells. A page reads its link again at each generation, so the last is remembered.
fn check(text: &str) -> Result<Pattern, PuzzleError> {
    if let Some((known, pattern)) = CHECKED.take().filter(|(known, _)| known == text) {
        CHECKED.set(Some((known, pattern.clone())));
        return Ok(pattern);
    }
    let mut pattern: Pattern = text.parse()?;
    pattern.cells.clear();
    CHECKED.set(Some((text.to_owned(), pattern.clone())));
    Ok(pattern)
}

fn numbers<const N: usize>(text: &str) -> Result<[f64; N], RequestError> {
    let read = |item: &String| item.parse().ok().filter(|number: &f64| number.abs() < 1e16);
    let all: Option<Vec<f64>> = list_items(text).iter().map(read).collect();
    all.and_then(|all| all.try_into().ok())
        .ok_or_else(|| RequestError::NotNumbers { text: text.into(), count: N })
}

thread_local! {
    static CHECKED: Cache<Option<(String, Pattern)>> = const { Cache::new(None) };
    /// Stepping asks about one pattern again and again.
    static LAST: Cache<Option<(Run, Universe)>> = const { Cache::new(None) };
}

impl Run {
    /// How the pattern and the rule of `settings` were read, where they could be taken another way.
    pub fn read_as(&self, settings: &Settings) -> Vec<Remark> {
        let pattern = check(&self.pattern).unwrap_or_default();
        let mut remarks: Vec<Remark> = pattern.read_as.into_iter().collect();
        if let Some(typed) = settings.get("rule").filter(|typed| Rule::is_unlettered(typed)) {
            remarks.push(Remark::UnletteredRule { text: typed.into(), rule: self.rule });
        }
        if let Some(own) = pattern.rule.filter(|&own| own != self.rule) {
            remarks.push(Remark::RuleOverridden { rule: self.rule, own });
        }
        remarks
    }

    pub fn first_cells(&self) -> Cells {
        let cells = self.pattern.parse::<Pattern>().unwrap_or_default().cells;
        cells
            .iter()
            .map(|cell| Cell { x: cell.x + self.at[0] as i64, y: cell.y + self.at[1] as i64 })
            .collect()
    }

    fn with_universe<T>(
        &self,
        work: impl FnOnce(&mut Universe) -> Result<T, RunError>,
    ) -> Result<T, Failure> {
        let key = Self { generations: 0, ..self.clone() };
        let failure = |error| match error {
            RunError::Stopped(_) => Failure::Cancelled,
            _ => RequestError::TooChaotic.about("generations").into(),
        };
        let mut universe = match LAST.take().filter(|(run, _)| *run == key) {
            Some((_, universe)) => universe,
            None => Universe::new(&self.first_cells(), self.rule).map_err(failure)?,
        };
        let answer = work(&mut universe).map_err(failure)?;
        LAST.set(Some((key, universe)));
        Ok(answer)
    }
}

/// The middle of a view and its width, in cells. It is three quarters as high.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Viewport {
    pub middle: (f64, f64),
    pub width: f64,
}

impl Viewport {
    pub fn new(middle: (f64, f64), width: f64) -> Self {
        Self {
            middle: (middle.0.clamp(-9e15, 9e15), middle.1.clamp(-9e15, 9e15)),
            width: width.clamp(8.0, 9e15),
        }
    }

    pub fn read(text: &str) -> Result<Self, RequestError> {
        numbers(text).map(|[x, y, width]| Self::new((x, y), width))
    }

    /// It changes in jumps, so that a moving pattern does not make the view shake.
    fn fitting([first, last]: Bounds) -> Self {
        const NARROWEST: f64 = 32.0;
        const GROWTH: f64 = 1.3;
        const MARGIN: f64 = 1.2;
        let wide = (last.x - first.x + 1) as f64;
        let high = (last.y - first.y + 1) as f64;
        let needed = wide.max(high / 0.75) * MARGIN;
        let width = NARROWEST * GROWTH.powf((needed / NARROWEST).log(GROWTH).ceil().max(0.0));
        let snapped = |low: i64, size: f64| {
            ((low as f64 + size / 2.0) / (width / 12.0)).round() * (width / 12.0)
        };
        Self::new((snapped(first.x, wide).round(), snapped(first.y, high).round()), width.round())
    }
}

/// A generation, and what of it is in view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evolve {
    pub run: Run,
    /// `None` for the whole pattern.
    pub viewport: Option<Viewport>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evolved {
    /// In decimal, since it can pass 2^53.
    pub population: String,
    pub viewport: Viewport,
    /// The cells to a side of a block.
    pub grain: f64,
    /// Each run of blocks that have a live cell, as its column, its row and its length.
    #[cfg_attr(
        all(feature = "browser", target_arch = "wasm32"),
        serde(with = "crate::wire::typed_array")
    )]
    pub runs: Vec<f64>,
    /// The squares that HashLife holds.
    pub squares: u32,
}

impl Job for Evolve {
    const NAME: &'static str = "evolve";
    type Answer = Evolved;

    async fn run(self, context: &JobContext) -> Result<Evolved, Failure> {
        self.run.with_universe(|universe| {
            universe.go_to(self.run.generations, &mut context.watch())?;
            let viewport = self.viewport.unwrap_or_else(|| {
                Viewport::fitting(universe.bounds().unwrap_or([Cell { x: 0, y: 0 }; 2]))
            });
            // With a margin, so that a pan has something to show until the next answer.
            let corner = |sign: f64| Cell {
                x: (viewport.middle.0 + sign * 0.7 * viewport.width) as i64,
                y: (viewport.middle.1 + sign * 0.55 * viewport.width) as i64,
            };
            let grain = (viewport.width / MOST_BLOCKS).log2().ceil().max(0.0);
            let blocks = universe.blocks([corner(-1.0), corner(1.0)], grain as u8);
            Ok(Evolved {
                population: universe.population().to_string(),
                viewport,
                grain: grain.exp2(),
                runs: runs_of(&blocks),
                squares: universe.size() as u32,
            })
        })
    }
}

fn runs_of(blocks: &Cells) -> Vec<f64> {
    let mut runs = Vec::<[f64; 3]>::new();
    for block in blocks {
        let (column, row) = (block.x as f64, block.y as f64);
        match runs.last_mut() {
            Some([x, y, length]) if *y == row && *x + *length == column => *length += 1.0,
            _ => runs.push([column, row, 1.0]),
        }
    }
    runs.concat()
}

/// The population on the way to a generation, and the objects there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TakeCensus {
    pub run: Run,
    /// Where the chart ends, or 0 for no chart.
    pub until: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Census {
    /// They end early if the limit on work is met.
    pub populations: Vec<(f64, f64)>,
    /// `None` if there are too many cells.
    pub objects: Option<Vec<Object>>,
}

impl Job for TakeCensus {
    const NAME: &'static str = "chronicle";
    type Answer = Census;

    async fn run(self, context: &JobContext) -> Result<Census, Failure> {
        self.run.with_universe(|universe| {
            universe.go_to(self.run.generations, &mut context.watch())?;
            let objects = universe.cells(MOST_NAMED).map(|cells| objects(&cells, self.run.rule));
            // Leaps of one power of two reuse the most.
            let stride = self.until.div_ceil(SAMPLES).next_power_of_two();
            let mut samples: Vec<u64> =
                (0..self.until.div_ceil(stride)).map(|at| at * stride).collect();
            if self.until > 0 {
                samples.push(self.until);
            }
            let mut populations = Vec::new();
            for (generation, population) in universe.populations(&samples, &mut context.watch())? {
                populations.push((generation as f64, population as f64));
            }
            Ok(Census { populations, objects })
        })
    }
}

/// A generation as RLE.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExportRle(pub Run);

impl Job for ExportRle {
    const NAME: &'static str = "snapshot";
    type Answer = String;

    async fn run(self, context: &JobContext) -> Result<String, Failure> {
        let Self(run) = self;
        let cells = run.with_universe(|universe| {
            universe.go_to(run.generations, &mut context.watch())?;
            Ok(universe.cells(MOST_LISTED))
        })?;
        let cells = cells.ok_or_else(|| RequestError::TooManyCellsToList.about("generations"))?;
        Ok(Pattern::rle(&cells, run.rule))
    }
}
