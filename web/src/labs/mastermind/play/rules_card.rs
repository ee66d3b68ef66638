use crate::labs::mastermind::board::pegs::{code, small_row};
use plyground_core::mastermind::{Code, Row, Rules, Symbols};
use yew::prelude::*;

const REPEATS: &str = "The first 1 is in place. The 2 and another 1 are not. The third 1 earns nothing: \
                       the secret has only two.";
const BULLS: &str = "The 1 is in place: a bull, or black key. The 4 is not: a cow, or white key.";
const NO_REPEATS: &str = "The 1 is in place, and the 4 is not. The keys do not say which is which.";

/// The rules in three lines and one picture, and the keys.
pub fn rules_card(rules: Rules) -> Html {
    let (shown, secret, guess, moral) = match rules.repeats() {
        true => (Rules::CLASSIC, "1123", "1211", REPEATS),
        false if rules.colours().len() == 10 => (Rules::BULLS_AND_COWS, "1234", "1405", BULLS),
        false => (Rules::CLASSIC, "1234", "1465", NO_REPEATS),
    };
    let shown = &Symbols::usual(shown);
    let example =
        secret.parse::<Code>().and_then(|secret| Ok((secret, Row::scored(secret, guess.parse()?))));
    let third = if rules.repeats() {
        "Each hidden peg earns one key at most."
    } else {
        "No colour comes twice, in a code or in a guess."
    };
    html! {
        <section class="rules-card">
            <h2>{ "How to play" }</h2>
            <ul class="rule-lines">
                <li>{ "A black key: a right colour in the right place." }</li>
                <li>{ "A white key: a right colour in a wrong place." }</li>
                <li>{ third }</li>
            </ul>
            if let Ok((secret, row)) = example {
                <figure class="example">
                    <span class="caption">{ "Secret" }</span><span class="slip">{ code(shown, secret) }</span>
                    <span class="caption">{ "Guess" }</span>{ small_row(shown, row) }
                    <figcaption class="caption">{ moral }</figcaption>
                </figure>
            }
            <p class="caption">
                { "The buttons beside Send erase a peg, copy the last row, and take notes. " }
                { "Press a row’s keys to learn what they mean." }
            </p>
            <p class="caption">
                { format!("Tap, drag or type pegs: {}, Backspace and Enter. ", rules.colour_range()) }
                { "R repeats the last row, H holds a peg, and N starts and stops crossing out colours." }
            </p>
        </section>
    }
}
