//! What the link says about the assistant.

use crate::labs::mastermind::settings;
use plyground_core::base::text::{Quoted, list_items, whole_number};
use plyground_core::mastermind::{Code, History, Row, Rules, Symbols};
use plyground_engine::mastermind::{Method, Next, read_code};
use plyground_engine::{FromSettings, InputError, Settings};

/// A longer trace would hold up the page as it arrived.
const MOST_TRACED_CODES: u32 = 40_000;
/// In bytes. It is room for a whole game on one line.
const LONGEST_SALVAGED: usize = 2000;

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// Its board has only the rows in use.
    pub next: Next,
    /// Each row, and whether it is in use.
    pub rows: Vec<(Row, bool)>,
    pub secret: Option<Code>,
}

impl FromSettings for Scene {
    /// One bad row must not cost the good ones.
    fn salvage(settings: &mut Settings, key: &str) {
        let text = settings.get(key).unwrap_or_default().to_owned();
        let symbols = Symbols::from_settings(settings);
        settings.remove(key);
        let ("rows", Ok(symbols)) = (key, symbols) else { return };
        let pieces = text.split([';', '\n']).take(2 * History::MOST_ROWS);
        let short = pieces.filter(|piece| piece.len() < LONGEST_SALVAGED);
        let good = short.filter_map(|piece| symbols.read_rows(piece).ok()).flatten();
        settings::write_rows(settings, &symbols, good.take(History::MOST_ROWS));
    }

    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        let mut next = Next::from_settings(settings)?;
        let (rules, count) = (next.board.rules, next.board.rows.len() as u64);
        let ignored = settings.read("ignore", |text| {
            let numbers =
                list_items(text).iter().map(|item| whole_number(item)).collect::<Option<Vec<_>>>();
            let numbers =
                numbers.filter(|numbers| numbers.iter().all(|number| (1..=count).contains(number)));
            numbers.ok_or_else(|| {
                format!("{} is not a list of these rows’ numbers.", Quoted::from(text))
            })
        })?;
        let is_used = |number| !ignored.as_ref().is_some_and(|ignored| ignored.contains(&number));
        let rows: Vec<(Row, bool)> =
            next.board.rows.iter().zip(1..).map(|(&row, number)| (row, is_used(number))).collect();
        next.board.rows = rows.iter().filter(|(_, used)| *used).map(|&(row, _)| row).collect();
        next.trace = matches!(next.method, Method::Genetic(it) if it.population * it.maxgen <= MOST_TRACED_CODES);
        let secret = read_code(settings, "secret", &next.board.symbols)?;
        let secret = secret.or(settings.read("sealed", |text| rules.unseal(text))?);
        Ok(Self { next, rows, secret })
    }
}

impl Scene {
    pub fn rules(&self) -> Rules {
        self.next.board.rules
    }

    pub fn symbols(&self) -> &Symbols {
        &self.next.board.symbols
    }

    /// Where the `nth` row in use stands among all the rows.
    pub fn place_of(&self, nth: u32) -> usize {
        (0..self.rows.len()).filter(|&place| self.rows[place].1).nth(nth as usize).unwrap_or(0)
    }

    pub fn is_won(&self) -> bool {
        self.next.board.rows.last().is_some_and(|row| row.feedback == self.rules().win())
    }

    /// Rows in use that the known secret would have scored otherwise, each as it should be.
    pub fn misscored(&self) -> Vec<(usize, Row)> {
        let check = |(place, &(row, used)): (usize, &(Row, bool))| {
            Some((place, Row::scored(self.secret?, row.guess)))
                .filter(|&(_, right)| used && right != row)
        };
        self.rows.iter().enumerate().filter_map(check).collect()
    }
}

pub fn write_rows(settings: &mut Settings, symbols: &Symbols, rows: &[(Row, bool)]) {
    let ignored = rows
        .iter()
        .zip(1..)
        .filter(|((_, used), _)| !used)
        .map(|(_, number): (_, u32)| number.to_string());
    settings::write_rows(settings, symbols, rows.iter().map(|&(row, _)| row));
    settings.set_or_remove("ignore", ignored.collect::<Vec<_>>().join(","));
}

#[test]
fn an_ignored_row_keeps_its_number() {
    let settings = Settings::from_iter([
        ("rows", "1122=0,0;1344=0,1;3526=0,0"),
        ("ignore", "1"),
        ("secret", "3632"),
    ]);
    let scene = Scene::from_settings(&settings).unwrap();
    assert_eq!((scene.next.board.rows.len(), scene.place_of(0)), (2, 1));
    assert_eq!(
        scene.misscored().iter().map(|(at, row)| format!("{at} {row}")).collect::<Vec<_>>(),
        ["2 3526=1,2"]
    );
}

#[test]
fn a_bad_row_leaves_the_good_ones() {
    let (scene, error) =
        Scene::mended(&Settings::from_iter([("rows", "1122=1,0;3526=3,1;1344=0,1")]));
    assert_eq!((scene.rows.len(), error.unwrap().key.as_str()), (2, "rows"));
}

#[test]
fn a_mangled_link_still_gives_a_scene() {
    plyground_engine::mangle::links::<Scene>(&[
        "rows=1122=1,0;1344=0,1&ignore=2&secret=3632&strategy=genetic",
        "symbols=red,green,light blue,K&rows=1. RGLK ++- 2. red red green green 1A2B",
    ]);
}
