//! Plain recursion, the memo and the table: stepped through, and counted.

use super::calls::{moments, narration, tree};
use super::{lab_tabs, read_step};
use crate::jobs::{Answered, use_job};
use crate::labs::knight::board::{Board, use_shading};
use crate::labs::knight::controls::{field_if_bad, moves_field, segments, settings};
use crate::labs::knight::legend::{legend, missing_fractions};
use crate::labs::knight::scene::{Options, Scene, use_scene};
use crate::labs::knight::shading::Shading;
use crate::shell::Step;
use crate::widgets::chart::{Axes, Series, plot};
use crate::widgets::{Lab, Playback, Waiting, output};
use plyground_core::base::{Square, text::grouped};
use plyground_core::knight::algorithms::{Call, DEEPEST, Ending};
use plyground_engine::format::{counted, power_of_ten};
use plyground_engine::knight::{Direction, Effort, Measure, RECURSION_BUDGET, TraceCalls, Wander};
use std::rc::Rc;
use yew::prelude::*;

const STEP_MS: u32 = 700;

#[derive(Clone, Copy, PartialEq)]
enum Algorithm {
    Recursion,
    Memo,
    Table,
}

const ALGORITHMS: Options<Algorithm> = [
    ("recursion", "Recursion", Algorithm::Recursion),
    ("memo", "Memo", Algorithm::Memo),
    ("table", "Table", Algorithm::Table),
];

/// Each line, and whether only the memo has it.
const RECURSIVE: [(&str, bool); 7] = [
    ("survive(square, k):", false),
    ("  if off the board: 0", false),
    ("  if k = 0: 1", false),
    ("  if in the memo: that", true),
    ("  for each move:\n    survive(next, k − 1)", false),
    ("  note the mean in the memo", true),
    ("  return the mean", false),
];
const TABULAR: [&str; 2] = [
    "layer 0: 1 on every square",
    "for each further layer:\n  for each square:\n    \
     the mean, over its moves,\n    of the layer before",
];

/// What is shown of an algorithm at one step.
#[derive(Default)]
struct Frame {
    step: u32,
    last: u32,
    picture: Html,
    words: String,
    code: Html,
}

#[component]
pub fn Page() -> Html {
    let mut scene = use_scene();
    let named = ALGORITHMS.map(|(name, _, algorithm)| (name, algorithm));
    let algorithm = scene.read(|settings| settings.choice("algorithm", "an algorithm", &named));
    let algorithm = algorithm.flatten().unwrap_or(Algorithm::Memo);
    let asked = read_step(&mut scene);
    let question = scene.question.clone();
    let is_table = algorithm == Algorithm::Table;
    let layer = asked.unwrap_or(1).min(question.moves);
    let calls = TraceCalls { question: question.clone(), memoised: algorithm == Algorithm::Memo };
    let trace = use_job(scene.ask(calls).filter(|_| !is_table));
    let table = use_job(scene.ask(scene.chances(Direction::Backward, layer)).filter(|_| is_table));
    let efforts = use_job(scene.ask(Measure(question.clone())));
    let filled = scene.last(&table).filter(|_| is_table);
    let shading = use_shading(&scene, filled.clone());
    let onstep = scene.router.setter::<u32>("step", Step::Gesture);

    let frame = match trace.fresh() {
        Some(calls) => recursion_frame(&scene, algorithm, calls, asked, &onstep),
        None if is_table => table_frame(&scene, layer, filled.as_deref(), shading.clone()),
        None if scene.is_refused() => Frame { picture: inset(&scene, None), ..Frame::default() },
        None => Frame::default(),
    };
    let is_cut_short = trace.fresh().is_some() && question.moves > TraceCalls::MOST_MOVES;
    let remark = is_cut_short
        .then(|| format!("The tree is drawn for only {} moves.", TraceCalls::MOST_MOVES));
    let figure = html! {
        <>
            <p class="caption tree-remark">{ remark }</p>
            { frame.picture }
            <Playback label="Step" step={frame.step} last={frame.last} step_ms={STEP_MS} onchange={onstep} />
        </>
    };
    let measured = efforts.fresh().map_or(&[][..], Vec::as_slice);
    html! {
        <>
            { lab_tabs(&scene) }
            <Lab
                class="sheet stepped"
                title="Three algorithms"
                lead={sentence(measured)}
                {figure}
                notes={chart(&scene, measured)}
                stale={is_table && table.is_stale()}
                refused={scene.is_refused()}
            >
                { segments(&scene, "algorithm", &ALGORITHMS, &algorithm) }
                if !scene.is_refused() {
                    <pre class="pseudocode">{ frame.code }</pre>
                    <p class="narration spoiler" aria-live="polite">{ frame.words }</p>
                }
                { legend("The colours of this layer", shading.as_deref()) }
                { missing_fractions(filled.as_deref(), shading.as_deref()) }
                { moves_field(&scene) }
                if question.moves > DEEPEST {
                    <p class="remark">{ format!("The work is counted for only {DEEPEST} moves.") }</p>
                }
                { field_if_bad(&scene, "step", "Step") }
                <Waiting work={efforts.work.clone()} />
                <Waiting work={if is_table { table.work.clone() } else { trace.work.clone() }} />
                { settings(&scene, Html::default()) }
            </Lab>
        </>
    }
}

fn code_line(text: &str, is_current: bool) -> Html {
    html! { <div class={classes!(is_current.then_some("current"))}>{ text }</div> }
}

fn inset(scene: &Scene, shading: Option<Rc<Shading>>) -> Html {
    html! { <div class="inset"><Board scene={scene.clone()} {shading} at={None::<Square>} /></div> }
}

fn recursion_frame(
    scene: &Scene,
    algorithm: Algorithm,
    calls: &[Call],
    asked: Option<u32>,
    onstep: &Callback<u32>,
) -> Frame {
    let moments = moments(calls);
    // It opens where the memo is first used, or about as far in.
    let first_hit = moments.iter().position(|now| calls[now.call].ending == Ending::Remembered);
    let step = asked.map_or(first_hit.unwrap_or(60), |step| step as usize).min(moments.len() - 1);
    let call = &calls[moments[step].call];
    let returns = moments[step].returns;
    let current: &[usize] = match call.ending {
        Ending::Fell => &[1],
        Ending::Survived => &[2],
        Ending::Remembered => &[3],
        Ending::Averaged if returns => &[5, 6],
        Ending::Averaged => &[4],
    };
    let mut code = Vec::new();
    for (place, (text, is_memo_only)) in RECURSIVE.into_iter().enumerate() {
        if !is_memo_only || algorithm == Algorithm::Memo {
            code.push(code_line(text, current.contains(&place)));
        }
    }
    Frame {
        step: step as u32,
        last: moments.len() as u32 - 1,
        picture: tree(scene, calls, &moments, step, onstep.clone()),
        words: narration(scene, call, returns),
        code: code.into_iter().collect(),
    }
}

fn table_frame(
    scene: &Scene,
    layer: u32,
    filled: Option<&Answered<Wander>>,
    shading: Option<Rc<Shading>>,
) -> Frame {
    // The words are about the layer on the board, which may be behind the slider.
    let shown = filled.map_or(layer, |filled| filled.request.question.moves);
    let moves = counted(shown, "move");
    Frame {
        step: layer,
        last: scene.question.moves,
        picture: inset(scene, shading),
        words: format!("Layer {shown}: the chance to survive {moves} from each square."),
        code: html! { <>{ code_line(TABULAR[0], shown == 0) }{ code_line(TABULAR[1], shown > 0) }</> },
    }
}

fn sentence(efforts: &[Effort]) -> Html {
    let Some(it) = efforts.last() else { return html! { "Running all three…" } };
    let stopped = || html! { format!("was stopped at {} calls", grouped(RECURSION_BUDGET)) };
    let did = |name, verb: &str, count: u32, noun: &str| {
        html! { <>{ verb }{ output(name, count, counted(count, noun)) }</> }
    };
    html! {
        <>
            { format!("For {}, plain recursion ", counted(it.moves, "move")) }
            { it.recursion.map_or_else(stopped, |paths| did("recursion", "follows ", paths, "path")) }{ ". The memo " }
            { it.memoised.map_or_else(stopped, |looks| did("memo", "looks at ", looks, "move")) }
            { ", and the table at " }{ output("table", it.table, grouped(it.table)) }{ "." }
        </>
    }
}

fn chart(scene: &Scene, efforts: &[Effort]) -> Html {
    const HIGHEST_POWER: f64 = 9.5;
    let walk = &scene.question.walk;
    let (moves, squares) = (walk.piece.leaps().len() as f64, walk.size.area() as f64);
    let series = |name, work: &dyn Fn(&Effort) -> Option<f64>| {
        let point = |it: &Effort| {
            Some((f64::from(it.moves), work(it)?.log10()))
                .filter(|p| (0.0..HIGHEST_POWER).contains(&p.1))
        };
        Series { name, points: efforts.iter().filter_map(point).collect() }
    };
    let [paths, looks] = if moves == 8.0 {
        ["Bound: 8ᵏ", "Bound: 8n²k"]
    } else {
        ["Bound: 4ᵏ", "Bound: 4n²k"]
    };
    let all = [
        series("Recursion", &|it| it.recursion.map(f64::from)),
        series(paths, &|it| Some(moves.powf(it.moves.into()))),
        series("Memo", &|it| it.memoised.map(f64::from)),
        series("Table", &|it| Some(it.table.into())),
        series(looks, &|it| Some(moves * squares * f64::from(it.moves))),
    ];
    let x = format!("Moves, 0 to {}", efforts.last().map_or(0, |it| it.moves));
    let point = &|(moves, power): (f64, f64)| {
        [moves.to_string(), grouped(10_f64.powf(power).round() as u64)]
    };
    let axes = Axes { x: &x, y: |power| power_of_ten(power as i64), point, least_step: 1.0 };
    html! {
        <>
            <section><h2>{ "The work, as counted" }</h2>{ plot("Work against moves", &axes, &all, None) }</section>
            <section>
                <h2>{ "Why remembering pays" }</h2>
                <p>
                    { "Recursion follows every path, and there are up to 8ᵏ. But what lies ahead depends only on the \
                       square and the moves to go, and a board of n² squares has only n²k such pairs. The memo works \
                       each out once, when it is first needed. The table works them all out, in order." }
                </p>
                <p class="caption">
                    { format!("Each point is a real run, for up to {DEEPEST} moves. A line ends where its run was stopped.") }
                </p>
            </section>
        </>
    }
}
