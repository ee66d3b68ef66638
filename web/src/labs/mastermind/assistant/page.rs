use super::entry::{Action, Entry};
use super::options::{options, write_secret};
use super::scene::{Scene, write_rows};
use super::{evolution::EvolutionView, findings::findings, slips::slips, tray::tray};
use crate::browser;
use crate::jobs::use_job;
use crate::labs::mastermind::advice::{reason, verdict};
use crate::labs::mastermind::board::{Lid, Pegboard, RowLook, Table};
use crate::labs::mastermind::{lab_tabs, own_set::read_as, undo};
use crate::shell::{Router, Step, use_link_state, use_router};
use crate::widgets::{Button, Icon, Lab, Waiting, output, use_in_turn};
use plyground_core::mastermind::{Code, Row};
use plyground_engine::format::counted;
use plyground_engine::mastermind::{Advice, Method, Situation, Survey};
use std::{cell::RefCell, rc::Rc};
use yew::prelude::*;

const FEWEST_ROWS: usize = 8;

type Rows = Vec<(Row, bool)>;

#[component]
pub fn AssistantPage() -> Html {
    let (router, table) = (use_router(), use_node_ref());
    let parsed = use_link_state::<Scene>();
    let (scene, error) = &*parsed;
    let symbols = scene.symbols();
    let refused = error.is_some();
    let survey = use_job((!refused).then(|| Survey(scene.next.board.clone())));
    let is_open = matches!(survey.fresh(), Some(Situation::Open { .. })) && !scene.is_won();
    let next = use_job(is_open.then(|| scene.next.clone()));
    let suggestion = next.fresh().filter(|_| !router.is_hiding()).map(|advice| advice.guess);
    use_sealed_secret(&router, scene, refused);

    let set_rows = {
        let (router, symbols, table) = (router.clone(), symbols.clone(), table.clone());
        Callback::from(move |rows: Rows| {
            undo::change(&router, |settings| write_rows(settings, &symbols, &rows));
            browser::focus(&table);
        })
    };
    let (entry, act) = use_entry(scene, suggestion, &set_rows);
    let try_guess = {
        let table = table.clone();
        act.reform(move |guess: Code| {
            browser::focus(&table);
            Action::Try(guess)
        })
    };
    let entry = entry.borrow();
    let drafted = entry.draft(scene, suggestion).guess();
    let figure = board(scene, survey.fresh(), &entry, suggestion, table, &act);
    let evolved =
        next.last.clone().filter(|last| next.fresh().is_some() && last.answer.trace.is_some());
    html! {
        <>
            { lab_tabs(&router, symbols) }
            <Lab
                class="tall broad"
                title="The computer guesses"
                lead={sentence(scene, survey.fresh(), next.fresh())}
                {figure}
                {refused}
            >
                { read_as(&router, symbols, error.as_ref()) }
                if !refused {
                    { slips(scene, survey.fresh(), &set_rows, &act.reform(Action::Open)) }
                    <p class="spoiler">{ explanation(scene, next.fresh()) }</p>
                }
                <Waiting work={survey.work.clone()} />
                <Waiting work={next.work.clone()} />
                { options(&router, scene, error.as_ref(), undo_buttons(&router, scene, &set_rows)) }
                if let Some(turn) = evolved {
                    <div class="findings spoiler"><EvolutionView {turn} /></div>
                } else if matches!(scene.next.method, Method::Genetic(_)) && !scene.next.trace {
                    <p class="caption">{ "So many generations of so many codes are too much to draw." }</p>
                }
                <div class="findings withheld">
                    { findings(symbols, survey.fresh(), next.fresh(), drafted, &try_guess) }
                </div>
            </Lab>
        </>
    }
}

/// A secret that came in clear must not stay in the address. While the rules or the symbols are
/// refused, though, it has not been read as it was meant.
#[hook]
fn use_sealed_secret(router: &Router, scene: &Scene, refused: bool) {
    let in_clear = router.settings().get("secret").filter(|_| !refused).map(str::to_owned);
    let (router, symbols) = (router.clone(), scene.symbols().clone());
    use_effect_with(in_clear, move |in_clear| {
        if let Some(text) = in_clear.clone() {
            router.edit(Step::Same, |settings| write_secret(settings, &symbols, text));
        }
    });
}

/// The row in hand, which this window keeps, and the callback that acts on it.
#[hook]
fn use_entry(
    scene: &Scene,
    suggestion: Option<Code>,
    set_rows: &Callback<Rows>,
) -> (Rc<RefCell<Entry>>, Callback<Action>) {
    let entry = use_memo((scene.symbols().clone(), scene.rows.clone()), |(symbols, rows)| {
        RefCell::new(Entry::kept(symbols, rows))
    });
    let act = use_in_turn(Callback::from({
        let (entry, scene, set_rows) = (entry.clone(), scene.clone(), set_rows.clone());
        move |action: Action| {
            let changed = entry.borrow_mut().take(action, &scene, suggestion);
            entry.borrow().keep(scene.symbols(), &scene.rows);
            if let Some(rows) = changed {
                entry.borrow().keep(scene.symbols(), &rows);
                set_rows.emit(rows);
            }
        }
    }));
    (entry, act)
}

fn board(
    scene: &Scene,
    situation: Option<&Situation>,
    entry: &Entry,
    suggestion: Option<Code>,
    table: NodeRef,
    act: &Callback<Action>,
) -> Html {
    let ignored = (0..scene.rows.len()).filter(|&place| !scene.rows[place].1);
    let mut looks: Vec<_> = ignored.map(|place| (place, RowLook::Ignored)).collect();
    looks.extend(scene.misscored().into_iter().map(|(place, _)| (place, RowLook::Flagged)));
    if let Some(Situation::Conflict { rows, .. }) = situation.filter(|_| scene.secret.is_none()) {
        looks.extend(rows.iter().map(|&nth| (scene.place_of(nth), RowLook::Flagged)));
    }
    let has_open_row = entry.editing().is_some() || !scene.is_won();
    let draft = has_open_row.then(|| entry.draft(scene, suggestion));
    let oninput = act.reform(Action::Board);
    let symbols = scene.symbols().clone();
    html! {
        <Table symbols={symbols.clone()} node={table} oninput={oninput.clone()}>
            <Pegboard
                {symbols} {looks} {draft} {oninput}
                rows={scene.rows.iter().map(|&(row, _)| row).collect::<Vec<_>>()}
                row_limit={FEWEST_ROWS.max(scene.rows.len() + 1)}
                lid={scene.secret.map_or(Lid::Absent, Lid::Open)}
                editing={entry.editing()}
                keys={entry.row.keys}
                onrow={act.reform(Action::Open)}
            >
                if let Some(why) = &entry.complaint {
                    <p class="alert notice-slip" role="alert">{ why }</p>
                }
                { tray(scene, entry, act) }
            </Pegboard>
        </Table>
    }
}

/// Undo takes back the last change made here. Of rows that came in a link, it takes off the last.
fn undo_buttons(router: &Router, scene: &Scene, set_rows: &Callback<Rows>) -> Html {
    let has_rows = router.settings().get("rows").is_some();
    let undo = {
        let (router, scene) = (router.clone(), scene.clone());
        move |()| {
            if !undo::undo(&router)
                && let Some((_, earlier)) = scene.rows.split_last()
            {
                router.edit(Step::New, |settings| write_rows(settings, scene.symbols(), earlier));
            }
        }
    };
    let can_undo = !scene.rows.is_empty() || undo::is_possible(router);
    html! {
        <>
            <Button
                icon_only=true
                icon={Icon::Undo}
                label="Undo"
                repeats=true
                unavailable={(!can_undo).then_some("There is nothing to undo.")}
                onclick={undo}
            />
            <Button
                icon_only=true
                icon={Icon::Restart}
                label="Start again"
                unavailable={(!has_rows).then_some("There is no row yet.")}
                onclick={set_rows.reform(|()| Vec::new())}
            />
        </>
    }
}

fn sentence(scene: &Scene, situation: Option<&Situation>, advice: Option<&Advice>) -> Html {
    match situation {
        None => html! { "Counting the codes…" },
        Some(Situation::Conflict { .. }) => {
            html! { "No code fits these rows, so there is a slip in one of them." }
        }
        Some(Situation::Open { .. }) if scene.is_won() => {
            html! { <>{ "Found, in " }<b>{ counted(scene.next.board.rows.len() as u32, "guess") }</b>{ "." }</> }
        }
        Some(&Situation::Open { remaining, .. }) => html! {
            <>
                { output("remaining", remaining, counted(remaining, "code")) }
                { if remaining == 1 { " remains. " } else { " remain. " } }
                { for advice.map(|advice| verdict(scene.symbols(), scene.next.method, advice)) }
            </>
        },
    }
}

fn explanation(scene: &Scene, advice: Option<&Advice>) -> String {
    let start =
        "Think of a code and score this guess, or put in the rows of a game on a real board. ";
    let start = if scene.rows.is_empty() && scene.secret.is_none() { start } else { "" };
    start.to_owned()
        + &advice.map(|advice| reason(scene.rules(), scene.next.method, advice)).unwrap_or_default()
}
