//! What can be wrong with a puzzle's request, beyond its text, and the words for it.

use crate::InputError;
use plyground_core::base::text::{Quoted, grouped};
use plyground_core::puzzles::Remark;
use plyground_core::puzzles::cube::Fault;
use plyground_core::puzzles::life::Universe;
use plyground_core::puzzles::pegs::MOST_JUMPS_TRIED;

#[derive(Debug, thiserror::Error)]
pub enum RequestError {
    #[error("The pegs and the empty holes do not agree. Give only one of the two.")]
    PegsAndEmptyDisagree,
    #[error(
        "This is past the limit for counting: {} positions after one number of jumps.",
        grouped(super::CountJumps::MOST_POSITIONS)
    )]
    TooManyPositions,
    #[error(
        "No solution was found within the limit of {} jumps tried, and no proof that there is none.",
        grouped(MOST_JUMPS_TRIED)
    )]
    Undecided,

    #[error("The scramble is stickers too. Give the stickers only once.")]
    StickersTwice,
    #[error("Those are {stickers} stickers, and not for size {size}.")]
    StickersOfAnotherSize { stickers: usize, size: u8 },
    #[error("{}{fault} Mended, the stickers are {}.", before(read_as), fault.mended)]
    ImpossibleCube { fault: Box<Fault>, read_as: Vec<Remark> },
    #[error("The 3×3×3 is past the limit for counting positions. Use --size 2.")]
    CubeTooLargeToCount,

    #[error("{text} could be thousands or a decimal. Write it without the point.")]
    AmbiguousPoint { text: Quoted },
    #[error("{text} will not do for the generations. Write a whole number.")]
    NotAGeneration { text: Quoted },
    #[error("{text} is past the limit for generations: {}.", grouped(Universe::LAST_GENERATION))]
    TooManyGenerations { text: Quoted },
    #[error("{text} is not {count} numbers.")]
    NotNumbers { text: Quoted, count: usize },
    #[error(
        "The pattern repeats itself too little for HashLife, and is past its limit: {} steps, or \
         4,000,000 squares at once. Try fewer generations or fewer cells.",
        grouped(Universe::MOST_WORK)
    )]
    TooChaotic,
    #[error(
        "This is past the limit for saving or drawing: {} live cells.",
        grouped(super::MOST_LISTED)
    )]
    TooManyCellsToList,
}

impl RequestError {
    /// Blames a setting.
    pub fn about(self, key: &str) -> InputError {
        InputError::new(key, self)
    }
}

fn before(remarks: &[Remark]) -> String {
    remarks.iter().map(|remark| format!("{remark} ")).collect()
}
