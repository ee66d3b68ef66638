//! Nim: take any number of counters from one heap. Whoever takes the last one wins.

use super::{Diagram, Heaps, Presented};
use crate::base::Arrange;
use crate::base::Square;
use crate::search::{Expansion, Game, SearchHints, Shortlist, Side, Status};

pub struct Nim {
    start: Vec<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Table {
    heaps: [u32; Nim::MOST_HEAPS],
    turn: Side,
}

impl Nim {
    pub const MOST_HEAPS: usize = 12;
    pub const LARGEST_HEAP: u32 = 1_000_000;

    pub fn new(heaps: &[u32]) -> Self {
        Self { start: heaps.to_vec() }
    }
}

/// How long the player to move can hold out, if the position is lost.
///
/// The nim-sum of a lost position is zero. The loser takes one counter from the heap with the
/// fewest trailing zeros, and the winner's only answer is then one counter too. In misère play the
/// winner changes course at the last heap of two or more, and takes two at once.
fn lost_in(heaps: &[u32], misere: bool) -> Option<u32> {
    let (nim_sum, total) = (heaps.iter().fold(0, |sum, heap| sum ^ heap), heaps.iter().sum());
    match heaps.iter().any(|&heap| heap > 1) {
        true => (nim_sum == 0).then(|| total - u32::from(misere)),
        false => (nim_sum == u32::from(misere)).then_some(total),
    }
}

/// A winning move makes the nim-sum zero, or leaves no heap above one. Each is a heap and what is left of it.
fn candidates(heaps: [u32; Nim::MOST_HEAPS]) -> impl Iterator<Item = (usize, u32)> {
    let nim_sum = heaps.iter().fold(0, |sum, heap| sum ^ heap);
    let all =
        (0..heaps.len()).flat_map(move |at| [heaps[at] ^ nim_sum, 0, 1].map(|left| (at, left)));
    all.filter(move |&(at, left)| left < heaps[at])
}

/// Bouton's theory, which leaves nothing to search.
fn settle(heaps: [u32; Nim::MOST_HEAPS], side: Side, misere: bool) -> Expansion {
    if let Some(plies) = lost_in(&heaps, misere) {
        return Expansion::won_by(side.opponent(), plies);
    }
    let wins = candidates(heaps).filter_map(|(at, left)| {
        let mut after = heaps;
        after[at] = left;
        lost_in(&after, misere)
    });
    Expansion::won_by(side, 1 + wins.min().expect("a position that is not lost has a winning move"))
}

impl Game for Nim {
    type Position = Table;
    /// The heap, and the counters taken.
    type Move = (u8, u32);

    fn start(&self) -> Table {
        Table {
            heaps: std::array::from_fn(|at| self.start.get(at).copied().unwrap_or(0)),
            turn: Side::Left,
        }
    }

    fn status(&self, table: &Table) -> Status {
        if table.heaps == [0; Self::MOST_HEAPS] {
            Status::Over(-table.turn.sign())
        } else {
            Status::Turn(table.turn)
        }
    }

    fn moves(&self, table: &Table, _: Side) -> impl Iterator<Item = (u8, u32)> {
        (0..)
            .zip(table.heaps)
            .flat_map(|(heap, size)| (1..size + 1).map(move |taken| (heap, taken)))
    }

    fn play(&self, table: &Table, side: Side, (heap, taken): (u8, u32)) -> Table {
        let mut heaps = table.heaps;
        heaps[usize::from(heap)] -= taken;
        Table { heaps, turn: side.opponent() }
    }
}

impl SearchHints for Nim {
    fn nth_move(&self, table: &Table, _: Side, mut place: usize) -> Option<(u8, u32)> {
        for (heap, size) in (0..).zip(table.heaps) {
            if place < size as usize {
                return Some((heap, place as u32 + 1));
            }
            place -= size as usize;
        }
        None
    }

    fn moves_that_may_win(&self, table: &Table, _: Side) -> Vec<(u8, u32)> {
        let mut moves = Vec::new();
        for (at, left) in candidates(table.heaps) {
            moves.push((at as u8, table.heaps[at] - left));
        }
        moves.arrange();
        moves.dedup();
        moves
    }

    fn canonical(&self, table: &Table) -> Table {
        let mut table = *table;
        table.heaps[..self.start.len()].arrange();
        table
    }

    fn without_turn(&self, table: Table) -> Table {
        Table { turn: Side::Left, ..table }
    }

    fn expand(&self, table: &Table, side: Side, _: &mut Shortlist<(u8, u32)>) -> Expansion {
        settle(table.heaps, side, false)
    }

    fn misere_expand(&self, table: &Table, side: Side, _: &mut Shortlist<(u8, u32)>) -> Expansion {
        settle(table.heaps, side, true)
    }

    /// A position can be reached at many plies, and has many moves, so it counts for more than one.
    fn size(&self, table: &Table) -> f64 {
        let positions: f64 = table.heaps.iter().map(|&heap| f64::from(heap + 1)).product();
        (positions * f64::from(table.heaps.iter().sum::<u32>() + 1)).log2()
    }
}

impl Presented for Nim {
    fn move_name(&self, (heap, taken): (u8, u32)) -> String {
        format!("{}-{taken}", Square::new(heap.into(), 0).file_name())
    }

    /// There can be millions of moves, too many to name one by one.
    fn place_of(&self, table: &Table, _: Side, name: &str) -> Option<usize> {
        let taken: u32 = name.split_once('-')?.1.parse().ok()?;
        let heap =
            (0..Self::MOST_HEAPS).find(|&heap| self.move_name((heap as u8, taken)) == name)?;
        let before: u32 = table.heaps[..heap].iter().sum();
        (1..=table.heaps[heap]).contains(&taken).then(|| (before + taken - 1) as usize)
    }

    fn diagram(&self, table: &Table) -> Diagram {
        Diagram::Heaps(Heaps {
            sizes: table.heaps[..self.start.len()].to_vec(),
            at_the_start: self.start.clone(),
        })
    }
}
