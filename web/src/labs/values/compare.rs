//! Two games, compared by playing their difference.

use crate::labs::values::answer::{no_figure, use_answer};
use crate::labs::values::entry::{Entry, with_palette};
use crate::labs::values::number_line::number_line;
use crate::labs::values::undo::Undo;
use crate::labs::values::{lab_tabs, verdict};
use crate::shell::{Step, use_router};
use crate::widgets::markup::section;
use crate::widgets::{Lab, output, typeset};
use plyground_engine::Settings;
use plyground_engine::values::{Compare, Compared, Evaluated, read_expression};
use yew::prelude::*;

const EXAMPLES: [[&str; 2]; 6] = [
    ["{2|-1}", "1/2"],
    ["^", "*"],
    ["^^", "*"],
    ["^", "1/1024"],
    ["hackenbush(BR) + hackenbush(BR)", "1"],
    ["over", "^9"],
];
const WORDS: [&str; 4] = ["less than", "greater than", "equal to", "confused with"];

#[component]
pub fn Page() -> Html {
    let router = use_router();
    let keys = [("game", EXAMPLES[0][0]), ("other", EXAMPLES[0][1])];
    let typed = keys.map(|(key, example)| router.settings().get(key).unwrap_or(example).to_owned());
    let read = keys.map(|(key, example)| read_expression(router.settings(), key, example));
    let request = match read.clone() {
        [Ok(game), Ok(other)] => Some(Compare { game, other, with_working: true }),
        _ => None,
    };
    let is_unread = request.is_none();
    let standing = use_answer(request);
    let refused = is_unread || standing.refusal.is_some();
    let field = |at: usize, label: &'static str| {
        let (name, example) = keys[at];
        let error = read[at].clone().err().or(standing.refusal.clone());
        let onchange = router.setter::<String>(name, Step::New);
        html! { <Entry {name} {label} {example} text={typed[at].clone()} {error} {onchange} /> }
    };
    let example = |[game, other]: [&str; 2]| {
        let href = router
            .href_with(router.route(), Settings::from_iter([("game", game), ("other", other)]));
        let name = if game.len() > 9 {
            "Two halves, and 1".to_owned()
        } else {
            format!("{}, {}", typeset::plain(game), typeset::plain(other))
        };
        html! { <a class="button" {href}>{ name }</a> }
    };
    let last = standing.shown.as_ref().map(|last| &last.answer);
    let lead = last.map(|it| {
        let words =
            output("relation", it.relation.symbol(), WORDS[it.relation as usize].to_owned());
        html! { <>{ "G is " }{ words }{ " H." }</> }
    });
    let difference = last.and_then(|it| it.working[2].as_ref());
    html! {
        <>
            { lab_tabs(&router) }
            <Lab
                class="values"
                title="Which game is better for Left?"
                lead={lead.unwrap_or_default()}
                figure={if refused { no_figure() } else { last.map(figure).unwrap_or_default() }}
                stale={standing.is_stale()}
                {refused}
                notes={notes()}
            >
                <div class="typing">{ with_palette(html! { <>{ field(0, "G") }{ field(1, "H") }</> }) }</div>
                { standing.waiting() }
                <div class="buttons">
                    if let Some(difference) = difference {
                        { verdict::play_links(&router, "Play G − H", difference) }
                    }
                    <Undo />
                </div>
                <div class="chips" role="group" aria-label="Examples">{ for EXAMPLES.map(example) }</div>
            </Lab>
        </>
    }
}

fn figure(Compared { relation, working }: &Compared) -> Html {
    let value = |it: &Option<Evaluated>, name: &'static str| {
        let short = it
            .as_ref()
            .and_then(|it| it.evaluation.value.as_deref())
            .filter(|value| value.len() < 60);
        html! { <span>{ short.map_or(html! { name }, typeset::value) }</span> }
    };
    let games: Vec<_> = ["G", "H"]
        .into_iter()
        .zip(working)
        .filter_map(|(name, it)| Some((name, it.as_ref()?)))
        .rev()
        .collect();
    html! {
        <div class="comparing withheld">
            <p class="relation">
                { value(&working[0], "G") }<b>{ ["<", ">", "=", "‖"][*relation as usize] }</b>{ value(&working[1], "H") }
            </p>
            <div>{ number_line(&games) }</div>
            if let Some(difference) = &working[2] {
                <h2>{ "Play the difference" }</h2>
                <p class="working">
                    { "Exchange the colours in H, and put it beside G. That game, G − H, is worth " }
                    { value(&working[2], "a long form") }
                    { ". " }{ verdict::outcome(&difference.evaluation) }
                </p>
                { verdict::starts(difference) }
            }
        </div>
    }
}

fn notes() -> Html {
    html! {
        <>
            { section("Four answers, not three",
                "To compare G with H, play G − H. If Left wins it whoever starts, G is greater; if Right does, G is less; \
                 and if the second player wins, they are equal, and either can stand for the other in any sum. If the \
                 first player wins, they are <i>confused</i>: neither is always the better.") }
            { section("Loopy games",
                "Where a player can pass, play may go on for ever, which is a draw. Such games can be compared if they are \
                 <i>stoppers</i>, in which play cannot alternate for ever. Then G ≥ H if Left can at least draw G − H when \
                 Right starts.") }
        </>
    }
}
