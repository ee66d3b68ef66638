//! Rows that cannot all be right, and how to mend them.

use super::scene::Scene;
use crate::labs::mastermind::board::pegs::slip;
use crate::widgets::Button;
use plyground_core::mastermind::{HistoryError, Row};
use plyground_engine::format::counted;
use plyground_engine::mastermind::Situation;
use yew::prelude::*;

pub fn slips(
    scene: &Scene,
    situation: Option<&Situation>,
    set_rows: &Callback<Vec<(Row, bool)>>,
    edit: &Callback<usize>,
) -> Html {
    let set_row = |place: usize, row: (Row, bool)| {
        let mut rows = scene.rows.clone();
        rows[place] = row;
        set_rows.reform(move |()| rows.clone())
    };
    let mend = |place: usize, row: Row, about: String| {
        let label = format!("Row {} was {}", place + 1, row.feedback);
        html! {
            <li class="mend">
                { slip(scene.symbols(), row) }
                <Button {label} onclick={set_row(place, (row, true))} />
                <span class="caption">{ about }</span>
            </li>
        }
    };

    let misscored = scene.misscored();
    if !misscored.is_empty() {
        let wrong = |&(place, right): &(usize, Row)| {
            format!(
                "Row {} ({}) was scored wrongly: it earns {}. ",
                place + 1,
                scene.symbols().write_row(scene.rows[place].0),
                right.feedback
            )
        };
        return html! {
            <>
                <p class="alert" role="alert">{ misscored.iter().map(wrong).collect::<String>() }</p>
                <ul class="stack">{ for misscored.iter().map(|&(place, row)| mend(place, row, String::new())) }</ul>
            </>
        };
    }

    let Some(Situation::Conflict { rows, corrections }) = situation else { return Html::default() };
    let suspects: Vec<(usize, Row)> =
        rows.iter().map(|&nth| scene.place_of(nth)).map(|at| (at, scene.rows[at].0)).collect();
    html! {
        <>
            <p class="alert" role="alert">{ HistoryError::Conflict(suspects.clone()).in_symbols(scene.symbols()) }</p>
            <div class="buttons">
                for (place, row) in suspects {
                    <Button label={format!("Edit row {}", place + 1)} onclick={edit.reform(move |()| place)} />
                    <Button
                        class="quiet"
                        label={format!("Ignore row {}", place + 1)}
                        onclick={set_row(place, (row, false))}
                    />
                }
            </div>
            <h2>
                { if corrections.is_empty() { "No one change of feedback is enough" } else { "Any one of these would fit" } }
            </h2>
            <ul class="stack limited">
                { for corrections.iter().map(|it| {
                    let place = scene.place_of(it.row);
                    mend(place, Row { feedback: it.feedback, ..scene.rows[place].0 }, counted(it.remaining, "code"))
                }) }
            </ul>
        </>
    }
}
