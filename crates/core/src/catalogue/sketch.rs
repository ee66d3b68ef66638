//! Forms as small trees, and each step of a simplification in words. In a sentence, a value stands
//! between backticks, for the page to set in type.

use crate::base::text::listed;
use crate::search::Side;
use crate::values::working::{Form, Rule, Step};
use crate::values::{SIDES, Store, Value};
use std::collections::VecDeque;

const MOST_NODES: usize = 26;
const MOST_OPTIONS: u64 = 5;
const LONGEST_LABEL: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Role {
    Plain,
    /// The step takes it away.
    Going,
    /// It is why.
    Reason,
}

/// A node of a tree. Each comes after its parent.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct SketchNode {
    /// Its parent, and whose option it is.
    pub from: Option<(usize, Side)>,
    /// Its value, unless that is long or is still to be found.
    pub label: String,
    pub role: Role,
    /// It has options that are not drawn.
    pub is_folded: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Scene {
    pub tree: Vec<SketchNode>,
    pub sentence: String,
}

pub fn player(side: Side) -> &'static str {
    ["Left", "Right"][side as usize]
}

pub(super) fn quoted(store: &mut Store, value: Value) -> String {
    store.text(value, 60).map_or_else(|| "a long form".to_owned(), |text| format!("`{text}`"))
}

fn sprig(store: &mut Store, value: Value, from: Option<(usize, Side)>) -> SketchNode {
    let label = store.text(value, LONGEST_LABEL).unwrap_or_else(|| "…".to_owned());
    SketchNode { from, label, role: Role::Plain, is_folded: store.as_closed(value).is_none() }
}

fn unfold(store: &mut Store, tree: &mut Vec<SketchNode>, at: usize, options: &[(Side, Value)]) {
    tree[at].is_folded = false;
    tree.extend(options.iter().map(|&(side, option)| sprig(store, option, Some((at, side)))));
}

fn options(store: &mut Store, value: Value, most: u64) -> Vec<(Side, Value)> {
    SIDES
        .into_iter()
        .flat_map(|side| {
            store.listed_options(value, side, most).into_iter().map(move |it| (side, it))
        })
        .collect()
}

/// Row by row, for as long as there is room.
pub(super) fn canonical_tree(store: &mut Store, value: Value) -> Vec<SketchNode> {
    let (mut tree, mut waiting) =
        (vec![sprig(store, value, None)], VecDeque::from([(0, value, 0)]));
    while let Some((at, value, depth)) = waiting.pop_front() {
        let options = options(store, value, MOST_NODES as u64);
        let is_wide = at > 0 && options.len() as u64 > 2 * MOST_OPTIONS;
        if is_wide || tree.len() + options.len() > MOST_NODES || depth == 4 {
            tree[at].is_folded = !options.is_empty();
            continue;
        }
        waiting.extend(
            options.iter().enumerate().map(|(place, it)| (tree.len() + place, it.1, depth + 1)),
        );
        unfold(store, &mut tree, at, &options);
    }
    tree
}

/// Draws `form`, and returns its place. `step` is the way on to the braces that a rule is about.
fn draw(
    store: &mut Store,
    tree: &mut Vec<SketchNode>,
    form: &Form,
    from: Option<(usize, Side)>,
    step: Option<(&[(Side, usize)], Rule)>,
) -> usize {
    let here = tree.len();
    let sides = match form {
        Form::Canonical(value) => {
            tree.push(sprig(store, *value, from));
            return here;
        }
        Form::Braces(sides) => sides,
    };
    tree.push(SketchNode {
        from,
        label: if from.is_none() { "G" } else { "…" }.to_owned(),
        role: Role::Plain,
        is_folded: false,
    });
    let places = SIDES.map(|side| {
        let onward = |place| {
            step.and_then(|(path, rule)| Some((path.strip_prefix(&[(side, place)])?, rule)))
        };
        let options = sides[side as usize].iter().enumerate();
        options
            .map(|(place, option)| draw(store, tree, option, Some((here, side)), onward(place)))
            .collect::<Vec<_>>()
    });
    match step {
        Some(([], Rule::Dominated { side, place, by, .. })) => {
            (tree[places[side as usize][place]].role, tree[places[side as usize][by]].role) =
                (Role::Going, Role::Reason);
        }
        Some(([], Rule::Reversible { side, place, reply, .. })) => {
            let (option, further) =
                (places[side as usize][place], store.listed_options(reply, side, MOST_OPTIONS));
            unfold(store, tree, option, &[(side.opponent(), reply)]);
            let reply = tree.len() - 1;
            (tree[option].role, tree[reply].role) = (Role::Going, Role::Reason);
            unfold(
                store,
                tree,
                reply,
                &further.into_iter().map(|it| (side, it)).collect::<Vec<_>>(),
            );
        }
        Some(([], Rule::Finished(value))) => {
            tree[here] =
                SketchNode { role: Role::Reason, is_folded: false, ..sprig(store, value, from) }
        }
        _ => {}
    }
    here
}

pub(super) fn form_tree(store: &mut Store, form: &Form) -> Vec<SketchNode> {
    let mut tree = Vec::new();
    draw(store, &mut tree, form, None, None);
    tree
}

pub(super) fn scene(store: &mut Store, Step { form, path, rule }: &Step) -> Scene {
    let mut tree = Vec::new();
    draw(store, &mut tree, form, None, Some((path, *rule)));
    let sentence = match *rule {
        Rule::Dominated { side, option, better, .. } if option == better => {
            format!("{} has {} twice, and one copy is enough.", player(side), quoted(store, option))
        }
        Rule::Dominated { side, option, better, .. } => {
            let (who, [option, better]) =
                (player(side), [option, better].map(|it| quoted(store, it)));
            format!(
                "{who}’s option {option} is dominated by {better}, which is {}, so {who} never needs it.",
                ["greater", "less"][side as usize]
            )
        }
        Rule::Reversible { side, option, reply, game, .. } => {
            let further = store
                .listed_options(reply, side, 4)
                .into_iter()
                .map(|it| quoted(store, it))
                .collect::<Vec<_>>();
            let (who, foe, [option, reply, game]) = (
                player(side),
                player(side.opponent()),
                [option, reply, game].map(|it| quoted(store, it)),
            );
            let then = match further.len() {
                0 => format!("{who} has no move from there, so the option goes."),
                1..=3 => {
                    format!("So {who} may as well go straight on to {}.", listed(further, "or"))
                }
                _ => format!("So {who} may as well go straight on to the options from there."),
            };
            format!(
                "{who}’s option {option} reverses through {reply}: that reply suits {foe} \
                 at least as well as the game itself, {game}. {then}"
            )
        }
        Rule::Finished(value) => {
            let subject = if path.is_empty() {
                "This is the canonical form of"
            } else {
                "These inner braces are"
            };
            format!("No option is dominated or reversible. {subject} {}.", quoted(store, value))
        }
    };
    Scene { tree, sentence }
}
