use super::ladder::among_the_great;
use super::tables::{count, error, log10, measures, plies, rough};
use crate::jobs::use_job;
use crate::labs::trees::picker::{game_field, game_list};
use crate::labs::trees::tabs::lab_tabs;
use crate::shell::{use_link_state, use_router};
use crate::widgets::markup::section;
use crate::widgets::{Field, Fold, Lab, Waiting, alert, output};
use plyground_core::catalogue::Ruleset;
use plyground_core::search::census::{Census, Estimate};
use plyground_engine::tree::{Probe, TakeCensus, Winner};
use yew::prelude::*;

/// Past this relative error, a few probes make up most of the sum.
const UNRELIABLE: f64 = 0.3;

#[component]
pub fn Page() -> Html {
    let router = use_router();
    let parsed = use_link_state::<Probe>();
    let (probe, error) = &*parsed;
    let game = &probe.game;
    let endless = game.why_endless();
    let refused = error.is_some();
    let has_game = error.as_ref().is_none_or(|error| error.key != "game");
    let is_measured = endless.is_none() && !refused;
    let counting =
        use_job(is_measured.then(|| TakeCensus { game: game.clone(), in_passing: false }));
    let probing = use_job(is_measured.then(|| probe.clone()));
    let (census, estimate) = (counting.fresh().and_then(Option::as_ref), probing.fresh());

    let lead = match (census, estimate) {
        (Some(census), _) => counted(census, game),
        (None, Some(estimate)) => estimated(estimate, counting.fresh().is_some()),
        (None, None) => endless.as_deref().unwrap_or("Counting…").into(),
    };
    let games = census.map(|it| log10(&it.plain.games)).or(estimate.map(|it| it.log10_games));
    let positions = census.map(|it| (it.plain.positions as f64).log10());
    let shortcut = estimate.map(|it| it.length * it.branching.max(1.0).log10());
    let figure = html! {
        <>
            if is_measured { { measures(game, census, estimate) } }
            if let Some(estimate) = estimate {
                <h2>{ "Ply by ply" }</h2>
                <div class="withheld">{ plies(census, estimate) }</div>
            }
        </>
    };
    let title = if has_game { game.title() } else { "Measure a game".to_owned() };
    let ladder = games.map(|games| among_the_great(game.title(), positions, games, shortcut));
    html! {
        <>
            { lab_tabs(&router) }
            <Lab class="sheet census" {title} {lead} {figure} {refused} notes={notes()}>
                if has_game { { game_list(&router, game) } }
                <Waiting work={counting.work.clone()} />
                <Waiting work={probing.work.clone()} />
                <div class="stack">{ ladder }</div>
                <Fold title="Type a game" urgent={refused}>
                    <div class="fields">
                        { game_field(&router, error) }
                        <Field name="probes" label="Random probes" default="20,000" error={error.clone()} />
                        <Field name="seed" label="Seed" default="1" error={error.clone()} />
                    </div>
                    { alert(error.as_ref(), &["first"]) }
                </Fold>
            </Lab>
        </>
    }
}

fn counted(census: &Census, game: &Ruleset) -> Html {
    let figure = |name, digits: &String| output(name, digits, count(digits));
    let winner = Winner::of(census.outcome, game);
    let result = if winner == Winner::Draw {
        "a draw".to_owned()
    } else {
        format!("a win for the {} player", winner.name())
    };
    html! {
        <>
            { "Of all the games that can be played, the first player wins " }
            { figure("first_wins", &census.wins[game.starter() as usize]) }
            { " and the second " }{ figure("second_wins", &census.wins[game.starter().opponent() as usize]) }
            { ", and " }{ figure("draws", &census.draws) }
            { " are drawn. Perfect play gives " }{ output("winner", winner.name(), result) }{ "." }
        </>
    }
}

fn estimated(estimate: &Estimate, is_too_large: bool) -> Html {
    let before = if is_too_large {
        "This is past the limit for an exact count. "
    } else {
        "Still counting. "
    };
    let caution = " With so large an error, a few rare long games decide it, and the truth is probably higher.";
    html! {
        <>
            { before }{ "Random probes put the games at about " }
            { output("log10_games", estimate.log10_games, rough(estimate.log10_games)) }
            { format!(" {}.", error(estimate)) }
            { (estimate.relative_error > UNRELIABLE).then_some(caution) }
        </>
    }
}

fn notes() -> Html {
    html! {
        <>
            { section("Measuring a tree that is too large",
                "Play one game at random, and multiply the numbers of choices that were met on the way. That product \
                 may be far off, but its average is exactly the number of games, as Donald Knuth pointed out in 1975. \
                 So the mean of many probes closes in on the answer, and their spread says how well.") }
            { section("Weakly and strongly solved",
                "A game is <i>weakly solved</i> when there is a strategy that gets the best result from the start, and \
                 <i>strongly solved</i> when the best move is known in every position, even after mistakes. A census \
                 solves a game strongly. Checkers is weakly solved: it is a draw. Chess and Go are not solved at all.") }
            { section("Strategy stealing",
                "In an m,n,k-game the second player cannot have a winning strategy. If there were one, the first player \
                 could mark any square and then follow that strategy as if second, since an extra mark never hurts. \
                 Both would then win, which is absurd. The argument names no good move, and it fails in Connect Four \
                 and in misère play, where an extra move can hurt.") }
            { section("Why large boards stay hard",
                "Deciding who wins a position of five in a row, on a board of any size, is <i>PSPACE-complete</i> \
                 (Reisch, 1980). It is in PSPACE because a game lasts at most one move a square, and a search needs to \
                 remember only its current line. It is as hard as anything there because “I have a move such that, for \
                 all your replies, I have a move…” is a quantified formula, and chains of threats on a large board can \
                 be wired to act out any such formula.") }
        </>
    }
}
