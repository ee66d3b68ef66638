//! Single bars, small enough for a row of a list or a table.

use yew::prelude::*;

/// A bar from the middle, to the right for a gain and to the left for a loss. `longest` fills a half.
pub fn balance(gain: f64, longest: f64) -> Html {
    let class = classes!("balance", (gain < 0.0).then_some("loss"));
    html! { <div {class} style={format!("--part: {:.3}", (gain.abs() / longest).min(1.0))} /> }
}

/// A bar cut in proportion to `sizes`, with the first piece stressed.
pub fn strip(sizes: &[u32], spoken: String) -> Html {
    html! {
        <div class="strip" role="img" title={spoken.clone()} aria-label={spoken}>
            { for sizes.iter().map(|size| html! { <span style={format!("flex-grow: {size}")} /> }) }
        </div>
    }
}
