//! Makes any picture with places in it usable: one tab stop, and a press takes the nearest.

use super::svg::{Markup, show};
use super::use_in_turn;
use crate::browser;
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
    /// Laid over the picture.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Targets(props: &Props) -> Html {
    let (surface, looked_at) = (use_node_ref(), use_state_eq(|| None::<usize>));
    let gripped = use_mut_ref(|| None::<usize>);
    let (count, (width, height)) = (props.targets.len(), props.extent);
    let current = looked_at.filter(|&at| at < count);
    let nearest = {
        let (surface, reach) = (surface.clone(), props.reach);
        let points: Vec<Vec<Point>> = props.targets.iter().map(|it| it.points.clone()).collect();
        Callback::from(move |event: MouseEvent| {
            let area = surface.cast::<Element>()?.get_bounding_client_rect();
            let scale = width / area.width();
            let (x, y) = (
                (f64::from(event.client_x()) - area.left()) * scale,
                (f64::from(event.client_y()) - area.top()) * scale,
            );
            let distances = points.iter().enumerate().flat_map(|(at, points)| {
                points.iter().map(move |it| (at, (it.0 - x).hypot(it.1 - y)))
            });
            distances.filter(|it| it.1 < reach).min_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
        })
    };
    let pick = {
        let (looked_at, onpick, are_fixed) =
            (looked_at.setter(), props.onpick.clone(), props.are_fixed);
        Callback::from(move |chosen: Option<usize>| {
            looked_at.set(chosen.filter(|_| are_fixed));
            chosen.into_iter().for_each(|at| onpick.emit(at));
        })
    };
    let (look, choose) = (looked_at.setter(), pick.clone());
    let places: Vec<Point> = props.targets.iter().map(Target::middle).collect();
    let onkey = use_in_turn(Callback::from(move |(by, is_upright): (isize, bool)| match current {
        _ if count == 0 => {}
        Some(_) if by == 0 => choose.emit(current),
        Some(at) => look.set(Some(moved(&places, at, (by, is_upright)))),
        None => look.set(Some(if by < 0 { count - 1 } else { 0 })),
    }));
    let onkeydown = move |event: KeyboardEvent| {
        let by = match event.key().as_str() {
            _ if browser::is_shortcut(&event) => return,
            "ArrowRight" | "ArrowDown" => 1,
            "ArrowLeft" | "ArrowUp" => -1,
            "Enter" | " " => 0,
            _ => return,
        };
        event.prevent_default();
        onkey.emit((by, matches!(event.key().as_str(), "ArrowUp" | "ArrowDown")));
    };
    let onpointer = {
        let (surface, nearest, pick, gripped) =
            (surface.clone(), nearest.clone(), pick.clone(), gripped.clone());
        Callback::from(move |event: PointerEvent| {
            let (under, is_press) =
                (nearest.emit(MouseEvent::clone(&event)), event.type_() == "pointerdown");
            if is_press {
                gripped.replace(under.filter(|_| {
                    event.button() == 0 && browser::target_within(&event, ".grip").is_some()
                }));
            }
            let from = *gripped.borrow();
            if from.is_some() && (is_press || under != from) {
                surface.cast::<Element>().map(|it| it.set_pointer_capture(event.pointer_id()));
                pick.emit(under);
            }
        })
    };
    let (hover, leave, under) = (looked_at.setter(), looked_at.setter(), nearest.clone());
    let onclick = move |event| {
        if gripped.take().is_none() {
            pick.emit(nearest.emit(event));
        }
    };
    let option = |(at, target): (usize, &Target)| {
        html! {
            <div id={format!("move-{}-{at}", props.id)} role="option" aria-selected={(current == Some(at)).to_string()}>
                { &target.words }
            </div>
        }
    };
    html! {
        <div
            ref={surface}
            class={classes!("targets", current.map(|_| "aimed"))}
            style={format!("--wide: {width}; --high: {height}")}
            role={if count > 0 { "listbox" } else { "img" }}
            tabindex="0"
            aria-label={props.label.clone()}
            aria-activedescendant={current.map(|at| format!("move-{}-{at}", props.id))}
            onmousemove={move |event| hover.set(under.emit(event))}
            onmouseleave={move |_| leave.set(None)}
            onpointerdown={onpointer.clone()}
            onpointerup={onpointer}
            {onclick} {onkeydown}
        >
            <svg class="board" viewBox={format!("0 0 {width} {height}")} aria-hidden="true">
                <g>{ show(props.picture.clone()) }</g>
                <g class="preview">{ show(current.map(|at| props.targets[at].preview.clone()).unwrap_or_default()) }</g>
                <g>{ show(props.overlay.clone()) }</g>
            </svg>
            { props.children.clone() }
            <div class="unseen">{ for props.targets.iter().enumerate().map(option) }</div>
        </div>
    }
}

/// Left and right go through the list. Up and down go to the nearest target that way, if there is one.
fn moved(places: &[Point], from: usize, (by, is_upright): (isize, bool)) -> usize {
    let (x, y) = places[from];
    let ahead = (0..places.len()).filter(|&at| is_upright && (places[at].1 - y) * by as f64 > 1.0);
    let distance = |&at: &usize| (2.0 * (places[at].0 - x).abs() + (places[at].1 - y).abs()) as u32;
    ahead
        .min_by_key(distance)
        .unwrap_or((from + places.len()).saturating_add_signed(by) % places.len())
}
