//! The one chart kit: columns, lines, a logarithmic ladder, and the tables that stand beside them.

use super::markup::{escaped, raw};
use plyground_core::base::text::grouped;
use plyground_engine::format::{power_of_ten, scientific_to};
use yew::prelude::*;

pub struct Column {
    pub label: String,
    pub value: u32,
    pub marked: bool,
}

/// A histogram from 1 upward.
pub fn histogram(counts: &[u32], marked: Option<usize>) -> Vec<Column> {
    let column = |(&value, at): (&u32, usize)| Column {
        label: at.to_string(),
        value,
        marked: marked == Some(at),
    };
    counts.iter().zip(1..).map(column).collect()
}

/// With the class `spark` it is small, and its numbers are only read out.
pub fn columns(title: &str, class: &'static str, columns: Vec<Column>) -> Html {
    let tallest = columns.iter().map(|column| column.value).max().unwrap_or(0).max(1);
    let spoken: Vec<String> =
        columns.iter().map(|it| format!("{}: {}", it.label, it.value)).collect();
    let spoken = format!("{title}. {}", spoken.join("; "));
    html! {
        <div class={classes!("columns", class)} role="img" title={spoken.clone()} aria-label={spoken}>
            for Column { label, value, marked } in columns {
                <div class={classes!(marked.then_some("marked"), (value == 0).then_some("empty"))}>
                    <span class="column-value">{ grouped(value) }</span>
                    <span class="column-bar" style={format!("--part: {:.4}", f64::from(value) / f64::from(tallest))} />
                    <span class="column-label">{ label }</span>
                </div>
            }
        </div>
    }
}

pub struct Series {
    pub name: &'static str,
    pub points: Vec<(f64, f64)>,
}

const WIDTH: f64 = 520.0;
const HEIGHT: f64 = 150.0;
const LEFT: f64 = 66.0;

pub struct Axes<'a> {
    pub x: &'a str,
    /// Labels a tick.
    pub y: fn(f64) -> String,
    /// A point's two numbers, for the table.
    pub point: &'a dyn Fn((f64, f64)) -> [String; 2],
    /// A power of ten: ticks are no closer than this.
    pub least_step: f64,
}

/// A [`plot`] of small numbers as they are.
pub fn lines(title: &str, x: &str, series: &[Series], now: Option<f64>) -> Html {
    let point = &|(x, y): (f64, f64)| [x, y].map(|it| ((it * 100.0).round() / 100.0).to_string());
    plot(title, &Axes { x, y: |tick| grouped(tick as u64), point, least_step: 1.0 }, series, now)
}

/// Up to five series, told apart by their dashes as well as their colours. `now` marks one `x`.
pub fn plot(title: &str, axes: &Axes, series: &[Series], now: Option<f64>) -> Html {
    let all = || series.iter().flat_map(|series| &series.points);
    let widest = all().map(|point| point.0).fold(f64::MIN_POSITIVE, f64::max);
    let (low, high) =
        all().fold((f64::MAX, f64::MIN), |(low, high), p| (low.min(p.1), high.max(p.1)));
    let ticks = ticks(low, high, axes.least_step);
    let (bottom, top) = (ticks[0], ticks[ticks.len() - 1]);
    let x = |at: f64| LEFT + at / widest * (WIDTH - LEFT - 4.0);
    let y = |at: f64| 8.0 + (top - at) / (top - bottom) * HEIGHT;
    let path = |series: &Series| {
        let points: Vec<String> =
            series.points.iter().map(|p| format!("{:.1},{:.1}", x(p.0), y(p.1))).collect();
        points.join(" ")
    };
    let mut spoken = String::new();
    for line in series {
        if let (Some(&first), Some(&last)) = (line.points.first(), line.points.last()) {
            // As in the table: a tick's label would round them.
            let ([_, from], [_, to]) = ((axes.point)(first), (axes.point)(last));
            spoken += &format!(" {} goes from {from} to {to}.", line.name);
        }
    }
    html! {
        <figure class="chart">
            <svg viewBox={format!("0 0 {WIDTH} {}", HEIGHT + 32.0)} role="img" aria-label={format!("{title}.{spoken}")}>
                for tick in ticks.iter().copied() {
                    <path class="grid-line" d={format!("M{LEFT} {:.1}H{WIDTH}", y(tick))} />
                    <text x={(LEFT - 8.0).to_string()} y={format!("{:.1}", y(tick) + 4.0)}>
                        { (axes.y)(tick) }</text>
                }
                <text x={WIDTH.to_string()} y={(HEIGHT + 27.0).to_string()}>{ format!("{} →", axes.x) }</text>
                { for now.map(|now| html! { <path class="now" d={format!("M{:.1} 8v{HEIGHT}", x(now))} /> }) }
                for (index, series) in series.iter().enumerate() {
                    <polyline class={format!("series-{index}")} points={path(series)} />
                }
            </svg>
            <ul class="key caption">
                for (index, series) in series.iter().enumerate() {
                    <li><span class={format!("stroke series-{index}")} />{ series.name }</li>
                }
            </ul>
            <details class="as-table">
                <summary class="caption">{ "As a table" }</summary>
                { table("The chart’s numbers", &["Line", axes.x, "Value"], series.iter().map(|it| rows_of(it, axes)).collect()) }
            </details>
        </figure>
    }
}

/// Evenly spread points of a line, and its last.
fn rows_of(series: &Series, axes: &Axes) -> Html {
    const MOST_ROWS: usize = 20;
    let (every, last) =
        (series.points.len().div_ceil(MOST_ROWS), series.points.len().saturating_sub(1));
    let points = series.points.iter().enumerate().filter(|(at, _)| at % every == 0 || *at == last);
    let row = |(_, &point): (usize, &(f64, f64))| {
        html! {
            <tr><th scope="row">{ series.name }</th>{ cells((axes.point)(point)) }</tr>
        }
    };
    points.map(row).collect()
}

/// At least two round numbers that span the range.
fn ticks(low: f64, high: f64, least_step: f64) -> Vec<f64> {
    let (low, high) = if low <= high { (low, high) } else { (0.0, 1.0) };
    let mut steps = (0..12)
        .flat_map(|power| [1.0, 2.0, 5.0].map(|step| step * least_step * 10_f64.powi(power)));
    let step = steps.find(|step| (high - low) / step <= 4.0).unwrap_or(high - low);
    // A step such as 0.2 is not exact, and must not add a tick past a round end.
    let first = (low / step + 1e-9).floor() as i64;
    let last = (high / step - 1e-9).ceil() as i64;
    (first..=last.max(first + 1)).map(|tick| tick as f64 * step).collect()
}

pub struct Rung {
    pub name: String,
    /// Base-10 logarithms.
    pub logs: [Option<f64>; 2],
    pub is_ours: bool,
}

/// Pairs of bars on a logarithmic scale, each with its number.
pub fn ladder(series: [&'static str; 2], rungs: &[Rung]) -> Html {
    let longest = rungs.iter().flat_map(|rung| rung.logs).flatten().fold(1.0, f64::max);
    let bar = |(name, log): (&str, Option<f64>)| {
        let (log, class) = (log?, if name == series[0] { "first" } else { "second" });
        let figure =
            if log.fract() == 0.0 { power_of_ten(log as i64) } else { scientific_to(log, 1) };
        let bar = format!("<i class='{class}' style='--part: {:.4}'></i>", log / longest);
        Some(format!("<dd>{bar}<span class='unseen'>{name}: </span>{figure}</dd>"))
    };
    let rung = |rung: &Rung| {
        let (bars, class): (String, _) = (
            series.into_iter().zip(rung.logs).filter_map(bar).collect(),
            rung.is_ours.then_some("ours"),
        );
        format!(
            "<div class='{}'><dt>{}</dt>{bars}</div>",
            class.unwrap_or_default(),
            escaped(&rung.name)
        )
    };
    let [first, second] = series;
    raw(format!(
        "<figure class='ladder'><dl>{}</dl><ul class='key caption'><li><i class='first'></i>{first}</li>\
         <li><i class='second'></i>{second}</li><li>Log scale</li></ul></figure>",
        rungs.iter().map(rung).collect::<String>()
    ))
}

/// On a narrow screen it scrolls by itself, and the page does not.
pub fn table(title: &'static str, headings: &[&str], rows: Html) -> Html {
    html! {
        <div class="scroller" role="region" tabindex="0" aria-label={title}>
            <table>
                <thead><tr>{ for headings.iter().map(|&text| html! { <th scope="col">{ text }</th> }) }</tr></thead>
                <tbody>{ rows }</tbody>
            </table>
        </div>
    }
}

/// Cells of plain text.
pub fn cells(texts: impl IntoIterator<Item = String>) -> Html {
    texts.into_iter().map(|text| html! { <td>{ text }</td> }).collect()
}

#[test]
fn ticks_are_round_and_span_the_data() {
    assert_eq!(ticks(4980.0, 5668.0, 1.0), [4800.0, 5000.0, 5200.0, 5400.0, 5600.0, 5800.0]);
    assert_eq!(ticks(8.0, 8.0, 1.0), [8.0, 9.0]);
}
