//! The comparison as files. They hold only numbers, codes and our own names, so nothing is escaped.

use super::{published::published, runs::Run};
use crate::widgets::chart::{Histogram, histogram_sheet};
use plyground_engine::mastermind::{Board, Evaluation, csv::rows_cell};

fn results(runs: &[Run]) -> impl Iterator<Item = (&Run, &Evaluation)> + Clone {
    runs.iter().filter_map(|run| Some((run, run.evaluation()?)))
}

fn longest(runs: &[Run]) -> usize {
    results(runs).map(|(_, it)| it.distribution.len()).max().unwrap_or(0)
}

fn won_at(it: &Evaluation, longest: usize) -> impl Iterator<Item = u32> {
    it.distribution.iter().copied().chain(std::iter::repeat(0)).take(longest)
}

fn figure(run: &Run) -> (&'static str, &'static str) {
    published(&run.request).filter(|_| !run.is_imported).unwrap_or_default()
}

fn opening(run: &Run, evaluation: &Evaluation) -> String {
    run.request.board.symbols.write(evaluation.first_guess)
}

/// The rows from which every strategy starts, if there are any.
fn starting_rows(runs: &[Run]) -> Option<String> {
    let Board { symbols, rows, .. } = &runs.first()?.request.board;
    (!rows.is_empty()).then(|| rows_cell(rows, symbols))
}

fn caption(runs: &[Run]) -> String {
    let Some(run) = runs.first() else { return String::new() };
    let after = starting_rows(runs).map(|rows| format!(", after {rows}")).unwrap_or_default();
    format!("Mastermind with {}{after}", run.request.board.rules)
}

pub fn csv(runs: &[Run]) -> String {
    let longest = longest(runs);
    let mut text = "strategy,pegs,colors,repeats,first_guess,games,total,average,standard_error,worst,seconds,\
                    published_average,published_source"
        .to_owned();
    text.extend((1..=longest).map(|guess| format!(",won_at_{guess}")));
    let rows = starting_rows(runs);
    if rows.is_some() {
        text += ",rows";
    }
    for (run, it) in results(runs) {
        let (rules, (average, source)) = (run.request.board.rules, figure(run));
        let error = it.standard_error.map(|error| error.to_string()).unwrap_or_default();
        text += &format!(
            "\r\n{},{},{},{},",
            run.name(),
            rules.pegs(),
            rules.colours().len(),
            rules.repeats()
        );
        text += &format!(
            "{},{},{},{},{error},{},",
            opening(run, it),
            it.games,
            it.total,
            it.average,
            it.worst
        );
        text += &format!("{:.3},{average},{source}", it.detail.seconds);
        text.extend(won_at(it, longest).map(|games| format!(",{games}")));
        if let Some(rows) = &rows {
            text += &format!(",{rows}");
        }
    }
    text + "\r\n"
}

pub fn latex(runs: &[Run]) -> String {
    let mut text = "\\begin{table}\n\\centering\n\\begin{tabular}{llrrrrl}\n\\hline\n\
                    Strategy & Opening & Games & Total & Average & Worst & Published average \\\\\n\\hline\n"
        .to_owned();
    for (run, it) in results(runs) {
        let error = it.standard_error.map(|error| format!(" \\pm {error:.3}")).unwrap_or_default();
        let published = match figure(run) {
            ("", _) => "--".to_owned(),
            (average, source) => format!("{average} ({source})"),
        };
        text += &format!("{} & {} & {} & {} & ", run.title(), opening(run, it), it.games, it.total);
        text += &format!("${:.3}{error}$ & {} & {published} \\\\\n", it.average, it.worst);
    }
    text + &format!("\\hline\n\\end{{tabular}}\n\\caption{{{}.}}\n\\end{{table}}\n", caption(runs))
}

/// A histogram for each strategy, all to one scale.
pub fn svg(runs: &[Run]) -> String {
    let histograms = results(runs).map(|(run, evaluation)| Histogram {
        name: run.title(),
        summary: format!("average {:.3}, worst {}", evaluation.average, evaluation.worst),
        counts: &evaluation.distribution,
    });
    histogram_sheet(&caption(runs), "Games won at guess", &Vec::from_iter(histograms)).into_string()
}
