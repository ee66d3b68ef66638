//! Grows an outline a slice at a time, so that a large one does not hold up the page.

use super::outline::{Node, Outline};
use super::state::State;
use crate::jobs::Answered;
use crate::labs::trees::values::Values;
use crate::widgets::use_after;
use plyground_core::catalogue::{Line, Position, Ruleset};
use plyground_core::search::Proof;
use plyground_engine::tree::Prove;
use rustc_hash::{FxHashMap, FxHashSet};
use std::{cell::RefCell, rc::Rc};
use yew::prelude::*;

/// No more branches are opened once the tree has this many nodes.
pub const MOST_NODES: usize = 60_000;
const NODES_A_SLICE: usize = 4000;

/// Numbers nodes so that two lines have one number exactly if they are drawn as one node.
#[derive(Default)]
struct Identities(FxHashMap<(u32, Position), u32>);

impl Identities {
    fn of_child(
        &mut self,
        state: &State,
        parent: u32,
        depth: u32,
        position: &Position,
        canonical: &Position,
    ) -> u32 {
        let context = if state.merges_transposed { depth } else { parent };
        let next = self.0.len() as u32 + 1;
        let drawn = if state.merges_symmetric { canonical } else { position };
        *self.0.entry((context, drawn.clone())).or_insert(next)
    }

    /// The ids of the start, and of the position after each move.
    fn along(&mut self, state: &State, start: &Position, line: &[u32]) -> Vec<u32> {
        let mut ids = vec![0];
        for ((_, position), depth) in start.follow(line).into_iter().zip(1..) {
            let parent = ids[ids.len() - 1];
            ids.push(self.of_child(state, parent, depth, &position, &position.canonical()));
        }
        ids
    }
}

/// For each node of a proof, its children: the move's place, and the child's number.
fn branches(proof: &Proof) -> Vec<Vec<(u32, usize)>> {
    let mut branches = vec![Vec::new(); proof.len() + 1];
    for (&(parent, choice), child) in proof.iter().zip(1..) {
        branches[parent as usize].push((choice, child));
    }
    branches
}

/// The moves of a proof at one position: the place of each, its child's number, and where it leads.
/// Those that were merged follow the one that stands for them, so that its edge can count them.
fn proof_options(
    position: &Position,
    branches: &[(u32, usize)],
    is_merged: bool,
) -> Vec<(u32, usize, Position)> {
    let all = position.options();
    let twins: Vec<Position> = all.iter().filter(|_| is_merged).map(Position::canonical).collect();
    let mut options = Vec::new();
    for &(choice, child) in branches {
        for (place, option) in all.iter().enumerate().skip(choice as usize) {
            if place == choice as usize || is_merged && twins[place] == twins[choice as usize] {
                options.push((place as u32, child, option.clone()));
            }
        }
    }
    options
}

struct Growth {
    outline: Outline,
    /// The first node that has not been looked at.
    next: usize,
    open: FxHashSet<u32>,
    closed: FxHashSet<u32>,
    /// What [`branches`] gives, if a proof is shown.
    branches: Option<Vec<Vec<(u32, usize)>>>,
    /// Each node's number in that proof.
    in_proof: Vec<usize>,
    /// Where each id is in the outline.
    places: FxHashMap<u32, usize>,
    /// The deepest node of the best line so far.
    on_best_line: Option<u32>,
}

impl Growth {
    fn new(state: &State, proof: Option<&Proof>, identities: &mut Identities) -> Self {
        let start = state.at.start();
        let mut along = |line: &Line| identities.along(state, &start, line);
        let path = along(&state.at.line);
        let root_line = state.proof.clone().filter(|_| proof.is_some()).unwrap_or_default();
        let id = along(&root_line).pop().unwrap_or(0);
        let position = start.after(&root_line);
        let root = Node::new(id, position.canonical(), position, None, 0, root_line.len() as u32);
        let branches = proof.map(branches);
        let proof_leaves =
            branches.iter().flatten().filter(|below| below.is_empty()).count() as u64;
        Self {
            next: 0,
            open: state.pinned.iter().flat_map(&mut along).chain(path.clone()).collect(),
            closed: state.closed.iter().filter_map(|line| along(line).pop()).collect(),
            branches,
            in_proof: vec![0],
            places: FxHashMap::default(),
            on_best_line: path.last().copied(),
            outline: Outline {
                nodes: vec![root],
                root_line,
                selected: 0,
                path,
                is_cut_short: false,
                is_proof: proof.is_some(),
                proof_leaves,
            },
        }
    }

    /// Adds about `count` nodes, and says whether that is all. `values` is needed only to open the best line.
    fn advance(
        &mut self,
        count: usize,
        state: &State,
        values: &Values,
        identities: &mut Identities,
    ) -> bool {
        let enough = self.outline.nodes.len().saturating_add(count);
        while (self.next + 1..enough).contains(&self.outline.nodes.len()) {
            self.open_if_wanted(self.next, state, values, identities);
            self.next += 1;
        }
        self.next == self.outline.nodes.len()
    }

    fn open_if_wanted(
        &mut self,
        at: usize,
        state: &State,
        values: &Values,
        identities: &mut Identities,
    ) {
        let outline = &mut self.outline;
        let Node { id, depth, .. } = outline.nodes[at];
        if outline.path.contains(&id) {
            outline.selected = at;
        }
        let is_asked = self.open.contains(&id);
        let is_wanted =
            (is_asked || depth < state.depth || outline.is_proof) && !self.closed.contains(&id);
        if !is_wanted || !is_asked && outline.nodes.len() >= MOST_NODES {
            outline.is_cut_short |= is_wanted;
            return;
        }
        let position = &outline.nodes[at].position;
        let options: Vec<(u32, usize, Position)> = match &self.branches {
            Some(all) => proof_options(position, &all[self.in_proof[at]], state.merges_symmetric),
            None => {
                (0..).zip(position.options()).map(|(choice, option)| (choice, 0, option)).collect()
            }
        };
        outline.nodes[at].is_open = !options.is_empty();
        for (choice, number_in_proof, option) in options {
            let canonical = option.canonical();
            let child = identities.of_child(state, id, depth + 1, &option, &canonical);
            let place = *self.places.entry(child).or_insert_with(|| {
                self.in_proof.push(number_in_proof);
                outline.nodes.push(Node::new(
                    child,
                    canonical,
                    option,
                    Some(at),
                    choice,
                    depth + 1,
                ));
                outline.nodes.len() - 1
            });
            outline.link(at, place);
        }
        if state.opens_best_line && self.on_best_line == Some(id) {
            self.on_best_line = outline.best_child(at, values).map(|child| outline.nodes[child].id);
            self.open.extend(self.on_best_line);
        }
    }
}

/// The last outline of the game stands until the next is whole.
#[hook]
pub fn use_outline(
    state: &State,
    proof: &Option<Rc<Answered<Prove>>>,
    values: &Values,
) -> Rc<Outline> {
    let game = &state.at.game;
    let redraw = use_force_update();
    let identities =
        use_memo((game.clone(), state.merges_symmetric, state.merges_transposed), |_| {
            RefCell::new(Identities::default())
        });
    let values_used = state.opens_best_line.then(|| values.clone());
    let growing = use_memo((state.clone(), proof.clone(), values_used), |_| {
        let proof = proof.as_ref().map(|answered| &answered.answer);
        RefCell::new(Some(Growth::new(state, proof, &mut identities.borrow_mut())))
    });
    let last = use_mut_ref(|| None::<(Ruleset, Rc<Outline>)>);
    let slices = use_mut_ref(|| 0_u32);

    let standing =
        last.take().filter(|(last_game, _)| last_game == game).map(|(_, outline)| outline);
    let count = if standing.is_some() { NODES_A_SLICE } else { usize::MAX };
    let grown = growing
        .borrow_mut()
        .take_if(|growth| growth.advance(count, state, values, &mut identities.borrow_mut()));
    // Each slice has a new number, which sets the timer for the next.
    let slice = growing.borrow().is_some().then(|| slices.replace_with(|count| *count + 1));
    use_after(slice, 0, move || redraw.force_update());
    let outline = match grown {
        Some(growth) => Rc::new(growth.outline),
        None => standing.expect("a new game's outline is grown whole"),
    };
    last.replace(Some((game.clone(), outline.clone())));
    outline
}

#[test]
fn merging_leaves_the_known_counts_of_tic_tac_toe() {
    let nodes = |merges_symmetric, merges_transposed, depth| {
        let mut state = State::of_tic_tac_toe();
        state.merges_symmetric = merges_symmetric;
        state.merges_transposed = merges_transposed;
        state.depth = depth;
        let identities = &mut Identities::default();
        let mut growth = Growth::new(&state, None, identities);
        while !growth.advance(100, &state, &Values::default(), identities) {}
        growth.outline.nodes.len()
    };
    assert_eq!(nodes(false, false, 3), 1 + 9 + 72 + 504);
    assert_eq!(nodes(true, false, 9), 58_524);
    assert_eq!(nodes(false, true, 9), 5_478);
    assert_eq!(nodes(true, true, 9), 765);
}
