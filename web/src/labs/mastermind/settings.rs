//! The controls that several of the lab's pages share: the rules, and the genetic parameters.

use super::undo;
use crate::shell::Router;
use crate::widgets::{Button, Choice, Field, Select, Switch, alert};
use plyground_core::base::Seed;
use plyground_core::mastermind::{Genetic, Row, Rules, Symbols};
use plyground_engine::{InputError, Settings, mastermind::PARAMETERS};
use yew::prelude::*;

pub const RULE_KEYS: [&str; 3] = ["pegs", "colors", "no-repeats"];
const PRESETS: [(&str, Rules); 3] = [
    ("Classic", Rules::CLASSIC),
    ("Super", Rules::SUPER),
    ("Bulls and Cows", Rules::BULLS_AND_COWS),
];

pub fn rules_name(rules: Rules) -> String {
    PRESETS
        .iter()
        .find(|(_, preset)| *preset == rules)
        .map_or_else(|| rules.to_string(), |(name, _)| name.to_string())
}

pub fn write_rules(settings: &mut Settings, rules: Rules) {
    settings.set("pegs", rules.pegs().to_string());
    settings.set("colors", rules.colours().len().to_string());
    settings.set_flag("no-repeats", !rules.repeats());
}

/// The rules, and how their colours are written.
pub fn write_symbols(settings: &mut Settings, symbols: &Symbols) {
    write_rules(settings, symbols.rules());
    let list = if symbols.is_usual() { String::new() } else { symbols.to_string() };
    settings.set_or_remove("symbols", list);
}

pub fn write_rows(settings: &mut Settings, symbols: &Symbols, rows: impl Iterator<Item = Row>) {
    let rows: Vec<String> = rows.map(|row| symbols.write_row(row)).collect();
    settings.set_or_remove("rows", rows.join(";"));
}

/// Sets the rules, and drops the keys whose codes were for the old ones.
pub fn rules_setter(router: &Router, outdated: &'static [&'static str]) -> Callback<Rules> {
    let router = router.clone();
    Callback::from(move |rules: Rules| {
        undo::change(&router, |settings| {
            for key in outdated {
                settings.remove(key);
            }
            let own = settings.get("symbols").and_then(|list| Symbols::read(rules, list).ok());
            write_symbols(settings, &own.unwrap_or_else(|| Symbols::usual(rules)));
        });
    })
}

pub fn presets(rules: Rules, onchange: &Callback<Rules>) -> Html {
    let preset = |(label, preset): (&'static str, Rules)| {
        let onclick =
            if preset == rules { Callback::noop() } else { onchange.reform(move |()| preset) };
        html! { <Button {label} pressed={preset == rules} {onclick} /> }
    };
    html! { <div class="segments" role="group" aria-label="Rules">{ for PRESETS.map(preset) }</div> }
}

/// Cells for a `.fields` grid. Whatever is picked, the other numbers give way to make valid rules.
pub fn custom_rules(rules: Rules, error: Option<&InputError>, onchange: &Callback<Rules>) -> Html {
    let (pegs, colours, repeats) =
        (rules.pegs() as u8, rules.colours().len() as u8, rules.repeats());
    let nearest = move |pegs: u8, colours: u8, repeats: bool| {
        Rules::new(pegs, if repeats { colours } else { colours.max(pegs) }, repeats)
            .unwrap_or(rules)
    };
    let set_pegs = onchange
        .reform(move |text: String| nearest(text.parse().unwrap_or(pegs), colours, repeats));
    let set_colours = onchange.reform(move |text: String| {
        let colours = text.parse().unwrap_or(colours);
        nearest(if repeats { pegs } else { pegs.min(colours) }, colours, repeats)
    });
    let count = |name,
                 label: &'static str,
                 range: std::ops::RangeInclusive<u8>,
                 value: u8,
                 onchange: Callback<String>| {
        let options = Select::options(range.map(|count| (count, count)));
        html! { <Choice {name} {label} {options} value={value.to_string()} error={error.cloned()} {onchange} /> }
    };
    html! {
        <>
            { count("pegs", "Pegs", Rules::PEGS, pegs, set_pegs) }
            { count("colors", "Colours", Rules::COLOURS, colours, set_colours) }
            <Switch label="Repeats" on={repeats} onchange={onchange.reform(move |on| nearest(pegs, colours, on))} />
            { alert(error, &["no-repeats"]) }
        </>
    }
}

pub fn is_genetic_key(key: &str) -> bool {
    key == "seed" || PARAMETERS.iter().any(|parameter| parameter.key == key)
}

/// Cells for a `.fields` grid.
pub fn genetic_fields(rules: Rules, error: Option<&InputError>) -> Html {
    let defaults = Genetic::new(rules, Seed(1));
    let parameters = PARAMETERS.iter().map(|it| (it.key, it.label, it.value(defaults)));
    let field = |(name, label, default): (&'static str, &'static str, String)| {
        html! { <Field {name} {label} {default} error={error.cloned()} /> }
    };
    parameters.chain([("seed", "Seed", "1".to_owned())]).map(field).collect()
}
