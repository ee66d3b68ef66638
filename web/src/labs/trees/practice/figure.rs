//! The exercise as a tree: blank, as the student has it, or with its key.

use super::work::Work;
use crate::labs::trees::numbers::{Writing, staged, tone};
use crate::widgets::{Branching, EdgeStyle, Face, Hue, TreeNode};
use plyground_engine::tree::{Traced, number, read_number};
use std::rc::Rc;
use yew::Callback;

pub type Figure = (Rc<Vec<TreeNode>>, Callback<usize, Face>);

fn figure(nodes: Vec<TreeNode>, writings: Vec<Writing>) -> Figure {
    (Rc::new(nodes), Callback::from(move |node: usize| writings[node].face()))
}

pub fn key(Traced { frame, names, .. }: &Traced) -> Figure {
    let writings: Vec<_> =
        frame.nodes.iter().zip(names).map(|(shown, name)| Writing::of(shown, name, true)).collect();
    let node = |(at, writing): (usize, &Writing)| {
        staged(frame, at, writing.node(at, frame.nodes[at].parent))
    };
    figure(writings.iter().enumerate().map(node).collect(), writings)
}

/// `wrong` is the node of the first mistake.
pub fn attempt(Traced { frame, names, .. }: &Traced, work: &Work, wrong: Option<usize>) -> Figure {
    let (mut nodes, mut writings) = (Vec::<TreeNode>::new(), Vec::new());
    for (at, shown) in frame.nodes.iter().enumerate() {
        let is_below_a_cut = shown.parent.is_some_and(|parent| {
            [EdgeStyle::Cut, EdgeStyle::Skipped].contains(&nodes[parent].edge)
        });
        let is_skipped = is_below_a_cut || work.cuts.contains(&at);
        let written = |column| match (work.text(column, at), read_number(work.text(column, at))) {
            (_, Ok(infinite)) if infinite.is_infinite() => number(infinite),
            (text, _) => text
                .replace('-', "−")
                .replace("<=", "≤")
                .replace(">=", "≥")
                .chars()
                .take(8)
                .collect(),
        };
        let is_open = shown.side.is_some() && !is_skipped;
        let writing = Writing {
            side: shown.side,
            name: names[at].clone(),
            value: match shown.side {
                None => number(shown.value.unwrap_or_default()),
                Some(_) if is_open => written(0),
                Some(_) => String::new(),
            },
            window: (work.with_window && is_open).then(|| [1, 2].map(written)),
            state: if is_skipped { "cut" } else { "" },
            is_stand_in: false,
        };
        nodes.push(TreeNode {
            branching: if at == 0 || is_below_a_cut {
                Branching::Leaf
            } else {
                Branching::Cuttable
            },
            tone: if wrong == Some(at) { Hue::Wrong.into() } else { tone(shown.side, is_skipped) },
            edge: if is_below_a_cut {
                EdgeStyle::Skipped
            } else if is_skipped {
                EdgeStyle::Cut
            } else {
                EdgeStyle::Seen
            },
            ..writing.node(at, shown.parent)
        });
        writings.push(writing);
    }
    figure(nodes, writings)
}
