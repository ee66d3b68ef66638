//! The number line, and the thermograph with its cooling slider.

use crate::jobs::{Answered, use_job};
use crate::labs::values::number_line::{Scale, WIDTH, in_words, number_line};
use crate::shell::{Step, use_router};
use crate::widgets::markup::{circle, path, raw, text};
use crate::widgets::{Slider, alert, typeset};
use plyground_core::base::Dyadic;
use plyground_core::notation::{Expression, Syntax};
use plyground_engine::values::{Evaluate, FindValues};
use std::rc::Rc;
use yew::prelude::*;

const HEIGHT: f64 = 250.0;
/// About how many places the slider has.
const NOTCHES: f64 = 24.0;

type Wall = [(Dyadic, Dyadic)];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub found: Rc<Answered<Evaluate>>,
}

fn read_tax(text: &str) -> Result<Dyadic, &'static str> {
    match text.parse().map(|it: Expression| it.syntax) {
        Ok(Syntax::Number(tax)) => Ok(tax),
        _ => Err("A game is cooled by a number that is not negative, such as 3/4."),
    }
}

/// Where a wall is at a temperature.
fn wall_at(wall: &Wall, tax: f64) -> f64 {
    let corners: Vec<(f64, f64)> = wall.iter().map(|(t, x)| (t.to_f64(), x.to_f64())).collect();
    match corners.windows(2).find(|pair| tax < pair[1].0) {
        Some(&[(t1, x1), (t2, x2)]) => x1 + (x2 - x1) * (tax - t1) / (t2 - t1),
        _ => corners.last().map_or(0.0, |corner| corner.1),
    }
}

fn thermograph(walls: &[Vec<(Dyadic, Dyadic)>; 2], top: f64, tax: Dyadic) -> Html {
    let Some(&(base, mean)) = walls[0].last() else { return Html::default() };
    let feet = [walls[0][0].1, walls[1][0].1];
    let scale = Scale::around(feet.iter().map(|it| it.to_f64())).reversed();
    let y = |tax: f64| HEIGHT - tax.min(top) / top * (HEIGHT - 20.0);
    let point =
        |&(t, x): &(Dyadic, Dyadic)| format!("{:.1} {:.1}", scale.x(x.to_f64()), y(t.to_f64()));
    let [left, right] = walls.each_ref().map(|wall| wall.iter().map(point).collect::<Vec<_>>());
    let inside: Vec<&str> = left.iter().chain(right.iter().rev()).map(String::as_str).collect();
    let (mast, level, label) = (scale.x(mean.to_f64()), y(tax.to_f64()), |number: Dyadic| {
        typeset::plain(&number.to_string())
    });
    let stop = |(wall, class): (&Vec<_>, &str)| {
        path(class, &circle((scale.x(wall_at(wall, tax.to_f64())), level), 5.5))
    };
    let foot =
        |foot: &Dyadic| text("tick stop", (scale.x(foot.to_f64()), HEIGHT + 24.0), &label(*foot));
    let parts = [
        path("thermal", &format!("M{}z", inside.join("L"))),
        scale.axis(HEIGHT, &feet.map(Dyadic::to_f64)),
        path("drop", &format!("M{mast:.1} {:.1}V{HEIGHT}", y(base.to_f64()))),
        path("wall left", &format!("M{}", left.join("L"))),
        path("wall right", &format!("M{}", right.join("L"))),
        path("mast", &format!("M{mast:.1} {:.1}V8m-7 11l7-11 7 11", y(base.to_f64()))),
        text(
            "beside",
            ((mast + 14.0).min(WIDTH - 230.0), (y(base.to_f64()) - 6.0).min(HEIGHT - 26.0)),
            &match base.to_f64() > 0.0 {
                true => format!("t = {}, mean {}", label(base), label(mean)),
                false => format!("mean {}", label(mean)),
            },
        ),
        path("level", &format!("M20 {level:.1}H{}", WIDTH - 20.0)),
        walls.iter().zip(["wall-stop left", "wall-stop right"]).map(stop).collect(),
        feet.iter().take(1 + usize::from(feet[0] != feet[1])).map(foot).collect(),
    ];
    let corners = |wall: &Wall| {
        wall.iter().map(|(t, x)| format!("{x} at t = {t}")).collect::<Vec<_>>().join(", ")
    };
    let spoken = format!(
        "The thermograph. Left’s wall: {}. Right’s wall: {}.",
        corners(&walls[0]),
        corners(&walls[1])
    );
    raw(format!(
        r#"<svg class="plot" viewBox="0 0 {WIDTH} {}" role="img" aria-label="{spoken}">{}</svg>"#,
        HEIGHT + 32.0,
        parts.concat()
    ))
}

#[component]
pub fn Heat(props: &Props) -> Html {
    let (router, found) = (use_router(), &props.found.answer);
    let read = router.settings().read("cool", read_tax);
    let tax = read.clone().ok().flatten().unwrap_or_default();
    let value = found.evaluation.value.as_ref().filter(|value| value.len() < 20_000);
    let job = use_job(value.map(|value| FindValues(vec![format!("cool({value}, {tax})")])));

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
