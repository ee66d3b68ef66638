//! The solvable cube that differs from some stickers in the fewest of them.
//!
//! For a given colour scheme this is an assignment problem: put each piece in one place, so that the
//! twists, flips and swaps balance. It is solved place by place, over the sets of pieces used so far.

use super::pieces::{Layout, Place, Scheme};
use super::{Pieces, Stickers};
use crate::base::InsertionSort;

/// A wrong sticker outweighs all the pieces that are away from home, which only break ties.
const STICKER_COST: u32 = 32;
/// Only a cube painted at random has more schemes worth trying than this.
const MOST_SCHEMES: usize = 4;
const USUAL_SCHEME: Scheme = [0, 1, 2, 3, 4, 5];

/// Pieces of one kind in their places, with twists that add up to whole turns.
struct Assignment {
    cost: u32,
    pieces: Vec<(u8, u8)>,
}

pub(super) fn nearest(layout: &Layout, cube: &Stickers) -> (Stickers, Scheme) {
    let mut ranked: Vec<(u32, Scheme)> = Vec::new();
    for scheme in schemes(layout, cube) {
        ranked.push((least_changes(layout, cube, &scheme), scheme));
    }
    ranked.insertion_sort_by_key(|&(least, scheme)| (least, scheme != USUAL_SCHEME, scheme));

    let mut best = (u32::MAX, Stickers::solved(layout.size), USUAL_SCHEME);
    for (least, scheme) in ranked.into_iter().take(MOST_SCHEMES) {
        if least >= best.0 {
            break;
        }
        let mended = layout.paint(&nearest_pieces(layout, cube, &scheme), &scheme);
        let changes = cube.colours.iter().zip(&mended.colours).filter(|(old, new)| old != new);
        let changes = changes.count() as u32;
        if changes < best.0 {
            best = (changes, mended, scheme);
        }
    }
    (best.1, best.2)
}

/// Those that nearly agree with the centres. A 2×2×2 has none, and is taken in just one of the 24
/// ways to hold it.
fn schemes(layout: &Layout, cube: &Stickers) -> Vec<Scheme> {
    let mut all = vec![USUAL_SCHEME];
    for face in 0..5 {
        for scheme in all.clone() {
            for other in face + 1..6 {
                let mut swapped = scheme;
                swapped.swap(face, other);
                all.push(swapped);
            }
        }
    }
    if layout.size == 2 {
        all.retain(|&[up, right, front, _, left, back]| {
            up == 0 && right < front.min(left).min(back)
        });
    }
    let fewest = all.iter().map(|scheme| wrong_centres(layout, cube, scheme)).min().unwrap_or(0);
    all.retain(|scheme| wrong_centres(layout, cube, scheme) <= fewest + 2);
    all
}

fn wrong_centres(layout: &Layout, cube: &Stickers, scheme: &Scheme) -> u32 {
    let centres = layout.centres.iter().zip(scheme);
    centres.filter(|&(&centre, &colour)| cube.colours[centre] != colour).count() as u32
}

/// A lower bound, from letting each place take whichever piece suits it best.
fn least_changes(layout: &Layout, cube: &Stickers, scheme: &Scheme) -> u32 {
    let mut total = wrong_centres(layout, cube, scheme);
    for places in [&layout.corners, &layout.edges] {
        for place in places {
            let mut least = u32::MAX;
            for home in places {
                for twist in 0..place.faces.len() as u8 {
                    least = least.min(place.misfit(home, twist, scheme, cube));
                }
            }
            total += least;
        }
    }
    total
}

fn nearest_pieces(layout: &Layout, cube: &Stickers, scheme: &Scheme) -> Pieces {
    let mut pieces = Pieces::solved();
    let corners = assign(&layout.corners, cube, scheme);
    if layout.size == 2 {
        let parity = usize::from(corners[1].cost < corners[0].cost);
        pieces.corners.copy_from_slice(&corners[parity].pieces);
        return pieces;
    }
    let edges = assign(&layout.edges, cube, scheme);
    let parity = usize::from(corners[1].cost + edges[1].cost < corners[0].cost + edges[0].cost);
    pieces.corners.copy_from_slice(&corners[parity].pieces);
    pieces.edges.copy_from_slice(&edges[parity].pieces);
    pieces
}

/// How far an assignment has come, which is all that the rest of it depends on.
#[derive(Clone, Copy, Default)]
struct Stage {
    /// The pieces in the first places, as bits.
    used: usize,
    twist: usize,
    parity: usize,
}

impl Stage {
    const PER_SET: usize = 6;

    fn numbered(number: usize) -> Self {
        Self { used: number / Self::PER_SET, twist: number / 2 % 3, parity: number % 2 }
    }

    fn number(self) -> usize {
        self.used * Self::PER_SET + self.twist * 2 + self.parity
    }
}

/// The cheapest way to reach a stage, and its last step.
#[derive(Clone, Copy)]
struct Route {
    cost: u32,
    before: usize,
    piece: (u8, u8),
}

/// The cheapest assignment that is an even number of swaps from home, and the cheapest odd one.
fn assign(places: &[Place], cube: &Stickers, scheme: &Scheme) -> [Assignment; 2] {
    let ways = places[0].faces.len();
    let mut choices = vec![Vec::new(); places.len()];
    for (at, place) in places.iter().enumerate() {
        for (piece, home) in places.iter().enumerate() {
            for twist in 0..ways {
                let misfit = place.misfit(home, twist as u8, scheme, cube);
                choices[at].push((piece, twist, STICKER_COST * misfit + u32::from(piece != at)));
            }
        }
    }

    let all = (1 << places.len()) - 1;
    let unreached = Route { cost: u32::MAX, before: 0, piece: (0, 0) };
    let mut routes = vec![unreached; (all + 1) * Stage::PER_SET];
    routes[0].cost = 0;
    for before in 0..all * Stage::PER_SET {
        let stage = Stage::numbered(before);
        if routes[before].cost == u32::MAX {
            continue;
        }
        for &(piece, twist, cost) in &choices[stage.used.count_ones() as usize] {
            if stage.used >> piece & 1 == 1 {
                continue;
            }
            let inversions = (stage.used >> piece).count_ones() as usize;
            let next = Stage {
                used: stage.used | 1 << piece,
                twist: (stage.twist + twist) % ways,
                parity: (stage.parity + inversions) % 2,
            };
            let cost = routes[before].cost + cost;
            if cost < routes[next.number()].cost {
                routes[next.number()] = Route { cost, before, piece: (piece as u8, twist as u8) };
            }
        }
    }

    [0, 1].map(|parity| {
        let end = Stage { used: all, twist: 0, parity }.number();
        let mut pieces = Vec::new();
        let mut at = end;
        while at != 0 {
            pieces.insert(0, routes[at].piece);
            at = routes[at].before;
        }
        Assignment { cost: routes[end].cost, pieces }
    })
}
