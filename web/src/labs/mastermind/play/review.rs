//! A finished game, row by row, and the same secret played by each solver.

use super::game::Game;
use super::state::{PlayState, View};
use crate::jobs::use_job;
use crate::labs::mastermind::assistant::state::AssistantState;
use crate::labs::mastermind::board::pegs::{code, small_row};
use crate::labs::mastermind::words::review::{baselines, sentence};
use crate::routes::Route;
use crate::shell::{Router, use_router};
use crate::widgets::{self, Lab, Waiting};
use plyground_core::base::text::grouped;
use plyground_core::mastermind::{Row, Symbols};
use plyground_engine::format::counted;
use plyground_engine::mastermind::{
    Baseline, Board, Method, PlayOut, PlayedRows, Review, RowReview,
};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Game,
    /// The game is somebody else's.
    pub is_replay: bool,
}

#[component]
pub fn ReviewPage(Props { game, is_replay }: &Props) -> Html {
    let router = use_router();
    let rules = game.rules;
    let rows = game.rows();
    let review = use_job(Some(Review(Board::new(rules, rows.clone()))));
    // One after the other, so that the review has the machine to itself.
    let secret = game.secret.filter(|_| review.fresh().is_some());
    let solvers =
        use_job(secret.map(|secret| PlayOut { rules, secret, methods: Method::all(rules) }));

    let reviews = review.fresh().map_or(&[][..], Vec::as_slice);
    let symbols = &Symbols::usual(rules);
    let board_view = if *is_replay { View::Replay } else { View::Board };
    let board_href = router.href_after(|state: &mut PlayState| state.view = board_view);
    let figure = html! {
        <>
            <Waiting work={review.work.clone()} />
            <ol class="review">{ for rows.iter().zip(reviews).map(|(&row, review)| review_row(symbols, row, review)) }</ol>
            if reviews.is_empty() {
                <div class="slips">{ for rows.iter().map(|&row| small_row(symbols, row)) }</div>
            }
            <p class="caption">{ baselines(reviews) }</p>
            <div class="buttons">
                <a class="button" href={board_href}>{ "Back to the board" }</a>
            </div>
        </>
    };
    let games = solvers.fresh().into_iter().flatten().zip(Method::all(rules));
    html! {
        <Lab class="sheet single withholds" title="Review" lead={widgets::secret(sentence(game, reviews))} {figure}>
            <h2>{ "The same secret, by each solver" }</h2>
            <Waiting work={solvers.work.clone()} />
            <ul class="playings spoiler">{ for games.map(|(rows, method)| solver(&router, game, method, rows)) }</ul>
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

fn review_row(symbols: &Symbols, row: Row, review: &RowReview) -> Html {
    let about = if let Baseline::Genetic { .. } = review.baseline { "≈ " } else { "" };
    let balance = |name: &'static str, saved: f64| {
        html! {
            <div>
                <span class="caption">{ name }</span>{ format!(" {about}{}", signed(saved)) }
                { widgets::chart::balance(saved, 1.2) }
            </div>
        }
    };
    html! {
        <li>
            { small_row(symbols, row) }
            <div>
                <span class="caption">{ "Codes" }</span>
                <br />
                { format!("{} →\u{a0}{}", grouped(review.before), grouped(review.after)) }
            </div>
            <div class="best">
                <span class="caption">
                    { if review.baseline == Baseline::Optimum { "Best guess" } else { "Solver’s guess" } }
                </span>
                <br />
                if review.best == row.guess { { "This one" } } else { { code(symbols, review.best) } }
            </div>
            { balance("Skill", review.skill()) }
            { balance("Luck", review.luck()) }
        </li>
    }
}

fn solver(router: &Router, game: &Game, method: Method, rows: &PlayedRows) -> Html {
    let watching = AssistantState::watching(game.rules, method, game.secret);
    let symbols = Symbols::usual(game.rules);
    let result = rows.as_ref().map_or_else(
        || "Not quick on this board".to_owned(),
        |rows| counted(rows.len() as u32, "guess", "guesses"),
    );
    html! {
        <li>
            <a href={router.href_to(Route::MastermindAssistant, &watching)} title="Watch it step by step">{ method.title() }</a>
            <span class="caption">{ result }</span>
            <div class="slips">{ for rows.iter().flatten().map(|&row| small_row(&symbols, row)) }</div>
        </li>
    }
}
