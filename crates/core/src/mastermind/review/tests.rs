//! Each claim of a judgement, checked by going through every code.

use super::*;
use crate::base::{Seed, Watch};
use crate::mastermind::testing::any_history;
use crate::mastermind::{Colour, Feedback, Optimal, Row, Rules};
use proptest::prelude::*;
use std::collections::BTreeMap;

fn classic(rows: &str) -> History {
    History::new(Rules::CLASSIC, Rules::CLASSIC.read_rows(rows).unwrap()).unwrap()
}

fn exact(history: &History, guess: Code) -> Judgement {
    let optimal = Optimal::default().plan(history, &mut Watch::none()).unwrap();
    let played = Optimal::default().plan_after(guess, history, &mut Watch::none()).unwrap();
    Judgement::new(history, guess, Cost::exact(history, &optimal, &played).unwrap()).unwrap()
}

fn estimated(history: &History, guess: Code, is_hard: bool) -> Judgement {
    let cost = Cost::estimate(history, guess, is_hard, &mut Watch::none()).unwrap();
    Judgement::new(history, guess, cost).unwrap()
}

fn fitting(rules: Rules, rows: &[Row]) -> Vec<Code> {
    rules.codes().filter(|&code| rows.iter().all(|row| row.fits(code))).collect()
}

fn part_sizes(guess: Code, codes: &[Code]) -> Vec<usize> {
    let mut sizes = BTreeMap::new();
    for &code in codes {
        *sizes.entry(Feedback::of(code, guess)).or_default() += 1;
    }
    sizes.into_values().collect()
}

fn has(code: Code, colour: Colour) -> bool {
    code.colours().any(|used| used == colour)
}

/// How many of the pegs of `row` are also in `code`, crossing each off as it is matched.
fn pegs_kept(row: Code, code: Code) -> u8 {
    let mut unmatched: Vec<Colour> = code.colours().collect();
    for colour in row.colours() {
        if let Some(place) = unmatched.iter().position(|&other| other == colour) {
            unmatched.remove(place);
        }
    }
    (code.colours().len() - unmatched.len()) as u8
}

fn places_kept(row: Code, code: Code) -> u8 {
    row.colours().zip(code.colours()).filter(|(a, b)| a == b).count() as u8
}

fn check_oversight(history: &History, guess: Code, oversight: &Oversight) {
    let rows = history.rows();
    let fit = |places: &[usize]| {
        fitting(history.rules(), &places.iter().map(|&place| rows[place]).collect::<Vec<_>>())
    };
    let check_count = |count: fn(Code, Code) -> u8, row: usize, wanted: u8, kept: u8| {
        assert!(fit(&[row]).iter().all(|&code| count(rows[row].guess, code) == wanted));
        assert_eq!(count(rows[row].guess, guess), kept);
        assert_ne!(wanted, kept);
    };
    match *oversight {
        Oversight::Colour { colour, rows: ref cited } => {
            assert!(has(guess, colour));
            assert!(fit(cited).iter().all(|&code| !has(code, colour)));
            for spared in cited {
                let others: Vec<usize> =
                    cited.iter().copied().filter(|row| row != spared).collect();
                assert!(fit(&others).iter().any(|&code| has(code, colour)));
            }
        }
        Oversight::Place { colour, peg, row } => {
            assert_eq!(guess.at(peg), colour);
            assert!(fit(&[row]).iter().all(|code| code.at(peg) != colour));
        }
        Oversight::PegsKept { row, wanted, kept } => check_count(pegs_kept, row, wanted, kept),
        Oversight::PlacesKept { row, wanted, kept } => check_count(places_kept, row, wanted, kept),
    }
}

fn check_reason(history: &History, guess: Code, judgement: &Judgement) {
    let codes = fitting(history.rules(), history.rows());
    let best = judgement.best.guess;
    let sizes = part_sizes(guess, &codes);
    let left = |guess| part_sizes(guess, &codes).iter().map(|size| size * size).sum::<usize>();
    let is_possible = codes.contains(&guess);
    let is_first = history.rows().is_empty();
    let colours_in = |code| history.rules().colours().filter(|&colour| has(code, colour)).count();

    assert_eq!(judgement.remaining as usize, codes.len());
    assert_eq!(judgement.played, Choice::of(guess, &codes));
    assert_eq!(judgement.best, Choice::of(best, &codes));
    assert_eq!(judgement.grade == Grade::Best, best == guess);
    assert!((0.0..=1.0).contains(&judgement.cost.loss));

    let (is_praise, is_true) = match judgement.reason {
        Reason::OnlyCode => (true, codes == [guess]),
        Reason::Decisive => (true, is_possible && sizes.len() == codes.len()),
        Reason::Opening => (true, is_first),
        Reason::Candidate => (true, is_possible),
        Reason::Probe => (true, !is_possible && sizes.len() > 1),
        Reason::Repeat { row } => (false, history.rows()[row].guess == guess),
        Reason::Overlooked(ref oversight) => {
            check_oversight(history, guess, oversight);
            (false, !is_possible)
        }
        Reason::NothingNew => (false, !is_possible && sizes.len() == 1),
        Reason::FewColours { colours } => {
            let are_few =
                colours as usize == colours_in(guess) && colours_in(guess) < colours_in(best);
            (false, is_first && are_few && left(guess) > left(best))
        }
        Reason::Uneven => (false, left(guess) > left(best)),
        // With no less chance of winning at once, the loss can only come later.
        Reason::HardToFinish => (
            false,
            (is_possible || !codes.contains(&best)) && left(guess) * 100 <= left(best) * 111,
        ),
    };
    assert!(is_true, "{judgement:?}");
    assert_eq!(is_praise, judgement.grade <= Grade::Good, "{judgement:?}");
}

/// A random code seldom fits, so half of the guesses are drawn from those that do.
fn any_guess(history: &History, index: u32, fits: bool) -> Code {
    let possible = history.possible_codes().unwrap();
    if fits { possible[index as usize % possible.len()] } else { history.rules().nth_code(index) }
}

proptest! {
    #![proptest_config(crate::base::seeded_cases(600))]

    #[test]
    fn an_exact_judgement_gives_a_true_reason(history in any_history(260, 3), index: u32, fits: bool) {
        let guess = any_guess(&history, index, fits);
        check_reason(&history, guess, &exact(&history, guess));
    }

    #[test]
    fn an_estimate_gives_a_true_reason(history in any_history(5_000, 5), index: u32, fits: bool) {
        let guess = any_guess(&history, index, fits);
        check_reason(&history, guess, &estimated(&history, guess, false));
    }

    #[test]
    fn every_impossible_guess_has_a_true_oversight(history in any_history(3_000, 5), index: u32) {
        let guess = history.rules().nth_code(index);
        match Oversight::find(&history, guess) {
            Some(oversight) => check_oversight(&history, guess, &oversight),
            None => prop_assert!(history.fits(guess)),
        }
    }

    #[test]
    fn an_exact_loss_is_that_of_the_definition(history in any_history(30, 2), index: u32) {
        let guess = history.rules().nth_code(index);
        let total = |history: &History| Optimal::default().plain_total(history).unwrap();
        let later: u32 = history.branches(guess).unwrap().iter().map(|(_, next)| total(next)).sum();
        let extra = history.remaining() + later - total(&history);
        let loss = f64::from(extra) / f64::from(history.remaining());
        prop_assert_eq!(exact(&history, guess).cost.loss, loss);
    }

    #[test]
    fn an_estimate_that_claims_to_be_exact_is(history in any_history(260, 4), index: u32, fits: bool) {
        let guess = any_guess(&history, index, fits);
        let cost = estimated(&history, guess, false).cost;
        if cost.is_exact {
            prop_assert_eq!(cost.loss, exact(&history, guess).cost.loss);
        }
    }

    #[test]
    fn a_hard_game_is_offered_only_possible_codes(history in any_history(5_000, 3), index: u32) {
        let judgement = estimated(&history, any_guess(&history, index, true), true);
        prop_assert!(history.fits(judgement.best.guess));
    }
}

#[test]
fn a_colour_that_was_ruled_out_is_named_with_its_row() {
    let judgement = exact(&classic("1122=1,0; 4455=0,0"), "4434".parse().unwrap());
    let green = Colour::from_symbol('4').unwrap();
    assert_eq!(judgement.grade, Grade::Mistake);
    assert_eq!(
        judgement.reason,
        Reason::Overlooked(Oversight::Colour { colour: green, rows: vec![1] })
    );
}

#[test]
fn knuths_impossible_fourth_guess_is_praised() {
    let judgement = exact(&classic("1122=1,0; 1344=0,1; 3526=1,2"), "1462".parse().unwrap());
    assert_eq!((judgement.grade, judgement.reason), (Grade::Best, Reason::Probe));
}

#[test]
fn estimates_are_close_to_the_optimum_on_classic() {
    let rules = Rules::CLASSIC;
    let mut dice = Seed(1).dice(0);
    let mut errors = Vec::new();
    let mut same_grades = 0;
    while errors.len() < 500 {
        let secret = rules.nth_code(dice.roll(1296));
        let opening = Row::scored(secret, rules.nth_code(dice.roll(1296)));
        let mut history = History::trusted(rules, vec![opening]);
        while history.remaining() > 2 {
            let guess = any_guess(&history, dice.roll(1296), dice.chance(0.5));
            let truth = exact(&history, guess);
            let estimate = estimated(&history, guess, false);
            errors.push((estimate.cost.loss - truth.cost.loss).abs());
            same_grades += usize::from(estimate.grade == truth.grade);
            history = history.then(Row::scored(secret, guess)).unwrap();
        }
    }
    let mean_error = errors.iter().sum::<f64>() / errors.len() as f64;
    let agreement = same_grades as f64 / errors.len() as f64;
    println!("{} guesses, mean error {mean_error:.3}, same grade {agreement:.3}", errors.len());
    assert!(mean_error < 0.06 && agreement > 0.7);
}
