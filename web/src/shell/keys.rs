//! The list of keys that `?` shows.

use super::Router;
use crate::browser;
use crate::widgets::{Switch, markup::raw};
use yew::prelude::*;

/// A heading, the sections of the site that it is for, and a line `KEYS: what they do` for each.
const GROUPS: [(&str, &str, &str); 7] = [
    (
        "Anywhere",
        "",
        "?: This list\nV: Hide or reveal the answers\nF: Full screen\nQ: The QR code of this scene\n\
         PageDown PageUp: Next and previous, in a lesson or a playback\n← →: Step a playback\nEsc: Close",
    ),
    (
        "On a board",
        "knight tree play value puzzle",
        "← → ↑ ↓: Look at a square or a move\nEnter: Pick it",
    ),
    (
        "On a tree",
        "knight mastermind tree value",
        "← → ↑ ↓: Move\nEnter: Open or close a branch\nHome: The root\n+ −: Zoom\n0: Fit the whole tree",
    ),
    (
        "Mastermind",
        "mastermind",
        "1–9 A–C: Put a peg\nBackspace: Take it out\nEnter: Send the row\n← →: Pick a socket\nR: Copy the last row\n\
         H: Hold a peg\nN: Cross out colours\n+ −: A black or white key, in the assistant",
    ),
    ("Practice", "tree", "0–9: The value of a node\nEnter: Cut the branch above it"),
    (
        "On a solid",
        "puzzle",
        "← → ↑ ↓: Turn it round\nU R F D L B: Turn a face of the cube; with Shift, back",
    ),
    (
        "On Life’s plane",
        "puzzle",
        "← → ↑ ↓: Move\nEnter: Change a cell, while drawing\n+ −: Zoom\n0: Follow the pattern",
    ),
];

fn group(heading: &str, lines: &str) -> String {
    let line = |(keys, effect): (&str, &str)| {
        format!("<dt><kbd>{}</kbd></dt><dd>{effect}</dd>", keys.replace(' ', "</kbd> <kbd>"))
    };
    let lines: String = lines.lines().filter_map(|it| it.split_once(": ")).map(line).collect();
    format!("<section><h3>{heading}</h3><dl>{lines}</dl></section>")
}

pub fn list(router: &Router, redraw: UseForceUpdateHandle) -> Html {
    let link = router.latest();
    let applies =
        |sections: &str| sections.is_empty() || sections.split(' ').any(|it| it == link.section());
    let groups = GROUPS.iter().filter(|it| applies(it.1)).map(|it| group(it.0, it.2));
    let onchange = move |on| {
        browser::allow_single_keys(on);
        redraw.force_update();
    };
    html! {
        <>
            <div class="key-list">{ raw(groups.collect()) }</div>
            <Switch label="Letters and digits act as keys" on={browser::allows_single_keys()} {onchange} />
        </>
    }
}
