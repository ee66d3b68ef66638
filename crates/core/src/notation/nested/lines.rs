//! What stands outside all brackets, where lines and their indentation mean something.

use super::errors::TreeError;
use super::items::{Item, Kind, Span, Text};
use super::lists::{Body, Draft, groups_of_leaves, siblings};
use super::words::Remark;
use crate::notation::NotationError;
use crate::notation::scanner::DEEPEST;

struct Line<'a> {
    indent: usize,
    /// Never empty, and with no separator at either end.
    items: &'a [Item],
}

/// The root, and whether it was given as rows of leaves.
pub fn draft(text: &mut Text, items: &[Item]) -> Result<(Draft, bool), NotationError> {
    let items = without_assignment(text, items);
    let is_bare_numbers = items.iter().all(|item| item.is_number() || item.is_separator());
    let lines = lines(items);
    let mut roots = if lines.is_empty() {
        return Err(text.error(Span::default(), TreeError::Empty));
    } else if is_bare_numbers {
        rows_of_leaves(text, items, &lines)?
    } else if items.iter().any(Item::is_name) {
        outline(text, &lines)?
    } else {
        let mut roots = Vec::new();
        for line in &lines {
            roots.extend(siblings(text, line.items)?);
        }
        roots
    };
    if roots.len() > 1 {
        // The outermost brackets may be left out.
        return Ok((Draft::above(roots, items[0].span), is_bare_numbers));
    }
    let mut root = roots.remove(0);
    // In `{"A": {…}}` the braces are not a node: A is the root.
    if let Body::Children(children) = &mut root.body
        && matches!(lines[0].items[0].kind, Kind::Group('{', _))
        && root.name.is_empty()
        && matches!(&children[..], [only] if !only.name.is_empty())
    {
        return Ok((children.remove(0), false));
    }
    Ok((root, false))
}

/// Without a leading `tree =`, or `int[][] tree =`.
fn without_assignment<'a>(text: &Text, items: &'a [Item]) -> &'a [Item] {
    let Some(last) = items.iter().rposition(Item::is_colon) else { return items };
    let is_equals = |item: &Item| item.is_colon() && text.typed(item.span) == "=";
    let before = &items[..last];
    let is_one_line = before.iter().skip(1).all(|item| item.indent.is_none());
    let is_declaration = before.iter().all(|item| !item.is_number() && !is_equals(item));
    if is_equals(&items[last]) && is_one_line && is_declaration {
        &items[last + 1..]
    } else {
        items
    }
}

/// The lines that hold anything. Empty cells of a spreadsheet count as indentation.
fn lines(items: &[Item]) -> Vec<Line<'_>> {
    let is_several = items.iter().skip(1).any(|item| item.indent.is_some());
    let mut lines = Vec::new();
    for line in items.chunk_by(|_, next| next.indent.is_none()) {
        let Some(first) = line.iter().position(|item| !item.is_separator()) else { continue };
        let last = line.iter().rposition(|item| !item.is_separator()).unwrap_or(first);
        // On a single line, a leading comma is a missing number, which is reported later.
        let first = if is_several { first } else { 0 };
        lines
            .push(Line { indent: line[0].indent.unwrap_or(0) + first, items: &line[first..=last] });
    }
    lines
}

fn rows_of_leaves(
    text: &mut Text,
    items: &[Item],
    lines: &[Line],
) -> Result<Vec<Draft>, NotationError> {
    let is_semicolon = |item: &Item| matches!(item.kind, Kind::Semicolon);
    if let [line] = lines {
        let rows: Vec<&[Item]> = line.items.split(is_semicolon).collect();
        if let Some(groups) = groups_of_leaves(text, &rows)? {
            text.remark(Remark::SemicolonEndsGroup);
            return Ok(groups);
        }
    } else if !is_wrapped(items) {
        for line in lines {
            let has_comma = line.items.iter().any(|item| matches!(item.kind, Kind::Comma));
            if let Some(semicolon) = line.items.iter().find(|item| has_comma && is_semicolon(item))
            {
                return Err(text.blame(semicolon.span, |semicolon| {
                    TreeError::AmbiguousSemicolon { semicolon }
                }));
            }
        }
        let rows: Vec<&[Item]> = lines.iter().map(|line| line.items).collect();
        if let Some(groups) = groups_of_leaves(text, &rows)? {
            text.remark(Remark::LineIsGroup);
            return Ok(groups);
        }
    }
    let mut leaves = Vec::new();
    for line in lines {
        leaves.extend(siblings(text, line.items)?);
    }
    if leaves.len() > 3 {
        text.remark(Remark::AllUnderRoot);
    }
    Ok(leaves)
}

/// Whether the lines are one long list, with a comma at the end of each line but the last. A
/// spreadsheet also ends short rows with commas, but then all rows have equally many.
fn is_wrapped(items: &[Item]) -> bool {
    let is_comma = |item: &Item| matches!(item.kind, Kind::Comma);
    let lines: Vec<&[Item]> = items.chunk_by(|_, next| next.indent.is_none()).collect();
    let commas = |line: &[Item]| line.iter().filter(|item| is_comma(item)).count();
    let goes_on = |line: &[Item]| matches!(line, [.., a, b] if a.is_number() && is_comma(b));
    let Some((last, others)) = lines.split_last() else { return false };
    !goes_on(last)
        && others.iter().all(|line| goes_on(line))
        && others.iter().any(|line| commas(line) != commas(last))
}

/// The nodes of the least indented lines, each with the lines below it as its children.
fn outline(text: &mut Text, lines: &[Line]) -> Result<Vec<Draft>, NotationError> {
    let mut rest = lines;
    let roots = level(text, &mut rest, 0)?;
    match rest.first() {
        Some(stray) => Err(out_of_line(text, stray)),
        None => Ok(roots),
    }
}

fn out_of_line(text: &Text, line: &Line) -> NotationError {
    text.blame(line.items[0].span, |start| TreeError::BadIndent { start })
}

/// Reads from `rest` for as long as its lines are indented at least as far as the first.
fn level(text: &mut Text, rest: &mut &[Line], depth: usize) -> Result<Vec<Draft>, NotationError> {
    let indent = rest[0].indent;
    let mut drafts = Vec::new();
    while let [line, after @ ..] = *rest
        && line.indent >= indent
    {
        if line.indent > indent {
            return Err(out_of_line(text, line));
        }
        *rest = after;
        if after.first().is_none_or(|next| next.indent <= indent) {
            drafts.extend(entries(text, line.items)?);
        } else if depth == DEEPEST {
            return Err(text.too_deep(line.items[0].span));
        } else {
            let (name, span) = heading(text, line.items)?;
            drafts.push(Draft { name, span, body: Body::Children(level(text, rest, depth + 1)?) });
        }
    }
    Ok(drafts)
}

/// The name on a line that has children below it.
fn heading(text: &Text, items: &[Item]) -> Result<(String, Span), NotationError> {
    let words = match items {
        [words @ .., last] if last.is_colon() && !words.is_empty() => words,
        words => words,
    };
    let numbers = words.iter().filter(|item| item.is_number()).count();
    if !words[0].is_name() || numbers > 1 || words.iter().any(Item::is_colon) {
        return Err(text.blame(span_of(items), |line| TreeError::BadHeading { line }));
    }
    name_of(text, words)
}

fn span_of(items: &[Item]) -> Span {
    Span { from: items[0].span.from, to: items[items.len() - 1].span.to }
}

fn name_of(text: &Text, words: &[Item]) -> Result<(String, Span), NotationError> {
    let span = span_of(words);
    match words {
        [Item { kind: Kind::Name(name), .. }] => Ok((name.clone(), span)),
        _ => Ok((text.name(span)?, span)),
    }
}

/// The nodes on a line that has nothing below it: `4 7`, `d = 4`, `B: 4 7` or `A: B C; B: 4 7`.
fn entries(text: &mut Text, items: &[Item]) -> Result<Vec<Draft>, NotationError> {
    let colons = |items: &[Item]| items.iter().filter(|item| item.is_colon()).count();
    if colons(items) < 2 {
        return entry(text, items);
    }
    let mut drafts = Vec::new();
    for part in items.split(|item| matches!(item.kind, Kind::Semicolon)) {
        drafts.extend(entry(text, part)?);
    }
    Ok(drafts)
}

fn entry(text: &mut Text, items: &[Item]) -> Result<Vec<Draft>, NotationError> {
    let colons: Vec<usize> = (0..items.len()).filter(|&place| items[place].is_colon()).collect();
    // In `B: d = 4, e = 7` the first colon is of another kind, and introduces all the rest.
    let mark = |place: usize| text.typed(items[place].span);
    if let [first, others @ ..] = &colons[..]
        && items[0].is_name()
        && !items[..*first].iter().any(Item::is_separator)
        && others.iter().all(|&other| mark(other) != mark(*first))
    {
        let (name, span) = name_of(text, &items[..*first])?;
        let content = siblings(text, &items[first + 1..])?;
        return Ok(vec![Draft::named(name, span, content)]);
    }
    let mut drafts = siblings(text, items)?;
    if drafts.len() > 1 && drafts[0].is_only_a_name() {
        let Draft { name, span, .. } = drafts.remove(0);
        let mut node = Draft::named(name, span, drafts);
        if let [only] = node.children()
            && let Some(value) = only.unnamed_number()
        {
            node.body = Body::OneNumber(value);
        }
        return Ok(vec![node]);
    }
    Ok(drafts)
}
