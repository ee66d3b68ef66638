//! Marks a student's alpha-beta, and explains the first mistake.

use super::Search;
use super::narration::{names, number, player, why_cut};
use super::search::{MOST_NODES_HELD, too_deep};
use crate::{Failure, Job, JobContext};
use plyground_core::base::text::{Quoted, clean, listed};
use plyground_core::notation::Nested;
use plyground_core::search::Side;
use plyground_core::search::shown::{
    Algorithm, Answer, Bound, Fault, Frame, Mistake, Shown, Sign, Stage, Tree, first_mistake,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    pub search: Search,
    /// For each node, in the order of the search.
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Correction {
    pub mistake: Mistake,
    pub why: String,
}

/// The longer spellings come first.
const SIGNS: [(&str, Sign); 13] = [
    ("<=", Sign::AtMost),
    ("=<", Sign::AtMost),
    ("≤", Sign::AtMost),
    ("≦", Sign::AtMost),
    ("⩽", Sign::AtMost),
    (">=", Sign::AtLeast),
    ("=>", Sign::AtLeast),
    ("≥", Sign::AtLeast),
    ("≧", Sign::AtLeast),
    ("⩾", Sign::AtLeast),
    ("<", Sign::Below),
    (">", Sign::Above),
    ("=", Sign::Equal),
];

/// A node's value as a student writes it, with any sign before it: `3`, `≤ 3` or `>=-2,5`.
pub fn read_value(text: &str) -> Result<(Option<Sign>, f64), String> {
    let plain = clean(text).replace(',', ".");
    let signed =
        SIGNS.iter().find_map(|&(mark, sign)| Some((Some(sign), plain.strip_prefix(mark)?)));
    let (sign, rest) = signed.unwrap_or((None, &plain));
    let number = match rest.trim() {
        "i" | "+i" | "oo" | "+oo" => Some(f64::INFINITY),
        "-i" | "-oo" => Some(f64::NEG_INFINITY),
        rest => Nested::read_number(rest),
    };
    let unreadable =
        || format!("{} is not a number. Write one such as 7, -2.5 or inf.", Quoted::from(text));
    Ok((sign, number.ok_or_else(unreadable)?))
}

/// The same for a leaf, α or β, which is never a bound.
pub fn read_number(text: &str) -> Result<f64, String> {
    match read_value(text)? {
        (None | Some(Sign::Equal), number) => Ok(number),
        _ => Err(format!("{} is a bound. Write only a number here.", Quoted::from(text))),
    }
}

impl Job for Grade {
    const NAME: &'static str = "mark";
    type Answer = Option<Correction>;

    async fn run(self, context: &JobContext) -> Result<Self::Answer, Failure> {
        let tree = self
            .search
            .tree(MOST_NODES_HELD, context)
            .map_err(|halt| too_deep(halt, MOST_NODES_HELD))?;
        let key = Frame::new(&tree, Algorithm::AlphaBeta, u32::MAX, u64::MAX);
        Ok(first_mistake(&key, &self.answers).map(|mistake| {
            let answer = self.answers.get(mistake.node).copied().unwrap_or_default();
            Correction { mistake, why: explain(&self.search, &tree, mistake, answer) }
        }))
    }
}

fn explain(
    search: &Search,
    tree: &Tree,
    Mistake { node, fault, step }: Mistake,
    answer: Answer,
) -> String {
    let then = Frame::new(tree, Algorithm::AlphaBeta, step, u64::MAX);
    let names = names(search, &then, true);
    let (shown, above) = (&then.nodes[node], &then.nodes[then.current]);
    let (name, parent) = (&names[node], &names[then.current]);
    let value = number(shown.value.unwrap_or_default());
    let branch = match shown.side {
        Some(_) => format!("the branch from {parent} to {name}"),
        None => format!("the branch from {parent} to the leaf {value}"),
    };
    let wrong = |what: &str, right: f64, given: Option<f64>| {
        format!(
            "When {name} returns, its {what} is {}, not {}.",
            number(right),
            number(given.unwrap_or_default())
        )
    };
    match fault {
        Fault::MissedCut => {
            format!("You missed a cut: {branch} is never searched. {}", why_cut(above, parent))
        }
        Fault::ExtraCut if above.value.is_none() => {
            format!(
                "One cut too many: {branch} is searched. A node that is reached always tries its first branch."
            )
        }
        Fault::ExtraCut => format!(
            "One cut too many: {branch} is searched. At that moment {parent} has α = {} and β = {}, and a cut needs \
             α ≥ β.",
            number(above.alpha),
            number(above.beta)
        ),
        Fault::NoValue => {
            format!(
                "{name} has no value yet. Nothing is wrong before it, and the check stops there."
            )
        }
        Fault::WrongValue => {
            let right = wrong("value", shown.value.unwrap_or_default(), answer.value);
            format!("{right} {}", explain_choice(&then, node))
        }
        Fault::WrongSign => explain_sign(shown, name, answer.sign),
        Fault::WrongAlpha => {
            format!(
                "{} A node gets α from its parent, and only a Max node raises it.",
                wrong("α", shown.alpha, answer.alpha)
            )
        }
        Fault::WrongBeta => {
            format!(
                "{} A node gets β from its parent, and only a Min node lowers it.",
                wrong("β", shown.beta, answer.beta)
            )
        }
    }
}

/// How a node comes by its value.
fn explain_choice(frame: &Frame, node: usize) -> String {
    let side = frame.nodes[node].side.unwrap_or(Side::Left);
    let children = frame.children(node).map(|child| &frame.nodes[child]);
    let (seen, cut): (Vec<_>, Vec<_>) = children.partition(|child| child.stage == Stage::Done);
    let values = listed(seen.iter().filter_map(|child| child.value).map(number), "and");
    let choice = match seen.len() {
        1 => format!("{} sees only {values} there.", player(side)),
        _ => format!(
            "{} takes the {} of {values}.",
            player(side),
            ["largest", "smallest"][side as usize]
        ),
    };
    if cut.is_empty() {
        choice
    } else {
        choice + " What is cut is never seen, so it does not count."
    }
}

/// Why the sign before a right number is wrong.
fn explain_sign(shown: &Shown, name: &str, given: Option<Sign>) -> String {
    let value = number(shown.value.unwrap_or_default());
    let written = match given {
        Some(Sign::Below) => "<",
        Some(Sign::AtMost) => "≤",
        Some(Sign::AtLeast) => "≥",
        Some(Sign::Above) => ">",
        Some(Sign::Equal) | None => "=",
    };
    let (right, reason) = match shown.bound {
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

#[test]
fn a_number_reads_as_students_write_it() {
    let read = ["3", "= 3", "+3.0", "−2,5", "-INF", "＋∞"].map(read_number);
    assert_eq!(read, [3.0, 3.0, 3.0, -2.5, f64::NEG_INFINITY, f64::INFINITY].map(Ok));
    let signs = ["≤ 3", "<=3", ">=+3.0", "< 3", "3"].map(|text| read_value(text).unwrap().0);
    assert_eq!(
        signs,
        [Some(Sign::AtMost), Some(Sign::AtMost), Some(Sign::AtLeast), Some(Sign::Below), None]
    );
    for text in ["three", "[3]", "1.2.3", "nan", "1 2", "<>3", "≤≥3", "--inf"] {
        assert!(read_value(text).is_err(), "{text}");
    }
    assert!(read_number("≤3").unwrap_err().contains("is a bound"));
}
