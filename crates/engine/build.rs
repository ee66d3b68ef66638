//! Stamps the build, so that a page can tell a cached worker of another build from its own, and
//! caps the worker's memory.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::{env, fs, io, path::Path};

const WORKER_MEMORY: u64 = 512 << 20;

fn main() -> io::Result<()> {
    let mut stamp = DefaultHasher::new();
    // The neighbours are absent when this is built as a packaged crate, which has no worker.
    let sources = ["src", "../core/src", "../../Cargo.lock"].map(Path::new);
    for path in sources.into_iter().filter(|path| path.exists()) {
        println!("cargo::rerun-if-changed={}", path.display());
        hash_contents(path, &mut stamp)?;
    }
    println!("cargo::rustc-env=PLYGROUND_BUILD={:016x}", stamp.finish());

    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg-bins=--max-memory={WORKER_MEMORY}");
    }
    Ok(())
}

fn hash_contents(path: &Path, stamp: &mut DefaultHasher) -> io::Result<()> {
    if path.is_file() {
        fs::read(path)?.hash(stamp);
        return Ok(());
    }
    let entries = fs::read_dir(path)?.map(|entry| Ok(entry?.path()));
    let mut entries = entries.collect::<io::Result<Vec<_>>>()?;
    entries.sort();
    for entry in &entries {
        hash_contents(entry, stamp)?;
    }
    Ok(())
}
