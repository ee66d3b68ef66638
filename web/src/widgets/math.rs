//! Formulas, set in MathML.

use super::svg::{Markup, markup, show};
use yew::Html;

/// A formula on a line of its own.
pub fn formula(mathml: Markup) -> Html {
    show(markup! { div.formula { math display="block" { (mathml) } } })
}
