//! Drawing a tree of numbers by clicking. Each change rewrites the tree in the link.

use super::state::{LEAF_FIELD, State, set_drawn_tree};
use crate::browser;
use crate::labs::trees::errors::DrawingError;
use crate::labs::trees::label::NodeLabel;
use crate::labs::trees::number_draft::NumberDraft;
use crate::labs::trees::source::root_choice;
use crate::shell::{Router, Step, use_router};
use crate::widgets::{Branching, Button, Field, Icon, Lab, TreeNode, TreeView};
use plyground_core::notation::Nested;
use plyground_core::search::Side;
use plyground_engine::InputError;
use plyground_engine::tree::{Search, number, read_number};
use std::{cell::RefCell, rc::Rc};
use yew::prelude::*;

/// The place of each child on the way down from the root.
type Path = Vec<u32>;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub tree: Nested,
    pub search: Search,
}

impl Editor {
    pub const MOST_NODES: usize = 400;
}

#[derive(Clone, Default, PartialEq)]
struct Selection {
    at: Path,
    /// What has been typed on the tree since the node was picked.
    draft: NumberDraft,
    error: Option<InputError>,
}

struct FlatNode {
    path: Path,
    parent: Option<usize>,
    label: NodeLabel,
}

fn flatten(node: &Nested, path: Path, side: Side, parent: Option<usize>, flat: &mut Vec<FlatNode>) {
    let label = NodeLabel {
        name: node.name.clone(),
        side: (!node.is_leaf()).then_some(side),
        value: if node.is_leaf() { number(node.value) } else { String::new() },
        ..NodeLabel::default()
    };
    let here = flat.len();
    flat.push(FlatNode { path: path.clone(), parent, label });
    for (child, place) in node.children.iter().zip(0..) {
        flatten(child, [&path[..], &[place]].concat(), side.opponent(), Some(here), flat);
    }
}

/// A leaf becomes a node above its number and the new leaf. Returns the path of the new leaf.
fn grow(tree: &mut Nested, path: &[u32], value: f64) -> Option<Path> {
    let has_room = tree.size() + 2 <= Editor::MOST_NODES && path.len() < Nested::DEEPEST;
    let node = tree.at_mut(path).filter(|_| has_room)?;
    if node.is_leaf() {
        node.children.push(Nested::leaf(std::mem::take(&mut node.value)));
    }
    node.children.push(Nested::leaf(value));
    Some([path, &[node.children.len() as u32 - 1]].concat())
}

/// A node that loses its last child becomes a leaf. Returns the path of the parent.
fn remove(tree: &mut Nested, path: &[u32]) -> Option<Path> {
    let (&place, above) = path.split_last()?;
    let parent = tree.at_mut(above)?;
    let removed = parent.children.remove(place as usize);
    if parent.is_leaf() {
        parent.value = removed.value;
    }
    Some(above.to_vec())
}

/// The tree as it stands, and the means to change it.
#[derive(Clone)]
struct Document {
    router: Router,
    tree: Rc<Nested>,
    selection: UseStateHandle<Selection>,
    /// The trees before each change, the latest last.
    history: Rc<RefCell<Vec<Nested>>>,
}

impl Document {
    fn replace(&self, tree: &Nested, step: Step) {
        if *tree != *self.tree {
            self.history.borrow_mut().push(Nested::clone(&self.tree));
            set_drawn_tree(&self.router, step, tree);
        }
    }

    fn undo(&self) {
        let earlier = self.history.borrow_mut().pop();
        if let Some(tree) = earlier {
            set_drawn_tree(&self.router, Step::New, &tree);
            self.selection.set(Selection { at: self.selection.at.clone(), ..Selection::default() });
        }
    }

    fn reshape(&self, act: impl FnOnce(&mut Nested) -> Option<Path>) {
        let mut tree = Nested::clone(&self.tree);
        if let Some(at) = act(&mut tree) {
            self.replace(&tree, Step::New);
            return self.selection.set(Selection { at, ..Selection::default() });
        }
        let no_room =
            DrawingError::NoRoom { most_nodes: Editor::MOST_NODES, most_levels: Nested::DEEPEST };
        let error = Some(InputError::new(LEAF_FIELD, no_room));
        self.selection.set(Selection { error, ..Selection::clone(&self.selection) });
    }

    fn add_child(&self, path: &[u32]) {
        self.reshape(|tree| grow(tree, path, f64::from(browser::random() % 20)));
    }

    /// With a `draft` the number is still being typed, so it is no fault if it cannot be read yet.
    fn set_leaf(&self, path: &[u32], text: &str, draft: Option<NumberDraft>) {
        let mut tree = Nested::clone(&self.tree);
        let read = read_number(text);
        if let (Ok(value), Some(leaf)) = (&read, tree.at_mut(path).filter(|node| node.is_leaf())) {
            leaf.value = *value;
            self.replace(&tree, Step::Gesture);
        }
        let error =
            read.err().filter(|_| draft.is_none()).map(|why| InputError::new(LEAF_FIELD, why));
        self.selection.set(Selection {
            at: path.to_vec(),
            draft: draft.unwrap_or_default(),
            error,
        });
    }

    fn callback<T: 'static>(&self, act: impl Fn(&Self, T) + 'static) -> Callback<T> {
        let document = self.clone();
        Callback::from(move |input| act(&document, input))
    }

    /// A callback that acts on the node at `path`.
    fn callback_at<T: 'static>(&self, path: &[u32], act: fn(&Self, &[u32], T)) -> Callback<T> {
        let path = path.to_vec();
        self.callback(move |document, input| act(document, &path, input))
    }
}

fn figure(document: &Document, flat: &Rc<Vec<FlatNode>>, selected: usize) -> Html {
    let mut nodes = Vec::new();
    for (at, FlatNode { parent, label, .. }) in flat.iter().enumerate() {
        let mut node = TreeNode { branching: Branching::Growing, ..label.node(at, *parent) };
        // No α and β stand beside it here.
        if label.side.is_some() {
            node.width = label.width_for_name().max(76.0);
        }
        nodes.push(node);
    }
    let picked = flat.clone();
    let onselect = document.callback(move |document, node: usize| {
        document.selection.set(Selection { at: picked[node].path.clone(), ..Selection::default() });
    });
    let selected_path = flat[selected].path.clone();
    let ontype = document.callback(move |document, key: String| {
        let draft = document.selection.draft.after(&key);
        document.set_leaf(&selected_path, &draft.text.clone(), Some(draft));
    });
    let grown = flat.clone();
    let ontoggle =
        document.callback(move |document, node: usize| document.add_child(&grown[node].path));
    let drawn = flat.clone();
    html! {
        <TreeView
            label="Your tree. Arrow keys pick a node, Enter adds a child, and digits set a leaf."
            nodes={Rc::new(nodes)}
            face={move |node: usize| drawn[node].label.face()}
            {selected} {onselect} {ontype} {ontoggle}
            least_scale=0.55
            is_own_work=true
        />
    }
}

#[component]
pub fn Editor(props: &Props) -> Html {
    let document = Document {
        router: use_router(),
        tree: Rc::new(props.tree.clone()),
        selection: use_state(Selection::default),
        history: use_mut_ref(Vec::new),
    };
    let mut flat = Vec::new();
    flatten(&props.tree, Path::new(), props.search.root.unwrap_or(Side::Left), None, &mut flat);
    let selected = flat.iter().position(|node| node.path == document.selection.at).unwrap_or(0);
    let flat = Rc::new(flat);
    let FlatNode { path, label, .. } = &flat[selected];

    let set_leaf = document
        .callback_at(path, |document, path, text: String| document.set_leaf(path, &text, None));
    let add_child = document.callback_at(path, |document, path, ()| document.add_child(path));
    let remove_node = document
        .callback_at(path, |document, path, ()| document.reshape(|tree| remove(tree, path)));
    let start_small = document.callback(|document, ()| {
        document.replace(&Nested::above(vec![Nested::leaf(0.0); 2]), Step::New)
    });
    let lead = html! { "Press the plus under a node to give it a child. Pick a leaf, and type its number." };
    html! {
        <Lab class="wide tree-lab editing" title="Draw a tree" {lead} figure={figure(&document, &flat, selected)}>
            <div class="fields">
                { root_choice(&props.search, &None) }
                if label.side.is_none() || document.selection.error.is_some() {
                    <Field
                        key={selected}
                        name={LEAF_FIELD}
                        label="This leaf"
                        default={label.value.clone()}
                        error={document.selection.error.clone()}
                        onchange={set_leaf}
                    />
                }
            </div>
            <div class="buttons">
                <Button
                    icon={Icon::Plus}
                    label="Add a child"
                    onclick={add_child}
                />
                <Button
                    icon={Icon::Erase}
                    label="Remove"
                    unavailable={(selected == 0).then_some("The root must stay.")}
                    onclick={remove_node}
                />
            </div>
            <div class="buttons">
                <Button
                    icon={Icon::Undo}
                    label="Undo"
                    repeats=true
                    unavailable={document.history.borrow().is_empty().then_some("Nothing has been changed.")}
                    onclick={document.callback(|document, ()| document.undo())}
                />
                <Button icon={Icon::Restart} label="Start small" onclick={start_small} />
            </div>
            <Button
                class="primary"
                icon={Icon::Check}
                label="Search it"
                onclick={document.router.updater(Step::New, |state: &mut State, ()| state.is_editing = false)}
            />
        </Lab>
    }
}

#[test]
fn a_leaf_grows_into_a_node_and_back_and_keeps_its_name() {
    let mut tree: Nested = "[b:3,5]".parse().unwrap();
    assert_eq!(grow(&mut tree, &[0], 7.0), Some(vec![0, 1]));
    assert_eq!(tree.to_string(), "[b[3,7],5]");
    remove(&mut tree, &[0, 0]);
    assert_eq!(remove(&mut tree, &[0, 0]), Some(vec![0]));
    assert_eq!(tree.to_string(), "[b:7,5]");
}
