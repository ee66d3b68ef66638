//! What a visitor must download before the first result.

use super::{Files, bundle_of, gzipped};
use anyhow::{Result, bail};
use std::collections::BTreeMap;

/// For all that one page needs, its worker included, gzipped.
const MOST_BYTES: usize = 2_000_000;

pub fn check(files: &Files) -> Result<()> {
    let mut too_large = None;
    for (bundle, bytes) in downloads(files)? {
        let (found, allowed) = (bytes.div_ceil(1000), MOST_BYTES / 1000);
        eprintln!(
            "A page of the {bundle} bundle needs {found} KB gzipped, of {allowed} KB allowed."
        );
        too_large = too_large.or((bytes > MOST_BYTES).then_some(bundle));
    }
    too_large.map_or(Ok(()), |bundle| bail!("The {bundle} bundle is past its budget."))
}

/// For each bundle, the gzipped bytes of its own files and of those that all share.
fn downloads(files: &Files) -> Result<Vec<(&str, usize)>> {
    let mut sizes = BTreeMap::<Option<&str>, usize>::new();
    for (name, contents) in files {
        *sizes.entry(bundle_of(name)).or_default() += gzipped(contents)?.len();
    }
    let shared = sizes.remove(&None).unwrap_or(0);
    Ok(sizes.into_iter().filter_map(|(bundle, own)| Some((bundle?, shared + own))).collect())
}

#[test]
fn a_bundle_is_charged_for_its_own_files_and_the_shared_ones() {
    let names =
        ["index.html", "start-worker.js", "main-page.js", "main-worker_bg.wasm", "trees-page.js"];
    let files = Files::from(names.map(|name| (name.to_owned(), Vec::new())));
    // An empty file gzips to 20 bytes.
    assert_eq!(downloads(&files).unwrap(), [("main", 80), ("trees", 60)]);
}
