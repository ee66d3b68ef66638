//! The grid of Domineering and Cram.

use super::parts::{Picture, Point, Target};
use super::side_class;
use super::squares::{centre, extent};
use crate::widgets::svg::{Markup, circle, path, text};
use crate::widgets::typeset;
use plyground_core::base::Square;
use plyground_core::games::parts::{Dominoes, State, cells};
use plyground_core::search::Side;

fn middle(board: &Dominoes, cell: u32) -> Point {
    centre(board.size, 1.0, board.square(cell))
}

fn squares(board: &Dominoes, set: State) -> String {
    cells(set)
        .map(|cell| middle(board, cell))
        .map(|(x, y)| format!("M{} {}h100v100h-100z", x - 50.0, y - 50.0))
        .collect()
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
        words: format!("A domino on {} and {}", squares[0], squares[1]),
    }
}

/// Each region tinted, with its value on its most central square. A value too long for that gets a
/// letter, and is returned with it.
pub fn region_labels(board: &Dominoes, values: &[Option<String>]) -> (Markup, Vec<(char, String)>) {
    let (mut markup, mut lettered, regions) =
        (Markup::default(), Vec::new(), board.regions(board.free));
    for (at, (&region, value)) in regions.iter().zip(values).enumerate() {
        let spread = |&cell: &u32| {
            let (x, y) = middle(board, cell);
            cells(region)
                .map(|other| middle(board, other))
                .map(|it| (it.0 - x).hypot(it.1 - y) as u32)
                .sum::<u32>()
        };
        let (x, y) = middle(board, cells(region).min_by_key(spread).unwrap_or(0));
        let label = value
            .as_deref()
            .map(typeset::plain)
            .filter(|it| it.chars().count() <= 8)
            .unwrap_or_else(|| {
                let letter = char::from(b'A' + lettered.len() as u8 % 26);
                lettered.extend(value.clone().map(|value| (letter, value)));
                if value.is_some() { letter.to_string() } else { "…".to_owned() }
            });
        let class = if label.chars().count() > 4 { "region-value long" } else { "region-value" };
        markup += path(&format!("region tint-{}", at % 3), &squares(board, region))
            + text(class, (x, y + 11.0), &label);
    }
    (markup, lettered)
}
