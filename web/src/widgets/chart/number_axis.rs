//! A chart over a line of dyadic numbers, such as a game's stops or its thermograph.

use crate::widgets::svg::{Markup, markup, path, show, text};
use crate::widgets::typeset;
use yew::Html;

pub const WIDTH: f64 = 640.0;
const MARGIN: f64 = 56.0;
/// The labels hang this far below the axis.
const LABEL_DROP: f64 = 24.0;
const MOST_TICKS: usize = 12;

/// Maps values to pixels, with room round those given.
#[derive(Clone, Copy)]
pub struct Scale {
    low: f64,
    high: f64,
    is_reversed: bool,
}

impl Scale {
    pub fn around(values: impl Iterator<Item = f64> + Clone) -> Self {
        let low = values.clone().fold(f64::MAX, f64::min);
        let high = values.fold(f64::MIN, f64::max);
        // So large a number would swallow a margin of one.
        let room = if high > low { (high - low) / 4.0 } else { 1.25 }.max(high.abs() * 1e-14);
        Self { low: low - room, high: high + room, is_reversed: false }
    }

    /// With the larger values on the left.
    pub fn reversed(self) -> Self {
        Self { is_reversed: true, ..self }
    }

    pub fn x(self, value: f64) -> f64 {
        let part = (value - self.low) / (self.high - self.low);
        MARGIN + (WIDTH - 2.0 * MARGIN) * if self.is_reversed { 1.0 - part } else { part }
    }

    /// A line with ticks at multiples of a power of two. They are labelled except near `taken`.
    pub fn axis(self, y: f64, taken: &[f64]) -> Markup {
        let step = ((self.high - self.low) / 7.0).log2().ceil().exp2();
        let counts = (self.low / step).ceil() as i64..=(self.high / step).floor() as i64;
        let mut axis = path("axis", &format!("M20 {y}H{}", WIDTH - 20.0));
        for count in counts.take(MOST_TICKS) {
            let x = self.x(count as f64 * step);
            axis += path("axis", &format!("M{x:.1} {y}v6"));
            let label = in_lowest_terms(count, step);
            if label.len() < 9 && taken.iter().all(|&value| (self.x(value) - x).abs() > 44.0) {
                axis += text("tick", (x, y + LABEL_DROP), &typeset::plain(&label));
            }
        }
        axis
    }

    /// Names a value of note, under the axis at `y`.
    pub fn label(self, y: f64, value: f64, ascii: &str) -> Markup {
        text("tick stop", (self.x(value), y + LABEL_DROP), &typeset::plain(ascii))
    }
}

/// `count` times `step`, which is a power of two.
fn in_lowest_terms(count: i64, step: f64) -> String {
    let value = count as f64 * step;
    if value.fract() == 0.0 {
        return value.to_string();
    }
    let twos = count.trailing_zeros();
    format!("{}/{}", count >> twos, (1.0 / step) as u64 >> twos)
}

/// The whole chart, whose axis is at `axis_y`.
pub fn figure(axis_y: f64, spoken: &str, contents: Markup) -> Html {
    show(markup! {
        svg.plot viewBox={ "0 0 " (WIDTH) " " (axis_y + 32.0) } role="img" aria-label=(spoken) { (contents) }
    })
}

#[test]
fn ticks_are_labelled_in_lowest_terms() {
    assert_eq!([6, -3, 16].map(|count| in_lowest_terms(count, 0.125)), ["3/4", "-3/8", "2"]);
}
