//! Which of a puzzle's deductions to give next.

use super::state::{PLACES, Progress};
use plyground_core::mastermind::Colour;
use plyground_core::mastermind::puzzle::{Deduction, Puzzle};

/// The deductions up to the latest hint, with any that the visitor made unaided on the way.
pub fn steps_so_far<'a>(puzzle: &'a Puzzle, progress: &Progress) -> &'a [Deduction] {
    let count = progress.hints.last().map_or(0, |&step| step + 1);
    puzzle.steps.get(..count).unwrap_or_default()
}

pub fn rule_out(steps: &[Deduction], colour: Colour, place: usize) -> bool {
    steps.iter().any(|step| step.rules_out(colour, place))
}

/// The first step that neither a hint nor the visitor's notes have reached.
pub fn next_step(puzzle: &Puzzle, progress: &Progress) -> Option<usize> {
    let hinted = steps_so_far(puzzle, progress).len();
    let mut next = hinted;
    for index in hinted..puzzle.steps.len() {
        let crossings = new_crossings(&puzzle.steps, index);
        if crossings.iter().any(|&(colour, place)| !progress.is_crossed(colour, place)) {
            break;
        }
        // Notes cannot show that a colour is in the code. Such a step is passed over only if the
        // visitor has got beyond it.
        if !crossings.is_empty() {
            next = index + 1;
        }
    }
    // If the notes leave only the secret, the last step is still there to confirm it.
    Some(next.min(puzzle.steps.len() - 1)).filter(|step| !progress.hints.contains(step))
}

/// What the step at `index` is the first to rule out.
fn new_crossings(steps: &[Deduction], index: usize) -> Vec<(Colour, usize)> {
    let mut crossings = Vec::new();
    for colour in Puzzle::RULES.colours() {
        for place in 0..PLACES {
            if steps[index].rules_out(colour, place) && !rule_out(&steps[..index], colour, place) {
                crossings.push((colour, place));
            }
        }
    }
    crossings
}

/// A place where the notes rule out the right colour.
pub fn mistaken_place(puzzle: &Puzzle, progress: &Progress) -> Option<usize> {
    let mut pegs = puzzle.secret.colours().enumerate();
    pegs.position(|(place, colour)| progress.is_crossed(colour, place))
}

#[cfg(test)]
mod tests {
    use super::*;
    use plyground_core::base::Seed;
    use plyground_core::mastermind::puzzle::Grade;

    #[test]
    fn without_notes_the_hints_are_all_the_steps_in_order() {
        let puzzle = Puzzle::generate(Grade::Hard, Seed(1));
        let mut progress = Progress::default();
        while let Some(step) = next_step(&puzzle, &progress) {
            progress.hints.push(step);
        }
        assert_eq!(progress.hints, Vec::from_iter(0..puzzle.steps.len()));
    }

    #[test]
    fn a_hint_does_not_repeat_what_the_notes_have() {
        for seed in 0..30 {
            let puzzle = Puzzle::generate(Grade::Medium, Seed(seed));
            let last = puzzle.steps.len() - 1;
            let mut progress = Progress::default();
            for index in 0..=last {
                let crossings = new_crossings(&puzzle.steps, index);
                for &(colour, place) in &crossings {
                    progress.toggle(colour, &[place]);
                }
                if !crossings.is_empty() {
                    assert_eq!(next_step(&puzzle, &progress), Some(last.min(index + 1)));
                }
            }
            assert_eq!(mistaken_place(&puzzle, &progress), None);
            progress.toggle(puzzle.secret.colours().nth(2).unwrap(), &[2]);
            assert_eq!(mistaken_place(&puzzle, &progress), Some(2));
        }
    }
}
