//! Gosper's HashLife. A square is four smaller squares, and equal squares are stored once. So what a square's
//! middle becomes is worked out once, wherever and whenever that square appears.

use super::Rule;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

pub type Id = u32;
/// A square's side is 2 to its level. The smallest, 8×8, are bits.
pub const LEAF: u8 = 3;
const NONE: Id = Id::MAX;
/// The bits of a slot that hold a square's number. The rest hold part of its hash, so that a
/// search seldom has to fetch a square that turns out to be another.
const ID_BITS: u32 = (1 << 22) - 1;

/// What has run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exhausted {
    Room,
    Work,
}

#[derive(Clone, Copy)]
pub struct Square {
    /// Top left, top right, bottom left and bottom right; or in a leaf its top and bottom halves.
    pub parts: [Id; 4],
    pub level: u8,
    /// `future` is its middle after 2 to this many generations.
    leap: u8,
    future: Id,
}

pub struct Tree {
    pub rule: Rule,
    pub squares: Vec<Square>,
    /// Open addressing, at most half full.
    slots: Vec<Id>,
    blanks: Vec<Id>,
    pub most_squares: usize,
    /// In steps: a square looked up, or a generation of a 16×16 square.
    pub work_left: u64,
}

impl Square {
    /// A byte for each row, from the top; the lowest bit is on the left.
    pub fn bits(&self) -> u64 {
        u64::from(self.parts[0]) | u64::from(self.parts[1]) << 32
    }
}

impl Tree {
    pub fn new(rule: Rule, most_squares: usize) -> Self {
        Self {
            rule,
            squares: Vec::new(),
            slots: vec![NONE; 1024],
            blanks: Vec::new(),
            most_squares,
            work_left: 0,
        }
    }

    pub fn get(&self, id: Id) -> Square {
        self.squares[id as usize]
    }

    /// Where the square with these parts is or would go, and the part of its hash that is kept there.
    fn slot(&self, parts: [Id; 4]) -> (usize, u32) {
        let hash = FxBuildHasher.hash_one(parts) as u32;
        let tag = hash & !ID_BITS;
        let mask = self.slots.len() - 1;
        let mut slot = hash as usize & mask;
        loop {
            let entry = self.slots[slot];
            if entry == NONE || entry & !ID_BITS == tag && self.get(entry & ID_BITS).parts == parts
            {
                return (slot, tag);
            }
            slot = (slot + 1) & mask;
        }
    }

    fn intern(&mut self, parts: [Id; 4], level: u8) -> Result<Id, Exhausted> {
        self.work_left = self.work_left.saturating_sub(1);
        let (slot, tag) = self.slot(parts);
        if self.slots[slot] != NONE {
            return Ok(self.slots[slot] & ID_BITS);
        } else if self.squares.len() == self.most_squares {
            return Err(Exhausted::Room);
        }
        let id = self.squares.len() as Id;
        self.slots[slot] = tag | id;
        self.squares.push(Square { parts, level, leap: 0, future: NONE });
        if 2 * self.squares.len() > self.slots.len() {
            self.slots = vec![NONE; 2 * self.slots.len()];
            for old in 0..=id {
                let (slot, tag) = self.slot(self.get(old).parts);
                self.slots[slot] = tag | old;
            }
        }
        Ok(id)
    }

    pub fn check_work(&self) -> Result<(), Exhausted> {
        if self.work_left == 0 { Err(Exhausted::Work) } else { Ok(()) }
    }

    pub fn leaf(&mut self, bits: u64) -> Result<Id, Exhausted> {
        self.intern([bits as Id, (bits >> 32) as Id, NONE, NONE], LEAF)
    }

    pub fn join(&mut self, parts: [Id; 4]) -> Result<Id, Exhausted> {
        self.intern(parts, self.get(parts[0]).level + 1)
    }

    pub fn blank(&mut self, level: u8) -> Result<Id, Exhausted> {
        while self.blanks.len() <= usize::from(level - LEAF) {
            let next = match self.blanks.last() {
                Some(&smaller) => self.join([smaller; 4])?,
                None => self.leaf(0)?,
            };
            self.blanks.push(next);
        }
        Ok(self.blanks[usize::from(level - LEAF)])
    }

    pub fn is_blank(&self, id: Id) -> bool {
        self.blanks.get(usize::from(self.get(id).level - LEAF)) == Some(&id)
    }

    /// The middle of four leaves, after up to four generations.
    fn run_leaves(&mut self, leaves: [Id; 4], generations: u32) -> Result<Id, Exhausted> {
        self.work_left = self.work_left.saturating_sub(generations.into());
        let bytes = leaves.map(|leaf| self.get(leaf).bits().to_le_bytes());
        let rows = std::array::from_fn(|y| {
            u16::from_le_bytes([bytes[y / 8 * 2][y % 8], bytes[y / 8 * 2 + 1][y % 8]])
        });
        let rows = (0..generations).fold(rows, |rows, _| self.rule.step_rows(&rows));
        self.leaf(u64::from_le_bytes(std::array::from_fn(|y| (rows[y + 4] >> 4) as u8)))
    }

    /// The middle of the square that these four would make.
    pub fn middle(&mut self, parts: [Id; 4]) -> Result<Id, Exhausted> {
        match self.get(parts[0]).level {
            LEAF => self.run_leaves(parts, 0),
            _ => self.join([0, 1, 2, 3].map(|at| self.get(parts[at]).parts[3 - at])),
        }
    }

    /// Its middle after 2^`leap` generations, or after a quarter of its side if that is fewer.
    pub fn future(&mut self, id: Id, leap: u8) -> Result<Id, Exhausted> {
        let Square { parts, level, future, leap: known } = self.get(id);
        let leap = leap.min(level - 2);
        if future != NONE && known == leap {
            return Ok(future);
        }
        self.check_work()?;
        let future = if level == LEAF + 1 {
            self.run_leaves(parts, 1 << leap)?
        } else {
            self.future_of_parts(parts, leap, leap == level - 2)?
        };
        let square = &mut self.squares[id as usize];
        square.leap = leap;
        square.future = future;
        Ok(future)
    }

    /// Nine overlapping squares go half of the way, if it is a full leap, and four made of those go the rest.
    fn future_of_parts(
        &mut self,
        parts: [Id; 4],
        leap: u8,
        is_full: bool,
    ) -> Result<Id, Exhausted> {
        let small = parts.map(|part| self.get(part).parts);
        let at = |x: usize, y: usize| small[y / 2 * 2 + x / 2][y % 2 * 2 + x % 2];
        let mut nine = [NONE; 9];
        for (place, id) in nine.iter_mut().enumerate() {
            let (x, y) = (place % 3, place / 3);
            let four = [at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1)];
            *id = if is_full {
                self.join(four).and_then(|square| self.future(square, leap))?
            } else {
                self.middle(four)?
            };
        }
        let mut four = [0, 1, 3, 4];
        for id in &mut four {
            let square = self.join([0, 1, 3, 4].map(|offset| nine[*id as usize + offset]))?;
            *id = self.future(square, leap)?;
        }
        self.join(four)
    }

    /// `copies` has a place for each square of `other`.
    pub fn copy(
        &mut self,
        other: &Self,
        id: Id,
        copies: &mut [Option<Id>],
    ) -> Result<Id, Exhausted> {
        if copies[id as usize].is_none() {
            let Square { mut parts, level, .. } = other.get(id);
            for part in parts.iter_mut().filter(|_| level > LEAF) {
                *part = self.copy(other, *part, copies)?;
            }
            copies[id as usize] = Some(self.intern(parts, level)?);
        }
        copies[id as usize].ok_or(Exhausted::Room)
    }
}
