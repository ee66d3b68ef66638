//! A step of the search, as the tree view wants it.

use crate::labs::trees::numbers::{Writing, staged};
use crate::labs::trees::position::card_picture;
use crate::widgets::svg::{Markup, band, path};
use crate::widgets::{Accent, Face, Hue, TreeNode};
use plyground_core::catalogue::Position;
use plyground_core::search::Side;
use plyground_core::search::shown::{Algorithm, Bound, Stage};
use plyground_engine::tree::{Search, Source, Traced};
use std::rc::Rc;
use yew::Callback;

/// Under a node whose children are not drawn.
fn stub(top: u32) -> Markup {
    path("tree-stub", &format!("M-12 {}l12-12v13m0-13l12 12", top + 12))
}

pub fn figure(search: &Search, traced: &Traced) -> (Rc<Vec<TreeNode>>, Callback<usize, Face>) {
    let (frame, with_window) = (traced.frame.clone(), search.algorithm == Algorithm::AlphaBeta);
    let write = |(shown, name): (_, &String)| Writing::of(shown, name, with_window);
    let writings: Vec<Writing> = frame.nodes.iter().zip(&traced.names).map(write).collect();
    let is_game = matches!(search.source, Source::Game { .. });

    let (mut nodes, mut positions) = (Vec::<TreeNode>::new(), Vec::<Position>::new());
    for (at, (shown, writing)) in frame.nodes.iter().zip(&writings).enumerate() {
        let key = shown.parent.map_or(1, |parent| {
            nodes[parent].key.wrapping_mul(1_000_003).wrapping_add(shown.choice.into())
        });
        let mut node = TreeNode { key, ..writing.node(at, shown.parent) };
        if let Source::Game { at, .. } = &search.source {
            positions.push(
                shown.parent.map_or_else(
                    || at.position(),
                    |parent| positions[parent].after(&[shown.choice]),
                ),
            );
        }
        if is_game && shown.stands_for == 0 {
            let has_window = with_window && shown.side.is_some() && !shown.is_folded;
            node = TreeNode {
                width: if has_window { 164.0 } else { 76.0 },
                ..TreeNode::card(key, shown.parent)
            };
        } else if shown.is_folded && shown.stands_for == 0 && writing.name.is_empty() {
            node.width = 72.0;
        }
        let mut node = staged(&frame, at, node);
        // On a board, a colour says who wins, as it does in Explore.
        if let (Source::Game { at, .. }, true) =
            (&search.source, shown.stage != Stage::Skipped && shown.stands_for == 0)
        {
            let is_known = shown.stage == Stage::Done
                && shown.bound == Bound::Exact
                && shown.value.is_some_and(|it| it.fract() == 0.0);
            let score = shown.value.unwrap_or_default() as i32 * search.maximiser(at).sign();
            node.tone = if is_known && (traced.depth.is_none() || score != 0) {
                Hue::of(Side::winning(score)).into()
            } else {
                Hue::Drawn.with(Accent::Guess)
            };
        }
        nodes.push(node);
    }

    let face = move |at: usize| {
        let shown = &frame.nodes[at];
        if shown.stands_for > 0 {
            return writings[at].face();
        }
        let writing = Writing {
            window: writings[at].window.clone().filter(|_| !shown.is_folded),
            ..writings[at].clone()
        };
        let (face, stub) = (
            writing.face(),
            if shown.is_folded { stub(if is_game { 39 } else { 25 }) } else { Markup::default() },
        );
        let Some(position) = positions.get(at) else {
            return Face { picture: face.picture + stub, ..face };
        };

        let edge = shown.parent.map(|parent| positions[parent].move_name(shown.choice));
        // A position's value is not on show until the search has been there.
        let value = if matches!(shown.stage, Stage::Waiting | Stage::Skipped) {
            ""
        } else {
            &writing.value
        };
        let foot = if value.is_empty() { Markup::default() } else { band(value) };
        Face {
            picture: card_picture(position, edge.as_deref())
                + path(
                    "tree-role",
                    shown.side.map_or("", |side| {
                        ["M12-43l6-10 6 10z", "M12-53l6 10 6-10z"][side as usize]
                    }),
                )
                + foot
                + writing.window_markup(39.0, -4.0)
                + stub,
            name: edge.as_deref().unwrap_or("The root").to_owned(),
            description: format!("{}: {}", edge.as_deref().unwrap_or("The root"), face.description),
            text: format!("{}\n{value}{}", position.diagram().text(), writing.window_text()),
            edge: edge.unwrap_or_default(),
        }
    };
    (Rc::new(nodes), Callback::from(face))
}
