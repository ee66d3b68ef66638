//! Joins the style sheets into one.

use anyhow::Result;
use std::{fs, path::Path};

const SHEETS: &str = "theme shell home lab controls inputs figures knight charts tree tree-nodes tree-lab boards parts book-games values value-tiles pegboard dock mastermind puzzles solids lessons present reveal";

/// The site's one style sheet.
pub fn sheet(root: &Path) -> Result<String> {
    let read = |name| Ok(fs::read_to_string(root.join(format!("web/styles/{name}.css")))?);
    SHEETS.split(' ').map(read).collect()
}
