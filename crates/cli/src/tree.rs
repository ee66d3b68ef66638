//! `tree search`, `tree solve` and `tree census`.

use crate::{report::Report, session::Session};
use plyground_core::base::text::{grouped, listed};
use plyground_core::catalogue::Ruleset;
use plyground_core::notation::Nested;
use plyground_core::search::census::{Census, MOST_POSITIONS, Measures};
use plyground_core::search::{Appraisal, Verdict};
use plyground_engine::format::{counted, digits_grouped, scientific, significant};
use plyground_engine::tree::{
    Appraise, At, Probe, Search, Solution, Solve, Source, TakeCensus, Winner,
};
use plyground_engine::{Failure, FromSettings, InputError};
use serde_json::{Value, json};

const MOST_LISTED: usize = 24;
const MOST_MOVES_VALUED: u32 = 100_000;

fn result(winner: Winner) -> String {
    match winner {
        Winner::Draw => "the game is drawn".to_owned(),
        winner => format!("the {} player wins", winner.name()),
    }
}

impl Report for Solve {
    fn report(&self, answer: &Solution) -> String {
        let sentence = match answer.plies {
            _ if answer.margin.is_some_and(|it| it != 0) => {
                format!(
                    "With perfect play {} by {}.",
                    result(answer.winner),
                    answer.margin.unwrap_or(0).abs()
                )
            }
            Some(0) => format!("Play is over: {}.", result(answer.winner)),
            Some(plies) => format!(
                "With perfect play {} in {}.",
                result(answer.winner),
                counted(plies, "move")
            ),
            None => format!("With perfect play {}.", result(answer.winner)),
        };
        let others = if answer.all_winning_moves { "" } else { " Other moves may win too." };
        match &answer.winning_moves[..] {
            [] if answer.all_winning_moves => sentence,
            [] => format!("{sentence} A theorem says so, and names no move."),
            moves if moves.len() > MOST_LISTED => {
                format!(
                    "{sentence}\nTo win, play {} or one of {} more.{others}",
                    moves[..MOST_LISTED].join(", "),
                    moves.len() - MOST_LISTED
                )
            }
            moves => format!("{sentence}\nTo win, play {}.{others}", listed(moves, "or")),
        }
    }
}

pub fn each_move(session: &Session) -> Result<String, Failure> {
    let at = At::from_settings(&session.settings)?;
    let count = at.position().move_count() as u64;
    if count > MOST_MOVES_VALUED.into() {
        let why = format!(
            "This position has {} moves, which is past the limit of {} for --each-move. \
             Without it, the winning moves are still found.",
            grouped(count),
            grouped(MOST_MOVES_VALUED)
        );
        return Err(InputError::new("each-move", why).into());
    }
    let (names, features) = (at.position().move_names(), at.position().features());
    let lines = (0..names.len() as u32).map(|place| [&at.line[..], &[place]].concat()).collect();
    let values = session.run(Appraise { game: at.game.clone(), lines, hurry: false })?;
    let row = |(name, value): (&String, &Appraisal)| match *value {
        Appraisal::Proved(Verdict { score, plies }) => {
            let (winner, plies) = (Winner::of(score, &at.game), plies.map(|plies| plies + 1));
            let distance =
                plies.map(|plies| format!(" in {}", counted(plies, "move"))).unwrap_or_default();
            let mut fields = json!({ "move": name, "winner": winner, "plies": plies });
            if !features.is_scored {
                return (fields, format!("{name}: {}{distance}", result(winner)));
            }
            fields["margin"] = score.into();
            (fields, format!("{name}: {}, with a margin of {}", result(winner), score.abs()))
        }
        Appraisal::Estimated { .. } if !features.guesses => {
            (json!({ "move": name }), format!("{name}: unknown"))
        }
        Appraisal::Estimated { lean, .. } => {
            let estimate = f64::from(lean) / 1000.0;
            (
                json!({ "move": name, "estimate": estimate }),
                format!("{name}: estimated at {estimate:+.2}"),
            )
        }
    };
    let (moves, lines): (Vec<Value>, Vec<String>) = names.iter().zip(&values).map(row).unzip();
    session.present(&json!({ "moves": moves }), || lines.join("\n"))
}

pub fn search(session: &Session) -> Result<String, Failure> {
    if session.settings.get("game").is_none() && session.settings.get("seed").is_none() {
        return Err(
            InputError::new("game", "Give a tree, a game, or a --seed for a random tree.").into()
        );
    }
    let search = Search::from_settings(&session.settings)?;
    if session.settings.get("branching").is_some() && matches!(search.source, Source::Game { .. }) {
        let why = "--branching is for a flat list of leaves or a random tree, not for a game.";
        return Err(InputError::new("branching", why).into());
    }
    let read_as = search.source.typed().and_then(|typed| typed.read_as.clone());
    let tally = session.run(search)?;
    let mut fields =
        json!({ "value": json_value(tally.value), "nodes": tally.nodes, "leaves": tally.leaves });
    if let Some(read_as) = &read_as {
        fields["read_as"] = json!(read_as);
    }
    session.present(&fields, || {
        let value = Nested::write_number(tally.value);
        let nodes = counted(tally.nodes, "node");
        let leaves = counted(tally.leaves, "leaf");
        let result =
            format!("The value is {value}. The search visited {nodes}, with {leaves} among them.");
        match &read_as {
            Some(read_as) => format!("{result}\n{read_as}"),
            None => result,
        }
    })
}

/// A whole number is written without a point. JSON has no infinite number, so that is text.
fn json_value(value: f64) -> Value {
    if value.is_infinite() {
        json!(Nested::write_number(value))
    } else if value.fract() == 0.0 && value.abs() < 1e18 {
        json!(value as i64)
    } else {
        json!(value)
    }
}

pub fn census(session: &Session) -> Result<String, Failure> {
    if session.settings.flag("estimate")? {
        return estimate(session);
    }
    let request = TakeCensus::from_settings(&session.settings)?;
    let Some(census) = session.run(request.clone())? else {
        let why = format!(
            "{} is past the limit for a census: {} positions, within 512 MB. --estimate gives the size of its tree.",
            request.game,
            grouped(MOST_POSITIONS)
        );
        return Err(InputError::new("game", why).into());
    };
    session.present(&census_fields(&census, &request.game), || census_table(&census, &request.game))
}

fn census_fields(census: &Census, game: &Ruleset) -> Value {
    let mut fields = json!({
        "winner": Winner::of(census.outcome, game),
        "depth": census.depth,
        "first_wins": census.wins[game.starter() as usize],
        "second_wins": census.wins[game.starter().opponent() as usize],
        "draws": census.draws,
    });
    for (measures, ending) in [(&census.plain, ""), (&census.symmetric, "_up_to_symmetry")] {
        let named = json!(measures);
        for (name, figure) in named.as_object().into_iter().flatten() {
            fields[name.replace("plies", "by_ply") + ending] = figure.clone();
        }
    }
    fields
}

fn census_table(census: &Census, game: &Ruleset) -> String {
    let column = |it: &Measures| {
        [
            &it.positions.to_string(),
            &it.games,
            &it.nodes,
            &it.decision_complexity,
            &it.game_tree_complexity,
        ]
        .map(|count| digits_grouped(count))
    };
    let (plain, symmetric) = (column(&census.plain), column(&census.symmetric));
    let width = plain.iter().map(String::len).fold(14, usize::max) + 2;
    let names = ["positions", "games", "nodes", "decision complexity", "game-tree complexity"];
    let mut lines = vec![
        format!("With perfect play {}.", result(Winner::of(census.outcome, game))),
        format!("{:20}{:>width$}{:>width$}", "", "in all", "up to symmetry"),
    ];
    lines.extend(
        (0..names.len())
            .map(|at| format!("{:20}{:>width$}{:>width$}", names[at], plain[at], symmetric[at])),
    );
    let [first, second, draws] = [
        &census.wins[game.starter() as usize],
        &census.wins[game.starter().opponent() as usize],
        &census.draws,
    ]
    .map(|it| digits_grouped(it));
    lines.push(format!(
        "The first player wins {first} of the games and the second {second}; {draws} are drawn."
    ));
    lines.join("\n")
}

fn estimate(session: &Session) -> Result<String, Failure> {
    let estimate = session.run(Probe::from_settings(&session.settings)?)?;
    session.present(&estimate, || {
        format!(
            "About {} games, with a standard error of {}%, from {}.",
            scientific(estimate.log10_games),
            significant(100.0 * estimate.relative_error.max(1e-6), 2),
            counted(estimate.probes, "random probe")
        )
    })
}
