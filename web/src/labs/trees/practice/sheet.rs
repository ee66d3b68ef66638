//! The worksheet and its key, which only a printer sees.

use super::{figure, work::Work};
use crate::widgets::tree_figure;
use plyground_core::search::shown::Stage;
use plyground_engine::format::counted;
use plyground_engine::tree::{Traced, number};
use yew::prelude::*;

pub fn sheets(traced: &Traced, work: &Work, address: String) -> Html {
    let blank = work.blank();
    let [question, key] = [figure::attempt(traced, &blank, None), figure::key(traced)]
        .map(|(nodes, face)| tree_figure(nodes, &face));
    let frame = &traced.frame;
    let unread =
        frame.nodes.iter().filter(|it| it.side.is_none() && it.stage == Stage::Skipped).count()
            as u64;
    let window =
        if work.with_window { " Beside it, write the α and β that it ends with." } else { "" };
    html! {
        <div class="printed on-paper">
            <section>
                <h2>{ "Alpha-beta practice" }<span>{ "Name:" }</span></h2>
                <p>
                    { "Max moves at the triangles that point up, and Min at those that point down. Search from left to \
                       right, and cut as soon as α ≥ β. In each node that is searched, write the value that it returns." }
                    { window }{ " Cross out each branch that is cut." }
                </p>
                { question }
                <p class="caption">{ address }</p>
            </section>
            <section>
                <h2>{ "Alpha-beta practice: the key" }</h2>
                <p>
                    { format!(
                        "The root is worth {}. The search reads {} and skips {unread}. A value with ≤ or ≥ is a bound, \
                         and is right without the sign too.",
                        number(frame.total.value),
                        counted(frame.total.leaves, "leaf"),
                    ) }
                </p>
                { key }
            </section>
        </div>
    }
}
