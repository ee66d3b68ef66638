//! Turns pointers into pans and pinches.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// In pixels from the middle of a frame.
type Point = (f64, f64);

/// A pointer that strays less than this many pixels is still a tap.
const TAP_SLOP: f64 = 6.0;
const WHEEL_ZOOM_PER_PIXEL: f64 = 0.002;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Pan(Point),
    /// By a factor, about a point.
    Zoom(f64, Point),
}

#[derive(Default)]
pub struct Gesture {
    pointers: Vec<(i32, Point)>,
    travelled: f64,
}

impl Gesture {
    pub fn press(&mut self, id: i32, at: Point) {
        self.release(id);
        if self.pointers.is_empty() {
            self.travelled = 0.0;
        }
        self.pointers.push((id, at));
    }

    pub fn release(&mut self, id: i32) {
        self.pointers.retain(|&(other, _)| other != id);
    }

    /// Whether a second pointer is down.
    pub fn is_pinch(&self) -> bool {
        self.pointers.len() > 1
    }

    /// Whether the present or last gesture moved the view, so that its end is no click.
    pub fn is_drag(&self) -> bool {
        self.travelled > TAP_SLOP
    }

    /// What a pressed pointer does by moving to `to`, once the gesture is a drag.
    pub fn advance(&mut self, id: i32, to: Point) -> Option<Motion> {
        let (_, at) = self.pointers.iter_mut().find(|(pointer, _)| *pointer == id)?;
        let from = std::mem::replace(at, to);
        let distance = |a: Point, b: Point| (a.0 - b.0).hypot(a.1 - b.1).max(1.0);
        self.travelled += distance(from, to);
        let motion = match self.pointers.iter().find(|&&(other, _)| other != id) {
            Some(&(_, pivot)) => Motion::Zoom(distance(to, pivot) / distance(from, pivot), pivot),
            None => Motion::Pan((to.0 - from.0, to.1 - from.1)),
        };
        self.is_drag().then_some(motion)
    }
}

pub fn from_middle(frame: &Element, event: &MouseEvent) -> Point {
    let area = frame.get_bounding_client_rect();
    let middle = (area.left() + area.width() / 2.0, area.top() + area.height() / 2.0);
    (f64::from(event.client_x()) - middle.0, f64::from(event.client_y()) - middle.1)
}

/// Takes the wheel from the page, which Yew's passive listeners cannot. `act` is given the factor to zoom by.
pub fn on_wheel(frame: &Element, act: impl Fn(f64, &WheelEvent) + 'static) -> EventListener {
    EventListener::new_with_options(
        frame,
        "wheel",
        EventListenerOptions::enable_prevent_default(),
        move |event| {
            let event: &WheelEvent = event.unchecked_ref();
            event.prevent_default();
            // A trackpad's pinch arrives as small steps with Ctrl held, and Firefox counts in lines.
            let gain = if event.ctrl_key() { 5.0 } else { 1.0 }
                * if event.delta_mode() == 0 { 1.0 } else { 30.0 };
            act(
                (-(event.delta_y() * gain).clamp(-150.0, 150.0) * WHEEL_ZOOM_PER_PIXEL).exp(),
                event,
            );
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_finger_pans_once_it_is_no_tap() {
        let mut gesture = Gesture::default();
        gesture.press(1, (0.0, 0.0));
        assert_eq!(gesture.advance(1, (2.0, 0.0)), None);
        assert_eq!(gesture.advance(1, (32.0, 0.0)), Some(Motion::Pan((30.0, 0.0))));
    }

    #[test]
    fn two_fingers_zoom() {
        let mut gesture = Gesture::default();
        gesture.press(1, (0.0, 0.0));
        gesture.press(2, (50.0, 0.0));
        assert_eq!(gesture.advance(2, (100.0, 0.0)), Some(Motion::Zoom(2.0, (0.0, 0.0))));
    }
}
