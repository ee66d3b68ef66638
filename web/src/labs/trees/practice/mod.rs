//! Alpha-beta by hand, marked by the engine.

mod figure;
mod page;
mod sheet;
mod work;

pub use page::Page;
