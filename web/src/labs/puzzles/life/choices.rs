//! The lists of classic patterns and of rules.

use super::state::{self, EMPTY_PATTERN, KEYS_WITHOUT_A_FIELD, PATTERN, RULE};
use crate::labs::puzzles::controls::titled;
use crate::labs::puzzles::state::{Undo, is_about};
use crate::widgets::{Choice, Select, alert};
use plyground_core::base::text::name_key;
use plyground_core::puzzles::life::{PATTERNS, Rule};
use plyground_engine::InputError;
use plyground_engine::puzzles::Run;
use yew::prelude::*;

/// The first of the named patterns, which are the ones worth watching.
const OFFERED: usize = 8;
const OWN: &str = "own";

pub fn name_of(pattern: &str) -> Option<&'static str> {
    let key = name_key(pattern.get(..80).unwrap_or(pattern));
    PATTERNS.iter().map(|(name, _)| *name).find(|name| name_key(name) == key)
}

pub fn choices(undo: &Undo, run: &Run, error: &Option<InputError>) -> Html {
    let value = match name_of(&run.pattern) {
        _ if is_about(error, PATTERN) => OWN,
        Some(name) => name,
        None if run.pattern == EMPTY_PATTERN => EMPTY_PATTERN,
        None => OWN,
    };
    let mut patterns = Vec::new();
    for (at, &(name, _)) in PATTERNS.iter().enumerate() {
        if at < OFFERED || name == value {
            patterns.push((name, titled(name)));
        }
    }
    patterns.push((EMPTY_PATTERN, "Empty".to_owned()));
    if value == OWN {
        patterns.push((OWN, "Your own".to_owned()));
    }
    let onpattern = state::choose_pattern(undo, value);

    let rule = if is_about(error, RULE) { "Your own".to_owned() } else { run.rule.to_string() };
    let mut rules: Vec<(&str, &str)> =
        Rule::NAMED.iter().map(|&(name, rule)| (rule, name)).collect();
    if rules.iter().all(|&(named, _)| named != rule) {
        rules.push((&rule, &rule));
    }
    html! {
        <div class="fields">
            <Choice
                name={PATTERN}
                label="Pattern"
                options={Select::options(patterns)}
                {value}
                error={None::<InputError>}
                onchange={onpattern}
            />
            <Choice
                name={RULE}
                label="Rule"
                options={Select::options(rules)}
                value={rule.clone()}
                error={None::<InputError>}
                onchange={state::type_rule(undo)}
            />
            { alert(error.as_ref(), &KEYS_WITHOUT_A_FIELD) }
        </div>
    }
}
