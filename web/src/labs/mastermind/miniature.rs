use super::board::{Lid, Pegboard};
use crate::jobs::use_job;
use plyground_core::base::Seed;
use plyground_core::mastermind::{Rules, Symbols};
use plyground_engine::format::counted;
use plyground_engine::mastermind::{Method, PlayOut};
use yew::prelude::*;

const ROWS: usize = 5;
/// A row a beat, and then time to see the secret.
const BEATS_PER_GAME: u32 = 8;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub beat: u32,
}

#[component]
pub fn Miniature(props: &Props) -> Html {
    let (rules, beat) = (Rules::CLASSIC, props.beat + 3);
    let secret = rules.nth_code(Seed(beat / BEATS_PER_GAME).dice(0).roll(rules.code_count()));
    let job = use_job(Some(PlayOut { rules, secret, methods: vec![Method::KNUTH] }));
    let rows: Vec<_> = job
        .fresh()
        .into_iter()
        .flatten()
        .flatten()
        .flatten()
        .copied()
        .take((beat % BEATS_PER_GAME) as usize)
        .collect();
    let revealed = rows.last().map(|row| row.guess).filter(|&guess| guess == secret);
    let caption = match revealed {
        Some(_) => format!("Knuth’s rule wins in {}", counted(rows.len() as u32, "guess")),
        None => "Knuth’s rule is playing".to_owned(),
    };
    let lid = revealed.map_or(Lid::Shut, Lid::Open);
    let symbols = Symbols::usual(rules);
    html! {
        <>
            <div class="miniature-figure"><Pegboard {symbols} {rows} row_limit={ROWS} {lid} /></div>
            <span class="caption">{ caption }</span>
        </>
    }
}
