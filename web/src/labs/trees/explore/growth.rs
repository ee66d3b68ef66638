//! Grows an outline a slice at a time, so that a large one does not hold up the page.

use super::outline::{Node, Outline};
use super::scene::Scene;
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
        scene: &Scene,
        parent: u32,
        depth: u32,
        position: &Position,
        canonical: &Position,
    ) -> u32 {
        let context = if scene.merges_transposed { depth } else { parent };
        let next = self.0.len() as u32 + 1;
        *self
            .0
            .entry((context, if scene.merges_symmetric { canonical } else { position }.clone()))
            .or_insert(next)
    }

    /// Of the start, and of the position after each move.
    fn along(&mut self, scene: &Scene, start: &Position, line: &[u32]) -> Vec<u32> {
        let mut ids = vec![0];
        for ((_, position), depth) in start.follow(line).into_iter().zip(1..) {
            ids.push(self.of_child(
                scene,
                ids[ids.len() - 1],
                depth,
                &position,
                &position.canonical(),
            ));
        }
        ids
    }
}

/// For each node of a proof, its children: the move's place, and the child's number.
fn branches(proof: &Proof) -> Vec<Vec<(u32, usize)>> {
    let mut branches = vec![Vec::new(); proof.len() + 1];
    proof
        .iter()
        .zip(1..)
        .for_each(|(&(parent, choice), child)| branches[parent as usize].push((choice, child)));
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
    /// Of a proof; and each node's number in it.
    branches: Option<Vec<Vec<(u32, usize)>>>,
    in_proof: Vec<usize>,
    /// Of each id in the outline.
    places: FxHashMap<u32, usize>,
    on_best_line: Option<u32>,
}

impl Growth {
    fn new(scene: &Scene, proof: Option<&Proof>, identities: &mut Identities) -> Self {
        let start = scene.at.start();
        let mut along = |line: &Line| identities.along(scene, &start, line);
        let path = along(&scene.at.line);
        let root_line = scene.proof.clone().filter(|_| proof.is_some()).unwrap_or_default();
        let (id, position) = (along(&root_line).pop().unwrap_or(0), start.after(&root_line));
        let root = Node::new(id, position.canonical(), position, None, 0, root_line.len() as u32);
        let branches = proof.map(branches);
        let proof_leaves =
            branches.iter().flatten().filter(|below| below.is_empty()).count() as u64;
        Self {
            next: 0,
            open: scene.pinned.iter().flat_map(&mut along).chain(path.clone()).collect(),
            closed: scene.closed.iter().filter_map(|line| along(line).pop()).collect(),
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
        scene: &Scene,
        values: &Values,
        identities: &mut Identities,
    ) -> bool {
        let enough = self.outline.nodes.len().saturating_add(count);
        while (self.next + 1..enough).contains(&self.outline.nodes.len()) {
            self.open_if_wanted(self.next, scene, values, identities);
            self.next += 1;
        }
        self.next == self.outline.nodes.len()
    }

    fn open_if_wanted(
        &mut self,
        at: usize,
        scene: &Scene,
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
            (is_asked || depth < scene.depth || outline.is_proof) && !self.closed.contains(&id);
        if !is_wanted || !is_asked && outline.nodes.len() >= MOST_NODES {
            outline.is_cut_short |= is_wanted;
            return;
        }
        let position = &outline.nodes[at].position;
        let options: Vec<(u32, usize, Position)> = match &self.branches {
            Some(all) => proof_options(position, &all[self.in_proof[at]], scene.merges_symmetric),
            None => {
                (0..).zip(position.options()).map(|(choice, option)| (choice, 0, option)).collect()
            }
        };
        outline.nodes[at].is_open = !options.is_empty();
        for (choice, step, option) in options {
            let canonical = option.canonical();
            let child = identities.of_child(scene, id, depth + 1, &option, &canonical);
            let place = *self.places.entry(child).or_insert_with(|| {
                self.in_proof.push(step);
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
        if scene.opens_best_line && self.on_best_line == Some(id) {
            self.on_best_line = outline.best_child(at, values).map(|child| outline.nodes[child].id);
            self.open.extend(self.on_best_line);
        }
    }
}

/// The last outline of the game stands until the next is whole.
#[hook]
pub fn use_outline(
    scene: &Scene,
    proof: &Option<Rc<Answered<Prove>>>,
    values: &Values,
) -> Rc<Outline> {
    let (game, redraw) = (&scene.at.game, use_force_update());
    let identities =
        use_memo((game.clone(), scene.merges_symmetric, scene.merges_transposed), |_| {
            RefCell::new(Identities::default())
        });
    let growing = use_memo(
        (scene.clone(), proof.clone(), scene.opens_best_line.then(|| values.clone())),
        |_| {
            RefCell::new(Some(Growth::new(
                scene,
                proof.as_ref().map(|it| &it.answer),
                &mut identities.borrow_mut(),
            )))
        },
    );
    let (last, slices) = (use_mut_ref(|| None::<(Ruleset, Rc<Outline>)>), use_mut_ref(|| 0_u32));
    let standing = last.take().filter(|it| it.0 == *game).map(|it| it.1);
    let count = if standing.is_some() { NODES_A_SLICE } else { usize::MAX };
    let grown = growing
        .borrow_mut()
        .take_if(|it| it.advance(count, scene, values, &mut identities.borrow_mut()));
    let slice = growing.borrow().is_some().then(|| slices.replace_with(|count| *count + 1));
    use_after(slice, 0, move || redraw.force_update());
    let outline = grown
        .map(|it| Rc::new(it.outline))
        .or(standing)
        .expect("a new game's outline is grown whole");
    last.replace(Some((game.clone(), outline.clone())));
    outline
}

#[test]
fn merging_leaves_the_known_counts_of_tic_tac_toe() {
    use plyground_engine::{FromSettings, Settings};
    let nodes = |flags: &[&str], depth| {
        let settings: Settings =
            flags.iter().map(|&flag| (flag, "on")).chain([("depth", depth)]).collect();
        let scene = Scene::from_settings(&settings).unwrap();
        let identities = &mut Identities::default();
        let mut growth = Growth::new(&scene, None, identities);
        while !growth.advance(100, &scene, &Values::default(), identities) {}
        growth.outline.nodes.len()
    };
    assert_eq!(nodes(&[], "3"), 1 + 9 + 72 + 504);
    assert_eq!(nodes(&["symmetry"], "9"), 58_524);
    assert_eq!(nodes(&["transpositions"], "9"), 5_478);
    assert_eq!(nodes(&["symmetry", "transpositions"], "9"), 765);
}
