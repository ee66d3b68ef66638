//! G ≤ H unless Left has a move in G that is ≥ H, or Right has a move in H that is ≤ G.

use super::store::{Kind, Store, Value};
use super::{Closed, ValueResult};
use crate::search::Side;

/// How a game G compares with a game H. Games are only partly ordered, so there are four answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Relation {
    /// G < H: Right wins G − H, whoever starts.
    Less,
    /// G > H: Left wins G − H, whoever starts.
    Greater,
    /// G = H: the second player wins G − H, so either can stand for the other in any sum.
    Equal,
    /// G ‖ H: the first player wins G − H, so neither is always the better.
    Confused,
}

impl Relation {
    pub(crate) fn new(is_at_most: bool, is_at_least: bool) -> Self {
        match (is_at_most, is_at_least) {
            (true, true) => Self::Equal,
            (true, false) => Self::Less,
            (false, true) => Self::Greater,
            (false, false) => Self::Confused,
        }
    }

    /// `<`, `>`, `=` or `||`.
    pub fn symbol(self) -> &'static str {
        ["<", ">", "=", "||"][self as usize]
    }
}

/// A bounded cache: a slot holds the last pair that came to it, with the answer in its top bit.
pub(super) struct Comparisons {
    slots: Vec<u64>,
    /// How many answers have been put in since it last grew.
    entered: usize,
}

impl Default for Comparisons {
    fn default() -> Self {
        Self { slots: vec![0; 1 << 10], entered: 0 }
    }
}

impl Comparisons {
    const MOST: usize = 1 << 23;

    /// In steps. A look into a large cache waits for memory.
    fn cost(&self) -> i64 {
        3 + (self.slots.len() >> 22) as i64
    }

    fn slot(&mut self, pair: u64) -> &mut u64 {
        let place =
            (pair.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 38) as usize & (self.slots.len() - 1);
        &mut self.slots[place]
    }

    /// A few wide games make very many pairs. If those push each other out, the work grows without
    /// bound, so the cache grows whenever it has been written over a few times.
    fn enter(&mut self, pair: u64, answer: bool) {
        *self.slot(pair) = pair | u64::from(answer) << 63;
        self.entered += 1;
        if self.entered > 2 * self.slots.len() {
            self.grow();
        }
    }

    pub fn make_room(&mut self, values: usize) {
        if self.slots.len() < 16 * values {
            self.grow();
        }
    }

    #[inline]
    fn grow(&mut self) {
        if self.slots.len() == Self::MOST {
            return;
        }
        self.entered = 0;
        let larger = vec![0; (4 * self.slots.len()).min(Self::MOST)];
        for entry in std::mem::replace(&mut self.slots, larger) {
            *self.slot(entry & u64::MAX >> 1) = entry;
        }
    }
}

/// What the stops alone say of G ≤ H.
#[inline]
pub(super) fn by_stops([g_left, g_right]: [i32; 2], [h_left, h_right]: [i32; 2]) -> Option<bool> {
    if g_left > h_left || g_right > h_right {
        Some(false)
    } else {
        (g_left < h_right).then_some(true)
    }
}

impl Store {
    pub(crate) fn is_at_most(&mut self, g: Value, h: Value) -> ValueResult<bool> {
        self.fuel -= 1;
        let answer = self.leq(g, h);
        self.checked(answer)
    }

    pub(crate) fn compare(&mut self, g: Value, h: Value) -> ValueResult<Relation> {
        Ok(Relation::new(self.is_at_most(g, h)?, self.is_at_most(h, g)?))
    }

    /// Whether `side` likes `h` at least as much as `g`.
    pub(crate) fn prefers(&mut self, side: Side, h: Value, g: Value) -> ValueResult<bool> {
        self.fuel -= 1;
        let answer = self.likes(side, h, g);
        self.checked(answer)
    }

    pub(crate) fn wins_starting(&mut self, side: Side, game: Value) -> ValueResult<bool> {
        Ok(!self.prefers(side, Value::ZERO, game)?)
    }

    #[inline]
    pub(super) fn likes(&mut self, side: Side, h: Value, g: Value) -> bool {
        if side == Side::Left { self.leq(g, h) } else { self.leq(h, g) }
    }

    #[inline]
    fn leq(&mut self, g: Value, h: Value) -> bool {
        g == h
            || by_stops(self.node(g).rough_stops, self.node(h).rough_stops)
                .unwrap_or_else(|| self.leq_by_play(g, h))
    }

    fn leq_by_play(&mut self, mut g: Value, mut h: Value) -> bool {
        self.fuel -= self.comparisons.cost();
        let kinds = [self.node(g).kind, self.node(h).kind];
        match kinds {
            [Kind::Closed, Kind::Braces] => g = self.with_nearer_star(g, h),
            [Kind::Braces, Kind::Closed] => h = self.with_nearer_star(h, g),
            [Kind::Braces, _] | [_, Kind::Braces] => {}
            _ => {
                return self
                    .as_closed(g)
                    .zip(self.as_closed(h))
                    .is_some_and(|(g, h)| g.is_at_most(h));
            }
        }
        let pair = u64::from(g.0) << 32 | u64::from(h.0);
        let entry = *self.comparisons.slot(pair);
        if entry << 1 == pair << 1 {
            return entry != pair;
        }
        self.fuel -= 3 + (self.node(g).option_count() + self.node(h).option_count()) / 8;
        // Nobody need move in a number while there is anything else to move in.
        let answer = self.fuel >= 0
            && (kinds[0] == Kind::Number
                || self.places(g, Side::Left).all(|at| !self.leq(h, self.pool[at])))
            && (kinds[1] == Kind::Number
                || self.places(h, Side::Right).all(|at| !self.leq(self.pool[at], g)));
        if self.fuel >= 0 {
            self.comparisons.enter(pair, answer);
        }
        answer
    }

    /// All nimbers larger than any in a game compare with it alike, so the least of them will do.
    fn with_nearer_star(&mut self, closed: Value, other: Value) -> Value {
        let remote = self.largest_star(other).saturating_add(1);
        match self.as_closed(closed) {
            Some(closed) if closed.star > remote => self.closed(Closed { star: remote, ..closed }),
            _ => closed,
        }
    }
}
