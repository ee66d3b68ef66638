//! A sequence of whole numbers as dots, however long it is.

use super::ticks;
use crate::widgets::svg::{Markup, circle, markup, path, show, tenths, text};
use plyground_core::base::text::grouped;
use std::collections::BTreeSet;
use web_sys::Element;
use yew::prelude::*;

const WIDTH: f64 = 820.0;
const HEIGHT: f64 = 210.0;
const LEFT: f64 = 36.0;
const RIGHT: f64 = WIDTH - 20.0;

pub struct Sequence<'a> {
    /// Never empty.
    pub values: &'a [u32],
    pub stripes: Option<Stripes>,
    /// The index whose dot is ringed.
    pub picked: usize,
    pub spoken: String,
}

/// Shades every other period.
pub struct Stripes {
    pub start: u32,
    pub period: u32,
    pub label: String,
}

struct Scales {
    last: u32,
    top: u32,
    /// The width of one index.
    pitch: f64,
}

/// A press picks the nearest index.
pub fn sequence(chart: Sequence, onpick: Callback<u32>) -> Html {
    let Sequence { values, stripes, picked, spoken } = chart;
    let scales = Scales::fitting(values);
    let picture = stripes.map(|stripes| scales.stripes(&stripes)).unwrap_or_default()
        + scales.axes()
        + scales.dots(values)
        + path("pen", &circle((scales.x(picked as f64), scales.y(values[picked])), 8.0));
    let onclick = move |event: MouseEvent| {
        let chart = event.target_dyn_into::<Element>().and_then(|hit| hit.closest("svg").ok()?);
        let Some(chart) = chart else { return };
        let area = chart.get_bounding_client_rect();
        let across = (f64::from(event.client_x()) - area.left()) / area.width() * WIDTH;
        onpick.emit((((across - LEFT) / scales.pitch) as u32).min(scales.last));
    };
    html! {
        <svg class="plot sequence" viewBox={format!("0 0 {WIDTH} {}", HEIGHT + 30.0)} role="img" aria-label={spoken} {onclick}>
            { show(picture) }
        </svg>
    }
}

impl Scales {
    fn fitting(values: &[u32]) -> Self {
        Self {
            last: values.len() as u32 - 1,
            top: values.iter().copied().fold(1, u32::max),
            pitch: (RIGHT - LEFT) / values.len() as f64,
        }
    }

    fn x(&self, index: f64) -> f64 {
        LEFT + self.pitch * (index + 0.5)
    }

    fn y(&self, value: u32) -> f64 {
        HEIGHT - 8.0 - f64::from(value) / f64::from(self.top) * (HEIGHT - 40.0)
    }

    fn stripes(&self, stripes: &Stripes) -> Markup {
        let wide = self.pitch * f64::from(stripes.period);
        let from = self.x(f64::from(stripes.start) - 0.5);
        let band = |left: f64, wide: f64| {
            format!("M{left:.1} 24h{:.1}V{HEIGHT}H{left:.1}z", wide.min(RIGHT - left))
        };
        // Stripes too thin to see become one band.
        let outline = if wide < 6.0 {
            band(from, WIDTH)
        } else {
            let lefts = (0..).map(|count| from + 2.0 * wide * f64::from(count));
            lefts.take_while(|&left| left < RIGHT).map(|left| band(left, wide)).collect()
        };
        path("thermal", &outline) + text("beside", (from.min(WIDTH - 260.0), 16.0), &stripes.label)
    }

    fn axes(&self) -> Markup {
        let mut axes = Markup::default();
        for value in ticks::up_to(self.top, 8) {
            let y = self.y(value);
            axes += path("grid-line", &format!("M{LEFT} {y:.1}H{RIGHT}"));
            axes += text("lane small", (LEFT - 8.0, y + 4.0), &value.to_string());
        }
        for index in ticks::up_to(self.last, if self.last < 1000 { 10 } else { 5 }) {
            let x = self.x(index.into());
            let class = if x > WIDTH - 60.0 && index >= 1000 { "tick last" } else { "tick" };
            axes += text(class, (x, HEIGHT + 22.0), &grouped(index));
        }
        axes
    }

    /// At most one dot for each pixel.
    fn dots(&self, values: &[u32]) -> Markup {
        let grain = if self.last > 2000 { 0.5 } else { 10.0 };
        let sampled = values.iter().enumerate().step_by((self.last as usize / 60_000).max(1) | 1);
        let pixels: BTreeSet<(u32, u32)> = sampled
            .map(|(index, &value)| ((self.x(index as f64) * grain) as u32, self.y(value) as u32))
            .collect();
        let outline: String =
            pixels.into_iter().map(|(x, y)| format!("M{} {y}h.01", f64::from(x) / grain)).collect();
        markup! { path.dots stroke-width=(tenths((1.3 * self.pitch).clamp(2.2, 9.0))) d=(outline) {} }
    }
}
