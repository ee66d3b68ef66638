//! The one key of a link that a board has for itself: the strokes that were drawn by hand.

use crate::shell::{Router, Step};

pub const INK: &str = "ink";

pub fn ink(router: &Router) -> &str {
    router.settings().get(INK).unwrap_or_default()
}

/// It is part of the move, and so no step of its own.
pub fn set_ink(router: &Router, ink: String) {
    router.edit(Step::Same, |settings| settings.set_or_remove(INK, ink));
}
