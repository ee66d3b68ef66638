//! Completes `index.html` for Trunk, with the bundles and programs that the site has.

use super::programs::{Kind, Program};
use super::{PAGE, routes::BUNDLES};
use anyhow::{Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

const PLACEHOLDER: &str = "<!-- xtask adds the bundles and their programs here. -->";
const WASM_FEATURES: &str =
    "--enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext --enable-simd";

/// Writes the page into `folder`, which is two levels under the root, and returns its path.
pub fn write(root: &Path, folder: &Path, tags: &[String]) -> Result<PathBuf> {
    let template = fs::read_to_string(root.join(PAGE))?;
    ensure!(template.contains(PLACEHOLDER), "{PAGE} lacks the line {PLACEHOLDER}");
    let added = [bundle_tags(), tags.to_vec()].concat().join("\n");
    let page = template.replace(PLACEHOLDER, &added);
    fs::create_dir_all(folder)?;
    let file = folder.join(PAGE);
    fs::write(&file, page.replace("\"./", "\"../../"))?;
    Ok(file)
}

/// `boot.js` reads these to pick the bundle for a link.
fn bundle_tags() -> Vec<String> {
    let mut tags = Vec::new();
    for bundle in BUNDLES {
        let name = bundle.name;
        let paths = bundle.paths.join(" ");
        tags.push(format!(r#"<meta name="bundle" content="{name}" data-paths="{paths}" />"#));
    }
    tags
}

/// Has Trunk build a program for release.
pub fn build_tag(program: &Program, is_first: bool) -> String {
    let settings = match program.kind {
        Kind::Page => format!(
            r#"href="./web/Cargo.toml" data-cargo-profile-release="page"
               data-wasm-opt="z" data-wasm-opt-params="{WASM_FEATURES}""#
        ),
        // -ocimfs keeps wasm-opt from inlining a hot function into its one caller, which a browser
        // could then never optimise while it runs.
        Kind::Worker => format!(
            r#"href="./crates/engine/Cargo.toml" data-cargo-features="browser"
               data-wasm-opt="3" data-wasm-opt-params="-ocimfs=40 {WASM_FEATURES}""#
        ),
    };
    // Trunk allows one main program, so all the others are "workers" to it.
    let role = if is_first { "main" } else { "worker" };
    let name = &program.name;
    let target = program.bindgen_target();
    format!(
        r#"<link data-trunk rel="rust" data-bin="{name}" data-type="{role}"
                 data-bindgen-target="{target}" {settings} />"#
    )
}

/// Has Trunk copy a file that lies beside the page.
pub fn copy_tag(file: &str) -> String {
    format!(r#"<link data-trunk rel="copy-file" href="{file}" />"#)
}
