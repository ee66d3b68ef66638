//! The grid of Domineering and Cram.

use super::parts::{Picture, Point, Target};
use super::squares::{centre, extent, tile};
use super::{side_class, words};
use crate::widgets::svg::{Markup, circle, path, text};
use crate::widgets::typeset;
use plyground_core::base::Square;
use plyground_core::games::parts::{Dominoes, State, cells};
use plyground_core::search::Side;

fn middle(board: &Dominoes, cell: u32) -> Point {
    centre(board.size, 1.0, board.square(cell))
}

fn squares(board: &Dominoes, set: State) -> String {
    cells(set).map(|cell| tile(middle(board, cell))).collect()
}

fn domino(board: &Dominoes, side: Side, [first, second]: [Square; 2]) -> Markup {
    let [(x1, y1), (x2, y2)] = [first, second].map(|square| centre(board.size, 1.0, square));
    let (across, down) = (x2 - x1 + 60.0, y2 - y1 + 60.0);
    let outline = format!(
        "M{} {}h{across}q12 0 12 12v{down}q0 12-12 12h-{across}q-12 0-12-12v-{down}q0-12 12-12z",
        x1 - 30.0,
        y1 - 42.0
    );
    path(&format!("domino {}", side_class(Some(side))), &outline)
        + path("emblem", &(circle((x1, y1), 9.0) + &circle((x2, y2), 9.0)))
}

pub fn picture(board: &Dominoes, free: State, history: &[(Side, String)]) -> Picture {
    let placed = |(side, name): &(Side, String)| {
        let (first, second) = name.split_once('-')?;
        Some(domino(board, *side, [first.parse().ok()?, second.parse().ok()?]))
    };
    let all = State::MAX >> (128 - board.size.area());
    let layers = [("blocked", all & !board.free), ("free", free), ("covered", board.free & !free)];
    let floor = Markup::from_iter(
        layers.map(|(class, set)| path(&format!("floor {class}"), &squares(board, set))),
    );
    Picture {
        extent: extent(board.size, 1.0),
        markup: floor + history.iter().filter_map(placed).collect(),
    }
}

pub fn target(board: &Dominoes, side: Side, choice: u32) -> Target {
    let [first, second] = board.covered(choice);
    let (from, to) = (middle(board, first), middle(board, second));
    let squares = [first, second].map(|cell| board.square(cell));
    Target {
        points: [0.3, 0.5, 0.7]
            .map(|part| (from.0 + part * (to.0 - from.0), from.1 + part * (to.1 - from.1)))
            .to_vec(),
        preview: domino(board, side, squares),
        words: words::place_domino(squares),
    }
}

/// Each region tinted, with its value on its most central square. A value too long for that gets a
/// letter, and is returned with it.
pub fn region_labels(board: &Dominoes, values: &[Option<String>]) -> (Markup, Vec<(char, String)>) {
    let mut markup = Markup::default();
    let mut lettered = Vec::new();
    for (at, (region, value)) in board.regions(board.free).into_iter().zip(values).enumerate() {
        let label = match value {
            Some(value) if typeset::plain(value).chars().count() <= 8 => typeset::plain(value),
            Some(value) => {
                let letter = char::from(b'A' + lettered.len() as u8 % 26);
                lettered.push((letter, value.clone()));
                letter.to_string()
            }
            None => "…".to_owned(),
        };
        let (x, y) = most_central(board, region);
        let class = if label.chars().count() > 4 { "region-value long" } else { "region-value" };
        markup += path(&format!("region tint-{}", at % 3), &squares(board, region))
            + text(class, (x, y + 11.0), &label);
    }
    (markup, lettered)
}

/// The middle of the square that is nearest to all the others of its region.
fn most_central(board: &Dominoes, region: State) -> Point {
    let spread = |&cell: &u32| {
        let (x, y) = middle(board, cell);
        let others = cells(region).map(|other| middle(board, other));
        others.map(|other| (other.0 - x).hypot(other.1 - y) as u32).sum::<u32>()
    };
    middle(board, cells(region).min_by_key(spread).unwrap_or(0))
}
