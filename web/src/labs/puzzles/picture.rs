//! What the puzzles' pictures have in common.

use crate::widgets::Target;
use crate::widgets::svg::{Markup, markup};

pub type Point = (f64, f64);

/// A flat picture, and the places in it that can be pressed.
pub struct Picture {
    pub extent: Point,
    pub markup: Markup,
    pub targets: Vec<Target>,
}

/// A square of 100 units round the origin, drawn in by `inset`.
pub fn tile(class: &str, inset: i32, rounding: i32) -> Markup {
    let corner = inset - 50;
    let side = 100 - 2 * inset;
    markup! { rect class=(class) x=(corner) y=(corner) width=(side) height=(side) rx=(rounding) {} }
}
