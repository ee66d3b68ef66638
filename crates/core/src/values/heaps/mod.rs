//! Take-and-break games, and their Sprague–Grundy values.
//!
//! A [`Code`] is the rules, and a [`Sequence`] is the nim-value of each heap. The player to move
//! loses a row of heaps exactly if their nim-values add to 0 in binary without carrying.
//!
//! ```
//! use plyground_core::base::Watch;
//! use plyground_core::values::heaps::{Code, Sequence};
//!
//! let kayles: Code = "0.77".parse()?;
//! let sequence = Sequence::new(&kayles, 200, &mut Watch::none())?;
//! assert_eq!(sequence.values[..8], [0, 1, 2, 3, 1, 4, 3, 2]);
//!
//! // Rows of 1 and 4 pins are lost by whoever starts.
//! assert_eq!(sequence.values[1] ^ sequence.values[4], 0);
//!
//! // These values prove a period, which gives the value of any heap.
//! let period = sequence.period.unwrap();
//! assert_eq!((period.start, period.length), (71, 12));
//! assert_eq!(sequence.value(1_000_000_000_000), Some(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod code;
mod misere;
mod sequence;
mod words;

pub use super::errors::CodeError;
pub use code::Code;
pub use sequence::{Period, Sequence};

#[doc(hidden)]
pub use code::{CodeReading, MoveRule, Remains};
#[doc(hidden)]
pub use misere::{Genus, MisereSums};

pub(super) use code::{MOST_DIGITS, NAMES};
