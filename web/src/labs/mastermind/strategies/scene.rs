//! What the link says about the strategies page.

use plyground_core::base::text::{Quoted, clean};
use plyground_core::mastermind::{Code, Feedback, Rules};
use plyground_engine::mastermind::{Board, Evaluate, Method, read_code};
use plyground_engine::{FromSettings, InputError, Settings};

/// The genetic solver plays every secret only on a board no larger than Classic.
const GENETIC_SAMPLE: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Compare,
    Tree,
    Openings,
}

pub const VIEWS: [(&str, View); 3] =
    [("Compare", View::Compare), ("Tree", View::Tree), ("Openings", View::Openings)];

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub board: Board,
    /// Never empty.
    pub requests: Vec<Evaluate>,
    pub view: View,
    /// The feedback along a path in the tree.
    pub at: Vec<Feedback>,
    /// A secret whose path is shown instead.
    pub find: Option<Code>,
}

/// Those that answer in a moment under these rules.
fn usual_strategies(rules: Rules) -> &'static str {
    match rules.code_count() {
        _ if rules == Rules::CLASSIC => "optimal,most-parts,expected-size,entropy,knuth,simple",
        0..=10_000 => "most-parts,expected-size,entropy,knuth,simple",
        10_001..=50_000 => "knuth,simple",
        _ => "genetic",
    }
}

impl FromSettings for Scene {
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        let board = Board::from_settings(settings)?;
        let rules = board.rules;
        let names = clean(settings.get("strategy").unwrap_or(usual_strategies(rules)));
        let mut requests: Vec<Evaluate> = Vec::new();
        for name in names.split([',', ';']).filter(|name| !name.trim().is_empty()) {
            let method = Method::named(name, settings, &board.symbols)?;
            let mut request = Evaluate::with_method(method, board.clone(), settings)?;
            if matches!(method, Method::Genetic(_))
                && rules.code_count() > Rules::CLASSIC.code_count()
            {
                request.games.get_or_insert(GENETIC_SAMPLE);
            }
            requests.extend(Some(request).filter(|request| !requests.contains(request)));
        }
        if requests.is_empty() {
            return Err(InputError::new("strategy", "Choose at least one strategy."));
        }
        let read_path = |text: &str| {
            let feedback = |keys: &str| {
                rules.read_row(&format!("{}={keys}", rules.nth_code(0))).map(|row| row.feedback)
            };
            let path = text.split(';').map(feedback).collect::<Result<Vec<_>, _>>();
            path.map_err(|_| {
                format!("{} is not a list of answers, like 1,0;0,1.", Quoted::from(text))
            })
        };
        Ok(Self {
            view: settings.choice("view", "a view", &VIEWS)?.unwrap_or(View::Compare),
            at: settings.read("at", read_path)?.unwrap_or_default(),
            find: read_code(settings, "find", &board.symbols)?,
            board,
            requests,
        })
    }
}

#[test]
fn a_mangled_link_still_gives_a_scene() {
    plyground_engine::mangle::links::<Scene>(&[
        "strategy=knuth,optimal&view=tree&browse=knuth&at=1,0;0,1&find=3632&colors=6",
    ]);
}
