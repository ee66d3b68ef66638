use super::piece_name;
use crate::jobs::Answered;
use crate::labs::knight::parts::numbers::Numbers;
use crate::labs::knight::state::Inputs;
use crate::widgets::output;
use plyground_engine::format::counted;
use plyground_engine::knight::{Direction, FindChances, SquareNames};
use yew::prelude::*;

pub fn lead(inputs: &Inputs, last: Option<&Answered<FindChances>>) -> Html {
    let Some(Answered { request, answer }) = last else {
        return html! { "Following every path at once…" };
    };
    let question = &request.question;
    let numbers = inputs.display.numbers;
    let chance = numbers.headline(answer.log10_survival, answer.exact.as_ref());
    let survival = output("survival", answer.survival, chance);
    html! {
        <>
            { "After " }<b>{ counted(question.moves, "move", "moves") }</b>{ " from " }<b>{ inputs.name(question.from) }</b>
            { format!(", the {} is still on the board ", piece_name(&question.walk)) }
            if numbers == Numbers::Percent {
                { survival }{ " of the time." }
            } else {
                { "with chance " }{ survival }{ "." }
            }
        </>
    }
}

pub fn legend_title(direction: Direction) -> &'static str {
    match direction {
        Direction::Forward => "The chance of each square",
        Direction::Given => "The chance of each square, given survival",
        Direction::Backward => "The chance to survive from each start",
    }
}

pub fn export_title(request: &FindChances, names: SquareNames) -> String {
    let title = legend_title(request.direction);
    let moves = counted(request.question.moves, "move", "moves");
    match request.direction {
        Direction::Backward => format!("{title}, after {moves}"),
        _ => format!("{title}, after {moves} from {}", names.name(request.question.from)),
    }
}
