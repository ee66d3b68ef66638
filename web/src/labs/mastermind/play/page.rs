use super::archive::{Archive, use_archive};
use super::coach::{Coach, contradiction};
use super::date::Date;
use super::desk::{Desk, Outcome};
use super::ending::{next_game, sentence};
use super::game::{Game, KEYS, MOST_ROWS};
use super::{menu::menu, review::ReviewPage, rules_card::rules_card, stats::Stats, tray::tray};
use crate::browser;
use crate::jobs::{Work, use_job};
use crate::labs::mastermind::board::{Edit, Input, Lid, Pegboard, RowLook, Table};
use crate::labs::mastermind::lab_tabs;
use crate::routes::Route;
use crate::shell::{Router, Step, use_link_state, use_router};
use crate::widgets::{Lab, Waiting, use_in_turn};
use plyground_core::mastermind::{Code, Symbols};
use plyground_engine::mastermind::{Board, Evade};
use plyground_engine::{FromSettings, InputError, Settings};
use std::{cell::RefCell, rc::Rc};
use web_sys::Element;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Board,
    Review,
    /// Somebody else's game: it is neither saved nor continued.
    Replay,
    ReplayReview,
    /// The code just set for a friend, as its maker sees it.
    Challenge,
}

impl View {
    pub fn is_replay(self) -> bool {
        matches!(self, Self::Replay | Self::ReplayReview)
    }
}

#[derive(Clone, PartialEq)]
struct Scene {
    game: Game,
    /// The link asks for no game in particular.
    is_bare: bool,
    view: View,
    coach: bool,
    /// The number of the guess for which the coach's hint was asked.
    hint: Option<u32>,
}

impl FromSettings for Scene {
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        let views = [
            ("board", View::Board),
            ("review", View::Review),
            ("replay", View::Replay),
            ("replay-review", View::ReplayReview),
            ("challenge", View::Challenge),
        ];
        if settings.get("symbols").is_some() {
            let message =
                "Play has its own pegs. Other symbols are for the assistant and the strategies.";
            return Err(InputError::new("symbols", message));
        }
        Ok(Self {
            game: Game::from_settings(settings)?,
            is_bare: !settings.pairs().any(|(key, _)| KEYS.contains(&key)),
            view: settings.choice("view", "a view", &views)?.unwrap_or(View::Board),
            coach: settings.flag("coach")?,
            hint: settings.number("hint", "the guess to hint at", 1..=MOST_ROWS)?,
        })
    }
}

/// How this window left the page, for a link that asks for no game in particular.
fn scene_to_resume(router: &Router, scene: &Scene) -> Option<Scene> {
    let left = scene.is_bare.then(|| router.left_at(Route::MastermindPlay))?;
    Scene::from_settings(&left).ok().filter(|left| !left.is_bare && left.view == View::Board)
}

/// The game that the link means, here and now.
fn settle(scene: &Scene, left: Option<&Scene>, archive: &Archive) -> Game {
    // A game is saved from its first guess, but half a row is worth coming back to as well.
    let in_hand = left.map(|left| archive.latest(left.game.clone()));
    let in_hand = in_hand.filter(|game| !game.is_over() && !Desk::kept(game).draft.is_empty());
    let resumed = in_hand.or_else(|| archive.unfinished().next().filter(|_| scene.is_bare));
    let game = resumed.unwrap_or_else(|| scene.game.clone()).dealt(browser::random, Date::today);
    if scene.view == View::Board { archive.latest(game) } else { game }
}

/// Everything that the parts of the page act through.
#[derive(Clone)]
pub struct Play {
    pub router: Router,
    pub game: Game,
    pub view: View,
    pub archive: Archive,
    table: NodeRef,
    /// The key of the link that was refused. The game is then only a stand-in.
    refused_key: Option<String>,
}

impl Play {
    /// Leaves this game, which stays saved, for another.
    pub fn open(&self, game: Game) {
        if self.view == View::Board && !Desk::kept(&self.game).draft.is_empty() {
            self.archive.save(&self.game);
        }
        self.router.edit(Step::New, |settings| {
            for key in ["view", "hint"].into_iter().chain(self.refused_key.as_deref()) {
                settings.remove(key);
            }
            game.dealt(browser::random, Date::today).write(settings);
        });
        self.show_the_board();
    }

    /// On a phone the menu is below the board, whose top may then be out of sight.
    pub fn show_the_board(&self) {
        browser::focus(&self.table);
        let top = self.table.cast::<Element>().map(|table| table.get_bounding_client_rect().top());
        if top.is_some_and(|top| top < 0.0) {
            gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    }

    pub fn is_challenge(&self) -> bool {
        self.view == View::Challenge && self.game.secret.is_some()
    }

    pub fn onopen(&self) -> Callback<Game> {
        let play = self.clone();
        Callback::from(move |game| play.open(game))
    }

    pub fn opener(&self, game: Game) -> Callback<()> {
        self.onopen().reform(move |()| game.clone())
    }

    /// A move is no step of history, so that Back is no way to take it back.
    pub fn commit(&self, game: &Game) {
        self.router.edit(Step::Same, |settings| {
            if game.guesses != self.game.guesses {
                settings.remove("hint");
            }
            game.write(settings);
        });
        if !self.view.is_replay() {
            self.archive.save(game);
        }
    }
}

#[component]
pub fn PlayPage() -> Html {
    let parsed = use_link_state::<Scene>();
    let (scene, error) = &*parsed;
    let play = use_play(scene, error.as_ref());
    let (desk, oninput, evasion) = use_desk(&play);
    let Play { router, game, .. } = &play;
    let refused = error.is_some();
    let is_replay = scene.view.is_replay();
    let tabs = lab_tabs(router, &Symbols::usual(game.rules));
    if matches!(scene.view, View::Review | View::ReplayReview) && game.is_over() && !refused {
        return html! { <>{ tabs }<ReviewPage game={game.clone()} {is_replay} /></> };
    }

    let desk = desk.borrow();
    let board = Board::new(game.rules, game.rows());
    let is_coached = scene.coach && game.secret.is_some() && !game.is_over() && !refused;
    let drafted = desk.draft.guess().filter(|_| is_coached);
    let warning = drafted.and_then(|guess| contradiction(&board.rows, guess));
    let turn = game.guesses.len() as u32 + 1;
    let ask_hint = router.setter("hint", Step::Same).reform(move |()| turn);
    let table = play.table.clone();
    let take_hint = oninput.reform(move |guess: Code| {
        browser::focus(&table);
        Input::Edit(Edit::Fill(guess))
    });
    let notes = html! {
        <Stats game={game.clone()} {is_replay} archive={play.archive.clone()} onopen={play.onopen()} />
    };
    html! {
        <>
            { tabs }
            <Lab
                class="tall"
                title="Mastermind"
                lead={sentence(&play)}
                figure={figure(&play, &desk, warning, &oninput)}
                {notes}
                {refused}
            >
                <Waiting work={evasion} />
                if is_coached {
                    <Coach {board} shows_hint={scene.hint == Some(turn)} onask={ask_hint} ontake={take_hint} />
                }
                { menu(&play, scene.coach, error.as_ref()) }
                { rules_card(game.rules) }
            </Lab>
        </>
    }
}

/// Settles which game is meant, and keeps the link on it.
#[hook]
fn use_play(scene: &Scene, error: Option<&InputError>) -> Play {
    let (router, archive, table) = (use_router(), use_archive(), use_node_ref());
    let left = scene_to_resume(&router, scene);
    let game = Game::clone(&use_memo((scene.clone(), archive.edition), |(scene, _)| {
        settle(scene, left.as_ref(), &archive)
    }));
    let had_coach = left.is_some_and(|left| left.coach);
    // The link follows at once, so that a reload finds the same game and no secret stays in clear.
    use_effect_with((game.clone(), router.settings().clone(), error.is_none()), {
        let router = router.clone();
        move |(game, _, is_sound)| {
            if *is_sound {
                router.edit(Step::Same, |settings| {
                    if had_coach && settings.get("coach").is_none() {
                        settings.set_flag("coach", true);
                    }
                    game.write(settings);
                });
            }
        }
    });
    let refused_key = error.map(|error| error.key.clone());
    Play { router, game, view: scene.view, archive, table, refused_key }
}

/// The desk, which this window keeps; the callback that acts on it; and the adversary's work.
#[hook]
fn use_desk(play: &Play) -> (Rc<RefCell<Desk>>, Callback<Input>, Work) {
    let game = &play.game;
    let desk = use_memo((game.id(), game.rules, game.maker), |_| RefCell::new(Desk::kept(game)));
    let oninput = use_in_turn(Callback::from({
        let (play, desk) = (play.clone(), desk.clone());
        move |input: Input| {
            if play.is_challenge() || play.refused_key.is_some() {
                return;
            }
            let outcome = desk.borrow_mut().take(input, &play.game, browser::random() as u16);
            desk.borrow().keep(&play.game);
            match outcome {
                Outcome::Nothing => {}
                Outcome::Played(game) => play.commit(&game),
                Outcome::Challenge(game) => play.router.edit(Step::New, |settings| {
                    game.write(settings);
                    settings.set("view", "challenge");
                }),
                Outcome::Next => play.open(next_game(&play.game)),
            }
        }
    }));

    let board = Board::new(game.rules, game.rows());
    let guesses = desk.borrow().unanswered.clone();
    let evasion = use_job((!guesses.is_empty()).then_some(Evade { board, guesses }));
    use_effect_with(evasion.fresh().copied().flatten(), {
        let (play, desk) = (play.clone(), desk.clone());
        move |&secret| {
            if let Some(secret) = secret {
                let mut game = play.game.clone();
                game.hide(secret, browser::random() as u16);
                for guess in std::mem::take(&mut desk.borrow_mut().unanswered) {
                    game.play(guess);
                }
                desk.borrow().keep(&game);
                play.commit(&game);
            }
        }
    });
    (desk, oninput, evasion.work)
}

fn figure(
    play: &Play,
    desk: &Desk,
    warning: Option<(usize, String)>,
    oninput: &Callback<Input>,
) -> Html {
    let game = &play.game;
    let (lid, row_limit) = match game.secret {
        None => (Lid::Absent, 1),
        Some(_) if play.is_challenge() => (Lid::Shut, 0),
        Some(secret) => {
            (if game.is_over() { Lid::Open(secret) } else { Lid::Shut }, game.limit as usize)
        }
    };
    let looks = Vec::from_iter(warning.as_ref().map(|&(row, _)| (row, RowLook::Flagged)));
    let draft = (!game.is_over()).then(|| desk.draft.clone());
    let symbols = Symbols::usual(game.rules);
    html! {
        <Table symbols={symbols.clone()} node={play.table.clone()} oninput={oninput.clone()}>
            <Pegboard {symbols} rows={game.rows()} {row_limit} {lid} {looks} {draft} oninput={oninput.clone()}>
                if let Some(complaint) = &desk.complaint {
                    <p class="alert notice-slip" role="alert">{ complaint }</p>
                } else if let Some((_, warning)) = warning {
                    <p class="remark notice-slip" role="status">{ warning }</p>
                }
                { tray(play, desk, oninput) }
            </Pegboard>
        </Table>
    }
}

#[test]
fn a_mangled_link_still_gives_a_scene() {
    plyground_engine::mangle::links::<Scene>(&[
        "secret=3632&line=1122,1344&crossed=15&limit=8&coach=on&view=review",
        "maker=daily&date=2026-12-25",
        "maker=pass&round=3&score=4,5&sealed=07d5fa9ccf112a17",
    ]);
}
