use crate::base::serde_as_text;
use crate::base::text::{Quoted, clean, list_items, listed, name_key, whole_number};
use crate::notation::Call;
use std::{fmt, str::FromStr};

const MOST_DIGITS: usize = 32;
const MOST_TAKEN: u64 = 1000;
/// Each game's title, and its code.
const NAMES: [(&str, &str); 9] = [
    ("Nim", "0.333..."),
    ("Lasker’s Nim", "4.333..."),
    ("Grundy’s game", "grundy"),
    ("Kayles", "0.77"),
    ("Dawson’s Kayles", "0.07"),
    ("Dawson’s chess", "0.137"),
    ("Treblecross", "0.007"),
    ("Officers", "0.6"),
    ("Guiles", "0.15"),
];

/// The rules of a heap game. Digit k says what may be left after taking k counters from a heap: 1
/// for nothing, 2 for one heap and 4 for two, added up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    digits: Vec<u8>,
    pub(super) kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Octal,
    Subtraction,
    /// The digits after the point are all 3, for ever.
    Nim,
    /// Grundy's game, in which a heap is split into unequal parts.
    Unequal,
}

/// The heaps that a move leaves, the larger first. Zero stands for none.
pub type Remains = [u32; 2];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    #[error(
        "{0} is not a heap game. Write an octal code such as 0.77, subtract(1,3,4), or a name: {names}.",
        names = listed(NAMES.map(|(title, _)| title), "or")
    )]
    Malformed(Quoted),
    #[error(
        "{0} is not an octal code: its digits go from 0 to 7, and the one before the point is 0 or 4."
    )]
    NotOctal(Quoted),
    #[error("{0} is past the limit of {MOST_DIGITS} digits.")]
    TooLong(Quoted),
    #[error("{0} cannot be subtracted. The limit is a whole number from 1 to 1,000.")]
    NotSubtracted(Quoted),
}

impl Code {
    pub fn kayles() -> Self {
        Self { digits: vec![0, 7, 7], kind: Kind::Octal }
    }

    /// The most that a move can take, if the periodicity theorem applies to this game.
    pub(super) fn most_taken(&self) -> Option<usize> {
        matches!(self.kind, Kind::Octal | Kind::Subtraction).then(|| self.digits.len() - 1)
    }

    pub fn can_split(&self) -> bool {
        self.digits.iter().any(|digit| digit & 4 != 0)
    }

    /// Each number of counters that may be taken, with its digit.
    pub(super) fn takings(&self) -> impl Iterator<Item = (u32, u8)> {
        let written = (0..).zip(self.digits.iter().copied()).filter(|&(_, digit)| digit != 0);
        let endless = if self.kind == Kind::Nim { 1..u32::MAX } else { 0..0 };
        written.chain(endless.map(|taken| (taken, 3)))
    }

    /// The most that the smaller part can have, when `rest` counters are split in two.
    pub(super) fn largest_half(&self, rest: u32) -> u32 {
        if self.kind == Kind::Unequal { rest.saturating_sub(1) / 2 } else { rest / 2 }
    }

    pub fn moves(&self, heap: u32) -> impl Iterator<Item = Remains> {
        self.takings().take_while(move |&(taken, _)| taken <= heap).flat_map(
            move |(taken, digit)| {
                let rest = heap - taken;
                let whole = (digit & if rest == 0 { 1 } else { 2 } != 0).then_some([rest, 0]);
                whole.into_iter().chain(
                    (1..=if digit & 4 == 0 { 0 } else { self.largest_half(rest) })
                        .map(move |less| [rest - less, less]),
                )
            },
        )
    }

    pub fn name(&self) -> Option<&'static str> {
        let written = self.to_string();
        NAMES.iter().find(|(_, code)| *code == written).map(|&(title, _)| title)
    }

    /// How `text` was read, if it could be taken two ways: a comma may part a list or be a point.
    pub fn reading(text: &str) -> Option<String> {
        let code: Self = text.parse().ok()?;
        let plain = clean(text);
        let is_bare = plain.chars().all(|c| c.is_ascii_digit() || ", ".contains(c));
        if !is_bare || list_items(&plain).len() != 2 {
            return None;
        }
        let other = match code.kind {
            Kind::Subtraction => "An octal code starts with 0. or 4.",
            _ => "For a list of what may be taken, write subtract(…).",
        };
        Some(format!("Read {} as {code}. {other}", Quoted::from(text)))
    }

    /// A sentence for each kind of move.
    pub fn rules(&self) -> Vec<String> {
        match self.kind {
            Kind::Unequal => return vec!["Split a heap into two of different sizes.".to_owned()],
            Kind::Nim => {
                let ending = if self.can_split() { ", or split a heap in two" } else { "" };
                return vec![format!("Take any number of counters from one heap{ending}.")];
            }
            Kind::Octal | Kind::Subtraction => {}
        }
        let endings = [
            ", if that is the whole heap",
            " from the end of a heap, if some are left",
            " from the end of a heap",
            " from the inside of a heap, so that it splits in two",
            " as a whole heap, or from the inside so that the heap splits in two",
            " from anywhere in a heap, if some are left; it may split in two",
            " from anywhere in a heap; it may split in two",
        ];
        let mut rules = vec![
            "Split a heap in two, taking nothing.".to_owned();
            usize::from(self.digits[0] != 0)
        ];
        for (digit, ending) in (1..).zip(endings) {
            let counts: Vec<u32> =
                self.takings().filter(|&it| it.0 > 0 && it.1 == digit).map(|it| it.0).collect();
            let noun = if counts == [1] { "counter" } else { "counters" };
            rules.extend(
                (!counts.is_empty())
                    .then(|| format!("Take {} {noun}{ending}.", listed(&counts, "or"))),
            );
        }
        rules.extend(rules.is_empty().then(|| "There are no moves.".to_owned()));
        rules
    }

    fn subtraction(set: &str) -> Result<Self, CodeError> {
        let mut digits = vec![0];
        for item in list_items(&set.replace(['{', '}', '[', ']'], " ")) {
            let taken = whole_number(&item).filter(|taken| (1..=MOST_TAKEN).contains(taken));
            let taken = taken.ok_or(CodeError::NotSubtracted(item.as_str().into()))? as usize;
            digits.resize(digits.len().max(taken + 1), 0);
            digits[taken] = 3;
        }
        Ok(Self { digits, kind: Kind::Subtraction })
    }

    /// By its title, its author alone, or an endless code.
    fn named(text: &str) -> Option<Self> {
        let endless = clean(text).replace(' ', "").replace('…', "...").replace("(3)", "3...");
        let before_threes = endless.strip_suffix("3...").map(|code| code.trim_end_matches('3'));
        let key = name_key(text);
        let (first_digit, kind) = match (key.as_str(), before_threes) {
            ("nim", _) | (_, Some("0." | ".")) => (0, Kind::Nim),
            ("lasker" | "laskersnim" | "laskernim", _) | (_, Some("4.")) => (4, Kind::Nim),
            ("grundy" | "grundysgame" | "grundygame", _) => (4, Kind::Unequal),
            _ => return NAMES.iter().find(|(title, _)| name_key(title) == key)?.1.parse().ok(),
        };
        Some(Self { digits: vec![first_digit], kind })
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        if let Some(code) = Self::named(text) {
            return Ok(code);
        }
        // A set, with its name: `S = {1,3,4}`.
        if let Some((name, set)) = text.split_once('{')
            && ["subtract", "subtraction", "s"].contains(&name_key(name).as_str())
            && !name.contains('(')
            && set.contains(|c: char| c.is_ascii_digit())
        {
            return Self::subtraction(set);
        }
        if let Ok(Call { name, arguments: Some(set) }) = text.parse()
            && ["subtract", "subtraction", "s"].contains(&name_key(&name).as_str())
            && !list_items(&set).is_empty()
        {
            return Self::subtraction(&set);
        }
        // A bare list, unless its one comma is a decimal point.
        if let [first, _, more @ ..] = &list_items(text)[..]
            && !text.contains(['.', '·', '•', '⋅', '．'])
            && first != "0"
            && (first != "4" || !more.is_empty())
        {
            return Self::subtraction(text);
        }
        let plain = clean(text).replace(' ', "").replace([',', '·', '•', '⋅'], ".");
        let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let parts = plain
            .split_once('.')
            .filter(|(before, after)| is_digits(before) && is_digits(after) && plain != ".");
        let (before, after) = parts.ok_or(CodeError::Malformed(text.into()))?;
        let (before, after) = (before.trim_start_matches('0'), after.trim_end_matches('0'));
        if !["", "4"].contains(&before) || after.contains(['8', '9']) {
            return Err(CodeError::NotOctal(text.into()));
        } else if after.len() > MOST_DIGITS {
            return Err(CodeError::TooLong(text.into()));
        }
        let digits =
            [4 * before.len() as u8].into_iter().chain(after.bytes().map(|byte| byte - b'0'));
        Ok(Self { digits: digits.collect(), kind: Kind::Octal })
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.kind {
            Kind::Octal => {
                let after: String = self.digits[1..].iter().map(u8::to_string).collect();
                write!(f, "{}.{after:0<1}", self.digits[0])
            }
            Kind::Subtraction => {
                let set: Vec<String> = self.takings().map(|(taken, _)| taken.to_string()).collect();
                write!(f, "subtract({})", set.join(","))
            }
            Kind::Nim => write!(f, "{}.333...", self.digits[0]),
            Kind::Unequal => f.write_str("grundy"),
        }
    }
}

serde_as_text!(Code);

#[test]
fn a_code_reads_as_it_is_printed_anywhere() {
    let read = |text: &str| {
        text.parse::<Code>().map_or_else(|error| error.to_string(), |code| code.to_string())
    };
    assert_eq!([" ·770", "0,77", "Kayles", "０.７７"].map(read), ["0.77"; 4]);
    assert_eq!(["Subtract(4; 1 3,)", "S({1,3,4})"].map(read), ["subtract(1,3,4)"; 2]);
    assert!(
        read("0.78").contains("0 to 7")
            && read("subtract(0)").contains("“0”")
            && read("77").contains("not a heap game")
    );
}
