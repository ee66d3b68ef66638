//! Inputs bound to one key of the link.

use super::select::{Options, Select};
use super::use_typing;
use crate::shell::{Step, use_router};
use plyground_engine::InputError;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// The message of `error`, if it is about one of `keys`.
pub fn alert(error: Option<&InputError>, keys: &[&str]) -> Html {
    match error.filter(|error| keys.contains(&error.key.as_str())) {
        Some(error) => {
            html! { <p class="alert" role="alert" id={alert_id(&error.key)}>{ &error.message }</p> }
        }
        None => Html::default(),
    }
}

fn alert_id(key: &str) -> String {
    format!("{key}-alert")
}

#[derive(Properties, PartialEq)]
pub struct FieldProps {
    pub name: &'static str,
    pub label: AttrValue,
    /// What it shows when the link has no value.
    #[prop_or_default]
    pub default: AttrValue,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    /// The page's error, shown here if it is about this key.
    pub error: Option<InputError>,
    /// In place of simply setting the key.
    #[prop_or_default]
    pub onchange: Option<Callback<String>>,
    #[prop_or_default]
    pub class: Classes,
}

/// Text that takes effect on Enter, or on leaving it.
#[component]
pub fn Field(props: &FieldProps) -> Html {
    let router = use_router();
    let value = router.settings().get(props.name).unwrap_or(&props.default).to_owned();
    let input = use_node_ref();
    let set = props.onchange.clone().unwrap_or_else(|| router.setter(props.name, Step::New));
    let typing = use_typing(props.name, &value, set);
    // Written only when the link changes, so that a redraw never undoes typing in progress.
    use_effect_with((value, input.clone(), typing.applications), |(value, input, _)| {
        if let Some(input) = input.cast::<HtmlInputElement>() {
            input.set_value(value);
        }
    });
    let invalid = props.error.as_ref().is_some_and(|error| error.key == props.name);
    html! {
        <>
            <label class={classes!("field", props.class.clone(), typing.is_unapplied.then_some("unapplied"))}>
                <span>{ props.label.clone() }</span>
                <input
                    ref={input}
                    type="text"
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    placeholder={props.placeholder.clone()}
                    aria-invalid={invalid.then_some("true")}
                    aria-describedby={invalid.then(|| alert_id(props.name))}
                    enterkeyhint="done"
                    oninput={typing.oninput.reform(|event: InputEvent| text_of(&event))}
                    onchange={typing.onchange.reform(|event: Event| text_of(&event))}
                />
            </label>
            { alert(props.error.as_ref(), &[props.name]) }
        </>
    }
}

fn text_of(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

#[derive(Properties, PartialEq)]
pub struct ChoiceProps {
    pub name: &'static str,
    pub label: AttrValue,
    pub options: Options,
    pub value: AttrValue,
    pub error: Option<InputError>,
    #[prop_or_default]
    pub onchange: Option<Callback<String>>,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn Choice(props: &ChoiceProps) -> Html {
    let router = use_router();
    let onchange = props.onchange.clone().unwrap_or_else(|| router.setter(props.name, Step::New));
    html! {
        <>
            <label class={classes!("field", props.class.clone())}>
                <span>{ props.label.clone() }</span>
                <Select options={props.options.clone()} value={props.value.clone()} {onchange} />
            </label>
            { alert(props.error.as_ref(), &[props.name]) }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct SwitchProps {
    pub label: AttrValue,
    pub on: bool,
    pub onchange: Callback<bool>,
}

#[component]
pub fn Switch(props: &SwitchProps) -> Html {
    let on = props.on;
    html! {
        <button
            type="button"
            class="switch"
            role="switch"
            aria-checked={on.to_string()}
            onclick={props.onchange.reform(move |_| !on)}
        >
            { props.label.clone() }
        </button>
    }
}
