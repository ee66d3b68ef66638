//! The positions that one jump leads to, each standing for all that are symmetric to it. Searches
//! spend their time here, so a position is read a byte at a time from tables.

use super::{Board, Holes, Jump, Puzzle, holes_in};

/// A position under each symmetry. With fewer than eight symmetries, some are there twice.
type Images = [Holes; 8];
/// As bits, by their places in the board's list. No board has more than 256.
type Jumps = [u64; 4];

/// What is known of a position from one of its bytes.
#[derive(Clone, Copy)]
struct ByteEntry {
    images: Images,
    /// Those that this byte does not rule out.
    jumps: Jumps,
}

pub(super) struct Successors {
    /// For each byte of a position, and each value of it.
    tables: Vec<[ByteEntry; 256]>,
    /// For each jump, the three holes that it changes.
    changes: Vec<Images>,
}

impl Successors {
    /// Only the symmetries that keep the finish are used.
    pub fn new(puzzle: &Puzzle) -> Self {
        let board = &puzzle.board;
        let moved = |set: Holes, to: &[u8]| -> Holes {
            holes_in(set & board.all()).map(|hole| 1 << to[usize::from(hole)]).sum()
        };
        let mut symmetries = board.symmetries();
        symmetries.retain(|to| puzzle.finish.is_none_or(|finish| moved(finish, to) == finish));
        let images = |set: Holes| -> Images {
            std::array::from_fn(|kind| moved(set, &symmetries[kind % symmetries.len()]))
        };

        let mut tables = Vec::new();
        for shift in (0..board.places.len()).step_by(8) {
            tables.push(std::array::from_fn(|byte| {
                let pegs = (byte as Holes) << shift;
                ByteEntry { images: images(pegs), jumps: allowed_jumps(board, pegs, 0xff << shift) }
            }));
        }
        let changes = board.jumps.iter().map(|&jump| images(Board::after(0, jump))).collect();
        Self { tables, changes }
    }

    fn read(&self, pegs: Holes) -> ByteEntry {
        let mut known = ByteEntry { images: [0; 8], jumps: [u64::MAX; 4] };
        for (table, byte) in self.tables.iter().zip(pegs.to_le_bytes()) {
            let entry = &table[usize::from(byte)];
            for (image, part) in known.images.iter_mut().zip(entry.images) {
                *image |= part;
            }
            for (jumps, allowed) in known.jumps.iter_mut().zip(entry.jumps) {
                *jumps &= allowed;
            }
        }
        known
    }

    /// The least of the positions that are symmetric to this one.
    pub fn canonical(&self, pegs: Holes) -> Holes {
        self.read(pegs).images.into_iter().min().unwrap_or(pegs)
    }

    /// Adds the canonical position after each jump from `pegs`.
    pub fn add(&self, pegs: Holes, found: &mut Vec<Holes>) {
        let ByteEntry { images, jumps } = self.read(pegs);
        for (word, mut left) in jumps.into_iter().enumerate() {
            while left != 0 {
                let changes = &self.changes[64 * word + left.trailing_zeros() as usize];
                let mut least = Holes::MAX;
                for (image, change) in images.iter().zip(changes) {
                    least = least.min(image ^ change);
                }
                found.push(least);
                left &= left - 1;
            }
        }
    }
}

/// The jumps that may be possible, if only the holes `seen` are known.
fn allowed_jumps(board: &Board, pegs: Holes, seen: Holes) -> Jumps {
    let mut allowed = [0; 4];
    for (at, &Jump { from, over, to }) in board.jumps.iter().enumerate() {
        let full: Holes = 1 << from | 1 << over;
        if pegs & (full | 1 << to) == full & seen {
            allowed[at / 64] |= 1 << (at % 64);
        }
    }
    allowed
}
