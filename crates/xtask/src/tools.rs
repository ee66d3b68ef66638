//! Finds or installs what building the site needs. What is on the path already is left alone.

use crate::shell::{self, Shell};
use anyhow::{Context, Result, bail};
use std::{fs, path::Path, time::Duration};

pub const WASM: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96";
const TRUNK: &str = "0.21.14";
const LIGHTNING_CSS: &str = "1.0.0-alpha.69";
/// Older ones reject instructions that Rust now emits.
const OLDEST_WASM_OPT: u32 = 121;
const RUSTUP_TIMEOUT: Duration = Duration::from_secs(300);

/// A compiler with the wasm target and the given components, from rustup or else conda-forge.
pub fn rust(shell: &mut Shell, components: &[&str]) -> Result<()> {
    let has_target = |shell: &Shell| {
        let libraries = shell.read(&format!("rustc --print target-libdir --target {WASM}"));
        libraries.is_some_and(|folder| Path::new(&folder).is_dir())
    };
    let has = |shell: &Shell, component: &str| {
        shell.read(&format!("cargo {} --version", component.replace("rustfmt", "fmt"))).is_some()
    };
    let complete = |shell: &Shell| has_target(shell) && components.iter().all(|c| has(shell, c));
    if complete(shell) {
        return Ok(());
    }
    // Once conda-forge's compiler is in use, keep to it: each switch would rebuild everything.
    let prefix = format!("rust-{CONDA_RUST}");
    if !is_installed(shell, &prefix) {
        let add = format!("rustup component add rust-std-{WASM} {}", components.join(" "));
        if shell::succeeds_within(&mut shell.command(&add), RUSTUP_TIMEOUT) && complete(shell) {
            return Ok(());
        }
    }
    let packages = format!("rust={CONDA_RUST} rust-std-{WASM}={CONDA_RUST}");
    if from_conda(shell, &prefix, &packages) && complete(shell) {
        return Ok(());
    }
    bail!(
        "Rust needs its {WASM} target, clippy and rustfmt, and neither rustup nor conda-forge \
         could supply them. Do one of these, then run this again:\n\
         - install rustup and run `rustup target add {WASM}` and \
         `rustup component add clippy rustfmt`;\n\
         - put micromamba, mamba or conda on PATH."
    )
}

/// Trunk and the tools that it calls. Returns the flags that Trunk then needs.
pub fn trunk(shell: &mut Shell) -> Result<&'static [&'static str]> {
    rust(shell, &[])?;
    let series = TRUNK.rsplit_once('.').map_or(TRUNK, |(series, _)| series);
    let has_trunk = version(shell, "trunk").is_some_and(|v| v.starts_with(&format!("{series}.")));
    if !has_trunk && !from_conda(shell, &format!("trunk-{series}"), &format!("trunk={series}")) {
        // Trunk's locked libdeflate names a target feature that GCC 16 rejects, unless this macro
        // is defined (trunk-rs/trunk#1080).
        from_cargo(shell, "trunk", TRUNK, "--locked --config env.CFLAGS='-D__EVEX512__'")?;
    }

    let wanted =
        locked_version(&fs::read_to_string(shell.root.join("Cargo.lock"))?, "wasm-bindgen")
            .context("Cargo.lock does not list wasm-bindgen.")?;
    if version(shell, "wasm-bindgen").as_ref() != Some(&wanted) {
        from_cargo(shell, "wasm-bindgen-cli", &wanted, "--bin wasm-bindgen")?;
    }

    let found = version(shell, "wasm-opt").and_then(|version| version.parse::<u32>().ok());
    let package = format!("binaryen>={OLDEST_WASM_OPT}");
    if found >= Some(OLDEST_WASM_OPT)
        || from_conda(shell, &format!("binaryen-{OLDEST_WASM_OPT}"), &package)
    {
        return Ok(&["--offline"]);
    }
    eprintln!(
        "Trunk will download wasm-opt. If it cannot, put wasm-opt {OLDEST_WASM_OPT} or later \
         (from Binaryen), or micromamba, on PATH."
    );
    // With a version named, Trunk passes over an older wasm-opt on the path.
    shell.set("TRUNK_TOOLS_WASM_OPT", format!("version_{OLDEST_WASM_OPT}").into());
    Ok(&[])
}

/// The tool that adds the prefixes that older browsers need to the styles.
pub fn lightningcss(shell: &mut Shell) -> Result<()> {
    if shell.find("lightningcss").is_some() || from_conda(shell, "lightningcss-1", "lightningcss=1")
    {
        return Ok(());
    }
    from_cargo(shell, "lightningcss", LIGHTNING_CSS, "--locked --features cli")
}

/// The first word of `PROGRAM --version` that starts with a digit, after any `v`.
pub fn version(shell: &Shell, program: &str) -> Option<String> {
    let said = shell.read(&format!("{program} --version"))?;
    let mut words = said.split_whitespace().map(|word| word.trim_start_matches('v'));
    words.find(|word| word.starts_with(|c: char| c.is_ascii_digit())).map(str::to_owned)
}

fn locked_version(lock_file: &str, package: &str) -> Option<String> {
    let name = format!("name = \"{package}\"");
    let line = lock_file.lines().skip_while(|line| *line != name).nth(1)?;
    line.split('"').nth(1).map(str::to_owned)
}

/// Written last, so that an interrupted install is made again.
const FINISHED: &str = "installed";

fn is_installed(shell: &Shell, prefix: &str) -> bool {
    shell.cache.join(prefix).join(FINISHED).exists()
}

/// Puts `packages` on the path, installing them in `prefix` if need be. False if that cannot be.
pub fn from_conda(shell: &mut Shell, prefix: &str, packages: &str) -> bool {
    let folder = shell.cache.join(prefix);
    if !is_installed(shell, prefix) {
        let clients = ["micromamba", "mamba", "conda"];
        let Some(client) = clients.into_iter().find(|client| shell.find(client).is_some()) else {
            return false;
        };
        fs::remove_dir_all(&folder).ok();
        let words =
            format!("{client} create -q -y --override-channels -c conda-forge {packages} -p");
        let created = shell::run(shell.command(&words).arg(&folder));
        if created.is_err() || fs::write(folder.join(FINISHED), packages).is_err() {
            return false;
        }
    }
    let programs: &[&str] = if cfg!(windows) { &["", "Library/bin"] } else { &["bin"] };
    for subfolder in programs {
        shell.prefer(folder.join(subfolder));
    }
    true
}

fn from_cargo(shell: &mut Shell, package: &str, version: &str, flags: &str) -> Result<()> {
    let prefix = format!("{package}-{version}");
    let folder = shell.cache.join(&prefix);
    if !is_installed(shell, &prefix) {
        // Unoptimised, it builds in a quarter of the time and runs fast enough.
        let install = format!("cargo install {package} --version {version} {flags}");
        shell::run(shell.command(&format!("{install} --debug --force --root")).arg(&folder))
            .with_context(|| format!("Install it with `{install}`, then run this again"))?;
        fs::write(folder.join(FINISHED), version)?;
    }
    shell.prefer(folder.join("bin"));
    Ok(())
}

#[test]
fn the_locked_version_is_that_of_the_exact_package() {
    let lock = "name = \"wasm-bindgen-futures\"\r\nversion = \"0.4.1\"\r\n\r\n\
                name = \"wasm-bindgen\"\r\nversion = \"0.2.9\"\r\n";
    assert_eq!(locked_version(lock, "wasm-bindgen").as_deref(), Some("0.2.9"));
    assert_eq!(locked_version(lock, "yew"), None);
}
