//! What the pointers on the plane are doing. One draws or pans, and two zoom.

use super::drawing::Stroke;
use super::geometry::line;
use crate::widgets::gesture::{Gesture, Motion};
use plyground_core::puzzles::life::Cell;

/// A second tap on one cell within this time would only take back the first.
const DOUBLE_TAP_MS: f64 = 400.0;

#[derive(Default)]
pub struct Pointers {
    gesture: Gesture,
    /// It counts only once the pointer lifts, since a second finger may yet make it a pinch.
    pub stroke: Option<Stroke>,
    last_tap: Option<(Cell, f64)>,
}

impl Pointers {
    /// `pencil` is the stroke that this press would begin.
    pub fn press(&mut self, id: i32, at: (f64, f64), pencil: Option<Stroke>) {
        self.gesture.press(id, at);
        self.stroke = pencil.filter(|_| !self.gesture.is_pinch());
    }

    /// Draws on to `cell`, or else says how the view moves.
    pub fn advance(&mut self, id: i32, at: (f64, f64), cell: Cell) -> Option<Motion> {
        let motion = self.gesture.advance(id, at);
        let Some(stroke) = &mut self.stroke else { return motion };
        if let Some(&last) = stroke.cells.last().filter(|&&last| last != cell) {
            stroke.cells.extend(&line(last, cell)[1..]);
        }
        None
    }

    /// The stroke that is now finished, if there is one.
    pub fn lift(&mut self, id: i32, now: f64) -> Option<Stroke> {
        self.gesture.release(id);
        let stroke = self.stroke.take()?;
        let &[cell] = &stroke.cells[..] else { return Some(stroke) };
        if self.last_tap.is_some_and(|(last, then)| last == cell && now - then < DOUBLE_TAP_MS) {
            return None;
        }
        self.last_tap = Some((cell, now));
        Some(stroke)
    }

    pub fn cancel(&mut self, id: i32) {
        self.gesture.release(id);
        self.stroke = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CELL: Cell = Cell { x: 0, y: 0 };

    fn dot() -> Option<Stroke> {
        Some(Stroke { cells: vec![CELL], is_alive: true })
    }

    #[test]
    fn a_second_finger_turns_a_stroke_into_a_pinch() {
        let mut pointers = Pointers::default();
        pointers.press(1, (0.0, 0.0), dot());
        pointers.advance(1, (10.0, 0.0), Cell { x: 1, y: 0 });
        pointers.press(2, (60.0, 0.0), dot());
        assert_eq!(pointers.advance(2, (110.0, 0.0), CELL), Some(Motion::Zoom(2.0, (10.0, 0.0))));
        assert_eq!([pointers.lift(2, 0.0), pointers.lift(1, 0.0)], [None, None]);
    }

    #[test]
    fn a_double_tap_is_one_dot() {
        let mut pointers = Pointers::default();
        let taps = [0.0, 150.0, 1000.0].map(|now| {
            pointers.press(1, (0.0, 0.0), dot());
            pointers.lift(1, now)
        });
        assert_eq!(taps, [dot(), None, dot()]);
    }
}
