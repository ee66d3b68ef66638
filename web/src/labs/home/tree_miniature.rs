//! The end of a game of tic-tac-toe. It uses the rules directly, to leave the catalogue out of this bundle.

use super::words;
use crate::boards::{ValueLabel, marks};
use crate::jobs::use_job;
use crate::widgets::{
    EdgeStyle, Face, TreeNode, TreeView,
    svg::{band, markup},
};
use plyground_core::catalogue::Features;
use plyground_core::games::{Diagram, Presented};
use plyground_core::search::{Game, Side};
use plyground_engine::tree::AppraiseTicTacToe;
use std::rc::Rc;
use yew::prelude::*;

/// Cells, row by row. Three are left, and all three results can still happen.
const ENDGAME: [u16; 6] = [0, 1, 2, 4, 3, 8];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub beat: u32,
}

#[component]
pub fn Miniature(props: &Props) -> Html {
    let game = use_memo((), |()| AppraiseTicTacToe::game());
    let turns = ENDGAME.into_iter().zip([Side::Left, Side::Right].into_iter().cycle());
    let root = turns.fold(game.start(), |position, (cell, side)| game.play(&position, side, cell));
    // Each position, with the place of its parent.
    let mut tree = vec![(root, None::<usize>)];
    for option in game.options(&root) {
        let parent = tree.len();
        tree.push((option, Some(0)));
        tree.extend(game.options(&option).map(|reply| (reply, Some(parent))));
    }
    let job =
        use_job(Some(AppraiseTicTacToe(tree.iter().map(|&(position, _)| position).collect())));
    let value_label = |node: usize| {
        Some(ValueLabel::new(job.fresh()?[node], Features::PLAIN, |side| game.side_name(side)))
    };
    let value_labels: Vec<_> = (0..tree.len()).map(value_label).collect();

    let tone = |node: usize| {
        value_labels[node].as_ref().map(|value_label| value_label.tone).unwrap_or_default()
    };
    let node = |(node, &(_, parent)): (usize, &(_, Option<usize>))| TreeNode {
        tone: tone(node),
        edge: if parent.map(tone) == Some(tone(node)) { EdgeStyle::Best } else { EdgeStyle::Worse },
        ..TreeNode::card(node as u64, parent)
    };
    let nodes = Rc::new(tree.iter().enumerate().map(node).collect::<Vec<_>>());
    let selected = props.beat as usize % nodes.len();
    let caption = value_labels[selected]
        .as_ref()
        .map(|value_label| words::with_perfect_play(&value_label.result));
    let face = move |node: usize| {
        let Diagram::Marks(board) = game.diagram(&tree[node].0) else { return Face::default() };
        let value = value_labels[node]
            .as_ref()
            .map(|value_label| band(&value_label.result))
            .unwrap_or_default();
        let picture = markup! {
            g transform="translate(-27 -34) scale(.54)" { (marks::picture(&board, None)) }
            (value)
        };
        Face { picture, ..Face::default() }
    };
    html! {
        <>
            <div class="miniature-figure"><TreeView label="" {nodes} {selected} {face} still=true /></div>
            <span class="caption">{ caption }</span>
        </>
    }
}
