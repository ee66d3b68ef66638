//! The sentences that narrate a search and correct a student's.

use super::grade::Explanation;
use super::narration::{CutReason, Narration};
use plyground_core::base::text::listed;
use plyground_core::notation::Nested;
use plyground_core::search::Side;
use plyground_core::search::shown::{Bound, Sign};

/// With a true minus sign, and `∞`.
pub fn number(value: f64) -> String {
    Nested::write_number(value).replace('-', "−").replace("inf", "∞")
}

pub fn player(side: Side) -> &'static str {
    match side {
        Side::Left => "Max",
        Side::Right => "Min",
    }
}

fn extreme(side: Side) -> &'static str {
    match side {
        Side::Left => "largest",
        Side::Right => "smallest",
    }
}

/// A step of the search at the node called `name`, which may be blank.
pub(super) fn narrate(narration: Narration, name: &str) -> String {
    let node = if name.is_empty() { "this node" } else { name };
    match narration {
        Narration::Leaf { value } if name.is_empty() => {
            format!("This leaf is worth {}.", number(value))
        }
        Narration::Leaf { value } => format!("The leaf {name} is worth {}.", number(value)),
        Narration::DepthLimit { estimate } => format!(
            "The depth limit stops the search here, so the position gets an estimate: {}.",
            number(estimate)
        ),
        Narration::GameWon { winner, value } => {
            format!("{winner} has won here, which is worth {}.", number(value))
        }
        Narration::GameDrawn => "The game is drawn here, which is worth 0.".to_owned(),
        Narration::Enter { side, window } => {
            let aim =
                format!("{} moves at {node}, and wants the {} value.", player(side), extreme(side));
            match window {
                Some((alpha, beta)) => format!("{aim} {}", what_is_sure(alpha, beta)),
                None => aim,
            }
        }
        Narration::Compare { side, found, best_before, is_taken, new_bound } => {
            let choice = comparison(side, found, best_before, is_taken, node);
            match (new_bound, side) {
                (None, _) => choice,
                (Some(alpha), Side::Left) => format!("{choice} α rises to {}.", number(alpha)),
                (Some(beta), Side::Right) => format!("{choice} β falls to {}.", number(beta)),
            }
        }
        Narration::Cut { reason, skipped: 1 } => {
            format!("{} The last branch is cut.", why_cut(reason, node))
        }
        Narration::Cut { reason, skipped } => {
            format!("{} The other {skipped} branches are cut.", why_cut(reason, node))
        }
        Narration::Return { side, value, bound } => returned(side, value, bound, node),
    }
}

fn what_is_sure(alpha: f64, beta: f64) -> String {
    let known = (alpha.is_finite(), beta.is_finite());
    let alpha = number(alpha);
    let beta = number(beta);
    match known {
        (false, false) => "Neither player is sure of anything yet.".to_owned(),
        (true, false) => format!("Max is already sure of α = {alpha} elsewhere."),
        (false, true) => format!("Min can already hold Max to β = {beta} elsewhere."),
        (true, true) => format!("Only a value between α = {alpha} and β = {beta} can matter."),
    }
}

fn comparison(side: Side, found: f64, before: Option<f64>, is_taken: bool, node: &str) -> String {
    let who = player(side);
    let found = number(found);
    let better = if side == Side::Left { "more" } else { "less" };
    match before.map(number) {
        None => {
            format!(
                "{found} is the first value that {who} sees at {node}, so it is the best so far."
            )
        }
        Some(before) if is_taken => {
            format!("{found} is {better} than {before}, so {who} prefers it.")
        }
        Some(before) => format!("{found} is no {better} than {before}, so {who} keeps {before}."),
    }
}

fn returned(side: Side, value: f64, bound: Bound, node: &str) -> String {
    let value = number(value);
    match bound {
        Bound::Exact => {
            format!("The {} value at {node} is {value}, and it is passed up.", extreme(side))
        }
        Bound::AtMost => {
            format!("The value of {node} is at most {value}. That is all its parent needs to know.")
        }
        Bound::AtLeast => {
            format!(
                "The value of {node} is at least {value}. That is all its parent needs to know."
            )
        }
    }
}

fn why_cut(reason: CutReason, node: &str) -> String {
    match reason {
        CutReason::MaxHasInfinity => format!("α ≥ β: Max gets ∞ at {node}, and nothing is more."),
        CutReason::MinHasMinusInfinity => {
            format!("α ≥ β: Min holds {node} to −∞, and nothing is less.")
        }
        CutReason::MinHasBetter { alpha, beta } => format!(
            "α ≥ β: Max gets at least {} at {node}, but Min can have {} elsewhere, so Min has no \
             reason to come here.",
            number(alpha),
            number(beta)
        ),
        CutReason::MaxHasBetter { alpha, beta } => format!(
            "α ≥ β: Min holds {node} to at most {}, but Max can have {} elsewhere, so Max has no \
             reason to come here.",
            number(beta),
            number(alpha)
        ),
    }
}

/// A mistake at the node called `name`. `parent` is where the search is at that moment.
pub(super) fn correct(explanation: Explanation, name: &str, parent: &str) -> String {
    let branch = |leaf: Option<f64>| match leaf {
        Some(value) => format!("the branch from {parent} to the leaf {}", number(value)),
        None => format!("the branch from {parent} to {name}"),
    };
    let wrong = |what: &str, right: f64, given: f64| {
        format!("When {name} returns, its {what} is {}, not {}.", number(right), number(given))
    };
    match explanation {
        Explanation::MissedCut { leaf, reason } => {
            let why = why_cut(reason, parent);
            format!("You missed a cut: {} is never searched. {why}", branch(leaf))
        }
        Explanation::FirstBranchCut { leaf } => format!(
            "One cut too many: {} is searched. A node that is reached always tries its first \
             branch.",
            branch(leaf)
        ),
        Explanation::EarlyCut { leaf, alpha, beta } => format!(
            "One cut too many: {} is searched. At that moment {parent} has α = {} and β = {}, and \
             a cut needs α ≥ β.",
            branch(leaf),
            number(alpha),
            number(beta)
        ),
        Explanation::NoValue => {
            format!(
                "{name} has no value yet. Nothing is wrong before it, and the check stops there."
            )
        }
        Explanation::WrongValue { right, given, side, seen, has_cut } => {
            format!("{} {}", wrong("value", right, given), how_chosen(side, &seen, has_cut))
        }
        Explanation::WrongSign { value, right, given } => wrong_sign(value, right, given, name),
        Explanation::WrongAlpha { right, given } => format!(
            "{} A node gets α from its parent, and only a Max node raises it.",
            wrong("α", right, given)
        ),
        Explanation::WrongBeta { right, given } => format!(
            "{} A node gets β from its parent, and only a Min node lowers it.",
            wrong("β", right, given)
        ),
    }
}

fn how_chosen(side: Side, seen: &[f64], has_cut: bool) -> String {
    let values = listed(seen.iter().copied().map(number), "and");
    let choice = match seen.len() {
        1 => format!("{} sees only {values} there.", player(side)),
        _ => format!("{} takes the {} of {values}.", player(side), extreme(side)),
    };
    if has_cut { choice + " What is cut is never seen, so it does not count." } else { choice }
}

fn wrong_sign(value: f64, right: Bound, given: Option<Sign>, name: &str) -> String {
    let value = number(value);
    let written = match given {
        Some(Sign::Below) => "<",
        Some(Sign::AtMost) => "≤",
        Some(Sign::AtLeast) => "≥",
        Some(Sign::Above) => ">",
        Some(Sign::Equal) | None => "=",
    };
    let (right, reason) = match right {
        Bound::Exact => ("exactly ", "No branch that was cut could change it."),
        Bound::AtMost => {
            ("≤", "What was cut could leave it as it is, or make it less, but never more.")
        }
        Bound::AtLeast => {
            ("≥", "What was cut could leave it as it is, or make it more, but never less.")
        }
    };
    format!(
        "The sign at {name} is wrong: its value is {right}{value}, not {written}{value}. {reason}"
    )
}
