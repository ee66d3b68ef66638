use super::plane::{meeting, segments};
use super::*;
use crate::base::Seed;

fn assert_true_to_its_map(drawing: &Drawing, context: &str) {
    let paths: Vec<_> = drawing.paths().collect();
    let all: Vec<_> = paths.iter().flat_map(|path| segments(path)).collect();
    for (at, &segment) in all.iter().enumerate() {
        assert!(
            all[..at].iter().all(|&other| meeting(segment, other).is_none()),
            "a crossing in {context}"
        );
    }
    for spot in 0..drawing.map.spot_count() {
        let ways: Vec<Point> = drawing
            .map
            .darts_at(spot)
            .iter()
            .map(|&dart| drawing.path(dart))
            .map(|pair| pair[1] - pair[0])
            .collect();
        assert!(
            ways.len() < 3 || ways[0].turn_to(ways[1]) < ways[0].turn_to(ways[2]),
            "spot {spot} is twisted in {context}"
        );
    }
}

#[test]
fn every_move_of_random_games_is_drawn_as_that_move_and_relaxes_without_crossing() {
    let games = std::env::var("PLYGROUND_MANGLE").map_or(1, |count| count.parse().unwrap()) * 22;
    for seed in 0..games {
        let mut drawing = Drawing::new(1 + (seed % 11) as u8);
        let mut dice = Seed(seed).dice(0);
        while let moves @ [_, ..] = &drawing.map.moves()[..] {
            let line = moves[dice.roll(moves.len() as u32) as usize];
            let context = format!("game {seed} at {}", line.name());
            let others = drawing.map.divided_by(line.ends);
            drawing = drawing.routed(line).expect(&context);
            drawing.relax(40);
            assert_eq!(
                (drawing.map.lines.last(), drawing.left_of_last(others)),
                (Some(&line), line.on_the_left),
                "{context}"
            );
            assert_true_to_its_map(&drawing, &context);
        }
    }
}

#[test]
fn a_stroke_is_named_or_refused_with_the_reason() {
    let stroke = |points: &[(i32, i32)]| {
        points.iter().map(|&(x, y)| Point(x.into(), y.into())).collect::<Vec<_>>()
    };
    let name = |drawing: &Drawing| drawing.map.lines.last().unwrap().name();
    // Spot 1 is at the top, 2 at the right and 3 at the left.
    let start = Drawing::new(3);
    let round_3 = stroke(&[(500, 721), (150, 600), (150, 250), (480, 250), (505, 715)]);
    let round_2 = stroke(&[(500, 721), (850, 600), (850, 250), (520, 250), (500, 721)]);
    assert_eq!(
        [&round_3, &round_2].map(|stroke| name(&start.read(stroke).unwrap())),
        ["1-1(2)"; 2]
    );
    assert_eq!(name(&start.read(&stroke(&[(309, 390), (500, 300), (691, 390)])).unwrap()), "2-3");

    let looped = start.read(&round_3).unwrap();
    let error =
        |drawing: &Drawing, points: &[(i32, i32)]| drawing.read(&stroke(points)).unwrap_err();
    assert!(matches!(error(&looped, &[(309, 390), (691, 390)]), StrokeError::Crossing(_)));
    assert!(matches!(
        error(&start, &[(309, 390), (600, 200), (400, 200), (691, 390)]),
        StrokeError::Crossing(_)
    ));
    assert_eq!(
        error(&looped, &[(500, 721), (600, 900), (400, 900), (500, 721)]),
        StrokeError::NoRoomForALoop(0)
    );
    assert_eq!(error(&start, &[(309, 390), (500, 500)]), StrokeError::LooseEnd);
    assert_eq!(error(&start, &[(309, 390), (495, 725), (691, 390)]), StrokeError::ThroughASpot(0));
    let full = looped.read(&stroke(&[(500, 721), (691, 390)])).unwrap();
    assert_eq!(error(&full, &[(691, 390), (800, 800), (500, 721)]), StrokeError::FourthLine(0));
}
