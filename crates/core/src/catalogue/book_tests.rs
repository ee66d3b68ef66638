//! The games of *Winning Ways*, against published results and plain searches.

use super::*;
use crate::base::{Seed, Watch};
use crate::games::Diagram;
use crate::notation::Expression;
use crate::search::{Appraisal, Level, Status, Verdict};
use crate::values::Relation;
use std::collections::HashMap;

fn read(game: &str, line: &str) -> (Ruleset, Line) {
    let game: Ruleset = game.parse().unwrap();
    let line = Position::start(&game).read_line(line).unwrap();
    (game, line)
}

fn solve(game: &str, line: &str) -> Solution {
    let (game, line) = read(game, line);
    game.solve(&line, 1_000_000_000, &mut Watch::none()).unwrap()
}

fn appraise(game: &str, line: &str) -> Appraisal {
    let (game, line) = read(game, line);
    game.appraise(&[line], 30_000_000, &mut Watch::none()).unwrap()[0]
}

fn reply(game: &Ruleset, line: &Line, level: Level, seed: u32) -> Line {
    let (name, _) =
        game.reply(line, level, Seed(seed), 5_000_000, &mut Watch::none()).unwrap().unwrap();
    [line.clone(), Position::start(game).after(line).read_line(&name).unwrap()].concat()
}

/// Applegate, Jacobson and Sleator (1991), and OEIS A164950.
#[test]
fn the_first_player_wins_sprouts_from_the_published_numbers_of_spots() {
    let wins = |game: String| appraise(&game, "").verdict().unwrap().score == 1;
    assert_eq!(
        (1..=11).filter(|n| wins(format!("sprouts({n})"))).collect::<Vec<_>>(),
        [3, 4, 5, 9, 10, 11]
    );
    assert_eq!(
        (1..=6).filter(|n| wins(format!("misere(sprouts({n}))"))).collect::<Vec<_>>(),
        [1, 5, 6]
    );
}

#[test]
fn sprouts_has_as_many_different_openings_as_there_are_ways_to_share_the_spots() {
    let start = Position::start(&"sprouts(6)".parse().unwrap());
    let shapes: std::collections::HashSet<_> =
        start.options().iter().map(Position::canonical).collect();
    // One line, and loops round none, one or two of the other five.
    assert_eq!((start.move_count(), shapes.len()), (15 + 6 * 16, 4));
}

/// Wilson's analysis, as in Berlekamp's *The Dots and Boxes Game*.
#[test]
fn dots_and_boxes_has_its_known_margins() {
    let margins = ["1,1", "1,2", "2,2", "2,3", "3,3"]
        .map(|size| appraise(&format!("dots({size})"), "").verdict().unwrap().score);
    assert_eq!(margins, [-1, 0, 2, -2, -3]);
}

#[test]
fn dots_and_boxes_agrees_with_plain_minimax_in_large_endgames() {
    /// The mover's best net gain, by the lines left.
    fn gain(position: &Position, known: &mut HashMap<u64, i32>) -> i32 {
        let (Diagram::Dots(_, sheet), Status::Turn(side)) = (position.diagram(), position.status())
        else {
            return 0;
        };
        if !known.contains_key(&sheet.open) {
            let after = |next: &Position| {
                let Diagram::Dots(_, then) = next.diagram() else { unreachable!() };
                let taken =
                    (then.owned[side as usize] ^ sheet.owned[side as usize]).count_ones() as i32;
                if taken > 0 { taken + gain(next, known) } else { -gain(next, known) }
            };
            let best = position.options().iter().map(after).max().unwrap();
            known.insert(sheet.open, best);
        }
        known[&sheet.open]
    }
    for (seed, size) in (0..40).zip(["3,3", "2,5", "3,4", "4,4"].into_iter().cycle()) {
        let game = read(&format!("dots({size})"), "").0;
        let mut line = Line::new();
        let mut dice = Seed(seed).dice(0);
        let start = Position::start(&game);
        let mut known = HashMap::new();
        while let left @ 1.. = start.after(&line).move_count() {
            let position = start.after(&line);
            if let (Diagram::Dots(_, sheet), ..=14) = (position.diagram(), left) {
                let lead = sheet.owned[0].count_ones() as i32 - sheet.owned[1].count_ones() as i32;
                let verdict = Verdict {
                    score: lead + sheet.turn.sign() * gain(&position, &mut known),
                    plies: Some(left as u32),
                };
                let found = game.appraise(&[line.clone()], 1_000_000, &mut Watch::none());
                assert_eq!(
                    found,
                    Ok(vec![Appraisal::Proved(verdict)]),
                    "{game} after {}",
                    start.write_line(&line)
                );
            }
            line.push(dice.roll(left as u32));
        }
    }
}

#[test]
fn the_computer_declines_two_boxes_to_keep_control() {
    // Two chains of four. Blue opens one, and Red takes two boxes.
    let walls = [
        "a3-b3,b3-c3,c3-d3,d3-e3,a2-b2,b2-c2,c2-d2,d2-e2,a1-b1,b1-c1,c1-d1,d1-e1",
        "a2-a3,b2-b3,c2-c3",
    ];
    let (game, line) = read("dots(2,4)", &walls.join(","));
    let start = Position::start(&game);
    let after = reply(&game, &line, Level::Perfect, 1);
    let Diagram::Dots(lattice, sheet) = start.after(&line).diagram() else { unreachable!() };
    assert_eq!(start.write_line(&after), format!("{},e2-e3", walls.join(",")));
    let doubles: Vec<_> = crate::games::dots::members(sheet.open)
        .filter(|&line| lattice.is_double_deal(sheet.open, line))
        .collect();
    assert_eq!(
        doubles.iter().map(|&line| lattice.lines[line][0].to_string()).collect::<Vec<_>>(),
        ["e2"]
    );
    assert_eq!(
        lattice
            .chains(sheet.open)
            .iter()
            .map(|chain| (chain.boxes.len(), chain.is_loop))
            .collect::<Vec<_>>(),
        [(4, false)]
    );
}

/// *Winning Ways*, chapter 18.
#[test]
fn sylver_coinage_has_the_books_winning_moves_and_admits_what_is_unknown() {
    for (named, moves) in [
        ("4,5", "11"),
        ("5,6", "19"),
        ("5,7", "8"),
        ("5,8", "7"),
        ("5,9", "31"),
        ("6,7", "16"),
        ("7,9", "19 24"),
        ("2,3", ""),
    ] {
        assert_eq!(
            solve(&format!("sylver({named})"), "").winning_moves.join(" "),
            moves,
            "{named}"
        );
    }
    let winner = |line| appraise("sylver", line).verdict().map(|verdict| verdict.score);
    assert_eq!(
        ["", "5", "251", "10", "4", "4,6", "2", "97,101", "16"].map(winner),
        [1, 1, 1, -1, -1, -1, -1, 1].map(Some).into_iter().chain([None]).collect::<Vec<_>>()[..]
    );
    assert!(solve("sylver", "").may_be_more);
}

#[test]
fn the_geese_win_with_a_little_over_two_moves_to_spare() {
    assert_eq!(solve("foxgeese(d8)", "").verdict.score, 1);
    let watch = &mut Watch::none();
    let mut calculator = Calculator::new(watch);
    let game = |text: &str| text.parse::<Expression>().unwrap();
    let others = ["2", "33/16", "2 + over", "2 + ^^^", "{3|1}", "on"];
    let relations =
        others.map(|other| calculator.compare(&game("foxgeese(d8)"), &game(other)).unwrap());
    assert_eq!(
        relations,
        [
            Relation::Greater,
            Relation::Less,
            Relation::Equal,
            Relation::Greater,
            Relation::Confused,
            Relation::Less
        ]
    );
    assert_eq!(calculator.compare(&game("-foxgeese(d8)"), &game("-2")), Ok(Relation::Less));
    assert_eq!(calculator.value(&game("foxgeese(d8)"), 99), Some("2over".to_owned()));
    assert_eq!(calculator.value(&game("foxgeese(a1,b8,d8,f8,h8)"), 99), Some("off".to_owned()));
    let error = calculator.evaluate(&game("foxgeese(d8) + foxgeese(b8)")).unwrap_err();
    assert!(error.to_string().contains("One board"));
}

#[test]
fn fox_and_geese_alone_is_won_by_whoever_wins_it_beside_nothing() {
    let game = read("foxgeese(f8)", "").0;
    let watch = &mut Watch::none();
    for seed in 0..6 {
        let start = Position::start(&game);
        let mut line = Line::new();
        let mut dice = Seed(seed).dice(0);
        while let (Diagram::FoxGeese(pieces), Status::Turn(side)) =
            (start.after(&line).diagram(), start.after(&line).status())
        {
            if line.len() > 12 && line.len().is_multiple_of(3) {
                let result = {
                    let mut calculator = Calculator::new(watch);
                    let game = calculator.game(&pieces.to_string().parse().unwrap()).unwrap();
                    game.results(&mut calculator.store).unwrap()[side as usize]
                };
                let verdict =
                    game.appraise(&[line.clone()], 1_000_000, watch).unwrap()[0].verdict().unwrap();
                assert_eq!(
                    result == crate::values::GameResult::Win,
                    verdict.score == side.sign(),
                    "{pieces}"
                );
            }
            line.push(dice.roll(start.after(&line).move_count() as u32));
        }
    }
}

#[test]
fn phutball_follows_the_goal_line_rules() {
    let status = |line| {
        let (game, line) = read("phutball(5,5)", line);
        Position::start(&game).after(&line).status()
    };
    assert_eq!(status("c4,a1,jump-n"), Status::Over(1));
    assert_eq!(status("c4,c5,jump-n"), Status::Over(1));
    assert_eq!(status("b4,a5,jump-nw"), Status::Over(1));
    // On a goal line with a jump to spare, the turn goes on, and to stop there is an own goal.
    assert_eq!(status("c2,b2,jump-s"), Status::Turn(Side::Left));
    assert_eq!(status("c2,b2,jump-s,stop"), Status::Over(-1));
    assert_eq!(status("c2,b2,jump-s,jump-nw"), Status::Turn(Side::Right));
    let (game, line) = read("phutball(5,3)", "a3");
    assert!(!Position::start(&game).after(&line).move_names().contains(&"jump-w".to_owned()));
}

#[test]
fn at_every_level_the_phutball_player_takes_a_win_and_blocks_one() {
    // Blue can jump north-east and then north-west to the top line.
    let threat = "f6,f8,a9,a1";
    for (seed, level) in (0..).zip([Level::Beginner, Level::Casual, Level::Strong, Level::Perfect])
    {
        let finish_turn = |text: &str| {
            let (game, mut line) = read("phutball(9,9)", text);
            let mover = Position::start(&game).after(&line).status();
            while Position::start(&game).after(&line).status() == mover {
                line = reply(&game, &line, level, seed);
            }
            Position::start(&game).after(&line)
        };
        assert_eq!(finish_turn(threat).status(), Status::Over(1), "{level:?}");
        let Diagram::Phutball(field, pieces) = finish_turn(&format!("{threat},a2")).diagram()
        else {
            unreachable!()
        };
        assert_eq!((field.winning_jump(&pieces), pieces.ball.rank < 8), (None, true), "{level:?}");
    }
}

#[test]
fn a_third_repetition_is_noticed() {
    let round = "d3,jump-e,d3,jump-w";
    let repeated = |rounds| {
        let (game, line) = read("phutball(5,5)", &vec![round; rounds].join(","));
        Position::start(&game).is_repeated_by(&line)
    };
    assert_eq!([1, 2].map(repeated), [false, true]);
}
