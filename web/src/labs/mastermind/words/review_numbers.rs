//! The sentences about skill and luck, which fold away under a review.

use crate::labs::mastermind::play::game::Game;
use crate::widgets::output;
use plyground_engine::format::counted;
use plyground_engine::mastermind::{Baseline, RowReview};
use yew::prelude::*;

pub fn sentence(game: &Game, reviews: &[RowReview]) -> Html {
    let Some(first) = reviews.first() else {
        return Html::default();
    };
    let skill: f64 = reviews.iter().map(RowReview::skill).sum();
    let luck: f64 = reviews.iter().map(RowReview::luck).sum();
    let player = match first.baseline {
        Baseline::Optimum => "Perfect play needs",
        Baseline::Knuth => "Knuth’s rule needs",
        Baseline::Genetic { .. } => "The genetic solver needs about",
    };
    let effect = |name, saved: f64| {
        let verb = if saved > 0.0 { " saved " } else { " cost " };
        html! { <>{ verb }{ output(name, saved, format!("{:.2}", saved.abs())) }</> }
    };
    let still_to_go = reviews.last().map_or(0.0, |last| last.expected_after);
    let unexplained = first.expected - skill - luck - reviews.len() as f64 - still_to_go;
    let ended = if game.is_won() { "took" } else { "stopped after" };
    let taken = counted(reviews.len() as u32, "guess", "guesses");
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

/// What skill and luck mean, and what each row was measured against.
pub fn baselines(reviews: &[RowReview]) -> String {
    let mut text = "Skill is the guesses that a choice saves or costs on average. Luck is what the answer then \
                    saves or costs, against the average answer."
        .to_owned();
    let mut first = 1;
    for run in reviews.chunk_by(|a, b| a.baseline == b.baseline) {
        let last = first + run.len() - 1;
        let rows = if first == last {
            format!("Row {first} is")
        } else {
            format!("Rows {first} to {last} are")
        };
        let against = match run[0].baseline {
            Baseline::Optimum => "the true optimum".to_owned(),
            Baseline::Knuth => {
                "Knuth’s rule, because the optimum is not quick to find there".to_owned()
            }
            Baseline::Genetic { games } => {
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
