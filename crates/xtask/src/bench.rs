//! Times the command and the browser on the same work, beside any peer's command.

use crate::shell::{self, Shell};
use crate::{browser, site};
use anyhow::{Context, Result, bail, ensure};
use std::{process::Command, time::Instant};

/// One question, which the command and a page can both be asked.
struct Work {
    name: &'static str,
    /// Blank if only a page does this.
    command: &'static str,
    /// The page, and the job on it to time.
    page: (&'static str, &'static str),
    /// As in a link. The command's flags have the same names.
    settings: &'static str,
}

const fn strategy(name: &'static str, settings: &'static str) -> Work {
    Work {
        name,
        command: "mastermind evaluate",
        page: ("mastermind/strategies", "evaluate"),
        settings,
    }
}

const fn hint(name: &'static str, settings: &'static str) -> Work {
    Work { name, command: "mastermind next", page: ("mastermind/assistant", "next"), settings }
}

const fn knight(name: &'static str, settings: &'static str) -> Work {
    Work { name, command: "knight", page: ("knight", "wander"), settings }
}

const fn census(name: &'static str, settings: &'static str) -> Work {
    Work { name, command: "tree census", page: ("tree/census", "census"), settings }
}

/// Every first move, with its distance to the end.
const fn solve(name: &'static str, settings: &'static str) -> Work {
    Work {
        name,
        command: "tree solve --each-move",
        page: ("tree/explore?open=none", "judge"),
        settings,
    }
}

/// The winner, as the play page shows it beside the moves' values.
const fn winner(name: &'static str, settings: &'static str) -> Work {
    Work { name, command: "tree solve", page: ("play?against=friend&hints=on", "judge"), settings }
}

/// The perfect player's move.
const fn reply(name: &'static str, settings: &'static str) -> Work {
    Work { name, command: "", page: ("play?you=second", "reply"), settings }
}

const fn value(name: &'static str, settings: &'static str) -> Work {
    Work { name, command: "value", page: ("value", "evaluate-game"), settings }
}

const fn puzzle(
    name: &'static str,
    command: &'static str,
    page: (&'static str, &'static str),
    settings: &'static str,
) -> Work {
    Work { name, command, page, settings }
}

const CUBE: (&str, &str) = ("puzzle/cube", "solve-cube");

/// The first result on a slow device, and the longest task while solvers run.
const LIGHT: &str = "light";

/// How long a step through a very wide tree holds up the page.
const WIDE_TREE: &str = "wide-tree";

const WORK: &[Work] = &[
    strategy("knuth-5x8", "pegs=5&colors=8&strategy=knuth&first=11223"),
    strategy("optimal-4x6", "strategy=optimal"),
    strategy("optimal-4x7", "colors=7&strategy=optimal"),
    strategy("optimal-bulls", "colors=10&no-repeats&strategy=optimal"),
    hint("hint-4x6", "rows=1122=1,0"),
    hint("hint-8x12", "pegs=8&colors=12&rows=11223345=1,2"),
    hint(
        "hint-8x12-late",
        "pegs=8&colors=12&rows=11223345=0,4;B3475C33=0,4;743171C6=2,2;\
             57311BB8=2,2;42357568=2,2;C43A158C=3,2",
    ),
    knight("knight-stencil", "board=256x256&map=backward&moves=1000"),
    knight("knight-plain", "board=256x256&map=backward&moves=1000&plain"),
    knight("knight-half-moves", "board=256x256&map=backward&moves=500"),
    knight("knight-half-board", "board=256x128&map=backward&moves=1000"),
    census("census-tictactoe", "game=tictactoe"),
    census("census-mnk-4x4", "game=mnk(4,4,4)"),
    census("census-connect4-5x4", "game=connect4(5,4)"),
    solve("solve-mnk-4x4", "game=mnk(4,4,4)"),
    solve("solve-connect4-5x4", "game=connect4(5,4)"),
    solve("solve-connect4-6x5", "game=connect4(6,5)"),
    winner("solve-dots-3x3", "game=dots(3,3)"),
    winner("solve-foxgeese", "game=foxgeese(d8)"),
    winner("solve-sprouts-11", "game=sprouts(11)"),
    reply("reply-dots", "game=dots(3,3)"),
    reply("reply-dots-5x5", "game=dots(5,5)"),
    reply("reply-sprouts", "game=sprouts(3)"),
    reply("reply-sylver", "game=sylver"),
    reply("reply-foxgeese", "game=foxgeese(d8)"),
    reply("reply-phutball", "game=phutball&line=h11,h9,i13,g7"),
    reply("reply-connect4", "game=connect4"),
    value("domineering-4x6", "game=domineering(4x6)"),
    value("domineering-5x5", "game=domineering(5x5)"),
    value("domineering-5x6", "game=domineering(5x6)"),
    puzzle("pegs-english", "puzzle pegs", ("puzzle/pegs", "solve-pegs"), "board=english"),
    puzzle("soma", "puzzle soma", ("puzzle/soma", "pack"), "figure=cube"),
    puzzle("cube-2x2", "puzzle cube", CUBE, "size=2&scramble=RUF2"),
    puzzle("cube-3x3-tables", "puzzle cube", CUBE, "size=3&scramble=R"),
    puzzle(
        "life-gun",
        "puzzle life",
        ("puzzle/life", "evolve"),
        "pattern=gosper-gun&generations=3000000000",
    ),
];

impl Work {
    fn arguments(&self) -> impl Iterator<Item = String> {
        let argument = |setting: &str| match setting.split_once('=') {
            Some(("rows" | "game" | "scramble" | "pattern", operand)) => operand.to_owned(),
            _ => format!("--{setting}"),
        };
        self.command.split(' ').map(str::to_owned).chain(self.settings.split('&').map(argument))
    }
}

#[derive(Default)]
struct Options<'a> {
    only: Vec<&'a str>,
    peers: Vec<(&'a str, &'a str)>,
    runs: usize,
}

pub fn run(shell: &mut Shell, flags: &[&str]) -> Result<()> {
    let options = read_options(flags)?;
    site::dist(shell)?;
    browser::node(shell)?;
    browser::chromium(shell)?;
    shell.run("cargo build --locked --release -p plyground")?;

    println!("\nThe median of {} runs. In brackets, the ratio to the peer.\n", options.runs);
    println!("| Work | Peer | One thread | All threads | Chromium | Workers' memory |");
    println!("|---|---|---|---|---|---|");
    let chosen = |work: &&Work| options.only.is_empty() || options.only.contains(&work.name);
    WORK.iter().filter(chosen).try_for_each(|work| measure(shell, work, &options))?;
    if options.only.is_empty() || options.only.iter().any(|name| name.starts_with("knight")) {
        shell.run("node tests/support/time-scrub.js")?;
    }
    if options.only.is_empty() || options.only.iter().any(|name| name.starts_with("census")) {
        shell.run("node tests/support/time-pan.js")?;
    }
    if options.only.is_empty() || options.only.iter().any(|name| name.starts_with("cube")) {
        shell.run("node tests/support/time-cubes.js")?;
    }
    if options.only.is_empty() || options.only.contains(&WIDE_TREE) {
        shell.run("node tests/support/time-steps.js")?;
    }
    if options.only.is_empty() || options.only.contains(&LIGHT) {
        shell.run("node tests/support/time-load.js")?;
    }
    Ok(())
}

fn read_options<'a>(mut flags: &[&'a str]) -> Result<Options<'a>> {
    let mut options = Options { runs: 3, ..Options::default() };
    loop {
        flags = match *flags {
            [] => break,
            ["--runs", runs, ref rest @ ..] => {
                let runs = runs.parse().ok().filter(|&runs| runs > 0);
                options.runs = runs.context("--runs takes a whole number from 1.")?;
                rest
            }
            ["--peer", peer, ref rest @ ..] => {
                options.peers.push(peer.split_once('=').context("--peer takes NAME=COMMAND.")?);
                rest
            }
            [name, ref rest @ ..] => {
                options.only.push(name);
                rest
            }
        };
    }
    let known: Vec<&str> = WORK.iter().map(|work| work.name).chain([WIDE_TREE, LIGHT]).collect();
    for name in options.only.iter().chain(options.peers.iter().map(|(name, _)| name)) {
        ensure!(
            known.contains(name),
            "“{name}” is not a benchmark. They are {}.",
            known.join(", ")
        );
    }
    Ok(options)
}

fn measure(shell: &Shell, work: &Work, options: &Options) -> Result<()> {
    let median = |run: &mut dyn FnMut() -> Result<f64>| -> Result<f64> {
        let mut times = (0..options.runs).map(|_| run()).collect::<Result<Vec<_>>>()?;
        times.sort_by(f64::total_cmp);
        Ok(times[times.len() / 2])
    };
    let peer = options.peers.iter().find(|(name, _)| *name == work.name).map(|(_, line)| {
        median(&mut || {
            seconds(shell.command(if cfg!(windows) { "cmd /C" } else { "sh -c" }).arg(line))
        })
    });
    let peer = peer.transpose()?;
    let native = |threads: &[&str]| {
        let mut command = shell.program(&shell.root.join("target/release/plyground"));
        command.args(threads).args(work.arguments());
        (!work.command.is_empty()).then(|| median(&mut || seconds(&mut command))).transpose()
    };
    let (one, all) = (native(&["--threads", "1"])?, native(&[])?);
    let (mut megabytes, (path, job)) = (0, work.page);
    let in_browser = median(&mut || {
        let (seconds, memory) = time_page(
            shell,
            &format!("#/{path}{}{}", if path.contains('?') { '&' } else { '?' }, work.settings),
            job,
        )?;
        megabytes = megabytes.max(memory);
        Ok(seconds)
    })?;

    let beside_peer = |time: f64| match peer {
        Some(peer) => format!("{} (1/{:.1})", duration(time), peer / time),
        None => duration(time),
    };
    let (peer, times) = (
        peer.map_or_else(|| "–".to_owned(), duration),
        [one, all, Some(in_browser)].map(|it| it.map_or("–".to_owned(), beside_peer)),
    );
    println!("| {} | {peer} | {} | {megabytes} MB |", work.name, times.join(" | "));
    Ok(())
}

fn seconds(command: &mut Command) -> Result<f64> {
    let start = Instant::now();
    shell::read(command).with_context(|| format!("{command:?} failed"))?;
    Ok(start.elapsed().as_secs_f64())
}

/// The seconds that `job` takes in a fresh browser, and the megabytes that its workers hold.
fn time_page(shell: &Shell, link: &str, job: &str) -> Result<(f64, u32)> {
    let said = shell::read(shell.command("node tests/support/time-page.js").args([link, job]));
    match said.as_deref().and_then(|said| said.split_once(' ')) {
        Some((seconds, megabytes)) => Ok((seconds.parse()?, megabytes.parse()?)),
        None => bail!("{link} gave no answer in Chromium."),
    }
}

fn duration(seconds: f64) -> String {
    if seconds < 1.0 { format!("{:.0} ms", seconds * 1000.0) } else { format!("{seconds:.2} s") }
}

#[test]
fn a_peer_must_name_a_benchmark() {
    let options =
        read_options(&["--peer", "knuth-5x8=./peer --rule=knuth", "--runs", "5"]).unwrap();
    assert_eq!((options.peers, options.runs), (vec![("knuth-5x8", "./peer --rule=knuth")], 5));
    assert!(read_options(&["--peer", "chess=./peer"]).is_err());
}
