//! What the puzzles have in common: a hint, a solution to step through, and a proof to show.

use crate::labs::puzzles::undo::{Undo, undo_button};
use crate::shell::{Router, Step, use_router};
use crate::widgets::{Button, Icon, Playback, Switch, use_in_turn};
use plyground_engine::{InputError, Settings};
use yew::prelude::*;

/// The keys that are about one position, and so go when it changes.
pub const PASSING: [&str; 5] = ["hint", "solve", "step", "solution", "picked"];

/// A flag that is not in the link, or makes no sense there, is `default`.
pub fn flag(router: &Router, key: &str, default: bool) -> bool {
    let is_given = router.settings().pairs().any(|pair| pair.0 == key);
    router.settings().flag(key).ok().filter(|_| is_given).unwrap_or(default)
}

/// `hint` or `solve`, neither of which is given while answers are hidden.
pub fn wants(router: &Router, key: &str, default: bool) -> bool {
    flag(router, key, default) && !router.is_hiding()
}

/// How the input was read, where it could be taken another way.
pub fn read_as(remarks: &[String], error: &Option<InputError>) -> Html {
    html! {
        if !remarks.is_empty() && error.is_none() {
            <p class="caption read-as" aria-live="polite">{ remarks.join(" ") }</p>
        }
    }
}

pub fn number(router: &Router, key: &str) -> Option<usize> {
    let number = router.settings().number(key, key, 0..=u32::MAX);
    number
        .map(|it| Some(it? as usize))
        .unwrap_or((router.settings().get(key) == Some("end")).then_some(usize::MAX))
}

/// Goes to another position, as a step of its own.
pub fn change<T: 'static>(
    router: &Router,
    edit: impl Fn(&mut Settings, T) + 'static,
) -> Callback<T> {
    let router = router.clone();
    Callback::from(move |value| {
        router.edit(Step::New, |settings| {
            remove(settings, &PASSING);
            edit(settings, value);
        });
    })
}

pub fn remove(settings: &mut Settings, keys: &[&str]) {
    for key in keys {
        settings.remove(key);
    }
}

pub fn switch(router: &Router, label: &'static str, key: &'static str, on: bool) -> Html {
    html! { <Switch {label} {on} onchange={router.setter(key, Step::Same).reform(|on| if on { "on" } else { "off" })} /> }
}

/// `unavailable` says why there is no solution to give.
pub fn hint_and_solve(
    router: &Router,
    is_solving: bool,
    unavailable: Option<&'static str>,
) -> Html {
    let unavailable = router.is_hiding().then_some("The answers are hidden.").or(unavailable);
    let toggle = change(router, move |settings, ()| {
        settings.set("solve", if is_solving { "off" } else { "on" })
    });
    let hint = router.setter("hint", Step::Same).reform(|()| "on");
    html! {
        <>
            <Button
                class={classes!((!is_solving).then_some("primary"))}
                label="Solve"
                pressed={is_solving}
                {unavailable}
                onclick={toggle}
            />
            <Button icon={Icon::Hint} label="Hint" {unavailable} onclick={hint} />
        </>
    }
}

/// The means to play on from a position, and to go back.
pub struct Moves<M> {
    pub play: Callback<M>,
    /// Undo, and Start again.
    pub buttons: Html,
}

/// `line` is the moves made, the last `step` of them from a solution. `write` puts them in a link.
#[hook]
pub fn use_moves<M: Copy + 'static>(
    undo: &Undo,
    line: Vec<M>,
    step: usize,
    error: &Option<InputError>,
    write: fn(&[M]) -> String,
) -> Moves<M> {
    let router = use_router();
    let go =
        change(&router, move |settings, line: Vec<M>| settings.set_or_remove("line", write(&line)));
    let has_bad_line = error.as_ref().is_some_and(|error| error.key == "line");
    let take_back =
        line.split_last().filter(|_| error.is_none() || has_bad_line).map(|(_, earlier)| {
            let earlier = earlier.to_vec();
            go.reform(move |()| earlier.clone())
        });
    let back = undo.action().filter(|_| step == 0).or(take_back);
    let unavailable = (line.is_empty() && !has_bad_line).then_some("You have not moved yet.");
    let restart = undo.change(|settings, ()| {
        settings.remove("line");
        remove(settings, &PASSING);
    });
    // A refused input leaves only an example to play on, but a move does replace a bad line.
    let play = if error.is_none() || has_bad_line {
        go.reform(move |next| [&line[..], &[next]].concat())
    } else {
        Callback::noop()
    };
    let buttons = html! {
        <>
            { undo_button(back) }
            <Button icon_only=true icon={Icon::Restart} label="Start again" {unavailable} onclick={restart} />
        </>
    };
    Moves { play: use_in_turn(play), buttons }
}

/// The moves of a solution, of which `step` have been made. With `part`, a second phase starts there.
pub fn steps(router: &Router, names: &[String], step: usize, part: Option<usize>) -> Html {
    let class = |at: usize| {
        classes!((at < step).then_some("made"), (Some(at) == part).then_some("second-phase"))
    };
    html! {
        <div class="main-control">
            <Playback
                label="Moves of the solution"
                step={step as u32}
                last={names.len() as u32}
                step_ms=750
                onchange={router.setter("step", Step::Gesture)}
            />
            <ol class="solution" aria-label="The solution">
                for (at, name) in names.iter().enumerate() {
                    <li class={class(at)} aria-current={(at == step).then_some("step")}>{ name }</li>
                }
            </ol>
            <p class="unseen" role="status">{ names.get(step).map(|name| format!("Move {}: {name}", step + 1)) }</p>
        </div>
    }
}

/// One choice of a few: each has its label and its value. The one that is chosen does nothing.
pub fn segments(
    label: &'static str,
    options: &[(&'static str, &'static str)],
    chosen: &str,
    onchange: Callback<&'static str>,
) -> Html {
    let choose = |value: &'static str| {
        if value == chosen { Callback::noop() } else { onchange.reform(move |()| value) }
    };
    html! {
        <div class="segments" role="group" aria-label={label}>
            for &(label, value) in options.iter() {
                <Button {label} pressed={value == chosen} onclick={choose(value)} />
            }
        </div>
    }
}

/// `r-pentomino` as `R-pentomino`, and `gosper-gun` as `Gosper gun`.
pub fn titled(name: &str) -> String {
    name[..1].to_uppercase()
        + &name[1..name.len().min(2)]
        + &name.get(2..).unwrap_or_default().replace('-', " ")
}
