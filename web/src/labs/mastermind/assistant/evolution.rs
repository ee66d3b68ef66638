//! One turn of the genetic solver, generation by generation.

use crate::jobs::Answered;
use crate::labs::mastermind::board::pegs::{code, colour_class, is_tile};
use crate::labs::mastermind::words::assistant as words;
use crate::widgets::Playback;
use crate::widgets::chart::{Series, lines};
use plyground_core::mastermind::{Code, Generation, Symbols};
use plyground_engine::format::counted;
use plyground_engine::mastermind::{Board, Next};
use std::{collections::BTreeMap, rc::Rc};
use yew::prelude::*;

const STEP_MS: u32 = 250;
const WIDTH: f64 = 520.0;
const HEIGHT: f64 = 150.0;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub turn: Rc<Answered<Next>>,
}

#[component]
pub fn EvolutionView(Props { turn }: &Props) -> Html {
    let step = use_state_eq(|| 0_u32);
    let setter = step.setter();
    use_effect_with(turn.clone(), move |_| setter.set(0));
    let Some(trace) = turn.answer.trace.as_ref().filter(|trace| !trace.generations.is_empty())
    else {
        return html! { <p class="caption">{ "The opening is fixed. Breeding starts once there is feedback." }</p> };
    };
    let Board { symbols, rows, .. } = &turn.request.board;
    let last = trace.generations.len() as u32 - 1;
    let now = (*step).min(last);
    let generation = &trace.generations[now as usize];

    let series = |name, measure: fn(&Generation) -> f64| {
        let numbered = trace.generations.iter().zip(0..);
        let points = numbered.map(|(generation, number)| (f64::from(number), measure(generation)));
        Series { name, points: points.collect() }
    };
    let curves = [series("Mean distance", mean_distance), series("Least distance", least_distance)];
    let all = || trace.generations.iter().flat_map(distances);
    let range = (all().min().unwrap_or(0), all().max().unwrap_or(0));
    html! {
        <>
            <h2>{ "Breeding the guess" }</h2>
            <Playback label="Generation" step={now} {last} step_ms={STEP_MS} onchange={move |now| step.set(now)} />
            <figure>
                { population(symbols, generation, range, &|code| rows.iter().all(|row| row.fits(code))) }
                <figcaption class="caption">
                    { words::generation_caption(now, last, trace.restarts) }
                </figcaption>
            </figure>
            <p class="caption"><b>{ counted(generation.eligible, "eligible code", "eligible codes") }</b>{ " found so far" }</p>
            <div class="codes">
                { for trace.eligible.iter().take(generation.eligible as usize).map(|&eligible| code(symbols, eligible)) }
            </div>
            { lines("Distances by generation", "Generation", &curves, Some(now.into())) }
        </>
    }
}

fn distances(generation: &Generation) -> impl Iterator<Item = u32> {
    generation.members.iter().map(|&(_, distance)| distance)
}

fn mean_distance(generation: &Generation) -> f64 {
    distances(generation).map(f64::from).sum::<f64>() / generation.members.len() as f64
}

fn least_distance(generation: &Generation) -> f64 {
    distances(generation).min().unwrap_or(0).into()
}

/// One path for each colour, because this is redrawn several times a second.
fn population(
    symbols: &Symbols,
    generation: &Generation,
    (least, most): (u32, u32),
    fits: &dyn Fn(Code) -> bool,
) -> Html {
    const MOST_COLUMNS: u32 = 20;
    let rules = symbols.rules();
    let span = (most - least + 1).div_ceil(MOST_COLUMNS);
    let mut stacks = BTreeMap::<u32, Vec<Code>>::new();
    for &(code, distance) in &generation.members {
        stacks.entry((distance - least) / span).or_default().push(code);
    }
    let columns = (most - least) / span + 1;
    let pitch = WIDTH / f64::from(columns);
    let tallest = stacks.values().map(Vec::len).max().unwrap_or(1) as f64;
    let peg = (pitch - 10.0).min(64.0) / rules.pegs() as f64;
    let rise = (HEIGHT / tallest).min(7.0);

    let mut paths = BTreeMap::<_, String>::new();
    let mut marks = String::new();
    for (&column, stack) in &stacks {
        let left = (f64::from(column) + 0.5) * pitch - peg * rules.pegs() as f64 / 2.0;
        for (level, &code) in stack.iter().enumerate() {
            let top = HEIGHT - (level + 1) as f64 * rise;
            let block = |x: f64, width: f64| {
                format!("M{x:.1} {top:.1}h{width:.1}v{:.1}h-{width:.1}z", rise * 0.8)
            };
            for (place, colour) in code.colours().enumerate() {
                *paths.entry(colour).or_default() += &block(left + place as f64 * peg, peg);
            }
            let width = peg * rules.pegs() as f64;
            if fits(code) {
                marks += &block(left - 4.0, 3.0);
                marks += &block(left + width + 1.0, 3.0);
            }
        }
    }
    let spoken: Vec<String> = stacks
        .iter()
        .map(|(column, stack)| format!("{}: {}", least + column * span, stack.len()))
        .collect();
    // Plain tiles differ by their darkness.
    let shade = |number: u8| (0.15 + f64::from(number) * 0.09).to_string();
    html! {
        <svg
            class="chart population"
            viewBox={format!("0 -2 {WIDTH} {}", HEIGHT + 22.0)}
            role="img"
            aria-label={format!("Codes at each distance. {}", spoken.join("; "))}
        >
            for (colour, d) in paths {
                <path
                    class={classes!("pegs", colour_class(symbols, colour))}
                    {d}
                    opacity={is_tile(symbols, colour).then(|| shade(colour.number()))}
                />
            }
            <path class="fits" d={marks} />
            for column in 0..columns {
                <text x={format!("{:.1}", (f64::from(column) + 0.5) * pitch)} y={(HEIGHT + 16.0).to_string()}>
                    { least + column * span }
                </text>
            }
        </svg>
    }
}
