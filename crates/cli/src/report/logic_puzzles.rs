//! Mastermind's logic puzzles, as text and as JSON. Rows and places count from 1 in both.

use plyground_core::mastermind::puzzle::{Deduction, Fact, Puzzle};
use plyground_engine::mastermind::{Naming, Narrator};
use serde_json::{Value, json};

fn narrator(puzzle: &Puzzle) -> Narrator<'_> {
    Narrator { rows: &puzzle.rows, naming: Naming::Numbers }
}

pub fn text(puzzles: &[Puzzle], with_key: bool) -> String {
    let mut lines = Vec::new();
    for puzzle in puzzles {
        let grade = puzzle.grade.name();
        lines.push(format!("Puzzle {} ({grade}). One code fits these rows:", puzzle.seed.0));
        for (row, number) in puzzle.rows.iter().zip(1..) {
            lines.push(format!("{number}. {}  {}", row.guess, row.feedback));
        }
        if with_key {
            let narrator = narrator(puzzle);
            lines.push(format!("\nThe code is {}.", puzzle.secret));
            for step in &puzzle.steps {
                lines.push(format!("- {} {}", narrator.conclusion(step), narrator.reason(step)));
            }
        }
        lines.push(String::new());
    }
    lines.join("\n").trim_end().to_owned()
}

pub fn json(puzzles: &[Puzzle]) -> Value {
    json!({ "puzzles": Vec::from_iter(puzzles.iter().map(puzzle_json)) })
}

fn puzzle_json(puzzle: &Puzzle) -> Value {
    let rows = puzzle.rows.iter().map(|row| {
        json!({ "guess": row.guess, "black": row.feedback.black, "white": row.feedback.white })
    });
    let steps = puzzle.steps.iter().map(|step| step_json(step, &narrator(puzzle)));
    json!({
        "grade": puzzle.grade.name(),
        "seed": puzzle.seed.0,
        "rows": Vec::from_iter(rows),
        "secret": puzzle.secret,
        "steps": Vec::from_iter(steps),
    })
}

fn step_json(step: &Deduction, narrator: &Narrator) -> Value {
    json!({
        "rows": Vec::from_iter(step.rows.iter().map(|row| row + 1)),
        "kind": step.reason.name(),
        "grade": step.reason.grade().name(),
        "facts": Vec::from_iter(step.facts.iter().copied().map(fact_json)),
        "conclusion": narrator.conclusion(step),
        "reason": narrator.reason(step),
    })
}

fn fact_json(fact: Fact) -> Value {
    let (field, number) = match fact {
        Fact::At(_, place) => ("at", place + 1),
        Fact::NotAt(_, place) => ("not_at", place + 1),
        Fact::AtLeast(_, count) => ("at_least", count),
        Fact::AtMost(_, count) => ("at_most", count),
    };
    json!({ "color": fact.colour().to_string(), field: number })
}
