//! What the walk comes to.

use super::lab_tabs;
use crate::jobs::{Answered, use_job};
use crate::labs::knight::board::Board;
use crate::labs::knight::controls::{field_if_bad, segments, settings};
use crate::labs::knight::legend::legend;
use crate::labs::knight::numbers::Numbers;
use crate::labs::knight::scene::{Look, Options, Scene, pick, use_scene};
use crate::labs::knight::shading::Shading;
use crate::shell::Step;
use crate::widgets::chart::{Axes, Series, plot};
use crate::widgets::{Lab, Switch, Waiting, output};
use plyground_core::base::Square;
use plyground_core::knight::{Edge, Walk};
use plyground_engine::format::{counted, fraction, significant};
use plyground_engine::knight::{Limits, Settle};
use std::rc::Rc;
use yew::prelude::*;

/// Each with its place in `Limits::maps`.
const LIMITS: Options<usize> =
    [("average", "Time average", 2), ("even", "Even moves", 0), ("odd", "Odd moves", 1)];

/// A survivor's map is an eigenvector, found to about so many powers of ten below its peak.
const TRUSTED_POWERS: f64 = 7.0;

#[component]
pub fn Page() -> Html {
    let mut scene = use_scene();
    let which = scene.read(|settings| pick(settings, "map", LIMITS)).unwrap_or(2);
    let (walk, from) = (scene.question.walk.clone(), scene.question.from);
    let is_legal = walk.edge == Edge::Legal;
    let job = use_job(scene.ask(Settle { walk, from }));
    let last = scene.last(&job);
    let shading = use_memo((last.clone(), scene.look, which), |(last, look, _)| {
        Some(Rc::new(shade(last.as_ref()?, *look, which)))
    });
    let lead = last.as_ref().map(|last| sentence(&scene, &last.request, &last.answer));
    let set_edge =
        scene.router.setter("edge", Step::New).reform(|on: bool| if on { "legal" } else { "" });
    html! {
        <>
            { lab_tabs(&scene) }
            <Lab
                class="compact"
                title="The long run"
                lead={lead.unwrap_or(html! { "Looking far ahead…" })}
                figure={html! { <Board scene={scene.clone()} shading={Option::clone(&shading)} at={from} /> }}
                stale={job.is_stale()}
                refused={scene.is_refused()}
            >
                { field_if_bad(&scene, "moves", "Moves") }
                if let Some(last) = &last {
                    { curve(&last.answer.curve, scene.look.numbers) }
                }
                <Waiting work={job.work.clone()} />
                { segments(&scene, "map", &LIMITS, &which) }
                if let Some(last) = &last {
                    { legend(title(&last.request.walk), shading.as_deref()) }
                    <p class="caption spoiler">{ remarks(&last.request, &last.answer, scene.look.numbers) }</p>
                }
                <Switch label="Only legal moves" on={is_legal} onchange={set_edge} />
                { settings(&scene, Html::default()) }
            </Lab>
        </>
    }
}

fn title(walk: &Walk) -> &'static str {
    if walk.edge == Edge::Legal { "Where it tends to be" } else { "Where a survivor tends to be" }
}

/// With legal moves, a square's share of the time is its share of the moves: its own number of
/// them, out of those of all the squares in the map.
fn moves_in_map(walk: &Walk, log10: &[f64]) -> Vec<u32> {
    let moves = |(square, log10): (Square, &f64)| {
        if log10.is_finite() { walk.choices(square).len() as u32 } else { 0 }
    };
    walk.size.squares().zip(log10).map(moves).collect()
}

fn shade(last: &Answered<Settle>, look: Look, which: usize) -> Shading {
    let walk = &last.request.walk;
    let log10 = &last.answer.maps[which].0;
    let mut fractions = Vec::new();
    if walk.edge == Edge::Legal && look.numbers == Numbers::Fraction {
        let moves = moves_in_map(walk, log10);
        let total = moves.iter().sum();
        fractions = moves.into_iter().map(|own| fraction(own, total)).collect();
    }
    Shading::new(walk.size, log10, &fractions, look.scale, look.numbers).trusted_to(TRUSTED_POWERS)
}

fn mean_return(request: &Settle, limits: &Limits, numbers: Numbers) -> Html {
    let mean = limits.mean_return.unwrap_or(1.0);
    let words = if numbers == Numbers::Fraction {
        let own = request.walk.choices(request.from).len() as u32;
        fraction((mean * f64::from(own)).round() as u32, own)
    } else {
        significant(mean, 4)
    };
    html! { <>{ output("mean_return", mean, words) }{ if mean == 1.0 { " move." } else { " moves." } }</> }
}

fn sentence(scene: &Scene, request: &Settle, it: &Limits) -> Html {
    let (from, piece) = (scene.name(request.from), request.walk.piece.name().unwrap_or("piece"));
    let figure = |name, value: f64| output(name, value, significant(value, 4));
    match it.expected_moves {
        Some(moves) if it.reachable == 1 => {
            html! {
                <>
                    { format!("From {from} every move falls off, so the {piece} falls at move ") }
                    { figure("expected_moves", moves) }
                    { "." }
                </>
            }
        }
        Some(moves) => html! {
            <>
                { format!("From {from} the {piece} falls after ") }{ figure("expected_moves", moves) }
                { " moves on average. In the long run, survival shrinks by a factor of " }
                { output("decay", it.decay, significant(it.decay, if it.decay > 0.99 { 6 } else { 4 })) }{ " a move." }
            </>
        },
        None => html! {
            <>
                { format!("With only legal moves the {piece} never falls. The mean time to return to {from} is ") }
                { mean_return(request, it, scene.look.numbers) }
            </>
        },
    }
}

fn remarks(request: &Settle, it: &Limits, numbers: Numbers) -> String {
    let walk = &request.walk;
    let unreached = (walk.size.area() - walk.holes.len()) as u32 - it.reachable;
    let mut text = match it.reachable {
        1 if walk.edge == Edge::Legal => "It has no legal move, so it stays where it is. ",
        1 => "",
        _ if it.periodic => {
            "Even and odd moves keep to different squares, so only their average settles down. "
        }
        _ => "Even and odd moves tend to the same picture. ",
    }
    .to_owned();
    if unreached > 0 {
        text += &format!("{} cannot be reached from here. ", counted(unreached, "square"));
    }
    if numbers == Numbers::Fraction && walk.edge == Edge::Fall && it.reachable > 1 {
        text += "These are decimals: for a piece that can fall, the limits are seldom fractions.";
    }
    text
}

fn curve(survival: &[f64], numbers: Numbers) -> Html {
    let Some(last) = survival.len().checked_sub(1) else { return Html::default() };
    let every = survival.len() / 300 + 1;
    let points = (0..=last).step_by(every).map(|moves| (moves as f64, survival[moves])).collect();
    let x = format!("Moves, 0 to {last}");
    let point = &|(moves, chance): (f64, f64)| [moves.to_string(), numbers.full(chance.log10())];
    let axes = Axes { x: &x, y: numbers.tick(), point, least_step: 0.01 };
    plot("The survival curve", &axes, &[Series { name: "Still on the board", points }], None)
}
