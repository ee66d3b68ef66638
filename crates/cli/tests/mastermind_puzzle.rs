mod common;

use common::{answer, output, refusal};
use serde_json::json;

fn text(arguments: &str) -> String {
    String::from_utf8(output(arguments, b"").stdout).unwrap()
}

#[test]
fn the_solver_finds_one_code_for_a_puzzle_s_rows() {
    for grade in ["easy", "medium", "hard"] {
        let puzzle = &answer(&format!("mastermind puzzle --grade {grade} --seed 9"))["puzzles"][0];
        assert_eq!((&puzzle["grade"], &puzzle["seed"]), (&json!(grade), &json!(9)));
        let mut rows = String::new();
        for row in puzzle["rows"].as_array().unwrap() {
            let guess = row["guess"].as_str().unwrap();
            rows += &format!(" {guess}={},{}", row["black"], row["white"]);
        }
        let advice = answer(&format!("mastermind next{rows}"));
        assert_eq!((&advice["remaining"], &advice["guess"]), (&json!(1), &puzzle["secret"]));

        let steps = puzzle["steps"].as_array().unwrap();
        assert!(steps.iter().any(|step| step["grade"] == grade));
        for (colour, place) in puzzle["secret"].as_str().unwrap().chars().zip(1..) {
            let placing = json!({ "color": colour, "at": place });
            assert!(steps.iter().any(|step| step["facts"].as_array().unwrap().contains(&placing)));
        }
    }
}

#[test]
fn the_text_keeps_the_code_back_until_the_key_is_asked_for() {
    let puzzle = &answer("mastermind puzzle")["puzzles"][0];
    let secret = puzzle["secret"].as_str().unwrap();
    let bare = text("mastermind puzzle");
    assert!(bare.starts_with("Puzzle 1 (medium).") && !bare.contains(secret), "{bare}");
    let keyed = text("mastermind puzzle --key");
    assert!(keyed.starts_with(&bare) && keyed.contains(&format!("The code is {secret}.")));
    assert!(keyed.contains(puzzle["steps"][0]["conclusion"].as_str().unwrap()));
}

#[test]
fn several_puzzles_have_consecutive_seeds() {
    let both = answer("mastermind puzzle --grade Hard --seed 4294967295 --count 2");
    assert_eq!(both["puzzles"][1], answer("mastermind puzzle --grade hard --seed 0")["puzzles"][0]);
}

#[test]
fn a_bad_option_is_refused_with_its_cause() {
    assert!(refusal("mastermind puzzle --grade evil").contains("Choose easy, medium or hard"));
    assert!(refusal("mastermind puzzle --count 0").contains("the number of puzzles: 1 to 60"));
    assert!(refusal("mastermind puzzle --seed x").contains("will not do for the seed"));
}
