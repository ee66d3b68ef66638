use plyground_core::base::text::grouped;
use plyground_core::mastermind::{Evolution, Symbols};
use plyground_engine::format::counted;
use plyground_engine::mastermind::{Advice, Alternative, Evaluation, Next, Reading};

/// How any doubtful input was read. Whoever wrote names or initials also needs the legend.
pub fn reading_notes(readings: &[Reading], symbols: &Symbols) -> Vec<String> {
    let mut notes: Vec<String> = readings.iter().map(|reading| reading.sentence(symbols)).collect();
    if (!symbols.is_usual() || !notes.is_empty())
        && let Some(legend) = symbols.legend()
    {
        notes.push(format!("The colours are {legend}."));
    }
    notes
}

pub fn advice(request: &Next, advice: &Advice) -> String {
    let symbols = &request.board.symbols;
    let guess = symbols.write(advice.guess);
    let mut lines =
        vec![format!("{} left. Guess {guess}.", counted(advice.remaining, "code", "codes"))];
    if advice.fell_back {
        lines.push(format!(
            "Here {} would take too long, so the genetic solver chose.",
            request.method.phrase()
        ));
    }
    if let Some(total) = advice.total {
        let average = f64::from(total) / f64::from(advice.remaining);
        lines.push(format!(
            "The least possible from here is {total} guesses in all, {average:.4} on average."
        ));
    }
    if !advice.alternatives.is_empty() {
        let headings = "\nguess     possible  largest  expected  bits   parts (black,white:codes)";
        lines.push(headings.to_owned());
        lines.extend(advice.alternatives.iter().map(|guess| alternative(guess, symbols)));
    }
    lines.extend(advice.trace.iter().flat_map(generations));
    lines.join("\n")
}

fn alternative(choice: &Alternative, symbols: &Symbols) -> String {
    let parts =
        choice.partition.iter().map(|part| format!("{},{}:{}", part.black, part.white, part.size));
    format!(
        "{:<9} {:<8} {:>8} {:>9.2}  {:.3}  {}",
        symbols.write(choice.guess),
        if choice.possible { "yes" } else { "no" },
        choice.largest,
        choice.expected_size,
        choice.entropy,
        parts.collect::<Vec<_>>().join(" "),
    )
}

fn generations(trace: &Evolution) -> Vec<String> {
    let mut lines = vec![format!(
        "\nAfter {}:\ngeneration  least distance  mean distance  eligible",
        counted(trace.restarts, "restart", "restarts"),
    )];
    for (number, generation) in trace.generations.iter().enumerate() {
        let distances = generation.members.iter().map(|&(_, distance)| distance);
        let mean = distances.clone().map(f64::from).sum::<f64>() / generation.members.len() as f64;
        let least = distances.min().unwrap_or(0);
        lines.push(format!("{number:>10} {least:>15} {mean:>14.2} {:>9}", generation.eligible));
    }
    lines
}

pub fn evaluation(answer: &Evaluation, symbols: &Symbols) -> String {
    let error = answer.standard_error.map(|error| format!(" (standard error {error:.4})"));
    let mut lines = vec![format!(
        "{} from the opening {}: {} in all, {:.4} on average{}, {} at worst.",
        counted(answer.games, "game", "games"),
        symbols.write(answer.first_guess),
        counted(answer.total, "guess", "guesses"),
        answer.average,
        error.unwrap_or_default(),
        answer.worst,
    )];
    let wins = answer.distribution.iter().zip(1..);
    lines.extend(
        wins.map(|(&games, guess)| format!("won at guess {guess:>2}: {:>9}", grouped(games))),
    );
    lines.join("\n")
}
