//! The searches that are shown. Each tells its story as one stream of [`Event`]s, which counting,
//! animation, narration and grading all read.

mod frame;
mod grade;
mod horizon;
mod order;
mod replay;
#[cfg(test)]
mod tests;
mod textbook;
mod tree;

pub use frame::{Action, Bound, Frame, FrameNode, Stage};
pub use grade::{Answer, Fault, Mistake, Sign, first_mistake};
pub use horizon::Horizon;
pub use order::Order;
pub use textbook::{Algorithm, Event, Tally};
pub use tree::Tree;
