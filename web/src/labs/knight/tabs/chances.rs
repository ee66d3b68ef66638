//! The two heatmaps.

use super::lab_tabs;
use crate::jobs::{Answered, use_job};
use crate::labs::knight::board::{Board, use_shading};
use crate::labs::knight::controls::{segments, settings, use_moves};
use crate::labs::knight::legend::{balance, exactly, legend, missing_fractions};
use crate::labs::knight::numbers::Numbers;
use crate::labs::knight::scene::{Options, Scene, pick, use_scene};
use crate::labs::knight::shading::Shading;
use crate::labs::knight::{export, notes::notes};
use crate::widgets::{Lab, Waiting, download, download_png, output};
use plyground_engine::format::counted;
use plyground_engine::knight::{Direction, Wander};
use std::rc::Rc;
use yew::prelude::*;

const MAPS: Options<Direction> = [
    ("forward", "Where it is", Direction::Forward),
    ("given", "If it is still on", Direction::Given),
    ("backward", "From any start", Direction::Backward),
];

#[component]
pub fn Page() -> Html {
    let mut scene = use_scene();
    let direction =
        scene.read(|settings| pick(settings, "map", MAPS)).unwrap_or(Direction::Forward);
    let plain = scene.router.settings().flag("plain") == Ok(true);
    let request = Wander { plain, ..scene.chances(direction, scene.question.moves) };
    let job = use_job(scene.ask(request));
    let last = scene.last(&job);
    let shading = use_shading(&scene, last.clone());
    let moves = use_moves(&scene);
    let files = match (&last, &shading) {
        (Some(last), Some(shading)) if job.fresh().is_some() => files(&scene, last, shading),
        _ => Html::default(),
    };
    html! {
        <>
            { lab_tabs(&scene) }
            <Lab
                class="compact"
                title="The wandering knight"
                lead={sentence(&scene, last.as_deref())}
                figure={html! { <Board scene={scene.clone()} shading={shading.clone()} at={scene.question.from} /> }}
                notes={notes()}
                stale={job.is_stale()}
                refused={scene.is_refused()}
            >
                { moves }
                <Waiting work={job.work.clone()} />
                { segments(&scene, "map", &MAPS, &direction) }
                if let Some(last) = &last {
                    { balance(&last.answer, scene.look.numbers) }
                    { legend(title(last.request.direction), shading.as_deref()) }
                    { exactly(&last.answer) }
                    { missing_fractions(Some(last), shading.as_deref()) }
                }
                { settings(&scene, files) }
            </Lab>
        </>
    }
}

fn title(direction: Direction) -> &'static str {
    match direction {
        Direction::Forward => "The chance of each square",
        Direction::Given => "The chance of each square, given survival",
        Direction::Backward => "The chance to survive from each start",
    }
}

fn files(scene: &Scene, last: &Rc<Answered<Wander>>, shading: &Rc<Shading>) -> Html {
    let names = scene.look.names;
    let Wander { question, direction, .. } = &last.request;
    let mut heading = format!("{}, after {}", title(*direction), counted(question.moves, "move"));
    if *direction != Direction::Backward {
        heading += &format!(" from {}", names.name(question.from));
    }
    let picture = Callback::from({
        let (last, shading) = (last.clone(), shading.clone());
        move |()| export::svg(&last.request.question, &shading, names, &heading)
    });
    let table = Callback::from({
        let last = last.clone();
        move |()| last.request.csv(&last.answer, names)
    });
    html! {
        <div class="buttons whole">
            { download("SVG", "knight.svg".into(), picture.clone()) }
            { download_png("knight.png", picture) }
            { download("CSV", "knight.csv".into(), table) }
        </div>
    }
}

fn sentence(scene: &Scene, last: Option<&Answered<Wander>>) -> Html {
    let Some(Answered { request, answer }) = last else {
        return html! { "Following every path at once…" };
    };
    let (question, numbers) = (&request.question, scene.look.numbers);
    let words = numbers.headline(answer.log10_survival, answer.exact.as_deref());
    let survival = output("survival", answer.survival, words);
    html! {
        <>
            { "After " }<b>{ counted(question.moves, "move") }</b>{ " from " }<b>{ scene.name(question.from) }</b>
            { format!(", the {} is still on the board ", question.walk.piece.name().unwrap_or("piece")) }
            if numbers == Numbers::Percent {
                { survival }{ " of the time." }
            } else {
                { "with chance " }{ survival }{ "." }
            }
        </>
    }
}
