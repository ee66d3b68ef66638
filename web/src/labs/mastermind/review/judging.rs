//! Asks for a game's counts and then for each of its judgements, and keeps them as they come.

use crate::jobs::{Status, Work, use_job};
use plyground_core::base::Progress;
use plyground_core::mastermind::review::Judgement;
use plyground_engine::mastermind::{Board, CountByRow, JudgeGuess};
use std::cell::RefCell;
use yew::prelude::*;

pub struct Judging {
    pub rows: usize,
    /// The possible codes at the start and after each row. Empty until they are counted.
    pub counts: Vec<u32>,
    /// Of the first rows.
    pub judgements: Vec<Judgement>,
    /// All the jobs as one.
    pub work: Work,
}

impl Judging {
    pub fn is_done(&self) -> bool {
        self.judgements.len() == self.rows
    }
}

#[hook]
pub fn use_judging(board: &Board, is_hard: bool) -> Judging {
    let redraw = use_force_update();
    let judged = use_memo((board.clone(), is_hard), |_| RefCell::new(Vec::new()));
    let place = judged.borrow().len();

    let counting = use_job(Some(CountByRow(board.clone())));
    let counts = counting.fresh().cloned().unwrap_or_default();
    let request = JudgeGuess::of_row(board, place, is_hard).filter(|_| !counts.is_empty());
    let judging = use_job(request);
    use_effect_with((place, judging.fresh().cloned()), {
        let judged = judged.clone();
        move |(place, answer)| {
            if let Some(judgement) = answer
                && judged.borrow().len() == *place
            {
                judged.borrow_mut().push(judgement.clone());
                redraw.force_update();
            }
        }
    });

    let rows = board.rows.len();
    let mut work = if counts.is_empty() { counting.work } else { judging.work };
    // Each job may be too short to show, but together they are not.
    if !matches!(work.status, Status::Failed(_)) {
        work.status = Status::Slow(Progress::new(place as u64, rows as u64));
    }
    let judgements = judged.borrow().clone();
    Judging { rows, counts, judgements, work }
}
