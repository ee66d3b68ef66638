//! The working behind one entry, and the entries near it.

use crate::widgets::markup::raw;
use plyground_core::values::heaps::{Code, Remains};
use plyground_engine::values::MisereValues;
use yew::prelude::*;

const MOST_VALUES: u32 = 40;
const MOST_MOVES: usize = 3;
const COLUMNS: usize = 16;

pub fn remains(remains: Remains) -> String {
    match remains {
        [0, _] => "nothing".to_owned(),
        [heap, 0] => heap.to_string(),
        [larger, smaller] => format!("{larger}\u{a0}+\u{a0}{smaller}"),
    }
}

/// A column for each value, with some moves that reach it. The first that is empty is the mex.
pub fn mex(code: &Code, values: &[u32], heap: usize) -> Html {
    let least = values[heap];
    let first = least.saturating_sub(MOST_VALUES - 4);
    let mut columns = vec![(Vec::new(), 0); (least + 4 - first) as usize];
    for [larger, smaller] in code.moves(heap as u32) {
        let place = (values[larger as usize] ^ values[smaller as usize]).checked_sub(first);
        if let Some((moves, count)) = place.and_then(|place| columns.get_mut(place as usize)) {
            moves.extend((moves.len() < MOST_MOVES).then(|| remains([larger, smaller])));
            *count += 1;
        }
    }
    let column = |(value, (moves, count)): (u32, (Vec<String>, usize))| {
        let more = if count > moves.len() {
            format!("<dd>{} more</dd>", count - moves.len())
        } else {
            String::new()
        };
        let moves: String = moves.iter().map(|it| format!("<dd>{it}</dd>")).collect();
        match (value == least, count) {
            (true, _) => format!("<div class='least'><dt>{value}</dt><dd>no move</dd></div>"),
            (false, 0) => format!("<div><dt>{value}</dt><dd>–</dd></div>"),
            _ => format!("<div><dt>{value}</dt>{moves}{more}</div>"),
        }
    };
    raw(format!("<dl class='mex'>{}</dl>", (first..).zip(columns).map(column).collect::<String>()))
}

/// Normal beside misère play, for the heaps round the one picked.
pub fn table(
    values: &[u32],
    misere: Option<&MisereValues>,
    picked: usize,
    onpick: &Callback<u32>,
) -> Html {
    let heaps = (picked / COLUMNS * COLUMNS..values.len()).take(COLUMNS);
    let row = |name: &'static str, cell: &dyn Fn(usize) -> Html| {
        html! {
            <tr>
                <th scope="row">
                { name }
                </th>
                { for heaps.clone().map(|heap| html! { <td class={classes!((heap == picked).then_some("chosen"))}>{ cell(heap) }</td> }) }
            </tr>
        }
    };
    let button = |heap: usize| {
        let onclick = onpick.reform(move |_| heap as u32);
        html! { <button type="button" aria-pressed={(heap == picked).to_string()} {onclick}>{ heap }</button> }
    };
    // A question mark means out of reach, which is not known until the search has answered.
    let unknown = if misere.is_some() { "?" } else { "" };
    let genus = |heap: usize| misere?.genera.get(heap);
    html! {
        <div class="scroller" role="region" tabindex="0" aria-label="The values">
            <table class="entries-table">
                { row("Heap", &button) }
                { row("Normal", &|heap| values[heap].to_string().into()) }
                { row("Misère", &|heap| misere.and_then(|it| it.values.get(heap)).map_or(unknown.to_owned(), u32::to_string).into()) }
                { row("Genus", &|heap| genus(heap).map_or(Html::from(unknown), |genus| html! { <>{ genus.normal_value() }<sup>{ genus.superscript() }</sup></> })) }
            </table>
        </div>
    }
}
