//! What the nodes of a tree of numbers are called.

use super::Search;
use plyground_core::base::Square;
use plyground_core::notation::Nested;
use plyground_core::search::shown::Frame;

/// For each node of the frame, the name that was typed for it, or a blank.
pub(super) fn typed_names(search: &Search, frame: &Frame) -> Vec<String> {
    let Some(typed) = search.source.typed() else {
        return vec![String::new(); frame.nodes.len()];
    };
    let mut nodes: Vec<&Nested> = Vec::new();
    for shown in &frame.nodes {
        nodes.push(match shown.parent {
            Some(parent) => &nodes[parent].children[shown.choice as usize],
            None => &typed.tree,
        });
    }
    nodes.iter().map(|node| node.name.clone()).collect()
}

/// The same, but the other nodes that are not leaves get A, B, C… row by row, leaving out the
/// letters that are taken.
pub(super) fn lettered_names(search: &Search, frame: &Frame) -> Vec<String> {
    let mut names = typed_names(search, frame);
    let mut depths = vec![0; frame.nodes.len()];
    for (node, shown) in frame.nodes.iter().enumerate() {
        depths[node] = shown.parent.map_or(0, |parent| depths[parent] + 1);
    }
    let mut unnamed: Vec<usize> = (0..names.len()).collect();
    unnamed.retain(|&node| frame.nodes[node].side.is_some() && names[node].is_empty());
    unnamed.sort_by_key(|&node| depths[node]);

    let taken = names.clone();
    let letters = (0..).map(|count| Square::new(count, 0).file_name().to_ascii_uppercase());
    let free_letters = letters.filter(|letter| !taken.contains(letter));
    for (node, letter) in unnamed.into_iter().zip(free_letters) {
        names[node] = letter;
    }
    names
}
