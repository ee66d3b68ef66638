//! Lets a lifted marble follow the pointer that picked it up.

use crate::browser;
use crate::widgets::use_after;
use web_sys::Element;
use yew::prelude::*;

/// Longer than a marble takes to slide, which it need not do once it has been carried there.
const SETTLE_MS: u32 = 350;
/// In the picture's units. A marble that strays less was only tapped.
const LEAST_CARRY: f64 = 50.0;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Of the picture, in its own units.
    pub width: f64,
    pub children: Html,
}

#[derive(Clone, Copy)]
struct Grip {
    pointer: i32,
    start: (i32, i32),
    units_per_pixel: f64,
}

impl Grip {
    fn of(event: &PointerEvent, width: f64) -> Option<Self> {
        browser::target_within(event, ".grip")?;
        let board: Element = browser::target_within(event, ".targets")?;
        Some(Self {
            pointer: event.pointer_id(),
            start: (event.client_x(), event.client_y()),
            units_per_pixel: width / board.get_bounding_client_rect().width(),
        })
    }

    fn offset(self, event: &PointerEvent) -> (f64, f64) {
        let across = f64::from(event.client_x() - self.start.0);
        let down = f64::from(event.client_y() - self.start.1);
        (across * self.units_per_pixel, down * self.units_per_pixel)
    }
}

#[component]
pub fn Carrying(props: &Props) -> Html {
    let grip = use_mut_ref(|| None::<Grip>);
    let offset = use_state_eq(|| (0.0, 0.0));
    let is_dropped = use_state_eq(|| false);
    let settle = is_dropped.setter();
    use_after(is_dropped.then_some(()), SETTLE_MS, move || settle.set(false));

    let onpointerdown = {
        let grip = grip.clone();
        let width = props.width;
        move |event: PointerEvent| {
            if event.button() == 0 && event.is_primary() {
                grip.replace(Grip::of(&event, width));
            }
        }
    };
    let onpointer = Callback::from({
        let offset = offset.setter();
        let is_dropped = is_dropped.setter();
        move |event: PointerEvent| {
            let Some(held) = grip.borrow().filter(|held| held.pointer == event.pointer_id()) else {
                return;
            };
            let (across, down) = held.offset(&event);
            if event.type_() == "pointermove" {
                offset.set((across, down));
            } else {
                grip.take();
                offset.set((0.0, 0.0));
                is_dropped.set(across.hypot(down) > LEAST_CARRY);
            }
        }
    });
    html! {
        <div
            class={classes!("carrying", is_dropped.then_some("dropped"))}
            style={format!("--carried: {:.1}px {:.1}px", offset.0, offset.1)}
            {onpointerdown}
            onpointermove={onpointer.clone()}
            onpointerup={onpointer.clone()}
            onpointercancel={onpointer}
        >
            { props.children.clone() }
        </div>
    }
}
