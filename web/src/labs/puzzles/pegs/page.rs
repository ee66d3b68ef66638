use super::picture::Scene;
use super::playing::use_board;
use super::{setup, words};
use crate::jobs::use_job;
use crate::labs::puzzles::controls::{
    flag, hint_and_solve, number, read_as, steps, switch, use_moves, wants,
};
use crate::labs::puzzles::lab_tabs;
use crate::labs::puzzles::undo::use_undo;
use crate::shell::{Router, use_link_state, use_router};
use crate::widgets::{Lab, Waiting, output};
use plyground_core::base::text::digits_grouped;
use plyground_core::puzzles::pegs::{Board, Jump, Proof, Puzzle, Verdict};
use plyground_engine::puzzles::{CountJumps, Solitaire, SolvePegs};
use yew::prelude::*;

/// What the link asks to see of a problem and its verdict.
struct Stage<'a> {
    solution: &'a [Jump],
    is_solving: bool,
    /// The jumps of the solution that are made.
    step: usize,
    /// Those, after the visitor's own.
    line: Vec<Jump>,
    /// After the line.
    puzzle: Puzzle,
    /// The jump that is pointed out.
    next: Option<Jump>,
    is_proved: bool,
    /// The one that is drawn. Until a position is proved lost, it is just a colouring.
    proof: Option<Proof>,
}

impl<'a> Stage<'a> {
    fn read(
        router: &Router,
        solitaire: &Solitaire,
        verdict: Option<&'a Verdict>,
        is_edited: bool,
    ) -> Self {
        let solution = match verdict {
            Some(Verdict::Solved(jumps)) => &jumps[..],
            _ => &[],
        };
        let is_solving = wants(router, "solve", false) && !solution.is_empty();
        let step = number(router, "step").filter(|_| is_solving).unwrap_or(0).min(solution.len());
        let line =
            if is_edited { Vec::new() } else { [&solitaire.line[..], &solution[..step]].concat() };
        let pegs = line.iter().copied().fold(solitaire.start(), Board::after);
        let puzzle = Puzzle { pegs, ..solitaire.puzzle() };
        let next =
            solution.get(step).copied().filter(|_| is_solving || wants(router, "hint", false));

        let found = match verdict {
            Some(Verdict::Impossible(proof)) if !router.is_hiding() => proof.clone(),
            _ => None,
        };
        let is_proved = found.is_some();
        let proof = found.or(puzzle.colourings().pop().map(Proof::Colouring));
        let proof = proof.filter(|_| flag(router, "proof", is_proved) && !is_edited);
        Self { solution, is_solving, step, line, puzzle, next, is_proved, proof }
    }
}

#[component]
pub fn Page() -> Html {
    let router = use_router();
    let undo = use_undo(&setup::WORK);
    let parsed = use_link_state::<Solitaire>();
    let (solitaire, error) = &*parsed;
    let board = &solitaire.board;
    let mode = setup::mode(&router, board);
    let is_edited = !mode.is_empty();
    let is_playing = !is_edited && error.is_none();
    let solving = use_job(is_playing.then(|| SolvePegs(solitaire.clone())));
    let stage = Stage::read(&router, solitaire, solving.fresh(), is_edited);
    let is_counted = !stage.solution.is_empty() && !router.is_hiding();
    let counting =
        use_job(is_counted.then(|| CountJumps { solitaire: solitaire.clone(), in_passing: true }));

    let write = |line: &[Jump]| Board::write_jumps(line).join(",");
    let moves = use_moves(&undo, stage.line.clone(), stage.step, error, write);
    let refusal = use_state_eq(|| None::<String>);
    let tell = refusal.setter();
    let onpaint = setup::paint(&undo, solitaire, mode, Callback::from(move |why| tell.set(why)));
    let scene = Scene {
        board,
        pegs: stage.puzzle.pegs,
        finish: stage.puzzle.finish.unwrap_or(0),
        held: None,
        last: stage.line.last().copied(),
        next: stage.next,
        proof: stage.proof.as_ref().filter(|_| is_playing),
        is_edited,
        is_carved: mode == "board",
    };
    let figure =
        use_board(scene, &moves.play, if error.is_none() { onpaint } else { Callback::noop() });

    let unavailable = match solving.fresh() {
        _ if is_edited => Some("Go back to Play first."),
        None if error.is_none() => Some("The search is not done."),
        Some(Verdict::Solved(jumps)) => jumps.is_empty().then_some("It is solved."),
        _ => Some("There is no solution to give."),
    };
    let lead = match mode {
        "" => words::lead(&stage.puzzle, solving.fresh()),
        _ => html! { "Set the problem, and then go back to Play." },
    };
    let refused = error.is_some();
    html! {
        <>
            { lab_tabs(&router) }
            <Lab class="compact solitaire" title="Peg solitaire" {refused} {lead} {figure} notes={words::notes()}>
                if !refused {
                    <p class="caption">{ words::aim(&stage.puzzle) }</p>
                }
                <div class="buttons">{ hint_and_solve(&router, stage.is_solving, unavailable) }{ moves.buttons }</div>
                <Waiting work={solving.work.clone()} />
                if is_playing {
                    { help(&router, &stage, solving.fresh()) }
                }
                if let Some(why) = refusal.as_ref().filter(|_| mode == "board") {
                    <p class="alert" role="alert">{ why }</p>
                }
                <div class="stack">{ setup::controls(&router, &undo, solitaire, error) }</div>
                { read_as(board.read_as().filter(|_| !is_edited).as_slice(), error) }
                if let Some(Some(ways)) = counting.fresh().filter(|_| stage.step == 0) {
                    <p class="idea">
                        { "Sequences of jumps that win from here: " }{ output("solutions", ways, digits_grouped(ways)) }{ "." }
                    </p>
                }
            </Lab>
        </>
    }
}

/// A solution or a hint, and the proof that there is none.
fn help(router: &Router, stage: &Stage, verdict: Option<&Verdict>) -> Html {
    let puzzle = &stage.puzzle;
    let label = if stage.is_proved { "Show the proof" } else { "Colour the holes" };
    let can_jump = puzzle.board.jumps_from(puzzle.pegs).next().is_some();
    html! {
        <>
            if stage.is_solving {
                { steps(router, &Board::write_jumps(stage.solution), stage.step, None) }
            } else if let Some([from, _, to]) = stage.next {
                <p class="remark" role="status">{ format!("Jump from hole {} to hole {}.", from + 1, to + 1) }</p>
            }
            { switch(router, label, "proof", stage.proof.is_some()) }
            if let Some(proof) = &stage.proof {
                { words::proof(puzzle, proof) }
            } else if verdict == Some(&Verdict::Impossible(None)) && can_jump && !router.is_hiding() {
                <p class="remark">{ "No single colouring or pagoda shows it, but every line of play fails." }</p>
            }
        </>
    }
}
