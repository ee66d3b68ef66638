//! A position as the pages draw it, with the moves that it offers.

use crate::boards::{self, Offer, Outlook};
use crate::widgets::svg::{Markup, markup};
use plyground_core::catalogue::Position;
use plyground_core::search::{Appraisal, Side};

pub use super::words::position::{ending, prospect};

pub fn outlook(position: &Position, appraisal: Appraisal) -> Outlook {
    Outlook::new(appraisal, position.features(), |side| position.side_name(side))
}

/// The board on a card of the tree.
pub fn card_picture(position: &Position, last: Option<&str>) -> Markup {
    markup! { g transform="translate(-27 -34) scale(.54)" { (boards::picture(position, last)) } }
}

/// The legal moves, with no values.
pub fn plain_offers(position: &Position) -> Vec<Offer> {
    position
        .move_names()
        .into_iter()
        .map(|name| Offer { name, outlook: None, is_best: false })
        .collect()
}

/// The legal moves, each with its value if `value` has one.
pub fn offers(position: &Position, value: impl Fn(&Position) -> Option<Appraisal>) -> Vec<Offer> {
    let side = position.status().mover().unwrap_or(Side::Left);
    let values: Vec<Option<Appraisal>> = position.options().iter().map(value).collect();
    let merits = || values.iter().flatten().map(|value| value.merit(side));
    // Where all moves are alike, none is picked out.
    let best = merits().max().filter(|&best| Some(best) != merits().min());
    let offer = |(name, value): (String, &Option<Appraisal>)| Offer {
        name,
        outlook: value.map(|value| outlook(position, value).before_the_move()),
        is_best: best.is_some() && value.map(|value| value.merit(side)) == best,
    };
    position.move_names().into_iter().zip(&values).map(offer).collect()
}
