//! How many codes remain, which row a guess contradicts, and a hint from Knuth's rule.

use crate::jobs::use_job;
use crate::labs::mastermind::words::{play as words, reason, verdict};
use crate::widgets::{Button, Icon, Waiting};
use plyground_core::mastermind::{Code, Feedback, Row};
use plyground_engine::mastermind::{Advice, Board, Count, Method, Next};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub board: Board,
    pub shows_hint: bool,
    /// The player asks for the hint.
    pub onask: Callback<()>,
    /// The player takes the hint.
    pub ontake: Callback<Code>,
}

#[component]
pub fn Coach(Props { board, shows_hint, onask, ontake }: &Props) -> Html {
    let count = use_job(Some(Count(board.clone())));
    let hint = use_job(shows_hint.then(|| Next::hint(board.clone(), Method::KNUTH)));

    let rules = board.rules;
    // The last count stands in for the moment that the next one takes, but never for longer.
    let last =
        count.last.as_ref().filter(|last| last.request.0.rules == rules && !count.is_stale());
    let remaining = last.map(|last| {
        let left = f64::from(last.answer) / f64::from(rules.code_count());
        html! {
            <>
                <p class="count">{ words::remaining(last.answer, rules.code_count()) }</p>
                <div class="progress spoiler" style={format!("--done: {:.1}%", left * 100.0)} />
            </>
        }
    });
    html! {
        <div class="coach">
            <div aria-live="polite" aria-atomic="true">{ remaining }</div>
            <Waiting work={count.work.clone()} />
            <div class="buttons">
                <Button icon={Icon::Hint} label="Hint" onclick={onask} />
                if let Some(&Advice { guess, .. }) = hint.fresh() {
                    <Button label="Use this guess" onclick={ontake.reform(move |()| guess)} />
                }
            </div>
            <p class="hint spoiler" aria-live="polite">
                if let Some(advice) = hint.fresh() {
                    { verdict(&board.symbols, Method::KNUTH, advice) }<br />{ reason(rules, Method::KNUTH, advice) }
                }
            </p>
            <Waiting work={hint.work.clone()} />
        </div>
    }
}

/// A row that shows that a guess cannot be the secret.
#[derive(Clone, Copy)]
pub struct Contradiction {
    pub place: usize,
    /// The row's feedback, had the guess been the secret.
    pub would_get: Feedback,
}

/// The first such row.
pub fn contradiction(rows: &[Row], guess: Code) -> Option<Contradiction> {
    let place = rows.iter().position(|row| !row.fits(guess))?;
    Some(Contradiction { place, would_get: Feedback::of(guess, rows[place].guess) })
}
