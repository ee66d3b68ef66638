use super::picture::Scene;
use super::tray::{Building, tray};
use super::{shaping, words};
use crate::jobs::use_job;
use crate::labs::puzzles::controls::{
    PASSING, flag, hint_and_solve, number, read_as, remove, steps, switch, wants,
};
use crate::labs::puzzles::lab_tabs;
use crate::labs::puzzles::solid::Solid;
use crate::labs::puzzles::undo::{Undo, undo_button, use_undo};
use crate::shell::{Router, Step, use_link_state, use_router};
use crate::widgets::{Button, Icon, Lab, Slider, Targets, Waiting};
use plyground_core::puzzles::soma::{Coverings, Figure, PIECES, Packing, checkerboard};
use plyground_engine::InputError;
use plyground_engine::puzzles::Pack;
use yew::prelude::*;

const MOST_APART: usize = 10;

/// The pieces that `solution` adds, from the ground up.
fn added(solution: &Packing, placed: &Packing) -> Vec<usize> {
    let mut pieces: Vec<usize> =
        (0..PIECES.len()).filter(|&piece| solution[piece] != placed[piece]).collect();
    pieces.sort_by_key(|&piece| solution[piece].trailing_zeros());
    pieces
}

fn labelled_slider(
    router: &Router,
    key: &'static str,
    label: String,
    (value, end): (usize, usize),
    first: u32,
) -> Html {
    let onchange = router.setter(key, Step::Gesture).reform(move |value: u32| value + first);
    html! {
        <div class="field">
            <span>{ label.clone() }</span>
            <Slider {label} value={value as u32} end={end as u32} limit={end as u32} {onchange} />
        </div>
    }
}

/// What the link asks to see of a figure and its solutions.
struct Stage {
    is_shaping: bool,
    is_solving: bool,
    /// Which solution, from 1.
    which: usize,
    /// The pieces that it adds, of which `step` are in.
    order: Vec<usize>,
    step: usize,
    building: Building,
    /// A piece, and its cells.
    hint: Option<(usize, u32)>,
    has_gaps: bool,
    is_proved: bool,
    is_checkered: bool,
    apart: usize,
}

impl Stage {
    fn read(router: &Router, pack: &Pack, found: Option<&Coverings>, is_refused: bool) -> Self {
        let Pack { figure, placed } = pack;
        let is_shaping = flag(router, "edit", false);
        let packings = found.map_or(&[][..], |found| &found.packings);
        let which = number(router, "solution").unwrap_or(1).clamp(1, packings.len().max(1));
        let solution = packings.get(which - 1).unwrap_or(placed);
        let order = added(solution, placed);
        // It opens on a solution, unless somebody has begun to build.
        let is_untouched = router.settings().get("placed").is_none();
        let is_solving = wants(router, "solve", is_untouched) && !order.is_empty() && !is_shaping;
        let last_step = if is_solving { order.len() } else { 0 };
        let step = number(router, "step").unwrap_or(usize::MAX).min(last_step);
        let mut packing = if is_shaping { Packing::default() } else { *placed };
        for &piece in &order[..step] {
            packing[piece] = solution[piece];
        }

        let next = order.get(step).filter(|_| wants(router, "hint", false));
        let filled = packing.iter().sum::<u32>().count_ones();
        let has_gaps = !is_shaping && !is_refused && filled < figure.cells.len() as u32;
        let is_proved =
            found.is_some_and(|found| found.checkerboard.is_some()) && !router.is_hiding();
        // Any other figure would be hard to recognise in pieces.
        let opens_apart = is_untouched && is_solving && figure.name() == Some("cube");
        let apart = number(router, "apart").unwrap_or(if opens_apart { 5 } else { 0 });
        let picked = router.settings().get("picked").unwrap_or_default();
        Self {
            hint: next.map(|&piece| (piece, solution[piece])),
            building: Building::read(figure, packing, picked),
            is_checkered: flag(router, "proof", is_proved) && has_gaps,
            apart: apart.min(MOST_APART),
            is_shaping,
            is_solving,
            which,
            order,
            step,
            has_gaps,
            is_proved,
        }
    }
}

fn place(undo: &Undo) -> Callback<Packing> {
    undo.change(|settings, packing: Packing| {
        remove(settings, &PASSING);
        settings.set("placed", Figure::write_packing(&packing))
    })
}

#[component]
pub fn Page() -> Html {
    let router = use_router();
    let undo = use_undo(&shaping::WORK);
    let parsed = use_link_state::<Pack>();
    let (pack, error) = &*parsed;
    let job = use_job(error.is_none().then(|| pack.clone()));
    let stage = Stage::read(&router, pack, job.fresh(), error.is_some());
    let figure = use_views(&undo, &pack.figure, &stage, error);

    let lead = match job.last.as_ref() {
        _ if stage.is_shaping => words::shaping(pack.figure.cells.len()),
        Some(last) => words::lead(&last.request, &last.answer, router.is_hiding()),
        None => Html::default(),
    };
    let count = job.fresh().map(|found| found.packings.len());
    let unavailable = match count {
        _ if stage.is_shaping => Some("Stop shaping it first."),
        None | Some(0) => Some("There is no solution to give."),
        _ => stage.order.is_empty().then_some("It is built."),
    };
    let is_empty = stage.building.packing == Packing::default();
    let has_bad_pieces = error.as_ref().is_some_and(|error| error.key == "placed");
    html! {
        <>
            { lab_tabs(&router) }
            <Lab
                class="wide solids"
                title="Soma"
                {lead}
                {figure}
                stale={job.is_stale()}
                refused={error.is_some()}
                notes={words::notes()}
            >
                <div class="buttons snug">
                    { hint_and_solve(&router, stage.is_solving, unavailable) }
                    { undo_button(undo.action()) }
                    <Button
                        icon={Icon::Restart}
                        label={if stage.is_solving { "Try it" } else { "Empty" }}
                        unavailable={(is_empty && !has_bad_pieces).then_some("It is empty.")}
                        onclick={place(&undo).reform(|()| Packing::default())}
                    />
                </div>
                <Waiting work={job.work.clone()} />
                { help(&router, &pack.figure, &stage, count) }
                if !is_empty {
                    { labelled_slider(&router, "apart", "Pull apart".to_owned(), (stage.apart, MOST_APART), 0) }
                }
                if stage.has_gaps {
                    { switch(&router, "Checker the empty cells", "proof", stage.is_checkered) }
                }
                { shaping::controls(&router, &undo, &pack.figure, stage.is_shaping, error) }
                { read_as(pack.read_as(router.settings()).as_slice(), error) }
            </Lab>
        </>
    }
}

/// A solution, a hint, or why there is neither. `count` is of the solutions, once they are found.
fn help(router: &Router, figure: &Figure, stage: &Stage, count: Option<usize>) -> Html {
    let names: Vec<String> = stage.order.iter().map(|&piece| PIECES[piece].0.to_string()).collect();
    let which = stage.which;
    html! {
        <>
            if stage.is_solving {
                { steps(router, &names, stage.step, None) }
                if let Some(count @ 2..) = count {
                    { labelled_slider(router, "solution", format!("Solution {which} of {count}"), (which - 1, count - 1), 1) }
                }
            } else if let Some((piece, _)) = stage.hint {
                <p class="remark" role="status">{ format!("Put {} in the dashed cells.", PIECES[piece].0) }</p>
            }
            if stage.is_checkered {
                <p class="remark">{ words::colours(checkerboard(figure, stage.building.packing)) }</p>
            } else if count == Some(0) && !stage.is_proved && !stage.is_shaping && !router.is_hiding() {
                <p class="remark">{ "The colours allow it, but every way of placing the pieces fails." }</p>
            }
        </>
    }
}

/// Hears what a press would make of the building. Also why the last press did nothing, if so.
#[hook]
fn use_building(
    undo: &Undo,
    figure: &Figure,
    stage: &Stage,
) -> (Callback<Result<Building, String>>, Option<String>) {
    let router = use_router();
    let refusal = use_state_eq(|| None::<((Figure, Building), String)>);
    let scene = (figure.clone(), stage.building);
    let why = refusal.as_ref().filter(|(then, _)| *then == scene).map(|(_, why)| why.clone());
    let place = place(undo);
    let is_solving = stage.is_solving;
    let build = Callback::from(move |outcome: Result<Building, String>| {
        refusal.set(outcome.clone().err().map(|why| (scene.clone(), why)));
        let Ok(next) = outcome else { return };
        if next.packing != scene.1.packing || is_solving {
            place.emit(next.packing);
        }
        router.edit(Step::Same, |settings| {
            settings.set_or_remove("picked", next.write_picked());
        });
    });
    (build, why)
}

/// The solid, the layers and the tray.
#[hook]
fn use_views(undo: &Undo, figure: &Figure, stage: &Stage, error: &Option<InputError>) -> Html {
    let (build, refusal) = use_building(undo, figure, stage);
    let &Stage { building, hint, is_shaping, is_checkered, .. } = stage;
    let Building { packing, picked } = building;
    let room = is_shaping.then(|| shaping::room(figure));
    let scene = Scene { figure, packing, picked, hint, is_checkered, room };

    let mut onpick = Callback::from({
        let build = build.clone();
        let figure = figure.clone();
        let cells = scene.pressable();
        let choose = shaping::choose(undo);
        move |at: usize| match is_shaping.then(|| shaping::toggled(&figure, cells[at])) {
            Some(Ok(shaped)) => choose.emit(shaped.to_string()),
            Some(Err(why)) => build.emit(Err(why)),
            None => build.emit(building.after_cell(&figure, at)),
        }
    });
    let mut onpiece = build.reform({
        let figure = figure.clone();
        move |piece| match hint
            .filter(|&(hinted, cells)| hinted == piece && cells & picked == picked)
        {
            Some((_, picked)) => Building { packing, picked }.after_piece(&figure, piece),
            None => building.after_piece(&figure, piece),
        }
    });
    // A refused figure leaves only an example, but a piece put in does replace bad ones.
    if error.as_ref().is_some_and(|error| error.key != "placed") {
        onpick = Callback::noop();
        onpiece = Callback::noop();
    }

    let (blocks, radius) = scene.blocks(0.16 * stage.apart as f64);
    let (extent, picture, targets) = scene.layers();
    let label = "The layers, from the ground up. Arrow keys move, and Enter picks a cell.";
    let ontap = if is_shaping { Callback::noop() } else { onpick.reform(|(block, _)| block) };
    html! {
        <div class="two-views">
            <Solid label="The figure as a solid." {blocks} {radius} {ontap} />
            <div class="flat-view">
                <Targets {label} {extent} picture={crate::widgets::markup::legacy(picture)} {targets} {onpick} reach=72.0 are_fixed=true />
                if !is_shaping {
                    { tray(&packing, onpiece) }
                }
                <div class="advice">
                    if let Some(why) = refusal {
                        <p class="alert" role="alert">{ why }</p>
                    } else {
                        <p class="caption">{ words::advice(is_shaping) }</p>
                    }
                </div>
            </div>
        </div>
    }
}
