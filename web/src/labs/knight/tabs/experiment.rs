//! Real, seeded knights beside the exact answer.

use super::{lab_tabs, read_step};
use crate::jobs::use_job;
use crate::labs::knight::board::Board;
use crate::labs::knight::controls::{field_if_bad, segments, settings};
use crate::labs::knight::heatmap::{Heatmap, centre};
use crate::labs::knight::legend::{legend, missing_fractions};
use crate::labs::knight::numbers::Numbers;
use crate::labs::knight::scene::{Look, Options, Scene, use_scene};
use crate::labs::knight::shading::Shading;
use crate::shell::{Step, use_link_state};
use crate::widgets::chart::{Axes, Series, plot};
use crate::widgets::{Button, Field, Icon, Lab, Playback, Waiting, output, secret, use_after};
use plyground_core::base::{BoardSize, Square, text::grouped};
use plyground_core::knight::experiment::wilson;
use plyground_engine::format::counted;
use plyground_engine::knight::{Direction, Release, Released, Whereabouts};
use std::rc::Rc;
use yew::prelude::*;

const SIZES: Options<u32> =
    [("1", "One", 1), ("100", "100", 100), ("1000000", "A million", 1_000_000)];
const MOVE_MS: u32 = 450;

/// Where the first knight is after each move, and that place in the picture. It may end off the board.
fn journey(scene: &Scene, choices: &[u8]) -> Vec<(Option<Square>, (i32, i32))> {
    let (walk, from) = (&scene.question.walk, scene.question.from);
    let hop = |at: &mut Option<Square>, &choice: &u8| {
        let here = (*at)?;
        let (leap, to) = *walk.choices(here).get(usize::from(choice))?;
        *at = to;
        Some((to, centre(walk.size, here, leap)))
    };
    std::iter::once((Some(from), centre(walk.size, from, (0, 0))))
        .chain(choices.iter().scan(Some(from), hop))
        .collect()
}

/// The experiment's map and the theory's, in the same colours.
fn shade(
    size: BoardSize,
    look: Look,
    found: &Released,
    theory: &Whereabouts,
) -> (Option<Rc<Shading>>, Rc<Shading>) {
    let theory = Shading::new(size, &theory.map.0, &theory.fractions, look.scale, look.numbers);
    let (released, _) = totals(found);
    if released == 1 {
        return (None, Rc::new(theory));
    }
    let mut shares = Vec::new();
    if look.numbers == Numbers::Fraction {
        for &log10 in &found.map.0 {
            let count = (10_f64.powf(log10) * f64::from(released)).round() as u32;
            shares.push(share(count, released));
        }
    }
    let observed = Shading::new(size, &found.map.0, &shares, look.scale, look.numbers);
    (Some(Rc::new(observed.spanning(&theory))), Rc::new(theory.spanning(&observed)))
}

/// Not in lowest terms, so that the count can still be read.
fn share(count: u32, released: u32) -> String {
    if count == 0 { "0".to_owned() } else { format!("{count}/{released}") }
}

/// The pieces released, and the survivors.
fn totals(found: &Released) -> (u32, u32) {
    found.tally.last().copied().unwrap_or((1, 0))
}

/// The move that the one knight has come to. It sets off by itself, unless the link has a step.
#[hook]
fn use_step(request: &Release, asked: Option<u32>, last: u32) -> u32 {
    let ticks = use_memo(request.clone(), |_| std::cell::Cell::new(0));
    let redraw = use_force_update();
    let unasked = if crate::browser::prefers_stillness() { last } else { ticks.get() };
    let step = asked.unwrap_or(unasked).min(last);
    use_after((asked.is_none() && step < last).then_some(step), MOVE_MS, move || {
        ticks.set(step + 1);
        redraw.force_update();
    });
    step
}

#[component]
pub fn Page() -> Html {
    let mut scene = use_scene();
    let (request, error) = (*use_link_state::<Release>()).clone();
    scene.error = scene.error.take().or(error);
    let asked = read_step(&mut scene);
    let run = use_job(scene.ask(request.clone()));
    let exact = use_job(scene.ask(scene.chances(Direction::Forward, scene.question.moves)));
    // The two maps are compared, so both must be of this scene.
    let found = run.fresh().zip(exact.fresh());
    let answers = (run.last.clone(), exact.last.clone(), found.is_some(), scene.look);
    let shadings = use_memo(answers, |_| {
        found.map(|(found, theory)| shade(scene.question.walk.size, scene.look, found, theory))
    });
    let (observed, theory) = Option::clone(&shadings).unzip();

    let journey = match found {
        Some((found, _)) if request.knights == 1 => journey(&scene, &found.first_choices),
        _ => Vec::new(),
    };
    let last = journey.len().saturating_sub(1) as u32;
    let step = use_step(&request, asked, last);
    let walked = journey.get(..=step as usize).unwrap_or_default();
    let onstep = scene.router.setter::<u32>("step", Step::Gesture);
    let figure = html! {
        <>
            { boards(&scene, request.knights, walked, observed.flatten(), theory.clone()) }
            if request.knights == 1 {
                <Playback label="Move" {step} {last} step_ms={MOVE_MS} onchange={onstep} />
            } else if let Some((found, exact)) = found {
                { chart(found, exact.log10_survival, scene.look.numbers) }
            }
        </>
    };
    let lead =
        found.map_or(html! { "Releasing…" }, |(found, exact)| sentence(&scene, found, exact));
    let again = {
        let (router, next) = (scene.router.clone(), request.seed.0.wrapping_add(1));
        move |()| {
            router.edit(Step::New, |settings| {
                settings.set("seed", next.to_string());
                settings.remove("step");
            });
        }
    };
    html! {
        <>
            { lab_tabs(&scene) }
            <Lab class="sheet" title="Experiment beside theory" {lead} {figure} refused={scene.is_refused()}>
                { segments(&scene, "knights", &SIZES, &request.knights) }
                <Button class="primary" icon={Icon::Restart} label="Release again" onclick={again} />
                <div class="fields">
                    <Field name="moves" label="Moves" default="10" error={scene.error.clone()} />
                    <Field name="seed" label="Seed" default="1" error={scene.error.clone()} />
                </div>
                { field_if_bad(&scene, "step", "Step") }
                <Waiting work={run.work.clone()} />
                <Waiting work={exact.work.clone()} />
                { legend("The share on each square", theory.as_deref()) }
                { missing_fractions(exact.last.as_deref(), theory.as_deref()) }
                { settings(&scene, Html::default()) }
            </Lab>
        </>
    }
}

fn boards(
    scene: &Scene,
    knights: u32,
    walked: &[(Option<Square>, (i32, i32))],
    observed: Option<Rc<Shading>>,
    theory: Option<Rc<Shading>>,
) -> Html {
    let trail: Vec<String> = walked.iter().map(|(_, (x, y))| format!("{x},{y}")).collect();
    let at = walked.last().map_or(Some(scene.question.from), |&(at, _)| at);
    let theory = theory.filter(|_| !scene.router.is_hiding());
    let mut caption = "Experiment".to_owned();
    if !scene.is_refused() {
        caption += &format!(": {}", counted(knights, scene.piece()));
    }
    html! {
        <div class="pair">
            <figure>
                <figcaption class="caption">{ caption }</figcaption>
                <Board scene={scene.clone()} shading={observed} {at}>
                    <polyline class="trail" points={trail.join(" ")} />
                </Board>
            </figure>
            <figure>
                <figcaption class="caption">{ "Theory: the exact chances" }</figcaption>
                <div class="twin" role="img" aria-label="The exact heatmap, which the first tab reads out">
                    <Heatmap walk={scene.question.walk.clone()} at={None::<Square>} shading={theory} />
                </div>
            </figure>
        </div>
    }
}

fn sentence(scene: &Scene, found: &Released, exact: &Whereabouts) -> Html {
    let numbers = scene.look.numbers;
    let (released, survivors) = totals(found);
    let words = numbers.headline(exact.log10_survival, exact.exact.as_deref());
    let survival = output("survival", exact.survival, words);
    if released == 1 {
        let fate = if survivors == 1 {
            "lasts all".to_owned()
        } else {
            format!("falls off at move {} of its", found.first_choices.len())
        };
        let moves = counted(scene.question.moves, "move");
        let opening = format!("This {} {fate} {moves}. The chance of lasting is ", scene.piece());
        return html! { <>{ opening }{ survival }{ "." }</> };
    }
    let log10_share = (f64::from(survivors) / f64::from(released)).log10();
    let estimate = numbers.headline(log10_share, Some(&share(survivors, released)));
    let (low, high) = wilson(survivors, released);
    let [low, high] = [low, high].map(|chance| numbers.full(chance.log10()));
    html! {
        <>
            { output("survivors", survivors, grouped(survivors)) }
            { format!(" of {} are still on: ", grouped(released)) }
            <b>{ secret(estimate) }</b>
            <span class="spoiler">{ format!(", with a 95% interval from {low} to {high}") }</span>
            { ". The exact chance is " }{ survival }{ "." }
        </>
    }
}

fn chart(found: &Released, log10_exact: f64, numbers: Numbers) -> Html {
    let (released, _) = totals(found);
    // The first few say next to nothing, and would flatten the rest.
    let first = (released / 1000).max(10).min(released / 2).max(1);
    // Drawn at 0 or 1 only if it is that, so that the table can tell it from an estimate.
    let mut exact = 10_f64.powf(log10_exact);
    if log10_exact.is_finite() && log10_exact < 0.0 {
        exact = exact.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON);
    }
    let series = |name, of: &dyn Fn(u32, u32) -> f64| {
        let point =
            |&(n, alive): &(u32, u32)| ((f64::from(n) / f64::from(first)).log10(), of(alive, n));
        let counted = found.tally.iter().filter(|&&(n, _)| n >= first);
        Series { name, points: counted.map(point).collect() }
    };
    let mut band = series("95% Wilson interval", &|alive, n| wilson(alive, n).0);
    band.points.extend(series("", &|alive, n| wilson(alive, n).1).points.into_iter().rev());
    let all = [
        series("Estimate", &|alive, n| f64::from(alive) / f64::from(n)),
        series("Exact", &|_, _| exact),
        band,
    ];
    let x = format!("Released, {} to {}, on a log scale", grouped(first), grouped(released));
    let point = &|(power, chance): (f64, f64)| {
        let pieces = (f64::from(first) * 10_f64.powf(power)).round() as u64;
        let log10 = if chance == exact { log10_exact } else { chance.log10() };
        [grouped(pieces), numbers.full(log10)]
    };
    let axes = Axes { x: &x, y: numbers.tick(), point, least_step: 1e-6 };
    html! { <div class="bounds">{ plot("The estimate closing in", &axes, &all, None) }</div> }
}
