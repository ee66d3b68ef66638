//! A position as the pages speak of it and draw it.

use crate::boards::{self, Offer, Outlook, side_class};
use crate::widgets::svg::{Markup, markup};
use crate::widgets::{output, secret};
use plyground_core::catalogue::{Position, Ruleset};
use plyground_core::search::{Appraisal, Side, Status};
use plyground_engine::format::counted;
use plyground_engine::tree::Winner;
use yew::prelude::*;

pub fn outlook(position: &Position, appraisal: Appraisal) -> Outlook {
    Outlook::new(appraisal, position.features(), |side| position.side_name(side))
}

/// The board on a card of the tree.
pub fn card_picture(position: &Position, last: Option<&str>) -> Markup {
    markup! { g transform="translate(-27 -34) scale(.54)" { (boards::picture(position, last)) } }
}

/// The legal moves, with no values.
pub fn plain_offers(position: &Position) -> Vec<Offer> {
    position
        .move_names()
        .into_iter()
        .map(|name| Offer { name, outlook: None, is_best: false })
        .collect()
}

/// The legal moves, each with its value if `value` has one.
pub fn offers(position: &Position, value: impl Fn(&Position) -> Option<Appraisal>) -> Vec<Offer> {
    let side = position.status().mover().unwrap_or(Side::Left);
    let values: Vec<Option<Appraisal>> = position.options().iter().map(value).collect();
    let merits = || values.iter().flatten().map(|it| it.merit(side));
    // Where all moves are alike, none is picked out.
    let best = merits().max().filter(|&best| Some(best) != merits().min());
    let offer = |(name, value): (String, &Option<Appraisal>)| Offer {
        name,
        outlook: value.map(|value| outlook(position, value).before_the_move()),
        is_best: best.is_some() && value.map(|it| it.merit(side)) == best,
    };
    position.move_names().into_iter().zip(&values).map(offer).collect()
}

fn winner(game: &Ruleset, score: i32, text: String) -> Html {
    html! { <span class={side_class(Side::winning(score))}>{ output("winner", Winner::of(score, game).name(), text) }</span> }
}

fn margin(position: &Position, score: i32) -> String {
    if position.features().is_scored { format!(" by {}", score.abs()) } else { String::new() }
}

pub fn ending(game: &Ruleset, position: &Position, score: i32) -> Html {
    let (before, result) = match Side::winning(score) {
        Some(side) => {
            ("", format!("{} has won{}", position.side_name(side), margin(position, score)))
        }
        None => ("it is ", "a draw".to_owned()),
    };
    html! { <>{ "The game is over: " }{ before }{ winner(game, score, result) }{ "." }</> }
}

/// What perfect play gives, as a sentence.
pub fn prospect(game: &Ruleset, position: &Position, appraisal: Option<Appraisal>) -> Html {
    let verdict = match (position.status(), appraisal) {
        (Status::Over(score), _) => return ending(game, position, score),
        (_, None) => return html! { "Solving…" },
        (_, Some(Appraisal::Proved(verdict))) => verdict,
        (_, Some(_)) if !position.features().guesses => {
            return html! { "Who wins this is unknown: it is beyond what can be proved here." };
        }
        (_, Some(estimate @ Appraisal::Estimated { lean, .. })) => {
            let leaning = match Side::winning(lean / 50) {
                Some(side) => format!("favours {}", position.side_name(side)),
                None => "is about even".to_owned(),
            };
            let figure = outlook(position, estimate).result;
            let opening = "This is too large to solve here. The estimate ";
            return html! { <>{ opening }{ secret(format!("{leaning} ({figure})")) }{ "." }</> };
        }
    };
    let distance =
        verdict.plies.map(|plies| format!(" in {}", counted(plies, "move"))).unwrap_or_default();
    let (before, result, after) = match Side::winning(verdict.score) {
        Some(side) if position.features().is_scored => {
            ("", format!("{} wins", position.side_name(side)), String::new())
        }
        Some(side) => ("", format!("{} wins", position.side_name(side)), distance),
        None => ("the game is ", "a draw".to_owned(), String::new()),
    };
    let by = (position.features().is_scored && verdict.score != 0).then(|| {
        html! { <>{ " by " }{ output("margin", verdict.score, verdict.score.abs().to_string()) }</> }
    });
    let aside = |words: &str| html! { <span class="spoiler">{ words }</span> };
    let result = winner(game, verdict.score, result);
    html! { <>{ "With perfect play, " }{ aside(before) }{ result }{ aside(&after) }{ by }{ "." }</> }
}
