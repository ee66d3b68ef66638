//! The puzzles and their reasoning, checked against a list of every code.

use super::deducer::{MOST_CONSEQUENCES, deduce};
use super::*;
use proptest::prelude::*;
use std::collections::BTreeSet;

fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    let grades = prop::sample::select(Grade::ALL.to_vec());
    (grades, any::<u32>()).prop_map(|(grade, seed)| Puzzle::generate(grade, Seed(seed)))
}

fn codes_that_fit(rows: &[Row]) -> Vec<Code> {
    Puzzle::RULES.codes().filter(|&code| rows.iter().all(|row| row.fits(code))).collect()
}

/// Checks each step from the rows that it cites and the steps before it, and nothing else. `possible`
/// has the codes that agree with what is known, and those that agree with the steps too are returned.
fn check_steps(rows: &[Row], steps: &[Deduction], mut possible: Vec<Code>) -> Vec<Code> {
    for step in steps {
        let agrees = |code: Code| step.facts.iter().all(|fact| fact.holds_for(code));
        assert!(!step.facts.is_empty());
        for &code in &possible {
            let fits_cited_rows = step.rows.iter().all(|&row| rows[row].fits(code));
            assert!(!fits_cited_rows || agrees(code), "{code} escapes {step:?} in {rows:?}");
        }
        check_reason(rows, step, &possible);
        possible.retain(|&code| agrees(code));
    }
    possible
}

/// What the explanation says must be as true as the conclusion.
fn check_reason(rows: &[Row], step: &Deduction, possible: &[Code]) {
    match &step.reason {
        Reason::Supposition { supposed, steps, clash } => {
            assert!(steps.len() <= MOST_CONSEQUENCES);
            assert!(steps.iter().all(|step| step.reason.grade() == Grade::Easy));
            let mut supposing = possible.to_vec();
            supposing.retain(|&code| supposed.holds_for(code));
            for code in check_steps(rows, steps, supposing) {
                let earned = |clue: Clue| {
                    let rescored = rows.iter().map(|row| Row::scored(code, row.guess));
                    clue.total(&Vec::from_iter(rescored))
                };
                match *clash {
                    Clash::TooMany(clue) => assert!(earned(clue) > clue.total(rows)),
                    Clash::TooFew(clue) => assert!(earned(clue) < clue.total(rows)),
                    _ => panic!("{code} escapes {clash:?} in {rows:?}"),
                }
            }
        }
        Reason::Explained(_, causes) => {
            assert!(possible.iter().all(|&code| causes.iter().all(|fact| fact.holds_for(code))));
        }
        Reason::Difference(..) | Reason::Sum(..) => assert_eq!(step.rows.len(), 2),
        _ => assert!(step.rows.len() <= 1),
    }
}

proptest! {
    #![proptest_config(crate::base::seeded_cases(600))]

    #[test]
    fn a_puzzle_has_one_solution_and_no_spare_row(puzzle in any_puzzle()) {
        prop_assert_eq!(codes_that_fit(&puzzle.rows), [puzzle.secret]);
        for index in 0..puzzle.rows.len() {
            let mut others = puzzle.rows.clone();
            others.remove(index);
            prop_assert!(codes_that_fit(&others).len() > 1);
        }
    }

    #[test]
    fn every_step_follows_from_its_rows_and_the_last_leaves_the_secret(puzzle in any_puzzle()) {
        let left = check_steps(&puzzle.rows, &puzzle.steps, Puzzle::RULES.codes().collect());
        prop_assert_eq!(left, [puzzle.secret]);
        for (place, colour) in puzzle.secret.colours().enumerate() {
            let placing = Fact::At(colour, place);
            prop_assert!(puzzle.steps.iter().any(|step| step.facts.contains(&placing)));
            prop_assert!(!puzzle.steps.iter().any(|step| step.rules_out(colour, place)));
        }
    }

    #[test]
    fn a_puzzle_needs_deductions_of_its_grade(puzzle in any_puzzle()) {
        let hardest = puzzle.steps.iter().map(|step| step.reason.grade()).max();
        prop_assert_eq!(hardest, Some(puzzle.grade));
        for grade in Grade::ALL {
            prop_assert_eq!(deduce(&puzzle.rows, grade).is_some(), grade >= puzzle.grade);
        }
    }

    #[test]
    fn the_deducer_is_sound_on_any_honest_rows(
        secret: u32,
        guesses in prop::collection::vec(any::<u32>(), 1..8),
    ) {
        let secret = Puzzle::RULES.nth_code(secret);
        let score = |guess| Row::scored(secret, Puzzle::RULES.nth_code(guess));
        let rows: Vec<Row> = guesses.into_iter().map(score).collect();
        if let Some(steps) = deduce(&rows, Grade::Hard) {
            prop_assert_eq!(check_steps(&rows, &steps, Puzzle::RULES.codes().collect()), [secret]);
        }
    }
}

#[test]
fn every_kind_of_deduction_is_used() {
    let mut kinds = BTreeSet::new();
    for seed in 0..100 {
        for grade in Grade::ALL {
            let steps = Puzzle::generate(grade, Seed(seed)).steps;
            kinds.extend(steps.iter().map(|step| step.reason.name()));
        }
    }
    assert_eq!(kinds.len(), 12, "{kinds:?}");
}

#[test]
fn a_seed_s_puzzle_never_changes() {
    let written = |grade, seed| {
        let rows = Puzzle::generate(grade, Seed(seed)).rows;
        Vec::from_iter(rows.iter().map(Row::to_string)).join(" ")
    };
    assert_eq!(
        Grade::ALL.map(|grade| written(grade, 1)),
        [
            "5442=1,1 1225=0,0 6641=0,1 3264=2,0",
            "6324=1,1 2426=2,0 2133=0,2 1654=2,0",
            "1226=0,2 3244=1,1 6233=0,1 2615=1,1 5511=1,1"
        ]
    );

    // A small change to the deducer alters only a few seeds, so many are pinned by a checksum.
    let mut checksum = 0_u32;
    for seed in (0..300).chain(20_260_101..20_260_132).chain([u32::MAX]) {
        for byte in Grade::ALL.map(|grade| written(grade, seed)).concat().bytes() {
            checksum = checksum.wrapping_mul(31).wrapping_add(byte.into());
        }
    }
    assert_eq!(checksum, 524_944_943);
}
