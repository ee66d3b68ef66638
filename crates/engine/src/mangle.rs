//! Seeded abuse for parsers. It is public so that the pages' tests can share it.

use crate::{FromSettings, Settings};
use plyground_core::base::{Dice, Seed};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::{thread, time::Duration};

const ODDITIES: [&str; 34] = [
    "",
    " ",
    "\r\n",
    "\t",
    "\0",
    "\u{feff}",
    "\u{202e}",
    "é",
    "İ",
    "🐎",
    "½",
    "²",
    "１",
    "−",
    "-",
    "+",
    "0",
    "1",
    "4294967296",
    "18446744073709551616",
    "1e999",
    ".",
    ",",
    ";",
    "=",
    "%",
    "&",
    "(",
    ")",
    "{",
    "}",
    "[",
    "|",
    "\"",
];
/// As in wasm.
const STACK_BYTES: usize = 1 << 20;
/// Only a hang takes this long over one input.
const TIMEOUT: Duration = Duration::from_secs(120);

/// `PLYGROUND_MANGLE=N` tries N times as many.
fn rounds() -> u32 {
    2000 * std::env::var("PLYGROUND_MANGLE").ok().and_then(|times| times.parse().ok()).unwrap_or(1)
}

fn pick<'a>(dice: &mut Dice, texts: &[&'a str]) -> &'a str {
    texts[dice.roll(texts.len() as u32) as usize]
}

/// A sample with a few stretches cut, repeated, or replaced by an oddity or a piece of another sample.
fn mangled(dice: &mut Dice, sample: &str, others: &[&str]) -> String {
    let mut text: Vec<char> = sample.chars().collect();
    for _ in 0..=dice.roll(3) {
        let from = dice.roll(text.len() as u32 + 1) as usize;
        let to = (from + dice.roll(4) as usize).min(text.len());
        let stretch: String = text[from..to].iter().collect();
        let new = match dice.roll(10) {
            0 => stretch.repeat(300),
            1 => stretch.repeat(2),
            2 => stretch.to_uppercase(),
            3 | 4 => pick(dice, others).chars().skip(dice.roll(8) as usize).take(6).collect(),
            5 => {
                text.truncate(from);
                continue;
            }
            _ => pick(dice, &ODDITIES).to_owned(),
        };
        text.splice(from..to, new.chars());
    }
    text.into_iter().collect()
}

/// Fails, naming the input, if `read` panics or hangs.
fn endure<T: Clone + Send + std::fmt::Debug + 'static>(inputs: Vec<T>, read: fn(&T)) {
    let (done, finished) = channel();
    let copies = inputs.clone();
    let reader = thread::Builder::new().stack_size(STACK_BYTES);
    let reading = reader.spawn(move || {
        for input in &copies {
            read(input);
            done.send(()).ok();
        }
    });
    assert!(reading.is_ok());
    for input in inputs {
        match finished.recv_timeout(TIMEOUT) {
            Ok(()) => {}
            Err(RecvTimeoutError::Timeout) => panic!("hung on {input:?}"),
            Err(RecvTimeoutError::Disconnected) => panic!("panicked on {input:?}"),
        }
    }
}

pub fn texts(samples: &[&str], read: fn(&String)) {
    let dice = &mut Seed(1).dice(0);
    let one = |_| {
        let sample = pick(dice, samples);
        mangled(dice, sample, samples)
    };
    endure((0..rounds()).map(one).collect(), read);
}

/// The samples are links' queries, each of which must be valid as it stands.
pub fn settings<R: FromSettings>(samples: &[&str], read: fn(&Settings)) {
    let dice = &mut Seed(2).dice(0);
    let pairs = |query: &str| -> Settings {
        query.split('&').filter_map(|pair| pair.split_once('=')).collect()
    };
    for sample in samples {
        assert_eq!(R::from_settings(&pairs(sample)).err(), None, "{sample}");
    }
    let one = |_| {
        // Two samples at once, since a value may be at odds with another setting.
        let both = [pick(dice, samples), pick(dice, samples)];
        let mut settings = pairs(&both[..=usize::from(dice.roll(4) == 0)].join("&"));
        let all = settings.clone();
        let (key, value) =
            all.pairs().nth(dice.roll(all.pairs().count() as u32) as usize).unwrap_or_default();
        settings.set(key, mangled(dice, value, samples));
        settings
    };
    endure((0..rounds()).map(one).collect(), read);
}

/// For a page, which must find a scene to show whatever its link.
pub fn links<R: FromSettings>(samples: &[&str]) {
    settings::<R>(samples, |settings| drop(R::mended(settings)));
}

/// For a request that may be refused outright.
pub fn requests<R: FromSettings>(samples: &[&str]) {
    settings::<R>(samples, |settings| drop(R::from_settings(settings)));
}
