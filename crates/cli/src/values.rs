//! `value`, `compare` and `heaps`.

use crate::session::Session;
use plyground_core::base::text::listed;
use plyground_core::catalogue::player;
use plyground_core::notation::Expression;
use plyground_core::values::heaps::Period;
use plyground_core::values::{GameResult, SIDES};
use plyground_engine::values::{
    Compare, Evaluate, Evaluated, Grundy, Heaps, MisereHeaps, SumResult,
};
use plyground_engine::{Failure, FromSettings};
use serde_json::{Value, json};

pub fn value(session: &Session) -> Result<String, Failure> {
    let request = Evaluate::from_settings(&session.settings)?;
    let Evaluated { evaluation, working } = session.run(request.clone())?;
    let [left_starts, right_starts] = evaluation.results;
    let mut fields = json!({
        "value": evaluation.value,
        "outcome": evaluation.outcome(),
        "left_starts": left_starts,
        "right_starts": right_starts,
    });
    let mut lines = vec![
        evaluation
            .value
            .clone()
            .unwrap_or_else(|| "The canonical form is too long to write.".to_owned()),
    ];
    for side in SIDES {
        let fate = ["wins", "loses", "draws"][evaluation.results[side as usize] as usize];
        let how = working.winning_moves[side as usize]
            .iter()
            .filter(|_| evaluation.results[side as usize] == GameResult::Win);
        lines.push(format!(
            "Starting, {} {fate}{}.",
            player(side),
            how.map(|how| format!(" {how}")).collect::<String>()
        ));
    }
    if let Some(short) = &evaluation.short {
        let exact = short.birthday.parse::<u64>().ok().filter(|&day| day < 1 << 53);
        for (name, figure) in [
            ("temperature", json!(short.temperature)),
            ("mean", json!(short.mean)),
            ("left_stop", json!(short.stops[0])),
            ("right_stop", json!(short.stops[1])),
            ("birthday", exact.map_or_else(|| json!(short.birthday), Value::from)),
            ("atomic_weight", json!(short.atomic_weight)),
        ] {
            lines.extend((!figure.is_null()).then(|| {
                format!("{:15}{}", name.replace('_', " "), figure.to_string().trim_matches('"'))
            }));
            fields[name] = figure;
        }
    }
    if request.with_working {
        let steps: Vec<String> =
            working.scenes.iter().skip(1).map(|scene| scene.sentence.replace('`', "")).collect();
        lines.extend((1..).zip(&steps).map(|(number, step)| format!("{number}. {step}")));
        fields["steps"] = json!(steps);
    }
    present(
        session,
        fields,
        &lines.join("\n").replace('`', ""),
        Expression::readings(&request.game),
    )
}

/// With a note after it for anything that could have been read two ways.
fn present(
    session: &Session,
    mut fields: Value,
    prose: &str,
    readings: Vec<String>,
) -> Result<String, Failure> {
    if readings.is_empty() {
        return session.present(&fields, || prose.to_owned());
    }
    fields["read_as"] = json!(readings);
    session.present(&fields, || format!("{prose}\n{}", readings.join("\n")))
}

pub fn compare(session: &Session) -> Result<String, Failure> {
    let request = Compare::from_settings(&session.settings)?;
    let readings = [&request.game, &request.other].map(|text| Expression::readings(text)).concat();
    let relation = session.run(request)?.relation;
    let words = ["less than", "greater than", "equal to", "confused with"][relation as usize];
    let prose = format!("{}\nThe first is {words} the second.", relation.symbol());
    present(session, json!({ "relation": relation.symbol() }), &prose, readings)
}

pub fn heaps(session: &Session) -> Result<String, Failure> {
    let mut heaps = Heaps::from_settings(&session.settings)?;
    if !session.settings.flag("misere")? {
        let found = session.run(Grundy(heaps))?;
        return present_heaps(session, json!({}), &found.values, found.period, found.sum);
    }
    if heaps.code.can_split() && session.settings.get("up-to").is_none() {
        heaps.up_to = 30;
    }
    let found = session.run(MisereHeaps { heaps, is_best_effort: false })?;
    present_heaps(
        session,
        json!({ "genera": found.genera }),
        &found.values,
        found.period,
        found.sum,
    )
}

fn present_heaps(
    session: &Session,
    mut fields: Value,
    values: &[u32],
    period: Option<Period>,
    sum: Option<SumResult>,
) -> Result<String, Failure> {
    (fields["values"], fields["period"], fields["preperiod"]) =
        (json!(values), json!(period.map(|it| it.length)), json!(period.map(|it| it.start)));
    let row_length = period
        .map(|it| it.length as usize)
        .filter(|length| (8..=40).contains(length))
        .unwrap_or(20);
    let row = |(at, row): (usize, &[u32])| {
        format!(
            "{:>6}:{}",
            at * row_length,
            row.iter().map(|it| format!(" {it:2}")).collect::<String>()
        )
    };
    let mut lines: Vec<String> = values.chunks(row_length).enumerate().map(row).collect();
    lines.push(period.map_or_else(
        || "These values prove no period.".to_owned(),
        |it| format!("From heap {} on, the period is {}.", it.start, it.length),
    ));
    if let Some(SumResult { value, first_wins, winning_moves }) = sum {
        let left = |remains: &[u32; 2]| {
            remains.iter().filter(|&&heap| heap > 0).copied().collect::<Vec<_>>()
        };
        let said = winning_moves
            .iter()
            .take(5)
            .map(|(heap, remains)| format!("{heap} to {:?}", left(remains)));
        let how = if winning_moves.is_empty() {
            String::new()
        } else {
            format!(" Take {}.", listed(said, "or"))
        };
        lines.push(format!(
            "The sum is worth {value}, and the {} player wins.{how}",
            if first_wins { "first" } else { "second" }
        ));
        let moves: Vec<Value> = winning_moves
            .iter()
            .map(|(heap, remains)| json!({ "heap": heap, "leaves": left(remains) }))
            .collect();
        fields["sum"] = json!({ "value": value, "outcome": if first_wins { "N" } else { "P" }, "winning_moves": moves });
    }
    present(session, fields, &lines.join("\n"), Heaps::readings(&session.settings))
}
