use super::editor::Editor;
use super::source::{TEXTBOOK, fields, random_button, read_as};
use super::{figure::figure, pseudocode::pseudocode};
use crate::jobs::{Status, use_job};
use crate::labs::trees::picker::set_game;
use crate::labs::trees::state::{read_drawable, salvage};
use crate::labs::trees::subject::Subject;
use crate::labs::trees::tabs::checked_tabs;
use crate::labs::trees::way_back::use_own_tree;
use crate::routes::Route;
use crate::shell::{Router, Step, use_link_state, use_router};
use crate::widgets::markup::section;
use crate::widgets::{Button, Fold, Icon, Lab, Playback, TreeView, Waiting, alert, output, secret};
use plyground_core::base::text::{clean, grouped};
use plyground_core::search::Side;
use plyground_core::search::shown::Algorithm;
use plyground_engine::format::counted;
use plyground_engine::tree::{Search, Source, Trace, Traced, number, player};
use plyground_engine::{Failure, FromSettings, InputError, Settings};
use yew::prelude::*;

const STEP_MS: u32 = 1300;

struct Scene {
    trace: Trace,
    is_editing: bool,
}

impl FromSettings for Scene {
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        let mut settings = settings.clone();
        if ["game", "seed", "levels", "branching"].iter().all(|key| settings.get(key).is_none()) {
            settings.set("game", TEXTBOOK);
        }
        let search = Search::from_settings(&settings)?;
        if let Source::Game { .. } = search.source {
            read_drawable(&settings)?;
        }
        let step = match settings.get("step").map(clean).as_deref() {
            Some("end") => u32::MAX,
            _ => settings.number("step", "the step", 0..=u32::MAX)?.unwrap_or(0),
        };
        Ok(Self { trace: Trace { search, step }, is_editing: settings.flag("edit")? })
    }

    fn salvage(settings: &mut Settings, key: &str) {
        salvage(settings, key);
    }
}

#[component]
pub fn Page() -> Html {
    let router = use_router();
    let parsed = use_link_state::<Scene>();
    let (Scene { trace, is_editing }, error) = &*parsed;
    let search = &trace.search;
    let job = use_job(Some(trace.clone()));
    let way_back = use_own_tree(&router, search, error.is_some());
    if let Some(typed) = search.source.typed().filter(|_| *is_editing && error.is_none())
        && typed.tree.size() <= Editor::MOST_NODES
    {
        return html! { <>{ checked_tabs(&router, false) }<Editor tree={typed.tree.clone()} search={search.clone()} /></> };
    }

    let refused = error.is_some() || matches!(job.work.status, Status::Failed(Failure::Refused(_)));
    let last = job.last.as_ref().map(|last| (&last.request.search, &last.answer));
    let answered = last.filter(|_| !refused);
    let algorithm = answered.map_or(search.algorithm, |(search, _)| search.algorithm);
    // The fields describe the tree that is asked for, whichever step of it has been drawn.
    let current = last.filter(|(drawn, _)| drawn.source == search.source).map(|(_, traced)| traced);
    let as_text = current.and_then(|traced| traced.lists.as_ref()).map(ToString::to_string);
    let depth = current.and_then(|traced| traced.depth);
    html! {
        <>
            { checked_tabs(&router, error.is_some()) }
            <Lab
                class="wide tree-lab searching"
                title={if algorithm == Algorithm::Minimax { "Minimax" } else { "Alpha-beta" }}
                lead={answered.map(|(_, traced)| lead(traced)).unwrap_or_default()}
                figure={answered.map(|(search, traced)| stage(&router, search, traced)).unwrap_or_default()}
                stale={job.is_stale()}
                {refused}
                notes={notes()}
            >
                if let Some((search, Traced { frame, .. })) = answered {
                    <Playback
                        label="Step"
                        step={trace.step.min(frame.last_step)}
                        last={frame.last_step}
                        step_ms={STEP_MS}
                        onchange={router.setter::<u32>("step", Step::Gesture)}
                    />
                    { pseudocode(search.algorithm, frame) }
                }
                <Waiting work={job.work.clone()} />
                <div class="buttons">
                    { random_button(&router, "Random") }
                    { draw_button(&router, search, current, error.is_some()) }
                    <Button label="A game" onclick={a_game(&router)} />
                </div>
                if let Some(way_back) = way_back { { way_back } }
                if !refused { { read_as(&router, search) } }
                <Fold title="Type a tree or a game" urgent={refused}>
                    { fields(&router, search, "Tree or game", as_text.unwrap_or_default(), depth, error) }
                    { alert(error.as_ref(), &["algorithm", "order", "step", "edit", "first"]) }
                </Fold>
                <p class="caption spoiler">{ answered.map(|(search, traced)| progress(search, traced)) }</p>
            </Lab>
        </>
    }
}

fn stage(router: &Router, search: &Search, traced: &Traced) -> Html {
    let (nodes, face) = figure(search, traced);
    let steps: Vec<u32> = traced.frame.nodes.iter().map(|node| node.last_step).collect();
    let jump = router.setter::<u32>("step", Step::New).reform(move |node: usize| steps[node]);
    html! {
        <div class="tree-stage">
            <TreeView
                label="The tree being searched. Pick a node to go to the step that finishes with it."
                {nodes} {face}
                selected={traced.frame.current}
                onselect={jump}
                least_scale=0.55
            />
            { visits(router, search, traced) }
        </div>
    }
}

/// Opens the tree of numbers in the editor, or in place of a game the textbook's tree.
fn draw_button(router: &Router, search: &Search, traced: Option<&Traced>, has_error: bool) -> Html {
    let lists = traced.and_then(|traced| traced.lists.as_ref());
    let is_game = matches!(search.source, Source::Game { .. });
    let is_typed = search.source.typed().is_some();
    let is_too_large = !is_game && traced.is_some() && lists.is_none();
    let unavailable = if has_error {
        Some("The input has a fault, so there is no tree to draw on.".to_owned())
    } else if is_too_large {
        Some(format!("A drawn tree has a limit of {} nodes.", Editor::MOST_NODES))
    } else {
        (!is_game && !is_typed && traced.is_none()).then(|| "The tree is not ready yet.".to_owned())
    };
    // A typed tree stays in the link as it was typed.
    let replacement = (!is_typed).then(|| lists.map_or(TEXTBOOK.to_owned(), ToString::to_string));
    let router = router.clone();
    let onclick = move |()| {
        if let Some(replacement) = &replacement {
            set_game(&router).emit(replacement.clone());
        }
        router.setter("edit", if is_typed { Step::New } else { Step::Same }).emit("on");
    };
    html! { <Button icon={Icon::Pencil} label="Draw" {unavailable} {onclick} /> }
}

/// The position of the other tabs, or else an endgame of tic-tac-toe that is small enough to draw whole.
fn a_game(router: &Router) -> Callback<()> {
    let router = router.clone();
    Callback::from(move |()| {
        let example = Settings::from_iter([("game", "tictactoe"), ("line", "a3,b3,c3,b2,a2,c1")]);
        let is_new = |latest: &Settings| latest.get("game") != router.settings().get("game");
        let position = Subject::Position.latest(&router).filter(is_new).unwrap_or(example);
        router.edit(Step::New, |settings| {
            Subject::Position.bring(&position, Route::Search, settings)
        });
    })
}

fn lead(Traced { frame, sentence, visits, .. }: &Traced) -> Html {
    if frame.step < frame.last_step {
        return if frame.step == 0 { sentence.clone().into() } else { secret(sentence.clone()) };
    }
    let total = frame.total;
    html! {
        <>
            { "The root is worth " }{ output("value", total.value, number(total.value)) }
            { ". The search visited " }{ output("nodes", total.nodes, grouped(total.nodes)) }
            { format!(" of {}, and read ", counted(visits[0], "node")) }
            { output("leaves", total.leaves, counted(total.leaves, "leaf")) }{ "." }
        </>
    }
}

fn progress(search: &Search, Traced { frame, depth, .. }: &Traced) -> String {
    let steps = format!(
        "Step {} of {}, with {} visited and {} read.",
        grouped(frame.step),
        grouped(frame.last_step),
        counted(frame.so_far.nodes, "node"),
        counted(frame.so_far.leaves, "leaf")
    );
    let Source::Game { at, .. } = &search.source else {
        let is_whole = frame.nodes.iter().all(|node| !node.is_folded && node.stands_for == 0);
        let part = if is_whole {
            ""
        } else {
            " The tree is too large to draw, so it is open only near the search."
        };
        return format!("{steps} Max points up, and Min down.{part}");
    };
    let limit =
        depth.map(|depth| format!(" The search stops at depth {depth}.")).unwrap_or_default();
    format!(
        "{steps} {} is {}, whose triangles point up.{limit}",
        at.start().side_name(search.maximiser(at)),
        player(Side::Left)
    )
}

/// The nodes that each search visits, side by side. Each is a button that switches to it.
fn visits(router: &Router, search: &Search, traced: &Traced) -> Html {
    let searches = [
        ("Minimax", "minimax", ""),
        ("Alpha-beta", "", ""),
        ("Best order", "", "best"),
        ("Worst order", "", "worst"),
    ];
    let current =
        if search.algorithm == Algorithm::Minimax { 0 } else { 1 + search.order as usize };
    html! {
        <div class="visits" role="group" aria-label="Nodes visited">
            for (at, ((name, algorithm, order), nodes)) in searches.into_iter().zip(traced.visits).enumerate() {
                <button
                    type="button"
                    class="button"
                    aria-pressed={(at == current).to_string()}
                    style={format!("--part: {:.4}", nodes as f64 / traced.visits[0] as f64)}
                    onclick={let router = router.clone(); move |_| router.edit(Step::New, |settings| {
                        settings.set_or_remove("algorithm", algorithm.to_owned());
                        settings.set_or_remove("order", order.to_owned());
                        settings.set("step", "end");
                    })}
                >
                    <span>{ name }</span><b>{ secret(counted(nodes, "node")) }</b>
                </button>
            }
        </div>
    }
}

fn notes() -> Html {
    html! {
        <>
            { section("Why a cut is safe",
                "On the way down, α is the most that Max is already sure of, and β the least that Min can already hold \
                 Max to. Once α ≥ β at a node, one of the players has something at least as good higher up, so perfect \
                 play never needs to come here, and nothing in the remaining branches can change the root’s value.\n\n\
                 A node that was cut short has only a bound, shown with ≤ or ≥.") }
            { section("Why the order matters",
                "With the best move first everywhere, alpha-beta reads about the square root of the leaves, so it can \
                 look twice as deep in the same time. With the weakest move first it saves little or nothing. That is \
                 why a game program works so hard to guess the best move before it searches.\n\n\
                 To search your own tree, draw it, or type it as nested lists: [[3, 12, 8], [2, 4, 6]]. Nodes may have \
                 names, as in (A (B 3 12) (C 2 4)). A plain row of leaves needs only its number of branches.") }
        </>
    }
}

#[test]
fn a_mangled_link_still_gives_a_scene() {
    plyground_engine::mangle::links::<Scene>(&[
        "game=[[1,2],3]&step=end&edit=on",
        "game=nim(2,3)&line=a-1&step=4",
    ]);
}
