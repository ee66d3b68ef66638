//! Checks a strategy from a file by replaying it on every secret.

use super::{Board, Evaluation, strategy_file};
use crate::{Failure, InputError, Job, JobContext};
use plyground_core::mastermind::Symbols;
use serde::{Deserialize, Serialize};
use web_time::Instant;

/// Every fault is the file's, whichever part of it is wrong.
const KEY: &str = "import";

/// Is this file a strategy that finds every secret, and how does it fare?
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Import {
    pub text: String,
    /// The player's own list of symbols, for a file written in them that does not say so.
    pub symbols: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Imported {
    pub board: Board,
    pub evaluation: Evaluation,
}

impl Job for Import {
    const NAME: &'static str = "import";
    type Answer = Imported;

    async fn run(self, _: &JobContext) -> Result<Imported, Failure> {
        let start = Instant::now();
        let own_list = self.symbols.as_deref();
        let (mut board, plan) = strategy_file::read(&self.text, own_list)
            .map_err(|error| InputError::new(KEY, error))?;
        let history = board.history().map_err(|error| InputError::new(KEY, error))?;
        let evaluation = Evaluation::of_plan((plan, Vec::new()), &history, start)
            .map_err(|error| InputError::new(KEY, error.in_symbols(&board.symbols)))?;
        if let Some(Ok(own)) = own_list.map(|list| Symbols::read(board.rules, list)) {
            board.symbols = own;
        }
        Ok(Imported { board, evaluation })
    }
}
