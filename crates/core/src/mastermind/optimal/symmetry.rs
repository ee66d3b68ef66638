//! One guess for each class of guesses that the rows so far cannot tell apart.
//!
//! Three things change a guess without changing its partition: renaming colours not yet guessed,
//! swapping colours that no possible code has, and any shuffle of positions and colours that maps
//! every guess so far to itself. The lowest guess of a class cannot be lowered by any of them.

use crate::mastermind::{Code, Colour, Rules};

/// Colours as bits.
pub(super) type ColourSet = u16;

#[derive(Clone)]
pub(super) struct Symmetry {
    /// Colours not yet guessed.
    pub(super) fresh: ColourSet,
    /// The identity is left out.
    shuffles: Vec<Shuffle>,
}

#[derive(Clone, Copy)]
struct Shuffle {
    /// The position that each position takes its peg from.
    sources: [u8; 8],
    /// What each guessed colour becomes.
    colours: [Option<Colour>; 13],
}

impl Shuffle {
    /// This shuffle, with its colours extended so that it maps `guess` to itself.
    fn fixing(mut self, guess: Code) -> Option<Self> {
        for (to, &source) in guess.colours().zip(&self.sources) {
            let from = usize::from(guess.at(source.into()).0);
            if self.colours[from] != Some(to) {
                if self.colours[from].is_some() || self.colours.contains(&Some(to)) {
                    return None;
                }
                self.colours[from] = Some(to);
            }
        }
        Some(self)
    }
}

impl Symmetry {
    pub(super) fn new(rules: Rules) -> Self {
        let mut orders = vec![[0, 1, 2, 3, 4, 5, 6, 7]];
        for peg in 1..rules.pegs() {
            let swaps = |order: [u8; 8]| {
                (0..=peg).rev().map(move |other| {
                    let mut order = order;
                    order.swap(peg, other);
                    order
                })
            };
            orders = orders.into_iter().flat_map(swaps).collect();
        }
        let shuffles = orders[1..].iter().map(|&sources| Shuffle { sources, colours: [None; 13] });
        Self { fresh: rules.colour_set(), shuffles: shuffles.collect() }
    }

    pub(super) fn after(&self, guess: Code) -> Self {
        let shuffles = self.shuffles.iter().filter_map(|shuffle| shuffle.fixing(guess));
        Self { fresh: self.fresh & !guess.colour_set(), shuffles: shuffles.collect() }
    }

    pub(super) fn has_shuffles(&self) -> bool {
        !self.shuffles.is_empty()
    }

    /// Whether some shuffle, followed by `renaming`, gives a lower guess.
    pub(super) fn lowers(&self, guess: Code, renaming: Renaming) -> bool {
        self.shuffles.iter().any(|shuffle| {
            let moved = shuffle
                .sources
                .iter()
                .take(guess.colours().len())
                .map(|&from| guess.at(from.into()));
            let moved =
                moved.map(|colour| shuffle.colours[usize::from(colour.0)].unwrap_or(colour));
            renaming.apply(moved).lt(guess.colours())
        })
    }
}

/// Gives interchangeable colours their lowest names.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Renaming {
    fresh: ColourSet,
    absent: ColourSet,
    repeats: bool,
}

impl Renaming {
    /// `present` are the colours that some possible code has.
    pub(super) fn new(rules: Rules, fresh: ColourSet, present: ColourSet) -> Self {
        Self {
            fresh: fresh & present,
            absent: rules.colour_set() & !present,
            repeats: rules.repeats(),
        }
    }

    pub(super) fn keeps(self, guess: Code) -> bool {
        self.apply(guess.colours()).eq(guess.colours())
    }

    fn apply(self, colours: impl Iterator<Item = Colour>) -> impl Iterator<Item = Colour> {
        let mut names = [None; 13];
        let mut taken = 0;
        colours.map(move |colour| {
            *names[usize::from(colour.0)].get_or_insert_with(|| {
                let peers = match 1 << colour.0 {
                    bit if self.absent & bit != 0 && self.repeats => self.absent,
                    bit if self.absent & bit != 0 => self.absent & !taken,
                    bit if self.fresh & bit != 0 => self.fresh & !taken,
                    bit => bit,
                };
                taken |= peers & peers.wrapping_neg();
                Colour(peers.trailing_zeros() as u8)
            })
        })
    }
}
