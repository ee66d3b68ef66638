//! What the tree lab and the play page share: choosing a game, and speaking of its positions.

pub mod picker;
pub mod position;
pub mod subject;
pub mod tabs;
pub mod values;
