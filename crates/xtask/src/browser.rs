//! Finds or installs Node.js, the npm packages, Chromium, Firefox and WebKit.

use crate::shell::{self, Shell};
use crate::tools;
use anyhow::{Context, Result, ensure};
use std::{env, fs, path::PathBuf, time::Duration};

/// ESLint's requirement, which is the strictest.
const OLDEST_NODE: [u32; 2] = [20, 19];
/// The whole browser draws its own toolbar for each test, unseen, which nearly doubles their time.
const HEADLESS_SHELL: &str = "chromium-headless-shell";
const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(900);

pub fn node(shell: &mut Shell) -> Result<()> {
    let numbers = |version: String| version.split('.').flat_map(str::parse).collect::<Vec<u32>>();
    let is_recent = tools::version(shell, "node").map(numbers) >= Some(OLDEST_NODE.to_vec());
    ensure!(
        is_recent && shell.find("npm").is_some()
            || tools::from_conda(shell, "nodejs-22", "nodejs=22"),
        "The browser tests need Node.js {}.{} or later, with npm. Install it, or put micromamba on \
         PATH, then run this again.",
        OLDEST_NODE[0],
        OLDEST_NODE[1],
    );

    let lock = fs::read(shell.root.join("package-lock.json"))?;
    let installed = shell.root.join("node_modules/.installed-from");
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        shell.run("npm ci")?;
        fs::write(installed, lock)?;
    }
    Ok(())
}

/// Tells the tests where Chromium is, in `CHROME`. Call [`node`] first.
pub fn chromium(shell: &mut Shell) -> Result<()> {
    if env::var_os("CHROME").is_none() && shell.find(HEADLESS_SHELL).is_none() {
        install_with_apt(shell, &format!("{HEADLESS_SHELL} fonts-liberation"));
    }
    let found = find_chromium(shell)
        .or_else(|| {
            let mut download = shell.command("npx playwright install chromium");
            shell::succeeds_within(&mut download, DOWNLOAD_TIMEOUT).then(|| find_chromium(shell))?
        })
        .context(
            "The browser tests need Chromium or Chrome. Install either (on Debian, \
             `sudo apt-get install chromium-headless-shell`), or set CHROME to its path, then run this again.",
        )?;
    shell.set("CHROME", found);
    Ok(())
}

fn find_chromium(shell: &Shell) -> Option<PathBuf> {
    let names =
        [HEADLESS_SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
    let usual_places = [
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    ];
    let playwrights =
        || shell.read("node -p require('@playwright/test').chromium.executablePath()");
    let chosen = env::var_os("CHROME").map(PathBuf::from);
    let mut files = (chosen.into_iter())
        .chain(names.into_iter().filter_map(|name| shell.find(name)))
        .chain(usual_places.map(PathBuf::from))
        .chain(std::iter::once_with(playwrights).flatten().map(PathBuf::from));
    files.find(|file| file.is_file())
}

/// Tells the tests where Firefox is, in `FIREFOX`.
pub fn firefox(shell: &mut Shell) -> Result<()> {
    let find = |shell: &Shell| {
        let usual_places = [
            "/Applications/Firefox.app/Contents/MacOS/firefox",
            r"C:\Program Files\Mozilla Firefox\firefox.exe",
        ];
        let chosen = env::var_os("FIREFOX").map(PathBuf::from);
        let named = ["firefox-esr", "firefox"].into_iter().filter_map(|name| shell.find(name));
        chosen
            .into_iter()
            .chain(named)
            .chain(usual_places.map(PathBuf::from))
            .find(|file| file.is_file())
    };
    let found = find(shell)
        .or_else(|| install_with_apt(shell, "firefox-esr").then(|| find(shell))?)
        .or_else(|| tools::from_conda(shell, "firefox", "firefox").then(|| find(shell))?)
        .context(
            "The browser tests need Firefox. Install it (on Debian, `sudo apt-get install firefox-esr`), \
             or set FIREFOX to its path, then run this again.",
        )?;
    shell.set("FIREFOX", found);
    Ok(())
}

/// WebKitGTK, which is Safari's engine on Linux, and a screen for its window.
pub fn webkit(shell: &Shell) -> Result<()> {
    if !cfg!(target_os = "linux") {
        eprintln!("\nWebKit is tested on Linux only.");
        return Ok(());
    }
    let is_there = || shell.find("WebKitWebDriver").is_some() && shell.find("xvfb-run").is_some();
    ensure!(
        is_there() || install_with_apt(shell, "webkit2gtk-driver xvfb xauth") && is_there(),
        "The browser tests need WebKitWebDriver and xvfb-run. Install them (on Debian, \
         `sudo apt-get install webkit2gtk-driver xvfb xauth`), then run this again."
    );
    Ok(())
}

/// Only as root, as on a CI machine: a build tool should not ask for a password.
fn install_with_apt(shell: &Shell, packages: &str) -> bool {
    let apt =
        |words: &str| shell::run(shell.command(words).env("DEBIAN_FRONTEND", "noninteractive"));
    shell.find("apt-get").is_some()
        && shell.read("id -u").as_deref() == Some("0")
        && apt("apt-get update -qq").is_ok()
        && apt(&format!("apt-get install -qq -y --no-install-recommends {packages}")).is_ok()
}
