//! The idea that *Winning Ways* teaches with a game: at this position, and in general.

use crate::jobs::use_job;
use crate::widgets::markup::section;
use crate::widgets::typeset;
use plyground_core::catalogue::{Family, Position};
use plyground_core::games::Diagram;
use plyground_core::games::dots::{Lattice, Sheet, members};
use plyground_core::games::sylver::{Coins, Theorem};
use plyground_engine::format::counted;
use plyground_engine::tree::{At, ExplainPosition};
use yew::prelude::*;

#[hook]
pub fn use_idea(at: &At, position: &Position, is_wanted: bool, shows_values: bool) -> Html {
    let needs_a_solver =
        matches!(at.game.family(), Family::FoxGeese(_) | Family::Sprouts(_) | Family::Phutball(_));
    let job = use_job((is_wanted && needs_a_solver).then(|| ExplainPosition(at.clone())));
    let words = match position.diagram() {
        _ if at.game.is_misere() || position.status().mover().is_none() => None,
        Diagram::Dots(lattice, sheet) => {
            let control = double_cross(at).or_else(|| take_or_decline(position, &lattice, &sheet));
            Some(control.unwrap_or_default() + &long_chains(&lattice, &sheet))
        }
        Diagram::Sylver(coins) => Some(what_is_left(coins)),
        Diagram::Phutball(_, pitch) if pitch.is_jumping => None,
        // Its nimber says who will win, which would spoil a game.
        Diagram::Sprouts(_) if !shows_values => Some(
            "Move values also shows its separate lands, and the Nim heap that each is worth."
                .to_owned(),
        ),
        Diagram::Phutball(field, pitch)
            if is_wanted && (0..8).any(|way| field.landing(&pitch, way).is_some()) =>
        {
            Some(job.fresh().cloned().flatten().unwrap_or(
                "To jump, press a man with an arrow, or drag the ball over it.".to_owned(),
            ))
        }
        _ => job.fresh().cloned().flatten(),
    };
    html! { <p class="idea spoiler" aria-live="polite">{ words.map(|words| typeset::sentence(&words)) }</p> }
}

/// If the last move was a double-deal.
fn double_cross(at: &At) -> Option<String> {
    let (&place, earlier) = at.line.split_last()?;
    let before = at.start().after(earlier);
    let Diagram::Dots(lattice, sheet) = before.diagram() else { return None };
    let (name, boxes) = (before.side_name(sheet.turn), lattice.harvest(sheet.open).boxes);
    lattice.is_double_deal(sheet.open, members(sheet.open).nth(place as usize)?).then(|| {
        format!("{name} declined {boxes} boxes. Taking them is the double-cross: one must then move again, so {name} keeps control. ")
    })
}

/// If a chain has been opened whose end could be handed back, and there is a long one to come.
fn take_or_decline(position: &Position, lattice: &Lattice, sheet: &Sheet) -> Option<String> {
    let (on_offer, name) = (lattice.harvest(sheet.open), position.side_name(sheet.turn));
    let dealing = members(sheet.open).find(|&line| lattice.is_double_deal(sheet.open, line));
    let how = dealing
        .map(|line| format!(" with {}-{}", lattice.lines[line][0], lattice.lines[line][1]))
        .unwrap_or_default();
    (on_offer.handout > 0 && lattice.chains(sheet.open).iter().any(|it| it.is_long())).then(|| {
        let (boxes, handout) = (on_offer.boxes, on_offer.handout);
        format!("{name} can take {boxes} boxes and move again, or hand back the last {handout}{how} and keep control. ")
    })
}

fn long_chains(lattice: &Lattice, sheet: &Sheet) -> String {
    let (chains, dots) =
        (lattice.chains(sheet.open), (lattice.size.files() + 1) * (lattice.size.ranks() + 1));
    let (loops, long) = (
        chains.iter().filter(|it| it.is_loop).count(),
        chains.iter().filter(|it| it.is_long()).count(),
    );
    let found = format!(
        "{} and {}",
        counted((long - loops) as u64, "long chain"),
        counted(loops as u64, "loop")
    );
    if sheet.owned != [0; 2] && lattice.safe_lines(sheet.open) == 0 {
        return format!("Still to be opened: {found}.");
    }
    let [blue, red] = if dots % 2 == 0 { ["even", "odd"] } else { ["odd", "even"] };
    format!(
        "The long-chain rule: with {dots} dots, Blue wants an {blue} number of long chains, and Red an {red} one. So far: {found}."
    )
}

fn what_is_left(coins: Coins) -> String {
    let (largest, count) = coins.gaps();
    let extent = match coins.common_divisor() {
        0 => return "By Hutchings’ theorem, any prime from 5 up is a winning opening. Nobody knows whether 16 is.".to_owned(),
        1 if coins.is_all_in_view() => format!("{} can still be named, up to {largest}.", counted(count - 1, "number")),
        1 => "Only finitely many numbers are left, but they may go past this board’s limit of 255.".to_owned(),
        divisor => format!("Every coin is a multiple of {divisor}, so endlessly many numbers are left."),
    };
    let theorem = match Theorem::about(coins) {
        Some(Theorem::Prime) => " By Hutchings’ theorem, whoever opened with that prime wins.",
        Some(Theorem::Ender) => {
            " Every move rules out the largest, so by strategy stealing the player to move can win."
        }
        Some(Theorem::Pairing) => {
            " The book gives a reply to every one of them, so the player to move loses."
        }
        None if coins == Coins::NONE.with(16) => " Who wins after 16 is an unsolved problem.",
        None => "",
    };
    extent + theorem
}

pub fn notes(family: &Family) -> Html {
    match family {
        Family::Dots(_) => section(
            "Control",
            "Safe lines run out, and someone must open a <i>chain</i>. If it is <i>long</i>, three boxes or more, the \
             other player can take all but two and hand those back: <i>double-dealing</i>. One stroke takes both, \
             the <i>double-cross</i>, and whoever makes it must open the next chain, so the same player wins nearly all \
             of each. A <i>loop</i> costs four to hand back.\n\n\
             So the fight is over who opens the first long chain. The number of turns is the dots plus the double-crosses, \
             which gives the <i>long-chain rule</i>: the first player wants the dots plus the long chains to be even.",
        ),
        Family::Sprouts(_) => section(
            "Lives and lands",
            "A spot starts with three <i>lives</i>. A move uses two and adds one, so a game from n spots is over within \
             3n − 1 moves. Lengths and angles do not matter: only which spots can reach which.\n\n\
             Closed curves soon cut the sheet into <i>lands</i> that cannot affect each other. Each plays like a Nim heap, \
             and the computer adds their nimbers. In a move’s name, a and b are the two sides of a spot, and brackets list \
             what is on the line’s left.",
        ),
        Family::Sylver(_) => section(
            "Finite, but with no bound",
            "Every game ends, yet the first move can make it as long as you like. Once the coins have no common factor, \
             only finitely many numbers are left, and the computer searches them.\n\n\
             Sylvester showed that after two such coins, a and b, every move rules out the largest number left, \
             ab − a − b. If naming that number loses to some reply, name the reply instead. So the player to move wins, \
             unless the coins are 2 and 3, and hence <i>Hutchings’ theorem</i>: a prime from 5 up is a winning opening.",
        ),
        Family::FoxGeese(_) => section(
            "How far ahead are the geese?",
            "The geese win, if they keep their line. To measure by how much, give the fox’s side some spare moves to make \
             elsewhere. The geese can give two and still win whoever starts, but not the least fraction more. \
             <i>Winning Ways</i> writes that as 2 + <i>over</i>, a loopy value, since the fox can go to and fro for ever.",
        ),
        Family::Phutball(_) => section(
            "Shots and tackles",
            "The men belong to nobody, so every man that you place may serve your opponent. A <i>shot</i> is a chain of \
             jumps that would win. A <i>tackle</i> spoils it with one more man, which makes a jump too long.\n\n\
             The ball may land on a goal line and jump off it again. It may leave the field over a goal line, but not over a \
             side. Each jump counts here as a move, and a position that comes up three times is a draw.",
        ),
        _ => Html::default(),
    }
}
