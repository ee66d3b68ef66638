use crate::labs::knight::parts::shading::Shading;
use crate::labs::knight::state::Inputs;
use crate::widgets::output;
use plyground_core::base::Square;
use plyground_engine::format::counted;
use plyground_engine::knight::Direction;
use yew::prelude::*;

pub fn lead(inputs: &Inputs, square: Square, direction: Direction, sums: &Shading) -> Html {
    let log10 = sums.log10(square);
    let chance = sums.numbers.headline(log10, sums.fraction(square));
    let (before_moves, before_square) = match direction {
        Direction::Backward => ("The chance to survive ", " from "),
        _ => ("The chance, after ", ", of being on "),
    };
    html! {
        <>
            { before_moves }<b>{ counted(inputs.question.moves, "move", "moves") }</b>
            { before_square }<b>{ inputs.name(square) }</b>
            { " is " }{ output("chance", 10_f64.powf(log10), chance) }{ "." }
        </>
    }
}

pub fn legend_title(moves: u32) -> String {
    format!("Pick a square. Numbers are for {}", counted(moves, "move", "moves"))
}

pub fn picked_a_hole(square: &str) -> String {
    format!("{square} is a hole, so this is the start’s sum.")
}

/// `divisor` is there if all the terms have the same one.
pub fn their_sum(divisor: Option<usize>) -> String {
    match divisor {
        Some(divisor) => format!("Their sum ÷ {divisor} = "),
        None => "Their sum = ".to_owned(),
    }
}
