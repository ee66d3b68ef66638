//! A recursion's calls as steps, and as a tree.

use crate::labs::knight::numbers::Numbers;
use crate::labs::knight::scene::Scene;
use crate::widgets::{
    Branching, EdgeStyle, Face, Hue, TreeNode, TreeView,
    svg::{band, markup},
};
use plyground_core::knight::algorithms::{Call, Ending};
use plyground_engine::format::{counted, decimal, fraction};
use plyground_engine::knight::TraceCalls;
use std::rc::Rc;
use yew::prelude::*;

/// A call is made, or it returns. One that makes no further call does both in one step.
#[derive(Clone, Copy, PartialEq)]
pub struct Moment {
    pub call: usize,
    pub returns: bool,
}

pub fn moments(calls: &[Call]) -> Vec<Moment> {
    let (mut moments, mut open) = (Vec::new(), Vec::<usize>::new());
    for (call, it) in calls.iter().enumerate() {
        while let Some(call) = open.pop_if(|last| Some(*last as u32) != it.parent) {
            moments.push(Moment { call, returns: true });
        }
        moments.push(Moment { call, returns: it.ending != Ending::Averaged });
        open.extend((it.ending == Ending::Averaged).then_some(call));
    }
    moments.extend(open.into_iter().rev().map(|call| Moment { call, returns: true }));
    moments
}

/// What a call returns. The program deals in numbers from 0 to 1, so there are no percentages here.
fn returned(scene: &Scene, call: &Call) -> String {
    // Each move divides by 4 or 8, so every value is a whole number of these parts.
    const PARTS: u32 = 8_u32.pow(TraceCalls::MOST_MOVES);
    if scene.look.numbers == Numbers::Fraction {
        fraction((call.value * f64::from(PARTS)).round() as u32, PARTS)
    } else {
        decimal(call.value.log10())
    }
}

/// How the narration begins, before it gives a value.
fn subject(scene: &Scene, call: &Call, returns: bool) -> String {
    let left = counted(call.moves_left, "move");
    let Some(square) = call.square.map(|square| scene.name(square)) else {
        return "This move falls off".to_owned();
    };
    match call.ending {
        _ if !returns => format!("From {square} with {left} to go"),
        Ending::Remembered => format!("{square} with {left} to go has been met before"),
        Ending::Averaged => format!("Every move from {square} is known"),
        Ending::Fell | Ending::Survived => format!("On {square} with no move to go"),
    }
}

pub fn narration(scene: &Scene, call: &Call, returns: bool) -> String {
    let (left, value) = (counted(call.moves_left, "move"), returned(scene, call));
    let Some(square) = call.square.map(|square| scene.name(square)) else {
        return "This move falls off, so it is worth 0.".to_owned();
    };
    match call.ending {
        _ if !returns => format!("From {square} with {left} to go: try each move."),
        Ending::Remembered => {
            format!("{square} with {left} to go has been met before. The memo says {value}.")
        }
        Ending::Averaged => {
            format!("Every move from {square} is known, and their mean is {value}.")
        }
        Ending::Fell | Ending::Survived => {
            format!("On {square} with no move to go: it has survived, which is worth 1.")
        }
    }
}

/// The calls on the stack at `step`, and those that they have made so far.
pub fn tree(
    scene: &Scene,
    calls: &[Call],
    moments: &[Moment],
    step: usize,
    onstep: Callback<u32>,
) -> Html {
    let (now, past) = (moments[step], &moments[..=step]);
    let stack: Vec<usize> =
        std::iter::successors(Some(now.call), |&call| calls[call].parent.map(|it| it as usize))
            .collect();
    let made = past.iter().map(|moment| moment.call).max().unwrap_or(0);
    let shown: Vec<usize> = (0..=made)
        .filter(|&call| calls[call].parent.is_none_or(|it| stack.contains(&(it as usize))))
        .collect();
    let place = |call: usize| shown.iter().position(|&it| it == call);
    let is_done = |call: usize| past.contains(&Moment { call, returns: true });
    let node = |&call: &usize| {
        let is_closed = calls[call].ending == Ending::Averaged && !stack.contains(&call);
        TreeNode {
            branching: if is_closed { Branching::Closed } else { Branching::Leaf },
            tone: if calls[call].ending == Ending::Remembered { Hue::Hit } else { Hue::Drawn }
                .into(),
            edge: if calls[call].ending == Ending::Fell {
                EdgeStyle::Worse
            } else {
                EdgeStyle::Best
            },
            ..TreeNode::card(
                call as u64,
                calls[call].parent.and_then(|parent| place(parent as usize)),
            )
        }
    };
    let face = |&call: &usize| {
        let it = calls[call];
        let name = it
            .square
            .map_or_else(|| "off".to_owned(), |square| scene.look.names.short_name(square));
        let under = if it.ending == Ending::Remembered {
            "memo".to_owned()
        } else {
            format!("{} to go", it.moves_left)
        };
        let value = if is_done(call) { returned(scene, &it) } else { "?".to_owned() };
        Face {
            picture: markup! {
                text.tree-name y="-10" { (name) }
                text.tree-note y="12" { (under) }
                (band(&value))
            },
            name: subject(scene, &it, is_done(call)),
            description: narration(scene, &it, is_done(call)),
            text: format!("{name}\n{under}\n{value}"),
            edge: String::new(),
        }
    };
    let faces: Vec<Face> = shown.iter().map(face).collect();
    let returns: Vec<u32> = shown
        .iter()
        .filter_map(|&call| moments.iter().rposition(|it| it.call == call))
        .map(|it| it as u32)
        .collect();
    let jump = onstep.reform(move |node: usize| returns[node]);
    html! {
        <TreeView
            label="The calls. Pick one to go to the step at which it returns."
            nodes={Rc::new(shown.iter().map(node).collect::<Vec<_>>())}
            face={move |node: usize| faces[node].clone()}
            selected={place(now.call).unwrap_or(0)}
            onselect={jump.clone()}
            ontoggle={jump}
        />
    }
}
