use super::picture::{Marks, Scene};
use super::setup::{self, Opened};
use super::turning::Turning;
use super::words;
use crate::jobs::{JobHandle, use_job};
use crate::labs::puzzles::controls::{
    flag, hint_and_solve, number, read_as, steps, switch, use_moves, wants,
};
use crate::labs::puzzles::lab_tabs;
use crate::labs::puzzles::undo::use_undo;
use crate::shell::{Router, use_link_state, use_router};
use crate::widgets::{Lab, Targets, Waiting, secret, use_in_turn};
use plyground_core::puzzles::cube::{FACES, Pieces, Plan, Stickers, Turn};
use plyground_engine::puzzles::SolveCube;
use yew::prelude::*;

fn in_words(turn: Turn) -> String {
    let how = ["a quarter clockwise", "half way round", "a quarter anticlockwise"]
        [usize::from(turn.quarters) - 1];
    format!("Try {turn}: turn the {} face {how}.", FACES[usize::from(turn.face)].1)
}

#[component]
pub fn Page() -> Html {
    let router = use_router();
    let undo = use_undo(&setup::WORK);
    let parsed = use_link_state::<Opened>();
    let (opened, error) = &*parsed;
    let stands = opened.cube.now();
    let is_painting = flag(&router, "edit", false);
    let fault = use_memo(stands.clone(), |cube| Pieces::read(cube).err());
    let fault = fault.as_ref().as_ref().filter(|_| error.is_none());
    let is_solvable = fault.is_none() && error.is_none();
    let job = use_job(is_solvable.then(|| SolveCube(stands.clone())));

    let plan = job.fresh().map(|answer| &answer.plan);
    let solution = plan.map_or(&[][..], |plan| &plan.turns);
    let is_solving = wants(&router, "solve", false) && !solution.is_empty();
    let step = number(&router, "step").filter(|_| is_solving).unwrap_or(0).min(solution.len());
    let cube = stands.after(&solution[..step]);
    let line = [&opened.cube.line[..], &solution[..step]].concat();
    let moves = use_moves(&undo, line, step, error, |line| Turn::write_all(line).replace(' ', ","));

    let shown_fault = fault.filter(|_| is_painting || !router.is_hiding());
    let is_first_phase = flag(&router, "phase", false) && cube.size == 3 && !is_painting;
    let last = job.last.as_ref().filter(|last| last.request.0.size == cube.size && is_solvable);
    let onpaint = if error.is_none() { setup::paint(&undo, &cube) } else { Callback::noop() };
    let figure = html! {
        <>
            <Views
                cube={cube.clone()}
                marks={shown_fault.map(|fault| Marks::of(fault, &cube)).unwrap_or_default()}
                onturn={moves.play.clone()}
                onpaint={is_painting.then_some(onpaint)}
                {is_first_phase}
            />
            if let Some(last) = last.filter(|_| cube.size == 2 && !router.is_hiding() && !job.is_stale()) {
                { words::distances(&last.answer.distances, last.answer.plan.turns.len() - step) }
            }
        </>
    };
    let unavailable = match plan {
        _ if !is_solvable => Some("There is no solution to give."),
        None => Some("The search is not done."),
        Some(_) => solution.is_empty().then_some("It is solved."),
    };
    let lead = lead(&router, &job, &cube, fault.is_some(), step);
    let refused = error.is_some();
    html! {
        <>
            { lab_tabs(&router) }
            <Lab class="wide solids" title="Rubik’s Cube" {lead} {figure} {refused} notes={words::notes()}>
                <div class="buttons">{ hint_and_solve(&router, is_solving, unavailable) }{ moves.buttons }</div>
                <Waiting work={job.work.clone()} />
                if let Some(fault) = shown_fault {
                    { setup::report(&undo, fault) }
                }
                if let Some(plan) = plan {
                    { help(&router, plan, cube.size, is_solving.then_some(step)) }
                }
                if cube.size == 3 && !is_painting {
                    { switch(&router, "Only what phase 1 sees", "phase", is_first_phase) }
                }
                { setup::size_and_scramble(&undo, opened, error) }
                { read_as(&opened.cube.read_as, error) }
                { setup::copying(&router, &undo, opened, is_painting, error) }
            </Lab>
        </>
    }
}

fn lead(
    router: &Router,
    job: &JobHandle<SolveCube>,
    cube: &Stickers,
    is_impossible: bool,
    step: usize,
) -> Html {
    if router.is_hiding() {
        return html! { <>{ "The moves that solve this cube, if any do: " }{ secret("hidden") }</> };
    }
    if is_impossible {
        return "No turns can solve a cube with these stickers.".into();
    }
    match job.last.as_ref().filter(|last| last.request.0.size == cube.size && !job.is_stale()) {
        Some(last) => words::lead(&last.answer.plan, step),
        None => "The search for a solution is not done.".into(),
    }
}

/// The solution, of which `step` moves are made; or else a hint, if one is wanted.
fn help(router: &Router, plan: &Plan, size: u8, step: Option<usize>) -> Html {
    let names: Vec<String> = plan.turns.iter().map(Turn::to_string).collect();
    let phased = (size == 3).then_some(plan);
    html! {
        if let Some(step) = step {
            { steps(router, &names, step, phased.map(|plan| plan.first_phase)) }
            { phased.map(words::phases) }
        } else if let Some(&turn) = plan.turns.first().filter(|_| wants(router, "hint", false)) {
            <p class="remark" role="status">{ in_words(turn) }</p>
        }
    }
}

#[derive(Properties, PartialEq)]
struct ViewsProps {
    cube: Stickers,
    marks: Marks,
    is_first_phase: bool,
    onturn: Callback<Turn>,
    /// While it is painted, this hears a sticker and its new colour.
    onpaint: Option<Callback<(usize, u8)>>,
}

/// The solid and the net, with the buttons that turn or paint them.
#[component]
fn Views(ViewsProps { cube, marks, is_first_phase, onturn, onpaint }: &ViewsProps) -> Html {
    let colour = use_state_eq(|| 0_u8);
    let chosen = *colour;
    let is_painting = onpaint.is_some();
    let onsticker = use_in_turn(onpaint.clone().unwrap_or_default()).reform(move |at| (at, chosen));
    let (extent, picture, targets) = Scene::new(cube, marks, *is_first_phase).net();
    let (label, advice) = if is_painting {
        (
            "The net. Arrow keys read its stickers, and Enter paints one.",
            "Hold your cube still, and paint each face as it would unfold.",
        )
    } else {
        (
            "The net. Arrow keys read its stickers.",
            "Drag a sticker to turn its layer, or beside the cube to look round it.",
        )
    };
    html! {
        <div class="two-views">
            <Turning
                cube={cube.clone()}
                marks={marks.clone()}
                is_first_phase={*is_first_phase}
                onturn={(!is_painting).then(|| onturn.clone())}
                onsticker={onsticker.clone()}
            />
            // A face is often turned twice, and neighbouring stickers are painted in quick succession.
            <div class="flat-view" data-repeats="">
                if is_painting {
                    { setup::palette(cube, chosen, Callback::from(move |next| colour.set(next))) }
                } else {
                    { setup::turn_pad(onturn) }
                }
                <Targets {label} {extent} picture={crate::widgets::markup::legacy(picture)} {targets} onpick={onsticker} reach=90.0 are_fixed=true />
                <div class="advice">
                    <p class="caption">{ if *marks == Marks::default() { advice } else { words::KEY_TO_MARKS } }</p>
                </div>
            </div>
        </div>
    }
}
