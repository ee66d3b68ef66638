//! The Algorithms tab: plain recursion, the memo and the table, stepped through and counted.

use super::parts::board::{Board, use_shading};
use super::parts::call_tree::{call_tree, events};
use super::parts::controls::{field_if_bad, folds, moves_field, segments};
use super::parts::legend::{legend, missing_fractions};
use super::parts::shading::Shading;
use super::state::choices::ALGORITHMS;
use super::state::{Algorithm, AlgorithmsState, Inputs, key, lab_tabs, use_inputs};
use super::words::{algorithms as words, board::moves_axis};
use crate::jobs::{Answered, use_job};
use crate::shell::{Step, use_link_state};
use crate::widgets::chart::{Axes, Series, plot};
use crate::widgets::{Lab, Playback, Waiting};
use plyground_core::base::{Square, text::grouped};
use plyground_core::knight::call_log::{Call, DEEPEST, Ending};
use plyground_engine::format::power_of_ten;
use plyground_engine::knight::{CountWork, Direction, FindChances, TraceCalls, WorkCount};
use std::rc::Rc;
use yew::prelude::*;

const STEP_MS: u32 = 700;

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
    narration: String,
    code: Html,
}

#[component]
pub fn Page() -> Html {
    let link = use_link_state::<AlgorithmsState>();
    let (state, error) = &*link;
    let inputs = use_inputs(&state.shared, error);
    let algorithm = state.algorithm;
    let question = inputs.question.clone();
    let is_table = algorithm == Algorithm::Table;
    let layer = state.step.unwrap_or(1).min(question.moves);
    let calls = TraceCalls { question: question.clone(), memoised: algorithm == Algorithm::Memo };
    let trace = use_job(inputs.ask(calls).filter(|_| !is_table));
    let table =
        use_job(inputs.ask(inputs.chances(Direction::Backward, layer)).filter(|_| is_table));
    let counting = use_job(inputs.ask(CountWork(question.clone())));
    let filled = inputs.last(&table).filter(|_| is_table);
    let shading = use_shading(&inputs, filled.clone());
    let onstep = inputs
        .router
        .updater(Step::Gesture, |state: &mut AlgorithmsState, step| state.step = Some(step));

    let frame = match trace.fresh() {
        Some(calls) => recursion_frame(&inputs, algorithm, calls, state.step, &onstep),
        None if is_table => table_frame(&inputs, layer, filled.as_deref(), shading.clone()),
        None if inputs.is_refused() => Frame { picture: inset(&inputs, None), ..Frame::default() },
        None => Frame::default(),
    };
    let is_cut_short = trace.fresh().is_some() && question.moves > TraceCalls::MOST_MOVES;
    let remark = is_cut_short.then(words::tree_is_cut_short);
    let figure = html! {
        <>
            <p class="caption tree-remark">{ remark }</p>
            { frame.picture }
            <Playback label="Step" step={frame.step} last={frame.last} step_ms={STEP_MS} onchange={onstep} />
        </>
    };
    let counts = counting.fresh().map_or(&[][..], Vec::as_slice);
    html! {
        <>
            { lab_tabs(&inputs) }
            <Lab
                class="sheet stepped"
                title="Three algorithms"
                lead={words::lead(counts.last())}
                {figure}
                notes={notes(&inputs, counts)}
                stale={is_table && table.is_stale()}
                refused={inputs.is_refused()}
            >
                { segments(&inputs, &ALGORITHMS, algorithm) }
                if !inputs.is_refused() {
                    <pre class="pseudocode">{ frame.code }</pre>
                    <p class="narration spoiler" aria-live="polite">{ frame.narration }</p>
                }
                { legend("The colours of this layer", shading.as_deref()) }
                { missing_fractions(filled.as_deref(), shading.as_deref()) }
                { moves_field(&inputs) }
                if question.moves > DEEPEST {
                    <p class="remark">{ words::count_is_cut_short() }</p>
                }
                { field_if_bad(&inputs, key::STEP, "Step") }
                <Waiting work={counting.work.clone()} />
                <Waiting work={if is_table { table.work.clone() } else { trace.work.clone() }} />
                { folds(&inputs, Html::default()) }
            </Lab>
        </>
    }
}

fn code_line(text: &str, is_current: bool) -> Html {
    html! { <div class={classes!(is_current.then_some("current"))}>{ text }</div> }
}

fn inset(inputs: &Inputs, shading: Option<Rc<Shading>>) -> Html {
    html! { <div class="inset"><Board inputs={inputs.clone()} {shading} at={None::<Square>} /></div> }
}

fn recursion_frame(
    inputs: &Inputs,
    algorithm: Algorithm,
    calls: &[Call],
    asked: Option<u32>,
    onstep: &Callback<u32>,
) -> Frame {
    let events = events(calls);
    // It opens where the memo is first used, or about as far in.
    let first_hit = events.iter().position(|event| calls[event.call].ending == Ending::Remembered);
    let step = asked.map_or(first_hit.unwrap_or(60), |step| step as usize).min(events.len() - 1);
    let call = &calls[events[step].call];
    let returns = events[step].returns;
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
        last: events.len() as u32 - 1,
        picture: call_tree(inputs, calls, &events, step, onstep.clone()),
        narration: words::narration(inputs, call, returns),
        code: code.into_iter().collect(),
    }
}

fn table_frame(
    inputs: &Inputs,
    layer: u32,
    filled: Option<&Answered<FindChances>>,
    shading: Option<Rc<Shading>>,
) -> Frame {
    // The words are about the layer on the board, which may be behind the slider.
    let shown = filled.map_or(layer, |filled| filled.request.question.moves);
    Frame {
        step: layer,
        last: inputs.question.moves,
        picture: inset(inputs, shading),
        narration: words::layer(shown),
        code: html! { <>{ code_line(TABULAR[0], shown == 0) }{ code_line(TABULAR[1], shown > 0) }</> },
    }
}

fn notes(inputs: &Inputs, counts: &[WorkCount]) -> Html {
    const HIGHEST_POWER: f64 = 9.5;
    let walk = &inputs.question.walk;
    let leaps = walk.piece.leaps().len() as f64;
    let squares = walk.size.area() as f64;
    let series = |name, work: &dyn Fn(&WorkCount) -> Option<f64>| {
        let point = |count: &WorkCount| {
            let power = work(count)?.log10();
            (0.0..HIGHEST_POWER).contains(&power).then_some((f64::from(count.moves), power))
        };
        Series { name, points: counts.iter().filter_map(point).collect() }
    };
    let [paths, looks] = if leaps == 8.0 {
        ["Bound: 8ᵏ", "Bound: 8n²k"]
    } else {
        ["Bound: 4ᵏ", "Bound: 4n²k"]
    };
    let all = [
        series("Recursion", &|count| count.recursion.map(f64::from)),
        series(paths, &|count| Some(leaps.powf(count.moves.into()))),
        series("Memo", &|count| count.memoised.map(f64::from)),
        series("Table", &|count| Some(count.table.into())),
        series(looks, &|count| Some(leaps * squares * f64::from(count.moves))),
    ];
    let x = moves_axis(counts.last().map_or(0, |count| count.moves as usize));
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
                <p class="caption">{ words::chart_caption() }</p>
            </section>
        </>
    }
}
