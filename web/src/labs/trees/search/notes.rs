//! The notes under Search.

use crate::widgets::svg::{markup, section};
use yew::prelude::*;

pub fn notes() -> Html {
    html! {
        <>
            { section("Why a cut is safe", markup! {
                p {
                    "On the way down, α is the most that Max is already sure of, and β the least that "
                    "Min can already hold Max to. Once α ≥ β at a node, one of the players has "
                    "something at least as good higher up, so perfect play never needs to come here, "
                    "and nothing in the remaining branches can change the root’s value."
                }
                p {
                    "A node that was cut short has only a bound, shown with ≤ or ≥."
                }
            }) }
            { section("Why the order matters", markup! {
                p {
                    "With the best move first everywhere, alpha-beta reads about the square root of "
                    "the leaves, so it can look twice as deep in the same time. With the weakest move "
                    "first it saves little or nothing. That is why a game program works so hard to "
                    "guess the best move before it searches."
                }
                p {
                    "To search your own tree, draw it, or type it as nested lists: [[3, 12, 8], [2, "
                    "4, 6]]. Nodes may have names, as in (A (B 3 12) (C 2 4)). A plain row of leaves "
                    "needs only its number of branches."
                }
            }) }
        </>
    }
}
