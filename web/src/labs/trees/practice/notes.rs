//! The notes under Practice.

use crate::widgets::svg::{markup, section};
use yew::prelude::*;

pub fn notes() -> Html {
    html! {
        <>
            { section("The rules of the exercise", markup! {
                p {
                    "Max moves at the triangles that point up, and Min at those that point down. The "
                    "root starts with α = −∞ and β = ∞, and each node gets its parent’s pair as it "
                    "stands. A Max node raises α and a Min node lowers β. As soon as α ≥ β, the "
                    "node’s remaining branches are cut, so a tie cuts too."
                }
            }) }
            { section("What to write", markup! {
                p {
                    "A node returns the best of the values that it has seen, even if it was cut "
                    "short. You may then write ≤ or ≥ before it (or <= or >=), and the sign is "
                    "checked too. A node that is never reached needs nothing: cut the branch above "
                    "it. If you fill in α and β, give the pair that the node holds when it returns, "
                    "with " i { "inf" } " for ∞. The check follows the search, and explains the first "
                    "place where your work parts from it."
                }
            }) }
        </>
    }
}
