//! Writes the styles in the form that the oldest supported browsers need.

use super::{Files, hosted::STYLES, text};
use crate::shell::{self, Shell};
use anyhow::Result;
use std::fs;

/// Those that the README names.
const BROWSERS: &str = "chrome 111, edge 111, firefox 121, safari 16.4, ios_saf 16.4";

pub fn add(shell: &Shell, files: &mut Files) -> Result<()> {
    let sheet = shell.root.join("target").join(STYLES);
    fs::write(&sheet, text(files, STYLES)?)?;
    let mut command = shell.command("lightningcss --minify --targets");
    command.arg(BROWSERS).arg("--output-file").arg(&sheet).arg(&sheet);
    shell::run(&mut command)?;
    files.insert(STYLES.to_owned(), fs::read(sheet)?);
    Ok(())
}
