//! Text that has been typed into a field, but not yet applied with Enter or by leaving it.

use crate::browser;
use crate::shell::use_router;
use yew::prelude::*;

pub struct Typing {
    /// The field holds other text than the page's result is for.
    pub is_unapplied: bool,
    /// Give this the field's text at each change.
    pub oninput: Callback<String>,
    /// Give this the field's text when it is to take effect.
    pub onchange: Callback<String>,
}

/// Follows the field for the link's key `name`, whose applied text is `value`. Text that a reload
/// interrupts is applied when the page opens again, as leaving the field would have done.
#[hook]
pub fn use_typing(name: &'static str, value: &str, apply: Callback<String>) -> Typing {
    let router = use_router();
    let key = format!("typing.{name}");
    let is_unapplied = use_state_eq(|| false);

    use_effect_with((), {
        let key = key.clone();
        let apply = apply.clone();
        let link = router.latest();
        move |()| {
            let kept = browser::kept(&key).unwrap_or_default();
            if let Some((typed_at, text)) = kept.split_once('\n')
                && typed_at == link.to_string()
            {
                browser::keep(&key, "");
                apply.emit(text.to_owned());
            }
        }
    });
    use_effect_with(value.to_owned(), {
        let is_unapplied = is_unapplied.setter();
        move |_| is_unapplied.set(false)
    });

    let oninput = {
        let key = key.clone();
        let value = value.to_owned();
        let is_unapplied = is_unapplied.setter();
        Callback::from(move |text: String| {
            is_unapplied.set(text != value);
            let kept =
                if text == value { String::new() } else { format!("{}\n{text}", router.latest()) };
            browser::keep(&key, &kept);
        })
    };
    let onchange = {
        let is_unapplied = is_unapplied.setter();
        Callback::from(move |text: String| {
            is_unapplied.set(false);
            browser::keep(&key, "");
            apply.emit(text);
        })
    };
    Typing { is_unapplied: *is_unapplied, oninput, onchange }
}
