//! The number line, and the thermograph with its cooling slider.

use super::thermograph::thermograph;
use crate::jobs::{Answered, use_job};
use crate::labs::values::number_line::{in_words, number_line};
use crate::shell::{Step, use_router};
use crate::widgets::{Slider, alert, typeset};
use plyground_core::base::Dyadic;
use plyground_core::notation::{Expression, Syntax};
use plyground_engine::values::{Evaluate, FindValues};
use std::rc::Rc;
use yew::prelude::*;

/// About how many places the slider has.
const NOTCHES: f64 = 24.0;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub found: Rc<Answered<Evaluate>>,
}

fn read_tax(text: &str) -> Result<Dyadic, &'static str> {
    match text.parse::<Expression>().as_ref().map(|tax| &tax.root().syntax) {
        Ok(Syntax::Number(tax)) => Ok(*tax),
        _ => Err("A game is cooled by a number that is not negative, such as 3/4."),
    }
}

#[component]
pub fn Heat(props: &Props) -> Html {
    let (router, found) = (use_router(), &props.found.answer);
    let read = router.settings().read("cool", read_tax);
    let tax = read.clone().ok().flatten().unwrap_or_default();
    let value = found.evaluation.value.as_ref().filter(|value| value.len() < 20_000);
    let value = value.and_then(|value| format!("cool({value}, {tax})").parse().ok());
    let job = use_job(value.clone().map(|game| FindValues(vec![game])));

    let base = found.working.walls[0].last().map_or(0.0, |corner| corner.0.to_f64());
    let top = if base > 0.0 { 1.35 * base } else { 1.0 };
    let twos = (top / NOTCHES).log2().floor() as i32;
    let (notch, end) = (f64::from(twos).exp2(), (top / f64::from(twos).exp2()) as u32);
    let set_tax = router.setter("cool", Step::Gesture).reform(move |count: u32| {
        Dyadic::ratio(u128::from(count) << twos.max(0), 1 << (-twos).max(0)).unwrap_or_default()
    });
    let cooled = match job.fresh().map(|cooled| &cooled[0]) {
        Some(Some(cooled)) => format!("`{cooled}`"),
        None if value.is_some() => "…".to_owned(),
        _ => "too long to show".to_owned(),
    };
    let cooling =
        if read.is_ok() { format!("Cooled by `{tax}`, it is {cooled}.") } else { String::new() };
    html! {
        <div class="heating">
            <div>{ number_line(&[("", found)]) }</div>
            <p class="working">{ typeset::sentence(&in_words(found).unwrap_or_default()) }</p>
            <div>{ thermograph(&found.working.walls, top, tax) }</div>
            <p class="working" aria-live="polite">
                { typeset::sentence(&cooling) }
                <span class="caption">{ " As in the books, a thermograph has the larger values on the left." }</span>
            </p>
            <Slider label="Cooling" value={((tax.to_f64() / notch) as u32).min(end)} {end} limit={end} onchange={set_tax} />
            { alert(read.err().as_ref(), &["cool"]) }
        </div>
    }
}
