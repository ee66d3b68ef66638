//! The sequence as dots, with its period shaded.

use crate::widgets::markup::{circle, path, raw, text};
use plyground_core::base::text::grouped;
use plyground_core::values::heaps::Period;
use std::collections::BTreeSet;
use web_sys::Element;
use yew::prelude::*;

const WIDTH: f64 = 820.0;
const HEIGHT: f64 = 210.0;
const LEFT: f64 = 36.0;

/// Round numbers from 0, about `count` of them.
fn ticks(last: usize, count: usize) -> impl Iterator<Item = usize> {
    let mut steps = (0..8).flat_map(|power| [1, 2, 5].map(|it| it * 10_usize.pow(power)));
    (0..=last).step_by(steps.find(|step| last / step <= count).unwrap_or(last))
}

/// A press picks the nearest heap.
pub fn plot(values: &[u32], period: Option<Period>, picked: usize, onpick: Callback<u32>) -> Html {
    let (last, top) = (values.len() - 1, values.iter().copied().max().unwrap_or(0).max(1));
    let pitch = (WIDTH - LEFT - 20.0) / (last as f64 + 1.0);
    let x = |heap: f64| LEFT + pitch * (heap + 0.5);
    let y = |value: u32| HEIGHT - 8.0 - f64::from(value) / f64::from(top) * (HEIGHT - 40.0);
    let mut markup = String::new();
    if let Some(Period { length, start, .. }) = period {
        // Stripes too thin to see become one band.
        let (wide, from) = (pitch * f64::from(length), x(f64::from(start) - 0.5));
        let stripes = (0..)
            .map(|count| from + 2.0 * wide * f64::from(count))
            .take_while(|&it| it < WIDTH - 20.0);
        let band = |left: f64, wide: f64| {
            format!("M{left:.1} 24h{:.1}V{HEIGHT}H{left:.1}z", wide.min(WIDTH - 20.0 - left))
        };
        markup += &path(
            "thermal",
            &if wide < 6.0 {
                band(from, WIDTH)
            } else {
                stripes.map(|left| band(left, wide)).collect()
            },
        );
        markup += &text(
            "beside",
            (from.min(WIDTH - 260.0), 16.0),
            &format!("period {length}, from heap {}", grouped(start)),
        );
    }
    for value in ticks(top as usize, 8).map(|it| it as u32) {
        markup += &(path("grid-line", &format!("M{LEFT} {:.1}H{}", y(value), WIDTH - 20.0))
            + &text("lane small", (LEFT - 8.0, y(value) + 4.0), &value.to_string()));
    }
    let room_for_ticks = if last < 1000 { 10 } else { 5 };
    for heap in ticks(last, room_for_ticks) {
        let across = x(heap as f64);
        let class = if across > WIDTH - 60.0 && heap >= 1000 { "tick last" } else { "tick" };
        markup += &text(class, (across, HEIGHT + 22.0), &grouped(heap as u64));
    }
    // At most one dot for each pixel, however long the sequence.
    let grain = if last > 2000 { 0.5 } else { 10.0 };
    let sampled = values.iter().enumerate().step_by((last / 60_000).max(1) | 1);
    let dots: BTreeSet<(u32, u32)> =
        sampled.map(|(heap, &it)| ((x(heap as f64) * grain) as u32, y(it) as u32)).collect();
    let dots: String = dots
        .into_iter()
        .map(|(across, down)| format!("M{} {down}h.01", f64::from(across) / grain))
        .collect();
    markup += &format!(
        r#"<path class="dots" stroke-width="{:.1}" d="{dots}"/>"#,
        (1.3 * pitch).clamp(2.2, 9.0)
    );
    markup += &path("pen", &circle((x(picked as f64), y(values[picked])), 8.0));

    let onclick = move |event: MouseEvent| {
        let area = event
            .target_dyn_into::<Element>()
            .and_then(|it| it.closest("svg").ok()?)
            .map(|it| it.get_bounding_client_rect());
        let across =
            area.map(|area| (f64::from(event.client_x()) - area.left()) / area.width() * WIDTH);
        across
            .into_iter()
            .for_each(|across| onpick.emit((((across - LEFT) / pitch) as u32).min(last as u32)));
    };
    html! {
        <svg class="plot sequence" viewBox={format!("0 0 {WIDTH} {}", HEIGHT + 30.0)} role="img" {onclick}
            aria-label={format!("The nim-values of heaps 0 to {last}, which go up to {top}. The table has them too.")}>
            { raw(markup) }
        </svg>
    }
}
