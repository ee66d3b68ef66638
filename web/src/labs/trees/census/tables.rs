use crate::widgets::chart::{cells, table};
use crate::widgets::{output, secret};
use plyground_core::base::text::digits_grouped;
use plyground_core::catalogue::Ruleset;
use plyground_core::search::census::{Census, Estimate, Measures};
use plyground_engine::format::{counted, scientific, significant};
use yew::prelude::*;

/// A count with more digits is rounded.
const MOST_DIGITS: usize = 15;

pub fn log10(digits: &str) -> f64 {
    let (head, tail) = digits.split_at(digits.len().min(MOST_DIGITS));
    head.parse::<f64>().unwrap_or(1.0).log10() + tail.len() as f64
}

pub fn count(digits: &str) -> String {
    if digits.len() <= MOST_DIGITS { digits_grouped(digits) } else { scientific(log10(digits)) }
}

/// An estimate, to three figures.
pub fn rough(log10: f64) -> String {
    if log10 >= 9.0 {
        return scientific(log10);
    }
    let unit = 10_f64.powf((log10.floor() - 2.0).max(0.0));
    digits_grouped(&((10_f64.powf(log10) / unit).round() * unit).to_string())
}

pub fn error(estimate: &Estimate) -> String {
    format!(
        "±\u{a0}{}%",
        if estimate.relative_error < 1e-6 {
            "0".to_owned()
        } else {
            significant(100.0 * estimate.relative_error, 2)
        }
    )
}

fn row(name: &str, meaning: &str, plain: Html, symmetric: Html) -> Html {
    html! {
        <tr>
            <th scope="row"><b>{ name }</b><span class="caption">{ meaning }</span></th>
            <td>{ plain }</td>
            <td>{ symmetric }</td>
        </tr>
    }
}

pub fn measures(game: &Ruleset, census: Option<&Census>, estimate: Option<&Estimate>) -> Html {
    let single = |name, meaning: String, figure: String| {
        row(name, &meaning, secret(figure), Html::default())
    };
    let fillings = game.fillings().map(|(base, exponent)| {
        let exact = u64::from(base).checked_pow(exponent).map(|it| count(&it.to_string()));
        let figure =
            exact.unwrap_or_else(|| scientific(f64::from(exponent) * f64::from(base).log10()));
        single(
            "Fillings",
            format!("Every way to fill {}, legal or not", counted(exponent, "square")),
            figure,
        )
    });
    let exact = census.map(|census| {
        let both = |name, meaning: &str, fields: [&'static str; 2], figure: fn(&Measures) -> String| {
            let cell = |field, measures| output(field, figure(measures), count(&figure(measures)));
            row(name, meaning, cell(fields[0], &census.plain), cell(fields[1], &census.symmetric))
        };
        let cut = format!("The leaves of the whole tree down to depth {}, the least that settles it", census.depth);
        html! {
            <>
                { both("State-space complexity", "The positions that play can reach",
                    ["positions", "positions_up_to_symmetry"], |it| it.positions.to_string()) }
                { both("Game-tree size", "The different games that can be played",
                    ["games", "games_up_to_symmetry"], |it| it.games.clone()) }
                { both("Decision complexity", "The leaves of the smallest proof of who wins",
                    ["decision_complexity", "decision_complexity_up_to_symmetry"], |it| it.decision_complexity.clone()) }
                { both("Game-tree complexity", &cut,
                    ["game_tree_complexity", "game_tree_complexity_up_to_symmetry"], |it| it.game_tree_complexity.clone()) }
            </>
        }
    });
    let estimated = estimate.map(|it| {
        let (b, d) = (it.branching, it.length);
        let shortcut = format!("A random game has b = {b:.1} choices a turn, and lasts d = {d:.1} moves");
        let probes = format!("The games, from {} random ones, with the standard error", count(&it.probes.to_string()));
        html! {
            <>
                { single("The bᵈ estimate", shortcut, format!("≈\u{a0}{}", rough(d * b.max(1.0).log10()))) }
                { single("Knuth’s estimate", probes, format!("≈\u{a0}{} {}", rough(it.log10_games), error(it))) }
            </>
        }
    });
    let headings =
        ["Measure", "In all", if census.is_some() { "Up to symmetry" } else { "Not counted" }];
    let class = classes!("measures", census.is_none().then_some("estimated"));
    html! { <div {class}>{ table("The measures", &headings, html! { <>{ fillings }{ exact }{ estimated }</> }) }</div> }
}

pub fn plies(census: Option<&Census>, estimate: &Estimate) -> Html {
    let power = |ply: usize| rough(ply as f64 * estimate.branching.max(1.0).log10());
    let row = |ply: usize, figures: Vec<String>| html! { <tr><th scope="row">{ ply }</th>{ cells(figures) }</tr> };
    let Some(census) = census else {
        let rows = estimate
            .log10_nodes_by_ply
            .iter()
            .enumerate()
            .map(|(ply, &it)| row(ply, vec![rough(it), power(ply)]));
        return table(
            "Ply by ply",
            &["Ply", "Nodes, by Knuth’s estimate", "b to the power of the ply"],
            rows.collect(),
        );
    };
    let rows = census.plain.plies.iter().zip(&census.symmetric.plies).enumerate().map(
        |(ply, (plain, merged))| {
            let [positions, classes] = [plain, merged].map(|it| it.positions.to_string());
            let counts =
                [&positions, &classes, &plain.nodes, &merged.nodes, &plain.games, &merged.games];
            row(ply, counts.into_iter().map(|it| count(it)).chain([power(ply)]).collect())
        },
    );
    let headings = [
        "Ply",
        "New positions",
        "up to symmetry",
        "Nodes",
        "up to symmetry",
        "Games that end",
        "up to symmetry",
        "b to the power of the ply",
    ];
    table("Ply by ply", &headings, rows.collect())
}

#[test]
fn long_counts_and_estimates_are_rounded() {
    assert_eq!(
        [count("255168"), rough(255_168_f64.log10()), rough(0.0)],
        ["255,168", "255,000", "1"]
    );
    assert_eq!(count(&"3".repeat(400)).replace('\u{a0}', " "), "3.33 × 10³⁹⁹");
}
