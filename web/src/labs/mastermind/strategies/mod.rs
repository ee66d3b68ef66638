//! Strategies side by side, their trees, and the openings.

mod browse;
mod compare;
mod export;
mod import;
mod options;
mod page;
mod published;
mod runs;
mod scene;

pub use page::StrategiesPage;
