//! Choosing a problem, and painting one's own.

use super::picture::all_places;
use crate::labs::puzzles::controls::{remove, segments};
use crate::labs::puzzles::undo::Undo;
use crate::shell::{Link, Router};
use crate::widgets::{Choice, Field, Fold, Select, alert};
use plyground_core::puzzles::pegs::{Board, Holes, holes_in};
use plyground_engine::puzzles::Solitaire;
use plyground_engine::{FromSettings, InputError, Settings};
use yew::prelude::*;

pub const WORK: [&str; 5] = ["board", "empty", "pegs", "finish", "line"];
/// These go when another problem comes.
const KEYS: [&str; 7] = ["board", "empty", "pegs", "finish", "line", "edit", "proof"];
const PROBLEMS: [(&str, &str); 11] = [
    ("English: the central game", ""),
    ("English: the cross", "pegs=5,9,10,11,17,24&finish=17"),
    ("English: the plus", "pegs=5,10,15,16,17,18,19,24,29&finish=17"),
    ("English: the fireplace", "pegs=1,2,3,4,5,6,9,10,11,16,18&finish=17"),
    ("English: the pyramid", "pegs=5,9,10,11,15,16,17,18,19,21,22,23,24,25,26,27&finish=17"),
    ("English: the arrow", "pegs=2,4,5,6,8,9,10,11,12,17,24,28,29,30,31,32,33&finish=17"),
    ("English: a case for a pagoda", "empty=2,10,14,16,17,18,20,24,32&finish=17"),
    ("French, from a corner", "board=french"),
    ("French, from the centre", "board=french&empty=19"),
    ("Triangle of 15", "board=triangle&empty=1"),
    ("Triangle of 21", "board=triangle(6)&empty=1"),
];
const MODES: [(&str, &str); 4] =
    [("Play", ""), ("Start", "pegs"), ("Finish", "finish"), ("Holes", "board")];

/// What a press on the board changes, or blank if it plays.
pub fn mode(router: &Router, board: &Board) -> &'static str {
    let known =
        MODES.iter().map(|it| it.1).find(|&mode| router.settings().get("edit") == Some(mode));
    known.filter(|&mode| mode != "board" || !board.is_triangle).unwrap_or_default()
}

/// A problem with its start and finish written out, so that neither falls back to a default.
struct Painted {
    board: Board,
    pegs: Holes,
    finish: Holes,
}

impl Painted {
    fn of(solitaire: &Solitaire) -> Self {
        Self {
            board: solitaire.board.clone(),
            pegs: solitaire.start(),
            finish: solitaire.puzzle().finish.unwrap_or(0),
        }
    }

    /// On other holes, with everything moved by `shift`. A new hole has a peg.
    fn recut(self, places: Vec<(i8, i8)>, shift: (i8, i8)) -> Result<Self, String> {
        let was = |holes: Holes| {
            (0..)
                .zip(&places)
                .filter(|it| self.board.hole_at(*it.1).is_some_and(|old| holes >> old & 1 == 1))
                .map(|it| 1_u64 << it.0)
                .sum::<Holes>()
        };
        let board =
            Board::new(places.iter().map(|(x, y)| (x + shift.0, y + shift.1)).collect(), false)?;
        Ok(Self { pegs: board.all() ^ was(!self.pegs), finish: was(self.finish), board })
    }

    /// In the middle of the largest board while it is carved, and otherwise in its corner.
    fn moved(self, to_the_middle: bool) -> Result<Self, String> {
        let (places, (wide, high)) = (self.board.places.clone(), self.board.extent());
        let (left, top) =
            places.iter().fold((wide, high), |(left, top), &(x, y)| (left.min(x), top.min(y)));
        let shift = |low: i8, end: i8| {
            i8::from(to_the_middle) * (Board::LONGEST_SIDE - end + low) / 2 - low
        };
        if self.board.is_triangle {
            Ok(self)
        } else {
            self.recut(places, (shift(left, wide), shift(top, high)))
        }
    }

    fn write(&self, settings: &mut Settings) {
        remove(settings, &WORK);
        settings.set("board", self.board.to_string());
        match holes_in(self.pegs).count() > self.board.places.len() / 2 {
            true => settings.set("empty", Board::write_holes(self.board.all() ^ self.pegs)),
            false => settings.set("pegs", Board::write_holes(self.pegs)),
        }
        settings.set(
            "finish",
            if self.finish == 0 { "any".to_owned() } else { Board::write_holes(self.finish) },
        );
    }
}

/// What a press on a target does in `mode`. `refused` hears why it did nothing.
pub fn paint(
    undo: &Undo,
    solitaire: &Solitaire,
    mode: &'static str,
    refused: Callback<Option<String>>,
) -> Callback<usize> {
    let solitaire = solitaire.clone();
    undo.change(move |settings, at: usize| {
        let old = Painted::of(&solitaire);
        let new = match mode {
            "pegs" => Ok(Painted { pegs: old.pegs ^ 1 << at, ..old }),
            "finish" => Ok(Painted { finish: old.finish ^ 1 << at, ..old }),
            _ => {
                let kept = all_places()
                    .enumerate()
                    .filter(|&(index, place)| old.board.hole_at(place).is_some() != (index == at));
                let places = kept.map(|it| it.1).collect();
                old.recut(places, (0, 0))
            }
        };
        refused.emit(new.map(|it| it.write(settings)).err());
    })
}

fn problems(undo: &Undo, solitaire: &Solitaire, is_refused: bool) -> Html {
    let settings_of = |query: &str| Link::parse(&format!("?{query}")).settings;
    let mut unplayed = solitaire.clone();
    unplayed.line.clear();
    let value = PROBLEMS
        .iter()
        .find(|it| !is_refused && Solitaire::mended(&settings_of(it.1)).0 == unplayed)
        .map_or("Your own", |it| it.0);
    let names = PROBLEMS.iter().map(|it| it.0).chain((value == "Your own").then_some(value));
    let choose = undo.change(move |settings, name: String| {
        if name == value {
            return;
        }
        remove(settings, &KEYS);
        let chosen =
            PROBLEMS.iter().find(|it| it.0 == name).map(|it| settings_of(it.1)).unwrap_or_default();
        chosen.pairs().for_each(|(key, value)| settings.set(key, value));
    });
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

/// Goes from `mode` to another. The board moves in or out of the middle if it is to be carved, or
/// has been. Its holes keep their numbers, so the jumps made stay too.
fn switch_mode(undo: &Undo, solitaire: &Solitaire, mode: &'static str) -> Callback<&'static str> {
    let solitaire = solitaire.clone();
    undo.change(move |settings, next: &str| {
        if (mode == "board" || next == "board")
            && Solitaire::from_settings(settings).is_ok()
            && let Ok(moved) = Painted::of(&solitaire).moved(next == "board")
        {
            moved.write(settings);
            settings.set_or_remove("line", Board::write_jumps(&solitaire.line).join(","));
        }
        settings.set_or_remove("edit", next.to_owned());
    })
}

pub fn controls(
    router: &Router,
    undo: &Undo,
    solitaire: &Solitaire,
    error: &Option<InputError>,
) -> Html {
    let board = &solitaire.board;
    let mode = mode(router, board);
    let modes = &MODES[..if board.is_triangle { 3 } else { 4 }];
    let typed = |key: &'static str, dropped: &'static [&'static str]| {
        undo.change(move |settings, text| {
            remove(settings, dropped);
            settings.set_or_remove(key, text);
        })
    };
    let advice = match mode {
        "pegs" => "Press a hole to put a peg in or take it out.",
        "finish" => {
            "Press the holes that must be full at the end. With none, one peg may end anywhere."
        }
        "board" => "Press a place to drill a hole or fill it in.",
        _ => "Paint the start, the finish or the holes on the board, or type them by number.",
    };
    html! {
        <>
            { problems(undo, solitaire, error.is_some()) }
            <Fold title="Set your own" urgent={!mode.is_empty() || error.is_some()}>
                <div class="stack">
                    { segments("What a press changes", modes, mode, switch_mode(undo, solitaire, mode)) }
                    <p class="caption">{ advice }</p>
                    <div class="fields">
                        <Field
                            name="board"
                            class="whole"
                            label="Board"
                            default="english"
                            error={error.clone()}
                            onchange={typed("board", &KEYS)}
                        />
                        <Field
                            name="empty"
                            label="Empty at the start"
                            default={Board::write_holes(board.all() ^ solitaire.start())}
                            error={error.clone()}
                            onchange={typed("empty", &["pegs", "line"])}
                        />
                        <Field
                            name="finish"
                            label="Full at the end"
                            default={solitaire.puzzle().finish.map_or("any".to_owned(), Board::write_holes)}
                            error={error.clone()}
                            onchange={typed("finish", &[])}
                        />
                    </div>
                    { alert(error.as_ref(), &["pegs", "line", "count"]) }
                </div>
            </Fold>
        </>
    }
}
