use super::work::{COLUMNS, Work};
use super::{figure, sheet::sheets};
use crate::jobs::use_job;
use crate::labs::trees::numbers::Typing;
use crate::labs::trees::search::source::{fields, random_button, read_as};
use crate::labs::trees::subject::tree_settings;
use crate::labs::trees::tabs::checked_tabs;
use crate::labs::trees::way_back::{use_own_tree, use_way_back};
use crate::routes::Route;
use crate::shell::Link;
use crate::shell::{Router, Step, use_link_state, use_router};
use crate::widgets::markup::section;
use crate::widgets::{Button, Field, Fold, Icon, Lab, Switch, TreeView, Waiting, alert, output};
use gloo::utils::window;
use plyground_core::search::shown::Stage;
use plyground_engine::format::counted;
use plyground_engine::tree::{
    Correction, Grade, Trace, Traced, number, player, read_number, read_value,
};
use plyground_engine::{InputError, Settings};
use yew::prelude::*;

const KEYS_WITHOUT_FIELDS: [&str; 10] =
    ["values", "alphas", "betas", "cuts", "window", "check", "key", "algorithm", "order", "first"];
const INSTRUCTION: &str = "Search from left to right. Pick a node and type the value that it returns, and snip each branch that is cut.";

/// A callback that changes the work, which then needs checking afresh.
fn change<T: 'static>(
    router: &Router,
    work: &Work,
    act: impl Fn(&mut Work, T) + 'static,
) -> Callback<T> {
    let (router, work) = (router.clone(), Work { is_checked: false, ..work.clone() });
    Callback::from(move |input| {
        let mut work = work.clone();
        act(&mut work, input);
        router.edit(Step::Same, |settings| work.write(settings));
    })
}

/// The picked node, and what has been typed on the tree since it was picked.
type Pen = UseStateHandle<(usize, Typing)>;

#[component]
pub fn Page() -> Html {
    let router = use_router();
    let parsed = use_link_state::<Work>();
    let (work, error) = &*parsed;
    let refused = error.is_some();
    let job = use_job((!refused).then(|| Trace { search: work.search.clone(), step: u32::MAX }));
    let traced = job.fresh();
    let answers =
        traced.filter(|_| work.is_checked).map(|traced| work.answers(traced.frame.nodes.len()));
    let readable = answers.clone().and_then(Result::ok);
    let marking = use_job(readable.map(|answers| Grade { search: work.search.clone(), answers }));
    let correction = marking.fresh().and_then(Option::as_ref);
    let unreadable = answers.and_then(Result::err);
    let wrong = correction
        .map(|correction| correction.mistake.node)
        .or(unreadable.as_ref().map(|(node, _)| *node));
    let (pen, selected) = use_pen(traced, wrong);

    let kept = (work.has_answers() && !refused).then(|| tree_and_answers(router.settings()));
    let own_answers = use_way_back(&router, "trees.answers", "Back to your answers", kept);
    let own_tree = use_own_tree(&router, &work.search, refused);

    let figure = traced.map(|traced| exercise(&router, work, traced, &pen, selected, wrong));
    let lead = match (traced, marking.fresh(), &unreadable) {
        (Some(traced), ..) if work.shows_key => result("This is the key. ", traced),
        (_, _, Some((_, why))) => Html::from(why.clone()),
        (Some(traced), Some(None), _) => html! {
            <>{ output("correct", true, "All correct.".into()) }{ result(" ", traced) }{ blanks(work, traced) }</>
        },
        (_, Some(Some(Correction { why, .. })), _) => Html::from(why.clone()),
        _ => Html::from(INSTRUCTION),
    };
    let tree = tree_settings(router.settings());
    let as_text = traced.and_then(|traced| traced.lists.as_ref()).map(ToString::to_string);
    html! {
        <>
            { checked_tabs(&router, refused) }
            <Lab
                class="wide tree-lab practising"
                title="Practice"
                {lead} {refused}
                figure={figure.unwrap_or_default()}
                notes={notes()}
            >
                if let Some(correction) = correction { { step_link(&router, tree.clone(), correction) } }
                if let Some(traced) = traced.filter(|_| !work.shows_key) {
                    { inspector(&router, work, traced, selected) }
                }
                if !refused { { marking_buttons(&router, work) } }
                <div class="buttons">
                    { random_button(&router, "New tree") }
                    if !refused { <Button icon={Icon::Print} label="Print with key" onclick={print} /> }
                </div>
                if let Some(way_back) = own_answers.or(own_tree) { { way_back } }
                <Waiting work={job.work.clone()} />
                <Waiting work={marking.work.clone()} />
                if !refused { { read_as(&router, &work.search) } }
                <Fold title="Choose the tree" urgent={refused}>
                    { fields(&router, &work.search, "Tree", as_text.unwrap_or_default(), None, error) }
                    { alert(error.as_ref(), &KEYS_WITHOUT_FIELDS) }
                </Fold>
            </Lab>
            { traced.map(|traced| sheets(traced, work, router.url_of(&Link::with(Route::Practice, tree)))) }
        </>
    }
}

fn print((): ()) {
    window().print().unwrap_or_default();
}

fn tree_and_answers(settings: &Settings) -> Settings {
    let mut kept = tree_settings(settings);
    for (key, value) in settings
        .pairs()
        .filter(|(key, _)| COLUMNS.contains(key) || ["cuts", "window"].contains(key))
    {
        kept.set(key, value);
    }
    kept
}

/// The pen, which goes to each mistake, and the node that it is on.
#[hook]
fn use_pen(traced: Option<&Traced>, wrong: Option<usize>) -> (Pen, usize) {
    let pen = use_state(|| (usize::MAX, Typing::default()));
    use_effect_with(wrong, {
        let pen = pen.setter();
        move |wrong| {
            if let Some(node) = *wrong {
                pen.set((node, Typing::default()));
            }
        }
    });
    let nodes = traced.map_or(&[][..], |traced| &traced.frame.nodes);
    // The work starts at the first node that the search finishes.
    let first = nodes.iter().find(|node| node.side.is_none()).and_then(|leaf| leaf.parent);
    let selected = if pen.0 < nodes.len() { pen.0 } else { first.unwrap_or(0) };
    (pen, selected)
}

fn exercise(
    router: &Router,
    work: &Work,
    traced: &Traced,
    pen: &Pen,
    selected: usize,
    wrong: Option<usize>,
) -> Html {
    let (nodes, face) =
        if work.shows_key { figure::key(traced) } else { figure::attempt(traced, work, wrong) };
    let is_leaf = traced.frame.nodes[selected].side.is_none();
    let picking = pen.setter();
    let typing = pen.clone();
    let ontype = change(router, work, move |work, key: String| {
        let draft = typing.1.after(&key);
        if !is_leaf && !work.shows_key {
            work.set(0, selected, &draft.text);
            typing.set((selected, draft));
        }
    });
    html! {
        <TreeView
            label="The exercise. Arrow keys pick a node, digits give its value, and Enter cuts the branch above it."
            {nodes} {face} {selected} {ontype}
            onselect={move |node| picking.set((node, Typing::default()))}
            ontoggle={change(router, work, |work, node| if !work.shows_key { work.toggle_cut(node) })}
            least_scale=0.6
            is_own_work={!work.shows_key}
        />
    }
}

fn step_link(router: &Router, mut tree: Settings, correction: &Correction) -> Html {
    tree.set("step", correction.mistake.step.to_string());
    html! { <a href={router.href_with(Route::Search, tree)}>{ "See that step of the search" }</a> }
}

fn marking_buttons(router: &Router, work: &Work) -> Html {
    let check = change(router, work, |work, ()| {
        work.is_checked = true;
        work.shows_key = false;
    });
    let clear = {
        let router = router.clone();
        let blank = work.blank();
        move |()| router.edit(Step::New, |settings| blank.write(settings))
    };
    html! {
        <>
            <div class="buttons">
                <Button class="primary" icon={Icon::Check} label="Check" onclick={check} />
                <Button
                    label="Show key"
                    pressed={work.shows_key}
                    onclick={change(router, work, |work, ()| work.shows_key ^= true)}
                />
                <Button label="Clear" onclick={clear} />
            </div>
            <Switch
                label="Fill in α and β too"
                on={work.with_window}
                onchange={change(router, work, |work, on| work.with_window = on)}
            />
        </>
    }
}

fn result(before: &'static str, Traced { frame, .. }: &Traced) -> Html {
    let total = frame.total;
    html! {
        <>
            { before }{ "The root is worth " }{ output("value", total.value, number(total.value)) }
            { ", and the search reads " }{ output("leaves", total.leaves, counted(total.leaves, "leaf")) }{ "." }
        </>
    }
}

fn blanks(work: &Work, traced: &Traced) -> Option<&'static str> {
    let mut searched = traced
        .frame
        .nodes
        .iter()
        .enumerate()
        .filter(|(_, it)| it.side.is_some() && it.stage == Stage::Done);
    let has_blanks = work.with_window
        && searched.any(|(node, _)| work.text(1, node).is_empty() || work.text(2, node).is_empty());
    has_blanks.then_some(" An α or β that is blank was not checked.")
}

/// The inputs for the picked node.
fn inspector(router: &Router, work: &Work, traced: &Traced, node: usize) -> Html {
    let (shown, name) = (&traced.frame.nodes[node], &traced.names[node]);
    let field = |column: usize, name: &'static str, label: String| {
        let (onchange, default) = (
            change(router, work, move |it, text: String| it.set(column, node, &text)),
            work.text(column, node),
        );
        let fault =
            if column == 0 { read_value(default).err() } else { read_number(default).err() };
        let error =
            fault.filter(|_| !["", "-"].contains(&default)).map(|why| InputError::new(name, why));
        html! { <Field key={format!("{name}{node}")} {name} {label} default={default.to_owned()} {onchange} {error} /> }
    };
    let mut inputs = Vec::new();
    if let Some(side) = shown.side {
        inputs.push(field(0, "own-value", format!("{} at {name}", player(side))));
        inputs.extend(
            work.with_window
                .then(|| [field(1, "own-alpha", "α".into()), field(2, "own-beta", "β".into())])
                .into_iter()
                .flatten(),
        );
    }
    html! {
        <div class="inspector">
            <>{ for inputs }</>
            if shown.side.is_none() { <p>{ format!("The leaf {}", number(shown.value.unwrap_or_default())) }</p> }
            <Button
                icon_only={work.with_window && shown.side.is_some()}
                icon={Icon::Cut}
                label="Cut above"
                pressed={work.cuts.contains(&node)}
                unavailable={(node == 0).then_some("No branch leads to the root.")}
                onclick={change(router, work, move |it, ()| it.toggle_cut(node))}
            />
        </div>
    }
}

fn notes() -> Html {
    html! {
        <>
            { section("The rules of the exercise",
                "Max moves at the triangles that point up, and Min at those that point down. The root starts with \
                 α = −∞ and β = ∞, and each node gets its parent’s pair as it stands. A Max node raises α and a Min node \
                 lowers β. As soon as α ≥ β, the node’s remaining branches are cut, so a tie cuts too.") }
            { section("What to write",
                "A node returns the best of the values that it has seen, even if it was cut short. You may \
                 then write ≤ or ≥ before it (or &lt;= or &gt;=), and the sign is checked too. A node that is never \
                 reached needs nothing: cut the branch above it. If you fill in α and β, give the pair that the node \
                 holds when it returns, with <i>inf</i> for ∞. The check follows the search, and explains the first \
                 place where your work parts from it.") }
        </>
    }
}
