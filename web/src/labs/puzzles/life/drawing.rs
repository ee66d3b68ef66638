//! Drawing on a generation, which makes it generation 0.

use super::files;
use crate::jobs::{Work, use_job};
use crate::labs::puzzles::undo::Undo;
use crate::shell::Router;
use plyground_core::puzzles::life::{Cell, Cells, Pattern};
use plyground_engine::puzzles::{Gaze, Run, Snapshot};
use plyground_engine::{FromSettings, Settings};
use yew::prelude::*;

#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    pub cells: Vec<Cell>,
    /// Whether it makes them alive or dead.
    pub is_alive: bool,
}

pub fn write_gaze(settings: &mut Settings, gaze: Option<Gaze>) {
    let brief = |number: f64| {
        if number.abs() < 1e9 { (number * 100.0).round() / 100.0 } else { number.round() }
    };
    let text = gaze.map(|Gaze { middle: (x, y), width }| {
        [x, y, width].map(|it| brief(it).to_string()).join(",")
    });
    settings.set_or_remove("view", text.unwrap_or_default());
}

/// The view stays still meanwhile, or it would move under the pencil.
fn draw(settings: &mut Settings, run: &Run, mut cells: Cells, strokes: &[Stroke], gaze: Gaze) {
    let mut has_changed = false;
    for stroke in strokes {
        for &cell in &stroke.cells {
            has_changed |= if stroke.is_alive { cells.insert(cell) } else { cells.remove(&cell) };
        }
    }
    if has_changed {
        files::write(settings, &cells, run.rule);
        write_gaze(settings, Some(gaze));
    }
}

/// Strokes on a later generation wait for its cells to come from the worker.
#[hook]
pub fn use_drawing(
    router: &Router,
    undo: &Undo,
    run: &Run,
    gaze: Gaze,
) -> (Callback<Stroke>, Work) {
    let (waiting, redraw) = (
        use_memo(run.clone(), |_| std::cell::RefCell::new(Vec::<Stroke>::new())),
        use_force_update(),
    );
    let job = use_job((!waiting.borrow().is_empty()).then(|| Snapshot(run.clone())));
    use_effect_with(job.fresh().cloned(), {
        let (undo, run, waiting, redraw) =
            (undo.clone(), run.clone(), waiting.clone(), redraw.clone());
        move |rle| {
            if let Some(pattern) = rle.as_ref().and_then(|it| it.parse::<Pattern>().ok()) {
                undo.edit(|settings| draw(settings, &run, pattern.cells, &waiting.take(), gaze));
                redraw.force_update();
            }
        }
    });
    let router = router.clone();
    let undo = undo.clone();
    let ondraw =
        Callback::from(move |stroke: Stroke| match Run::mended(&router.latest().settings).0 {
            run if run.generations == 0 => {
                undo.edit(|settings| draw(settings, &run, run.first_cells(), &[stroke], gaze))
            }
            _ => {
                waiting.borrow_mut().push(stroke);
                redraw.force_update();
            }
        });
    (ondraw, job.work)
}
