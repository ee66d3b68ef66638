//! The part of a game's tree that is open. It takes only the rules; values come from the worker.

use crate::labs::trees::values::Values;
use plyground_core::catalogue::{Line, Position};
use plyground_core::search::Appraisal;

pub struct Node {
    /// The same for the same node from one outline to the next.
    pub id: u32,
    pub position: Position,
    pub canonical: Position,
    pub parent: Option<usize>,
    /// Other parents, where transpositions are merged.
    pub joins: Vec<usize>,
    /// The place of its move among its parent's.
    pub choice: u32,
    /// How many of its parent's moves it stands for, where symmetric ones are merged.
    pub moves: u32,
    pub depth: u32,
    pub children: Vec<usize>,
    pub is_open: bool,
}

pub struct Outline {
    /// Row by row.
    pub nodes: Vec<Node>,
    /// The moves that lead to the root.
    pub root_line: Line,
    /// The position's node, or the last on the way to it.
    pub selected: usize,
    /// The ids on the way to the position.
    pub path: Vec<u32>,
    pub is_cut_short: bool,
    pub is_proof: bool,
    /// The leaves of the whole proof, even where its branches are closed or joined.
    pub proof_leaves: u64,
}

impl PartialEq for Outline {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Outline {
    pub fn link(&mut self, parent: usize, child: usize) {
        let is_new = !self.nodes[parent].children.contains(&child);
        if is_new {
            self.nodes[parent].children.push(child);
        }
        let child = &mut self.nodes[child];
        if child.parent == Some(parent) {
            child.moves += 1;
        } else if is_new {
            child.joins.push(parent);
        }
    }

    pub fn line(&self, node: usize) -> Line {
        let up =
            std::iter::successors(Some(&self.nodes[node]), |node| Some(&self.nodes[node.parent?]));
        let choices: Vec<u32> =
            up.filter(|node| node.parent.is_some()).map(|node| node.choice).collect();
        self.root_line.iter().chain(choices.iter().rev()).copied().collect()
    }

    pub fn holds_position(&self, node: usize) -> bool {
        self.path.contains(&self.nodes[node].id)
    }

    pub fn shows_position(&self) -> bool {
        self.path.last() == Some(&self.nodes[self.selected].id)
    }

    pub fn value(&self, node: usize, values: &Values) -> Option<Appraisal> {
        values.of_canonical(&self.nodes[node].canonical)
    }

    /// Makes each estimate agree with those of the node's children, from the bottom up.
    pub fn back_up(&self, values: &Values) {
        for node in self.nodes.iter().rev() {
            let children = node.children.iter().map(|&child| &self.nodes[child].canonical);
            values.back_up(&node.canonical, children);
        }
    }

    /// The first of the best, once all have values.
    pub fn best_child(&self, node: usize, values: &Values) -> Option<usize> {
        let side = self.nodes[node].position.status().mover()?;
        let merit = |&child: &usize| Some((self.value(child, values)?.merit(side), child));
        let merits: Vec<_> = self.nodes[node].children.iter().map(merit).collect::<Option<_>>()?;
        merits.into_iter().rev().max_by_key(|&(merit, _)| merit).map(|(_, child)| child)
    }
}

impl Node {
    pub fn new(
        id: u32,
        canonical: Position,
        position: Position,
        parent: Option<usize>,
        choice: u32,
        depth: u32,
    ) -> Self {
        Self {
            id,
            position,
            canonical,
            parent,
            joins: Vec::new(),
            choice,
            moves: 0,
            depth,
            children: Vec::new(),
            is_open: false,
        }
    }
}
