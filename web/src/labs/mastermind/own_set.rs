//! The colours of the visitor's own set, and how their words were read.

use super::board::pegs::peg;
use super::settings::write_rows;
use super::undo;
use crate::browser;
use crate::shell::Router;
use crate::widgets::Field;
use plyground_core::base::text::listed;
use plyground_core::mastermind::{Code, Colour, Row, Symbols};
use plyground_engine::mastermind::{Board, read_code, readings};
use plyground_engine::{FromSettings, InputError, Settings};
use yew::prelude::*;

const CODE_KEYS: [&str; 3] = ["secret", "first", "find"];
const LAST_READABLE: &str = "mastermind.symbols";

/// Cells for a `.fields` grid.
pub fn colours_field(router: &Router, symbols: &Symbols, error: Option<&InputError>) -> Html {
    let onchange = {
        let router = router.clone();
        move |list: String| {
            let mut renamed = Vec::new();
            undo::change(&router, |settings| renamed = set_symbols(settings, list));
            if !renamed.is_empty() {
                router.own_up(format!("On the board, {}.", listed(renamed, "and")));
            }
        }
    };
    html! {
        <>
            <Field
                class="whole"
                name="symbols"
                label="Your colours"
                placeholder="like RGBYOP, 0-5, or red, black, white…"
                error={error.cloned()}
                {onchange}
            />
            { router.side_effect() }
            if !symbols.is_usual() {
                <p class="caption whole own-colours">
                    { "Read as " }
                    for colour in symbols.rules().colours() {
                        <span>
                            <span class="code">{ peg(symbols, colour) }</span>
                            <span class="unseen">{ symbols.symbol(colour) }</span>
                            { format!(" {} ", symbols.name(colour).unwrap_or_default()) }
                        </span>
                    }
                </p>
            }
        </>
    }
}

/// How each code and row that could be taken two ways was read.
pub fn read_as(router: &Router, symbols: &Symbols, error: Option<&InputError>) -> Html {
    if error.is_some() {
        return Html::default();
    }
    let sentences = readings(router.settings(), symbols, &CODE_KEYS);
    html! {
        if !sentences.is_empty() {
            <div class="remark" role="status">
                for sentence in sentences {
                    <p>{ sentence }</p>
                }
            </div>
        }
    }
}

/// Names the colours, and writes the codes that are there in the new symbols. What could not be
/// read before is left as it was typed, since the new symbols may be what it is written in.
/// Returns a phrase for each colour that had to become another.
fn set_symbols(settings: &mut Settings, list: String) -> Vec<String> {
    let mut before = settings.clone();
    // While a list is refused, the codes stay written in the one before it.
    if Symbols::from_settings(&before).is_ok() {
        browser::keep(LAST_READABLE, before.get("symbols").unwrap_or_default());
    } else {
        before.set_or_remove("symbols", browser::kept(LAST_READABLE).unwrap_or_default());
    }
    let board = Board::from_settings(&before);
    let old_count = board.as_ref().ok().map(|board| board.rules.colours().len() as u8);
    if let Some(count) = Symbols::count(&list).ok().or(old_count) {
        settings.set("colors", count.to_string());
    }
    settings.set_or_remove("symbols", list);
    let (Ok(board), Ok(new)) = (board, Symbols::from_settings(settings)) else { return Vec::new() };

    let mut codes = Vec::new();
    for key in CODE_KEYS {
        if let Ok(Some(code)) = read_code(&before, key, &board.symbols) {
            codes.push((key, code));
        }
    }
    if let Some(Ok(secret)) = before.get("sealed").map(|token| board.rules.unseal(token)) {
        codes.push(("sealed", secret));
    }
    let guesses = board.rows.iter().map(|row| row.guess);
    let all: Vec<Code> = guesses.chain(codes.iter().map(|&(_, code)| code)).collect();
    let Some(mut translated) = translate(&all, &board.symbols, &new) else { return Vec::new() };
    let renamed = renamed_colours(&all, &translated, &board.symbols, &new);

    for ((key, _), code) in codes.into_iter().zip(translated.split_off(board.rows.len())) {
        let sealed = || new.rules().seal(code, browser::random() as u16);
        settings.set(key, if key == "sealed" { sealed() } else { new.write(code) });
    }
    let rows = board.rows.iter().zip(translated).map(|(&row, guess)| Row { guess, ..row });
    write_rows(settings, &new, rows);
    renamed
}

fn renamed_colours(
    codes: &[Code],
    translated: &[Code],
    old: &Symbols,
    new: &Symbols,
) -> Vec<String> {
    let mut phrases = Vec::new();
    for (code, translation) in codes.iter().zip(translated) {
        for (was, is) in code.colours().zip(translation.colours()) {
            let (Some(was), Some(is)) = (old.name(was), new.name(is)) else { continue };
            let phrase = format!("{was} is now {is}");
            if was != is && !phrases.contains(&phrase) {
                phrases.push(phrase);
            }
        }
    }
    phrases
}

/// The same codes in another set. Pegs keep their symbols if they all can; or else their names,
/// their initials, or their places in the list. Where only some names are shared, those stay, and the
/// other colours take the places that are left.
fn translate(codes: &[Code], old: &Symbols, new: &Symbols) -> Option<Vec<Code>> {
    let by_symbol = |colour| new.colour(old.symbol(colour));
    let by_name = |colour| {
        let name = old.name(colour)?;
        new.rules().colours().find(|&other| new.name(other) == Some(name))
    };
    let by_initial = |colour| new.colour(old.name(colour)?.chars().next()?);
    let by_place =
        |colour| new.rules().colours().nth(old.rules().colours().position(|c| c == colour)?);
    let namesakes: Vec<Colour> = old.rules().colours().filter_map(&by_name).collect();
    let by_name_or_spare_place = |colour| {
        if namesakes.is_empty() {
            return None;
        }
        let mut strangers = old.rules().colours().filter(|&other| by_name(other).is_none());
        let mut spare = new.rules().colours().filter(|other| !namesakes.contains(other));
        by_name(colour).or_else(|| spare.nth(strangers.position(|other| other == colour)?))
    };
    let ways: [&dyn Fn(Colour) -> Option<Colour>; 5] =
        [&by_symbol, &by_name, &by_initial, &by_name_or_spare_place, &by_place];
    ways.into_iter().find_map(|way| recolour(codes, way))
}

/// `None` if a colour has no image, or shares its image with another.
fn recolour(codes: &[Code], image: &dyn Fn(Colour) -> Option<Colour>) -> Option<Vec<Code>> {
    let mut pairs: Vec<(Colour, Colour)> = Vec::new();
    let mut recoloured = Vec::new();
    for code in codes {
        let mut colours = Vec::new();
        for colour in code.colours() {
            let new = image(colour)?;
            if pairs.iter().any(|&(other, taken)| taken == new && other != colour) {
                return None;
            }
            pairs.push((colour, new));
            colours.push(new);
        }
        recoloured.push(Code::new(&colours)?);
    }
    Some(recoloured)
}
