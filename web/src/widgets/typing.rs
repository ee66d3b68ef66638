//! Text that has been typed into a field, but not yet applied with Enter or by leaving it.

use crate::browser;
use crate::shell::{Link, Router, use_router};
use std::rc::Rc;
use yew::prelude::*;

pub struct Typing {
    /// The field holds other text than the page's result is for.
    pub is_unapplied: bool,
    /// Goes up when applied text has been drawn. The field must then show the link's text, even if
    /// that seems unchanged: on a slow page an Undo can arrive before the redraw.
    pub applications: u32,
    /// Give this the field's text at each change.
    pub oninput: Callback<String>,
    /// Give this the field's text when it is to take effect.
    pub onchange: Callback<String>,
}

/// Counts the times that applied text has reached the page.
#[derive(Default)]
struct Applications {
    count: u32,
    /// The link as it was before text that is still to be drawn.
    awaited_after: Option<Rc<Link>>,
}

impl Applications {
    fn count_at(&mut self, router: &Router) -> u32 {
        let latest = router.latest();
        let is_drawn = *router.settings() == latest.settings;
        if self.awaited_after.take_if(|before| is_drawn && !Rc::ptr_eq(before, &latest)).is_some() {
            self.count += 1;
        }
        self.count
    }
}

/// Follows the field for the link's key `name`, whose applied text is `value`. Text that a reload
/// interrupts is applied when the page opens again, as leaving the field would have done.
#[hook]
pub fn use_typing(name: &'static str, value: &str, apply: Callback<String>) -> Typing {
    let router = use_router();
    let key = format!("typing.{name}");
    let is_unapplied = use_state_eq(|| false);
    let applications = use_mut_ref(Applications::default);
    let count = applications.borrow_mut().count_at(&router);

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
        let router = router.clone();
        let applications = applications.clone();
        Callback::from(move |text: String| {
            applications.borrow_mut().awaited_after = None;
            is_unapplied.set(text != value);
            let kept =
                if text == value { String::new() } else { format!("{}\n{text}", router.latest()) };
            browser::keep(&key, &kept);
        })
    };
    let onchange = {
        let is_unapplied = is_unapplied.setter();
        Callback::from(move |text: String| {
            applications.borrow_mut().awaited_after = Some(router.latest());
            is_unapplied.set(false);
            browser::keep(&key, "");
            apply.emit(text);
        })
    };
    Typing { is_unapplied: *is_unapplied, applications: count, oninput, onchange }
}
