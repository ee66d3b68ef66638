//! How much the site weighs. What a visitor feels of that is timed by `cargo xtask bench light`.

use super::{Files, gzipped, program_of};
use anyhow::Result;
use std::collections::BTreeMap;

const THE_REST: &str = "the rest";

pub fn report(files: &Files) -> Result<()> {
    let sizes = gzipped_sizes(files)?;
    eprintln!("\nGzipped:");
    for (part, bytes) in &sizes {
        eprintln!("{:>6} KB  {part}", bytes.div_ceil(1000));
    }
    eprintln!("{:>6} KB  in all", sizes.values().sum::<usize>().div_ceil(1000));
    Ok(())
}

/// The bytes of each program, and of the other files together.
fn gzipped_sizes(files: &Files) -> Result<BTreeMap<&str, usize>> {
    let mut sizes = BTreeMap::new();
    for (name, contents) in files {
        let part = program_of(name, files).unwrap_or(THE_REST);
        *sizes.entry(part).or_default() += gzipped(contents)?.len();
    }
    Ok(sizes)
}

#[test]
fn a_program_is_its_script_and_its_wasm() {
    let names = ["index.html", "start-worker.js", "icon.svg", "main-page.js", "main-page_bg.wasm"];
    let files = Files::from(names.map(|name| (name.to_owned(), Vec::new())));
    // An empty file gzips to 20 bytes.
    assert_eq!(gzipped_sizes(&files).unwrap(), [("main-page", 40), (THE_REST, 60)].into());
}
