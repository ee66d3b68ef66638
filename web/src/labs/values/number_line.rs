//! Where a game lies among the numbers.

use crate::widgets::markup::{circle, escaped, path, raw, text};
use crate::widgets::typeset;
use plyground_core::values::Relation;
use plyground_engine::values::Evaluated;
use yew::Html;

pub const WIDTH: f64 = 640.0;
const MARGIN: f64 = 56.0;

/// Maps values to pixels, with room round those given.
#[derive(Clone, Copy)]
pub struct Scale {
    low: f64,
    high: f64,
    is_reversed: bool,
}

impl Scale {
    pub fn around(values: impl Iterator<Item = f64> + Clone) -> Self {
        let (low, high) =
            (values.clone().fold(f64::MAX, f64::min), values.fold(f64::MIN, f64::max));
        // So large a number would swallow a margin of one.
        let room = if high > low { (high - low) / 4.0 } else { 1.25 }.max(high.abs() * 1e-14);
        Self { low: low - room, high: high + room, is_reversed: false }
    }

    /// As on a thermograph.
    pub fn reversed(self) -> Self {
        Self { is_reversed: true, ..self }
    }

    pub fn x(self, value: f64) -> f64 {
        let part = (value - self.low) / (self.high - self.low);
        MARGIN + (WIDTH - 2.0 * MARGIN) * if self.is_reversed { 1.0 - part } else { part }
    }

    /// A line with ticks at multiples of a power of two. They are labelled except near `taken`.
    pub fn axis(self, y: f64, taken: &[f64]) -> String {
        let step = ((self.high - self.low) / 7.0).log2().ceil().exp2();
        let tick = |count: i64| {
            let (value, x) = (count as f64 * step, self.x(count as f64 * step));
            let twos =
                if step < 1.0 { count.trailing_zeros().min((1.0 / step).log2() as u32) } else { 0 };
            let label = if value.fract() == 0.0 {
                value.to_string()
            } else {
                format!("{}/{}", count >> twos, (1.0 / step) as u64 >> twos)
            };
            let is_free = label.len() < 9 && taken.iter().all(|&it| (self.x(it) - x).abs() > 44.0);
            path("axis", &format!("M{x:.1} {y}v6"))
                + &text("tick", (x, y + 24.0), &typeset::plain(if is_free { &label } else { "" }))
        };
        let ticks: String = ((self.low / step).ceil() as i64..=(self.high / step).floor() as i64)
            .take(12)
            .map(tick)
            .collect();
        path("axis", &format!("M20 {y}H{}", WIDTH - 20.0)) + &ticks
    }
}

/// With values between backticks.
pub fn in_words(it: &Evaluated) -> Option<String> {
    let ([left, right], [at_left, at_right]) =
        (it.evaluation.short.as_ref()?.stops, it.working.at_stops?);
    Some(match at_left {
        Relation::Equal => format!("It is the number `{left}`."),
        Relation::Greater if left == right => {
            format!("It is greater than `{left}`, yet less than every number above `{left}`.")
        }
        Relation::Less if left == right => {
            format!("It is less than `{left}`, yet greater than every smaller number.")
        }
        _ if left == right => format!("It is confused with `{left}`, and with no other number."),
        _ => {
            let end =
                |relation| if relation == Relation::Confused { "included" } else { "not included" };
            format!(
                "It is confused with the numbers from `{right}` ({}) to `{left}` ({}).",
                end(at_right),
                end(at_left)
            )
        }
    })
}

/// Each game with its name, on a lane of its own.
pub fn number_line(games: &[(&str, &Evaluated)]) -> Html {
    let stops = |it: &Evaluated| it.evaluation.short.as_ref().map(|short| short.stops);
    let all: Vec<_> = games.iter().filter_map(|(_, it)| stops(it)).flatten().collect();
    if all.is_empty() {
        return Html::default();
    }
    let values: Vec<f64> = all.iter().map(|stop| stop.to_f64()).collect();
    let (scale, base) = (Scale::around(values.iter().copied()), 16.0 + 40.0 * games.len() as f64);
    let lane = |(at, (name, it)): (usize, &(&str, &Evaluated))| {
        let ([left, right], relations) =
            (stops(it)?.map(|stop| scale.x(stop.to_f64())), it.working.at_stops?);
        let y = base - 24.0 - 40.0 * at as f64;
        let nudge = [-9.0, 9.0, 0.0, 0.0][relations[0] as usize] * f64::from(left == right);
        let cloud = if relations[0] == Relation::Equal {
            String::new()
        } else {
            format!("M{:.1} {y}H{:.1}", right + nudge, left + nudge + 0.1)
        };
        let end = |(x, relation): (f64, Relation)| {
            let class = if matches!(relation, Relation::Confused | Relation::Equal) {
                "end"
            } else {
                "end open"
            };
            path("drop", &format!("M{x:.1} {y}V{base}")) + &path(class, &circle((x, y), 4.5))
        };
        let ends: String = [left, right].into_iter().zip(relations).map(end).collect();
        Some(path("cloud", &cloud) + &ends + &text("lane", (right - 30.0, y + 6.0), name))
    };
    let (mut labels, mut written) = (String::new(), Vec::<f64>::new());
    for stop in &all {
        if written.iter().all(|&it| (scale.x(it) - scale.x(stop.to_f64())).abs() > 40.0) {
            labels += &text(
                "tick stop",
                (scale.x(stop.to_f64()), base + 24.0),
                &typeset::plain(&stop.to_string()),
            );
            written.push(stop.to_f64());
        }
    }
    let lanes: String = games.iter().enumerate().filter_map(lane).collect();
    let spoken: String = games
        .iter()
        .filter_map(|(name, it)| Some(format!(" {name}: {}", in_words(it)?.replace('`', ""))))
        .collect();
    raw(format!(
        r#"<svg class="plot" viewBox="0 0 {WIDTH} {}" role="img" aria-label="The number line.{}">{}{lanes}{labels}</svg>"#,
        base + 32.0,
        escaped(&spoken),
        scale.axis(base, &written),
    ))
}
