use crate::widgets::chart::{Column, columns};
use crate::widgets::output;
use crate::widgets::svg::{markup, section};
use plyground_core::base::text::grouped;
use plyground_core::puzzles::cube::{COLOURS, FACES, Solution, Stickers, Turn};
use plyground_engine::format::counted;
use yew::prelude::*;

pub const KEY_TO_MARKS: &str =
    "Dashes ring the pieces at fault. A small disc shows the colour that the mend would give.";

/// Of the cube after `step` moves of the solution.
pub fn lead(solution: &Solution, step: usize) -> Html {
    let left = (solution.turns.len() - step) as u64;
    let moves = output("length", left, counted(left, "move", "moves"));
    match left {
        0 => html! { <>{ "The cube is solved." }<span hidden=true>{ moves }</span></> },
        _ if solution.is_optimal => {
            html! { <>{ "This cube is " }{ moves }{ " from solved, and no fewer will do." }</> }
        }
        _ => html! { <>{ "The two-phase method solves this cube in " }{ moves }{ "." }</> },
    }
}

pub fn hint(turn: Turn) -> String {
    let face = FACES[usize::from(turn.face)].name;
    format!("Try {turn}: turn the {face} face {}.", turn.amount_in_words())
}

/// For a screen reader.
pub fn sticker(cube: &Stickers, sticker: usize, is_suspect: bool, mended: Option<u8>) -> String {
    let name = |colour: u8| COLOURS[usize::from(colour)];
    let mut words = format!("{}: {}", cube.place_name(sticker), name(cube.colours[sticker]));
    if is_suspect {
        words += ", at fault";
    }
    if let Some(colour) = mended {
        words += &format!(", mended to {}", name(colour));
    }
    words
}

pub fn phases(solution: &Solution) -> Html {
    let first = solution.first_phase as u64;
    let second = solution.turns.len() as u64 - first;
    html! {
        <p class="caption">
            { "Phase 1 takes " }
            { counted(first, "move", "moves") }
            { " to bring the top and bottom colours to those faces. Phase 2 takes " }
            { counted(second, "move", "moves") }{ ", using only U, D and half turns. It sees only the stickers, not the scramble." }
        </p>
    }
}

pub fn distances(counts: &[u32], here: usize) -> Html {
    let title = format!(
        "All {} positions, by their distance from solved",
        grouped(counts.iter().sum::<u32>())
    );
    let column =
        |(at, &value): (usize, &u32)| Column { label: at.to_string(), value, marked: at == here };
    html! {
        <div class="distances">
            { columns(&title, "", counts.iter().enumerate().map(column).collect()) }
            <p class="caption">{ title }</p>
        </div>
    }
}

pub fn notes() -> Html {
    html! {
        <>
            { section("Moves", markup! { p {
                "U, R, F, D, L and B turn the up, right, front, down, left or back face a quarter clockwise. R' goes the \
                 other way, and R2 is a half turn, which counts as one move. A scramble may also have wide moves (Rw), \
                 slices (M, E, S), which take two moves to undo, turns of the whole cube (x, y, z) and repeats, as in (R U)3 \
                 or (R U)x3. The commutator [A, B] is A B A' B', and the conjugate [A: B] is A B A'."
            } }) }
            { section("Every position of the 2×2×2", markup! { p {
                "Keep one corner still. The other seven have 7! orders and 3⁶ twists, few enough to list: start from the \
                 solved cube, mark all that is one move away, then two, and so on. With that table, a shortest solution is \
                 only a matter of always turning to a nearer position."
            } }) }
            { section("Two phases for the 3×3×3", markup! { p {
                "This one has about 4.3 × 10¹⁹ positions, so Herbert Kociemba split the problem. Phase 1 ignores which \
                 piece is which: it only turns each the right way up and gathers the four middle edges. From there, U, D and \
                 half turns are enough, and they undo none of that. Each phase is small enough to be guided by tables."
            } }) }
            { section("Impossible cubes", markup! { p {
                "Every move keeps three things true: the corners’ twists add up to whole turns, an even number of edges are \
                 flipped, and the pieces are an even number of swaps from home. So of all the ways to take a cube apart and \
                 put it back, only one in 3 × 2 × 2 = 12 can be solved."
            } }) }
        </>
    }
}
