//! What the rows say: how each guess would split the codes, the odds, and the codes themselves.

use crate::labs::mastermind::advice::{alternatives, partition_chart};
use crate::labs::mastermind::board::pegs::{code, colour_name, peg};
use crate::widgets::Button;
use crate::widgets::chart::table;
use plyground_core::base::text::grouped;
use plyground_core::mastermind::{Code, Colour, Symbols};
use plyground_engine::mastermind::{Advice, Alternative, Situation};
use yew::prelude::*;

pub fn findings(
    symbols: &Symbols,
    situation: Option<&Situation>,
    advice: Option<&Advice>,
    drafted: Option<Code>,
    ontry: &Callback<Code>,
) -> Html {
    let Some(Situation::Open { remaining, codes, placings }) = situation else {
        return Html::default();
    };
    let guesses = advice.map_or(&[][..], |advice| &advice.alternatives);
    let charted = guesses.iter().find(|it| Some(it.guess) == drafted).or(guesses.first());
    let try_it = |it: &Alternative| {
        let guess = it.guess;
        html! {
            <Button class="slim" label="Try" pressed={drafted == Some(guess)} onclick={ontry.reform(move |()| guess)} />
        }
    };
    let which = match codes.len() as u32 {
        0 => "They are too many to list.".to_owned(),
        shown if shown < *remaining => format!("The lowest {shown} of {}.", grouped(*remaining)),
        _ => String::new(),
    };
    html! {
        <>
            if let Some(charted) = charted.filter(|_| *remaining > 1) {
                <h2>{ "How a guess splits them" }</h2>
                { partition_chart(symbols, charted) }
                { alternatives("Candidate guesses", symbols, guesses, &try_it) }
            }
            <h2>{ "The odds of each colour in each place" }</h2>
            { odds(symbols, *remaining, placings) }
            <h2>{ "The codes that remain" }</h2>
            <div class="codes">{ for codes.iter().map(|&it| code(symbols, it)) }</div>
            <p class="caption">{ which }</p>
        </>
    }
}

fn odds(symbols: &Symbols, remaining: u32, placings: &[Vec<u32>]) -> Html {
    let cell = |count: u32| {
        let chance = f64::from(count) / f64::from(remaining);
        // Only what is impossible or certain may look it.
        let text = match count {
            0 => "–".to_owned(),
            _ if count == remaining => "100%".to_owned(),
            _ if chance < 0.005 => "<1%".to_owned(),
            _ => format!("{:.0}%", (chance * 100.0).min(99.0)),
        };
        html! { <td class="odds" style={format!("--part: {chance:.3}")}>{ text }</td> }
    };
    let row = |(index, colour): (usize, Colour)| {
        html! {
            <tr>
                <th scope="row">
                    <span class="code">{ peg(symbols, colour) }</span>
                    <span class="unseen">{ colour_name(symbols, colour) }</span>
                </th>
                { for placings.iter().map(|counts| cell(counts[index])) }
            </tr>
        }
    };
    let rules = symbols.rules();
    let headings = ["Peg", "1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"];
    table(
        "Odds by colour and position",
        &headings[..=rules.pegs()],
        rules.colours().enumerate().map(row).collect(),
    )
}
