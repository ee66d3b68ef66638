//! `puzzle pegs`, `soma`, `cube` and `life`.

use crate::{output, session::Session};
use plyground_core::base::text::grouped;
use plyground_core::puzzles::cube::Turn;
use plyground_core::puzzles::life::Pattern;
use plyground_core::puzzles::pegs::{Board, MOST_JUMPS_TRIED, Proof, Verdict};
use plyground_core::puzzles::soma::Checkerboard;
use plyground_engine::format::{counted, digits_grouped, objects_in_words};
use plyground_engine::puzzles::{
    Chronicle, CountJumps, Evolve, Pack, Run, Scrambled, Snapshot, Solitaire, SolveCube, SolvePegs,
};
use plyground_engine::{Failure, FromSettings, InputError};
use serde_json::{Value, json};

/// An answer, after any remarks on how its input was read.
fn present_as_read(
    session: &Session,
    remarks: &[String],
    mut answer: Value,
    prose: impl FnOnce() -> String,
) -> Result<String, Failure> {
    if remarks.is_empty() {
        return session.present(&answer, prose);
    }
    let read_as = remarks.join(" ");
    answer["read_as"] = json!(read_as);
    session.present(&answer, || format!("{read_as}\n{}", prose()))
}

pub fn pegs(session: &Session) -> Result<String, Failure> {
    let solitaire = Solitaire::from_settings(&session.settings)?;
    let pegs = solitaire.puzzle().pegs.count_ones();
    let read_as = solitaire.board.read_as();
    if session.settings.flag("count")? {
        let why = format!(
            "This is past the limit for counting: {} positions after one number of jumps.",
            grouped(CountJumps::MOST_POSITIONS)
        );
        let count = session
            .run(CountJumps { solitaire, in_passing: false })?
            .ok_or(InputError::new("board", why))?;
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
        Verdict::Impossible(None) => (None, Some("search"), "every line of play fails"),
        Verdict::Unknown => {
            let why = format!(
                "No solution was found within the limit of {} jumps tried, and no proof that there is none.",
                grouped(MOST_JUMPS_TRIED)
            );
            return Err(InputError::new("board", why).into());
        }
    };
    let answer =
        json!({ "pegs": pegs, "solvable": jumps.is_some(), "solution": jumps, "proof": proof });
    present_as_read(session, read_as.as_slice(), answer, || match &jumps {
        Some(jumps) => {
            let count = counted(jumps.len() as u64, "jump");
            format!("It can be done in {count}: {}", jumps.join(" "))
        }
        None => format!("It cannot be done: {words}."),
    })
}

pub fn soma(session: &Session) -> Result<String, Failure> {
    let pack = Pack::from_settings(&session.settings)?;
    let only_counts = session.settings.flag("count")?;
    let found = session.run(pack.clone())?;
    let solutions = found.packings.len() as u64;
    let first = found.packings.first().map(|packing| pack.figure.lettered(packing));
    let answer =
        json!({ "solutions": solutions, "solution": first, "checkerboard": found.checkerboard });
    present_as_read(session, pack.read_as(&session.settings).as_slice(), answer, || {
        let count = format!("{}.", counted(solutions, "different solution"));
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
    // A fault is named where it was typed, before a scramble moves it.
    if let Err(mut error) = SolveCube::pieces(&scrambled.painted) {
        error.message = [&scrambled.read_as[..], &[error.message]].concat().join(" ");
        return Err(error.into());
    }
    let cube = scrambled.now();
    if only_counts && cube.size == 3 {
        return Err(InputError::new(
            "size",
            "The 3×3×3 is past the limit for counting positions. Use --size 2.",
        )
        .into());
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
    let (solution, length) = (Turn::write_all(&found.plan.turns), found.plan.turns.len() as u64);
    present_as_read(
        session,
        &scrambled.read_as,
        json!({ "solution": solution, "length": length, "optimal": found.plan.is_optimal }),
        || match length {
            0 => "It is solved already.".to_owned(),
            _ => format!(
                "{solution}\n{}{}.",
                counted(length, "move"),
                if found.plan.is_optimal { ", which is the fewest" } else { "" }
            ),
        },
    )
}

pub fn life(session: &Session) -> Result<String, Failure> {
    let run = Run::from_settings(&session.settings)?;
    if session.settings.get("export").is_some() {
        let mut files = output::Files::checked(&session.settings)?;
        let rle = session.run(Snapshot(run.clone()))?;
        let plaintext = || {
            rle.parse()
                .and_then(|it: Pattern| Pattern::plaintext(&it.cells))
                .map_err(|why| InputError::new("export", why))
        };
        files.write("export", |path| {
            if path.to_lowercase().ends_with(".cells") { plaintext() } else { Ok(rle.clone()) }
        })?;
        if let Some(printed) = files.printed() {
            return Ok(printed);
        }
    }
    let population = session.run(Evolve { run: run.clone(), gaze: None })?.population;
    let objects = session.run(Chronicle { run: run.clone(), until: 0 })?.objects;
    present_as_read(
        session,
        &run.read_as(&session.settings),
        json!({ "population": population, "rule": run.rule, "objects": objects }),
        || {
            let named: String = objects_in_words(objects.as_deref().unwrap_or_default())
                .iter()
                .map(|it| format!("\n{it}"))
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
