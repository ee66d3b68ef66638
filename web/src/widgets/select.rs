use web_sys::HtmlSelectElement;
use yew::prelude::*;

/// Each option's value and label.
pub type Options = Vec<(AttrValue, AttrValue)>;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub options: Options,
    pub value: AttrValue,
    pub onchange: Callback<String>,
}

impl Select {
    pub fn options<V: ToString, L: ToString>(pairs: impl IntoIterator<Item = (V, L)>) -> Options {
        pairs
            .into_iter()
            .map(|(value, label)| (value.to_string().into(), label.to_string().into()))
            .collect()
    }
}

#[component]
pub fn Select(props: &Props) -> Html {
    let select = use_node_ref();
    // Once a user has picked, the browser ignores `selected`, so Back would not move it.
    use_effect({
        let select = select.clone();
        let value = props.value.clone();
        move || {
            if let Some(select) = select.cast::<HtmlSelectElement>() {
                select.set_value(&value);
            }
        }
    });
    let onchange = props
        .onchange
        .reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().value());
    html! {
        <select ref={select} {onchange}>
            for (value, label) in props.options.iter().cloned() {
                <option {value}>{ label }</option>
            }
        </select>
    }
}
