use super::*;
use crate::base::{Seed, Watch};
use crate::puzzles::Remark;
use proptest::prelude::*;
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

/// The plain twin of both the search and the count: every jump, with no tables or symmetry.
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
        let mut endgame = puzzle(board, "5", Some("5").filter(|_| seed % 2 == 0));
        let mut dice = Seed(seed).dice(0);
        while let jumps @ [_, ..] = &endgame.board.jumps_from(endgame.pegs).collect::<Vec<_>>()[..]
            && endgame.pegs.count_ones() > 13
        {
            endgame.pegs =
                Board::after(endgame.pegs, jumps[dice.roll(jumps.len() as u32) as usize]);
        }
        let count = plain_count(&endgame, endgame.pegs, &mut HashMap::new());
        let verdict = checked(&endgame);
        assert_eq!(count_solutions(&endgame, 1_000_000, &mut Watch::none()), Ok(Some(count)));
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
    assert!(
        "hexagon".parse::<Board>().unwrap_err().to_string().starts_with("“hexagon” is not a board")
    );
    assert!(
        puzzle("english", "1", None)
            .board
            .read_hole("a1")
            .unwrap_err()
            .to_string()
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
    let read_as = |text: &str| text.parse::<Board>().unwrap().read_as();
    assert_eq!(read_as("o/oo/ooo/oooo"), Some(Remark::StaircaseAsSquareGrid { rows: 4 }));
    assert_eq!(read_as("ooo/o.o/ooo"), Some(Remark::DotAsNoHole));
    assert_eq!(["english", "french", "triangle", ".o./ooo"].map(read_as), [const { None }; 4]);
}

#[test]
fn holes_are_numbered_from_one() {
    let central = Puzzle::new(Board::english(), &[17], Some(&[17]));
    assert_eq!(central, Ok(puzzle("english", "d4", Some("d4"))));
    for missing in [0, 34] {
        assert!(Puzzle::new(Board::english(), &[missing], None).is_err());
    }
}

/// Jumps are taken back from one peg, so half of these can be won. The rest have one hole changed.
fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    let boards = vec![
        "english",
        "french",
        "triangle",
        "triangle(6)",
        "oooo/oooo/oooo/oooo",
        ".ooo/ooooo/oooo",
    ];
    let choices = (proptest::sample::select(boards), any::<u32>(), 0..12, any::<[bool; 2]>());
    choices.prop_map(|(board, seed, jumps, [has_finish, is_spoilt])| {
        let board: Board = board.parse().unwrap();
        let mut dice = Seed(seed).dice(0);
        let holes = board.places.len() as u32;
        let finish: Holes = 1 << dice.roll(holes);
        let mut pegs = finish;
        for _ in 0..jumps {
            // A jump backwards is a jump of the empty holes.
            let backwards: Vec<Jump> = board.jumps_from(board.all() ^ pegs).collect();
            if !backwards.is_empty() {
                pegs = Board::after(pegs, backwards[dice.roll(backwards.len() as u32) as usize]);
            }
        }
        if is_spoilt {
            pegs ^= 1 << dice.roll(holes);
        }
        Puzzle { board, pegs, finish: has_finish.then_some(finish) }
    })
}

proptest! {
    #![proptest_config(crate::base::seeded_cases(150))]

    #[test]
    fn the_search_the_count_and_the_proofs_agree_with_trying_every_jump(puzzle in any_puzzle()) {
        let count = plain_count(&puzzle, puzzle.pegs, &mut HashMap::new());
        prop_assert_eq!(count_solutions(&puzzle, 1_000_000, &mut Watch::none()), Ok(Some(count)));
        match checked(&puzzle) {
            Verdict::Solved(_) => {
                prop_assert!(count > 0);
                prop_assert_eq!(puzzle.pagoda_proof(), None);
            }
            Verdict::Impossible(_) => prop_assert_eq!(count, 0),
            Verdict::Unknown => prop_assert!(false, "a small puzzle is always settled"),
        }
    }
}
