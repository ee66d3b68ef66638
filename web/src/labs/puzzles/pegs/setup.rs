//! Choosing a problem, and painting one's own.

use super::state::{self, BOARD, EMPTY, FINISH, KEYS_WITHOUT_A_FIELD, Mode, State};
use crate::labs::puzzles::controls::segments;
use crate::labs::puzzles::state::Undo;
use crate::widgets::{Choice, Field, Fold, Select, alert};
use plyground_core::puzzles::pegs::Board;
use plyground_engine::InputError;
use plyground_engine::puzzles::Solitaire;
use yew::prelude::*;

fn problems(undo: &Undo, solitaire: &Solitaire, is_refused: bool) -> Html {
    let classic = state::classic_name(solitaire).filter(|_| !is_refused);
    let value = classic.unwrap_or("Your own");
    let names = state::classic_names().chain(classic.is_none().then_some(value));
    let choose = state::choose_classic(undo, value);
    html! {
        <Choice
            name="problem"
            label="Problem"
            options={Select::options(names.map(|name| (name, name)))}
            {value}
            error={None::<InputError>}
            onchange={choose}
        />
    }
}

fn mode_buttons(undo: &Undo, state: &State) -> Html {
    let modes = Mode::all_for(&state.solitaire.board);
    let label = |mode: &Mode| match mode {
        Mode::Play => "Play",
        Mode::Start => "Start",
        Mode::Finish => "Finish",
        Mode::Holes => "Holes",
    };
    let labels: Vec<&str> = modes.iter().map(label).collect();
    let chosen = modes.iter().position(|&mode| mode == state.mode);
    segments(
        "What a press changes",
        &labels,
        chosen,
        state::switch_mode(undo, state).reform(|at| modes[at]),
    )
}

pub fn controls(undo: &Undo, state: &State, error: &Option<InputError>) -> Html {
    let State { solitaire, mode, .. } = state;
    let board = &solitaire.board;
    let advice = match mode {
        Mode::Start => "Press a hole to put a peg in or take it out.",
        Mode::Finish => {
            "Press the holes that must be full at the end. With none, one peg may end anywhere."
        }
        Mode::Holes => "Press a place to drill a hole or fill it in.",
        Mode::Play => {
            "Paint the start, the finish or the holes on the board, or type them by number."
        }
    };
    html! {
        <>
            { problems(undo, solitaire, error.is_some()) }
            <Fold title="Set your own" urgent={*mode != Mode::Play || error.is_some()}>
                <div class="stack">
                    { mode_buttons(undo, state) }
                    <p class="caption">{ advice }</p>
                    <div class="fields">
                        <Field
                            name={BOARD}
                            class="whole"
                            label="Board"
                            default="english"
                            error={error.clone()}
                            onchange={state::type_board(undo)}
                        />
                        <Field
                            name={EMPTY}
                            label="Empty at the start"
                            default={Board::write_holes(board.all() ^ solitaire.start())}
                            error={error.clone()}
                            onchange={state::type_empty(undo)}
                        />
                        <Field
                            name={FINISH}
                            label="Full at the end"
                            default={solitaire.puzzle().finish.map_or("any".to_owned(), Board::write_holes)}
                            error={error.clone()}
                            onchange={state::type_finish(undo)}
                        />
                    </div>
                    { alert(error.as_ref(), &KEYS_WITHOUT_A_FIELD) }
                </div>
            </Fold>
        </>
    }
}
