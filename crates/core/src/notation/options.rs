//! Reads the options of a game: lists, with bars between them.

use super::grammar::{Read, missing, read_as, spanning, sum};
use super::readings::{Meaning, is_inside_a_number, note};
use super::scanner::{DEEPEST, Scanner};
use super::{Node, Syntax, SyntaxErrorKind};

/// What the books print for a side with no options.
const NO_OPTIONS: &str = "∅⌀Øø·⋅.-";

/// Lists of games, with runs of bars between them.
struct Options {
    lists: Vec<(usize, Vec<Node>)>,
    /// The length of each run, and where it starts.
    bars: Vec<(usize, usize)>,
}

pub(super) fn bar_length(c: char) -> usize {
    match c {
        '|' | '∣' | '│' | '¦' => 1,
        '‖' | '∥' => 2,
        _ => 0,
    }
}

fn list(scanner: &mut Scanner) -> Read<Vec<Node>> {
    let mut items = Vec::new();
    // Where an item starts whose comma could be part of a number.
    let mut doubted = None;
    while scanner.peek().is_some_and(|c| bar_length(c) == 0 && !"})".contains(c)) {
        let start = scanner.place;
        let item = sum(scanner)?;
        if let Some(earlier) = doubted.take() {
            note(scanner, earlier, Meaning::TwoGames);
        }
        let has_comma = scanner.eat(',');
        if has_comma && is_inside_a_number(scanner, &item) {
            doubted = Some(start);
        }
        items.push(item);
        if !has_comma && !scanner.eat(';') {
            break;
        }
    }
    Ok(items)
}

/// One side's options: a list, a mark for none, or a set in braces of its own as in `{{0,1}|{}}`.
fn side(scanner: &mut Scanner, follows_a_bar: bool) -> Read<Vec<Node>> {
    let Some(first) = scanner.peek() else { return Ok(Vec::new()) };
    let start = scanner.place;
    let length =
        if first == '{' { set_length(scanner) } else { NO_OPTIONS.contains(first).then_some(1) };
    let is_whole_side = length.is_some_and(|length| {
        match (length..).map_while(|by| scanner.ahead(by)).find(|&c| c != ' ') {
            None | Some('}' | ')') => follows_a_bar,
            Some(next) => bar_length(next) > 0,
        }
    });
    if !is_whole_side {
        return list(scanner);
    }
    if first != '{' {
        scanner.place += 1;
        return Ok(Vec::new());
    }
    let (games, _) = braced(scanner)?;
    match games.len() {
        0 => note(scanner, start, Meaning::NoOptions),
        _ => note(scanner, start, Meaning::SetOfOptions),
    }
    Ok(games)
}

/// The length of the braces that open here, if they have no bar of their own.
fn set_length(scanner: &Scanner) -> Option<usize> {
    let mut depth = 0_usize;
    for by in 0.. {
        match scanner.ahead(by)? {
            '{' | '(' => depth += 1,
            '}' | ')' if depth == 1 => return Some(by + 1),
            '}' | ')' => depth -= 1,
            c if depth == 1 && bar_length(c) > 0 => break,
            _ => {}
        }
    }
    None
}

fn options(scanner: &mut Scanner) -> Read<Options> {
    let mut options =
        Options { lists: vec![(scanner.place, side(scanner, false)?)], bars: Vec::new() };
    while scanner.peek().is_some_and(|c| bar_length(c) > 0) {
        let start = scanner.place;
        let length = scanner.take_while(|c| bar_length(c) > 0).chars().map(bar_length).sum();
        if length > DEEPEST {
            return Err(scanner.too_deep(start));
        }
        options.bars.push((length, start));
        options.lists.push((scanner.place, side(scanner, true)?));
    }
    Ok(options)
}

/// The longest run of bars splits first. What lies on either side of it is a list, or one game.
fn split(scanner: &Scanner, mut options: Options, end: usize) -> Read<Vec<Node>> {
    let Some(longest) = options.bars.iter().map(|bar| bar.0).max() else {
        return Ok(options.lists.remove(0).1);
    };
    let mut ties = (0..options.bars.len()).filter(|&at| options.bars[at].0 == longest);
    let at = ties.next().unwrap_or(0);
    let start = options.lists[0].0;
    if let Some(tie) = ties.next() {
        let [first, second] = [at, tie].map(|bar| scanner.typed_at(options.bars[bar].1) + 1);
        let kind = SyntaxErrorKind::EqualBars { first, second };
        return Err(scanner.error_at(options.bars[tie].1, kind));
    }
    let right =
        Options { lists: options.lists.split_off(at + 1), bars: options.bars.split_off(at + 1) };
    let middle = options.bars.pop().map_or(end, |bar| bar.1);
    let sides = [split(scanner, options, middle)?, split(scanner, right, end)?];
    Ok(vec![Node { lacks_braces: true, ..spanning(scanner, start, end, Syntax::Braces(sides))? }])
}

/// What is between braces: one game if there is a bar, and else a list. The flag tells which.
pub(super) fn braced(scanner: &mut Scanner) -> Read<(Vec<Node>, bool)> {
    let opened = scanner.place;
    scanner.place += 1;
    let inside = scanner.nested(options)?;
    let has_bar = !inside.bars.is_empty();
    let end = scanner.place;
    scanner.close(opened, '}')?;
    let mut games = split(scanner, inside, end)?;
    if has_bar {
        games = vec![read_as(scanner, opened, games.remove(0).syntax)?];
    }
    Ok((games, has_bar))
}

/// One game, which may be options without their braces.
pub(super) fn game(scanner: &mut Scanner) -> Read {
    scanner.peek();
    let start = scanner.place;
    let inside = options(scanner)?;
    let mut games = split(scanner, inside, scanner.place)?;
    match games.len() {
        0 => Err(missing(scanner)),
        1 => Ok(games.remove(0)),
        _ => Err(scanner.error_at(start, SyntaxErrorKind::ListWithoutBar)),
    }
}
