//! One square's number, as the sum that makes it.

use super::lab_tabs;
use crate::jobs::use_job;
use crate::labs::knight::board::{Board, use_shading};
use crate::labs::knight::controls::{segments, settings, use_moves};
use crate::labs::knight::heatmap::centre;
use crate::labs::knight::legend::{legend, missing_fractions};
use crate::labs::knight::scene::{Scene, use_scene};
use crate::labs::knight::shading::Shading;
use crate::widgets::{Lab, Waiting, alert, output};
use plyground_core::base::Square;
use plyground_engine::format::counted;
use plyground_engine::knight::{Direction, SquareText};
use yew::prelude::*;

const WAYS: [(&str, &str, Direction); 2] = [
    ("backward", "Surviving from here", Direction::Backward),
    ("forward", "Arriving here", Direction::Forward),
];

#[component]
pub fn Page() -> Html {
    let mut scene = use_scene();
    let (walk, moves) = (scene.question.walk.clone(), scene.question.moves);
    let named = WAYS.map(|(name, _, way)| (name, way));
    let direction = scene.read(|settings| settings.choice("map", "a map", &named));
    let direction = direction.flatten().unwrap_or(Direction::Backward);
    let names = scene.look.names;
    let read_square = |text: &str| SquareText::one(text).read(names, walk.size);
    let picked = scene.read(|settings| settings.read("square", read_square)).flatten();
    let picked = picked.map_or(scene.question.from, |squares| squares[0]);
    let square = if walk.is_safe(picked) { picked } else { scene.question.from };
    let now = use_job(scene.ask(scene.chances(direction, moves)));
    let before = use_job(scene.ask(scene.chances(direction, moves.saturating_sub(1))));
    let earlier = scene.last(&before);
    let sums = use_shading(&scene, scene.last(&now));
    let terms = use_shading(&scene, earlier.clone());
    let slider = use_moves(&scene);
    // Both layers must be of this scene, or the sum would not be true.
    let layers = sums
        .as_deref()
        .zip(terms.as_deref())
        .filter(|_| now.fresh().is_some() && before.fresh().is_some());

    let lead = layers.map(|(sums, _)| sentence(&scene, square, direction, sums));
    let reach = walk.piece.leaps().iter().map(|leap| leap.0).max().unwrap_or(0).min(3);
    let figure = html! {
        <div
            class="with-margin"
            style={format!("--reach: {reach}; --side: {}", walk.size.files().max(walk.size.ranks()))}
        >
            <Board scene={scene.clone()} shading={terms.clone()} at={None::<Square>} sets="square">
                { arrows(&scene, square, direction, moves > 0) }
            </Board>
        </div>
    };
    html! {
        <>
            { lab_tabs(&scene) }
            <Lab
                class="compact"
                title="The recurrence"
                lead={lead.unwrap_or_default()}
                {figure}
                stale={now.is_stale() || before.is_stale()}
                refused={scene.is_refused()}
            >
                if picked != square {
                    <p class="remark">{ format!("{} is a hole, so this is the start’s sum.", scene.name(picked)) }</p>
                }
                { alert(scene.error.as_ref(), &["square"]) }
                { segments(&scene, "map", &WAYS, &direction) }
                if moves == 0 {
                    <p>{ "With no move made there is nothing to add up. This is where the recurrence starts." }</p>
                } else {
                    if let Some((sums, terms)) = layers {
                        { sum(&scene, square, direction, sums, terms) }
                    }
                }
                { slider }
                <Waiting work={now.work.clone()} />
                if now.fresh().is_some() {
                    <Waiting work={before.work.clone()} />
                }
                if let Some(earlier) = &earlier {
                    { legend(&caption(earlier.request.question.moves), terms.as_deref()) }
                }
                { missing_fractions(earlier.as_deref(), terms.as_deref()) }
                { settings(&scene, Html::default()) }
            </Lab>
        </>
    }
}

fn caption(moves: u32) -> String {
    format!("Pick a square. Numbers are for {}", counted(moves, "move"))
}

fn sentence(scene: &Scene, square: Square, direction: Direction, sums: &Shading) -> Html {
    let log10 = sums.log10(square);
    let words = sums.numbers.headline(log10, sums.fraction(square));
    let (opening, link) = match direction {
        Direction::Backward => ("The chance to survive ", " from "),
        _ => ("The chance, after ", ", of being on "),
    };
    html! {
        <>
            { opening }<b>{ counted(scene.question.moves, "move") }</b>{ link }<b>{ scene.name(square) }</b>
            { " is " }{ output("chance", 10_f64.powf(log10), words) }{ "." }
        </>
    }
}

fn arrows(scene: &Scene, square: Square, direction: Direction, has_moves: bool) -> Html {
    let walk = &scene.question.walk;
    let (x, y) = centre(walk.size, square, (0, 0));
    let arrow = |(leap, to): ((i16, i16), Option<Square>)| {
        let (dx, dy) = (f64::from(leap.0) * 100.0, f64::from(leap.1) * -100.0);
        // It stops short of both squares' middles, to leave their numbers clear.
        let (near, far) = (42.0, dx.hypot(dy) - 36.0);
        let (tail, tip, back) =
            if direction == Direction::Backward { (near, far, -16.0) } else { (far, near, 16.0) };
        let d = format!("M{tail:.0} 0H{tip:.0}m{back} -10L{tip:.0} 0l{back} 10");
        let transform = format!("translate({x} {y}) rotate({:.1})", dy.atan2(dx).to_degrees());
        let (end_x, end_y) = centre(walk.size, square, leap);
        html! {
            <g class={classes!("arrow", to.is_none().then_some("lost"))}>
                <path class="halo" d={d.clone()} transform={transform.clone()} />
                <path {d} {transform} />
                if to.is_none() {
                    <text x={end_x.to_string()} y={(end_y + 10).to_string()}>{ "0" }</text>
                }
            </g>
        }
    };
    // A veil over the board, with a window on each square of the sum.
    let window = |to: Square| {
        let (x, y) = centre(walk.size, to, (0, 0));
        format!("M{} {}h100v100h-100z", x - 50, y - 50)
    };
    let windows: String = walk.neighbours(square).into_iter().map(window).collect();
    let (width, height) = (100 * walk.size.files(), 100 * walk.size.ranks());
    html! {
        <>
            if has_moves {
                <path class="veil" d={format!("M0 0H{width}V{height}H0z{windows}")} />
            }
            <rect class="picked" x={(x - 48).to_string()} y={(y - 48).to_string()} width="96" height="96" rx="10" />
            { for walk.choices(square).into_iter().filter(|&(leap, _)| has_moves && leap != (0, 0)).map(arrow) }
        </>
    }
}

fn sum(
    scene: &Scene,
    square: Square,
    direction: Direction,
    sums: &Shading,
    terms: &Shading,
) -> Html {
    let walk = &scene.question.walk;
    let choices = walk.choices(square);
    // Going forward, each square divides its chance by its own number of moves.
    let divisor = |to: Option<Square>| {
        to.filter(|_| direction == Direction::Forward)
            .map_or(choices.len(), |to| walk.choices(to).len())
    };
    let is_shared = choices.iter().all(|&(_, to)| divisor(to) == divisor(choices[0].1));
    let zero = terms.numbers.full(f64::NEG_INFINITY);
    let term = |&(_, to): &(_, Option<Square>)| {
        let own = if is_shared { String::new() } else { format!(" ÷ {}", divisor(to)) };
        html! {
            <li>
                <span class="caption">{ to.map_or_else(|| "off".to_owned(), |to| scene.name(to)) }</span>
                { to.map_or_else(|| zero.clone(), |to| terms.full(to)) }{ own }
            </li>
        }
    };
    let operation = if is_shared {
        format!("Their sum ÷ {} = ", divisor(choices[0].1))
    } else {
        "Their sum = ".to_owned()
    };
    html! {
        <div class="withheld">
            <ul class="terms" aria-label="One move earlier">{ for choices.iter().map(term) }</ul>
            <p class="terms-sum">{ operation }<b>{ sums.full(square) }</b></p>
        </div>
    }
}
