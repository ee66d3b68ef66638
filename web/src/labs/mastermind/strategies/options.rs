//! Which strategies run, and under what rules.

use super::scene::Scene;
use crate::labs::mastermind::settings::{
    custom_rules, genetic_fields, is_genetic_key, presets, rules_setter,
};
use crate::labs::mastermind::{own_set::colours_field, undo};
use crate::shell::{Router, Step};
use crate::widgets::{Button, Field, Fold, Icon, Switch, alert};
use plyground_engine::InputError;
use plyground_engine::mastermind::STRATEGIES;
use yew::prelude::*;

/// Keys whose codes belong to one set of rules.
pub const OUTDATED_BY_RULES: &[&str] = &["first", "rows", "at", "find"];

pub fn options(router: &Router, scene: &Scene, error: Option<&InputError>) -> Html {
    let rules = scene.board.rules;
    let set_rules = rules_setter(router, OUTDATED_BY_RULES);
    let chosen: Vec<&'static str> =
        scene.requests.iter().map(|request| request.method.name()).collect();
    let chip = |(name, label): (&'static str, &'static str)| {
        let pressed = chosen.contains(&name);
        let toggled: Vec<&str> = chosen
            .iter()
            .copied()
            .filter(|&it| it != name)
            .chain((!pressed).then_some(name))
            .collect();
        let unavailable = toggled.is_empty().then_some("Pick another first.");
        let onclick = router.setter("strategy", Step::New).reform(move |()| toggled.join(","));
        html! { <Button {label} {pressed} {unavailable} {onclick} /> }
    };
    let field = |name, label: &'static str, placeholder: &'static str| {
        html! { <Field {name} {label} {placeholder} error={error.cloned()} /> }
    };
    let only_possible =
        router.setter("consistent-only", Step::New).reform(|on: bool| if on { "on" } else { "" });
    let example = scene.board.symbols.write(rules.nth_code(7));
    let key = error.map(|error| error.key.as_str());
    let is_parameter = key.is_some_and(is_genetic_key);
    html! {
        <>
            { presets(rules, &set_rules) }
            <div class="chips" role="group" aria-label="Strategies">{ for STRATEGIES.map(chip) }</div>
            { alert(error, &["strategy", "view"]) }
            { undo_button(router) }
            <div>
                <Fold
                    title="Rules and limits"
                    urgent={key.is_some_and(|key| !is_parameter && !["strategy", "view", "at", "find"].contains(&key))}
                >
                    <div class="fields">
                        { custom_rules(rules, error, &set_rules) }
                        { field("first", "Forced opening", "none") }
                        { field("games", "Games", "every secret") }
                        { field("seeds", "Seeds to repeat for", "1") }
                        { field("max-guesses", "Optimal: most guesses", "any") }
                        <div class="whole">
                            <Switch
                                label="Optimal: possible codes only"
                                on={router.settings().flag("consistent-only") == Ok(true)}
                                onchange={only_possible}
                            />
                        </div>
                        { colours_field(router, &scene.board.symbols, error) }
                        <Field
                            class="whole"
                            name="rows"
                            label="From these rows"
                            placeholder={format!("like {example}=1,0")}
                            error={error.cloned()}
                        />
                        { alert(error, &["consistent-only"]) }
                    </div>
                </Fold>
                if is_parameter || chosen.contains(&"genetic") {
                    <Fold title="Genetic parameters" urgent={is_parameter}>
                        <div class="fields">{ genetic_fields(rules, error) }</div>
                    </Fold>
                }
            </div>
        </>
    }
}

/// Only while there is a change of rules, colours or file to take back.
fn undo_button(router: &Router) -> Html {
    let onclick = {
        let router = router.clone();
        move |()| {
            undo::undo(&router);
        }
    };
    html! {
        if undo::is_possible(router) {
            <div class="buttons"><Button class="quiet" icon={Icon::Undo} label="Undo" {onclick} /></div>
        }
    }
}
