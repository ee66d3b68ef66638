use super::browse::{Panels, browse};
use super::compare::{comparison, sentence};
use super::import::use_import;
use super::options::options;
use super::runs::{Outcome, use_runs};
use super::scene::{Scene, VIEWS, View};
use crate::jobs::{Status, use_job};
use crate::labs::mastermind::advice::{alternatives, partition_chart};
use crate::labs::mastermind::{lab_tabs, own_set::read_as};
use crate::routes::Route;
use crate::shell::{Router, Step, use_link_state, use_router};
use crate::widgets::{Button, Lab, Tab, Waiting, alert, output, tabs};
use plyground_engine::format::counted;
use plyground_engine::mastermind::{Alternative, Openings};
use yew::prelude::*;

#[component]
pub fn StrategiesPage() -> Html {
    let router = use_router();
    let parsed = use_link_state::<Scene>();
    let (scene, error) = &*parsed;
    let symbols = &scene.board.symbols;
    // What a refused link falls back on is not the visitor's question, so it is not worked out.
    let wants_runs = error.is_none() && scene.view != View::Openings;
    let wants_openings = error.is_none() && scene.view == View::Openings;
    let mut runs = use_runs(if wants_runs { &scene.requests } else { &[] });
    let openings = use_job(wants_openings.then_some(Openings(scene.board.rules)));
    let (imported, import_controls) = use_import(&router, scene);
    runs.all.extend(imported.filter(|_| wants_runs));

    // Once a run is refused it is over, and its own row says why.
    let is_running = runs.all.iter().any(|run| run.outcome == Outcome::Running);
    let panels = match scene.view {
        View::Compare => {
            let is_working = is_running && !matches!(runs.work.status, Status::Failed(_));
            let figure = comparison(&runs.all, &runs.live_trail, is_working);
            Panels { lead: sentence(&runs.all), figure, ..Panels::default() }
        }
        View::Tree => browse(&router, scene, &runs.all, error.as_ref()),
        View::Openings => {
            let (lead, figure) =
                opening_table(&router, scene, openings.fresh().map_or(&[], Vec::as_slice));
            Panels { lead, figure, ..Panels::default() }
        }
    };
    let view = |(name, view): (&'static str, View)| {
        let mut settings = router.settings().clone();
        settings.set("view", name.to_lowercase());
        Tab {
            name,
            href: router.href_with(Route::MastermindStrategies, settings),
            current: view == scene.view,
        }
    };
    let refused = error.is_some() || panels.refused;
    let figure = html! {
        <>
            <div class="split toolbar">
                { tabs("Views", "segments", VIEWS.map(view)) }
                if is_running {
                    <Waiting work={runs.work} />
                }
                <Waiting work={openings.work.clone()} />
            </div>
            if !refused {
                <div class="findings withheld">{ panels.figure }</div>
            }
        </>
    };
    html! {
        <>
            { lab_tabs(&router, symbols) }
            <Lab class="sheet strategies" title="Strategies" lead={panels.lead} {figure} {refused}>
                { read_as(&router, symbols, error.as_ref()) }
                { panels.controls }
                if scene.view != View::Tree {
                    { alert(error.as_ref(), &["at", "find"]) }
                }
                { options(&router, scene, error.as_ref()) }
                { import_controls }
            </Lab>
        </>
    }
}

fn opening_table(router: &Router, scene: &Scene, openings: &[Alternative]) -> (Html, Html) {
    let Some(safest) = openings.iter().min_by_key(|it| it.largest) else {
        return (html! { "Splitting the codes…" }, Html::default());
    };
    let symbols = &scene.board.symbols;
    let forced = scene.requests[0].first;
    let force = |it: &Alternative| {
        let pressed = forced == Some(it.guess);
        let first = if pressed { String::new() } else { symbols.write(it.guess) };
        let router = router.clone();
        let onclick = move |()| {
            router.edit(Step::New, |settings| {
                settings.set_or_remove("first", first.clone());
                settings.remove("view");
            });
        };
        html! { <Button class="slim" label="Force" {pressed} {onclick} /> }
    };
    let verb = if openings.len() == 1 { "is" } else { "are" };
    let lead = html! {
        <>
            { format!("Up to symmetry there {verb} ") }
            { output("openings", openings.len(), counted(openings.len() as u32, "opening")) }
            { ". The safest, " }
            { output("first_guess", symbols.write(safest.guess), symbols.write(safest.guess)) }
            { ", can still leave " }
            { output("largest", safest.largest, counted(safest.largest, "code")) }
            { "." }
        </>
    };
    let charted = openings.iter().find(|it| Some(it.guess) == forced).unwrap_or(safest);
    let figure = html! {
        <>
            if !scene.board.rows.is_empty() {
                <p class="remark">{ "These are openings on an empty board. Your rows play no part in them." }</p>
            }
            { alternatives("Openings", symbols, openings, &force) }
            { partition_chart(symbols, charted) }
        </>
    };
    (lead, figure)
}
