//! The `knight` command: how it reads and names squares, and chances at the edge of certainty.

mod common;

use common::{answer, output, refusal};

fn printed(arguments: &str, input: &str) -> String {
    let done = output(arguments, input.as_bytes());
    assert_eq!(String::from_utf8_lossy(&done.stderr), "", "{arguments} < {input}");
    String::from_utf8(done.stdout).unwrap()
}

fn complaint(arguments: &str, input: &str) -> String {
    let done = output(arguments, input.as_bytes());
    assert_eq!(done.status.code(), Some(2), "{arguments} < {input}");
    String::from_utf8(done.stderr).unwrap()
}

#[test]
fn squares_count_as_names_says_in_input_prose_and_table() {
    assert_eq!(answer("knight --board 4 --moves 2 --from 0,0 --names 0 --exact")["exact"], "1/8");
    assert_eq!(answer("knight --moves 1 --from 0,0 --holes 1,2 --names 0")["survival"], 0.125);
    assert_eq!(answer("knight --moves 1 --from 1,1 --holes 2,3 --names 1")["survival"], 0.125);
    for (names, start, row) in
        [("chess", "a1", "b3,2,3,"), ("1", "(1, 1)", "(2 3),2,3,"), ("0", "(0, 0)", "(1 2),1,2,")]
    {
        let command = format!("knight --from a1 --moves 1 --names {names}");
        assert!(printed(&command, "").starts_with(&format!("After 1 move from {start}, ")));
        assert!(printed(&format!("{command} --csv"), "").contains(&format!("\n{row}1.25e-1\r")));
    }
}

#[test]
fn a_refusal_counts_as_the_input_did() {
    for (arguments, message) in [
        (
            "--names 0 --from 8,8",
            "“8,8” is not on the 8×8 board, which runs from (0, 0) to (7, 7).",
        ),
        (
            "--names 1 --from 9,1",
            "“9,1” is not on the 8×8 board, which runs from (1, 1) to (8, 8).",
        ),
        ("--names 0 --holes 0,0;3,8", "“3,8” is not on the 8×8 board"),
        ("--names 0 --from Z9", "“Z9” is not on the 8×8 board"),
        (
            "--names 0 --from 1,2,3",
            "“1,2,3” is not a square. Write it like 1,2 (file and rank, from 0).",
        ),
        ("--names 0 --from 2,2 --holes c3", "The start “2,2” is a hole."),
        ("--from 0,0", "To count from 0, set the names of squares to 0."),
        ("--names 2", "Choose chess, 1 or 0."),
        ("--board 1 --holes a1", "Every square is a hole"),
    ] {
        let said = refusal(&format!("knight {arguments}"));
        assert!(said.contains(message), "{arguments}: {said}");
    }
}

#[test]
fn a_start_is_read_as_people_type_it() {
    for text in ["B3", "b 3", "b - 3", "Nb3", "♘b3", "'b3'", "b3.", "`b3`", "{2, 3}", "2;3", "2\t3"]
    {
        assert!(printed("knight --from -", text).starts_with("After 10 moves from b3,"), "{text}");
    }
}

#[test]
fn holes_are_read_as_people_type_and_save_them() {
    let command = "knight --from a2 --moves 3 --csv --holes -";
    let expected = printed(command, "c3,d4");
    assert_ne!(expected, printed(command, "c3"));
    for text in [
        "C3 and D4.",
        "[\"c3\", \"d4\"]",
        "[[3, 3], [4, 4]]",
        "{(3,3), (4,4)}",
        "3 3 4 4",
        "\u{feff}file;rank\r\n3;3\r\n\r\n4;4\r\n",
        "x,y\n\"3\",\"3\"\n4,4\n,\n",
        "Square\rc3\rd4",
        "```text\nc 3\nd 4\n```",
    ] {
        assert_eq!(printed(command, text), expected, "{text}");
    }
}

#[test]
fn holes_that_could_be_misread_are_refused() {
    for names in ["chess", "0"] {
        let command = format!("knight --names {names} --holes -");
        assert!(complaint(&command, "3,3,1\n4,4,1").contains("“3,3,1” is not a square"));
        assert!(complaint(&command, "3,3; 5; 6").contains("“5” is not a square"));
        assert!(complaint(&command, "c3-e5").contains("“c3-e5” is not a square"));
    }
}

#[test]
fn pieces_and_boards_are_read_as_people_type_them() {
    let expected = answer("knight --board 6x5");
    for arguments in [
        "--board (6,5) --piece N",
        "--board [6;5] --piece ♞",
        "--board 6×5 --piece [2,1]",
        "--board 6by5 --piece (1,2)-leaper",
    ] {
        assert_eq!(answer(&format!("knight {arguments}")), expected, "{arguments}");
    }
}

#[test]
fn nothing_has_fallen_before_the_edge_is_in_reach() {
    for map in ["forward", "given", "backward"] {
        let found = answer(&format!("knight --board 100 --from 50,50 --moves 20 --map {map}"));
        assert_eq!(
            [&found["survival"], &found["log10_survival"], &found["fallen"]],
            [1.0, 0.0, 0.0]
        );
    }
}

#[test]
fn the_least_chance_of_a_fall_keeps_its_digits() {
    // From the middle of 81 squares, a wazir falls at move 41 only by going straight, in one of 4 ways.
    for map in ["forward", "backward"] {
        let command = format!("knight --board 81 --from 41,41 --piece 0,1 --moves 41 --map {map}");
        assert_eq!(answer(&command)["fallen"], 0.25_f64.powi(40));
        assert!(printed(&command, "").contains("on the board over 99.9% of the time"));
    }
}
