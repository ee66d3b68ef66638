//! Drawing a tree of numbers by clicking. Each change rewrites the tree in the link.

use super::source::root_choice;
use crate::browser;
use crate::labs::trees::numbers::{Typing, Writing};
use crate::shell::{Router, Step, use_router};
use crate::widgets::{Branching, Button, Field, Icon, Lab, TreeNode, TreeView};
use plyground_core::notation::Nested;
use plyground_core::search::Side;
use plyground_engine::InputError;
use plyground_engine::tree::{Search, number, read_number};
use std::{cell::RefCell, rc::Rc};
use yew::prelude::*;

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
struct Pen {
    at: Path,
    /// What has been typed on the tree since the node was picked.
    draft: Typing,
    error: Option<InputError>,
}

struct Drawn {
    path: Path,
    parent: Option<usize>,
    writing: Writing,
}

fn flatten(node: &Nested, path: Path, side: Side, parent: Option<usize>, flat: &mut Vec<Drawn>) {
    let writing = Writing {
        name: node.name.clone(),
        side: (!node.is_leaf()).then_some(side),
        value: if node.is_leaf() { number(node.value) } else { String::new() },
        ..Writing::default()
    };
    let here = flat.len();
    flat.push(Drawn { path: path.clone(), parent, writing });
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
struct Desk {
    router: Router,
    tree: Rc<Nested>,
    pen: UseStateHandle<Pen>,
    /// The trees before each change, the latest last.
    earlier: Rc<RefCell<Vec<Nested>>>,
}

impl Desk {
    fn show(&self, tree: &Nested, step: Step) {
        self.router.edit(step, |settings| {
            settings.set("game", tree.to_string());
            settings.remove("branching");
            settings.remove("step");
        });
    }

    fn replace(&self, tree: &Nested, step: Step) {
        if *tree != *self.tree {
            self.earlier.borrow_mut().push(Nested::clone(&self.tree));
            self.show(tree, step);
        }
    }

    fn undo(&self) {
        let earlier = self.earlier.borrow_mut().pop();
        if let Some(tree) = earlier {
            self.show(&tree, Step::New);
            self.pen.set(Pen { at: self.pen.at.clone(), ..Pen::default() });
        }
    }

    fn reshape(&self, act: impl FnOnce(&mut Nested) -> Option<Path>) {
        let mut tree = Nested::clone(&self.tree);
        if let Some(at) = act(&mut tree) {
            self.replace(&tree, Step::New);
            return self.pen.set(Pen { at, ..Pen::default() });
        }
        let why = format!(
            "A drawn tree has a limit of {} nodes and {} levels.",
            Editor::MOST_NODES,
            Nested::DEEPEST
        );
        self.pen.set(Pen { error: Some(InputError::new("leaf", why)), ..Pen::clone(&self.pen) });
    }

    fn add_child(&self, path: &[u32]) {
        self.reshape(|tree| grow(tree, path, f64::from(browser::random() % 20)));
    }

    /// With a `draft` the number is still being typed, so it is no fault if it cannot be read yet.
    fn set_leaf(&self, path: &[u32], text: &str, draft: Option<Typing>) {
        let mut tree = Nested::clone(&self.tree);
        let read = read_number(text);
        if let (Ok(value), Some(leaf)) = (&read, tree.at_mut(path).filter(|node| node.is_leaf())) {
            leaf.value = *value;
            self.replace(&tree, Step::Gesture);
        }
        let error = read.err().filter(|_| draft.is_none()).map(|why| InputError::new("leaf", why));
        self.pen.set(Pen { at: path.to_vec(), draft: draft.unwrap_or_default(), error });
    }

    fn callback<T: 'static>(&self, act: impl Fn(&Self, T) + 'static) -> Callback<T> {
        let desk = self.clone();
        Callback::from(move |input| act(&desk, input))
    }
}

fn figure(desk: &Desk, flat: &Rc<Vec<Drawn>>, selected: usize) -> Html {
    let mut nodes = Vec::new();
    for (at, Drawn { parent, writing, .. }) in flat.iter().enumerate() {
        let mut node = TreeNode { branching: Branching::Growing, ..writing.node(at, *parent) };
        // No α and β stand beside it here.
        if writing.side.is_some() {
            node.width = writing.width_for_name().max(76.0);
        }
        nodes.push(node);
    }
    let [drawn, picked, grown, typed] = [(); 4].map(|()| flat.clone());
    let onselect = desk.callback(move |desk, node: usize| {
        desk.pen.set(Pen { at: picked[node].path.clone(), ..Pen::default() });
    });
    let ontype = desk.callback(move |desk, key: String| {
        let draft = desk.pen.draft.after(&key);
        desk.set_leaf(&typed[selected].path, &draft.text.clone(), Some(draft));
    });
    html! {
        <TreeView
            label="Your tree. Arrow keys pick a node, Enter adds a child, and digits set a leaf."
            nodes={Rc::new(nodes)}
            face={move |node: usize| drawn[node].writing.face()}
            {selected} {onselect} {ontype}
            ontoggle={desk.callback(move |desk, node: usize| desk.add_child(&grown[node].path))}
            least_scale=0.55
            is_own_work=true
        />
    }
}

#[component]
pub fn Editor(props: &Props) -> Html {
    let desk = Desk {
        router: use_router(),
        tree: Rc::new(props.tree.clone()),
        pen: use_state(Pen::default),
        earlier: use_mut_ref(Vec::new),
    };
    let mut flat = Vec::new();
    flatten(&props.tree, Path::new(), props.search.root.unwrap_or(Side::Left), None, &mut flat);
    let selected = flat.iter().position(|node| node.path == desk.pen.at).unwrap_or(0);
    let flat = Rc::new(flat);
    let Drawn { path, writing, .. } = &flat[selected];

    let [set_at, add_at, remove_at] = [(); 3].map(|()| path.clone());
    let start_small = desk
        .callback(|desk, ()| desk.replace(&Nested::above(vec![Nested::leaf(0.0); 2]), Step::New));
    let lead = html! { "Press the plus under a node to give it a child. Pick a leaf, and type its number." };
    html! {
        <Lab class="wide tree-lab editing" title="Draw a tree" {lead} figure={figure(&desk, &flat, selected)}>
            <div class="fields">
                { root_choice(&props.search, &None) }
                if writing.side.is_none() || desk.pen.error.is_some() {
                    <Field
                        key={selected}
                        name="leaf"
                        label="This leaf"
                        default={writing.value.clone()}
                        error={desk.pen.error.clone()}
                        onchange={desk.callback(move |desk, text: String| desk.set_leaf(&set_at, &text, None))}
                    />
                }
            </div>
            <div class="buttons">
                <Button
                    icon={Icon::Plus}
                    label="Add a child"
                    onclick={desk.callback(move |desk, ()| desk.add_child(&add_at))}
                />
                <Button
                    icon={Icon::Erase}
                    label="Remove"
                    unavailable={(selected == 0).then_some("The root must stay.")}
                    onclick={desk.callback(move |desk, ()| desk.reshape(|tree| remove(tree, &remove_at)))}
                />
            </div>
            <div class="buttons">
                <Button
                    icon={Icon::Undo}
                    label="Undo"
                    repeats=true
                    unavailable={desk.earlier.borrow().is_empty().then_some("Nothing has been changed.")}
                    onclick={desk.callback(|desk, ()| desk.undo())}
                />
                <Button icon={Icon::Restart} label="Start small" onclick={start_small} />
            </div>
            <Button
                class="primary"
                icon={Icon::Check}
                label="Search it"
                onclick={desk.router.setter("edit", Step::New).reform(|()| "")}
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
