//! Life. Coordinates and generations cross as floats, which hold them exactly within the limits.

use crate::{Failure, FromSettings, InputError, Job, JobContext, Settings};
use plyground_core::base::Halt;
use plyground_core::base::text::{Quoted, clean, grouped, list_items, whole_number};
use plyground_core::puzzles::life::{
    Bounds, Cell, Cells, Object, Pattern, Rule, Universe, objects,
};
use serde::{Deserialize, Serialize};
use std::cell::Cell as Slot;

/// The most live cells that are exported or drawn on.
pub const MOST_LISTED: u32 = 200_000;
const MOST_NAMED: u32 = 5_000;
/// Across a view.
const MOST_BLOCKS: f64 = 400.0;
const SAMPLES: u64 = 150;

/// A pattern, and how long it runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// As it was typed, and well formed.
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
fn read_generations(text: &str) -> Result<u64, String> {
    let quoted = Quoted::from(text);
    let plain = clean(text).replace(' ', "").replace("x10^", "e").replace("*10^", "e");
    let plain = plain.strip_prefix("10^").map_or(plain.clone(), |power| format!("1e{power}"));
    if plain.ends_with(".000") {
        return Err(format!(
            "{quoted} could be thousands or a decimal. Write it without the point."
        ));
    }
    let is_spaced = clean(text).contains(' ') && !plain.contains('e');
    let as_a_power =
        plain.parse::<f64>().ok().filter(|number| number.fract() == 0.0 && *number >= 0.0);
    match whole_number(text).or(as_a_power.filter(|_| !is_spaced).map(|number| number as u64)) {
        Some(count @ ..=Universe::LAST_GENERATION) => Ok(count),
        Some(_) => Err(format!(
            "{quoted} is past the limit for generations: {}.",
            grouped(Universe::LAST_GENERATION)
        )),
        None => Err(format!("{quoted} will not do for the generations. Write a whole number.")),
    }
}

/// A pattern without its cells. A page reads its link again at each generation, so the last is remembered.
fn check(text: &str) -> Result<Pattern, String> {
    if let Some((known, pattern)) = CHECKED.take().filter(|(known, _)| known == text) {
        CHECKED.set(Some((known, pattern.clone())));
        return Ok(pattern);
    }
    let pattern = Pattern { cells: Cells::new(), ..text.parse()? };
    CHECKED.set(Some((text.to_owned(), pattern.clone())));
    Ok(pattern)
}

fn numbers<const N: usize>(text: &str) -> Result<[f64; N], String> {
    let all: Option<Vec<f64>> = list_items(text)
        .iter()
        .map(|it| it.parse().ok().filter(|it: &f64| it.abs() < 1e16))
        .collect();
    all.and_then(|all| all.try_into().ok())
        .ok_or_else(|| format!("{} is not {N} numbers.", Quoted::from(text)))
}

thread_local! {
    static CHECKED: Slot<Option<(String, Pattern)>> = const { Slot::new(None) };
    /// Stepping asks about one pattern again and again.
    static LAST: Slot<Option<(Run, Universe)>> = const { Slot::new(None) };
}

impl Run {
    /// How the pattern and the rule of `settings` were read, where they could be taken another way.
    pub fn read_as(&self, settings: &Settings) -> Vec<String> {
        let pattern = check(&self.pattern).unwrap_or_default();
        let mut remarks: Vec<String> = pattern.read_as.into_iter().collect();
        if let Some(typed) = settings.get("rule").filter(|typed| Rule::is_unlettered(typed)) {
            remarks.push(format!("Read {} as {}.", Quoted::from(typed), self.rule));
        }
        if let Some(own) = pattern.rule.filter(|&own| own != self.rule) {
            remarks.push(format!("It runs under {}, and not its own {own}.", self.rule));
        }
        remarks
    }

    pub fn first_cells(&self) -> Cells {
        let cells = self.pattern.parse::<Pattern>().unwrap_or_default().cells;
        cells
            .iter()
            .map(|it| Cell { x: it.x + self.at[0] as i64, y: it.y + self.at[1] as i64 })
            .collect()
    }

    fn with_universe<T>(
        &self,
        work: impl FnOnce(&mut Universe) -> Result<T, Halt>,
    ) -> Result<T, Failure> {
        let key = Self { generations: 0, ..self.clone() };
        let kept = LAST.take().filter(|last| last.0 == key).map(|last| last.1);
        let done = kept.map_or_else(|| Universe::new(&self.first_cells(), self.rule), Ok).and_then(
            |mut universe| {
                let answer = work(&mut universe)?;
                LAST.set(Some((key, universe)));
                Ok(answer)
            },
        );
        done.map_err(|halt| match halt {
            Halt::Stopped => Failure::Cancelled,
            Halt::TooLarge => {
                let why = format!(
                    "The pattern repeats itself too little for HashLife, and is past its limit: {} \
                     steps, or 4,000,000 squares at once. Try fewer generations or fewer cells.",
                    grouped(Universe::MOST_WORK)
                );
                InputError::new("generations", why).into()
            }
        })
    }
}

/// The middle of a view and its width, in cells. It is three quarters as high.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gaze {
    pub middle: (f64, f64),
    pub width: f64,
}

impl Gaze {
    pub fn new(middle: (f64, f64), width: f64) -> Self {
        Self {
            middle: (middle.0.clamp(-9e15, 9e15), middle.1.clamp(-9e15, 9e15)),
            width: width.clamp(8.0, 9e15),
        }
    }

    pub fn read(text: &str) -> Result<Self, String> {
        numbers(text).map(|[x, y, width]| Self::new((x, y), width))
    }

    /// It changes in jumps, so that a moving pattern does not make the view shake.
    fn fitting([first, last]: Bounds) -> Self {
        let (wide, high) = ((last.x - first.x + 1) as f64, (last.y - first.y + 1) as f64);
        let width =
            32.0 * 1.3_f64.powf((wide.max(high / 0.75) * 1.2 / 32.0).log(1.3).ceil().max(0.0));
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
    pub gaze: Option<Gaze>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evolved {
    /// In decimal, since it can pass 2^53.
    pub population: String,
    pub gaze: Gaze,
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
            let gaze = self.gaze.unwrap_or_else(|| {
                Gaze::fitting(universe.bounds().unwrap_or([Cell { x: 0, y: 0 }; 2]))
            });
            // With a margin, so that a pan has something to show until the next answer.
            let corner = |sign: f64| Cell {
                x: (gaze.middle.0 + sign * 0.7 * gaze.width) as i64,
                y: (gaze.middle.1 + sign * 0.55 * gaze.width) as i64,
            };
            let grain = (gaze.width / MOST_BLOCKS).log2().ceil().max(0.0);
            let mut runs = Vec::<[f64; 3]>::new();
            for block in universe.blocks([corner(-1.0), corner(1.0)], grain as u8) {
                match runs
                    .last_mut()
                    .filter(|[x, y, length]| (x + length, *y) == (block.x as f64, block.y as f64))
                {
                    Some(run) => run[2] += 1.0,
                    None => runs.push([block.x as f64, block.y as f64, 1.0]),
                }
            }
            let (population, squares) = (universe.population().to_string(), universe.size() as u32);
            Ok(Evolved { population, gaze, grain: grain.exp2(), runs: runs.concat(), squares })
        })
    }
}

/// The population on the way to a generation, and the objects there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chronicle {
    pub run: Run,
    /// Where the chart ends, or 0 for no chart.
    pub until: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct History {
    /// They end early if the limit on work is met.
    pub populations: Vec<(f64, f64)>,
    /// `None` if there are too many cells.
    pub objects: Option<Vec<Object>>,
}

impl Job for Chronicle {
    const NAME: &'static str = "chronicle";
    type Answer = History;

    async fn run(self, context: &JobContext) -> Result<History, Failure> {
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
            Ok(History { populations, objects })
        })
    }
}

/// A generation as RLE.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot(pub Run);

impl Job for Snapshot {
    const NAME: &'static str = "snapshot";
    type Answer = String;

    async fn run(self, context: &JobContext) -> Result<String, Failure> {
        let cells = self.0.with_universe(|it| {
            it.go_to(self.0.generations, &mut context.watch()).map(|()| it.cells(MOST_LISTED))
        })?;
        let why = || {
            InputError::new(
                "generations",
                format!(
                    "This is past the limit for saving or drawing: {} live cells.",
                    grouped(MOST_LISTED)
                ),
            )
        };
        Ok(Pattern::rle(&cells.ok_or_else(why)?, self.0.rule))
    }
}
