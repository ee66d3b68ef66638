use super::{Chance, Chances, Piece, stencil::Stencil};
use crate::base::{BoardSize, Progress, Square, Stopped, Watch};
use std::collections::{BTreeSet, VecDeque};

/// What the piece does about moves that would take it off the board or into a hole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Edge {
    /// It picks among all its moves, and once off the board stays off.
    #[default]
    Fall,
    /// It picks among its legal moves only, and stays put if it has none.
    Legal,
}

/// A piece that moves at random on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Walk {
    /// The board.
    pub size: BoardSize,
    /// The piece.
    pub piece: Piece,
    /// Squares that count as off the board.
    pub holes: BTreeSet<Square>,
    /// What happens at the edge.
    pub edge: Edge,
}

impl Walk {
    /// A knight that can fall off a board without holes.
    pub fn new(size: BoardSize) -> Self {
        Self { size, piece: Piece::KNIGHT, holes: BTreeSet::new(), edge: Edge::Fall }
    }

    /// Whether the piece can stand on `square`.
    pub fn is_safe(&self, square: Square) -> bool {
        self.size.contains(square) && !self.holes.contains(&square)
    }

    /// Where the piece is after `moves` moves from `start`. A start that is not safe has fallen
    /// already.
    pub fn forward(
        &self,
        start: Square,
        moves: u32,
        watch: &mut Watch,
    ) -> Result<Chances, Stopped> {
        let stencil = Stencil::new(self);
        let is_legal = self.edge == Edge::Legal && self.is_safe(start);
        let is_stuck = is_legal && self.neighbours(start).is_empty();
        // The stencil carries what a square sends along each move, which is its chance times its gain.
        let mut sent = vec![Chance::ZERO; stencil.gain.len()];
        if self.is_safe(start) {
            sent[stencil.place(start)] = Chance::ONE.times(stencil.gain[stencil.place(start)]);
        }
        let sent = stencil.run(sent, if is_stuck { 0 } else { moves }, watch)?;
        let chance = |place: usize| match stencil.gain[place] {
            0.0 => Chance::ZERO,
            gain => sent[place].times((1.0 / gain).round()),
        };
        Ok(Chances {
            size: self.size,
            squares: stencil.places().map(chance).collect(),
            is_whole: is_legal,
        })
    }

    /// For every start, the chance of being on the board after `moves` moves.
    pub fn backward(&self, moves: u32, watch: &mut Watch) -> Result<Chances, Stopped> {
        let stencil = Stencil::new(self);
        let safe =
            stencil.gain.iter().map(|&gain| if gain > 0.0 { Chance::ONE } else { Chance::ZERO });
        let after =
            stencil.run(safe.collect(), if self.edge == Edge::Legal { 0 } else { moves }, watch)?;
        Ok(Chances {
            size: self.size,
            squares: stencil.places().map(|place| after[place]).collect(),
            is_whole: false,
        })
    }

    /// For every safe start, by index, the chance of having fallen within `moves` moves. It is a sum
    /// of the ways to fall, so it keeps its digits where 1 − survival would be all rounding.
    #[doc(hidden)]
    pub fn falls(&self, moves: u32, watch: &mut Watch) -> Result<Vec<f64>, Stopped> {
        let stencil = Stencil::new(self);
        let leaps = self.piece.leaps();
        // Each square from which the piece can fall, with the chance that it does so at once.
        let mut edge_squares = Vec::new();
        for square in self.size.squares().filter(|&square| self.is_safe(square)) {
            let lost = leaps.len() - self.landings(square, &leaps).count();
            if lost > 0 && self.edge == Edge::Fall {
                edge_squares.push((stencil.place(square), lost as f64 / leaps.len() as f64));
            }
        }
        let mut before = vec![0.0; stencil.gain.len()];
        let mut after = before.clone();
        for done in 0..moves {
            watch.report(Progress::new(done.into(), moves.into()))?;
            stencil.step(&before, &mut after);
            for &(place, at_once) in &edge_squares {
                after[place] += at_once;
            }
            std::mem::swap(&mut before, &mut after);
        }
        Ok(stencil.places().map(|place| before[place]).collect())
    }

    /// The safe squares one move from `from`.
    pub fn neighbours(&self, from: Square) -> Vec<Square> {
        self.landings(from, &self.piece.leaps()).collect()
    }

    /// The moves that the piece picks among at `from`: each leap, and where it lands if that is safe.
    /// A piece that must move legally and cannot has one choice, which is to stay.
    #[doc(hidden)]
    pub fn choices(&self, from: Square) -> Vec<((i16, i16), Option<Square>)> {
        let landing = |leap| (leap, self.size.step(from, leap).filter(|&to| self.is_safe(to)));
        let mut choices: Vec<_> = self.piece.leaps().into_iter().map(landing).collect();
        choices.retain(|(_, to)| to.is_some() || self.edge == Edge::Fall);
        if choices.is_empty() {
            choices.push(((0, 0), Some(from)));
        }
        choices
    }

    /// [`Self::choices`] for every square, by index. A hole has none.
    pub(super) fn choice_table(&self) -> Vec<Vec<Option<u32>>> {
        let landings = |from| {
            self.choices(from)
                .into_iter()
                .map(|(_, to)| Some(self.size.index(to?) as u32))
                .collect()
        };
        self.size
            .squares()
            .map(|from| if self.is_safe(from) { landings(from) } else { Vec::new() })
            .collect()
    }

    pub(super) fn landings(
        &self,
        from: Square,
        leaps: &[(i16, i16)],
    ) -> impl Iterator<Item = Square> {
        let on_board = leaps.iter().filter_map(move |&leap| self.size.step(from, leap));
        on_board.filter(|&to| self.is_safe(to))
    }

    /// How many moves each square is from `start`, if it can be reached at all.
    pub(super) fn distances(&self, start: Square) -> Vec<Option<u32>> {
        let leaps = self.piece.leaps();
        let mut distances = vec![None; self.size.area()];
        let mut queue = VecDeque::from_iter(self.is_safe(start).then_some((start, 0)));
        while let Some((square, distance)) = queue.pop_front() {
            if distances[self.size.index(square)].is_none() {
                distances[self.size.index(square)] = Some(distance);
                queue.extend(self.landings(square, &leaps).map(|next| (next, distance + 1)));
            }
        }
        distances
    }

    /// Whether every move changes a square's "colour": the parity of its distance from the start.
    pub(super) fn alternates(&self, distances: &[Option<u32>]) -> bool {
        let leaps = self.piece.leaps();
        let mut reached =
            self.size.squares().zip(distances).filter(|(_, distance)| distance.is_some());
        reached.all(|(square, distance)| {
            self.landings(square, &leaps).all(|next| distances[self.size.index(next)] != *distance)
        })
    }
}
