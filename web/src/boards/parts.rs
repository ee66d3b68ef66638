//! The picture of any part of a sum, and the places at which its moves are made.

use super::{dominoes, hackenbush, heaps, squares, strips};
use crate::widgets::{
    svg::{Markup, markup, text},
    typeset,
};
use plyground_core::games::Heaps;
use plyground_core::games::parts::{Part, State};
use plyground_core::search::Side;

pub use crate::widgets::Target;
pub use dominoes::region_labels;
pub use hackenbush::{edges as hackenbush_edges, ground};
pub use strips::{pins, toads};

pub type Point = (f64, f64);

/// SVG from the origin to `extent`. A square, or the like, is 100 units.
pub struct Picture {
    pub extent: Point,
    pub markup: Markup,
}

pub fn as_heaps(part: &Part, state: State) -> Option<Heaps> {
    let Part::Nim(heaps) = part else { return None };
    Some(Heaps { sizes: heaps.sizes(state), at_the_start: heaps.sizes(part.start()) })
}

/// `history` is the moves that were made in this part.
pub fn picture(part: &Part, state: State, history: &[(Side, String)]) -> Picture {
    match (part, as_heaps(part, state)) {
        (Part::Dominoes(board), _) => dominoes::picture(board, state, history),
        (Part::Hackenbush(graph), _) => hackenbush::picture(graph, part.start(), state),
        (Part::Toads(strip), _) => toads(strip, state),
        (Part::Kayles(_), _) => pins(part.start(), state, 128 - part.start().leading_zeros()),
        (_, Some(heaps)) => {
            let (size, stretch) = heaps::layout(&heaps);
            Picture {
                extent: squares::extent(size, stretch),
                markup: markup! { g.heaps { (heaps::stacks(&heaps, None)) } },
            }
        }
        _ => {
            let written: String =
                typeset::plain(&part.expression(state)).chars().take(24).collect();
            let width = 50.0 * written.chars().count().max(3) as f64;
            Picture {
                extent: (width, 120.0),
                markup: text("written", (width / 2.0, 88.0), &written),
            }
        }
    }
}

/// `None` for the parts that have boards of other kinds.
pub(super) fn target(
    part: &Part,
    state: State,
    side: Side,
    (choice, next): (u32, State),
) -> Option<Target> {
    Some(match part {
        Part::Dominoes(board) => dominoes::target(board, side, choice),
        Part::Hackenbush(graph) => hackenbush::target(graph, choice, state & !next),
        Part::Toads(strip) => strips::toad_target(side, choice, strip.landing(state, choice)?),
        Part::Kayles(_) => strips::pin_target(side, choice),
        Part::Nim(_) | Part::Form(_) => return None,
    })
}
