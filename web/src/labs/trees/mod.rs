//! The tree lab: exploring a game's tree, searching a tree, practising that, and measuring a game.
//! Play shares its tabs, its picker and its words for positions.

mod census;
mod explore;
mod numbers;
pub mod picker;
pub mod position;
mod practice;
mod search;
pub mod state;
mod subject;
pub mod tabs;
pub mod values;
mod way_back;

pub use census::Page as CensusPage;
pub use explore::Page as ExplorePage;
pub use practice::Page as PracticePage;
pub use search::Page as SearchPage;
