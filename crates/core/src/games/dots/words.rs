//! What Play says of a position in Dots and Boxes.

/// Who keeps control, by handing back the end of a chain.
pub enum Control {
    Declined {
        player: &'static str,
        boxes: i32,
    },
    /// `line` names a move that hands the boxes back, if one does so at once.
    MayDecline {
        player: &'static str,
        boxes: i32,
        handout: i32,
        line: Option<String>,
    },
}

/// The long chains and the loops, and what the long-chain rule makes of them.
pub enum Chains {
    Unopened { long: usize, loops: usize },
    BlueWantsEven { dots: u16, long: usize, loops: usize },
    BlueWantsOdd { dots: u16, long: usize, loops: usize },
}

pub fn remark(control: Option<Control>, chains: Chains) -> String {
    match control {
        Some(control) => format!("{} {}", of_control(control), of_chains(chains)),
        None => of_chains(chains),
    }
}

fn of_control(control: Control) -> String {
    match control {
        Control::Declined { player, boxes } => format!(
            "{player} declined {boxes} boxes. Taking them is the double-cross: one must then move again, so {player} keeps control."
        ),
        Control::MayDecline { player, boxes, handout, line: Some(line) } => format!(
            "{player} can take {boxes} boxes and move again, or hand back the last {handout} with {line} and keep control."
        ),
        Control::MayDecline { player, boxes, handout, line: None } => format!(
            "{player} can take {boxes} boxes and move again, or hand back the last {handout} and keep control."
        ),
    }
}

fn of_chains(chains: Chains) -> String {
    match chains {
        Chains::Unopened { long, loops } => format!("Still to be opened: {}.", tally(long, loops)),
        Chains::BlueWantsEven { dots, long, loops } => format!(
            "The long-chain rule: with {dots} dots, Blue wants an even number of long chains, and Red an odd one. So far: {}.",
            tally(long, loops)
        ),
        Chains::BlueWantsOdd { dots, long, loops } => format!(
            "The long-chain rule: with {dots} dots, Blue wants an odd number of long chains, and Red an even one. So far: {}.",
            tally(long, loops)
        ),
    }
}

fn tally(long: usize, loops: usize) -> String {
    let chain_noun = if long == 1 { "long chain" } else { "long chains" };
    let loop_noun = if loops == 1 { "loop" } else { "loops" };
    format!("{long} {chain_noun} and {loops} {loop_noun}")
}
