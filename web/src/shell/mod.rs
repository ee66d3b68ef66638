//! What surrounds the labs: bundles, links, navigation, themes and the means to present.

mod app;
mod bundle;
mod guide;
mod header;
mod keys;
mod link;
mod pages;
mod present;
mod qr;
mod reveal;
mod router;
mod theme;
mod visits;

pub use bundle::Bundle;
pub use link::Link;
pub use qr::qr_code;
pub(crate) use reveal::Hiding;
pub use reveal::use_hiding;
pub use router::{Router, Step, use_request, use_router};
