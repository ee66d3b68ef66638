//! A path through every square.

use super::{lab_tabs, read_step};
use crate::jobs::use_job;
use crate::labs::knight::board::Board;
use crate::labs::knight::controls::{field_if_bad, settings};
use crate::labs::knight::heatmap::{centre, has_room_for_numbers};
use crate::labs::knight::scene::{Scene, use_scene};
use crate::labs::knight::shading::Shading;
use crate::shell::Step;
use crate::widgets::{Lab, Playback, Waiting, output};
use plyground_core::base::{Square, text::grouped};
use plyground_core::knight::tour::{BUDGET, Obstacle, Tour};
use plyground_engine::format::counted;
use plyground_engine::knight::FindTour;
use std::{fmt::Write, rc::Rc};
use yew::prelude::*;

const MOVE_MS: u32 = 300;

#[component]
pub fn Page() -> Html {
    let mut scene = use_scene();
    let (walk, from) = (scene.question.walk.clone(), scene.question.from);
    let size = walk.size;
    let asked = read_step(&mut scene);
    let job = use_job(scene.ask(FindTour { walk, from }));
    let square = |&place: &u32| {
        Square::new(
            (place % u32::from(size.files())) as u16,
            (place / u32::from(size.files())) as u16,
        )
    };
    let path: Vec<Square> = match job.fresh() {
        Some(Tour::Found { path, .. }) => path.iter().map(square).collect(),
        _ => vec![from],
    };
    let last = path.len() as u32 - 1;
    let step = asked.unwrap_or(if scene.router.is_hiding() { 0 } else { last }).min(last);
    let walked = &path[..=step as usize];

    let mut points = String::new();
    for (x, y) in walked.iter().map(|&square| centre(size, square, (0, 0))) {
        write!(points, "{x},{y} ").ok();
    }
    let stop = |(&square, number): (&Square, u32)| {
        let (x, y) = centre(size, square, (0, 0));
        html! {
            <g class="stop" transform={format!("translate({x} {y})")}><circle r="25" /><text y="8">{ number }</text></g>
        }
    };
    let figure = html! {
        <Board scene={scene.clone()} shading={None::<Rc<Shading>>} at={walked[step as usize]}>
            <polyline class="trail" {points} />
            { for walked[..step as usize].iter().zip(1..).filter(|_| has_room_for_numbers(size)).map(stop) }
        </Board>
    };
    let names: Vec<String> = walked.iter().take(256).map(|&square| scene.name(square)).collect();
    html! {
        <>
            { lab_tabs(&scene) }
            <Lab
                class="compact"
                title="A knight’s tour"
                lead={sentence(&scene, job.fresh())}
                {figure}
                refused={scene.is_refused()}
            >
                { field_if_bad(&scene, "moves", "Moves") }
                <Waiting work={job.work.clone()} />
                { field_if_bad(&scene, "step", "Step") }
                if last > 0 {
                    <Playback
                        label="Move"
                        {step}
                        {last}
                        step_ms={MOVE_MS}
                        onchange={scene.router.setter::<u32>("step", Step::Gesture)}
                    />
                    <p class="caption" aria-live="polite">
                        { format!("After {}, it is on {}.", counted(step, "move"), scene.name(walked[step as usize])) }
                    </p>
                    <p class="unseen">{ names.join(", ") }</p>
                }
                <p>
                    { "Warnsdorff’s rule always goes to the square with the fewest ways onward, so that the hard \
                       squares are used while they can still be reached. If it gets stuck, it takes moves back. \
                       Pick a square to start from." }
                </p>
                { settings(&scene, Html::default()) }
            </Lab>
        </>
    }
}

fn sentence(scene: &Scene, tour: Option<&Tour>) -> Html {
    let (value, verdict, why) = match tour {
        None => return html! { "Searching…" },
        Some(Tour::Found { path, backtracks }) => {
            let back =
                if *backtracks == 0 { "no move".to_owned() } else { counted(*backtracks, "move") };
            (
                "found",
                "there is a tour",
                format!(
                    " of {}, found with {back} taken back.",
                    counted(path.len() as u32, "square")
                ),
            )
        }
        Some(Tour::NotFound) => (
            "unknown",
            "no tour was found",
            format!(" in {} tries. There may still be one.", grouped(BUDGET)),
        ),
        Some(Tour::Impossible(obstacle)) => (
            "none",
            "no tour exists",
            match *obstacle {
                Obstacle::Unreachable(squares) => {
                    format!(": {} cannot be reached.", counted(squares, "square"))
                }
                Obstacle::Colours(same, other) => {
                    format!(
                        ": moves alternate colours, but {same} squares have the start’s colour and {other} the other."
                    )
                }
                Obstacle::Exhausted => ": every path has been tried.".to_owned(),
            },
        ),
    };
    html! {
        <>
            { "From " }
            <b>{ scene.name(scene.question.from) }</b>
            { " " }
            { output("tour", value, verdict.to_owned()) }
            <span class="spoiler">{ why }</span>
        </>
    }
}
