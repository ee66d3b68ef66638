//! Canonical forms, each held once, so that equal games have equal numbers.

use super::order::Comparisons;
use super::{Closed, Limit, Thermograph, ValueError, ValueResult};
use crate::base::Dyadic;
use crate::search::Side;
use rustc_hash::FxHashMap;
use std::{ops::Range, rc::Rc};

/// With the caches, these keep a store within 512 MB.
const MOST_VALUES: usize = 1_500_000;
const MOST_OPTIONS: usize = 14_000_000;
/// So that recursion on a form is safe.
pub(super) const DEEPEST: u16 = 400;
/// The options of a larger nimber are not listed.
pub(super) const WIDEST: u64 = 2048;

/// Fuel below this was not used up: a nimber was too wide.
const TOO_WIDE: i64 = i64::MIN / 4;

/// A short game in a [`Store`]. Two are equal exactly if the games are.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Default)]
pub struct Value(pub(super) u32);

impl Value {
    pub const ZERO: Self = Self(0);
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Number,
    Closed,
    Braces,
}

/// What a comparison reads, kept small so that much of it stays in the cache.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub rough_stops: [i32; 2],
    /// Where Left's options start in the pool. Right's follow. Zero until they are listed.
    first: u32,
    counts: [u16; 2],
    pub depth: u16,
    pub kind: Kind,
}

impl Node {
    pub fn option_count(self) -> i64 {
        i64::from(self.counts[0]) + i64::from(self.counts[1])
    }
}

#[derive(Clone, Copy)]
struct Exact {
    stops: [Dyadic; 2],
    ups: i64,
    /// In braces, the largest nimber anywhere inside.
    star: u64,
}

/// Every canonical form that has been met, with the caches and the work that is left.
#[doc(hidden)]
pub struct Store {
    nodes: Vec<Node>,
    exact: Vec<Exact>,
    pub(super) pool: Vec<Value>,
    closed: FxHashMap<Closed, Value>,
    braces: FxHashMap<Box<[Value]>, Value>,
    pub(super) comparisons: Comparisons,
    pub(super) sums: FxHashMap<(Value, Value), Value>,
    pub(super) negatives: FxHashMap<Value, Value>,
    pub(super) thermographs: FxHashMap<Value, Rc<Thermograph>>,
    /// The work that may still be done. A comparison that finds none left gives a wrong answer, which
    /// `checked` then throws away.
    pub(super) fuel: i64,
    /// The work that was allowed in all.
    allowed: u64,
    /// How many values and sums it has been given.
    entries: i64,
}

impl Store {
    /// Nothing shows beforehand that a value is hopeless, so this is only a few seconds.
    pub const AMPLE_WORK: u64 = 500_000_000;

    /// `work` is counted in steps, each about as long as a simple comparison.
    pub fn new(work: u64) -> Self {
        let mut store = Self {
            nodes: Vec::new(),
            exact: Vec::new(),
            pool: vec![Value::ZERO],
            closed: FxHashMap::default(),
            braces: FxHashMap::default(),
            comparisons: Comparisons::default(),
            sums: FxHashMap::default(),
            negatives: FxHashMap::default(),
            thermographs: FxHashMap::default(),
            fuel: work as i64,
            allowed: work,
            entries: 0,
        };
        store.closed(Dyadic::ZERO);
        store
    }

    /// Sets the work that may be done from now on.
    pub(crate) fn allow(&mut self, work: u64) {
        self.fuel = work as i64;
        self.allowed = work;
    }

    /// Does `task` from an allowance of its own.
    pub(crate) fn with_allowance<T>(&mut self, work: u64, task: impl FnOnce(&mut Self) -> T) -> T {
        let fuel = self.fuel;
        let allowed = self.allowed;
        self.allow(work);
        let found = task(self);
        self.fuel = fuel;
        self.allowed = allowed;
        found
    }

    pub(crate) fn work_left(&self) -> u64 {
        self.fuel.max(0) as u64
    }

    pub(crate) fn spend(&mut self, work: u32) -> ValueResult<()> {
        self.fuel -= i64::from(work);
        self.checked(())
    }

    /// The extra steps for a look into its tables, as they outgrow the processor's caches.
    pub(super) fn delay(&self) -> i64 {
        (self.entries >> 16).min(30)
    }

    pub(super) fn pay_for_an_entry(&mut self) {
        self.entries += 1;
        self.fuel -= 8 * self.delay();
    }

    pub(super) fn checked<T>(&self, answer: T) -> ValueResult<T> {
        match self.fuel {
            _ if self.nodes.len() > MOST_VALUES || self.pool.len() > MOST_OPTIONS => {
                Err(ValueError::Limit(Limit::StoredForms))
            }
            i64::MIN..TOO_WIDE => Err(ValueError::Limit(Limit::NimberInBraces)),
            TOO_WIDE..0 => Err(ValueError::Work { steps: self.allowed }),
            _ => Ok(answer),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    #[inline]
    pub(super) fn node(&self, value: Value) -> Node {
        self.nodes[value.0 as usize]
    }

    fn push(&mut self, node: Node, exact: Exact) -> Value {
        self.nodes.push(Node { rough_stops: exact.stops.map(Dyadic::rough), ..node });
        self.exact.push(exact);
        self.pay_for_an_entry();
        Value(self.nodes.len() as u32 - 1)
    }

    pub(crate) fn closed(&mut self, closed: impl Into<Closed>) -> Value {
        let closed = closed.into();
        if let Some(&known) = self.closed.get(&closed) {
            return known;
        }
        let Closed { number, ups, star } = closed;
        let kind = if closed.is_number() { Kind::Number } else { Kind::Closed };
        let node = Node { rough_stops: [0; 2], first: 0, counts: [0; 2], depth: 0, kind };
        let value = self.push(node, Exact { stops: [number; 2], ups, star });
        self.closed.insert(closed, value);
        value
    }

    pub(crate) fn nimber(&mut self, star: u64) -> Value {
        self.closed(Closed { star, ..Closed::default() })
    }

    /// Options that are already those of a canonical form, which is not a number.
    pub(super) fn intern(&mut self, left: &mut [Value], right: &mut [Value]) -> ValueResult {
        left.sort_unstable();
        right.sort_unstable();
        let key: Box<[Value]> = [&*left, &[Value(u32::MAX)], &*right].concat().into();
        if let Some(&known) = self.braces.get(&key) {
            return Ok(known);
        }
        let all = || left.iter().chain(&*right);
        let depth = 1 + all().map(|&option| self.node(option).depth).max().unwrap_or(0);
        let counts = [u16::try_from(left.len()), u16::try_from(right.len())];
        let ([Ok(lefts), Ok(rights)], ..=DEEPEST) = (counts, depth) else {
            return Err(ValueError::Limit(Limit::FormSize));
        };
        let left_stop = left.iter().map(|&option| self.stop(option, Side::Right)).max();
        let right_stop = right.iter().map(|&option| self.stop(option, Side::Left)).min();
        let stops = [left_stop, right_stop].map(Option::unwrap_or_default);
        let star = all().map(|&option| self.largest_star(option)).max().unwrap_or(0);
        let node = Node {
            rough_stops: [0; 2],
            first: self.pool.len() as u32,
            counts: [lefts, rights],
            depth,
            kind: Kind::Braces,
        };
        self.pool.extend(all());
        let value = self.push(node, Exact { stops, ups: 0, star });
        self.braces.insert(key, value);
        self.checked(value)
    }

    pub(crate) fn as_closed(&self, value: Value) -> Option<Closed> {
        let Exact { stops, ups, star } = self.exact[value.0 as usize];
        (self.node(value).kind != Kind::Braces).then_some(Closed { number: stops[0], ups, star })
    }

    pub(crate) fn as_number(&self, value: Value) -> Option<Dyadic> {
        (self.node(value).kind == Kind::Number).then(|| self.stop(value, Side::Left))
    }

    /// The first number that is reached if `side` starts and both play to it as well as they can.
    pub(crate) fn stop(&self, value: Value, side: Side) -> Dyadic {
        self.exact[value.0 as usize].stops[side as usize]
    }

    pub(super) fn largest_star(&self, value: Value) -> u64 {
        self.exact[value.0 as usize].star | 1
    }

    /// Places in the pool. Too wide a nimber has none, and uses up the fuel.
    #[inline]
    pub(super) fn places(&mut self, value: Value, side: Side) -> Range<usize> {
        if self.node(value).first == 0 {
            self.list_options(value);
        }
        let Node { first, counts: [lefts, rights], .. } = self.node(value);
        let middle = first as usize + usize::from(lefts);
        if side == Side::Left {
            first as usize..middle
        } else {
            middle..middle + usize::from(rights)
        }
    }

    #[cold]
    fn list_options(&mut self, value: Value) {
        let closed = self.as_closed(value).unwrap_or_default();
        let counts = super::SIDES.map(|side| closed.option_count(side));
        if counts[0] > WIDEST {
            self.fuel = 2 * TOO_WIDE;
            return;
        }
        let first = self.pool.len() as u32;
        for side in super::SIDES {
            for place in 0..counts[side as usize] {
                let option = self.closed(closed.option(side, place));
                self.pool.push(option);
            }
        }
        let node = &mut self.nodes[value.0 as usize];
        (node.first, node.counts) = (first, counts.map(|count| count as u16));
    }

    pub(crate) fn options(&mut self, value: Value, side: Side) -> ValueResult<Vec<Value>> {
        let places = self.places(value, side);
        self.checked(self.pool[places].to_vec())
    }

    /// As many as a reader could want, so it works for any nimber.
    pub(crate) fn first_options(&mut self, value: Value, side: Side, most: u64) -> Vec<Value> {
        let Some(closed) = self.as_closed(value) else {
            let places = self.places(value, side);
            return self.pool[places].iter().take(most as usize).copied().collect();
        };
        (0..closed.option_count(side).min(most))
            .map(|place| self.closed(closed.option(side, place)))
            .collect()
    }

    /// The height of the canonical form's tree.
    pub fn birthday(&mut self, value: Value) -> ValueResult<u128> {
        fn of(
            store: &mut Store,
            value: Value,
            known: &mut FxHashMap<Value, u128>,
        ) -> ValueResult<u128> {
            if let Some(closed) = store.as_closed(value) {
                return Ok(closed.birthday());
            }
            if let Some(&birthday) = known.get(&value) {
                return Ok(birthday);
            }
            let mut birthday = 0;
            for side in super::SIDES {
                for option in store.options(value, side)? {
                    birthday = birthday.max(1 + of(store, option, known)?);
                }
            }
            known.insert(value, birthday);
            Ok(birthday)
        }
        of(self, value, &mut FxHashMap::default())
    }
}
