//! The foot of the board: the pegs while a game is on, and what to do next when it is not.

use super::desk::Desk;
use super::ending::{next_game, shared_result};
use super::game::{Game, Maker};
use super::page::Play;
use crate::labs::mastermind::board::{Edit, Input, palette};
use crate::routes::Route;
use crate::shell::Link;
use crate::shell::Step;
use crate::widgets::{Button, CopyButton, Icon};
use plyground_core::mastermind::Symbols;
use yew::prelude::*;

pub fn tray(play: &Play, desk: &Desk, oninput: &Callback<Input>) -> Html {
    let content = if play.is_challenge() {
        html! {
            <>
                { copy("Copy the challenge link", "primary", link(play, &play.game, None)) }
                <Button label="Play it here" onclick={play.opener(play.game.clone())} />
            </>
        }
    } else if play.game.is_over() {
        afterwards(play)
    } else {
        pegs(&play.game, desk, oninput)
    };
    html! { <div class={classes!("dock", desk.noting.then_some("noting"))}>{ content }</div> }
}

fn pegs(game: &Game, desk: &Desk, oninput: &Callback<Input>) -> Html {
    let on = |input: Input| oninput.reform(move |()| input);
    html! {
        <>
            if desk.noting {
                <p class="dock-note">{ "Tap a colour to cross it out, or a peg in the row to hold it." }</p>
            }
            { palette(&Symbols::usual(game.rules), &game.crossed, !desk.noting, oninput) }
            <div class="dock-actions">
                <Button
                    icon_only=true
                    icon={Icon::Erase}
                    label="Erase"
                    repeats=true
                    onclick={on(Input::Edit(Edit::Erase))}
                />
                if game.secret.is_some() {
                    <Button
                        icon_only=true
                        icon={Icon::Copy}
                        label="Copy the last row"
                        unavailable={game.guesses.is_empty().then_some("There is no row yet.")}
                        onclick={on(Input::Typed('r'))}
                    />
                    <Button
                        icon_only=true
                        icon={Icon::Pencil}
                        label="Notes"
                        pressed={desk.noting}
                        onclick={on(Input::Typed('n'))}
                    />
                }
                <Button
                    class="primary"
                    label={if game.secret.is_some() { "Send" } else { "Hide the code" }}
                    onclick={on(Input::Send)}
                />
            </div>
        </>
    }
}

fn afterwards(play: &Play) -> Html {
    let game = &play.game;
    let again = if matches!(game.maker, Maker::Pass { .. }) { "Swap roles" } else { "Play again" };
    let is_replay = play.view.is_replay();
    let review = if is_replay { "replay-review" } else { "review" };
    let challenge = play.opener(Game::new(game.rules, game.limit, Maker::Friend));
    html! {
        <>
            <div class="dock-actions">
                <Button class="primary" label={again} onclick={play.opener(next_game(game))} />
                <Button
                    label="Review"
                    unavailable={game.guesses.is_empty().then_some("No guess was made.")}
                    onclick={play.router.setter("view", Step::New).reform(move |()| review)}
                />
            </div>
            if let (Maker::Daily(Some(date)), false) = (game.maker, is_replay) {
                { copy("Share my result", "", shared_result(game, date, &link(play, &game.unplayed(), None))) }
            } else if game.maker == Maker::Friend {
                if !is_replay {
                    { copy("Send my result", "", link(play, game, Some("replay"))) }
                }
                <Button label="Challenge back" onclick={challenge} />
            }
        </>
    }
}

fn link(play: &Play, game: &Game, view: Option<&str>) -> String {
    let mut settings = game.settings();
    settings.set_or_remove("view", view.unwrap_or_default().to_owned());
    play.router.url_of(&Link::with(Route::MastermindPlay, settings))
}

fn copy(label: &'static str, class: &'static str, text: String) -> Html {
    html! { <CopyButton {label} {class} icon={Icon::Link} text={move |()| text.clone()} /> }
}
