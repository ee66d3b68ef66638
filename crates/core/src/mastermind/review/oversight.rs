//! The plainest way to see that a guess cannot be the secret.

use crate::mastermind::{Code, Colour, Feedback, History, Row, Rules};

/// An argument from more rows than this is harder to follow than one row's keys.
const MOST_ROWS_CITED: usize = 3;

/// What earlier rows had shown, and a guess ignored. Rows and pegs count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Oversight {
    /// No code with this colour fits these rows, and none of them can be spared.
    Colour { colour: Colour, rows: Vec<usize> },
    /// The row had this colour at this peg, and got no black key.
    Place { colour: Colour, peg: usize, row: usize },
    /// The secret has `wanted` of the row's pegs, wherever they stand, but the guess has `kept`.
    PegsKept { row: usize, wanted: u8, kept: u8 },
    /// The secret has `wanted` of the row's pegs in place, but the guess has `kept`.
    PlacesKept { row: usize, wanted: u8, kept: u8 },
}

impl Oversight {
    /// `None` if `guess` may be the secret.
    pub(super) fn find(history: &History, guess: Code) -> Option<Self> {
        let rows = history.rows();
        let broken = rows.iter().position(|row| !row.fits(guess))?;
        let plainer = ruled_out_colour(history, guess).or_else(|| ruled_out_place(rows, guess));
        Some(plainer.unwrap_or_else(|| miscount(broken, rows[broken], guess)))
    }

    /// Whether it would be unfair to blame a guess for this, when `best` is the guess to prefer.
    pub(super) fn is_shared_by(&self, best: Code, history: &History) -> bool {
        match *self {
            Self::Colour { colour, .. } => best.colours().any(|used| used == colour),
            Self::Place { colour, peg, .. } => best.at(peg) == colour,
            Self::PegsKept { row, .. } | Self::PlacesKept { row, .. } => {
                !history.rows()[row].fits(best)
            }
        }
    }
}

fn ruled_out_colour(history: &History, guess: Code) -> Option<Oversight> {
    let rules = history.rules();
    let rows = history.rows();
    let absent = absent_colours(rules, rows);
    let wasted: Vec<Colour> = guess.colours().filter(|colour| absent.contains(colour)).collect();
    let &first = wasted.first()?;

    for (place, &row) in rows.iter().enumerate() {
        let absent = absent_colours(rules, &[row]);
        if let Some(&colour) = wasted.iter().find(|colour| absent.contains(colour)) {
            return Some(Oversight::Colour { colour, rows: vec![place] });
        }
    }

    // The latest rows are spared first, so that the argument is the earliest one.
    let mut needed: Vec<usize> = (0..rows.len()).collect();
    for spared in (0..rows.len()).rev() {
        let others = needed.iter().filter(|&&place| place != spared);
        let others: Vec<Row> = others.map(|&place| rows[place]).collect();
        if absent_colours(rules, &others).contains(&first) {
            needed.retain(|&place| place != spared);
        }
    }
    (needed.len() <= MOST_ROWS_CITED).then_some(Oversight::Colour { colour: first, rows: needed })
}

/// The colours that are in no code that fits `rows`.
fn absent_colours(rules: Rules, rows: &[Row]) -> Vec<Colour> {
    let placings = History::trusted(rules, rows.to_vec()).placings();
    let mut absent = Vec::new();
    for (index, colour) in rules.colours().enumerate() {
        if placings.iter().all(|counts| counts[index] == 0) {
            absent.push(colour);
        }
    }
    absent
}

fn ruled_out_place(rows: &[Row], guess: Code) -> Option<Oversight> {
    for (place, row) in rows.iter().enumerate() {
        for (peg, colour) in guess.colours().enumerate() {
            if row.feedback.black == 0 && row.guess.at(peg) == colour {
                return Some(Oversight::Place { colour, peg, row: place });
            }
        }
    }
    None
}

/// For a row that `guess` does not fit.
fn miscount(place: usize, row: Row, guess: Code) -> Oversight {
    let got = row.feedback;
    let would_get = Feedback::of(guess, row.guess);
    if would_get.shared() == got.shared() {
        Oversight::PlacesKept { row: place, wanted: got.black, kept: would_get.black }
    } else {
        Oversight::PegsKept { row: place, wanted: got.shared(), kept: would_get.shared() }
    }
}
