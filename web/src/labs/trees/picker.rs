//! Choosing the game.

use crate::shell::{Router, Step};
use crate::widgets::{Choice, Field, Select, Switch};
use plyground_core::catalogue::{Position, Ruleset};
use plyground_engine::{InputError, Settings, tree::read_game};
use yew::prelude::*;

/// They belong to one game or tree, and go when it does.
pub const TIED_KEYS: [&str; 17] = [
    "ink",
    "first",
    "line",
    "open",
    "closed",
    "proof",
    "depth",
    "step",
    "edit",
    "levels",
    "branching",
    "values",
    "alphas",
    "betas",
    "cuts",
    "check",
    "key",
];

pub fn examples() -> impl Iterator<Item = Ruleset> {
    Ruleset::EXAMPLES.into_iter().filter_map(|name| name.parse().ok())
}

pub fn set_game(router: &Router) -> Callback<String> {
    let router = router.clone();
    Callback::from(move |game: String| {
        router.edit(Step::New, |settings| {
            TIED_KEYS.iter().for_each(|key| settings.remove(key));
            settings.set_or_remove("game", game);
        });
    })
}

/// The well-known games in a list, and misère play of any.
pub fn game_list(router: &Router, game: &Ruleset) -> Html {
    let (plain, is_misere) = (game.with_misere(false), game.is_misere());
    let mut games: Vec<Ruleset> = examples().filter(|it| !it.is_misere()).collect();
    games.extend((!games.contains(&plain)).then(|| plain.clone()));
    let options = Select::options(games.iter().map(|it| (it.with_misere(is_misere), it.title())));
    let reverse = set_game(router).reform(move |misere| plain.with_misere(misere).to_string());
    html! {
        <div class="fields game-list">
            <Choice
                name="listed-game"
                label="Game"
                {options}
                value={game.to_string()}
                error={None::<InputError>}
                onchange={set_game(router)}
            />
            <Switch label="Misère" on={is_misere} onchange={reverse} />
        </div>
    }
}

pub fn game_field(router: &Router, error: &Option<InputError>) -> Html {
    html! {
        <>
            <Field
                name="game"
                class="whole"
                label="Type a game"
                default="tictactoe"
                error={error.clone()}
                onchange={set_game(router)}
            />
            <p class="caption whole">
                { "Such as mnk(4,5,4), tictactoe(XX./OO./...), dots(2,3), sprouts(5), sylver(7,9), \
                   misere(nim(3,4)) or cram(3x4) + *2." }
            </p>
        </>
    }
}

pub fn position_fields(router: &Router, error: &Option<InputError>) -> Html {
    html! {
        <div class="fields">
            { game_field(router, error) }
            <Field name="line" class="whole" label="Moves" placeholder="like b2, a1" error={error.clone()} />
            if let Some(read_as) = line_read_as(router.settings()) {
                <p class="remark whole read-as">{ read_as }</p>
            }
        </div>
    }
}

/// How the moves in a link were read, if they could be taken two ways.
pub fn line_read_as(settings: &Settings) -> Option<String> {
    let line = settings.get("line")?;
    Position::start(&read_game(settings).ok()?).line_read_as(line)
}
