use super::Board;
use crate::{Failure, Job, JobContext};
use plyground_core::mastermind::{Code, Row};
use serde::{Deserialize, Serialize};

/// The adversary's answers to some further guesses. They come as a secret that gives all the
/// answers so far, so that the page can go on as in any other game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AdversaryReply {
    pub board: Board,
    pub guesses: Vec<Code>,
}

impl Job for AdversaryReply {
    const NAME: &'static str = "evade";
    type Answer = Option<Code>;

    async fn run(mut self, _: &JobContext) -> Result<Option<Code>, Failure> {
        let mut secret = None;
        for guess in self.guesses {
            let next = *secret.insert(self.board.history()?.least_helpful_secret(guess)?);
            self.board.rows.push(Row::scored(next, guess));
            if next == guess {
                break;
            }
        }
        Ok(secret)
    }
}
