use super::ideas::{self, use_idea};
use super::last_game::{self, use_keeping};
use super::scene::{Scene, seats};
use super::start_at_the_top;
use super::worth::{readings, starter_choice, use_worth};
use crate::boards::{self, Table, side_class};
use crate::browser;
use crate::jobs::use_job;
use crate::labs::trees::picker::{game_list, position_fields};
use crate::labs::trees::position::{ending, offers, plain_offers, prospect};
use crate::labs::trees::values::{use_appraisal, use_values};
use crate::routes::Route;
use crate::shell::{Router, Step, use_link_state, use_router};
use crate::widgets::markup::section;
use crate::widgets::{
    Button, Choice, Fold, Icon, Lab, Select, Switch, Waiting, alert, output, use_after,
};
use plyground_core::catalogue::{Line, Position};
use plyground_core::games::Diagram;
use plyground_core::search::{Level, Side, Status};
use plyground_engine::InputError;
use plyground_engine::format::counted;
use plyground_engine::tree::{At, ChooseMove, LEVELS};
use yew::prelude::*;

/// Long enough to see one's own move before the reply.
const PAUSE_MS: u32 = 300;

/// Sprouts can have thousands of moves, and even to list their positions would hold up the page.
const MOST_LABELLED: usize = 600;

fn go_to(router: &Router, at: &At, step: Step) -> Callback<Line> {
    let (router, game) = (router.clone(), at.game.clone());
    Callback::from(move |line| {
        router.edit(step, |settings| At { game: game.clone(), line }.write(settings))
    })
}

#[component]
pub fn Game() -> Html {
    let router = use_router();
    let parsed = use_link_state::<Scene>();
    let (scene, error) = &*parsed;
    let (At { game, line }, position) = (&scene.at, scene.at.position());
    let is_refused = |key: &str| error.as_ref().is_some_and(|error| error.key == key);
    // What could not be read has been left out, so the position is not the one that was asked for.
    let refused = ["game", "first", "line"].into_iter().any(is_refused);
    let has_game = !is_refused("game");
    let is_repeated = scene.at.start().is_repeated_by(line);
    let mover = position.status().mover().filter(|_| !is_repeated);
    let is_computers = scene.is_computers(mover);

    // With an error showing, a move would rewrite the link that the error is about.
    let level = scene.level.filter(|_| is_computers && error.is_none());
    let reply =
        use_job(level.map(|level| ChooseMove { at: scene.at.clone(), level, seed: scene.seed }));
    let answer =
        reply.fresh().cloned().flatten().and_then(|(name, _)| position.read_line(&name).ok());
    let next = answer.map(|answer| [&line[..], &answer].concat());
    let play_reply = go_to(&router, &scene.at, Step::Same);
    use_after(next.clone(), PAUSE_MS, move || {
        next.into_iter().for_each(|line| play_reply.emit(line))
    });

    let wants_values = scene.shows_values && !refused;
    let (values, shows_values) = (use_values(game), wants_values && !is_computers);
    let labels_moves = shows_values && position.move_count() <= MOST_LABELLED;
    let wanted = match (labels_moves, shows_values) {
        (true, _) => values.lacking_around(&position, line),
        (_, true) => values.lacking([position.canonical()].iter(), |_| line.clone()),
        _ => Vec::new(),
    };
    let judging = use_appraisal(game, &values, wanted, labels_moves);
    let legal = match mover {
        Some(_) if labels_moves && !router.is_hiding() => {
            values.back_up(&position.canonical(), position.options().iter());
            offers(&position, |it| values.get(it))
        }
        Some(_) if !is_computers => plain_offers(&position),
        _ => Vec::new(),
    };
    let idea = use_idea(&scene.at, !is_computers && !refused, wants_values);

    let moves = scene.at.start().follow(line);
    let (go, played) = (go_to(&router, &scene.at, Step::New), line.clone());
    let onplay = go.reform(move |offer: usize| [&played[..], &[offer as u32]].concat());
    let (part_values, worth) = use_worth(game, &position, wants_values);
    let figure = boards::board(
        &position,
        Table { part_values, ..Table::new(&scene.at.start(), line, legal, onplay) },
    );
    let go_on = go.reform({
        let line = line.clone();
        move |()| line.clone()
    });
    let has_moves = scene.undone().is_some() && error.is_none();
    use_keeping(&router, has_moves);
    let was_guessed = reply.last.as_ref().is_some_and(|last| {
        let is_this_game = last.request.at.game == *game && line.starts_with(&last.request.at.line);
        is_this_game
            && last.request.level == Level::Perfect
            && matches!(last.answer, Some((_, false)))
    });
    let is_over = mover.is_none();
    let lead = match is_computers && error.is_some() {
        true => html! { "The link has a fault, so the computer is waiting." },
        false if is_repeated => {
            html! { <>{ "The same position has come up three times: " }{ output("winner", "draw", "a draw".to_owned()) }{ "." }</> }
        }
        false => lead(scene, &position, moves.last()),
    };
    html! {
        <Lab
            class="compact play"
            title={if has_game { game.title() } else { "Play a game".to_owned() }}
            {lead}
            figure={if has_game { figure } else { html! { <div class="withheld" /> } }}
            {refused}
            notes={html! { <>{ ideas::notes(game) }{ notes() }</> }}
        >
            <p class="caption">
                if has_game { { game.rules() }{ " " } }
                <a class="all-games" href={router.href(Route::Play)} onclick={|_| start_at_the_top()}>{ "All games" }</a>
            </p>
            if has_game { { readings(&router, game) } }
            if is_refused("line") {
                <Button class="primary" label="Go on from this position" onclick={go_on} />
            }
            if !refused { { buttons(&router, scene, is_over) } }
            if !has_moves { { last_game::way_back(&router) } }
            if has_game { { opponent(scene, &position, error) } }
            if shows_values && !is_over {
                <p class="remark" role="status">{ prospect(game, &position, values.get(&position)) }</p>
            } else if was_guessed && !is_over {
                <p class="remark">
                    { "This is beyond the solver, so the computer is " }
                    { if position.features().guesses { "playing by estimates." } else { "guessing." } }
                </p>
            }
            if !refused { { idea } }
            <div class="stack spoiler">{ worth }</div>
            <Waiting work={judging} />
            <Waiting work={reply.work.clone()} />
            { record(scene, &moves) }
            <Fold title="Change the game" urgent={error.is_some()}>
                if has_game { { game_list(&router, game) } }
                { position_fields(&router, error) }
                { alert(error.as_ref(), &["hints", "seed"]) }
            </Fold>
        </Lab>
    }
}

fn buttons(router: &Router, scene: &Scene, is_over: bool) -> Html {
    let undone = scene.undone();
    let unavailable = undone.is_none().then_some("You have not moved yet.");
    let undo = {
        let router = router.clone();
        let go = go_to(&router, &scene.at, Step::New);
        move |()| {
            last_game::forget(&router);
            go.emit(undone.clone().unwrap_or_default());
        }
    };
    let new_game = {
        let router = router.clone();
        move |()| {
            router.edit(Step::New, |settings| {
                settings.remove("line");
                settings.remove("ink");
                settings.set("seed", (browser::random() % 100_000).to_string());
            });
        }
    };
    let class = classes!(is_over.then_some("primary"));
    html! {
        <div class="buttons">
            <Button icon={Icon::Undo} label="Undo" repeats=true {unavailable} onclick={undo} />
            <Button {class} icon={Icon::Restart} label="New game" onclick={new_game} />
            <Switch
                label="Move values"
                on={scene.shows_values}
                onchange={router.setter("hints", Step::Same).reform(|on| if on { "on" } else { "" })}
            />
        </div>
    }
}

fn lead(scene: &Scene, position: &Position, last: Option<&(String, Position)>) -> Html {
    let count = boards::moves_in_view(position) as u64;
    let within = if position.features().lists_every_move { "" } else { " in view" };
    let legal = output("legal_moves", count, counted(count, "legal move") + within);
    let side = match position.status() {
        Status::Turn(side) => side,
        Status::Over(score) => {
            let remark = Side::winning(score).filter(|_| scene.level.is_some());
            let remark = remark.map(|side| {
                if side == scene.you {
                    " That is you: well played!"
                } else {
                    " That is the computer."
                }
            });
            return html! { <>{ ending(&scene.at.game, position, score) }{ remark }<span hidden=true>{ legal }</span></> };
        }
    };
    let name = html! { <b class={classes!("toned", side_class(Some(side)))}>{ position.side_name(side) }</b> };
    let (before, after) = match scene.level {
        None => ("", " to move, with "),
        Some(_) if side == scene.you => ("Your turn as ", ", with "),
        Some(_) => ("The computer, as ", ", is weighing "),
    };
    let reply = last.filter(|_| side == scene.you && scene.level.is_some());
    let spoken = reply.map(
        |(name, _)| html! { <span class="unseen">{ format!("The last move was {name}. ") }</span> },
    );
    let is_visitors_turn = scene.level.is_none() || side == scene.you;
    let is_in_mid_jump =
        matches!(position.diagram(), Diagram::Phutball(_, pieces) if pieces.is_jumping);
    if is_visitors_turn && is_in_mid_jump {
        return html! { <>{ name }{ ": jump on, or press the ball to stop here." }<span hidden=true>{ legal }</span></> };
    }
    html! { <>{ spoken }{ before }{ name }{ after }{ legal }{ "." }</> }
}

fn opponent(scene: &Scene, position: &Position, error: &Option<InputError>) -> Html {
    let levels =
        LEVELS.map(|(name, _)| (name, format!("{}{} bot", name[..1].to_uppercase(), &name[1..])));
    let options = Select::options([("friend", "A friend".to_owned())].into_iter().chain(levels));
    let value = LEVELS.iter().find(|it| Some(it.1) == scene.level).map_or("friend", |it| it.0);
    let seats = seats(&scene.at);
    html! {
        <div class="fields">
            <Choice name="against" label="Against" {options} {value} error={error.clone()} />
            if scene.level.is_some() {
                <Choice
                    name="you"
                    label="You play"
                    options={Select::options(seats.map(|(seat, side)| (seat, format!("{}, {seat}", position.side_name(side)))))}
                    value={seats[usize::from(scene.you != seats[0].1)].0}
                    error={error.clone()}
                />
            }
            { starter_choice(&scene.at.game, error) }
        </div>
    }
}

fn record(scene: &Scene, moves: &[(String, Position)]) -> Html {
    let before = std::iter::once(scene.at.start()).chain(moves.iter().map(|it| it.1.clone()));
    html! {
        if !moves.is_empty() {
            <ol class="record" aria-label="Moves played">
                for (position, (name, _)) in before.zip(moves) {
                    <li class={side_class(position.status().mover())}>{ name }</li>
                }
            </ol>
        }
    }
}

fn notes() -> Html {
    html! {
        <>
            { section("Move values",
                "Each move is labelled with the result that perfect play then gives, and with the number of moves to \
                 the end, counting both players’. The best moves are framed. A value that starts with ≈ is only an \
                 estimate, from −1 to +1, where + is good for X or for Blue. On a small \
                 badge, B5 means that Blue wins in five moves, or in Dots and Boxes by five boxes.") }
            { section("The computer",
                "The perfect player solves the position, and then wins as fast or loses as slowly as it can. Where \
                 that is out of reach it looks one move ahead, then two, then three, for as long as it may: \
                 <i>iterative deepening</i>. The strong and casual players stop after a few moves, and the beginner \
                 plays at random unless it can win at once.") }
        </>
    }
}
