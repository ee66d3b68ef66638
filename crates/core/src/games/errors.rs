use crate::base::text::{Quoted, grouped};

/// Why some text is not a game. It is displayed as a sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesetError {
    #[doc(hidden)]
    #[error("{text} is not complete, or has too much. Write it as {form}.")]
    Arguments { text: Quoted, form: &'static str },
    /// One game's own error, already worded.
    #[doc(hidden)]
    #[error("{0}")]
    Board(String),
    #[doc(hidden)]
    #[error("{item} will not do in {form}. Write a whole number.")]
    NotANumber { item: Quoted, form: &'static str },
    #[doc(hidden)]
    #[error("{item} is past the limit for {what}: {least} to {}.", grouped(*.most))]
    Limit { item: Quoted, what: &'static str, least: u32, most: u32 },
}

impl RulesetError {
    pub(crate) fn board(error: impl std::error::Error) -> Self {
        Self::Board(error.to_string())
    }
}
