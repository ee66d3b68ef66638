//! The wheel, the pointers and the keys on the plane.

use super::drawing::Stroke;
use super::geometry::{cell_at, is_in_view, moved};
use super::plane::Props;
use super::pointers::Pointers;
use crate::browser;
use crate::widgets::gesture::{Motion, from_middle, on_wheel};
use crate::widgets::{use_after, use_in_turn};
use plyground_core::puzzles::life::Cell;
use std::cell::RefCell;
use web_sys::Element;
use yew::prelude::*;

pub const ZOOM_STEP: f64 = 1.5;
/// In widths of the view.
const PAN_STEP: f64 = 1.0 / 8.0;
const MIDDLE: (f64, f64) = (0.0, 0.0);
/// The longest that a finished stroke stays drawn while it waits to become cells.
const SKETCH_MS: u32 = 1000;

/// From pixels to widths of the view.
fn in_widths(frame: &Element, (x, y): (f64, f64)) -> (f64, f64) {
    let width = f64::from(frame.client_width().max(1));
    (x / width, y / width)
}

fn motion_in_widths(frame: &Element, motion: Motion) -> Motion {
    match motion {
        Motion::Pan(by) => Motion::Pan(in_widths(frame, by)),
        Motion::Zoom(factor, about) => Motion::Zoom(factor, in_widths(frame, about)),
    }
}

/// A callback that moves the view, by lengths in widths of it. The wheel does so too.
#[hook]
pub fn use_steering(props: &Props, surface: &NodeRef) -> Callback<Motion> {
    // Ahead of the drawn one while a redraw is due.
    let latest = use_mut_ref(|| props.viewport);
    latest.replace(props.viewport);
    let onview = props.onview.clone();
    let steer = Callback::from(move |motion| {
        let next = moved(*latest.borrow(), motion);
        latest.replace(next);
        onview.emit(Some(next));
    });
    let onwheel = steer.clone();
    use_effect_with(surface.clone(), move |surface| {
        let listener = surface.cast::<Element>().map(|frame| {
            on_wheel(&frame.clone(), move |factor, event| {
                onwheel.emit(Motion::Zoom(factor, in_widths(&frame, from_middle(&frame, event))))
            })
        });
        move || drop(listener)
    });
    steer
}

/// A listener for pointer events, and the stroke that is being drawn or has not yet come back as cells.
#[hook]
pub fn use_pointers(
    props: &Props,
    surface: &NodeRef,
    steer: &Callback<Motion>,
) -> (Callback<PointerEvent>, Option<Stroke>) {
    let pointers = use_mut_ref(Pointers::default);
    let redraw = use_force_update();
    let finished = use_memo(props.shown.clone(), |_| RefCell::new(None::<Stroke>));
    use_after(finished.borrow().clone(), SKETCH_MS, {
        let finished = finished.clone();
        let redraw = redraw.clone();
        move || {
            finished.take();
            redraw.force_update();
        }
    });
    let sketch = pointers.borrow().stroke.clone().or(finished.borrow().clone());

    let props = props.clone();
    let surface = surface.clone();
    let steer = steer.clone();
    let onpointer = Callback::from(move |event: PointerEvent| {
        let Some(frame) = surface.cast::<Element>() else { return };
        let id = event.pointer_id();
        let at = from_middle(&frame, &event);
        let cell = cell_at(props.viewport, in_widths(&frame, at));
        let before = pointers.borrow().stroke.clone();
        match event.type_().as_str() {
            "pointerdown" if event.button() == 0 => {
                frame.set_pointer_capture(id).ok();
                pointers.borrow_mut().press(id, at, props.can_draw().then(|| props.dot(cell)));
            }
            "pointermove" => {
                let motion = pointers.borrow_mut().advance(id, at, cell);
                if let Some(motion) = motion {
                    steer.emit(motion_in_widths(&frame, motion));
                }
            }
            "pointerup" => {
                let stroke = pointers.borrow_mut().lift(id, browser::now());
                if let Some(stroke) = stroke {
                    finished.replace(Some(stroke.clone()));
                    props.ondraw.emit(stroke);
                }
            }
            _ => pointers.borrow_mut().cancel(id),
        }
        if before != pointers.borrow().stroke {
            redraw.force_update();
        }
    });
    (onpointer, sketch)
}

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Arrow { right: i64, down: i64 },
    ZoomIn,
    ZoomOut,
    Follow,
    Toggle,
}

impl Key {
    fn of(event: &KeyboardEvent) -> Option<Self> {
        Some(match event.key().as_str() {
            _ if browser::is_shortcut(event) => return None,
            "ArrowLeft" => Self::Arrow { right: -1, down: 0 },
            "ArrowRight" => Self::Arrow { right: 1, down: 0 },
            "ArrowUp" => Self::Arrow { right: 0, down: -1 },
            "ArrowDown" => Self::Arrow { right: 0, down: 1 },
            "+" | "=" => Self::ZoomIn,
            "-" => Self::ZoomOut,
            "0" => Self::Follow,
            "Enter" | " " => Self::Toggle,
            _ => return None,
        })
    }
}

/// A listener for the keys, and the cell that Enter would change.
#[hook]
pub fn use_keys(props: &Props, steer: &Callback<Motion>) -> (Callback<KeyboardEvent>, Cell) {
    let cursor = use_state_eq(|| None::<Cell>);
    let pen = cursor
        .filter(|&cell| is_in_view(props.viewport, cell))
        .unwrap_or(cell_at(props.viewport, MIDDLE));
    let props = props.clone();
    let steer = steer.clone();
    let onkey = use_in_turn(Callback::from(move |key| match key {
        Key::Arrow { right, down } if props.can_draw() => {
            cursor.set(Some(Cell { x: pen.x + right, y: pen.y + down }))
        }
        Key::Arrow { right, down } => {
            steer.emit(Motion::Pan((right as f64 * -PAN_STEP, down as f64 * -PAN_STEP)))
        }
        Key::ZoomIn => steer.emit(Motion::Zoom(ZOOM_STEP, MIDDLE)),
        Key::ZoomOut => steer.emit(Motion::Zoom(1.0 / ZOOM_STEP, MIDDLE)),
        Key::Follow => props.onview.emit(None),
        Key::Toggle if props.can_draw() => props.ondraw.emit(props.dot(pen)),
        Key::Toggle => {}
    }));
    let onkeydown = Callback::from(move |event: KeyboardEvent| {
        if let Some(key) = Key::of(&event) {
            event.prevent_default();
            onkey.emit(key);
        }
    });
    (onkeydown, pen)
}
