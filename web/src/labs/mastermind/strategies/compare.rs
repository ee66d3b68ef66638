//! The table of results, and the optimal search's bounds.

use super::export;
use super::published::published;
use super::runs::{Outcome, Run};
use crate::labs::mastermind::board::pegs::code;
use crate::widgets::chart::{Series, cells, columns, histogram, lines, table};
use crate::widgets::{Button, Icon, download, output, save_text, secret};
use plyground_core::base::Progress;
use plyground_core::base::text::grouped;
use plyground_engine::format::counted;
use plyground_engine::mastermind::{Evaluation, csv};
use plyground_engine::{Cause, InputError};
use yew::prelude::*;

pub fn sentence(runs: &[Run]) -> Html {
    let done = runs.iter().filter_map(|run| Some((run, run.evaluation()?)));
    let Some((run, best)) = done.min_by(|a, b| a.1.average.total_cmp(&b.1.average)) else {
        let is_waiting = runs.iter().any(Run::is_pending);
        let words = if is_waiting {
            "No game has been counted yet."
        } else {
            "There is no result for these settings."
        };
        return words.into();
    };
    let standing = standing(runs, best);
    let who = if run.is_imported { "the imported strategy" } else { run.request.method.phrase() };
    let games = if run.is_by_chance() {
        counted(best.games, "game")
    } else {
        format!("all {}", counted(best.games, "secret"))
    };
    let further = if run.request.board.rows.is_empty() { "" } else { " more" };
    let guesses = if best.total == 1 { "guess" } else { "guesses" };
    html! {
        <>
            { format!("Over {games}, ") }{ if runs.len() > 1 { secret(who) } else { who.into() } }{ format!(" {standing}") }
            { output("total", best.total, grouped(best.total)) }{ format!("{further} {guesses}, ") }
            { output("average", best.average, format!("{:.3}", best.average)) }{ " on average and " }
            { output("worst", best.worst, best.worst.to_string()) }{ " at worst." }
        </>
    }
}

/// How the least average stands among the others, as the verb of the sentence.
fn standing(runs: &[Run], best: &Evaluation) -> &'static str {
    // One game gives no standard error, and tells nothing.
    let error = |run: &Run, result: &Evaluation| {
        if run.is_by_chance() { result.standard_error.unwrap_or(f64::INFINITY) } else { 0.0 }
    };
    let results: Vec<(f64, f64)> = runs
        .iter()
        .filter_map(|run| run.evaluation().map(|result| (result.average, error(run, result))))
        .collect();
    let best_error =
        results.iter().find(|result| result.0 == best.average).map_or(0.0, |result| result.1);
    let is_close =
        |&&(average, error): &&(f64, f64)| average - best.average <= 2.0 * error.hypot(best_error);
    let mut close = results.iter().filter(is_close);
    if results.len() == 1 {
        "takes "
    } else if runs.iter().any(Run::is_pending) {
        "leads so far: "
    } else if close.clone().count() == 1 {
        "does best: "
    } else if close.any(|&(_, error)| error > 0.0) {
        "leads, but by too little to tell from chance: "
    } else {
        "ties for best: "
    }
}

/// While `is_working`, a file would lack the results still to come.
pub fn comparison(runs: &[Run], live_trail: &[Progress], is_working: bool) -> Html {
    let longest = runs.iter().filter_map(Run::evaluation).map(|it| it.worst).max().unwrap_or(0);
    let won_at =
        if longest > 1 { format!("Won at guess 1–{longest}") } else { "Won at guess".to_owned() };
    let headings =
        ["Strategy", "Average", "Published average", "Worst", &won_at, "Total", "Opening", "Time"];
    let row = |run: &Run| {
        let rest = match &run.outcome {
            Outcome::Done(done) => result(run, &done.answer, longest),
            Outcome::Refused(why) => {
                html! {
                    <td colspan="7" class="words"><p class="alert" role="alert">{ &why.message }{ advice(run, why) }</p></td>
                }
            }
            Outcome::Running => {
                html! { <td colspan="7" class="words caption">{ "Not finished" }</td> }
            }
            Outcome::Queued => {
                html! { <td colspan="7" class="words caption">{ "Waiting its turn" }</td> }
            }
        };
        html! { <tr><th scope="row">{ run.title() }</th>{ rest }</tr> }
    };
    let finished_trail = runs
        .iter()
        .filter_map(Run::evaluation)
        .map(|it| &it.detail.trail[..])
        .find(|it| !it.is_empty());
    let unavailable = if is_working {
        Some("Wait until every strategy has finished, or cancel the rest.")
    } else {
        (longest == 0).then_some("There is no result to save.")
    };
    let save = |label: &'static str, ending: &str, write: fn(&[Run]) -> String| {
        let (runs, name) = (runs.to_vec(), format!("mastermind-strategies.{ending}"));
        let onclick = move |()| save_text(&name, &write(&runs));
        html! { <Button icon={Icon::Download} {label} {unavailable} {onclick} /> }
    };
    html! {
        <>
            { for (!live_trail.is_empty()).then(|| bounds(live_trail)) }
            { table("Results", &headings, runs.iter().map(row).collect()) }
            <div class="buttons">
                { save("CSV", "csv", export::csv) }
                { save("LaTeX", "tex", export::latex) }
                { save("SVG", "svg", export::svg) }
                { for runs.iter().filter_map(games_file) }
            </div>
            { for finished_trail.filter(|_| live_trail.is_empty()).map(bounds) }
        </>
    }
}

/// A row for each game, where chance had a part.
fn games_file(run: &Run) -> Option<Html> {
    let Outcome::Done(done) = run.outcome.clone() else { return None };
    let is_wanted = done.answer.standard_error.is_some() && run.name() == "genetic";
    let text = Callback::from(move |()| csv::games(&done.request, &done.answer));
    is_wanted.then(|| download("Each genetic game", "mastermind-games.csv".into(), text))
}

fn result(run: &Run, it: &Evaluation, longest: u32) -> Html {
    let mut counts = it.distribution.clone();
    counts.resize(longest as usize, 0);
    let seconds = it.detail.seconds;
    let time = if seconds < 1.0 {
        format!("{:.0} ms", seconds * 1000.0)
    } else {
        format!("{seconds:.1} s")
    };
    html! {
        <>
            <td>
                <b>{ format!("{:.3}", it.average) }</b>
                if let Some(error) = it.standard_error {
                    <div class="caption">{ format!("± {error:.3}, {}", counted(it.games, "game")) }</div>
                }
            </td>
            <td>
                if let Some((average, source)) = published(&run.request).filter(|_| !run.is_imported) {
                    { average }<div class="caption">{ source }</div>
                } else {
                    { "–" }
                }
            </td>
            { cells([it.worst.to_string()]) }
            <td>{ columns("Games won at each guess", "spark", histogram(&counts, Some(it.worst as usize))) }</td>
            { cells([grouped(it.total)]) }
            <td>{ code(&run.request.board.symbols, it.first_guess) }</td>
            { cells([time]) }
        </>
    }
}

fn bounds(trail: &[Progress]) -> Html {
    let series = |name, of: fn(&Progress) -> Option<u32>| {
        let point =
            |now: &Progress| Some((now.done as f64 / now.total.max(1) as f64, f64::from(of(now)?)));
        Series { name, points: trail.iter().filter_map(point).collect() }
    };
    let last = trail.last().copied().unwrap_or_default();
    let words = match (last.lower_bound.unwrap_or(0), last.best) {
        (least, Some(best)) if least >= best => {
            format!("The bounds meet at {}: that is the proof.", grouped(best))
        }
        (least, Some(best)) => format!(
            "The best so far takes {}, and none can take under {}.",
            grouped(best),
            grouped(least)
        ),
        (least, None) => format!("None can take under {}.", grouped(least)),
    };
    let both = [
        series("Best strategy found", |now| now.best),
        series("Lower bound", |now| now.lower_bound),
    ];
    html! {
        <section class="bounds">
            <h2>{ "The optimal search closes the gap" }</h2>
            <p class="caption">{ words }</p>
            { lines("Bounds on the total of guesses", "Search done", &both, None) }
        </section>
    }
}

fn advice(run: &Run, why: &InputError) -> &'static str {
    let is_too_large = why.cause == Cause::PastLimit && run.name() != "genetic";
    if is_too_large { " The genetic solver plays any board." } else { "" }
}
