//! The typefaces, which the style sheet names and the page does not.

use super::Files;
use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use std::{fs, path::Path};

const FOLDER: &str = "web/app/fonts";
pub const LICENCE: &str = "fonts-licence.txt";

fn is_a_font(name: &str) -> bool {
    name.ends_with(".woff2")
}

/// The fonts and their licence, as paths from the root.
pub fn paths(root: &Path) -> Result<Vec<String>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(root.join(FOLDER))? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if is_a_font(&name) || name == LICENCE {
            paths.push(format!("./{FOLDER}/{name}"));
        }
    }
    Ok(paths)
}

/// The style sheet with each font written into it.
pub fn inline(styles: &str, files: &Files) -> Result<String> {
    let mut styles = styles.to_owned();
    for (name, contents) in files.iter().filter(|(name, _)| is_a_font(name)) {
        let address = format!("{name}?build=unstamped");
        ensure!(styles.contains(&address), "No @font-face has the address {address}.");
        let data = format!("data:font/woff2;base64,{}", BASE64_STANDARD.encode(contents));
        styles = styles.replace(&address, &data);
    }
    Ok(styles)
}

#[test]
fn a_font_is_written_in_place_of_its_address_and_must_have_one() {
    let files = Files::from([("sans.woff2".to_owned(), b"abc".to_vec())]);
    let styles = inline("src:url(sans.woff2?build=unstamped)", &files).unwrap();
    assert_eq!(styles, "src:url(data:font/woff2;base64,YWJj)");
    let error = inline("src:url(sans.woff2)", &files).unwrap_err();
    assert!(error.to_string().contains("sans.woff2?build=unstamped"));
}
