//! A game's value and its winner, in words.

use crate::boards::side_class;
use crate::routes::Route;
use crate::shell::Router;
use crate::widgets::{Icon, output, output_of, typeset};
use plyground_core::catalogue::{Evaluation, player};
use plyground_core::values::{GameResult, SIDES};
use plyground_engine::Settings;
use plyground_engine::values::Evaluated;
use yew::prelude::*;

/// A longer value would fill the page, and is offered to be copied instead.
const LONGEST_SET: usize = 1500;

pub fn value(evaluation: &Evaluation) -> Html {
    let Some(value) = &evaluation.value else {
        return html! { <span class="worth long">{ "The canonical form is too long to write." }</span> };
    };
    let set = if value.len() <= LONGEST_SET {
        typeset::value(value)
    } else {
        format!("A form of {} characters", value.len()).into()
    };
    html! {
        <span class={classes!("worth", (value.len() > 22).then_some("long"))}>
            { output_of("value", value.clone(), set) }
        </span>
    }
}

pub fn outcome(evaluation: &Evaluation) -> Html {
    let (words, tone) = match evaluation.outcome().symbol() {
        "L" => ("Left wins, whoever starts", "left"),
        "R" => ("Right wins, whoever starts", "right"),
        "N" => ("Whoever starts wins", ""),
        "P" => ("Whoever starts loses", ""),
        "D" => ("It is drawn, whoever starts", "drawn"),
        _ => ("It is drawn for one starter only", "drawn"),
    };
    html! { <span class={tone}>{ output("outcome", evaluation.outcome().symbol(), words.to_owned()) }{ "." }</span> }
}

/// What happens when each side starts.
pub fn starts(Evaluated { evaluation, working }: &Evaluated) -> Html {
    let start = |(side, field)| {
        let fate = evaluation.results[side as usize];
        let (name, words) = [("win", "wins"), ("loss", "loses"), ("draw", "draws")][fate as usize];
        let how = working.winning_moves[side as usize]
            .iter()
            .filter(|_| fate == GameResult::Win)
            .map(|how| format!(" {how}"));
        html! {
            <li>
                { "Starting, " }<b class={classes!("toned", side_class(Some(side)))}>{ player(side) }</b>
                { " " }{ output(field, name, words.to_owned()) }{ typeset::sentence(&(how.collect::<String>() + ".")) }
            </li>
        }
    };
    html! { <ul class="starts">{ for SIDES.into_iter().zip(["left_starts", "right_starts"]).map(start) }</ul> }
}

pub fn measures(evaluation: &Evaluation) -> Html {
    let Some(short) = &evaluation.short else { return Html::default() };
    let facts = [
        ("Left stop", "left_stop", Some(short.stops[0].to_string())),
        ("Right stop", "right_stop", Some(short.stops[1].to_string())),
        ("Mean", "mean", Some(short.mean.to_string())),
        ("Temperature", "temperature", Some(short.temperature.to_string())),
        ("Birthday", "birthday", Some(short.birthday.clone())),
        ("Atomic weight", "atomic_weight", short.atomic_weight.clone()),
    ];
    html! {
        <dl class="facts">
            for (name, field, figure) in facts.into_iter().filter_map(|(name, field, figure)| Some((name, field, figure?))) {
                <div><dt>{ name }</dt><dd>{ output_of(field, figure.clone(), typeset::value(&figure)) }</dd></div>
            }
        </dl>
    }
}

/// Links to play the game against the perfect player, and to see its tree.
pub fn play_links(
    router: &Router,
    label: &'static str,
    Evaluated { working, .. }: &Evaluated,
) -> Html {
    let Some(game) = &working.playable else { return Html::default() };
    let link = |path, more: &[(&str, &str)]| {
        router.href_with(
            path,
            [("game", game.as_str())].iter().chain(more).copied().collect::<Settings>(),
        )
    };
    html! {
        <>
            <a class="button primary" href={link(Route::Play, &[("hints", "on")])}>{ Icon::Play.svg() }{ label }</a>
            <a class="button" href={link(Route::Explore, &[])}>{ "Game tree" }</a>
        </>
    }
}
