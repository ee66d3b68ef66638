//! Drawing a Hackenbush picture from point to point.

use super::svg;
use crate::boards::parts::{ground, hackenbush_edges};
use crate::widgets::svg::{circle, path};
use crate::widgets::{Button, Grid};
use plyground_core::base::{BoardSize, Square};
use plyground_core::games::parts::{Colour, Edge, FARTHEST_POINT, Hackenbush, Part};
use yew::prelude::*;

/// `None` erases.
const TOOLS: [(&str, Option<Colour>); 4] = [
    ("Blue", Some(Colour::Blue)),
    ("Red", Some(Colour::Red)),
    ("Green", Some(Colour::Green)),
    ("Erase", None),
];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub graph: Hackenbush,
    /// 1 to leave room for more edges, or else 0.
    pub spare: u16,
    pub onchange: Callback<String>,
}

fn points(graph: &Hackenbush) -> impl Iterator<Item = Square> {
    graph.edges.iter().flat_map(|edge| edge.ends)
}

pub fn fits(graph: &Hackenbush) -> bool {
    points(graph).all(|point| point.file.max(point.rank) <= FARTHEST_POINT)
}

/// Edges that do not reach the ground are kept, since the drawing may not be finished.
fn after(graph: &Hackenbush, tool: Option<Colour>, ends: [Square; 2]) -> String {
    let mut edges = graph.edges.clone();
    match tool {
        Some(colour) => {
            edges.extend((edges.len() < Hackenbush::MOST_EDGES).then_some(Edge { colour, ends }))
        }
        None => drop(
            edges
                .iter()
                .rposition(|it| it.ends == ends || it.ends == [ends[1], ends[0]])
                .map(|at| edges.remove(at)),
        ),
    }
    format!("hackenbush({})", Hackenbush::new(edges).text(u128::MAX))
}

#[component]
pub fn HackenbushEditor(Props { graph, spare, onchange }: &Props) -> Html {
    let (tool, pen) = (use_state(|| Some(Colour::Blue)), use_state(|| None::<Square>));
    let room = |along: fn(Square) -> u16, least: u16| {
        (points(graph).map(along).max().unwrap_or(0) + 1 + spare).clamp(least, FARTHEST_POINT + 1)
    };
    let size = BoardSize::new(room(|it| it.file, 1 + 5 * spare), room(|it| it.rank, 4 + spare))
        .unwrap_or(BoardSize::CHESS);
    let from = pen.filter(|&point| size.contains(point));
    let draw = {
        let (graph, tool) = (graph.clone(), *tool);
        onchange.reform(move |ends| after(&graph, tool, ends))
    };
    let onpick = {
        let (pen, draw, goes_on) = (pen.clone(), draw.clone(), tool.is_some());
        move |point: Square| {
            from.filter(|&from| from != point)
                .into_iter()
                .for_each(|from| draw.emit([from, point]));
            pen.set(Some(point).filter(|_| from.is_none() || from != Some(point) && goes_on));
        }
    };
    let described = graph.clone();
    let describe = move |point: Square| {
        let edges = described.edges.iter().filter(|edge| edge.ends.contains(&point)).count();
        format!(
            "{} with {edges} edges{}",
            if point.rank == 0 { "ground" } else { "a point" },
            if from == Some(point) { ", picked" } else { "" }
        )
    };

    let extent = (f64::from(size.files()) * 100.0, f64::from(size.ranks()) * 100.0);
    let place = |it: Square| {
        (f64::from(it.file) * 100.0 + 50.0, extent.1 - 50.0 - f64::from(it.rank) * 100.0)
    };
    let (standing, all) = (
        Part::Hackenbush(graph.clone()).start(),
        u128::MAX.unbounded_shr(128 - graph.edges.len() as u32),
    );
    let markup = ground(extent)
        + path("spot", &size.squares().map(|it| circle(place(it), 4.0)).collect::<String>())
        + hackenbush_edges(graph, (0, size.ranks() - 1), standing, all & !standing)
        + path("pen", &from.map(|it| circle(place(it), 22.0)).unwrap_or_default());
    html! {
        <>
            <Grid
                {size}
                label="The picture. Arrow keys move, and Enter picks one end of an edge and then the other."
                home={Square::new(0, 0)}
                {describe}
                {onpick}
            >
                { svg("", extent, &markup) }
            </Grid>
            <p class="caption">
                { if from.is_some() { "Press the other end, or this point again to stop." } else { "Press the two ends of an edge." } }
            </p>
            <div class="chips">
                for (label, it) in TOOLS {
                    <Button {label} pressed={*tool == it} onclick={let tool = tool.clone(); move |()| tool.set(it)} />
                }
                <Button
                    label="Loop"
                    unavailable={from.is_none().then_some("Pick a point first.")}
                    onclick={draw.reform(move |()| [from.unwrap_or(Square::new(0, 0)); 2])}
                />
            </div>
        </>
    }
}
