//! Drawing on a generation, which makes it generation 0.

use super::state;
use crate::jobs::{Work, use_job};
use crate::labs::puzzles::state::Undo;
use crate::shell::Router;
use plyground_core::puzzles::life::{Cell, Cells, Pattern, Rule};
use plyground_engine::puzzles::{ExportRle, Run, Viewport};
use std::cell::RefCell;
use yew::prelude::*;

#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    pub cells: Vec<Cell>,
    /// Whether it makes them alive or dead.
    pub is_alive: bool,
}

fn draw(undo: &Undo, mut cells: Cells, rule: Rule, strokes: &[Stroke], viewport: Viewport) {
    let mut has_changed = false;
    for stroke in strokes {
        for &cell in &stroke.cells {
            has_changed |= if stroke.is_alive { cells.insert(cell) } else { cells.remove(&cell) };
        }
    }
    if has_changed {
        state::keep_drawing(undo, &cells, rule, viewport);
    }
}

/// Strokes on a later generation wait for its cells to come from the worker.
#[hook]
pub fn use_drawing(
    router: &Router,
    undo: &Undo,
    run: &Run,
    viewport: Viewport,
) -> (Callback<Stroke>, Work) {
    let waiting = use_memo(run.clone(), |_| RefCell::new(Vec::<Stroke>::new()));
    let redraw = use_force_update();
    let job = use_job((!waiting.borrow().is_empty()).then(|| ExportRle(run.clone())));
    use_effect_with(job.fresh().cloned(), {
        let undo = undo.clone();
        let rule = run.rule;
        let waiting = waiting.clone();
        let redraw = redraw.clone();
        move |rle| {
            if let Some(pattern) = rle.as_ref().and_then(|rle| rle.parse::<Pattern>().ok()) {
                draw(&undo, pattern.cells, rule, &waiting.take(), viewport);
                redraw.force_update();
            }
        }
    });
    let router = router.clone();
    let undo = undo.clone();
    let ondraw = Callback::from(move |stroke: Stroke| {
        let run = state::latest_run(&router);
        if run.generations == 0 {
            draw(&undo, run.first_cells(), run.rule, &[stroke], viewport);
        } else {
            waiting.borrow_mut().push(stroke);
            redraw.force_update();
        }
    });
    (ondraw, job.work)
}
