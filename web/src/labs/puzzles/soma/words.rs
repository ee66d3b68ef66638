use crate::widgets::markup::section;
use crate::widgets::output;
use plyground_core::puzzles::soma::{Checkerboard, Coverings};
use plyground_engine::format::counted;
use plyground_engine::puzzles::Pack;
use yew::prelude::*;

pub fn lead(Pack { figure, placed }: &Pack, found: &Coverings, is_hiding: bool) -> Html {
    let name = figure.name().map_or("This figure".to_owned(), |name| format!("The {name}"));
    let (count, pieces) =
        (found.packings.len() as u64, placed.iter().filter(|&&it| it != 0).count() as u64);
    let ways = output(
        "solutions",
        count,
        if count == 0 { "cannot".to_owned() } else { counted(count, "way") },
    );
    let begun = format!("With {} in, it ", counted(pieces, "piece"));
    match pieces {
        0 if count == 0 && !is_hiding => html! { <>{ name }{ " " }{ ways }{ " be built." }</> },
        _ if count == 0 && !is_hiding => html! { <>{ begun }{ ways }{ " be finished." }</> },
        0 => {
            html! { <>{ name }{ " can be built in " }{ ways }{ ", apart from turns and reflections." }</> }
        }
        _ if found.packings == [*placed] => {
            html! { <>{ name }{ " is built." }<span hidden=true>{ ways }</span></> }
        }
        _ => {
            html! { <>{ begun }{ "can be finished in " }{ ways }{ "." }</> }
        }
    }
}

pub fn advice(is_shaping: bool) -> &'static str {
    match is_shaping {
        true => "Press a cell to add a cube or take it away.",
        false => {
            "Pick four cells, and the piece of that shape goes in; or pick fewer, and then a piece. Press a piece to take it out."
        }
    }
}

pub fn shaping(cubes: usize) -> Html {
    html! { <>{ "It has " }<b>{ counted(cubes as u64, "cube") }</b>{ ". All seven pieces make 27." }</> }
}

pub fn colours(Checkerboard { dark, light, reach }: Checkerboard) -> String {
    let difference = dark.abs_diff(light);
    let verdict = if difference > reach {
        "so they cannot fill them"
    } else {
        "so that alone rules nothing out"
    };
    format!(
        "The empty cells are {dark} dark and {light} light, a difference of {difference}. \
         The pieces in hand can make a difference of up to {reach}, {verdict}."
    )
}

pub fn notes() -> Html {
    html! {
        <>
            { section("An exact cover",
                "Piet Hein’s seven pieces are all the bent shapes of three or four cubes. List every way to put one piece in \
                 the figure. A solution is a choice from that list which has each piece once and each cell once: an \
                 <i>exact cover</i>. The search takes the first empty cell, tries each placement that fills it, and goes \
                 on from there.") }
            { section("The checkerboard",
                "Colour the cells dark and light in turn. L, Z, A and B always cover two of each. V covers two and one, and \
                 T and P cover three and one. So the colours of a figure can differ by 1 + 2 + 2 = 5 at most, and a figure \
                 or a gap that is more uneven than its pieces cannot be filled. Try the organ.") }
        </>
    }
}
