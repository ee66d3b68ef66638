//! A step of the search, as the tree view wants it.

use crate::labs::trees::label::{NodeLabel, staged};
use crate::labs::trees::position::card_picture;
use crate::labs::trees::words::node::{board_description, board_name};
use crate::widgets::svg::{Markup, band, markup, path};
use crate::widgets::{Accent, Face, Hue, Tone, TreeNode};
use plyground_core::catalogue::Position;
use plyground_core::search::Side;
use plyground_core::search::shown::{Algorithm, Bound, Frame, FrameNode, Stage};
use plyground_engine::tree::{GamePosition, Search, Source, Traced};
use std::rc::Rc;
use yew::Callback;

pub fn figure(search: &Search, traced: &Traced) -> (Rc<Vec<TreeNode>>, Callback<usize, Face>) {
    let frame = traced.frame.clone();
    let with_window = search.algorithm == Algorithm::AlphaBeta;
    let labels: Vec<NodeLabel> = (frame.nodes.iter().zip(&traced.names))
        .map(|(shown, name)| NodeLabel::of(shown, name, with_window && !shown.is_folded))
        .collect();
    let nodes = tree_nodes(search, traced, &labels);
    let positions = match &search.source {
        Source::Game { at, .. } => positions(at, &frame),
        _ => Vec::new(),
    };
    let face = move |node: usize| {
        let shown = &frame.nodes[node];
        let label = &labels[node];
        match positions.get(node) {
            _ if shown.stands_for > 0 => label.face(),
            Some(position) => {
                let last_move =
                    shown.parent.map(|parent| positions[parent].move_name(shown.choice));
                board_face(shown, label, position, last_move)
            }
            None => {
                let face = label.face();
                Face { picture: markup! { (face.picture) (fold_mark(shown, 25)) }, ..face }
            }
        }
    };
    (Rc::new(nodes), Callback::from(face))
}

/// The position at each node of a game's tree.
fn positions(root: &GamePosition, frame: &Frame) -> Vec<Position> {
    let mut positions: Vec<Position> = Vec::new();
    for shown in &frame.nodes {
        positions.push(match shown.parent {
            Some(parent) => positions[parent].after(&[shown.choice]),
            None => root.position(),
        });
    }
    positions
}

fn tree_nodes(search: &Search, traced: &Traced, labels: &[NodeLabel]) -> Vec<TreeNode> {
    let maximiser = match &search.source {
        Source::Game { at, .. } => Some(search.maximiser(at)),
        _ => None,
    };
    let mut nodes: Vec<TreeNode> = Vec::new();
    for (index, (shown, label)) in traced.frame.nodes.iter().zip(labels).enumerate() {
        // A hash of the path from the root, since a node's index changes as branches fold.
        let key = shown.parent.map_or(1, |parent| {
            nodes[parent].key.wrapping_mul(1_000_003).wrapping_add(shown.choice.into())
        });
        let is_stand_in = shown.stands_for > 0;
        let mut node = TreeNode { key, ..label.node(index, shown.parent) };
        if maximiser.is_some() && !is_stand_in {
            let has_window = search.algorithm == Algorithm::AlphaBeta
                && shown.side.is_some()
                && !shown.is_folded;
            node = TreeNode::card(key, shown.parent);
            if has_window {
                node.width = 164.0;
            }
        } else if shown.is_folded && !is_stand_in && label.name.is_empty() {
            node.width = 72.0;
        }
        let mut node = staged(&traced.frame, index, node);
        if let Some(maximiser) = maximiser
            && shown.stage != Stage::Skipped
            && !is_stand_in
        {
            node.tone = board_tone(shown, maximiser, traced.depth.is_some());
        }
        nodes.push(node);
    }
    nodes
}

/// On a board, a colour says who wins, as it does in Explore.
fn board_tone(shown: &FrameNode, maximiser: Side, has_depth_limit: bool) -> Tone {
    // An estimate is a fraction, or a 0 that cannot be told from a draw.
    let is_known = shown.stage == Stage::Done
        && shown.bound == Bound::Exact
        && shown.value.is_some_and(|value| value.fract() == 0.0);
    let score = shown.value.unwrap_or_default() as i32 * maximiser.sign();
    if is_known && (!has_depth_limit || score != 0) {
        Hue::of(Side::winning(score)).into()
    } else {
        Hue::Drawn.with(Accent::Guess)
    }
}

fn board_face(
    shown: &FrameNode,
    label: &NodeLabel,
    position: &Position,
    last_move: Option<String>,
) -> Face {
    // A position's value is not on show until the search has been there.
    let is_reached = matches!(shown.stage, Stage::Searching | Stage::Done);
    let value = if is_reached { label.value.as_str() } else { "" };
    let triangle = match shown.side {
        Some(Side::Left) => "M12-43l6-10 6 10z",
        Some(Side::Right) => "M12-53l6 10 6-10z",
        None => "",
    };
    let mut lines = vec![position.diagram().text(), value.to_owned()];
    lines.extend(label.window_lines());
    Face {
        picture: markup! {
            (card_picture(position, last_move.as_deref()))
            (path("tree-role", triangle))
            @if !value.is_empty() { (band(value)) }
            (label.window_markup(39.0, -4.0))
            (fold_mark(shown, 39))
        },
        name: board_name(last_move.as_deref()).to_owned(),
        description: board_description(last_move.as_deref(), label),
        text: lines.join("\n"),
        edge: last_move.unwrap_or_default(),
    }
}

/// Under a node whose children are not drawn.
fn fold_mark(shown: &FrameNode, top: u32) -> Markup {
    markup! {
        @if shown.is_folded { (path("tree-stub", &format!("M-12 {}l12-12v13m0-13l12 12", top + 12))) }
    }
}
