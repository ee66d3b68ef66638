//! The cube as a solid that shows each turn, and takes turns from a hand or the keys.

use super::picture::{Marks, Scene, pieces};
use crate::browser;
use crate::labs::puzzles::solid::Solid;
use crate::widgets::{use_after, use_in_turn};
use plyground_core::puzzles::cube::{FACES, Sticker, Stickers, Turn};
use std::f64::consts::FRAC_PI_2;
use yew::prelude::*;

const TURN_MS: f64 = 280.0;
const FRAME_MS: u32 = 12;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub cube: Stickers,
    pub marks: Marks,
    pub is_first_phase: bool,
    /// `None` while it is painted.
    pub onturn: Option<Callback<Turn>>,
    /// The number of a sticker that is pressed.
    pub onsticker: Callback<usize>,
}

#[component]
pub fn Turning(props: &Props) -> Html {
    let (size, shown, redraw) =
        (props.cube.size, use_mut_ref(|| props.cube.clone()), use_force_update());
    // Found from the two positions, so that undo and the Back button show their turns too.
    let last = use_memo(props.cube.clone(), |cube| {
        let before = shown.replace(cube.clone());
        let turn = Turn::all()
            .find(|&it| before != *cube && before.size == size && before.after(&[it]) == *cube);
        turn.filter(|_| !browser::prefers_stillness()).map(|turn| (turn, browser::now()))
    });
    let turning = last
        .map(|(turn, start)| (turn, 1.0 - (browser::now() - start) / TURN_MS))
        .filter(|it| it.1 > 0.0);
    use_after(turning.map(|_| browser::random()), FRAME_MS, move || redraw.force_update());
    // The new position, turned back by what is still to come.
    let spin = turning.map(|(turn, left)| {
        let axis = turn.axis().iter().position(|&it| it != 0).unwrap_or(0);
        let quarters = [1.0, 2.0, -1.0][usize::from(turn.quarters) - 1];
        (
            axis,
            f64::from(turn.axis()[axis]) * quarters * FRAC_PI_2 * left * left * (3.0 - 2.0 * left),
        )
    });

    let onturn = use_in_turn(props.onturn.clone().unwrap_or_default());
    let sticker = move |block: usize, face: usize| Sticker {
        piece: pieces(size)[block],
        facing: FACES[face].2,
    };
    let push =
        onturn.filter_reform(move |(block, face, way)| Turn::pushing(sticker(block, face), way));
    let onpush =
        props.onturn.is_some().then(|| Callback::from(move |it| push.emit(it).unwrap_or_default()));
    let number = props.onsticker.filter_reform(move |(block, face)| {
        Stickers::places(size).iter().position(|&it| it == sticker(block, face))
    });
    let onkey = move |event: KeyboardEvent| {
        if let Some(face) =
            FACES.iter().position(|it| event.key().eq_ignore_ascii_case(&it.0.to_string()))
        {
            event.prevent_default();
            onturn.emit(Turn::numbered(3 * face + 2 * usize::from(event.shift_key())));
        }
    };
    html! {
        <Solid
            label="The cube. U, R, F, D, L and B turn a face, and back with Shift."
            blocks={Scene::new(&props.cube, &props.marks, props.is_first_phase).blocks(turning.map(|it| it.0))}
            radius={f64::from(size) * 0.9}
            spin={spin.unwrap_or_default()}
            ontap={move |it| number.emit(it).unwrap_or_default()}
            {onpush} {onkey}
        />
    }
}
