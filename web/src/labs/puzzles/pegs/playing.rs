//! The board under a hand: a peg is picked up and put down, or the problem is painted.

use super::carrying::Carrying;
use super::picture::Scene;
use crate::widgets::Targets;
use plyground_core::puzzles::pegs::{Holes, Jump};
use yew::prelude::*;

/// What a press on a hole does: it makes a jump, or changes which peg is in hand.
fn pressed(jumps: &[Jump], held: Option<u8>, hole: u8) -> Result<Jump, Option<u8>> {
    let with = |end: usize| jumps.iter().copied().filter(|it| it[end] == hole).collect::<Vec<_>>();
    let (leaving, arriving) = (with(0), with(2));
    match (arriving.iter().find(|it| Some(it[0]) == held), &arriving[..], &leaving[..]) {
        (Some(&jump), ..) => Ok(jump),
        (None, &[jump], _) if held.is_none() => Ok(jump),
        // The peg in hand cannot come here, and no other is to jump in its place.
        (None, &[_, ..], _) if held.is_some() => Err(None),
        // Where several pegs could come, the first is picked up, to show that there is a choice.
        (_, &[first, ..], _) | (.., &[first, ..]) => Err(Some(first[0])),
        _ => Err(None),
    }
}

/// `onpaint` hears a press while the scene is edited, and otherwise `onjump` hears the jumps.
#[hook]
pub fn use_board(scene: Scene<'_>, onjump: &Callback<Jump>, onpaint: Callback<usize>) -> Html {
    // The peg in hand, and the position in which it was picked up.
    let held = use_state_eq(|| None::<(Holes, u8)>);
    let pegs = scene.pegs;
    let in_hand = held.filter(|&(then, _)| then == pegs && !scene.is_edited).map(|(_, hole)| hole);
    let jumps: Vec<Jump> = scene.board.jumps_from(pegs).collect();
    let onjump = onjump.clone();
    let onplay = Callback::from(move |hole: usize| match pressed(&jumps, in_hand, hole as u8) {
        Ok(jump) => {
            held.set(None);
            onjump.emit(jump);
        }
        Err(lifted) => held.set(lifted.map(|hole| (pegs, hole))),
    });

    let scene = Scene { held: in_hand, ..scene };
    let onpick = if scene.is_edited { onpaint } else { onplay };
    let (extent, picture, targets) = scene.drawn();
    let label = "The board. Arrow keys move, and Enter picks a peg and then its hole.";
    html! {
        <Carrying width={extent.0}>
            <Targets {label} {extent} picture={crate::widgets::markup::legacy(picture)} overlay={crate::widgets::markup::legacy(scene.lifted())} {targets} {onpick} are_fixed=true />
        </Carrying>
    }
}

#[test]
fn a_hole_that_one_peg_can_reach_is_a_jump_and_otherwise_a_peg_is_picked_up() {
    let jumps = [[0, 1, 2], [4, 3, 2], [4, 5, 6]];
    let presses = [(None, 6), (None, 2), (Some(4), 2), (Some(0), 4), (Some(0), 1), (Some(0), 6)];
    assert_eq!(
        presses.map(|(held, hole)| pressed(&jumps, held, hole)),
        [Ok(jumps[2]), Err(Some(0)), Ok(jumps[1]), Err(Some(4)), Err(None), Err(None)]
    );
}
