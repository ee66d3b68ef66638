//! What a row's key pegs mean.

use crate::labs::mastermind::board::pegs::is_tile;
use plyground_core::mastermind::{Feedback, Symbols};

pub fn question(row_number: usize) -> String {
    format!("What do the keys of row {row_number} mean?")
}

pub fn meaning(symbols: &Symbols, feedback: Feedback) -> String {
    let rules = symbols.rules();
    let has_digits = rules.colours().all(|colour| is_tile(symbols, colour));
    let kind = if has_digits { "digit" } else { "colour" };
    let Feedback { black, white } = feedback;
    if black + white == 0 {
        return format!("No keys: none of these {kind}s is in the code.");
    }
    if usize::from(black) == rules.pegs() {
        return "All black: this is the code.".to_owned();
    }
    let mut sentences = Vec::new();
    match black {
        0 => {}
        1 => {
            sentences.push(format!("1 black key: one peg is the right {kind} in the right place."))
        }
        _ => sentences.push(format!(
            "{black} black keys: {black} pegs are the right {kind} in the right place."
        )),
    }
    match white {
        0 => {}
        1 => sentences.push(format!("1 white key: one peg is a right {kind} in the wrong place.")),
        _ => sentences.push(format!(
            "{white} white keys: {white} pegs are a right {kind} in the wrong place."
        )),
    }
    if usize::from(white) < rules.pegs() {
        sentences.push("The keys do not say which.".to_owned());
    }
    sentences.join(" ")
}

#[test]
fn keys_are_explained_in_the_terms_of_the_game() {
    use plyground_core::mastermind::Rules;
    let said = |rules, black, white| meaning(&Symbols::usual(rules), Feedback { black, white });
    assert_eq!(said(Rules::BULLS_AND_COWS, 0, 0), "No keys: none of these digits is in the code.");
    assert_eq!(
        said(Rules::CLASSIC, 1, 2),
        "1 black key: one peg is the right colour in the right place. \
         2 white keys: 2 pegs are a right colour in the wrong place. The keys do not say which."
    );
}
