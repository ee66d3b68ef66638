//! What the build needs from the site's table of routes: the bundles, and the paths in each.

pub struct Bundle {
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
        pub const BUNDLES: &[super::Bundle] =
            &[$(super::Bundle { name: stringify!($bundle), paths: &[$($($path,)+)+] },)+];
    };
}

#[path = "../../../../web/src/routes.rs"]
mod table;

pub use table::BUNDLES;
