//! A Hackenbush picture. Blue edges are solid, red ones have a pale core, and green ones a dotted
//! core, so that colour is not all.

use super::parts::{Picture, Point, Target};
use super::words;
use crate::widgets::svg::{Markup, circle, path};
use plyground_core::base::Square;
use plyground_core::games::parts::{Hackenbush, State, cells};

const COLOUR_CLASSES: [&str; 3] = ["blue", "red", "green"];

/// The top left of the picture, as a file and a rank.
type Corner = (u16, u16);

fn place((left, top): Corner, point: Square) -> Point {
    (f64::from(point.file - left) * 100.0 + 50.0, f64::from(top - point.rank) * 100.0 + 50.0)
}

/// An edge as a cubic curve. Edges with the same ends bow apart, and a loop stands on its point.
fn curve(graph: &Hackenbush, corner: Corner, edge: u32) -> [Point; 4] {
    let sorted = |ends: [Square; 2]| {
        if (ends[0].rank, ends[0].file) <= (ends[1].rank, ends[1].file) {
            ends
        } else {
            [ends[1], ends[0]]
        }
    };
    let ends = sorted(graph.edges[edge as usize].ends);
    let twins =
        graph.edges[..edge as usize].iter().filter(|other| sorted(other.ends) == ends).count();
    let [(x1, y1), (x2, y2)] = ends.map(|end| place(corner, end));
    if ends[0] == ends[1] {
        let size = 105.0 + 30.0 * twins as f64;
        return [(x1, y1), (x1 - size, y1 - size), (x1 + size, y1 - size), (x1, y1)];
    }
    let is_on_the_ground = ends[1].rank == 0;
    let bow = if is_on_the_ground {
        -45.0 - 25.0 * twins as f64
    } else {
        38.0 * twins.div_ceil(2) as f64 * if twins % 2 == 0 { 1.0 } else { -1.0 }
    };
    let length = (x2 - x1).hypot(y2 - y1);
    let along = |part: f64| {
        (
            x1 + part * (x2 - x1) - bow * (y2 - y1) / length,
            y1 + part * (y2 - y1) + bow * (x2 - x1) / length,
        )
    };
    [(x1, y1), along(0.25), along(0.75), (x2, y2)]
}

fn outline(graph: &Hackenbush, corner: Corner, edges: impl Iterator<Item = u32>) -> String {
    let one = |[a, b, c, d]: [Point; 4]| {
        format!("M{} {}C{:.0} {:.0} {:.0} {:.0} {} {}", a.0, a.1, b.0, b.1, c.0, c.1, d.0, d.1)
    };
    edges.map(|edge| one(curve(graph, corner, edge))).collect()
}

pub fn ground((width, height): Point) -> Markup {
    path("earth", &format!("M0 {}h{width}v26H0z", height - 50.0))
        + path("ground", &format!("M0 {}h{width}", height - 50.0))
}

/// The edges that stand, and faintly those that are `gone`.
pub fn edges(graph: &Hackenbush, corner: Corner, standing: State, gone: State) -> Markup {
    let coloured = |(at, colour): (usize, &&str)| {
        let strokes = outline(
            graph,
            corner,
            cells(standing).filter(|&edge| graph.edges[edge as usize].colour as usize == at),
        );
        path(&format!("twig {colour}"), &strokes) + path(&format!("pith {colour}"), &strokes)
    };
    let knots: String = cells(standing)
        .flat_map(|edge| graph.edges[edge as usize].ends)
        .map(|end| circle(place(corner, end), 9.0))
        .collect();
    path("fallen", &outline(graph, corner, cells(gone)))
        + COLOUR_CLASSES.iter().enumerate().map(coloured).collect()
        + path("knot", &knots)
}

/// With room above for a loop.
fn corner(graph: &Hackenbush) -> Corner {
    let height = graph.edges.iter().map(|edge| {
        edge.ends[0].rank.max(edge.ends[1].rank) + u16::from(edge.ends[0] == edge.ends[1])
    });
    (
        graph.edges.iter().flat_map(|edge| edge.ends).map(|end| end.file).min().unwrap_or(0),
        height.max().unwrap_or(0),
    )
}

pub fn picture(graph: &Hackenbush, at_the_start: State, standing: State) -> Picture {
    let corner = corner(graph);
    let right =
        graph.edges.iter().flat_map(|edge| edge.ends).map(|end| end.file).max().unwrap_or(0);
    let extent = (f64::from(right - corner.0 + 1) * 100.0, f64::from(corner.1 + 1) * 100.0);
    Picture {
        extent,
        markup: ground(extent) + edges(graph, corner, standing, at_the_start & !standing),
    }
}

pub fn target(graph: &Hackenbush, edge: u32, lost: State) -> Target {
    let [a, b, c, d] = curve(graph, corner(graph), edge);
    let at = |t: f64| {
        let weights =
            [(1.0 - t).powi(3), 3.0 * t * (1.0 - t).powi(2), 3.0 * t * t * (1.0 - t), t.powi(3)];
        [a, b, c, d]
            .iter()
            .zip(weights)
            .fold((0.0, 0.0), |sum, ((x, y), weight)| (sum.0 + weight * x, sum.1 + weight * y))
    };
    let cut = graph.edges[edge as usize];
    Target {
        points: [0.15, 0.3, 0.5, 0.7, 0.85].map(at).to_vec(),
        preview: path("falling-twig", &outline(graph, corner(graph), cells(lost))),
        words: words::cut_edge(cut.colour as usize, cut.ends, lost.count_ones() - 1),
    }
}
