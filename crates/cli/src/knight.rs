//! `knight`, which can also write its map.

use crate::{output::Files, session::Session};
use plyground_engine::format::{counted, exponential, percent};
use plyground_engine::knight::{Question, SquareNames, Summarise, Summary};
use plyground_engine::{Failure, FromSettings};

pub fn run(session: &Session) -> Result<String, Failure> {
    let request = Summarise::from_settings(&session.settings)?;
    let names = SquareNames::from_settings(&session.settings)?;
    let mut files = Files::checked(&session.settings)?;
    let answer = session.run(request.clone())?;
    files.write("csv", |_| Ok(request.0.csv(&answer.now, names)))?;
    match files.printed() {
        Some(table) => Ok(table),
        None => session.present(&answer, || report(&request.0.question, &answer, names)),
    }
}

fn report(question: &Question, summary: &Summary, names: SquareNames) -> String {
    let Summary { now, long_run } = summary;
    let mut lines = vec![format!(
        "After {} from {}, the {} is still on the board {} of the time.",
        counted(question.moves, "move", "moves"),
        names.name(question.from),
        question.walk.piece.name().unwrap_or("piece"),
        percent(now.log10_survival),
    )];
    let survival = if now.survival == 1.0 && now.fallen > 0.0 {
        format!("1 - {}", exponential(now.fallen.log10()))
    } else if now.survival >= 1e-6 {
        now.survival.to_string()
    } else {
        exponential(now.log10_survival)
    };
    let figures = [
        ("survival", Some(survival)),
        ("exactly", now.exact.as_ref().map(ToString::to_string)),
        ("expected moves", long_run.expected_moves.map(|moves| format!("{moves:.6}"))),
        ("decay", long_run.expected_moves.map(|_| format!("{:.6}", long_run.decay))),
        ("mean return", long_run.mean_return.map(|moves| moves.to_string())),
    ];
    for (name, figure) in figures {
        if let Some(figure) = figure {
            lines.push(format!("{name:<15}{figure}"));
        }
    }
    lines.join("\n")
}
