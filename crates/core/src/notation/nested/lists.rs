//! What stands between a pair of brackets, as a draft of a node.

use super::errors::TreeError;
use super::items::{Item, Kind, Span, Text, stands_for_nothing};
use super::words::Remark;
use crate::notation::NotationError;

/// A node whose names have not been looked up yet.
pub struct Draft {
    pub name: String,
    pub span: Span,
    pub body: Body,
}

pub enum Body {
    Leaf(f64),
    Children(Vec<Draft>),
    /// As in `D(3)`: a named leaf, or a node with one leaf below it.
    OneNumber(f64),
    /// It is only a name: of a node that is given elsewhere, or of the list that it begins.
    Missing,
}

impl Draft {
    pub fn above(children: Vec<Draft>, span: Span) -> Self {
        Self { name: String::new(), span, body: Body::Children(children) }
    }

    pub fn children(&self) -> &[Draft] {
        match &self.body {
            Body::Children(children) => children,
            _ => &[],
        }
    }

    pub fn is_only_a_name(&self) -> bool {
        matches!(self.body, Body::Missing)
    }

    pub fn is_unnamed_list(&self) -> bool {
        self.name.is_empty() && matches!(self.body, Body::Children(_))
    }

    pub fn unnamed_number(&self) -> Option<f64> {
        match self.body {
            Body::Leaf(value) if self.name.is_empty() => Some(value),
            _ => None,
        }
    }

    /// Whether it is a list such as `(B 4 7)`.
    pub fn begins_with_its_name(&self) -> bool {
        match self.children() {
            [first, rest @ ..] if first.is_only_a_name() => {
                !rest.is_empty() && !rest.iter().any(Self::is_only_a_name)
            }
            _ => false,
        }
    }

    /// The node that a name and a colon introduce.
    pub fn named(name: String, span: Span, mut content: Vec<Draft>) -> Self {
        let body = match &content[..] {
            [] => Body::Missing,
            [only] if only.name.is_empty() && !only.begins_with_its_name() => {
                content.remove(0).body
            }
            _ => Body::Children(content),
        };
        Self { name, span, body }
    }
}

/// The nodes that stand side by side in some items.
pub fn siblings(text: &mut Text, items: &[Item]) -> Result<Vec<Draft>, NotationError> {
    let has_several_names = items.iter().filter(|item| item.is_name()).count() > 1;
    let mut drafts = Vec::new();
    let mut rest = items;
    let mut needs_a_node = true;
    while let [item, after @ ..] = rest {
        if item.is_separator() && needs_a_node {
            return Err(text.blame(item.span, |separator| TreeError::MissingNumber { separator }));
        }
        needs_a_node = item.is_separator();
        rest = after;
        match (&item.kind, after) {
            (Kind::Comma | Kind::Semicolon, _) => {}
            (Kind::Name(name), [colon, value, after @ ..]) if colon.is_colon() => {
                let value = single(text, value)?;
                drafts.push(named_by_key(name, item.span, value));
                rest = after;
            }
            (Kind::Name(name), [next @ Item { kind: Kind::Group(opener, _), .. }, after @ ..]) => {
                let name_alone = single(text, item)?;
                let group = single(text, next)?;
                if group.begins_with_its_name() || next.follows_space && !has_several_names {
                    drafts.extend([name_alone, group]);
                } else {
                    drafts.push(named_by_call(name, item.span, *opener, group));
                }
                rest = after;
            }
            _ => drafts.push(single(text, item)?),
        }
    }
    note_doubtful_commas(text, items);
    Ok(drafts)
}

/// `B: [4, 7]`, `d: 4`, or in a dictionary `B: D`.
fn named_by_key(name: &str, span: Span, value: Draft) -> Draft {
    let body = if value.is_only_a_name() { Body::Children(vec![value]) } else { value.body };
    Draft { name: name.to_owned(), span, body }
}

/// `B[4, 7]`, `B(4, 7)`, `d(4)` or `array([4, 7])`.
fn named_by_call(name: &str, span: Span, opener: char, group: Draft) -> Draft {
    let name = if name.ends_with("array") { String::new() } else { name.to_owned() };
    match group.body {
        Body::Children(content) if opener == '(' => match &content[..] {
            [Draft { name: inner, body: Body::Leaf(value), .. }] if inner.is_empty() => {
                Draft { name, span, body: Body::OneNumber(*value) }
            }
            _ => Draft::named(name, span, content),
        },
        body => Draft { name, span, body },
    }
}

fn single(text: &mut Text, item: &Item) -> Result<Draft, NotationError> {
    let span = item.span;
    match &item.kind {
        Kind::Number(value) => Ok(Draft { name: String::new(), span, body: Body::Leaf(*value) }),
        Kind::Name(name) if stands_for_nothing(name) => {
            Err(text.blame(span, |word| TreeError::NotANumber { word }))
        }
        Kind::Name(name) => Ok(Draft { name: name.clone(), span, body: Body::Missing }),
        Kind::Group(_, items) if items.is_empty() => {
            Err(text.blame(span, |group| TreeError::EmptyGroup { group }))
        }
        Kind::Group('{', items) if is_record(items) => record(text, items, span),
        Kind::Group(_, items) => Ok(Draft::above(in_brackets(text, items)?, span)),
        Kind::Colon | Kind::Comma | Kind::Semicolon => {
            Err(text.blame(span, |mark| TreeError::StrayMark { mark }))
        }
    }
}

fn in_brackets(text: &mut Text, items: &[Item]) -> Result<Vec<Draft>, NotationError> {
    if items.iter().all(|item| item.is_number() || item.is_separator()) {
        let rows: Vec<&[Item]> = items.split(|item| matches!(item.kind, Kind::Semicolon)).collect();
        if let Some(groups) = groups_of_leaves(text, &rows)? {
            text.remark(Remark::SemicolonEndsGroup);
            return Ok(groups);
        }
        if items[1..].iter().any(|item| item.indent.is_some())
            && !items.iter().any(Item::is_separator)
        {
            text.remark(Remark::LineIsNoGroup);
        }
    }
    siblings(text, items)
}

/// A node for each row of numbers, unless that would give a single node, or each only one leaf.
pub fn groups_of_leaves(
    text: &mut Text,
    rows: &[&[Item]],
) -> Result<Option<Vec<Draft>>, NotationError> {
    let leaves = |row: &[Item]| row.iter().filter(|item| item.is_number()).count();
    let rows: Vec<&[Item]> = rows.iter().copied().filter(|row| leaves(row) > 0).collect();
    if rows.len() < 2 || rows.iter().all(|row| leaves(row) == 1) {
        return Ok(None);
    }
    let mut groups = Vec::new();
    for row in rows {
        groups.push(Draft::above(siblings(text, row)?, row[0].span));
    }
    Ok(Some(groups))
}

/// In `1,5 2,5` and in `1,000`, the commas may have been meant as parts of the numbers.
fn note_doubtful_commas(text: &mut Text, items: &[Item]) {
    let mut has_tight_comma = false;
    let mut has_wider_gap = false;
    for (place, item) in items.iter().enumerate().skip(1).filter(|(_, item)| item.is_number()) {
        let is_tight = matches!(items[place - 1].kind, Kind::Comma) && !item.follows_space;
        let follows_a_number = items[place.saturating_sub(2)..place].iter().any(Item::is_number);
        if is_tight && follows_a_number {
            has_tight_comma = true;
            let digits = text.typed(item.span);
            has_wider_gap |= digits.len() > 1 && digits.starts_with('0') && !digits.contains('.');
        } else if follows_a_number && item.indent.is_none() {
            has_wider_gap = true;
        }
    }
    if has_tight_comma && has_wider_gap {
        text.remark(Remark::CommaPartsLeaves);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Name,
    Value,
    Children,
}

fn field_named(item: &Item) -> Option<Field> {
    let Kind::Name(key) = &item.kind else { return None };
    match key.to_lowercase().as_str() {
        "name" | "label" | "id" => Some(Field::Name),
        "value" | "score" | "utility" => Some(Field::Value),
        "children" => Some(Field::Children),
        _ => None,
    }
}

fn is_record(items: &[Item]) -> bool {
    items.windows(2).any(|pair| field_named(&pair[0]).is_some() && pair[1].is_colon())
}

/// A node as programs often store it: `{"name": "B", "children": [{"value": 4}, …]}`.
fn record(text: &mut Text, items: &[Item], span: Span) -> Result<Draft, NotationError> {
    let mut draft = Draft { name: String::new(), span, body: Body::Missing };
    let mut value = None;
    for entry in items.split(Item::is_separator).filter(|entry| !entry.is_empty()) {
        let content = match entry {
            [_, colon, content] if colon.is_colon() => &content.kind,
            _ => return Err(text.blame(entry[0].span, |key| TreeError::FieldWithoutValue { key })),
        };
        match (field_named(&entry[0]), content) {
            (Some(_), Kind::Name(word)) if stands_for_nothing(word) => {}
            (Some(Field::Name), Kind::Name(name)) => draft.name = name.clone(),
            (Some(Field::Name), Kind::Number(_)) => {}
            (Some(Field::Value), Kind::Number(number)) => value = Some(*number),
            (Some(Field::Children), Kind::Group(_, children)) if children.is_empty() => {}
            (Some(Field::Children), Kind::Group(_, children)) => {
                draft.body = Body::Children(siblings(text, children)?);
            }
            _ => {
                return Err(text.blame(entry[0].span, |key| TreeError::UnknownField { key }));
            }
        }
    }
    match (&draft.body, value) {
        (Body::Missing, Some(value)) => draft.body = Body::Leaf(value),
        (Body::Missing, None) => {
            return Err(text.blame(span, |record| TreeError::EmptyRecord { record }));
        }
        (_, Some(_)) => text.remark(Remark::InnerValuesUnused),
        (_, None) => {}
    }
    Ok(draft)
}
