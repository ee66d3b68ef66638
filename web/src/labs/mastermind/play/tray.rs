//! The foot of the board: the pegs while a game is on, and what to do next when it is not.

use super::context::PlayContext;
use super::editor::GuessEditor;
use super::game::{Codemaker, Game};
use super::state::{PlayState, View, shared_url};
use crate::labs::mastermind::board::{Edit, Input, palette};
use crate::labs::mastermind::words::play::shared_result;
use crate::shell::Step;
use crate::widgets::{Button, CopyButton, Icon};
use plyground_core::mastermind::Symbols;
use yew::prelude::*;

pub fn tray(play: &PlayContext, editor: &GuessEditor, oninput: &Callback<Input>) -> Html {
    let content = if play.is_challenge() {
        html! {
            <>
                { copy("Copy the challenge link", "primary", shared_url(&play.router, &play.game, View::Board)) }
                <Button label="Play it here" onclick={play.opener(play.game.clone())} />
            </>
        }
    } else if play.game.is_over() {
        afterwards(play)
    } else {
        pegs(&play.game, editor, oninput)
    };
    html! { <div class={classes!("dock", editor.is_noting.then_some("noting"))}>{ content }</div> }
}

fn pegs(game: &Game, editor: &GuessEditor, oninput: &Callback<Input>) -> Html {
    let on = |input: Input| oninput.reform(move |()| input);
    html! {
        <>
            if editor.is_noting {
                <p class="dock-note">{ "Tap a colour to cross it out, or a peg in the row to hold it." }</p>
            }
            { palette(&Symbols::usual(game.rules), &game.crossed, !editor.is_noting, oninput) }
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
                        pressed={editor.is_noting}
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

fn afterwards(play: &PlayContext) -> Html {
    let game = &play.game;
    let again =
        if matches!(game.maker, Codemaker::Pass { .. }) { "Swap roles" } else { "Play again" };
    let is_replay = play.view.is_unsaved();
    let review = play.view.review();
    let show_review =
        play.router.updater(Step::New, move |state: &mut PlayState, ()| state.view = review);
    let unplayed_url = || shared_url(&play.router, &game.unplayed(), View::Board);
    let challenge = play.opener(Game::new(game.rules, game.limit, Codemaker::Friend));
    html! {
        <>
            <div class="dock-actions">
                <Button class="primary" label={again} onclick={play.opener(game.next_game())} />
                <Button
                    label="Review"
                    unavailable={game.guesses.is_empty().then_some("No guess was made.")}
                    onclick={show_review}
                />
            </div>
            if let (Codemaker::Daily(Some(date)), false) = (game.maker, is_replay) {
                { copy("Share my result", "", shared_result(game, date, &unplayed_url())) }
            } else if game.maker == Codemaker::Friend {
                if !is_replay {
                    { copy("Send my result", "", shared_url(&play.router, game, View::Replay)) }
                }
                <Button label="Challenge back" onclick={challenge} />
            }
        </>
    }
}

fn copy(label: &'static str, class: &'static str, text: String) -> Html {
    html! { <CopyButton {label} {class} icon={Icon::Link} text={move |()| text.clone()} /> }
}
