//! Why a search takes each step, in a sentence or two.

use super::{Search, Source};
use plyground_core::base::Square;
use plyground_core::notation::Nested;
use plyground_core::search::shown::{Algorithm, Bound, Frame, Happening, Shown};
use plyground_core::search::{Side, Status};

/// With a true minus sign, and `∞`.
pub fn number(value: f64) -> String {
    Nested::write_number(value).replace('-', "−").replace("inf", "∞")
}

pub fn player(side: Side) -> &'static str {
    ["Max", "Min"][side as usize]
}

/// The names that were typed. With `is_lettered`, the other nodes that are not leaves get A, B, C…
/// row by row, leaving out the letters that are taken.
pub(super) fn names(search: &Search, frame: &Frame, is_lettered: bool) -> Vec<String> {
    let mut names = vec![String::new(); frame.nodes.len()];
    if let Some(typed) = search.source.typed() {
        let mut nodes: Vec<&Nested> = Vec::new();
        for (shown, name) in frame.nodes.iter().zip(&mut names) {
            let node = shown
                .parent
                .map_or(&typed.tree, |parent| &nodes[parent].children[shown.choice as usize]);
            name.clone_from(&node.name);
            nodes.push(node);
        }
    }
    if !is_lettered {
        return names;
    }
    let mut depths = vec![0; frame.nodes.len()];
    for (node, shown) in frame.nodes.iter().enumerate() {
        depths[node] = shown.parent.map_or(0, |parent| depths[parent] + 1);
    }
    let mut unnamed: Vec<usize> = (0..names.len()).collect();
    unnamed.retain(|&node| frame.nodes[node].side.is_some() && names[node].is_empty());
    unnamed.sort_by_key(|&node| depths[node]);
    let taken = names.clone();
    let letters = (0..).map(|count| Square::new(count, 0).file_name().to_ascii_uppercase());
    for (node, letter) in unnamed.into_iter().zip(letters.filter(|letter| !taken.contains(letter)))
    {
        names[node] = letter;
    }
    names
}

pub(super) fn sentence(search: &Search, frame: &Frame, name: &str) -> String {
    let node = &frame.nodes[frame.current];
    let value = number(node.value.unwrap_or_default());
    let Some(side) = node.side else { return leaf(search, frame, name, &value) };
    let name = if name.is_empty() { "this node" } else { name };
    let (who, alpha, beta) = (player(side), number(node.alpha), number(node.beta));
    let (extreme, better) =
        if side == Side::Left { ("largest", "more") } else { ("smallest", "less") };
    match frame.happening {
        Happening::Enter | Happening::Leaf => {
            let known = match (node.alpha.is_finite(), node.beta.is_finite()) {
                _ if search.algorithm == Algorithm::Minimax => String::new(),
                (false, false) => " Neither player is sure of anything yet.".to_owned(),
                (true, false) => format!(" Max is already sure of α = {alpha} elsewhere."),
                (false, true) => format!(" Min can already hold Max to β = {beta} elsewhere."),
                (true, true) => {
                    format!(" Only a value between α = {alpha} and β = {beta} can matter.")
                }
            };
            format!("{who} moves at {name}, and wants the {extreme} value.{known}")
        }
        Happening::Weigh { value: found, before, narrows } => {
            let (is_taken, found) = (before != node.value, number(found));
            let choice = match before.map(number) {
                None => format!(
                    "{found} is the first value that {who} sees at {name}, so it is the best so far."
                ),
                Some(before) if is_taken => {
                    format!("{found} is {better} than {before}, so {who} prefers it.")
                }
                Some(before) => {
                    format!("{found} is no {better} than {before}, so {who} keeps {before}.")
                }
            };
            match side {
                _ if !narrows => choice,
                Side::Left => format!("{choice} α rises to {alpha}."),
                Side::Right => format!("{choice} β falls to {beta}."),
            }
        }
        Happening::Cut { skipped: 1 } => format!("{} The last branch is cut.", why_cut(node, name)),
        Happening::Cut { skipped } => {
            format!("{} The other {skipped} branches are cut.", why_cut(node, name))
        }
        Happening::Return => match node.bound {
            Bound::Exact => {
                format!("The {extreme} value at {name} is {value}, and it is passed up.")
            }
            Bound::AtMost => format!(
                "The value of {name} is at most {value}. That is all its parent needs to know."
            ),
            Bound::AtLeast => format!(
                "The value of {name} is at least {value}. That is all its parent needs to know."
            ),
        },
    }
}

pub(super) fn why_cut(node: &Shown, name: &str) -> String {
    let (alpha, beta) = (number(node.alpha), number(node.beta));
    match node.side {
        Some(Side::Left) if node.beta == f64::INFINITY => {
            format!("α ≥ β: Max gets ∞ at {name}, and nothing is more.")
        }
        Some(Side::Right) if node.alpha == f64::NEG_INFINITY => {
            format!("α ≥ β: Min holds {name} to −∞, and nothing is less.")
        }
        Some(Side::Left) => format!(
            "α ≥ β: Max gets at least {alpha} at {name}, but Min can have {beta} elsewhere, so Min has no reason to \
             come here."
        ),
        _ => format!(
            "α ≥ β: Min holds {name} to at most {beta}, but Max can have {alpha} elsewhere, so Max has no reason to \
             come here."
        ),
    }
}

fn leaf(search: &Search, frame: &Frame, name: &str, value: &str) -> String {
    let Source::Game { at, .. } = &search.source else {
        return match name {
            "" => format!("This leaf is worth {value}."),
            name => format!("The leaf {name} is worth {value}."),
        };
    };
    let path = std::iter::successors(Some(frame.current), |&node| frame.nodes[node].parent);
    let mut line: Vec<u32> = path.map(|node| frame.nodes[node].choice).collect();
    line.pop();
    line.reverse();
    let position = at.position().after(&line);
    match position.status() {
        Status::Turn(_) => format!(
            "The depth limit stops the search here, so the position gets an estimate: {value}."
        ),
        Status::Over(score) => match Side::winning(score) {
            Some(side) => {
                format!("{} has won here, which is worth {value}.", position.side_name(side))
            }
            None => "The game is drawn here, which is worth 0.".to_owned(),
        },
    }
}
