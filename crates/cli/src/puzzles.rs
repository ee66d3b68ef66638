//! `puzzle pegs`, `soma`, `cube` and `life`.

use crate::{output, session::Session};
use plyground_core::base::text::grouped;
use plyground_core::puzzles::Remark;
use plyground_core::puzzles::cube::Turn;
use plyground_core::puzzles::life::Pattern;
use plyground_core::puzzles::pegs::{Board, Proof, Verdict};
use plyground_core::puzzles::soma::Checkerboard;
use plyground_engine::format::{counted, digits_grouped};
use plyground_engine::puzzles::{
    CountJumps, Evolve, ExportRle, RequestError, Run, Scrambled, Solitaire, SolveCube, SolvePegs,
    SolveSoma, TakeCensus, objects_in_words,
};
use plyground_engine::{Failure, FromSettings, InputError};
use serde_json::{Value, json};

/// An answer, after any remarks on how its input was read.
fn present_as_read(
    session: &Session,
    remarks: &[Remark],
    mut answer: Value,
    prose: impl FnOnce() -> String,
) -> Result<String, Failure> {
    if remarks.is_empty() {
        return session.present(&answer, prose);
    }
    let read_as = Remark::joined(remarks);
    answer["read_as"] = json!(read_as);
    session.present(&answer, || format!("{read_as}\n{}", prose()))
}

pub fn pegs(session: &Session) -> Result<String, Failure> {
    let solitaire = Solitaire::from_settings(&session.settings)?;
    let pegs = solitaire.puzzle().pegs.count_ones();
    let read_as = solitaire.board.read_as();
    if session.settings.flag("count")? {
        let count = session
            .run(CountJumps { solitaire, only_if_quick: false })?
            .ok_or_else(|| RequestError::TooManyPositions.about("board"))?;
        let answer = json!({ "pegs": pegs, "solutions": count });
        return present_as_read(session, read_as.as_slice(), answer, || {
            format!("Solutions: {}.", digits_grouped(&count))
        });
    }
    let (jumps, proof, words) = match session.run(SolvePegs(solitaire))? {
        Verdict::Solved(jumps) => (Some(Board::write_jumps(&jumps)), None, ""),
        Verdict::Impossible(Some(Proof::Colouring(_))) => {
            (None, Some("colouring"), "a colouring of the holes rules it out")
        }
        Verdict::Impossible(Some(Proof::Pagoda(_))) => {
            (None, Some("pagoda"), "a pagoda function rules it out")
        }
        Verdict::Impossible(_) => (None, Some("search"), "every line of play fails"),
        Verdict::Unknown => return Err(RequestError::Undecided.about("board").into()),
    };
    let answer =
        json!({ "pegs": pegs, "solvable": jumps.is_some(), "solution": jumps, "proof": proof });
    present_as_read(session, read_as.as_slice(), answer, || match &jumps {
        Some(jumps) => {
            let count = counted(jumps.len() as u64, "jump", "jumps");
            format!("It can be done in {count}: {}", jumps.join(" "))
        }
        None => format!("It cannot be done: {words}."),
    })
}

pub fn soma(session: &Session) -> Result<String, Failure> {
    let request = SolveSoma::from_settings(&session.settings)?;
    let only_counts = session.settings.flag("count")?;
    let found = session.run(request.clone())?;
    let solutions = found.packings.len() as u64;
    let first = found.packings.first().map(|packing| request.figure.lettered(packing));
    let answer =
        json!({ "solutions": solutions, "solution": first, "checkerboard": found.checkerboard });
    present_as_read(session, request.read_as(&session.settings).as_slice(), answer, || {
        let count = format!("{}.", counted(solutions, "different solution", "different solutions"));
        match (&first, found.checkerboard) {
            (Some(first), _) if !only_counts => {
                let layers = first.replace('|', "\n").replace('/', " ");
                format!("{count} One, by layers from the ground:\n{layers}")
            }
            (_, Some(Checkerboard { dark, light, reach })) => format!(
                "{count} Checkered, it has {dark} dark cells and {light} light, and the pieces \
                 can differ by only {reach}."
            ),
            _ => count,
        }
    })
}

pub fn cube(session: &Session) -> Result<String, Failure> {
    let scrambled = Scrambled::from_settings(&session.settings)?;
    let only_counts = session.settings.flag("count")?;
    scrambled.check()?;
    let cube = scrambled.now();
    if only_counts && cube.size == 3 {
        return Err(RequestError::CubeTooLargeToCount.about("size").into());
    }
    let found = session.run(SolveCube(cube))?;
    if only_counts {
        let lines = (0..)
            .zip(&found.distances)
            .map(|(distance, &count)| format!("{distance:2} {:>10}", grouped(count)));
        return session.present(&json!({ "distances": found.distances }), || {
            lines.collect::<Vec<_>>().join("\n")
        });
    }
    let solution = Turn::write_all(&found.solution.turns);
    let length = found.solution.turns.len() as u64;
    present_as_read(
        session,
        &scrambled.read_as,
        json!({ "solution": solution, "length": length, "optimal": found.solution.is_optimal }),
        || match length {
            0 => "It is solved already.".to_owned(),
            _ => format!(
                "{solution}\n{}{}.",
                counted(length, "move", "moves"),
                if found.solution.is_optimal { ", which is the fewest" } else { "" }
            ),
        },
    )
}

pub fn life(session: &Session) -> Result<String, Failure> {
    let run = Run::from_settings(&session.settings)?;
    if session.settings.get("export").is_some() {
        let mut files = output::Files::checked(&session.settings)?;
        let rle = session.run(ExportRle(run.clone()))?;
        let plaintext = || {
            rle.parse()
                .and_then(|pattern: Pattern| Pattern::plaintext(&pattern.cells))
                .map_err(|why| InputError::new("export", why))
        };
        files.write("export", |path| {
            if path.to_lowercase().ends_with(".cells") { plaintext() } else { Ok(rle.clone()) }
        })?;
        if let Some(printed) = files.printed() {
            return Ok(printed);
        }
    }
    let population = session.run(Evolve { run: run.clone(), viewport: None })?.population;
    let objects = session.run(TakeCensus { run: run.clone(), until: 0 })?.objects;
    present_as_read(
        session,
        &run.read_as(&session.settings),
        json!({ "population": population, "rule": run.rule, "objects": objects }),
        || {
            let named: String = objects_in_words(objects.as_deref().unwrap_or_default())
                .iter()
                .map(|sentence| format!("\n{sentence}"))
                .collect();
            format!(
                "At generation {} the population is {}.{}",
                grouped(run.generations),
                digits_grouped(&population),
                named
            )
        },
    )
}
