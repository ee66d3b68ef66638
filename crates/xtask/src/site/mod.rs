//! Builds and serves the site.

mod budget;
mod hosted;
mod portable;
mod prefixes;
mod styles;
mod tags;

use crate::shell::{self, Shell};
use crate::tools;
use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use std::io::{self, Write};
use std::{collections::BTreeMap, fs, path::Path};

const PAGE: &str = "index.html";

/// Each file's name and contents, in order of name.
type Files = BTreeMap<String, Vec<u8>>;

pub fn serve(shell: &mut Shell, flags: &[&str]) -> Result<()> {
    let needed = tools::trunk(shell)?;
    // Its own folder, so that the reloading script never ends up in a published dist/.
    shell::run(shell.command("trunk serve --release --dist target/serve").args(needed).args(flags))
}

pub fn dist(shell: &mut Shell) -> Result<()> {
    let needed = tools::trunk(shell)?;
    shell::run(shell.command("trunk build --release --locked --dist target/trunk").args(needed))?;
    tools::lightningcss(shell)?;
    assemble(shell)
}

/// Makes `dist/` out of what Trunk built.
fn assemble(shell: &Shell) -> Result<()> {
    let root = &shell.root;
    let script = |name: &str| fs::read_to_string(root.join("web/scripts").join(name));
    let mut files = read_files(&root.join("target/trunk"))?;
    files.insert(hosted::STYLES.to_owned(), styles::sheet(root)?.into_bytes());
    prefixes::add(shell, &mut files)?;
    let single = portable::page(&files, &script("portable.js")?)?;
    hosted::seal(&mut files, &script("service-worker.js")?)?;
    budget::check(&files)?;
    files.insert("plyground.html".to_owned(), single.into_bytes());

    let folder = root.join("dist");
    fs::remove_dir_all(&folder).ok();
    fs::create_dir(&folder)?;
    files.iter().try_for_each(|(name, contents)| Ok(fs::write(folder.join(name), contents)?))
}

fn read_files(folder: &Path) -> Result<Files> {
    let read = |entry: io::Result<fs::DirEntry>| {
        let entry = entry?;
        Ok((entry.file_name().to_string_lossy().into_owned(), fs::read(entry.path())?))
    };
    fs::read_dir(folder)?.map(read).collect()
}

fn text<'a>(files: &'a Files, name: &str) -> Result<&'a str> {
    Ok(str::from_utf8(files.get(name).with_context(|| format!("Trunk made no {name}."))?)?)
}

fn gzipped(contents: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(contents)?;
    encoder.finish()
}

/// The bundle whose page or worker a file is part of.
fn bundle_of(file: &str) -> Option<&str> {
    let owner = ["-page", "-worker"].into_iter().find_map(|part| file.split_once(part));
    owner.map(|(bundle, _)| bundle).filter(|bundle| !["start", "service"].contains(bundle))
}
