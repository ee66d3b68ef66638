//! A strategy in the tree view: the path to one position, and the choices along it.

use super::runs::{Outcome, Run};
use super::scene::Scene;
use crate::labs::mastermind::board::pegs::{look, slip, spoken};
use crate::shell::{Router, Step};
use crate::widgets::{
    Branching, Choice, EdgeStyle, Face, Field, Hue, Select, TreeNode, TreeView, alert, download,
    markup::band, secret,
};
use plyground_core::base::text::grouped;
use plyground_core::mastermind::{Code, Feedback, Plan, Row, Symbols};
use plyground_engine::InputError;
use plyground_engine::format::counted;
use plyground_engine::mastermind::{Board, csv, strategy_file};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone)]
struct Node {
    /// The rows that lead here.
    rows: Vec<Row>,
    guess: Code,
    secrets: u32,
    parent: Option<usize>,
    branching: Branching,
}

/// The secrets found at or below `plan`: the guesses there that fit all the rows above them.
fn count_secrets(plan: &Plan, rows: &mut Vec<Row>) -> u32 {
    let mut count = u32::from(rows.iter().rev().all(|row| row.fits(plan.guess())));
    for (feedback, next) in plan.branches() {
        rows.push(Row { guess: plan.guess(), feedback: *feedback });
        count += count_secrets(next, rows);
        rows.pop();
    }
    count
}

/// Returns the nodes, and the place of the one at the end of `path`, or as far as that goes.
fn grow(plan: &Plan, played: &[Row], path: &[Feedback]) -> (Vec<Node>, usize) {
    let node = |plan: &Plan, rows: Vec<Row>, parent| Node {
        secrets: count_secrets(plan, &mut [played, &rows].concat()),
        branching: if plan.branches().is_empty() { Branching::Leaf } else { Branching::Closed },
        guess: plan.guess(),
        rows,
        parent,
    };
    let (mut nodes, mut here, mut plan) = (vec![node(plan, Vec::new(), None)], 0, plan);
    for turn in 0.. {
        let first_child = nodes.len();
        for (feedback, next) in plan.branches() {
            let rows = [&nodes[here].rows[..], &[Row { guess: plan.guess(), feedback: *feedback }]]
                .concat();
            nodes.push(node(next, rows, Some(here)));
            nodes[here].branching = Branching::Open;
        }
        let Some(child) =
            plan.branches().iter().position(|(feedback, _)| Some(feedback) == path.get(turn))
        else {
            break;
        };
        (here, plan) = (first_child + child, &plan.branches()[child].1);
    }
    (nodes, here)
}

fn path_text(rows: &[Row]) -> String {
    rows.iter()
        .map(|row| format!("{},{}", row.feedback.black, row.feedback.white))
        .collect::<Vec<_>>()
        .join(";")
}

fn picture(symbols: &Symbols, node: &Node) -> String {
    let rules = symbols.rules();
    let columns = rules.pegs().div_ceil(2).max(2);
    let pitch = (58.0 / columns as f64).min(27.0);
    let lines = rules.pegs().div_ceil(columns);
    let peg = |(place, colour): (usize, _)| {
        let x = ((place % columns) as f64 - (columns - 1) as f64 / 2.0) * pitch;
        let y = ((place / columns) as f64 - (lines - 1) as f64 / 2.0) * pitch - 8.0;
        let (look, scale) = (look(symbols, colour), pitch / 27.0);
        // A symbol is a letter or a digit, so it needs no escaping.
        let symbol = symbols.symbol(colour);
        let place = format!("translate({x:.1} {y:.1}) scale({scale:.3})");
        format!(
            r#"<g class="tree-peg {look}" transform="{place}"><circle r="12"/><text y="5">{symbol}</text></g>"#
        )
    };
    node.guess
        .colours()
        .enumerate()
        .map(peg)
        .chain([band(&format!("of {}", grouped(node.secrets)))])
        .collect()
}

fn tree_node(node: &Node) -> TreeNode {
    let digit = |row: &Row| u64::from(1 + 9 * row.feedback.black + row.feedback.white);
    let key =
        node.rows.iter().fold(0_u64, |key, row| key.wrapping_mul(83).wrapping_add(digit(row)));
    TreeNode {
        branching: node.branching,
        tone: Hue::Drawn.into(),
        edge: EdgeStyle::Best,
        ..TreeNode::card(key, node.parent)
    }
}

fn face(symbols: &Symbols, node: &Node) -> Face {
    let edge = path_text(&node.rows[node.rows.len().saturating_sub(1)..]);
    let after = node
        .rows
        .last()
        .map_or_else(|| "Open with".to_owned(), |row| format!("After {}, play", row.feedback));
    Face {
        picture: crate::widgets::markup::legacy(picture(symbols, node)),
        name: match node.rows.last() {
            Some(row) => format!("After {}", row.feedback),
            None => format!("Open with {}", spoken(symbols, node.guess)),
        },
        description: format!(
            "{after} {}, with {} left",
            spoken(symbols, node.guess),
            counted(node.secrets, "code")
        ),
        text: format!("{}\nof {}", symbols.write(node.guess), grouped(node.secrets)),
        edge,
    }
}

/// What a view of the strategies page puts in the lab.
#[derive(Default)]
pub struct Panels {
    pub lead: Html,
    pub figure: Html,
    pub controls: Html,
    /// The view could not use one of its own inputs.
    pub refused: bool,
}

fn plan_of(run: &Run) -> Option<&Plan> {
    run.evaluation()?.detail.plan.as_ref()
}

pub fn browse(router: &Router, scene: &Scene, runs: &[Run], error: Option<&InputError>) -> Panels {
    // No other strategy stands in for the one that the link names, nor for one that will come first.
    let named = runs.iter().find(|run| Some(run.name()) == router.settings().get("browse"));
    let first = runs.iter().find(|run| run.is_pending() || plan_of(run).is_some());
    let run = named.or(first).or(runs.first());
    let choice = html! {
        if !runs.is_empty() {
            <Choice
                name="browse"
                label="Strategy"
                options={Select::options(runs.iter().map(|run| (run.name(), run.title())))}
                value={run.map_or("", Run::name)}
                error={None::<InputError>}
            />
        }
    };
    let Some((run, plan)) = run.and_then(|run| Some((run, plan_of(run)?))) else {
        return Panels { controls: fields(scene, choice, error), ..no_tree(run) };
    };
    let symbols = &scene.board.symbols;
    let found = scene.find.map(|secret| find(&scene.board, plan, secret)).transpose();
    let error = found.as_ref().err().or(error);
    let found = found.as_ref().ok().and_then(Option::as_ref);
    let path = found
        .map_or_else(|| scene.at.clone(), |rows| rows.iter().map(|row| row.feedback).collect());
    let (nodes, selected) = grow(plan, &scene.board.rows, &path);
    let here = nodes[selected].clone();
    let controls = html! {
        <>
            { fields(scene, choice, error) }
            if error.is_none() {
                <div class="slips">{ for found.unwrap_or(&here.rows).iter().map(|&row| slip(symbols, row)) }</div>
                <div class="buttons">
                    { save(run, "JSON", strategy_file::write) }
                    { save(run, "CSV", csv::strategy) }
                </div>
            }
        </>
    };
    Panels {
        lead: sentence(&scene.board, &here, found),
        figure: tree(router, symbols, Rc::new(nodes), selected),
        controls,
        refused: error.is_some(),
    }
}

fn no_tree(run: Option<&Run>) -> Panels {
    let (lead, figure) = match run.map(|run| &run.outcome) {
        Some(Outcome::Refused(why)) => (
            "There is no tree for these settings.",
            html! { <p class="alert" role="alert">{ &why.message }</p> },
        ),
        Some(Outcome::Done(_)) => {
            ("This strategy played game by game, and left no tree.", Html::default())
        }
        _ => ("There is no tree yet.", Html::default()),
    };
    Panels { lead: lead.into(), figure, ..Panels::default() }
}

/// The rows by which `plan` finds `secret`.
fn find(board: &Board, plan: &Plan, secret: Code) -> Result<Vec<Row>, InputError> {
    let symbols = &board.symbols;
    if let Some(&row) = board.rows.iter().find(|row| !row.fits(secret)) {
        let (secret, row) = (symbols.write(secret), symbols.write_row(row));
        return Err(InputError::new("find", format!("{secret} does not fit the row {row}.")));
    }
    plan.path(secret).map_err(|why| InputError::new("find", why.in_symbols(symbols)))
}

fn tree(router: &Router, symbols: &Symbols, nodes: Rc<Vec<Node>>, selected: usize) -> Html {
    let go = {
        let (router, nodes) = (router.clone(), nodes.clone());
        Callback::from(move |node: usize| {
            router.edit(Step::New, |settings| {
                settings.remove("find");
                settings.set_or_remove("at", path_text(&nodes[node].rows));
            });
        })
    };
    let toggle = {
        let nodes = nodes.clone();
        go.reform(move |node: usize| {
            nodes[node].parent.filter(|_| nodes[node].branching == Branching::Open).unwrap_or(node)
        })
    };
    let symbols = symbols.clone();
    html! {
        <TreeView
            label="The strategy. Each node is a guess, under the black and white that lead to it."
            nodes={Rc::new(nodes.iter().map(tree_node).collect::<Vec<_>>())}
            face={move |node: usize| face(&symbols, &nodes[node])}
            {selected}
            onselect={go}
            ontoggle={toggle}
        />
    }
}

fn sentence(board: &Board, here: &Node, found: Option<&Vec<Row>>) -> Html {
    let guess = board.symbols.write(here.guess);
    let Some(rows) = found else {
        let turn = board.rows.len() + here.rows.len() + 1;
        let before = format!("With {} left, guess {turn} is ", grouped(here.secrets));
        return html! { <>{ before }<b>{ secret(guess) }</b>{ "." }</> };
    };
    let guesses = counted((board.rows.len() + rows.len()) as u32, "guess");
    html! { <><b>{ guess }</b>{ " is found in " }<b>{ secret(guesses) }</b>{ "." }</> }
}

fn fields(scene: &Scene, choice: Html, error: Option<&InputError>) -> Html {
    let Board { rules, symbols, .. } = &scene.board;
    let example = symbols.write(rules.nth_code(rules.code_count() / 2 + 43));
    html! {
        <div class="fields">
            { choice }
            <Field name="find" label="Find a secret" placeholder={format!("like {example}")} error={error.cloned()} />
            { alert(error, &["at"]) }
        </div>
    }
}

fn save(run: &Run, label: &'static str, write: fn(&Board, &Plan) -> String) -> Html {
    let run = run.clone();
    let text =
        move |()| plan_of(&run).map(|plan| write(&run.request.board, plan)).unwrap_or_default();
    download(label, format!("mastermind-strategy.{}", label.to_lowercase()), Callback::from(text))
}
