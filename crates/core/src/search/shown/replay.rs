//! Runs a search from its start, and fills in a [`Frame`] from the events up to one step.

use super::{Action, Algorithm, Bound, Event, Frame, FrameNode, Stage, Tally, Tree};
use crate::search::Side;
use std::ops::Range;

/// The most children shown at one node on the path.
const MOST_CHILDREN: usize = 12;
/// The same for all the nodes on the path together.
const MOST_CHILDREN_IN_ALL: usize = 240;

/// How much of what is below a node is shown.
#[derive(Clone, Copy)]
pub(super) enum Opening<'p> {
    Whole,
    Folded,
    /// Up to `width` children, among which is the first of `path`. That one is opened along the rest.
    Along {
        path: &'p [usize],
        width: usize,
    },
}

impl<'p> Opening<'p> {
    pub fn along(path: &'p [usize]) -> Self {
        let width = (MOST_CHILDREN_IN_ALL / path.len().max(1)).clamp(1, MOST_CHILDREN);
        Self::Along { path, width }
    }

    /// The children that are shown, out of `count`. They change a page at a time, so that the
    /// picture stays still from step to step.
    fn shown(self, count: usize) -> Range<usize> {
        match self {
            Self::Whole => 0..count,
            Self::Along { path: &[focus, ..], width } => {
                let first = focus / width * width;
                first..count.min(first + width)
            }
            Self::Folded | Self::Along { .. } => 0..0,
        }
    }

    fn of_child(self, place: usize) -> Self {
        match self {
            Self::Whole => Self::Whole,
            Self::Along { path: [focus, rest @ ..], width } if *focus == place => {
                Self::Along { path: rest, width }
            }
            _ => Self::Folded,
        }
    }
}

/// A node that the search is in.
struct Call<'t> {
    tree: &'t Tree,
    /// Its place in the frame, or that of its stand-in.
    shown: Option<usize>,
    /// The children that it has entered.
    entered: usize,
    /// The least and most that it can be worth, by the leaves read.
    range: (f64, f64),
    /// α and β as it was entered.
    window: (f64, f64),
}

pub(super) struct Replay<'t> {
    pub frame: Frame,
    /// At the frame's step, the child that each open call is at or has just left.
    pub path: Vec<usize>,
    /// For each node of the frame, its children there: the place among all siblings, and in the frame.
    children: Vec<Vec<(usize, usize)>>,
    stack: Vec<Call<'t>>,
    next_step: u32,
}

impl<'t> Replay<'t> {
    pub fn run(tree: &'t Tree, algorithm: Algorithm, step: u32, opening: Opening) -> Self {
        let frame = Frame {
            nodes: Vec::new(),
            current: 0,
            action: Action::Enter,
            step,
            last_step: 0,
            so_far: Tally::default(),
            total: Tally::default(),
        };
        let mut replay =
            Self { frame, path: Vec::new(), children: Vec::new(), stack: Vec::new(), next_step: 0 };
        replay.lay_out(tree, None, opening);
        let listener = &mut |event| {
            replay.record(tree, event);
            Ok(())
        };
        let value = algorithm.run(&tree, listener).expect("nothing can halt it");
        let frame = &mut replay.frame;
        frame.total.value = value;
        frame.last_step = replay.next_step - 1;
        frame.step = step.min(frame.last_step);
        replay
    }

    /// Adds a node to the frame, and what is shown below it. Returns its place there.
    fn lay_out(&mut self, tree: &Tree, parent: Option<usize>, opening: Opening) -> usize {
        let here = self.frame.nodes.len();
        let count = tree.children.len();
        let shown = opening.shown(count);
        self.children.push(Vec::new());
        self.frame.nodes.push(FrameNode {
            parent,
            choice: tree.choice,
            side: (count > 0).then_some(tree.side),
            is_folded: count > 0 && shown.is_empty(),
            stands_for: 0,
            stage: Stage::Waiting,
            value: (count == 0).then_some(tree.value),
            bound: Bound::Exact,
            bound_by_window: Bound::Exact,
            alpha: f64::NEG_INFINITY,
            beta: f64::INFINITY,
            last_step: 0,
        });
        if shown.is_empty() {
            return here;
        }
        for place in shown.start.saturating_sub(1)..count.min(shown.end + 1) {
            let child = self.lay_out(&tree.children[place], Some(here), opening.of_child(place));
            self.children[here].push((place, child));
            // The neighbour on each side stands in for all that are beyond it too.
            let unshown = match place {
                _ if place < shown.start => shown.start,
                _ if place == shown.end => count - shown.end,
                _ => 0,
            };
            if unshown > 1 {
                self.frame.nodes[child].stands_for = unshown as u32;
            }
        }
        here
    }

    fn record(&mut self, root: &'t Tree, event: Event) {
        if let Event::Leaf(_) | Event::Enter { .. } = event {
            self.descend(root, event);
        }
        let Some(call) = self.stack.last_mut() else { return };
        let entered = call.entered;
        let skipped = call.tree.children.len() - entered;
        if event == Event::Cut {
            if skipped == 0 {
                return;
            }
            // A child that is not seen might be anything.
            call.include_child((f64::NEG_INFINITY, f64::INFINITY));
        }
        let Call { shown, range, window, .. } = *call;
        let step = self.next_step;
        let has_happened = step <= self.frame.step;
        self.next_step += 1;
        self.frame.total.count(event);
        if has_happened {
            self.frame.so_far.count(event);
        }
        if step == self.frame.step {
            self.path = self.stack.iter().map(|call| call.entered.saturating_sub(1)).collect();
        }
        if let Some(shown) = shown {
            self.frame.nodes[shown].last_step = step;
            if event == Event::Cut {
                self.skip(shown, entered, step);
            }
            if has_happened {
                self.frame.current = shown;
                let node = &mut self.frame.nodes[shown];
                self.frame.action = node.apply(event, range, window, skipped as u32);
            }
        }
        if let Event::Leaf(_) | Event::Return(_) = event {
            self.stack.pop();
            if let Some(parent) = self.stack.last_mut() {
                parent.include_child(range);
            }
        }
    }

    fn descend(&mut self, root: &'t Tree, event: Event) {
        let mut tree = root;
        let mut shown = Some(0);
        if let Some(parent) = self.stack.last_mut() {
            let place = parent.entered;
            parent.entered += 1;
            tree = &parent.tree.children[place];
            let siblings = parent.shown.map_or(&[][..], |parent| &self.children[parent]);
            let found = siblings.binary_search_by_key(&place, |&(place, _)| place);
            shown = found.ok().map(|at| siblings[at].1);
        }
        let nothing_yet = f64::NEG_INFINITY * f64::from(tree.side.sign());
        let at_first = if tree.children.is_empty() { tree.value } else { nothing_yet };
        let window = match event {
            Event::Enter { alpha, beta } => (alpha, beta),
            _ => (f64::NEG_INFINITY, f64::INFINITY),
        };
        self.stack.push(Call { tree, shown, entered: 0, range: (at_first, at_first), window });
    }

    /// Marks the children of `parent` from the place `first` on, and all below them.
    fn skip(&mut self, parent: usize, first: usize, step: u32) {
        let mut skipped = self.children[parent].clone();
        skipped.retain(|&(place, _)| place >= first);
        while let Some((_, node)) = skipped.pop() {
            skipped.extend(&self.children[node]);
            self.frame.nodes[node].last_step = step;
            if step <= self.frame.step {
                self.frame.nodes[node].stage = Stage::Skipped;
            }
        }
    }
}

impl Call<'_> {
    /// Takes account of a child whose value is in this range.
    fn include_child(&mut self, (least, most): (f64, f64)) {
        let better = if self.tree.side == Side::Left { f64::max } else { f64::min };
        self.range = (better(self.range.0, least), better(self.range.1, most));
    }
}

impl FrameNode {
    fn apply(
        &mut self,
        event: Event,
        (least, most): (f64, f64),
        window: (f64, f64),
        skipped: u32,
    ) -> Action {
        match event {
            Event::Enter { alpha, beta } => {
                self.stage = Stage::Searching;
                (self.alpha, self.beta) = (alpha, beta);
                Action::Enter
            }
            Event::Leaf(_) => {
                self.stage = Stage::Done;
                Action::Leaf
            }
            Event::Compare { value, best, alpha, beta } => {
                let narrows = (alpha, beta) != (self.alpha, self.beta);
                (self.alpha, self.beta) = (alpha, beta);
                Action::Compare { value, before: self.value.replace(best), narrows }
            }
            Event::Cut => Action::Cut { skipped },
            Event::Return(value) => {
                self.stage = Stage::Done;
                self.bound = match value {
                    _ if least == most => Bound::Exact,
                    _ if value == most => Bound::AtMost,
                    _ => Bound::AtLeast,
                };
                self.bound_by_window = match window {
                    (alpha, _) if value <= alpha => Bound::AtMost,
                    (_, beta) if value >= beta => Bound::AtLeast,
                    _ => Bound::Exact,
                };
                Action::Return
            }
        }
    }
}
