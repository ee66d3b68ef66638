//! What only the lab's pages can refuse, and the words for it.

#[derive(Debug, thiserror::Error)]
#[error("A game is cooled by a number that is not negative, such as 3/4.")]
pub struct CoolingError;
