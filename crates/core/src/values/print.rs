//! A value as ASCII that reads back as the same value.

use super::{Closed, SIDES, Store, Value};
use crate::base::Dyadic;
use crate::base::InsertionSort;
use crate::search::Side;
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// A longer run is hard to count, so braces take over.
const MOST_BARS: usize = 3;
/// Less than the reader's limit.
const MOST_NESTING: usize = 90;
const HIGHEST_NAMED_POWER: u32 = 5;
/// For spotting tinies and switches. A form that needs more is far too long to write.
const WORK: u64 = 100_000_000;

#[derive(Clone)]
struct Written {
    text: Rc<str>,
    /// Its longest run of bars outside inner braces, or 0 if it is not in braces.
    bars: usize,
    nesting: usize,
}

struct Printer<'s> {
    store: &'s mut Store,
    longest: usize,
    known: FxHashMap<Value, Written>,
}

impl Store {
    /// `None` if it would be longer than `longest`, or nested too deeply to read back.
    pub fn text(&mut self, game: Value, longest: usize) -> Option<String> {
        if let Some(closed) = self.as_closed(game) {
            return Some(closed.to_string()).filter(|text| text.len() <= longest);
        }
        // Printing must not depend on the work that is left.
        let written = self.with_allowance(WORK, |store| {
            let mut printer = Printer { store, longest, known: FxHashMap::default() };
            printer.learn_names();
            printer.write(game)
        });
        written.map(|written| written.text.to_string()).filter(|text| text.len() <= longest)
    }

    /// Each side's options, its best stops first, in an order that does not depend on what else is stored.
    pub fn listed_options(&mut self, game: Value, side: Side, most: u64) -> Vec<Value> {
        let mut options = self.first_options(game, side, most);
        options.sort_by_cached_key(|&option| {
            let text = self.text(option, 200).unwrap_or_default();
            (SIDES.map(|stop| -self.stop(option, stop)), text.len(), is_starred(&text), text)
        });
        options
    }
}

/// The books write {0,*}, but in ASCII a star comes before a digit.
fn is_starred(text: &str) -> bool {
    text.starts_with('*')
}

fn named(text: String, nesting: usize) -> Written {
    Written { text: text.into(), bars: 0, nesting }
}

impl Printer<'_> {
    fn learn_names(&mut self) -> Option<()> {
        let star = self.store.nimber(1);
        for n in 2..=HIGHEST_NAMED_POWER {
            for (value, index) in [
                (self.store.up_sum(n), format!("[{n}]")),
                (self.store.up_power(n), format!("<{n}>")),
            ] {
                let up = value.ok()?;
                for (value, arrow) in [(up, '^'), (self.store.negative(up).ok()?, 'v')] {
                    let starred = self.store.sum(value, star).ok()?;
                    self.known.insert(value, named(format!("{arrow}{index}"), 0));
                    self.known.insert(starred, named(format!("{arrow}{index}*"), 0));
                }
            }
        }
        Some(())
    }

    fn write(&mut self, game: Value) -> Option<Written> {
        if let Some(known) = self.known.get(&game) {
            return Some(known.clone());
        }
        let written = match self.store.as_closed(game) {
            Some(closed) => named(closed.to_string(), 0),
            None => {
                match SIDES.into_iter().find_map(|side| Some((side, self.as_tiny(game, side)?))) {
                    Some((side, (number, inside))) => {
                        let number =
                            if number == Dyadic::ZERO { String::new() } else { number.to_string() };
                        let inside = self.write(inside)?;
                        named(
                            format!("{number}{}({})", ["Tiny", "Miny"][side as usize], inside.text),
                            inside.nesting + 1,
                        )
                    }
                    None => self.in_braces(game)?,
                }
            }
        };
        self.known.insert(game, written.clone());
        (written.text.len() <= self.longest && written.nesting <= MOST_NESTING).then_some(written)
    }

    /// x + Tiny(G) is {x || x | x − G}, for G more than infinitesimal. Miny is Right's.
    fn as_tiny(&mut self, game: Value, side: Side) -> Option<(Dyadic, Value)> {
        let mut only = |game, side| {
            <[Value; 1]>::try_from(self.store.first_options(game, side, 2))
                .ok()
                .map(|[option]| option)
        };
        let number = only(game, side)?;
        let threatened = only(game, side.opponent())?;
        let same = only(threatened, side)?;
        let threat = only(threatened, side.opponent())?;
        let x = self.store.as_number(number).filter(|_| same == number)?;
        let gap = self.store.difference(number, threat).ok()?;
        let gap = if side == Side::Left { gap } else { self.store.negative(gap).ok()? };
        (self.store.stop(gap, Side::Right) > Dyadic::ZERO).then_some((x, gap))
    }

    fn side(&mut self, game: Value, side: Side) -> Option<Vec<Written>> {
        let mut options = Vec::new();
        let mut length = 0;
        for option in self.store.first_options(game, side, u64::MAX) {
            let written = self.write(option).filter(|_| length <= self.longest)?;
            length += written.text.len();
            options.push((SIDES.map(|stop| -self.store.stop(option, stop)), written));
        }
        options.insertion_sort_by(|(a, x), (b, y)| {
            (a, x.text.len(), is_starred(&x.text), &x.text).cmp(&(
                b,
                y.text.len(),
                is_starred(&y.text),
                &y.text,
            ))
        });
        Some(options.into_iter().map(|(_, written)| written).collect())
    }

    fn in_braces(&mut self, game: Value) -> Option<Written> {
        let listed = |options: &[Written]| {
            options.iter().map(|option| &*option.text).collect::<Vec<_>>().join(",")
        };
        let nesting = |options: &[Written]| {
            1 + options.iter().map(|option| option.nesting).max().unwrap_or(0)
        };
        let left = self.side(game, Side::Left)?;
        if self.is_switch(game)? {
            let only = self.store.first_options(game, Side::Left, 1)[0];
            let text = match &left[..] {
                [one]
                    if one.bars > 0
                        || self.store.as_closed(only).is_some_and(Closed::is_number) =>
                {
                    format!("+-{}", one.text)
                }
                [one] => format!("+-({})", one.text),
                many => format!("+-{{{}}}", listed(many)),
            };
            return Some(named(text, nesting(&left) + 1));
        }
        let right = self.side(game, Side::Right)?;
        let [(left_text, left_bars), (right_text, right_bars)] =
            [&left, &right].map(|options| match &options[..] {
                [one] if (1..MOST_BARS).contains(&one.bars) => {
                    (one.text[1..one.text.len() - 1].to_owned(), one.bars)
                }
                options => (listed(options), 0),
            });
        let bars = 1 + left_bars.max(right_bars);
        let text = format!("{{{left_text}{}{right_text}}}", "|".repeat(bars));
        Some(Written { text: text.into(), bars, nesting: nesting(&left).max(nesting(&right)) })
    }

    fn is_switch(&mut self, game: Value) -> Option<bool> {
        let is_centred = self.store.stop(game, Side::Left) == -self.store.stop(game, Side::Right);
        Some(is_centred && self.store.negative(game).ok()? == game)
    }
}
