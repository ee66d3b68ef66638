use super::mex::{mex, remains, table};
use super::plot::plot;
use crate::jobs::use_job;
use crate::labs::values::answer::{readings, use_answer};
use crate::labs::values::lab_tabs;
use crate::labs::values::undo::Undo;
use crate::routes::Route;
use crate::shell::{Router, Step, use_link_state, use_router};
use crate::widgets::markup::section;
use crate::widgets::{Field, Lab, output};
use plyground_core::base::text::{grouped, listed};
use plyground_core::values::heaps::Code;
use plyground_engine::Settings;
use plyground_engine::values::{Grundy, GrundyValues, Heaps, MisereHeaps, MisereValues, SumResult};
use yew::prelude::*;

const EXAMPLES: [(&str, &str, &str); 5] = [
    ("Kayles", "0.77", ""),
    ("Dawson’s chess", "0.137", ""),
    ("Subtract 2, 5, 7", "subtract(2,5,7)", ""),
    ("0.156", "0.156", "8000"),
    ("Officers", "0.6", "5000"),
];
/// Misère values are asked for no further, since few games get that far.
const MOST_MISERE: u32 = 2000;

#[component]
pub fn Page() -> Html {
    let router = use_router();
    let parsed = use_link_state::<Heaps>();
    let (heaps, unread) = &*parsed;
    // Without its sum, a game is still the visitor's. Without its code or its length, it is the example.
    let is_theirs = unread.as_ref().is_none_or(|error| error.key == "sum");
    let normal = use_answer(is_theirs.then(|| Grundy(heaps.clone())));
    let misere = use_job(is_theirs.then(|| MisereHeaps {
        heaps: Heaps { up_to: heaps.up_to.min(MOST_MISERE), ..heaps.clone() },
        is_best_effort: true,
    }));
    let refused = !is_theirs || normal.refusal.is_some();
    let error = unread.clone().or(normal.refusal.clone());
    let read = router.settings().number("heap", "the heap", 0..=heaps.up_to);
    let picked = read.clone().ok().flatten().unwrap_or(11).min(heaps.up_to);

    // The name and the rules are those of the values on show.
    let code = normal.shown.as_ref().map_or(&heaps.code, |last| &last.request.0.code);
    let found = normal.shown.as_ref().map(|last| &last.answer);
    let same_game = misere.last.as_ref().filter(|last| last.request.heaps.code == *code);
    let figure = found.map(|found| {
        let explained = read.is_ok().then_some(code);
        figure(&router, found, same_game.map(|last| &last.answer), picked as usize, explained)
    });
    html! {
        <>
            { lab_tabs(&router) }
            <Lab
                class="sheet heap-lab withholds"
                title={if is_theirs { title(code) } else { "A heap game".to_owned() }}
                lead={found.map(lead).unwrap_or_default()}
                figure={figure.unwrap_or_default()}
                stale={normal.is_stale()}
                {refused}
                notes={notes()}
            >
                <div class="fields">
                    <Field name="code" class="whole" label="Code" default="0.77" placeholder="0.77" error={error.clone()} />
                    <Field name="up-to" label="Heaps up to" default="200" placeholder="200" error={error.clone()} />
                    <Field name="heap" label="Explain heap" default={picked.to_string()} error={read.clone().err()} />
                </div>
                { readings(&Heaps::readings(router.settings())) }
                { normal.waiting() }
                if is_theirs { <p>{ code.rules().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ") }</p> }
                { examples(&router) }
                <div class="fields">
                    <Field name="sum" class="whole" label="Who wins these heaps?" placeholder="like 4, 5, 7" {error} />
                </div>
                if !heaps.sum.is_empty() && !refused {
                    <ul class="starts" aria-live="polite">
                        { normal.job.fresh().map(|found| sum("Normal play", "outcome", found.sum.as_ref())) }
                        { misere.fresh().map(|found| sum("Misère", "misere_outcome", found.sum.as_ref())) }
                    </ul>
                }
            </Lab>
        </>
    }
}

fn title(code: &Code) -> String {
    let written = code.to_string();
    match code.name() {
        Some(name) if written.contains('.') => format!("{name}, {}", written.replace("...", "…")),
        Some(name) => name.to_owned(),
        None => format!("The heap game {written}"),
    }
}

/// With the game's code, the picked heap is explained too.
fn figure(
    router: &Router,
    GrundyValues { values, period, .. }: &GrundyValues,
    misere: Option<&MisereValues>,
    picked: usize,
    explained: Option<&Code>,
) -> Html {
    let picked = picked.min(values.len() - 1);
    let onpick = router.setter::<u32>("heap", Step::Gesture);
    html! {
        <>
            { plot(values, *period, picked, onpick.clone()) }
            { table(values, misere, picked, &onpick) }
            if let Some(code) = explained {
                <p class="working">
                    { format!("A heap of {} is worth ", grouped(picked as u64)) }
                    { output("nim_value", values[picked], values[picked].to_string()) }
                    { ", the least value that no move from it reaches. Under each value is what such moves leave." }
                </p>
                <div>{ mex(code, values, picked) }</div>
            }
        </>
    }
}

fn examples(router: &Router) -> Html {
    let example = |(name, code, up_to): (&str, &str, &str)| {
        let mut settings = Settings::from_iter([("code", code)]);
        settings.set_or_remove("up-to", up_to.to_owned());
        settings.set_or_remove("sum", router.settings().get("sum").unwrap_or_default().to_owned());
        html! { <a class="button" href={router.href_with(Route::Heaps, settings)}>{ name }</a> }
    };
    html! {
        <div class="chips" role="group" aria-label="Examples">
            <>{ for EXAMPLES.map(example) }</>
            <Undo />
        </div>
    }
}

fn lead(found: &GrundyValues) -> Html {
    let Some(period) = found.period else {
        return format!(
            "The heaps up to {} prove no period.",
            grouped(found.values.len() as u64 - 1)
        )
        .into();
    };
    html! {
        <>
            { "From heap " }{ output("preperiod", period.start, grouped(period.start)) }
            { " on, the values repeat with period " }{ output("period", period.length, grouped(period.length)) }
            { "." }<span class="spoiler">{ format!(" The heaps up to {} prove it.", grouped(period.proved_at)) }</span>
        </>
    }
}

fn sum(convention: &'static str, field: &'static str, result: Option<&SumResult>) -> Html {
    let Some(result) = result else {
        return html! { <li><b>{ convention }</b>{ ": past the limit for a search." }</li> };
    };
    let moves = result
        .winning_moves
        .iter()
        .take(3)
        .map(|&(heap, left)| format!("the heap of {heap} into {}", remains(left)));
    let how = if result.winning_moves.is_empty() {
        String::new()
    } else {
        format!(", by turning {}", listed(moves, "or"))
    };
    let (outcome, winner) = if result.first_wins {
        ("N", "the first player wins")
    } else {
        ("P", "the second player wins")
    };
    html! {
        <li>
            <b>
            { convention }
            </b>
            { ": " }
            { output(field, outcome, winner.to_owned()) }
            <span class="spoiler">
            { how }
            </span>
            { "." }
        </li>
    }
}

fn notes() -> Html {
    html! {
        <>
            { section("Every heap is a heap of Nim",
                "Sprague and Grundy showed that a game in which both players have the same moves plays, in any sum, like one \
                 Nim heap. Its size is the <i>mex</i> of the options’ values: the least whole number that is not among \
                 them. Separate heaps add in binary without carrying, and the player to move loses exactly if the total is 0.") }
            { section("Reading a code",
                "The k-th digit after the point says what may be left when k counters are taken from a heap: 1 for nothing, \
                 2 for one heap, 4 for two, added up. Kayles is 0.77, since one pin or two may go from anywhere. \
                 subtract(1,3,4) lets a player take just those numbers. Nim, Lasker’s Nim and Grundy’s game go by name.") }
            { section("When a pattern is a proof",
                "Suppose that a move takes at most k, and that heaps n and n + p agree from n₀ up to 2n₀ + p + k. Any larger \
                 heap’s move leaves a part big enough to shorten by p, so the agreement goes on for ever. That is the \
                 periodicity theorem of Guy and Smith. Whether every finite code has a period is unknown.") }
            { section("Misère play",
                "If whoever moves last loses, an ended game is worth 1, and values no longer add: sums must be searched, so a \
                 ? marks what is out of reach. The <i>genus</i> gives the normal value, and above it the misère values with \
                 no, one, two… heaps ∗2 added. Nim itself is easy: play as usual until every heap would be 1, and then \
                 leave an odd number of them.") }
        </>
    }
}
