//! Figures that others have published.

use super::*;
use crate::base::{Seed, Watch};
use crate::search::census::{Census, MOST_POSITIONS};
use crate::search::shown::Algorithm;
use crate::search::{Appraisal, Halt, Level, Side, Status};

fn game(name: &str) -> Ruleset {
    name.parse().unwrap()
}

fn census(name: &str) -> Census {
    game(name).census(MOST_POSITIONS, &mut Watch::none()).unwrap()
}

fn score(name: &str) -> i32 {
    game(name).solve(&[], 1 << 30, &mut Watch::none()).unwrap().verdict.score
}

#[test]
fn tic_tac_toe_has_its_well_known_counts() {
    let Census { plain, symmetric, wins: [left_wins, right_wins], draws, outcome, .. } =
        census("tictactoe");
    assert_eq!((plain.positions, symmetric.positions, outcome), (5478, 765, 0));
    assert_eq!([plain.games, symmetric.games, plain.nodes], ["255168", "26830", "549946"]);
    assert_eq!([left_wins, right_wins, draws], ["131184", "77904", "46080"]);
    assert_eq!([plain.decision_complexity, plain.game_tree_complexity], ["10812", "255168"]);
    let by_ply: Vec<u64> = symmetric.plies.iter().map(|ply| ply.positions).collect();
    assert_eq!(by_ply, [1, 3, 12, 38, 108, 174, 204, 153, 57, 15]);

    let whole = Subtree { line: &[], depth: None, maximiser: Side::Left };
    let nodes = |algorithm| {
        Ruleset::TIC_TAC_TOE.tally(whole, algorithm, 1 << 20, &mut Watch::none()).unwrap().nodes
    };
    assert_eq!([Algorithm::Minimax, Algorithm::AlphaBeta].map(nodes), [549_946, 18_297]);
}

#[test]
fn a_won_game_is_settled_before_its_end() {
    let Census { plain, depth, .. } = census("mnk(3,4,3)");
    assert_eq!((plain.positions, depth), (111_973, 7));
    assert_eq!(
        [plain.games, plain.decision_complexity, plain.game_tree_complexity],
        ["151188768", "117", "3544992"]
    );
}

#[test]
fn connect_four_agrees_with_john_tromps_tables() {
    assert_eq!(census("connect4(4,4)").plain.positions, 161_029);
    let boards = [
        "connect4(4,4)",
        "connect4(5,4)",
        "connect4(6,4)",
        "connect4(7,4)",
        "connect4(5,5)",
        "connect4(4,6)",
    ];
    assert_eq!(boards.map(score), [0, 0, -1, 0, 0, 0]);
}

#[test]
fn mnk_games_have_their_known_results() {
    assert_eq!(
        [
            "mnk(4,4,3)",
            "mnk(4,4,4)",
            "mnk(5,5,4)",
            "mnk(6,5,4)",
            "mnk(19,19,3)",
            "misere(tictactoe)"
        ]
        .map(score),
        [1, 0, 0, 1, 1, 0]
    );
}

#[test]
fn a_heap_of_nim_has_a_game_for_each_composition() {
    let found = census("nim(101)").plain;
    assert_eq!((found.positions, found.games), (102, (1_u128 << 100).to_string()));
    assert_eq!(census("nim(1,3,5,7)").plain.positions, 2 * 4 * 6 * 8);
    let solved = game("nim(1000000,1)").solve(&[], 1 << 20, &mut Watch::none()).unwrap();
    assert_eq!(
        (solved.winning_moves, solved.verdict.plies),
        (vec!["a-999999".to_owned()], Some(3))
    );
}

#[test]
fn knuths_estimate_is_within_its_error() {
    let estimate = Ruleset::TIC_TAC_TOE.probe(20_000, Seed(1), &mut Watch::none()).unwrap();
    let miss = 10_f64.powf(estimate.log10_games) / 255_168.0 - 1.0;
    assert!(
        miss.abs() < 3.0 * estimate.relative_error && estimate.relative_error < 0.01,
        "{estimate:?}"
    );
    assert!((estimate.log10_nodes_by_ply[3] - 504_f64.log10()).abs() < 1e-9);
}

#[test]
fn what_is_too_large_is_refused_or_estimated() {
    let full = game("connect4");
    let watch = &mut Watch::none();
    assert_eq!(full.census(MOST_POSITIONS, watch), Err(Halt::TooLarge));
    assert_eq!(game("mnk(3,4,3)").census(100_000, watch), Err(Halt::TooLarge));
    assert_eq!(full.solve(&[], 1 << 30, watch), Err(Halt::TooLarge));
    assert!(matches!(
        full.appraise(&[vec![]], 100_000, watch).unwrap()[..],
        [Appraisal::Estimated { depth: 3.., .. }]
    ));
}

#[test]
fn deepening_beats_a_casual_player_from_either_side() {
    for (name, strong) in
        [("connect4", Side::Left), ("connect4", Side::Right), ("mnk(9,9,5)", Side::Left)]
    {
        let game = game(name);
        let mut line = Line::new();
        let start = Position::start(&game);
        while let Status::Turn(side) = start.after(&line).status() {
            let level = if side == strong { Level::Perfect } else { Level::Casual };
            let (reply, _) =
                game.reply(&line, level, Seed(1), 1_000_000, &mut Watch::none()).unwrap().unwrap();
            line.extend(start.after(&line).read_line(&reply).unwrap());
        }
        assert_eq!(start.after(&line).status(), Status::Over(strong.sign()), "{name}");
    }
}
