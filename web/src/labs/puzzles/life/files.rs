//! Patterns in and out: the classics, rules, and RLE or plaintext.

use crate::jobs::{Status, Work, use_job};
use crate::labs::puzzles::controls::{remove, titled};
use crate::labs::puzzles::undo::Undo;
use crate::shell::{Router, use_router};
use crate::widgets::{
    Button, Choice, Field, Fold, Icon, Select, Waiting, alert, save_text, upload, use_typing,
};
use plyground_core::base::text::{grouped, name_key, unfenced};
use plyground_core::puzzles::life::{Cells, PATTERNS, Pattern, Rule};
use plyground_engine::puzzles::{MOST_LISTED, Run, Snapshot};
use plyground_engine::{InputError, Settings};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

pub const WORK: [&str; 3] = ["pattern", "at", "rule"];
/// These go when another pattern comes.
const KEYS: [&str; 6] = ["pattern", "at", "generations", "stride", "view", "edit"];
/// The first of the named patterns, which are the ones worth watching.
const OFFERED: usize = 8;
/// Text up to this long goes into the link as it was given. Longer text goes in as bare RLE.
const LONGEST_KEPT: usize = 20_000;
const OWN: &str = "own";

/// Makes these cells generation 0.
pub fn write(settings: &mut Settings, cells: &Cells, rule: Rule) {
    let (corner, _) = Pattern::frame(cells);
    settings.set("pattern", Pattern::runs(cells).concat());
    settings.set("at", format!("{},{}", corner.x, corner.y));
    settings
        .set_or_remove("rule", if rule == Rule::LIFE { String::new() } else { rule.to_string() });
    settings.remove("generations");
}

fn replace_with_text(settings: &mut Settings, text: &str) {
    remove(settings, &KEYS);
    settings.remove("rule");
    settings.set("pattern", text);
}

/// Opens a pattern. Returns any remark on it that the link will not carry.
fn open(undo: &Undo, text: &str) -> Result<Option<String>, String> {
    let pattern: Pattern = text.parse()?;
    if pattern.cells.is_empty() {
        return Err("That has no live cells. Give RLE or plaintext.".to_owned());
    }
    if pattern.cells.len() > MOST_LISTED as usize {
        let most = grouped(MOST_LISTED);
        return Err(format!("This is past the limit for a pattern in a link: {most} live cells."));
    }
    if text.len() <= LONGEST_KEPT {
        undo.edit(|settings| replace_with_text(settings, unfenced(text).trim_end()));
        return Ok(None);
    }
    undo.edit(|settings| {
        remove(settings, &KEYS);
        write(settings, &pattern.cells, pattern.rule.unwrap_or(Rule::LIFE));
    });
    Ok(pattern.read_as)
}

fn name_of(pattern: &str) -> Option<&'static str> {
    let key = name_key(pattern.get(..80).unwrap_or(pattern));
    PATTERNS.iter().map(|(name, _)| *name).find(|name| name_key(name) == key)
}

fn set_rule(undo: &Undo) -> Callback<String> {
    undo.change(|settings, rule| settings.set_or_remove("rule", rule))
}

pub fn choices(undo: &Undo, run: &Run, error: &Option<InputError>) -> Html {
    let is_bad = |key: &str| error.as_ref().is_some_and(|error| error.key == key);
    let value = match name_of(&run.pattern) {
        _ if is_bad("pattern") => OWN,
        Some(name) => name,
        None if run.pattern == "!" => "!",
        None => OWN,
    };
    let mut patterns = Vec::new();
    for (at, &(name, _)) in PATTERNS.iter().enumerate() {
        if at < OFFERED || name == value {
            patterns.push((name, titled(name)));
        }
    }
    patterns.push(("!", "Empty".to_owned()));
    if value == OWN {
        patterns.push((OWN, "Your own".to_owned()));
    }
    let onpattern = undo.change(move |settings, name: String| {
        if name != value {
            remove(settings, &KEYS);
            settings.set_flag("edit", name == "!");
            settings.set("pattern", name);
        }
    });

    let rule = if is_bad("rule") { "Your own".to_owned() } else { run.rule.to_string() };
    let mut rules: Vec<(&str, &str)> =
        Rule::NAMED.iter().map(|&(name, rule)| (rule, name)).collect();
    if rules.iter().all(|&(named, _)| named != rule) {
        rules.push((&rule, &rule));
    }
    html! {
        <div class="fields">
            <Choice
                name="pattern"
                label="Pattern"
                options={Select::options(patterns)}
                {value}
                error={None::<InputError>}
                onchange={onpattern}
            />
            <Choice
                name="rule"
                label="Rule"
                options={Select::options(rules)}
                value={rule.clone()}
                error={None::<InputError>}
                onchange={set_rule(undo)}
            />
            { alert(error.as_ref(), &["at", "view"]) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub run: Run,
    pub undo: Undo,
    pub error: Option<InputError>,
}

/// What became of the last file, and the pattern that was in the link then.
type Notice = (Result<Option<String>, String>, String);

fn pattern_in(router: &Router) -> String {
    router.latest().settings.get("pattern").unwrap_or_default().to_owned()
}

#[component]
pub fn Files(Props { run, undo, error }: &Props) -> Html {
    let router = use_router();
    let notice = use_state_eq(|| None::<Notice>);
    let tell = Callback::from({
        let router = router.clone();
        let notice = notice.setter();
        move |outcome| notice.set(Some((outcome, pattern_in(&router))))
    });
    let (saving, work) = use_saving(run, error.is_some(), tell.reform(Err));
    let onopen = tell.reform({
        let undo = undo.clone();
        move |text: Result<String, String>| {
            let opened = text.and_then(|text| open(&undo, &text));
            opened.map_err(|why| {
                format!("{why} The file was not opened, so the pattern is as it was.")
            })
        }
    });
    let onpaste = tell.reform({
        let undo = undo.clone();
        move |text: String| {
            if text.len() > LONGEST_KEPT {
                return open(&undo, &text)
                    .map_err(|why| format!("{why} The pattern is as it was."));
            }
            // Bad text goes into the link too, which then refuses it and keeps it for mending.
            undo.edit(|settings| {
                replace_with_text(settings, if text.trim().is_empty() { "!" } else { &text })
            });
            Ok(None)
        }
    });

    let pattern = pattern_in(&router);
    let outcome = notice.as_ref().filter(|(_, then)| *then == pattern).map(|(outcome, _)| outcome);
    let is_shown = name_of(&pattern).is_none() && pattern != "!" && pattern.len() <= LONGEST_KEPT;
    let text = if is_shown { pattern.clone() } else { String::new() };
    let urgent =
        error.as_ref().is_some_and(|error| ["rule", "pattern"].contains(&error.key.as_str()));
    html! {
        <Fold title="Other rules, and files" {urgent}>
            <div class="stack">
                <Field
                    name="rule"
                    label="Born with / survives with"
                    default={run.rule.to_string()}
                    error={error.clone()}
                    onchange={set_rule(undo)}
                />
                <PatternText {text} error={error.clone()} onchange={onpaste} />
                <div class="buttons snug">{ upload("Open", onopen) }{ saving }</div>
                if let Some(Err(why)) = outcome {
                    <p class="alert" role="alert">{ why }</p>
                } else if let Some(Ok(Some(remark))) = outcome {
                    <p class="remark" role="status">{ remark }</p>
                }
                <Waiting {work} />
            </div>
        </Fold>
    }
}

#[derive(Properties, PartialEq)]
struct TextProps {
    text: String,
    error: Option<InputError>,
    onchange: Callback<String>,
}

/// The link's pattern, which takes effect on leaving it.
#[component]
fn PatternText(TextProps { text, error, onchange }: &TextProps) -> Html {
    let area = use_node_ref();
    let typing = use_typing("pattern", text, onchange.clone());
    // Written only when the link changes, so that a redraw never undoes typing in progress.
    use_effect_with((text.clone(), area.clone()), |(text, area)| {
        if let Some(area) = area.cast::<HtmlTextAreaElement>() {
            area.set_value(text);
        }
    });
    let onuse = {
        let area = area.clone();
        move |()| {
            if let Some(area) = area.cast::<HtmlTextAreaElement>() {
                area.blur().ok();
            }
        }
    };
    let is_invalid = error.as_ref().is_some_and(|error| error.key == "pattern");
    let text_of = |event: &Event| event.target_unchecked_into::<HtmlTextAreaElement>().value();
    html! {
        <>
            <label class={classes!("field", typing.is_unapplied.then_some("unapplied"))}>
                <span>{ "Paste RLE or plaintext" }</span>
                <textarea
                    ref={area}
                    rows="3"
                    spellcheck="false"
                    autocapitalize="off"
                    aria-invalid={is_invalid.then_some("true")}
                    aria-describedby={is_invalid.then_some("pattern-alert")}
                    oninput={typing.oninput.reform(move |event: InputEvent| text_of(&event))}
                    onchange={typing.onchange.reform(move |event: Event| text_of(&event))}
                />
            </label>
            // Enter only starts a new line there. Pressing this leaves the text, which applies it.
            <Button label="Use this pattern" onclick={onuse} />
            { alert(error.as_ref(), &["pattern"]) }
        </>
    }
}

/// The buttons that save the present generation, and the work of fetching its cells.
#[hook]
fn use_saving(run: &Run, is_refused: bool, onfail: Callback<String>) -> (Html, Work) {
    // The generation to be saved, and whether as plaintext.
    let wanted = use_state_eq(|| None::<(Run, bool)>);
    let job = use_job(wanted.as_ref().map(|(run, _)| Snapshot(run.clone())));
    let ready = job.fresh().cloned().zip(wanted.as_ref().map(|(_, is_plain)| *is_plain));
    use_effect_with(ready, {
        let wanted = wanted.setter();
        move |ready| {
            let Some((rle, is_plain)) = ready else { return };
            wanted.set(None);
            if !is_plain {
                return save_text("life.rle", rle);
            }
            match rle.parse().and_then(|pattern: Pattern| Pattern::plaintext(&pattern.cells)) {
                Ok(text) => save_text("life.cells", &text),
                Err(why) => onfail.emit(why),
            }
        }
    });
    let button = |label: &'static str, is_plain: bool| {
        let wanted = wanted.setter();
        let run = run.clone();
        let onclick = move |()| wanted.set(Some((run.clone(), is_plain)));
        let unavailable = is_refused.then_some("There is no pattern to save.");
        html! { <Button icon={Icon::Download} {label} {unavailable} {onclick} /> }
    };
    let mut work = job.work;
    let is_for_another = wanted.as_ref().is_some_and(|(wanted, _)| wanted != run);
    if is_for_another && matches!(work.status, Status::Failed(_)) {
        work.status = Status::Idle;
    }
    (html! { <>{ button("RLE", false) }{ button("Plaintext", true) }</> }, work)
}
