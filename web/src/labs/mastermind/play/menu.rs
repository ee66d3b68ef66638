//! The choice of game, beside the board.

use super::game::{Game, MAKERS, MOST_ROWS, Maker, usual_limit};
use super::page::{Play, View};
use super::versions::verdict;
use crate::labs::mastermind::settings::{RULE_KEYS, custom_rules, presets, rules_name};
use crate::shell::Step;
use crate::widgets::{Button, Choice, Fold, Icon, Select, Switch};
use plyground_engine::{InputError, format::counted};
use yew::prelude::*;

const MAKER_TITLES: [&str; 5] =
    ["Random code", "Daily puzzle", "Adversary", "Challenge a friend", "Pass the device"];
const MOST_UNFINISHED: usize = 100;

fn title(maker: Maker) -> &'static str {
    MAKERS
        .iter()
        .zip(MAKER_TITLES)
        .find(|((name, _), _)| *name == maker.name())
        .map_or("", |(_, title)| title)
}

pub fn menu(play: &Play, coach: bool, error: Option<&InputError>) -> Html {
    let game = &play.game;
    let (rules, limit) = (game.rules, game.limit);
    let fresh = MAKERS
        .iter()
        .find(|(name, _)| *name == game.maker.name())
        .map_or(Maker::Random, |&(_, maker)| maker);
    let open = play.onopen();
    let set_rules = open.reform(move |rules| Game::new(rules, usual_limit(rules), fresh));
    let set_limit =
        open.reform(move |text: String| Game::new(rules, text.parse().unwrap_or(limit), fresh));
    let maker = |(_, maker): (&str, Maker)| {
        let is_chosen = maker == fresh && is_under_way(play, error);
        let onclick =
            if is_chosen { Callback::noop() } else { play.opener(Game::new(rules, limit, maker)) };
        html! { <Button label={title(maker)} pressed={maker == fresh} {onclick} /> }
    };
    let resign = {
        let play = play.clone();
        move |()| {
            let mut game = play.game.clone();
            game.resigned = true;
            play.commit(&game);
            play.show_the_board();
        }
    };
    let is_about_rules =
        |error: &&InputError| RULE_KEYS.contains(&error.key.as_str()) || error.key == "limit";
    let set_coach =
        play.router.setter("coach", Step::Same).reform(|on: bool| if on { "on" } else { "" });
    let anew = if let Maker::Daily(_) = fresh { Maker::Random } else { fresh };
    html! {
        <>
            if let Some(error) = error.filter(|error| !is_about_rules(error)) {
                <p class="alert" role="alert">{ &error.message }</p>
            }
            <div class="buttons tight">
                <Switch label="Coach" on={coach} onchange={set_coach} />
                <Button
                    class="quiet"
                    icon={Icon::Restart}
                    label="New game"
                    onclick={play.opener(Game::new(rules, limit, anew))}
                />
                if game.secret.is_some() && !game.is_over() && !play.is_challenge() && error.is_none() {
                    <Button class="quiet" icon={Icon::Flag} label="Give up" onclick={resign} />
                }
            </div>
            if let Some(trouble) = play.archive.trouble() {
                <p class="remark" role="status">{ trouble }</p>
            }
            { other_versions(play) }
            <div class="menu">
                { presets(rules, &set_rules) }
                <div class="chips" role="group" aria-label="Who sets the code">{ for MAKERS.map(maker) }</div>
            </div>
            <div>
                <Fold title="Custom rules" urgent={error.as_ref().is_some_and(is_about_rules)}>
                    <div class="fields">
                        { custom_rules(rules, error, &set_rules) }
                        <Choice
                            name="limit"
                            label="Rows"
                            options={Select::options((1..=MOST_ROWS).map(|rows| (rows, rows)))}
                            value={limit.to_string()}
                            error={error.cloned()}
                            onchange={set_limit}
                        />
                    </div>
                </Fold>
                { unfinished(play) }
            </div>
        </>
    }
}

/// Whether choosing this kind of game again would only throw one away. A daily puzzle is found
/// again, and the choice of a friend's game means setting a code.
fn is_under_way(play: &Play, error: Option<&InputError>) -> bool {
    let is_own_kind = !matches!(play.game.maker, Maker::Daily(_) | Maker::Friend);
    is_own_kind && play.view == View::Board && !play.game.is_over() && error.is_none()
}

/// Says so if this is one of several ways in which the game was played.
fn other_versions(play: &Play) -> Html {
    let records = play.archive.versions(&play.game);
    let versions: Vec<_> = records.iter().collect();
    html! {
        if versions.len() > 1 && play.view == View::Board {
            <p class="caption">{ verdict(&versions) }</p>
        }
    }
}

/// Games left for a link or a new game, so that none is lost.
fn unfinished(play: &Play) -> Html {
    let is_this = |game: &Game| play.game.continues(game) || game.continues(&play.game);
    let others = play.archive.unfinished().filter(|game| !is_this(game));
    let resume = |game: Game| {
        let about = format!(
            "{}, {}, {}",
            title(game.maker),
            rules_name(game.rules),
            counted(game.guesses.len() as u32, "row")
        );
        html! {
            <li class="split">
                <span class="caption">{ about }</span>
                <Button label="Resume" onclick={play.opener(game)} />
            </li>
        }
    };
    let games: Vec<Html> = others.take(MOST_UNFINISHED).map(resume).collect();
    html! {
        if !games.is_empty() {
            <Fold title="Unfinished games" urgent=true><ul class="stack limited">{ games }</ul></Fold>
        }
    }
}
