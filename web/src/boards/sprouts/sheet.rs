//! A drawing as SVG.

use crate::boards::side_class;
use crate::widgets::svg::{Markup, circle, markup, path, text};
use plyground_core::games::sprouts::drawing::{Drawing, Point, SIDE, StrokeError};
use plyground_core::search::Side;

fn flipped(point: Point) -> (f64, f64) {
    (point.0, SIDE - point.1)
}

/// Each bend is rounded between the middles of its two sides.
fn smooth(points: &[Point]) -> String {
    let at = |point: Point| format!("{:.0} {:.0}", point.0, SIDE - point.1);
    let (Some(&first), Some(&last)) = (points.first(), points.last()) else { return String::new() };
    let bends = points[1..]
        .windows(2)
        .map(|side| format!("Q{} {}", at(side[0]), at(side[0].toward(side[1], 0.5))));
    format!("M{}{}L{}", at(first), bends.collect::<String>(), at(last))
}

/// With `is_proposal`, the last line is only being thought of.
pub fn markup(drawing: &Drawing, is_proposal: bool) -> Markup {
    let map = &drawing.map;
    let radius = drawing.spot_radius();
    let line = |turn: usize| {
        let stage = if turn + 1 < map.lines.len() {
            ""
        } else if is_proposal {
            "proposed"
        } else {
            "fresh"
        };
        path(
            &format!("shoot {stage} {}", side_class(Some([Side::Left, Side::Right][turn % 2]))),
            &smooth(&drawing.curve(turn)),
        )
    };
    let usable = map.usable();
    let spot = |(spot, &at): (u8, &Point)| {
        let (x, y) = flipped(at);
        match (map.lives(spot), usable[usize::from(spot)]) {
            (0, _) => path("spent", &circle((x, y), 0.5 * radius)),
            (_, is_usable) => {
                path(if is_usable { "bud" } else { "bud cut-off" }, &circle((x, y), radius))
                    + text("bud-number", (x, y + 0.39 * radius), &(spot + 1).to_string())
            }
        }
    };
    markup! {
        @for turn in 0..map.lines.len() { (line(turn)) }
        g font-size=(format!("{:.0}", 1.1 * radius)) {
            @for numbered in (0..).zip(&drawing.spots) { (spot(numbered)) }
        }
    }
}

/// The stroke being drawn or just refused, and the spots that are chosen.
pub fn in_hand(
    drawing: &Drawing,
    stroke: &[Point],
    error: Option<StrokeError>,
    chosen: [Option<u8>; 2],
) -> Markup {
    let ring = |at: Point| circle(flipped(at), drawing.spot_radius() + 9.0);
    let culprit = match error {
        Some(StrokeError::Crossing(point)) => ring(point),
        Some(
            StrokeError::FourthLine(spot)
            | StrokeError::NoRoomForALoop(spot)
            | StrokeError::ThroughASpot(spot),
        ) => ring(drawing.spots[usize::from(spot)]),
        _ => String::new(),
    };
    path(if error.is_some() { "shoot refused" } else { "shoot wet" }, &smooth(stroke))
        + path(
            "pen",
            &chosen
                .into_iter()
                .flatten()
                .map(|spot| ring(drawing.spots[usize::from(spot)]))
                .collect::<String>(),
        )
        + path("pen culprit", &culprit)
}
