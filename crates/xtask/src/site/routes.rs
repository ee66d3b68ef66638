//! What the build needs from the site's table of routes: the bundles, the labs, and their paths.

/// A bundle or a lab.
pub struct Pages {
    pub name: &'static str,
    pub paths: &'static [&'static str],
}

macro_rules! routes {
    (
        navigation $navigation:tt
        $(bundle $bundle:ident {
            $(lab $lab:ident {
                $($route:ident($path:literal, $tab:literal, $title:literal) => $page:path;)+
            })+
        })+
    ) => {
        pub const BUNDLES: &[super::Pages] =
            &[$(super::Pages { name: stringify!($bundle), paths: &[$($($path,)+)+] },)+];
        pub const LABS: &[super::Pages] =
            &[$($(super::Pages { name: stringify!($lab), paths: &[$($path,)+] },)+)+];
    };
}

#[path = "../../../../web/src/routes.rs"]
mod table;

pub use table::{BUNDLES, LABS};
