use super::pocket::Pocket;
use super::two_phase::TwoPhase;
use super::*;
use crate::base::{Seed, Stopped, Watch};
use crate::puzzles::Remark;
use proptest::prelude::*;
use std::ops::ControlFlow;
use std::sync::LazyLock;

static POCKET: LazyLock<Pocket> = LazyLock::new(|| Pocket::new(&mut Watch::none()).unwrap());
static TWO_PHASE: LazyLock<TwoPhase> = LazyLock::new(|| TwoPhase::new(&mut Watch::none()).unwrap());

fn scrambled(size: u8, scramble: &str) -> Stickers {
    Stickers::scrambled(size, scramble).unwrap()
}

fn any_turns(most: usize) -> impl Strategy<Value = Vec<Turn>> {
    proptest::collection::vec((0_usize..18).prop_map(Turn::numbered), 0..=most)
}

proptest! {
    #![proptest_config(crate::base::seeded_cases(60))]

    #[test]
    fn the_pocket_table_agrees_with_a_plain_search(scramble in any_turns(7)) {
        let cube = Stickers::solved(2).after(&scramble);
        let pieces = Pieces::read(&cube).unwrap();
        let turns = POCKET.solve(&pieces);
        prop_assert!(cube.after(&turns).is_solved());
        prop_assert_eq!(turns.len(), plain::distance(&pieces, 2));
    }

    #[test]
    fn two_phases_agree_with_a_plain_search(scramble in any_turns(5)) {
        let cube = Stickers::solved(3).after(&scramble);
        let pieces = Pieces::read(&cube).unwrap();
        let solution = TWO_PHASE.solve(&pieces, &mut Watch::none()).unwrap();
        prop_assert!(cube.after(&solution.turns).is_solved() && solution.is_optimal);
        prop_assert_eq!(solution.turns.len(), plain::distance(&pieces, 3));
    }
}

#[test]
fn a_watch_stops_the_tables_or_the_search() {
    let cube = Stickers::solved(3).after(&Turn::scramble(3, Seed(1)));
    let once_begun = || {
        Watch::new(
            |now| if now.done > 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) },
        )
    };
    assert_eq!(Solver::new().solve(&cube, &mut once_begun()), Err(SolveError::Stopped(Stopped)));
    assert_eq!(TWO_PHASE.solve(&Pieces::read(&cube).unwrap(), &mut once_begun()), Err(Stopped));
}

/// OEIS A079761.
#[test]
fn the_pocket_cube_has_its_known_distances_and_is_solved_at_them() {
    assert_eq!(
        POCKET.census,
        [1, 9, 54, 321, 1847, 9992, 50_136, 227_536, 870_072, 1_887_748, 623_800, 2644]
    );
    let length = |scramble: &str| {
        let cube = scrambled(2, scramble);
        let turns = POCKET.solve(&Pieces::read(&cube).unwrap());
        assert!(cube.after(&turns).is_solved(), "{scramble}");
        turns.len()
    };
    assert_eq!(["", "R U F2", "R L'", "x D B2 L", "(R U R' U')6"].map(length), [0, 3, 0, 3, 0]);
    assert!((0..200).all(|seed| length(&Turn::write_all(&Turn::scramble(3, Seed(seed)))) <= 11));
}

#[test]
fn two_phases_solve_any_cube_in_24_and_a_short_scramble_optimally() {
    let solve = |scramble: &str| {
        let cube = scrambled(3, scramble);
        let solution = TWO_PHASE.solve(&Pieces::read(&cube).unwrap(), &mut Watch::none()).unwrap();
        assert!(
            cube.after(&solution.turns).is_solved() && solution.turns.len() <= 24,
            "{scramble}"
        );
        (solution.turns.len(), solution.is_optimal)
    };
    assert_eq!(
        ["", "R U F2", "M2 E2 S2", "Rw x'", "R2 L", "R L2"].map(solve),
        [0, 3, 6, 1, 2, 2].map(|length| (length, true))
    );
    let superflip = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";
    assert!(solve(superflip).0 >= 20);
    for seed in 0..40 {
        let (_, is_optimal) = solve(&Turn::write_all(&Turn::scramble(3, Seed(seed))));
        assert!(!is_optimal);
    }
}

#[test]
fn turns_do_what_they_do_on_a_real_cube() {
    assert_eq!(
        scrambled(3, "R").to_string(),
        "wwgwwgwwg/rrrrrrrrr/ggyggyggy/yybyybyyb/ooooooooo/wbbwbbwbb"
    );
    for (one, other) in
        [("x", "R M' L'"), ("Uw", "U E'"), ("f R", "F S R"), ("(R U)105", ""), ("(R U2)'", "U2 R'")]
    {
        assert_eq!(scrambled(3, one), scrambled(3, other), "{one}");
    }
}

#[test]
fn a_scramble_reads_as_people_type_it() {
    let read = |text: &str| Scramble::read(text, 3).map(|read| Turn::write_all(&read.turns));
    for typed in ["R U' F2", "r u' f2", "\u{feff}R,U’ F²\r\n", "RU′F2'", "Ｒ U3 F2"] {
        assert_eq!(read(typed).as_deref(), Ok("R U' F2"), "{typed}");
    }
    for (typed, cause) in
        [("R U Q", "“Q” is not a move"), ("(R U", "“)” is missing"), ("((R)999)999", "limit")]
    {
        assert!(read(typed).unwrap_err().to_string().contains(cause), "{typed}");
    }
}

#[test]
fn repeats_commutators_and_conjugates_are_written_out() {
    for (typed, moves) in [
        ("(R U)x2", "R U R U"),
        ("(R U) × 3", "R U R U R U"),
        ("(R U)*2", "R U R U"),
        ("(R U) x2", "R U x2"),
        ("[R, U]", "R U R' U'"),
        ("[F: [R, U]]", "F R U R' U' F'"),
        ("[F: R, U]'", "F U R U' R' F'"),
        ("[R U', D]2", "R U' D U R' D' R U' D U R' D'"),
        (r#"["R", "U'"]"#, "R U'"),
        ("R // cross U // pair", "R"),
    ] {
        let read = Scramble::read(typed, 3).unwrap();
        assert_eq!(Turn::write_all(&read.turns), moves, "{typed}");
        assert!(Remark::joined(&read.read_as).starts_with(&format!("Read as {moves}.")), "{typed}");
    }
    assert_eq!(Scramble::read("R U’ F2", 3).unwrap().read_as, []);
    let nested = format!("{}R{}", "[".repeat(40), ",U]".repeat(40));
    for (typed, cause) in [
        ("R U x6", "in brackets"),
        ("[R, U, F]", "two parts"),
        ("[R, U", "“]” is missing"),
        (&nested, "limit"),
        (&"(".repeat(101), "limit"),
        (&"((R)9999)0".repeat(200), "limit"),
    ] {
        assert!(
            Scramble::read(typed, 3).is_err_and(|why| why.to_string().contains(cause)),
            "{typed}"
        );
    }
}

#[test]
fn facelets_are_stickers_and_never_moves() {
    let after_r = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";
    let spaced: String = after_r.chars().flat_map(|letter| [letter, ' ']).collect();
    let net = "UUF\nUUF\nUUF\nLLL FFD RRR UBB\nLLL FFD RRR UBB\nLLL FFD RRR UBB\nDDB\nDDB\nDDB";
    for text in [after_r, &after_r.to_lowercase(), &spaced, net] {
        assert!(Facelets::is_meant_by(text), "{text}");
        assert_eq!(text.parse(), Ok(scrambled(3, "R")), "{text}");
    }
    for (slip, cause) in [
        (&after_r[1..], "53 stickers"),
        (&after_r[9..], "45 stickers"),
        (&after_r.replacen('U', "X", 1), "“x” is not a face"),
    ] {
        assert!(Facelets::is_meant_by(slip), "{slip}");
        assert!(slip.parse::<Stickers>().unwrap_err().to_string().contains(cause), "{slip}");
    }
    for moves in ["R U F D L B ".repeat(9), "R U F D L B ".repeat(4), "RU".repeat(27)] {
        assert!(!Facelets::is_meant_by(&moves), "{moves}");
    }
}

#[test]
fn an_impossible_cube_is_refused_with_the_cause_and_the_pieces_at_fault() {
    // The up-right-front corner is stickers 8, 9 and 20; the up-right edge 5 and 10; the up-front edge 7 and 19.
    let check = |swaps: &[(usize, usize)], cause: &str, suspects: &[usize]| {
        let mut cube = Stickers::solved(3);
        for &(one, other) in swaps {
            cube.colours.swap(one, other);
        }
        let mut fault = Pieces::read(&cube).unwrap_err();
        fault.suspects.sort_unstable();
        assert!(fault.why().contains(cause), "{fault}");
        assert_eq!(fault.suspects, suspects, "{fault}");
        assert!(fault.mended.is_solved(), "{fault}");
    };
    check(&[(8, 9), (9, 20)], "a corner is twisted", &[8, 9, 20]);
    check(&[(5, 10)], "an edge is flipped", &[5, 10]);
    check(&[(10, 19)], "two pieces are swapped", &[5, 7, 10, 19]);
    check(&[(8, 9)], "corner shows red, white and green, which no piece", &[8, 9, 20]);
    check(&[(4, 10)], "The up centre is red", &[4, 5, 10]);

    let painted = |text: &str| Pieces::read(&text.parse().unwrap());
    let why = |text: &str| painted(text).unwrap_err().why();
    assert!(why("WWWW RRRR GGGG YYYY OOOO BBBW").contains("there are 5 white and 3 blue."));
    assert!(why("wwwg wrrr grgg yyyy oooo bbbb").contains("a corner is twisted"));
    // Another maker's colours, with blue opposite white.
    assert_eq!(painted("wwww rrrr gggg bbbb oooo yyyy"), Ok(Pieces::solved()));
}

#[test]
fn one_miscopied_sticker_is_found_and_any_mend_can_be_solved() {
    for seed in 0..120 {
        let size = 2 + (seed % 2) as u8;
        let real = Stickers::solved(size).after(&Turn::scramble(3, Seed(seed)));
        let mut dice = Seed(seed).dice(1);
        let mut copy = real.clone();
        let at = dice.roll(copy.colours.len() as u32) as usize;
        copy.colours[at] = (copy.colours[at] + 1 + dice.roll(5) as u8) % 6;
        let fault = Pieces::read(&copy).unwrap_err();
        assert_eq!(fault.mended, real, "{copy}: {fault}");
        assert!(fault.suspects.contains(&at), "{copy}: {fault}");

        for _ in 0..seed % 40 {
            let other = dice.roll(copy.colours.len() as u32) as usize;
            copy.colours[other] = dice.roll(6) as u8;
        }
        if let Err(fault) = Pieces::read(&copy) {
            assert!(Pieces::read(&fault.mended).is_ok() && !fault.suspects.is_empty(), "{copy}");
        }
    }
}

#[test]
fn a_face_that_was_copied_upside_down_is_turned_back() {
    let real = Stickers::solved(3).after(&Turn::scramble(3, Seed(5)));
    let mut copy = real.clone();
    copy.colours[27..36].reverse();
    let fault = Pieces::read(&copy).unwrap_err();
    assert!(fault.advice().contains("the down face") && fault.mended == real, "{fault}");
}

#[test]
fn pushing_a_sticker_turns_its_layer() {
    let push =
        |piece, way| Turn::pushing(Sticker { piece, facing: [0, 0, 1] }, way).unwrap().to_string();
    let up = [0, 1, 0];
    let right = [1, 0, 0];
    assert_eq!(
        [push([1, 0, 1], up), push([-1, 0, 1], up), push([0, 0, 1], up), push([0, 1, 1], right)],
        ["R", "L'", "M'", "U'"]
    );
}

#[test]
fn a_scramble_may_have_comments_and_i_for_a_prime() {
    assert_eq!(scrambled(3, "Ri U // the cross\r\nF2"), scrambled(3, "R' U F2"));
}
