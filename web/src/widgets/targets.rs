//! Makes any picture with places in it usable: one tab stop, and a press takes the nearest.

use super::svg::{Markup, show};
use super::use_in_turn;
use crate::browser;
use std::cell::Cell;
use web_sys::Element;
use yew::prelude::*;

type Point = (f64, f64);

/// A place that can be picked, and what that would do.
#[derive(Clone, PartialEq)]
pub struct Target {
    /// A press takes the target that has the nearest of these.
    pub points: Vec<Point>,
    pub preview: Markup,
    /// What it is, for a screen reader.
    pub words: String,
}

impl Target {
    pub fn middle(&self) -> Point {
        self.points[self.points.len() / 2]
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Unique on the page.
    #[prop_or_default]
    pub id: usize,
    pub label: String,
    pub extent: Point,
    /// A drag from a `.grip` in it picks the targets at both ends.
    pub picture: Markup,
    /// Drawn over the preview.
    #[prop_or_default]
    pub overlay: Markup,
    pub targets: Vec<Target>,
    pub onpick: Callback<usize>,
    /// How near a press must be, in the picture's units.
    #[prop_or(60.0)]
    pub reach: f64,
    /// The targets are the same after a pick, so the cursor stays.
    #[prop_or_default]
    pub are_fixed: bool,
    /// For a board of cells whose columns lean, how far right they go for each unit down. The arrows
    /// then follow the columns, and go on from the last pick.
    #[prop_or_default]
    pub slant: Option<f64>,
    /// Laid over the picture.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Targets(props: &Props) -> Html {
    let surface = use_node_ref();
    let looked_at = use_state_eq(|| None::<usize>);
    let current = looked_at.filter(|&at| at < props.targets.len());
    let look = Callback::from(move |target| looked_at.set(target));
    let places = upright_places(props);
    let last_pick = use_memo((), |()| Cell::new(None::<Point>));
    let resume_at = props.slant.and(last_pick.get()).and_then(|place| nearest_to(&places, place));
    let pick = Callback::from({
        let places = places.clone();
        let look = look.clone();
        let onpick = props.onpick.clone();
        let are_fixed = props.are_fixed;
        move |chosen: Option<usize>| {
            look.emit(chosen.filter(|_| are_fixed));
            if let Some(chosen) = chosen {
                last_pick.set(places.get(chosen).copied());
                onpick.emit(chosen);
            }
        }
    });
    let nearest = nearest_finder(props, surface.clone());
    let onkeydown = use_keys(places, current, resume_at, look.clone(), pick.clone());
    let (onpointer, onclick) = use_presses(surface.clone(), nearest.clone(), pick);

    let (width, height) = props.extent;
    let id_of = |target: usize| format!("move-{}-{target}", props.id);
    let preview = current.map(|at| props.targets[at].preview.clone()).unwrap_or_default();
    html! {
        <div
            ref={surface}
            class={classes!("targets", current.map(|_| "aimed"))}
            style={format!("--wide: {width}; --high: {height}")}
            role={if props.targets.is_empty() { "img" } else { "listbox" }}
            tabindex="0"
            aria-label={props.label.clone()}
            aria-activedescendant={current.map(id_of)}
            onmousemove={look.reform(move |event| nearest.emit(event))}
            onmouseleave={look.reform(|_| None)}
            onpointerdown={onpointer.clone()}
            onpointerup={onpointer}
            {onclick} {onkeydown}
        >
            <svg class="board" viewBox={format!("0 0 {width} {height}")} aria-hidden="true">
                <g>{ show(props.picture.clone()) }</g>
                <g class="preview">{ show(preview) }</g>
                <g>{ show(props.overlay.clone()) }</g>
            </svg>
            { props.children.clone() }
            <div class="unseen">
                for (at, target) in props.targets.iter().enumerate() {
                    <div id={id_of(at)} role="option" aria-selected={(current == Some(at)).to_string()}>
                        { &target.words }
                    </div>
                }
            </div>
        </div>
    }
}

/// Finds the target nearest to a pointer, if one is within reach.
fn nearest_finder(props: &Props, surface: NodeRef) -> Callback<MouseEvent, Option<usize>> {
    let Props { reach, extent: (width, _), .. } = *props;
    let targets: Vec<Vec<Point>> =
        props.targets.iter().map(|target| target.points.clone()).collect();
    Callback::from(move |event: MouseEvent| {
        let area = surface.cast::<Element>()?.get_bounding_client_rect();
        let scale = width / area.width();
        let x = (f64::from(event.client_x()) - area.left()) * scale;
        let y = (f64::from(event.client_y()) - area.top()) * scale;
        let mut nearest = None;
        let mut least = reach;
        for (target, points) in targets.iter().enumerate() {
            for point in points {
                let distance = (point.0 - x).hypot(point.1 - y);
                if distance < least {
                    least = distance;
                    nearest = Some(target);
                }
            }
        }
        nearest
    })
}

/// The handler for a pointer that goes down or up, and that for a click. A click picks one target,
/// and a drag from a grip picks one at each end.
#[hook]
fn use_presses(
    surface: NodeRef,
    nearest: Callback<MouseEvent, Option<usize>>,
    pick: Callback<Option<usize>>,
) -> (Callback<PointerEvent>, Callback<MouseEvent>) {
    let gripped = use_memo((), |()| Cell::new(None::<usize>));
    let onclick = Callback::from({
        let gripped = gripped.clone();
        let nearest = nearest.clone();
        let pick = pick.clone();
        move |event| {
            if gripped.take().is_none() {
                pick.emit(nearest.emit(event));
            }
        }
    });
    let onpointer = Callback::from(move |event: PointerEvent| {
        let under = nearest.emit(MouseEvent::clone(&event));
        let is_press = event.type_() == "pointerdown";
        if is_press {
            let grips = event.button() == 0 && browser::target_within(&event, ".grip").is_some();
            gripped.set(under.filter(|_| grips));
        }
        if gripped.get().is_some() && (is_press || under != gripped.get()) {
            if let Some(surface) = surface.cast::<Element>() {
                surface.set_pointer_capture(event.pointer_id()).ok();
            }
            pick.emit(under);
        }
    });
    (onpointer, onclick)
}

#[derive(Clone, Copy)]
enum Key {
    Pick,
    /// By 1 for right or down, and by -1 for left or up.
    Arrow {
        by: isize,
        is_vertical: bool,
    },
}

#[hook]
fn use_keys(
    places: Vec<Point>,
    current: Option<usize>,
    resume_at: Option<usize>,
    look: Callback<Option<usize>>,
    pick: Callback<Option<usize>>,
) -> Callback<KeyboardEvent> {
    let onkey = use_in_turn(Callback::from(move |key: Key| match (current, key) {
        _ if places.is_empty() => {}
        (Some(_), Key::Pick) => pick.emit(current),
        (Some(at), Key::Arrow { by, is_vertical }) => {
            look.emit(Some(moved(&places, at, by, is_vertical)))
        }
        (None, _) if resume_at.is_some() => look.emit(resume_at),
        (None, Key::Arrow { by: -1, .. }) => look.emit(Some(places.len() - 1)),
        (None, _) => look.emit(Some(0)),
    }));
    Callback::from(move |event: KeyboardEvent| {
        let key = match event.key().as_str() {
            _ if browser::is_shortcut(&event) => return,
            "ArrowRight" => Key::Arrow { by: 1, is_vertical: false },
            "ArrowLeft" => Key::Arrow { by: -1, is_vertical: false },
            "ArrowDown" => Key::Arrow { by: 1, is_vertical: true },
            "ArrowUp" => Key::Arrow { by: -1, is_vertical: true },
            "Enter" | " " => Key::Pick,
            _ => return,
        };
        event.prevent_default();
        onkey.emit(key);
    })
}

/// Where each target would be if the board's columns stood upright.
fn upright_places(props: &Props) -> Vec<Point> {
    let slant = props.slant.unwrap_or(0.0);
    props.targets.iter().map(Target::middle).map(|(x, y)| (x - slant * y, y)).collect()
}

fn nearest_to(places: &[Point], (x, y): Point) -> Option<usize> {
    (0..places.len()).min_by_key(|&at| (places[at].0 - x).hypot(places[at].1 - y) as u32)
}

/// Left and right go through the list. Up and down go to the nearest target that way, if there is one.
fn moved(places: &[Point], from: usize, by: isize, is_vertical: bool) -> usize {
    let (x, y) = places[from];
    let ahead = (0..places.len()).filter(|&at| is_vertical && (places[at].1 - y) * by as f64 > 1.0);
    let distance = |&at: &usize| (2.0 * (places[at].0 - x).abs() + (places[at].1 - y).abs()) as u32;
    ahead
        .min_by_key(distance)
        .unwrap_or((from + places.len()).saturating_add_signed(by) % places.len())
}
