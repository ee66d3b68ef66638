//! Why a guess was chosen, in words and in pictures.

use super::board::pegs::code;
use crate::widgets::chart::{Column, cells, columns, table};
use crate::widgets::output_of;
use plyground_core::base::text::grouped;
use plyground_core::mastermind::{OneStep, Rules, Symbols};
use plyground_engine::format::counted;
use plyground_engine::mastermind::{Advice, Alternative, Method};
use yew::prelude::*;

const HEADINGS: [&str; 7] = ["Guess", "Partition", "Parts", "Largest", "Expected", "Bits", "Try"];

fn capitalised(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect()
}

/// `Knuth’s rule plays 1462.`
pub fn verdict(symbols: &Symbols, method: Method, advice: &Advice) -> Html {
    let who = if advice.fell_back { "the genetic solver" } else { method.phrase() };
    let guess = output_of("guess", symbols.write(advice.guess), code(symbols, advice.guess));
    html! { <>{ capitalised(who) }{ " plays " }{ guess }</> }
}

pub fn reason(rules: Rules, method: Method, advice: &Advice) -> String {
    if advice.remaining == 1 {
        return "It is the only code left.".to_owned();
    }
    let Some(it) = advice.alternatives.first() else { return String::new() };
    let worst = counted(it.largest, "code");
    let why = match method {
        _ if advice.fell_back => format!(
            "Here {} would take too long, so the genetic solver chose. At worst it leaves {worst}.",
            method.phrase()
        ),
        Method::OneStep(OneStep::ExpectedSize) => {
            format!(
                "On average it leaves {:.1} codes, and no guess leaves fewer.",
                it.expected_size
            )
        }
        Method::OneStep(OneStep::Entropy) => {
            format!(
                "On average its answer tells you {:.2} bits, and no guess tells more.",
                it.entropy
            )
        }
        Method::OneStep(OneStep::MostParts) => {
            format!(
                "It can get {} different answers, and no guess can get more.",
                it.partition.len()
            )
        }
        Method::OneStep(_) => {
            format!("At worst it leaves {worst}, and no guess can promise fewer.")
        }
        Method::Optimal(optimal) => {
            let average = f64::from(advice.total.unwrap_or(0)) / f64::from(advice.remaining);
            let is_limited = optimal.max_guesses.is_some() || optimal.consistent_only;
            let rival = if is_limited { "nothing within its limits" } else { "nothing" };
            format!(
                "From here it needs {average:.3} more guesses on average, and it is proved that {rival} does better."
            )
        }
        Method::Genetic(_) if advice.remaining == rules.code_count() => {
            format!("Its opening is fixed. At worst it leaves {worst}.")
        }
        Method::Genetic(_) => format!(
            "Of the codes that it bred, this best splits the rest. At worst it leaves {worst}."
        ),
        Method::Simple => {
            format!("It is the lowest code that fits every row. At worst it leaves {worst}.")
        }
    };
    let aside =
        " It cannot be the secret, but it splits the codes that remain better than any that can.";
    why + if it.possible { "" } else { aside }
}

pub fn partition_chart(symbols: &Symbols, it: &Alternative) -> Html {
    let guess = symbols.write(it.guess);
    let parts = it.partition.iter().map(|part| Column {
        label: format!("{},{}", part.black, part.white),
        value: part.size,
        marked: part.size == it.largest,
    });
    html! {
        <figure>
            <div class="scroller" tabindex="0" role="group" aria-label="Partition">
                { columns("Codes left by each answer, as black and white", "", parts.collect()) }
            </div>
            <figcaption class="caption">
                { format!("The codes that each answer to {guess} would leave (black, white).") }
            </figcaption>
        </figure>
    }
}

/// Guesses with their partitions. `action` fills the last cell of each row.
pub fn alternatives(
    title: &'static str,
    symbols: &Symbols,
    all: &[Alternative],
    action: &dyn Fn(&Alternative) -> Html,
) -> Html {
    let row = |it: &Alternative| {
        let mut sizes: Vec<u32> = it.partition.iter().map(|part| part.size).collect();
        sizes.sort_unstable_by(|a, b| b.cmp(a));
        let spoken =
            format!("Parts of {}", sizes.iter().map(u32::to_string).collect::<Vec<_>>().join(", "));
        html! {
            <tr>
                <th scope="row">
                    { code(symbols, it.guess) }
                    if !it.possible {
                        <span class="caption" title="This cannot be the secret">{ " *" }</span>
                    }
                </th>
                <td>
                    <div class="strip" role="img" title={spoken.clone()} aria-label={spoken}>
                        { for sizes.iter().map(|size| html! { <span style={format!("flex-grow: {size}")} /> }) }
                    </div>
                </td>
                { cells([sizes.len().to_string(), grouped(it.largest)]) }
                { cells([format!("{:.1}", it.expected_size), format!("{:.2}", it.entropy)]) }
                <td>{ action(it) }</td>
            </tr>
        }
    };
    html! {
        <>
            { table(title, &HEADINGS, all.iter().map(row).collect()) }
            if all.iter().any(|it| !it.possible) {
                <p class="caption">{ "* Cannot be the secret." }</p>
            }
        </>
    }
}
