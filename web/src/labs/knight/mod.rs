//! The knight lab.

mod board;
mod controls;
mod export;
mod heatmap;
mod legend;
mod miniature;
mod notes;
mod numbers;
mod piece;
mod scene;
mod shading;
mod square_fields;
mod tabs;

pub use miniature::Miniature;
pub use tabs::{
    AlgorithmsPage, ExperimentPage, HeatmapPage, LongRunPage, RecurrencePage, TourPage,
};
