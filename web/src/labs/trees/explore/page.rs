use super::growth::{MOST_NODES, use_outline};
use super::outline::Outline;
use super::scene::{DEEPEST, Scene};
use super::{figure, notes};
use crate::boards::{self, Table};
use crate::jobs::use_job;
use crate::labs::trees::picker::{game_list, line_read_as, position_fields};
use crate::labs::trees::position::{offers, prospect};
use crate::labs::trees::tabs::lab_tabs;
use crate::labs::trees::values::{Values, use_appraisal, use_values};
use crate::shell::{Router, Step, use_link_state, use_router};
use crate::widgets::{Button, Fold, Icon, Lab, Switch, TreeNode, TreeView, Waiting, alert, output};
use plyground_core::base::text::{digits_grouped, grouped};
use plyground_core::catalogue::Line;
use plyground_core::search::census::Census;
use plyground_engine::format::counted;
use plyground_engine::tree::{At, Prove, TakeCensus};
use std::rc::Rc;
use yew::prelude::*;

const KEYS_WITHOUT_FIELDS: [&str; 8] =
    ["first", "open", "closed", "proof", "depth", "symmetry", "transpositions", "best"];

/// A callback that changes the scene, and so the link.
fn change<T: 'static>(
    router: &Router,
    scene: &Scene,
    act: impl Fn(&mut Scene, T) + 'static,
) -> Callback<T> {
    let (router, scene) = (router.clone(), scene.clone());
    Callback::from(move |input| {
        let mut scene = scene.clone();
        act(&mut scene, input);
        router.edit(Step::New, |settings| scene.write(settings));
    })
}

#[component]
pub fn Page() -> Html {
    let router = use_router();
    let parsed = use_link_state::<Scene>();
    let (scene, error) = &*parsed;
    let At { game, line } = &scene.at;
    let refused = error.is_some();
    let has_game = error.as_ref().is_none_or(|error| error.key != "game");
    let prove = |line| Prove {
        at: At { game: game.clone(), line },
        merges_symmetric: scene.merges_symmetric,
    };
    let proving = use_job(scene.proof.clone().map(prove));
    let proof = proving.last.clone().filter(|_| proving.fresh().is_some());
    let census = use_job(Some(TakeCensus { game: game.clone(), in_passing: true }));

    let values = use_values(game);
    let outline = use_outline(scene, &proof, &values);
    let position = scene.at.position();
    let wanted = use_memo((outline.clone(), values.clone()), |_| {
        let mut wanted = values.lacking_around(&position, line);
        wanted.extend(
            values.lacking(outline.nodes.iter().map(|it| &it.canonical), |node| outline.line(node)),
        );
        wanted
    });
    let work = use_appraisal(game, &values, wanted.to_vec(), false);
    let nodes = use_memo((outline.clone(), values.clone()), |(outline, values)| {
        values.back_up(&position.canonical(), position.options().iter());
        for node in outline.nodes.iter().rev().filter(|_| !outline.is_proof) {
            values.back_up(
                &node.canonical,
                node.children.iter().map(|&child| &outline.nodes[child].canonical),
            );
        }
        figure::tree_nodes(outline, values)
    });

    let turn = position.status().mover().map(|side| position.side_name(side));
    let lead = html! {
        <>
            if let Some(name) = turn { <b>{ name }</b>{ " to move. " } }
            { prospect(game, &position, values.get(&position)) }
        </>
    };
    let census = census.fresh().and_then(Option::as_ref);
    let figure = html! {
        <div class="tree-stage">
            { view(&router, scene, &outline, &values, nodes) }
            if !refused { { merging(&router, scene, &outline, census) } }
        </div>
    };
    let title = if has_game { game.title() } else { "Explore a game".to_owned() };
    let advice = if outline.shows_position() {
        "Pick it in the tree to look closer."
    } else {
        "It does not need this move."
    };
    let needs_a_look = refused || line_read_as(router.settings()).is_some();
    html! {
        <>
            { lab_tabs(&router) }
            <Lab class="wide tree-lab" {title} {lead} {figure} {refused} notes={notes::notes(&position)}>
                if has_game { { board_and_buttons(&router, scene, &values, refused) } }
                <Waiting {work} />
                <Waiting work={proving.work.clone()} />
                if outline.is_proof && !refused {
                    <p class="remark">
                        { "The proof has one move wherever the mover wins, and every move elsewhere. " }
                        { advice }
                    </p>
                }
                if has_game { { game_list(&router, game) } }
                <Fold title="Type a position" urgent={needs_a_look}>
                    { position_fields(&router, error) }
                    { alert(error.as_ref(), &KEYS_WITHOUT_FIELDS) }
                </Fold>
            </Lab>
        </>
    }
}

fn board_and_buttons(router: &Router, scene: &Scene, values: &Values, refused: bool) -> Html {
    let line = &scene.at.line;
    let position = scene.at.position();
    let go = change(router, scene, |scene, line: Line| {
        scene.proof.take_if(|root| !line.starts_with(root));
        scene.select(line);
    });
    let played = line.clone();
    let onplay = go.reform(move |offer: usize| [&played[..], &[offer as u32]].concat());
    let before = line[..line.len().saturating_sub(1)].to_vec();
    let shows_values = !refused && !router.is_hiding();
    let mut legal = offers(&position, |option| values.get(option).filter(|_| shows_values));
    // The board is small, so it leaves the distances to the tree.
    for outlook in legal.iter_mut().filter_map(|offer| offer.outlook.as_mut()) {
        outlook.plies = None;
    }
    let table = Table::new(&scene.at.start(), line, legal, onplay);
    let restart = change(router, scene, |scene, ()| scene.restart());
    html! {
        <>
            <div class="game-board">{ boards::board(&position, table) }</div>
            <div class="buttons">
                <Button
                    icon={Icon::Undo}
                    label="Undo"
                    repeats=true
                    unavailable={line.is_empty().then_some("No move has been played.")}
                    onclick={go.reform(move |()| before.clone())}
                />
                <Button icon={Icon::Restart} label="Start again" onclick={restart} />
            </div>
            <div class="buttons">
                <Button
                    label="Best line"
                    pressed={scene.opens_best_line}
                    onclick={change(router, scene, toggle_best_line)}
                />
                <Button
                    label="Smallest proof"
                    pressed={scene.proof.is_some()}
                    onclick={change(router, scene, toggle_proof)}
                />
            </div>
        </>
    }
}

fn toggle_best_line(scene: &mut Scene, (): ()) {
    scene.opens_best_line = !scene.opens_best_line;
    scene.proof = None;
}

fn toggle_proof(scene: &mut Scene, (): ()) {
    scene.proof = scene.proof.is_none().then(|| scene.at.line.clone());
    scene.opens_best_line = false;
    scene.closed.clear();
}

fn view(
    router: &Router,
    scene: &Scene,
    outline: &Rc<Outline>,
    values: &Values,
    nodes: Rc<Vec<TreeNode>>,
) -> Html {
    let (selecting, toggling, drawn, values) =
        (outline.clone(), outline.clone(), outline.clone(), values.clone());
    let ontoggle = change(router, scene, move |scene, node: usize| match toggling.line(node) {
        line if toggling.nodes[node].is_open => scene.close(line, toggling.holds_position(node)),
        line => scene.open(line),
    });
    html! {
        <TreeView
            label="The game tree. Arrow keys move through it, and Enter opens or closes a branch."
            {nodes} {ontoggle}
            selected={outline.selected}
            face={move |node| figure::face(&drawn, &values, node)}
            onselect={change(router, scene, move |scene, node: usize| scene.select(selecting.line(node)))}
            least_scale={if outline.is_proof || scene.depth > 1 { 0.0 } else if scene.opens_best_line { 0.4 } else { 0.55 }}
        />
    }
}

/// The switches that merge nodes, and the counts that they change.
fn merging(router: &Router, scene: &Scene, outline: &Outline, census: Option<&Census>) -> Html {
    let shown = outline.nodes.len() as u64;
    let whole = census.map(|census| {
        let measures = if scene.merges_symmetric { &census.symmetric } else { &census.plain };
        if scene.merges_transposed {
            measures.positions.to_string()
        } else {
            measures.nodes.clone()
        }
    });
    let noun = if scene.merges_transposed { "position" } else { "node" };
    let noun = format!("{noun}{}", if whole.as_deref() == Some("1") { "" } else { "s" });
    let leaves = outline.proof_leaves;
    let deepen = |by: i32| {
        change(router, scene, move |it, ()| it.depth = it.depth.saturating_add_signed(by))
    };
    let is_full = outline.is_cut_short || scene.depth == DEEPEST;
    let in_proof = outline.is_proof.then(|| "A proof is open all the way.".to_owned());
    let no_more = in_proof
        .clone()
        .or(is_full.then(|| format!("The limit is {} nodes.", grouped(MOST_NODES as u64))));
    let no_fewer =
        in_proof.or((scene.depth == 1).then(|| "Only the first level is open.".to_owned()));
    html! {
        <div class="tree-bar">
            <Switch
                label="Merge symmetric moves"
                on={scene.merges_symmetric}
                onchange={change(router, scene, |it, on| it.merges_symmetric = on)}
            />
            <Switch
                label="Merge transpositions"
                on={scene.merges_transposed}
                onchange={change(router, scene, |it, on| it.merges_transposed = on)}
            />
            <div class="buttons tight levels" data-repeats="">
                <Button
                    icon_only=true
                    class="quiet"
                    icon={Icon::Minus}
                    label="Close a level"
                    unavailable={no_fewer}
                    onclick={deepen(-1)}
                />
                { format!("Open to depth {}", scene.depth) }
                <Button
                    icon_only=true
                    class="quiet"
                    icon={Icon::Plus}
                    label="Open another level"
                    unavailable={no_more}
                    onclick={deepen(1)}
                />
            </div>
            <p class="caption counts" aria-live="polite">
                { output("shown", shown, grouped(shown)) }{ " open" }
                if outline.is_proof {
                    { ", of a proof with " }{ output("proof_leaves", leaves, counted(leaves, "leaf")) }
                } else if let Some(whole) = whole.filter(|it| it.len() < 16) {
                    { ", of " }{ output("whole", &whole, digits_grouped(&whole)) }{ " " }{ noun }
                }
                if outline.is_cut_short { { ": the limit" } }
            </p>
        </div>
    }
}
