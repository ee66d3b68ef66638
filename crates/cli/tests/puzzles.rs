mod common;

use common::{answer, output, refusal};
use serde_json::json;

#[test]
fn pegs_are_solved_counted_or_ruled_out() {
    assert_eq!(
        answer("puzzle pegs --board triangle --empty 1 --count"),
        json!({"pegs": 14, "solutions": "29760"})
    );
    let solution = answer("puzzle pegs")["solution"]
        .as_array()
        .unwrap()
        .iter()
        .map(|jump| jump.as_str().unwrap())
        .collect::<Vec<_>>()
        .join(",");
    assert_eq!(
        answer(&format!("puzzle pegs --line {solution}")),
        json!({"pegs": 1, "solvable": true, "solution": [], "proof": null})
    );
    assert!(solution.ends_with("-17"));
    assert_eq!(answer("puzzle pegs --board french --empty d4")["proof"], "colouring");
    assert!(refusal("puzzle pegs --board triangle --empty 16").contains("“16”"));
}

#[test]
fn soma_gives_its_count_and_a_solution() {
    let cube = answer("puzzle soma --count");
    assert_eq!(
        (&cube["solutions"], cube["solution"].as_str().unwrap().matches('V').count()),
        (&json!(240), 3)
    );
    assert_eq!(answer("puzzle soma --figure organ")["checkerboard"]["reach"], 5);
}

#[test]
fn a_cube_is_solved_from_a_scramble_or_stickers() {
    assert_eq!(
        answer("puzzle cube --size 2 R U F2"),
        json!({"solution": "F2 U' R'", "length": 3, "optimal": true})
    );
    assert_eq!(answer("puzzle cube --stickers wgwg/rrrr/gygy/ybyb/oooo/wbwb")["solution"], "R'");
    assert_eq!(answer("puzzle cube --size 2 --count")["distances"][11], 2644);
    assert!(refusal("puzzle cube --size 3 R U Q").contains("“Q”"));
}

#[test]
fn life_runs_a_file_and_exports_it() {
    assert_eq!(answer("puzzle life gosper-gun --generations 3e9")["population"], "500000036");
    assert_eq!(answer("puzzle life pulsar")["objects"][0]["period"], 3);
    let exported = output(
        "puzzle life - --generations 4 --export -",
        b"!Name: Glider\r\n.O\r\n..O\r\nOOO\r\n",
    )
    .stdout;
    assert_eq!(
        String::from_utf8(exported).unwrap().trim(),
        "#CXRLE Pos=1,1\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!"
    );
}

#[test]
fn facelets_are_a_cube_wherever_they_are_given_and_a_slip_is_mended() {
    let after_r = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";
    for arguments in [after_r.to_owned(), format!("--stickers {after_r}")] {
        let found = answer(&format!("puzzle cube {arguments}"));
        assert_eq!(found["solution"], "R'");
        assert!(found["read_as"].as_str().unwrap().contains("Kociemba"));
    }
    let why = refusal(&format!("puzzle cube R{}", &after_r[1..]));
    assert!(why.contains("on the up face, row 1, column 1, paint the sticker white"), "{why}");
    assert_eq!(answer("puzzle cube --size 2 [R,U]x6")["length"], 0);
}

#[test]
fn life_says_how_it_read_a_grid_and_refuses_what_is_hopeless() {
    let grid = answer("puzzle life 110/101/010");
    assert_eq!(grid["objects"][0]["name"], "boat");
    assert_eq!(grid["read_as"], "Read as a grid 3 wide and 3 high, with “1” alive.");
    assert!(refusal("puzzle life glider --rule 345/2/4").contains("Generations"));
    assert!(refusal("puzzle life acorn --rule Seeds --generations 1e15").contains("limit"));
}
