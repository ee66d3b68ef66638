use super::*;
use crate::base::{Seed, Watch};
use std::collections::HashMap;

fn puzzle(board: &str, empty: &str, finish: Option<&str>) -> Puzzle {
    let board: Board = board.parse().unwrap();
    let holes = |text| board.read_holes(text).unwrap();
    Puzzle { pegs: board.all() ^ holes(empty), finish: finish.map(holes), board: board.clone() }
}

/// Replays a solution, and checks a pagoda.
fn checked(puzzle: &Puzzle) -> Verdict {
    let verdict = solve(puzzle, &mut Watch::none()).unwrap();
    match &verdict {
        Verdict::Solved(jumps) => {
            let (replayed, fault) =
                puzzle.board.read_jumps(puzzle.pegs, &Board::write_jumps(jumps).join(" "));
            assert_eq!(fault, None);
            assert!(puzzle.is_finished_by(replayed.into_iter().fold(puzzle.pegs, Board::after)));
        }
        Verdict::Impossible(Some(Proof::Pagoda(weights))) => {
            assert!(puzzle.is_ruled_out_by(weights, &puzzle.possible_finishes()))
        }
        _ => {}
    }
    verdict
}

fn plain_count(puzzle: &Puzzle, pegs: Holes, known: &mut HashMap<Holes, u128>) -> u128 {
    if !known.contains_key(&pegs) {
        let later: u128 = puzzle
            .board
            .jumps_from(pegs)
            .map(|jump| plain_count(puzzle, Board::after(pegs, jump), known))
            .sum();
        known.insert(pegs, later + u128::from(puzzle.is_finished_by(pegs)));
    }
    known[&pegs]
}

#[test]
fn the_classic_puzzles_are_solved_or_ruled_out() {
    for (board, empty, finish) in [
        ("english", "d4", Some("centre")),
        ("english", "1", Some("1")),
        ("french", "1", None),
        ("triangle(6)", "1", None),
    ] {
        assert!(
            matches!(checked(&puzzle(board, empty, finish)), Verdict::Solved(_)),
            "{board} {empty}"
        );
    }
    for (board, finish) in [("french", None), ("english", Some("c4"))] {
        assert!(matches!(
            checked(&puzzle(board, "d4", finish)),
            Verdict::Impossible(Some(Proof::Colouring(_)))
        ));
    }
}

#[test]
fn the_triangle_has_its_known_counts() {
    let count = |empty| {
        count_solutions(&puzzle("Triangle", empty, None), 10_000, &mut Watch::none()).unwrap()
    };
    assert_eq!(["1", "2", "4", "5"].map(count), [29_760, 14_880, 85_258, 1_550].map(Some));
    assert_eq!(count_solutions(&puzzle("english", "17", None), 1000, &mut Watch::none()), Ok(None));
}

#[test]
fn endgames_agree_with_a_plain_search_and_many_have_pagodas() {
    let mut pagodas = 0;
    for (seed, board) in
        (0..90).zip(["english", "triangle", "oooo./ooooo/.oooo/ooo"].into_iter().cycle())
    {
        let (mut it, mut dice) =
            (puzzle(board, "5", Some("5").filter(|_| seed % 2 == 0)), Seed(seed).dice(0));
        while let jumps @ [_, ..] = &it.board.jumps_from(it.pegs).collect::<Vec<_>>()[..]
            && it.pegs.count_ones() > 13
        {
            it.pegs = Board::after(it.pegs, jumps[dice.roll(jumps.len() as u32) as usize]);
        }
        let (count, verdict) = (plain_count(&it, it.pegs, &mut HashMap::new()), checked(&it));
        assert_eq!(count_solutions(&it, 1_000_000, &mut Watch::none()), Ok(Some(count)));
        assert_eq!(
            (matches!(verdict, Verdict::Solved(_)), matches!(verdict, Verdict::Impossible(_))),
            (count > 0, count == 0)
        );
        pagodas += u32::from(matches!(verdict, Verdict::Impossible(Some(Proof::Pagoda(_)))));
    }
    assert!(pagodas >= 15, "{pagodas}");
}

#[test]
fn a_board_reads_back_or_is_refused() {
    for (typed, printed) in [
        (" European\r\n", "french"),
        ("Triangle (6)", "triangle(6)"),
        (".O.\r\nOOO\r\n", ".o./ooo"),
    ] {
        assert_eq!(typed.parse::<Board>().unwrap().to_string(), printed);
    }
    assert!("hexagon".parse::<Board>().unwrap_err().starts_with("“hexagon” is not a board"));
    assert!(
        puzzle("english", "1", None)
            .board
            .read_hole("a1")
            .unwrap_err()
            .starts_with("“a1” is not a hole")
    );
}

#[test]
fn a_search_that_has_tried_too_many_jumps_gives_up() {
    let central = puzzle("english", "centre", Some("centre"));
    assert_eq!(search::solve_within(&central, 5000, &mut Watch::none()), Ok(Verdict::Unknown));
}

#[test]
fn a_count_that_a_colouring_settles_needs_no_search() {
    assert_eq!(count_solutions(&puzzle("french", "d4", None), 1, &mut Watch::none()), Ok(Some(0)));
}

#[test]
fn a_drawing_that_may_mean_another_board_says_how_it_was_read() {
    let read_as = |text: &str| text.parse::<Board>().unwrap().read_as().unwrap_or_default();
    assert!(read_as("o/oo/ooo/oooo").contains("triangle(4)"));
    assert!(read_as("ooo/o.o/ooo").contains("no hole where"));
    assert_eq!(["english", "french", "triangle", ".o./ooo"].map(read_as), [""; 4]);
}
