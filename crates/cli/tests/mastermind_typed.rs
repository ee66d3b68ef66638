//! Codes and feedback as players write them. The counts are from a brute force over all codes.

mod common;

use common::{answer, output, refusal};
use serde_json::{Value, json};
use std::fs;

/// The text of `mastermind next`, or its error, for rows on standard input.
fn said(options: &str, rows: &str) -> String {
    let done = output(&format!("mastermind next --top 1 {options} -"), rows.as_bytes());
    String::from_utf8([done.stdout, done.stderr].concat()).unwrap()
}

/// `typed` gets the very answer that `plain` gets.
fn assert_reads_as(options: &str, typed: &str, plain: &str) {
    let got = said(options, typed);
    let wanted = said(options, plain);
    assert!(!wanted.starts_with("error"), "{plain}: {wanted}");
    let answer = |text: &str| text.lines().take(4).collect::<String>();
    assert_eq!(answer(&got), answer(&wanted), "{typed}");
}

#[test]
fn the_sites_colours_are_read_by_name_and_by_initial() {
    assert_eq!(answer("mastermind score RGBY GGYR"), json!({"black": 1, "white": 2}));
    assert_eq!(answer("mastermind next RRGB=1,1")["remaining"], 230);
    for typed in
        ["rrgb=1,1", "Red, red, green, blue: BW", "red-red-green-blue 1 1", "🔴🔴🟢🔵 ⚫⚪"]
    {
        assert_reads_as("", typed, "1142=1,1");
    }
    assert!(said("", "RRGB=1,1").contains("Read as 1142 (red, red, green, blue) with 1 black"));
    assert_reads_as("--colors 8", "pink purple cyan red=B", "7581=B");
}

#[test]
fn a_letter_that_could_be_two_colours_is_refused() {
    assert!(
        refusal("mastermind next --colors 7 RGBP=1,1").contains("P, which could be purple or pink")
    );
    assert!(refusal("mastermind next --colors 12 RGBY=1,1").contains("blue, brown or slate"));
    assert!(refusal("mastermind next 12B4=1,1").contains("uses B"));
    assert_eq!(answer("mastermind score --colors 12 BBCC 11,1,1,12")["black"], 2);
}

#[test]
fn an_unknown_symbol_suggests_listing_the_set() {
    for rows in [
        "0012=1,1",
        "AABC=1,1",
        "RGWK=0,1",
        "0012 1 1",
        "red,white,red,red=B",
        "red white red red B",
    ] {
        assert!(refusal(&format!("mastermind next {rows}")).contains("--symbols"), "{rows}");
    }
}

#[test]
fn own_symbols_serve_for_input_and_output() {
    for (arguments, guess) in [
        ("RGBYOP RRGG=1,0 RBYY=0,1", "BOGP"),
        ("RGBYOP rrgg B rbyy W", "BOGP"),
        ("012345 0011=1,0 0233=0,1", "2415"),
        ("A-F AABB=1,0 ACDD=0,1", "CEBF"),
        ("black,white,red,blue,green,yellow black black white white=B KRBB=W", "RGWY"),
    ] {
        let advice = answer(&format!("mastermind next --symbols {arguments}"));
        assert_eq!((&advice["remaining"], &advice["guess"]), (&json!(44), &json!(guess)));
        assert_eq!(advice["alternatives"][0]["guess"], guess);
    }
    assert_eq!(
        answer("mastermind score --symbols 012345 0350 5300"),
        json!({"black": 2, "white": 2})
    );
    assert_eq!(answer("mastermind next --symbols RGBYOPWK")["remaining"], 4096);
    assert!(said("--symbols RGBYOP", "RRGG=1,0").starts_with("256 codes left. Guess RBYY."));

    let bred = answer("mastermind next --symbols ABCDEF --strategy genetic --trace AABC=0,2");
    assert_eq!((&bred["remaining"], &bred["strategy"]), (&json!(222), &json!("genetic")));
    let is_lettered = |code: &Value| code.as_str().unwrap().chars().all(|c| c.is_ascii_uppercase());
    let trace = &bred["trace"];
    let codes = [&trace["guess"], &trace["eligible"][0], &trace["generations"][0]["members"][0][0]];
    assert!(codes.into_iter().all(is_lettered));
}

#[test]
fn messages_use_the_players_symbols() {
    for (arguments, cause) in [
        ("next --symbols RGBYOP RRGG=0,0 BYOP=0,0", "rows 1 (RRGG=0,0) and 2 (BYOP=0,0)"),
        ("next --symbols RGBYOP 1122=0,0", "uses 1, but the colours are R, G, B, Y, O and P"),
        ("next --symbols RGBYOP --no-repeats RGBR=0,0", "repeats R"),
        ("next --symbols RGBYOB", "have B twice"),
        ("next --symbols RGB --colors 6", "make 3 colours, but the game has 6"),
        ("next --symbols ABCDEFGHIJKLM", "2 to 12 colours"),
        ("next --symbols =+@<>%", "not a list of symbols"),
        (
            "evaluate --symbols 012345 --strategy optimal --consistent-only --first 0351 0011=B",
            "0351 cannot be the secret",
        ),
    ] {
        let message = refusal(&format!("mastermind {arguments}"));
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn files_are_written_in_the_players_symbols_and_import_again() {
    let printed = output("mastermind evaluate --pegs 2 --symbols 01 --csv -", b"").stdout;
    let text = String::from_utf8(printed).unwrap();
    assert_eq!(text.lines().nth(3), Some("knuth,2,2,true,,,01,,,10,3,00 01 10"));

    let file = format!("{}/symbols.json", env!("CARGO_TARGET_TMPDIR"));
    let exported = answer(&format!("mastermind evaluate --pegs 3 --symbols 0123 --export {file}"));
    assert_eq!(exported["first_guess"], "012");
    assert_eq!(answer(&format!("mastermind evaluate --import {file}")), exported);

    // An export in the usual digits stays in them, even where they are the player's symbols too.
    let usual = answer(&format!("mastermind evaluate --pegs 3 --colors 4 --export {file}"));
    let imported = answer(&format!("mastermind evaluate --symbols 4321 --import {file}"));
    assert_eq!((&imported["first_guess"], &imported["total"]), (&json!("432"), &usual["total"]));

    let by_hand = r#"{"pegs": 2, "strategy": {"guess": "XX", "after":
        {"0": "YY", "+": {"guess": "XY", "after": {"WW": "YX"}}}}}"#;
    fs::write(&file, format!("```json\n{by_hand}\n```\n")).unwrap();
    assert_eq!(answer(&format!("mastermind evaluate --symbols XY --import {file}"))["total"], 8);
}

#[test]
fn feedback_is_read_in_every_common_form() {
    for keys in [
        "2A1B",
        "2B1C",
        "B2W1",
        "W1 B2",
        "++-",
        "+ + -",
        "++-.",
        "+2 -1",
        "2+ 1-",
        "2 black and 1 white",
        "one white peg, two black pegs",
        "2 red 1 white",
        "2 bulls + 1 cow",
        "2 in place, 1 misplaced",
        "black: 2, white: 1",
        "BBW-",
        "●●○·",
    ] {
        assert_reads_as("", &format!("2345={keys}"), "2345=2,1");
        assert_reads_as("", &format!("2345 {keys}"), "2345=2,1");
    }
    assert_eq!(answer("mastermind next 2345=++-")["remaining"], 48);
    assert_eq!(answer("mastermind next --colors 10 --no-repeats 0123=1A2B")["remaining"], 216);
    for keys in ["1 red 2 black", "BBW0", "+2-", "1A2W", "XXO"] {
        assert!(said("", &format!("2345={keys}")).contains("is not a row"), "{keys}");
    }
}

#[test]
fn dashes_and_a_lone_b_follow_the_other_rows() {
    assert_eq!(answer("mastermind next 2345=--")["remaining"], 312);
    for (typed, plain) in [
        ("2345=-", "2345=0,0"),
        ("2345=-2", "2345=0,2"),
        ("2345,-,-", "2345=0,0"),
        ("1122 - ++", "1122=2,0"),
        ("1122=+ 1344=-", "1122=1,0 1344=0,1"),
        ("1122=B--- 3344=----", "1122=1,0 3344=0,0"),
        ("1122=2B", "1122=2,0"),
        ("1122=1A 1344=1B", "1122=1,0 1344=0,1"),
    ] {
        assert_reads_as("", typed, plain);
    }
    for rows in ["2345=----", "1122=B--- 2345=--"] {
        assert!(said("", rows).contains("could be white keys or empty holes"), "{rows}");
    }
}

#[test]
fn rows_are_read_from_lists_and_tables() {
    for typed in [
        "1122 1 0 1344 0 1",
        "1122 B\r\n\r\n1344 W\r\n",
        "1 1 2 2 1 0; 1 3 4 4 0 1",
        "1122-1-0 1344-0-1",
        "guess;black;white\n1122;1;0\n1344;0;1",
        "Guess\tWhites\tBlacks\n1122\t0\t1\n1344\t1\t0",
        "turn,guess,black,white\n1,\"1122\",1,0\n2,\"1344\",0,1",
        "| Guess | Feedback |\n|:--|--:|\n| 1122 | B |\n| 1344 | W |",
        "1. 1122=B 2. 1344=W",
        "Guess 1: 1 1 2 2. 1 black, 0 white.\nGuess 2: 1 3 4 4. 0 black, 1 white.",
        "red red blue blue = 1 black red yellow green green = 1 white",
        "```\n1122=1,0\n1344=0,1\n```",
    ] {
        assert_reads_as("", typed, "1122=1,0 1344=0,1");
    }
    assert!(said("", "1122 1344").contains("is not a row"));
    assert!(said("", "B B B B B B B B B B B").contains("more than one way"));
    assert!(said("", &"1 ".repeat(30_000)).contains("limit of 5,000 characters"));
}
