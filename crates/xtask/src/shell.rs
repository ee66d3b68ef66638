//! Runs programs from the project's root, with the tools that were installed first on the path.

use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

pub struct Shell {
    pub root: PathBuf,
    /// Tools live outside the checkout, keyed by version, so that checkouts share them.
    pub cache: PathBuf,
    path: Vec<PathBuf>,
    variables: Vec<(&'static str, PathBuf)>,
}

impl Shell {
    pub fn new() -> Result<Self> {
        let variable = |name: &str| env::var_os(name).filter(|v| !v.is_empty()).map(PathBuf::from);
        let manifest = variable("CARGO_MANIFEST_DIR").context("Run this as `cargo xtask`.")?;
        let root = manifest.ancestors().nth(2).context("xtask belongs in crates/xtask.")?.into();
        let user_cache = variable("XDG_CACHE_HOME")
            .or_else(|| variable("LOCALAPPDATA"))
            .or_else(|| env::home_dir().map(|home| home.join(".cache")));
        let cache = variable("PLYGROUND_TOOLS")
            .or_else(|| user_cache.map(|folder| folder.join("plyground")))
            .context("Set PLYGROUND_TOOLS to a folder in which tools may be installed.")?;
        let path = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
        Ok(Self { root, cache: std::path::absolute(cache)?, path, variables: Vec::new() })
    }

    pub fn prefer(&mut self, folder: PathBuf) {
        self.path.insert(0, folder);
    }

    pub fn set(&mut self, name: &'static str, value: PathBuf) {
        self.variables.push((name, value));
    }

    pub fn find(&self, program: &str) -> Option<PathBuf> {
        let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd", ".bat"] } else { &[""] };
        let names = |folder: &PathBuf| -> Vec<PathBuf> {
            endings.iter().map(|ending| folder.join(format!("{program}{ending}"))).collect()
        };
        self.path.iter().flat_map(names).find(|file| file.is_file())
    }

    /// `words` is a program and its first arguments, separated by spaces.
    pub fn command(&self, words: &str) -> Command {
        let mut words = words.split_whitespace();
        let program = words.next().unwrap_or_default();
        let mut command = self.program(&self.find(program).unwrap_or_else(|| program.into()));
        command.args(words);
        command
    }

    pub fn program(&self, file: &Path) -> Command {
        let mut command = Command::new(file);
        command.current_dir(&self.root).envs(self.variables.iter().cloned());
        command.env("PATH", env::join_paths(&self.path).unwrap_or_default());
        // `cargo xtask` sets this to itself, and Trunk would use it rather than the path's cargo.
        command.env_remove("CARGO");
        command
    }

    pub fn run(&self, words: &str) -> Result<()> {
        run(&mut self.command(words))
    }

    /// What the program prints, if it can be run and succeeds.
    pub fn read(&self, words: &str) -> Option<String> {
        read(&mut self.command(words))
    }
}

pub fn run(command: &mut Command) -> Result<()> {
    let shown = announce(command);
    let status = command.status().with_context(|| format!("`{shown}` could not be started"))?;
    ensure!(status.success(), "`{shown}` failed");
    Ok(())
}

pub fn read(command: &mut Command) -> Option<String> {
    let output = command.stderr(Stdio::null()).output().ok().filter(|o| o.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// For downloads that hang, rather than fail, behind some firewalls.
pub fn succeeds_within(command: &mut Command, timeout: Duration) -> bool {
    announce(command);
    let Ok(mut child) = command.spawn() else { return false };
    let start = Instant::now();
    while start.elapsed() < timeout {
        if let Ok(Some(status)) = child.try_wait() {
            return status.success();
        }
        thread::sleep(Duration::from_millis(100));
    }
    child.kill().and_then(|()| child.wait()).ok();
    false
}

fn announce(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words = std::iter::once(program).chain(command.get_args());
    let shown = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    eprintln!("\n$ {shown}");
    shown
}
