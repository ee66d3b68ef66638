//! The unbounded plane: panned, zoomed and drawn on.

use super::drawing::Stroke;
use super::geometry::{cell_at, is_alive, moved, origin, outline, ruling};
use super::hand::Hand;
use crate::browser;
use crate::jobs::Answered;
use crate::widgets::gesture::{Motion, from_middle, on_wheel};
use crate::widgets::markup::{path, raw};
use crate::widgets::{Button, Icon, use_after, use_in_turn};
use plyground_core::puzzles::life::Cell;
use plyground_engine::puzzles::{Evolve, Gaze};
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

const KEYS: [&str; 10] =
    ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "+", "=", "-", "0", "Enter", " "];
const ZOOM_STEP: f64 = 1.5;
/// The longest that a finished stroke stays drawn while it waits to become cells.
const SKETCH_MS: u32 = 1000;
/// In cells. A wider view has no lines between them, and is not drawn on.
pub const WIDEST_RULED: f64 = 130.0;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: Option<Rc<Answered<Evolve>>>,
    pub gaze: Gaze,
    pub is_following: bool,
    pub is_drawing: bool,
    /// `None` to follow the pattern.
    pub ongaze: Callback<Option<Gaze>>,
    pub ondraw: Callback<Stroke>,
    pub onpencil: Callback<()>,
    /// More tools.
    pub children: Html,
}

impl Props {
    fn can_draw(&self) -> bool {
        self.is_drawing && self.gaze.width <= WIDEST_RULED && self.shown.is_some()
    }

    /// Makes a stroke that changes one cell.
    fn pencil(&self) -> Callback<Cell, Stroke> {
        let shown = self.shown.clone();
        Callback::from(move |cell| {
            let was_alive = shown.as_ref().is_some_and(|shown| is_alive(&shown.answer, cell));
            Stroke { cells: vec![cell], is_alive: !was_alive }
        })
    }
}

#[component]
pub fn Plane(props: &Props) -> Html {
    let gaze = props.gaze;
    let surface = use_node_ref();
    let steer = use_steering(props, &surface);
    let (onpointer, sketch) = use_pointers(props, &surface, &steer);
    let (onkeydown, pen) = use_keys(props, &steer);

    let cells = use_memo(props.shown.clone(), |shown| {
        raw(shown
            .as_ref()
            .map(|shown| path("live-cells", &outline(&shown.answer)))
            .unwrap_or_default())
    });
    let placing = |(x, y): (f64, f64), side: f64| {
        let scale = 1000.0 / gaze.width;
        let left = (x * side - gaze.middle.0) * scale;
        let top = (y * side - gaze.middle.1) * scale;
        format!("translate({left} {top}) scale({})", side * scale)
    };
    let at_the_pen = placing((pen.x as f64, pen.y as f64), 1.0);
    let square = |cell: &Cell| format!("M{} {}h1v1h-1z", cell.x - pen.x, cell.y - pen.y);
    let sketched =
        sketch.as_ref().map(|stroke| stroke.cells.iter().map(square).collect::<String>());
    let erases = sketch.is_some_and(|stroke| !stroke.is_alive);
    let keys = if props.can_draw() {
        "Arrow keys move the pencil, and Enter changes a cell."
    } else {
        "Arrow keys pan, + and − zoom, and 0 follows the pattern."
    };
    let said = props.can_draw().then(|| {
        let state = if props.pencil().emit(pen).is_alive { "dead" } else { "alive" };
        format!("Column {}, row {}: {state}", pen.x, pen.y)
    });
    html! {
        <div class={classes!("plane", props.can_draw().then_some("drawing"))}>
            <div
                ref={surface}
                role="application"
                tabindex="0"
                aria-label={format!("The plane. {keys}")}
                onpointerdown={onpointer.clone()}
                onpointermove={onpointer.clone()}
                onpointerup={onpointer.clone()}
                onpointercancel={onpointer}
                {onkeydown}
            >
                <svg viewBox="-500 -375 1000 750" aria-hidden="true">
                    <g transform={props.shown.as_ref().map(|shown| placing(origin(&shown.answer), shown.answer.grain))}>
                        { Html::clone(&cells) }
                    </g>
                    <path
                        class={classes!("sketch", erases.then_some("erasing"))}
                        d={sketched}
                        transform={at_the_pen.clone()}
                    />
                    <path class="ruling" d={(gaze.width <= WIDEST_RULED).then(|| ruling(gaze))} />
                    <path class="pencil" d="M0 0h1v1H0z" transform={at_the_pen} />
                </svg>
            </div>
            <p class="unseen" role="status">{ said }</p>
            { tools(props, &steer) }
        </div>
    }
}

fn tools(props: &Props, steer: &Callback<Motion>) -> Html {
    let zoom = |factor: f64| steer.reform(move |()| Motion::Zoom(factor, (0.0, 0.0)));
    let stay = props.is_following.then_some(props.gaze);
    html! {
        <div class="tree-tools">
            <Button icon={Icon::Pencil} label="Draw" pressed={props.is_drawing} onclick={props.onpencil.clone()} />
            { props.children.clone() }
            <Button icon_only=true icon={Icon::Minus} label="Zoom out" repeats=true onclick={zoom(1.0 / ZOOM_STEP)} />
            <Button icon_only=true icon={Icon::Plus} label="Zoom in" repeats=true onclick={zoom(ZOOM_STEP)} />
            <Button
                icon_only=true
                icon={Icon::Fit}
                label="Follow the pattern"
                pressed={props.is_following}
                onclick={props.ongaze.reform(move |()| stay)}
            />
        </div>
    }
}

/// Moves the view, by lengths in widths of it. The wheel does so too.
#[hook]
fn use_steering(props: &Props, surface: &NodeRef) -> Callback<Motion> {
    // Ahead of the drawn one while a redraw is due.
    let latest = use_mut_ref(|| props.gaze);
    latest.replace(props.gaze);
    let ongaze = props.ongaze.clone();
    let steer = Callback::from(move |motion| {
        let next = moved(*latest.borrow(), motion);
        latest.replace(next);
        ongaze.emit(Some(next));
    });
    let onwheel = steer.clone();
    use_effect_with(surface.clone(), move |surface| {
        let listener = surface.cast::<Element>().map(|frame| {
            on_wheel(&frame.clone(), move |factor, event| {
                onwheel.emit(Motion::Zoom(factor, within(&frame, from_middle(&frame, event))))
            })
        });
        move || drop(listener)
    });
    steer
}

/// Also the stroke that is being drawn, or that has not yet come back as cells.
#[hook]
fn use_pointers(
    props: &Props,
    surface: &NodeRef,
    steer: &Callback<Motion>,
) -> (Callback<PointerEvent>, Option<Stroke>) {
    let hand = use_mut_ref(Hand::default);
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
    let sketch = hand.borrow().stroke.clone().or(finished.borrow().clone());

    let gaze = props.gaze;
    let pencil = props.can_draw().then(|| props.pencil());
    let (surface, steer, ondraw) = (surface.clone(), steer.clone(), props.ondraw.clone());
    let onpointer = Callback::from(move |event: PointerEvent| {
        let Some(frame) = surface.cast::<Element>() else { return };
        let id = event.pointer_id();
        let at = from_middle(&frame, &event);
        let cell = cell_at(gaze, within(&frame, at));
        let before = hand.borrow().stroke.clone();
        match event.type_().as_str() {
            "pointerdown" if event.button() == 0 => {
                frame.set_pointer_capture(id).ok();
                hand.borrow_mut().press(id, at, pencil.as_ref().map(|pencil| pencil.emit(cell)));
            }
            "pointermove" => {
                let motion = hand.borrow_mut().advance(id, at, cell);
                match motion {
                    Some(Motion::Pan(by)) => steer.emit(Motion::Pan(within(&frame, by))),
                    Some(Motion::Zoom(factor, about)) => {
                        steer.emit(Motion::Zoom(factor, within(&frame, about)))
                    }
                    None => {}
                }
            }
            "pointerup" => {
                let stroke = hand.borrow_mut().lift(id, browser::now());
                if let Some(stroke) = stroke {
                    finished.replace(Some(stroke.clone()));
                    ondraw.emit(stroke);
                }
            }
            _ => hand.borrow_mut().cancel(id),
        }
        if before != hand.borrow().stroke {
            redraw.force_update();
        }
    });
    (onpointer, sketch)
}

/// Also the cell that Enter would change.
#[hook]
fn use_keys(props: &Props, steer: &Callback<Motion>) -> (Callback<KeyboardEvent>, Cell) {
    let gaze = props.gaze;
    let cursor = use_state_eq(|| None::<Cell>);
    let is_in_view = |cell: &Cell| {
        let across = (cell.x as f64 + 0.5 - gaze.middle.0).abs();
        let down = (cell.y as f64 + 0.5 - gaze.middle.1).abs();
        across.max(down / 0.75) < gaze.width / 2.0
    };
    let pen = cursor.filter(is_in_view).unwrap_or(cell_at(gaze, (0.0, 0.0)));
    let can_draw = props.can_draw();
    let pencil = props.pencil();
    let (steer, ongaze, ondraw) = (steer.clone(), props.ongaze.clone(), props.ondraw.clone());
    let onkey = use_in_turn(Callback::from(move |key: usize| {
        match [(-1, 0), (1, 0), (0, -1), (0, 1)].get(key) {
            Some(&(right, down)) if can_draw => {
                cursor.set(Some(Cell { x: pen.x + right, y: pen.y + down }))
            }
            Some(&(right, down)) => {
                steer.emit(Motion::Pan((right as f64 / -8.0, down as f64 / -8.0)))
            }
            None => match KEYS[key] {
                "+" | "=" => steer.emit(Motion::Zoom(ZOOM_STEP, (0.0, 0.0))),
                "-" => steer.emit(Motion::Zoom(1.0 / ZOOM_STEP, (0.0, 0.0))),
                "0" => ongaze.emit(None),
                _ if can_draw => ondraw.emit(pencil.emit(pen)),
                _ => {}
            },
        }
    }));
    let onkeydown = Callback::from(move |event: KeyboardEvent| {
        let key = KEYS.iter().position(|&key| key == event.key());
        if let Some(key) = key.filter(|_| !browser::is_shortcut(&event)) {
            event.prevent_default();
            onkey.emit(key);
        }
    });
    (onkeydown, pen)
}

/// From pixels to widths of the view.
fn within(frame: &Element, (x, y): (f64, f64)) -> (f64, f64) {
    let width = f64::from(frame.client_width().max(1));
    (x / width, y / width)
}
