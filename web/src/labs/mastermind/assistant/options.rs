//! The assistant's settings.

use super::scene::Scene;
use crate::browser;
use crate::labs::mastermind::settings::{
    custom_rules, genetic_fields, is_genetic_key, presets, rules_setter,
};
use crate::labs::mastermind::{own_set::colours_field, undo};
use crate::shell::Router;
use crate::widgets::{Choice, Field, Fold, Select, alert};
use plyground_core::mastermind::Symbols;
use plyground_engine::mastermind::{Method, STRATEGIES};
use plyground_engine::{InputError, Settings};
use yew::prelude::*;

/// Keys that have no control here.
const OTHER_KEYS: [&str; 7] =
    ["ignore", "first", "top", "trace", "no-fallback", "max-guesses", "consistent-only"];
const HELP: &str = "Type or paste rows in symbols or colour names, with feedback such as 1,2, BWW, +-- \
                    or 1A2B. At the board, type a guess, then + or K for each black and - or W for each \
                    white, then Enter. Press a row to edit it.";

/// `buttons` stand in the same line as the strategy.
pub fn options(router: &Router, scene: &Scene, error: Option<&InputError>, buttons: Html) -> Html {
    let (rules, method) = (scene.rules(), scene.next.method);
    let set_rules = rules_setter(router, &["rows", "ignore", "secret", "sealed", "first"]);
    let symbols = scene.symbols();
    // Setting one key makes those that depend on it out of date.
    let replace = |key: &'static str, outdated: &'static [&'static str]| {
        let router = router.clone();
        Callback::from(move |text: String| {
            undo::change(&router, |settings| {
                for key in outdated {
                    settings.remove(key);
                }
                settings.set_or_remove(key, text);
            });
        })
    };
    let set_secret = {
        let (router, symbols) = (router.clone(), symbols.clone());
        move |text: String| undo::change(&router, |settings| write_secret(settings, &symbols, text))
    };
    let key = error.map(|error| error.key.as_str());
    let is_parameter = key.is_some_and(is_genetic_key);
    let shown_here = ["strategy", "secret", "sealed", "symbols"];
    html! {
        <div>
            <div class="fields with-buttons">
                <Choice
                    name="strategy"
                    label="Strategy"
                    options={Select::options(STRATEGIES)}
                    value={method.name()}
                    error={error.cloned()}
                    onchange={replace("strategy", &["max-guesses", "consistent-only"])}
                />
                <Field
                    name="secret"
                    label="Tell it the secret"
                    placeholder="optional"
                    default={scene.secret.map(|secret| symbols.write(secret)).unwrap_or_default()}
                    error={error.cloned()}
                    onchange={set_secret}
                />
                { buttons }
                { alert(error, &["sealed"]) }
                { colours_field(router, symbols, error) }
            </div>
            <Fold
                title="Rules, and rows as text"
                urgent={key.is_some_and(|key| !is_parameter && !shown_here.contains(&key))}
            >
                <div class="fields">
                    <Field
                        class="whole"
                        name="rows"
                        label="Rows"
                        placeholder={example_rows(symbols)}
                        error={error.cloned()}
                        onchange={replace("rows", &["ignore"])}
                    />
                    { alert(error, &OTHER_KEYS) }
                    <p class="caption whole">{ HELP }</p>
                    <div class="whole">{ presets(rules, &set_rules) }</div>
                    { custom_rules(rules, error, &set_rules) }
                </div>
            </Fold>
            if is_parameter || matches!(method, Method::Genetic(_)) {
                <Fold title="Genetic parameters" urgent={is_parameter}>
                    <div class="fields three">{ genetic_fields(rules, error) }</div>
                </Fold>
            }
        </div>
    }
}

/// A secret is sealed at once. Text that is no code stays as it was typed, to be corrected.
pub fn write_secret(settings: &mut Settings, symbols: &Symbols, text: String) {
    settings.remove("secret");
    settings.remove("sealed");
    match symbols.read_code(&text) {
        Ok(code) => settings.set("sealed", symbols.rules().seal(code, browser::random() as u16)),
        Err(_) => settings.set_or_remove("secret", text),
    }
}

fn example_rows(symbols: &Symbols) -> String {
    let rules = symbols.rules();
    let [first, second] = [1, 2].map(|nth| rules.nth_code(rules.code_count() / 7 * nth));
    format!("like {}=1,0; {}=W", symbols.write(first), symbols.write(second))
}
