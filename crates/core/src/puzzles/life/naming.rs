//! The still lifes, oscillators and spaceships in a pattern, found by running each part of it alone.

use super::{Cell, Cells, PATTERNS, Pattern, Rule};
use crate::base::InsertionSort;
use std::collections::BTreeMap;

const LONGEST_PERIOD: u32 = 256;
/// In cells stepped, for a whole pattern.
const WORK: usize = 600_000;
/// The first of [`PATTERNS`] that is an object.
const FIRST_OBJECT: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[doc(hidden)]
pub enum Kind {
    StillLife,
    Oscillator,
    Spaceship,
    /// It repeats, and sends out spaceships.
    Gun,
    /// It was not seen to repeat.
    Changing,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[doc(hidden)]
pub struct Object {
    pub kind: Kind,
    pub period: Option<u32>,
    pub name: Option<String>,
    /// The cells that it moves in a period, along each axis, the greater first.
    pub shift: [u32; 2],
    pub count: u32,
}

const CHANGING: Object =
    Object { kind: Kind::Changing, period: None, name: None, shift: [0; 2], count: 1 };

/// Moved to the origin, so that equal shapes are equal sets.
fn normalised(cells: &Cells) -> Cells {
    let (corner, _) = Pattern::frame(cells);
    cells.iter().map(|cell| Cell { x: cell.x - corner.x, y: cell.y - corner.y }).collect()
}

/// Groups in which each cell is within `reach` of another.
fn clusters(cells: &Cells, reach: i64) -> Vec<Cells> {
    let mut left = cells.clone();
    let mut clusters = Vec::new();
    while let Some(first) = left.pop_first() {
        let mut members = vec![first];
        let mut explored = 0;
        while let Some(&member) = members.get(explored) {
            explored += 1;
            for y in member.y - reach..=member.y + reach {
                for x in member.x - reach..=member.x + reach {
                    if left.remove(&Cell { x, y }) {
                        members.push(Cell { x, y });
                    }
                }
            }
        }
        clusters.push(members.into_iter().collect());
    }
    clusters
}

/// Whether a part has grown so much that it is unlikely to come back.
fn has_outgrown(now: &Cells, start: &Cells) -> bool {
    now.len() >= 4 * start.len() + 40
}

struct Classifier {
    rule: Rule,
    work: usize,
    known: BTreeMap<Cells, Object>,
    /// Every turn and reflection of the named objects.
    names: BTreeMap<Cells, &'static str>,
}

impl Classifier {
    fn new(rule: Rule) -> Self {
        let mut names = BTreeMap::new();
        for (name, text) in &PATTERNS[FIRST_OBJECT..] {
            let mut cells = text.parse::<Pattern>().unwrap_or_default().cells;
            for step in 0..8 {
                // A reflection and three quarter turns, twice over, visit all eight.
                let sign = if step % 4 == 0 { 1 } else { -1 };
                cells = normalised(
                    &cells.iter().map(|cell| Cell { x: cell.y, y: sign * cell.x }).collect(),
                );
                names.insert(cells.clone(), *name);
            }
        }
        Self { rule, work: WORK, known: BTreeMap::new(), names }
    }

    fn step(&mut self, cells: &Cells) -> Option<Cells> {
        self.work = self.work.checked_sub(cells.len())?;
        Some(self.rule.step(cells))
    }

    fn identify(&mut self, cells: &Cells) -> Object {
        let start = normalised(cells);
        if !self.known.contains_key(&start) {
            let found = self.repetition(&start).unwrap_or(CHANGING);
            self.known.insert(start.clone(), found);
        }
        self.known[&start].clone()
    }

    fn repetition(&mut self, start: &Cells) -> Option<Object> {
        let mut now = start.clone();
        let mut name = None;
        for period in 1..=LONGEST_PERIOD {
            now = self.step(&now)?;
            if now.is_empty() || has_outgrown(&now, start) {
                return None;
            }
            let shape = normalised(&now);
            name = name.or(self.names.get(&shape).map(|name| name.replace('-', " ")));
            if shape == *start {
                let (corner, _) = Pattern::frame(&now);
                let mut shift = [corner.x, corner.y].map(|along| along.unsigned_abs() as u32);
                shift.insertion_sort_by(|a, b| b.cmp(a));
                let kind = if shift[0] > 0 {
                    Kind::Spaceship
                } else if period > 1 {
                    Kind::Oscillator
                } else {
                    Kind::StillLife
                };
                return Some(Object { kind, period: Some(period), name, shift, count: 1 });
            }
        }
        None
    }

    /// Its period, if it twice comes back with the same number of cells more, and those are spaceships.
    fn gun(&mut self, start: &Cells) -> Option<u32> {
        let mut now = start.clone();
        for period in 1..=LONGEST_PERIOD {
            now = self.step(&now).filter(|next| !has_outgrown(next, start))?;
            if now.len() > start.len() && now.is_superset(start) {
                let shots = clusters(&(&now - start), 2);
                let again = (0..period).try_fold(now.clone(), |cells, _| self.step(&cells))?;
                let is_steady =
                    again.is_superset(&now) && again.len() + start.len() == 2 * now.len();
                return (is_steady
                    && shots.iter().all(|shot| self.identify(shot).kind == Kind::Spaceship))
                .then_some(period);
            }
        }
        None
    }

    /// The pieces of a cluster, if each repeats by itself and they never disturb each other.
    fn separate_objects(&mut self, cluster: &Cells) -> Option<Vec<Object>> {
        let mut pieces = clusters(cluster, 1);
        if pieces.len() < 2 {
            return None;
        }
        let mut objects = Vec::new();
        let mut longest_period = 0;
        for piece in &pieces {
            let object = self.identify(piece);
            longest_period = longest_period.max(object.period?);
            objects.push(object);
        }
        let mut whole = cluster.clone();
        for _ in 0..2 * longest_period {
            whole = self.step(&whole)?;
            for piece in &mut pieces {
                *piece = self.step(piece)?;
            }
            if whole != pieces.iter().flatten().copied().collect() {
                return None;
            }
        }
        Some(objects)
    }
}

/// The commonest first. If some part does not repeat by itself but the whole does, the whole is the one object.
#[doc(hidden)]
pub fn objects(cells: &Cells, rule: Rule) -> Vec<Object> {
    let mut classifier = Classifier::new(rule);
    let mut counts = BTreeMap::<Object, u32>::new();
    let mut all = clusters(cells, 2);
    all.insertion_sort_by_key(Cells::len);
    for cluster in &all {
        let found = classifier
            .separate_objects(cluster)
            .unwrap_or_else(|| vec![classifier.identify(cluster)]);
        for object in found {
            *counts.entry(object).or_default() += 1;
        }
    }
    if counts.contains_key(&CHANGING)
        && let whole @ Object { period: Some(_), .. } = classifier.identify(cells)
    {
        return vec![whole];
    }
    if counts.contains_key(&CHANGING)
        && let period @ Some(_) = classifier.gun(cells)
    {
        counts.retain(|object, _| object.kind == Kind::Spaceship);
        counts.insert(Object { kind: Kind::Gun, period, ..CHANGING }, 1);
    }
    let mut objects: Vec<Object> =
        counts.into_iter().map(|(object, count)| Object { count, ..object }).collect();
    objects
        .insertion_sort_by_key(|object| (object.kind == Kind::Changing, u32::MAX - object.count));
    objects
}
