//! Connect Four's frame and discs. Blue's disc has a star and Red's a ring, so colour is not all.

use super::marks::{contents, held_by, stamped, strike};
use super::squares::{Props, centre, extent};
use super::{BoardContext, boxed, side_class};
use crate::widgets::svg::{Markup, markup, path};
use plyground_core::base::Square;
use plyground_core::games::Marks;
use plyground_core::search::Side;
use yew::Callback;

const HOLE: &str = "m-41 0a41 41 0 1 0 82 0a41 41 0 1 0-82 0";
/// Left's and Right's, each drawn from the middle of a piece.
pub(super) const EMBLEMS: [&str; 2] = [
    "m0-22l6 16 16 6-16 6-6 16-6-16-16-6 16-6z",
    "m-22 0a22 22 0 1 0 44 0a22 22 0 1 0-44 0m8 0a14 14 0 1 1 28 0a14 14 0 1 1-28 0",
];

fn discs(marks: &Marks, side: Side, squares: impl Iterator<Item = Square> + Clone) -> Markup {
    let disc =
        path(&format!("disc {}", side_class(Some(side))), &stamped(marks, squares.clone(), HOLE));
    disc + path("emblem", &stamped(marks, squares, EMBLEMS[side as usize]))
}

/// The squares of the column that a move names, from the bottom.
fn column(marks: &Marks, name: &str) -> impl DoubleEndedIterator<Item = (Square, Option<Side>)> {
    let file = name.bytes().next().map_or(0, |letter| u16::from(letter - b'a'));
    (0..marks.size.ranks())
        .map(move |rank| Square::new(file, rank))
        .map(|square| (square, marks.cells[marks.size.index(square)]))
}

fn frame(marks: &Marks, last: Option<&str>) -> Markup {
    let (width, height) = extent(marks.size, 1.0);
    let newest = last.and_then(|name| {
        column(marks, name).rev().find_map(|(square, disc)| Some((square, disc?)))
    });
    let resting = |side| {
        discs(marks, side, held_by(marks, side).filter(|&square| Some((square, side)) != newest))
    };
    let falling = newest.map(|(square, side)| {
        let (_, fall) = centre(marks.size, 1.0, square);
        let disc = discs(marks, side, [square].into_iter());
        markup! { g.falling style={ "--fall: -" (fall) "px" } { (disc) } }
    });
    let (across, down) = (width - 28.0, height - 28.0);
    let edge = format!("M14 0h{across}q14 0 14 14v{down}q0 14-14 14H14q-14 0-14-14V14q0-14 14-14z");
    resting(Side::Left)
        + resting(Side::Right)
        + falling.unwrap_or_default()
        + path("frame", &(edge + &stamped(marks, marks.size.squares(), HOLE)))
        + path("newest-disc", &stamped(marks, newest.map(|(square, _)| square), HOLE))
        + strike(marks)
}

pub fn picture(marks: &Marks, last: Option<&str>) -> Markup {
    boxed("discs", extent(marks.size, 1.0), frame(marks, last))
}

pub(super) fn board(marks: Marks, context: BoardContext) -> Props {
    let landing = |name: &str| {
        column(&marks, name).find(|(_, disc)| disc.is_none()).map(|(square, _)| square)
    };
    let places: Vec<Square> =
        context.legal_moves.iter().filter_map(|legal_move| landing(&legal_move.name)).collect();
    let mover = context.mover.unwrap_or(Side::Left);
    let files: Vec<u16> = places.iter().map(|place| place.file).collect();
    let preview = Callback::from({
        let marks = marks.clone();
        let places = places.clone();
        move |legal_move: usize| discs(&marks, mover, [places[legal_move]].into_iter())
    });
    Props {
        pieces: Vec::new(),
        size: marks.size,
        stretch: 1.0,
        class: "discs",
        label: "The board. Left and right arrows pick a column, and Enter drops a disc there.",
        picture: frame(&marks, context.last()),
        offer_at: Callback::from(move |square: Square| {
            files.iter().position(|&file| file == square.file)
        }),
        preview,
        contents: contents(marks, context.names),
        places,
        context,
    }
}
