//! A thermograph's two walls: a game's stops as it is cooled by t, from t = 0 up.

use super::ValueResult;
use crate::base::Dyadic;
use crate::base::InsertionSort;

/// From temperature `from` up to the next piece, the wall is at `at + slope × (t − from)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Piece {
    from: Dyadic,
    at: Dyadic,
    slope: i32,
}

impl Piece {
    fn starting(self, from: Dyadic) -> ValueResult<Self> {
        Ok(Self { from, at: self.at.plus(from.minus(self.from)?.signed(self.slope))?, ..self })
    }

    /// Where `self`, which starts ahead of `other` at the same temperature, is caught by it.
    fn caught_by(self, other: Self) -> ValueResult<Option<Dyadic>> {
        let lead = self.at.minus(other.at)?;
        Ok(match other.slope - self.slope {
            ..=0 => None,
            1 => Some(self.from.plus(lead)?),
            _ => Some(self.from.plus(lead.halved()?)?),
        })
    }
}

/// Slopes are −1, 0 or 1, and the last piece goes up for ever.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Wall(Vec<Piece>);

impl Wall {
    fn mast(at: Dyadic) -> Self {
        Self(vec![Piece { from: Dyadic::ZERO, at, slope: 0 }])
    }

    fn push(&mut self, piece: Piece) {
        self.0.pop_if(|last| last.from == piece.from);
        if self.0.last().is_none_or(|last| last.slope != piece.slope) {
            self.0.push(piece);
        }
    }

    fn piece_at(&self, temperature: Dyadic) -> ValueResult<Piece> {
        self.0[self.0.partition_point(|piece| piece.from <= temperature) - 1].starting(temperature)
    }

    /// Both walls in step: their pieces from each corner of either, and the next corner.
    fn aligned_with(&self, other: &Self) -> ValueResult<Vec<(Piece, Piece, Option<Dyadic>)>> {
        let mut corners: Vec<Dyadic> =
            self.0.iter().chain(&other.0).map(|piece| piece.from).collect();
        corners.insertion_sort();
        corners.dedup();
        let stretch = |at: usize| {
            Ok((
                self.piece_at(corners[at])?,
                other.piece_at(corners[at])?,
                corners.get(at + 1).copied(),
            ))
        };
        (0..corners.len()).map(stretch).collect()
    }

    pub fn mirrored(&self) -> Self {
        Self(
            self.0
                .iter()
                .map(|piece| Piece { at: -piece.at, slope: -piece.slope, ..*piece })
                .collect(),
        )
    }

    /// Less the tax of t that Left pays for a move.
    pub fn taxed(&self) -> ValueResult<Self> {
        let tax = |piece: &Piece| {
            Ok(Piece { at: piece.at.minus(piece.from)?, slope: piece.slope - 1, ..*piece })
        };
        self.0.iter().map(tax).collect::<ValueResult<_>>().map(Self)
    }

    pub fn max(&self, other: &Self) -> ValueResult<Self> {
        let mut wall = Self(Vec::new());
        for (a, b, end) in self.aligned_with(other)? {
            let (ahead, behind) = if (a.at, a.slope) >= (b.at, b.slope) { (a, b) } else { (b, a) };
            wall.push(ahead);
            if let Some(caught) =
                ahead.caught_by(behind)?.filter(|&t| end.is_none_or(|end| t < end))
            {
                wall.push(behind.starting(caught)?);
            }
        }
        Ok(wall)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thermograph {
    pub(super) walls: [Wall; 2],
    /// Where the mast starts: 0 for a number.
    pub base: Dyadic,
    pub mean: Dyadic,
}

impl Thermograph {
    pub(super) fn mast(mean: Dyadic) -> Self {
        Self { walls: [Wall::mast(mean), Wall::mast(mean)], base: Dyadic::ZERO, mean }
    }

    /// Each wall follows its scaffold until the two meet.
    pub(super) fn between(left: Wall, right: Wall) -> ValueResult<Self> {
        let mut base = Dyadic::ZERO;
        for (left, right, end) in left.aligned_with(&right)? {
            let met = if left.at <= right.at { Some(left.from) } else { left.caught_by(right)? };
            if let Some(met) = met.filter(|&t| end.is_none_or(|end| t <= end)) {
                base = met;
                break;
            }
        }
        let mean = left.piece_at(base)?.at;
        let walls = [left, right].map(|mut wall| {
            wall.0.retain(|piece| piece.from < base);
            wall.push(Piece { from: base, at: mean, slope: 0 });
            wall
        });
        Ok(Self { walls, base, mean })
    }

    /// Left's wall and Right's, as the temperature and the value at each corner up to the mast.
    pub fn corners(&self) -> [Vec<(Dyadic, Dyadic)>; 2] {
        self.walls.each_ref().map(|wall| {
            let below = wall.0.iter().filter(|piece| piece.from < self.base);
            below.map(|piece| (piece.from, piece.at)).chain([(self.base, self.mean)]).collect()
        })
    }
}
