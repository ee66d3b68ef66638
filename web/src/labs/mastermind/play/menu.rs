//! The choice of game, beside the board.

use super::context::PlayContext;
use super::game::{Codemaker, Game, MOST_ROWS, usual_limit};
use super::state::{PlayState, View, is_about_rules};
use crate::labs::mastermind::controls::{custom_rules, presets};
use crate::labs::mastermind::state::key;
use crate::labs::mastermind::words::play as words;
use crate::shell::Step;
use crate::widgets::{Button, Choice, Fold, Icon, Select, Switch};
use plyground_engine::InputError;
use yew::prelude::*;

const MOST_UNFINISHED: usize = 100;

pub fn menu(play: &PlayContext, coach: bool, error: Option<&InputError>) -> Html {
    let game = &play.game;
    let rules = game.rules;
    let limit = game.limit;
    let fresh = game.maker.for_new_game();
    let open = play.onopen();
    let set_rules = open.reform(move |rules| Game::new(rules, usual_limit(rules), fresh));
    let set_limit =
        open.reform(move |text: String| Game::new(rules, text.parse().unwrap_or(limit), fresh));
    let maker = |maker: Codemaker| {
        let is_chosen = maker == fresh && is_under_way(play, error);
        let onclick =
            if is_chosen { Callback::noop() } else { play.opener(Game::new(rules, limit, maker)) };
        html! { <Button label={words::maker_title(maker)} pressed={maker == fresh} {onclick} /> }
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
    let set_coach = play.router.updater(Step::Same, |state: &mut PlayState, on| state.coach = on);
    let anew = if let Codemaker::Daily(_) = fresh { Codemaker::Random } else { fresh };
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
            if let Some(storage_error) = play.archive.storage_error() {
                <p class="remark" role="status">{ storage_error.to_string() }</p>
            }
            { other_versions(play) }
            <div class="menu">
                { presets(rules, &set_rules) }
                <div class="chips" role="group" aria-label="Who sets the code">{ for Codemaker::ALL.map(maker) }</div>
            </div>
            <div>
                <Fold title="Custom rules" urgent={error.is_some_and(is_about_rules)}>
                    <div class="fields">
                        { custom_rules(rules, error, &set_rules) }
                        <Choice
                            name={key::LIMIT}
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
fn is_under_way(play: &PlayContext, error: Option<&InputError>) -> bool {
    let is_own_kind = !matches!(play.game.maker, Codemaker::Daily(_) | Codemaker::Friend);
    is_own_kind && play.view == View::Board && !play.game.is_over() && error.is_none()
}

/// Says so if this is one of several ways in which the game was played.
fn other_versions(play: &PlayContext) -> Html {
    let records = play.archive.versions(&play.game);
    let versions: Vec<_> = records.iter().collect();
    html! {
        if versions.len() > 1 && play.view == View::Board {
            <p class="caption">{ words::which_version_counts(&versions) }</p>
        }
    }
}

/// Games left for a link or a new game, so that none is lost.
fn unfinished(play: &PlayContext) -> Html {
    let is_this = |game: &Game| play.game.continues(game) || game.continues(&play.game);
    let others = play.archive.unfinished().filter(|game| !is_this(game));
    let resume = |game: Game| {
        let about = words::unfinished_game(&game);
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
