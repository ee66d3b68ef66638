//! A finished game, row by row, and the same secret played by each solver.

use super::game::Game;
use crate::jobs::use_job;
use crate::labs::mastermind::board::pegs::{code, slip};
use crate::labs::mastermind::settings::write_rules;
use crate::routes::Route;
use crate::shell::{Router, use_router};
use crate::widgets::{self, Lab, Waiting, output};
use plyground_core::base::text::grouped;
use plyground_core::mastermind::{Row, Symbols};
use plyground_engine::Settings;
use plyground_engine::format::counted;
use plyground_engine::mastermind::{Board, Method, PlayOut, Playing, Review, RowReview, Yardstick};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Game,
    /// The game is somebody else's.
    pub is_replay: bool,
}

#[component]
pub fn ReviewPage(Props { game, is_replay }: &Props) -> Html {
    let (router, rules, rows) = (use_router(), game.rules, game.rows());
    let review = use_job(Some(Review(Board::new(rules, rows.clone()))));
    // One after the other, so that the review has the machine to itself.
    let secret = game.secret.filter(|_| review.fresh().is_some());
    let solvers =
        use_job(secret.map(|secret| PlayOut { rules, secret, methods: Method::all(rules) }));

    let reviews = review.fresh().map_or(&[][..], Vec::as_slice);
    let symbols = &Symbols::usual(rules);
    let mut board = router.settings().clone();
    board.set_or_remove("view", if *is_replay { "replay".to_owned() } else { String::new() });
    let figure = html! {
        <>
            <Waiting work={review.work.clone()} />
            <ol class="review">{ for rows.iter().zip(reviews).map(|(&row, it)| review_row(symbols, row, it)) }</ol>
            if reviews.is_empty() {
                <div class="slips">{ for rows.iter().map(|&row| slip(symbols, row)) }</div>
            }
            <p class="caption">{ yardsticks(reviews) }</p>
            <div class="buttons">
                <a class="button" href={router.href_with(Route::MastermindPlay, board)}>{ "Back to the board" }</a>
            </div>
        </>
    };
    let playings = solvers.fresh().into_iter().flatten().zip(Method::all(rules));
    html! {
        <Lab class="sheet single withholds" title="Review" lead={widgets::secret(sentence(game, reviews))} {figure}>
            <h2>{ "The same secret, by each solver" }</h2>
            <Waiting work={solvers.work.clone()} />
            <ul class="playings spoiler">{ for playings.map(|(playing, method)| solver(&router, game, method, playing)) }</ul>
        </Lab>
    }
}

/// With a true minus sign, and no sign on nothing.
fn signed(guesses: f64) -> String {
    match guesses {
        ..=-0.005 => format!("−{:.2}", -guesses),
        0.005.. => format!("+{guesses:.2}"),
        _ => "0".to_owned(),
    }
}

fn sentence(game: &Game, reviews: &[RowReview]) -> Html {
    let Some(first) = reviews.first() else {
        return html! { "Weighing every guess that could have been made…" };
    };
    let skill: f64 = reviews.iter().map(RowReview::skill).sum();
    let luck: f64 = reviews.iter().map(RowReview::luck).sum();
    let player = match first.yardstick {
        Yardstick::Optimum => "Perfect play needs",
        Yardstick::Knuth => "Knuth’s rule needs",
        Yardstick::Genetic { .. } => "The genetic solver needs about",
    };
    let effect = |name, saved: f64| {
        let verb = if saved > 0.0 { " saved " } else { " cost " };
        html! { <>{ verb }{ output(name, saved, format!("{:.2}", saved.abs())) }</> }
    };
    let still_to_go = reviews.last().map_or(0.0, |last| last.expected_after);
    let unexplained = first.expected - skill - luck - reviews.len() as f64 - still_to_go;
    let ended = if game.is_won() { "took" } else { "stopped after" };
    let taken = counted(reviews.len() as u32, "guess");
    html! {
        <>
            { format!("{player} {:.2} guesses on average. This game {ended} ", first.expected) }
            <b>{ taken }</b>{ ": the choices" }{ effect("skill", skill) }{ ", and luck" }{ effect("luck", luck) }{ "." }
            if unexplained.abs() >= 0.01 {
                { format!(" A further {:.2} is down to the yardstick, which is not exact here.", unexplained.abs()) }
            }
        </>
    }
}

fn review_row(symbols: &Symbols, row: Row, it: &RowReview) -> Html {
    let about = if let Yardstick::Genetic { .. } = it.yardstick { "≈ " } else { "" };
    let balance = |name: &'static str, saved: f64| {
        let class = classes!("balance", (saved < 0.0).then_some("loss"));
        html! {
            <div>
                <span class="caption">{ name }</span>{ format!(" {about}{}", signed(saved)) }
                <div {class} style={format!("--part: {:.3}", (saved.abs() / 1.2).min(1.0))} />
            </div>
        }
    };
    html! {
        <li>
            { slip(symbols, row) }
            <div>
                <span class="caption">{ "Codes" }</span>
                <br />
                { format!("{} →\u{a0}{}", grouped(it.before), grouped(it.after)) }
            </div>
            <div class="best">
                <span class="caption">
                    { if it.yardstick == Yardstick::Optimum { "Best guess" } else { "Solver’s guess" } }
                </span>
                <br />
                if it.best == row.guess { { "This one" } } else { { code(symbols, it.best) } }
            </div>
            { balance("Skill", it.skill()) }
            { balance("Luck", it.luck()) }
        </li>
    }
}

fn yardsticks(reviews: &[RowReview]) -> String {
    let mut text = "Skill is the guesses that a choice saves or costs on average. Luck is what the answer then \
                    saves or costs, against the average answer."
        .to_owned();
    let mut first = 1;
    for run in reviews.chunk_by(|a, b| a.yardstick == b.yardstick) {
        let last = first + run.len() - 1;
        let rows = if first == last {
            format!("Row {first} is")
        } else {
            format!("Rows {first} to {last} are")
        };
        let against = match run[0].yardstick {
            Yardstick::Optimum => "the true optimum".to_owned(),
            Yardstick::Knuth => {
                "Knuth’s rule, because the optimum is not quick to find there".to_owned()
            }
            Yardstick::Genetic { games } => {
                format!(
                    "the genetic solver, from up to {games} games each, so a figure under 0.5 may be noise"
                )
            }
        };
        text += &format!(" {rows} measured against {against}.");
        first = last + 1;
    }
    text
}

fn solver(router: &Router, game: &Game, method: Method, playing: &Playing) -> Html {
    let mut settings = Settings::from_iter([("strategy", method.name())]);
    write_rules(&mut settings, game.rules);
    settings.set_or_remove(
        "sealed",
        game.secret.map(|secret| game.rules.seal(secret, 0)).unwrap_or_default(),
    );
    let symbols = Symbols::usual(game.rules);
    let result = playing.as_ref().map_or_else(
        || "Not quick on this board".to_owned(),
        |rows| counted(rows.len() as u32, "guess"),
    );
    html! {
        <li>
            <a href={router.href_with(Route::MastermindAssistant, settings)} title="Watch it step by step">{ method.title() }</a>
            <span class="caption">{ result }</span>
            <div class="slips">{ for playing.iter().flatten().map(|&row| slip(&symbols, row)) }</div>
        </li>
    }
}
