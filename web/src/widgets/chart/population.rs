//! A histogram whose columns are stacks of its members, each drawn as a row of coloured cells.

use std::collections::BTreeMap;
use yew::prelude::*;

const WIDTH: f64 = 520.0;
const HEIGHT: f64 = 150.0;
const MOST_COLUMNS: u32 = 20;

pub struct Member<C> {
    pub value: u32,
    /// Every member has as many.
    pub colours: Vec<C>,
    /// It has a mark at each side.
    pub marked: bool,
}

pub struct Paint {
    pub class: Classes,
    pub opacity: Option<String>,
}

/// The axis runs from `least` to `most`. There is one path for each colour, because the chart is
/// redrawn several times a second.
pub fn population<C: Copy + Ord>(
    title: &str,
    members: &[Member<C>],
    (least, most): (u32, u32),
    paint: &dyn Fn(C) -> Paint,
) -> Html {
    let span = (most - least + 1).div_ceil(MOST_COLUMNS);
    let mut stacks = BTreeMap::<u32, Vec<&Member<C>>>::new();
    for member in members {
        stacks.entry((member.value - least) / span).or_default().push(member);
    }
    let columns = (most - least) / span + 1;
    let pitch = WIDTH / f64::from(columns);
    let tallest = stacks.values().map(Vec::len).max().unwrap_or(1) as f64;
    let cells = members.first().map_or(1, |member| member.colours.len()) as f64;
    let cell = (pitch - 10.0).min(64.0) / cells;
    let rise = (HEIGHT / tallest).min(7.0);

    let mut paths = BTreeMap::<C, String>::new();
    let mut marks = String::new();
    for (&column, stack) in &stacks {
        let left = (f64::from(column) + 0.5) * pitch - cell * cells / 2.0;
        for (level, member) in stack.iter().enumerate() {
            let top = HEIGHT - (level + 1) as f64 * rise;
            let block = |x: f64, width: f64| {
                format!("M{x:.1} {top:.1}h{width:.1}v{:.1}h-{width:.1}z", rise * 0.8)
            };
            for (place, &colour) in member.colours.iter().enumerate() {
                *paths.entry(colour).or_default() += &block(left + place as f64 * cell, cell);
            }
            if member.marked {
                marks += &block(left - 4.0, 3.0);
                marks += &block(left + cell * cells + 1.0, 3.0);
            }
        }
    }
    let spoken: Vec<String> = stacks
        .iter()
        .map(|(column, stack)| format!("{}: {}", least + column * span, stack.len()))
        .collect();
    html! {
        <svg
            class="chart population"
            viewBox={format!("0 -2 {WIDTH} {}", HEIGHT + 22.0)}
            role="img"
            aria-label={format!("{title}. {}", spoken.join("; "))}
        >
            for (Paint { class, opacity }, d) in paths.into_iter().map(|(colour, d)| (paint(colour), d)) {
                <path {class} {d} {opacity} />
            }
            <path class="fits" d={marks} />
            for column in 0..columns {
                <text x={format!("{:.1}", (f64::from(column) + 0.5) * pitch)} y={(HEIGHT + 16.0).to_string()}>
                    { least + column * span }
                </text>
            }
        </svg>
    }
}
