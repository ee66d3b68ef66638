//! The puzzle on the page, and what the page's parts can do with it.

use super::state::{self, Progress, PuzzleId};
use super::{hints, record};
use crate::browser;
use crate::labs::mastermind::board::pegs::no_such_peg;
use crate::labs::mastermind::board::{Draft, Edit, Input};
use crate::labs::mastermind::date::Date;
use crate::labs::mastermind::errors::BoardError;
use crate::shell::Router;
use plyground_core::mastermind::puzzle::{Deduction, Puzzle};
use plyground_core::mastermind::{Code, Colour, Symbols};
use std::rc::Rc;
use yew::prelude::*;

/// What came of checking an answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Right,
    Wrong {
        answer: Code,
        row: usize,
    },
    /// Answers are hidden until they are revealed.
    Withheld,
}

/// Something to say about the last input, until the next.
#[derive(Clone, PartialEq)]
pub enum Notice {
    Refused(BoardError),
    /// The notes rule out the right colour in this place.
    MistakenNote(usize),
    NotRemembered,
}

/// What the page holds besides its link.
#[derive(Clone, PartialEq)]
pub struct Desk {
    /// The link has its pegs, but not its cursor.
    draft: Draft,
    notice: Option<(PuzzleId, Notice)>,
}

impl Default for Desk {
    fn default() -> Self {
        Self { draft: Draft::new(Puzzle::RULES), notice: None }
    }
}

/// Everything that the parts of the page act through.
#[derive(Clone)]
pub struct PuzzleContext {
    pub router: Router,
    pub id: PuzzleId,
    pub today: Date,
    /// None while it is being made, or if the link was refused.
    pub puzzle: Option<Rc<Puzzle>>,
    pub progress: Progress,
    pub is_hiding: bool,
    pub is_refused: bool,
    pub desk: UseStateHandle<Desk>,
    pub input_area: NodeRef,
}

impl PuzzleContext {
    pub fn verdict(&self) -> Option<Verdict> {
        let answer = self.progress.checked_answer()?;
        if self.is_hiding {
            return Some(Verdict::Withheld);
        }
        Some(match self.puzzle.as_ref()?.broken_row(answer) {
            Some(row) => Verdict::Wrong { answer, row },
            None => Verdict::Right,
        })
    }

    pub fn is_solved(&self) -> bool {
        self.verdict() == Some(Verdict::Right)
    }

    /// The deductions that may be shown: all of them once the puzzle is solved.
    pub fn shown_steps(&self) -> &[Deduction] {
        match &self.puzzle {
            Some(puzzle) if self.is_solved() => &puzzle.steps,
            Some(puzzle) if !self.is_hiding => hints::steps_so_far(puzzle, &self.progress),
            _ => &[],
        }
    }

    /// The latest hint, unless a verdict has taken its place.
    pub fn hint(&self) -> Option<&Deduction> {
        self.shown_steps().last().filter(|_| self.verdict().is_none())
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.desk.notice.as_ref().filter(|(id, _)| *id == self.id).map(|(_, notice)| notice)
    }

    pub fn draft(&self) -> Draft {
        let mut draft = Draft::new(Puzzle::RULES);
        if self.verdict() == Some(Verdict::Withheld) {
            return draft;
        }
        if self.desk.draft.sockets() == self.progress.answer {
            return self.desk.draft.clone();
        }
        for (place, peg) in self.progress.answer.into_iter().enumerate() {
            if let Some(colour) = peg {
                draft.apply(Edit::Drop { colour, from: None, to: Some(place) });
            }
        }
        draft
    }

    /// Acts on the board's input.
    pub fn take(&self, input: Input) {
        if self.is_refused || self.is_solved() {
            return;
        }
        let symbols = Symbols::usual(Puzzle::RULES);
        match input {
            // A peg is held for the next row, and here there is none.
            Input::Edit(Edit::Hold(_)) | Input::Escape => self.tell(None),
            Input::Edit(edit) => self.edit(edit),
            Input::Send => self.check(),
            Input::Cross(colour) => self.toggle(colour, &[0, 1, 2, 3]),
            Input::Typed(typed) => match symbols.colour(typed) {
                Some(colour) => self.edit(Edit::Put(colour)),
                None => self.tell(Some(Notice::Refused(no_such_peg(&symbols, typed)))),
            },
        }
    }

    fn edit(&self, edit: Edit) {
        let mut draft = self.draft();
        draft.apply(edit);
        if draft.sockets() != self.draft().sockets() {
            self.change(|progress| {
                progress.answer.copy_from_slice(draft.sockets());
                progress.is_checked = false;
            });
        }
        self.desk.set(Desk { draft, notice: None });
    }

    fn check(&self) {
        let Some(puzzle) = &self.puzzle else { return };
        let Some(answer) = self.draft().guess() else {
            let fault = self.draft().fault(&Symbols::usual(Puzzle::RULES));
            return self.tell(Some(Notice::Refused(fault)));
        };
        self.change(|progress| progress.is_checked = true);
        let is_lost = match self.id {
            PuzzleId::Daily(date) if answer == puzzle.secret => {
                !record::note_solved(date, self.progress.hints.len())
            }
            _ => false,
        };
        self.tell(is_lost.then_some(Notice::NotRemembered));
    }

    pub fn toggle(&self, colour: Colour, places: &[usize]) {
        if !self.is_refused {
            self.change(|progress| progress.toggle(colour, places));
            self.tell(None);
        }
    }

    pub fn give_hint(&self) {
        let Some(puzzle) = &self.puzzle else { return };
        self.change(|progress| {
            progress.hints.extend(hints::next_step(puzzle, progress));
            progress.is_checked = false;
        });
        self.tell(hints::mistaken_place(puzzle, &self.progress).map(Notice::MistakenNote));
    }

    fn change(&self, change: impl FnOnce(&mut Progress)) {
        state::change_progress(&self.router, self.id, change);
    }

    fn tell(&self, notice: Option<Notice>) {
        self.desk.set(Desk { draft: self.draft(), notice: notice.map(|notice| (self.id, notice)) });
    }

    /// A callback that acts on this page.
    pub fn callback(&self, act: impl Fn(&Self) + 'static) -> Callback<()> {
        let context = self.clone();
        Callback::from(move |()| act(&context))
    }

    /// On a phone the menu is below the board, which is brought back into view.
    pub fn open(&self, id: PuzzleId) {
        state::open(&self.router, id);
        self.show_the_board();
    }

    pub fn start_again(&self) {
        state::start_again(&self.router, self.id);
        self.show_the_board();
    }

    fn show_the_board(&self) {
        self.desk.set(Desk::default());
        browser::focus(&self.input_area);
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}
