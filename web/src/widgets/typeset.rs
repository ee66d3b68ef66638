//! A game's value, from the ASCII that the engine writes to what the books print.

use super::svg::{Markup, markup, show};
use yew::Html;

/// Longer ones first, where one starts another.
const SYMBOLS: [(&str, &str); 9] = [
    ("+-", "±"),
    ("^^", "⇑"),
    ("vv", "⇓"),
    ("^", "↑"),
    ("v", "↓"),
    ("*", "∗"),
    ("-", "−"),
    (",", ", "),
    (" + ", " + "),
];
const NAMES: [&str; 6] = ["over", "under", "on", "off", "dud", "pass"];

pub fn value(ascii: &str) -> Html {
    show(labelled(ascii))
}

/// Text in which each value stands between backticks.
pub fn sentence(text: &str) -> Html {
    show(markup! {
        span {
            @for (at, piece) in text.split('`').enumerate() {
                @if at % 2 == 0 { (piece) } @else { (labelled(piece)) }
            }
        }
    })
}

/// For SVG, where there are no stacked fractions.
pub fn plain(ascii: &str) -> String {
    with_symbols(ascii).replace(", ", ",")
}

fn labelled(ascii: &str) -> Markup {
    markup! {
        span.game.short[ascii.len() < 20] role="math" aria-label=(with_symbols(ascii)) { (rich(ascii)) }
    }
}

/// Plain text that reads back as the same value.
fn with_symbols(mut rest: &str) -> String {
    let mut text = String::new();
    while !rest.is_empty() {
        text += take_name(&mut rest).unwrap_or_else(|| take_symbol(&mut rest));
    }
    text
}

/// What stands between a pair of brackets.
enum Group {
    Brackets,
    Power,
    /// As in `^[2]`, whose brackets are printed.
    SummedPowers,
    /// Under the sign of a tiny or a miny.
    Subscript(&'static str),
}

const OPENERS: [(&str, Group); 5] = [
    ("(", Group::Brackets),
    ("<", Group::Power),
    ("[", Group::SummedPowers),
    ("Tiny(", Group::Subscript("+")),
    ("Miny(", Group::Subscript("−")),
];

impl Group {
    fn around(&self, inside: Markup) -> Markup {
        match self {
            Self::Brackets => markup! { "(" (inside) ")" },
            Self::Power => markup! { sup { (inside) } },
            Self::SummedPowers => markup! { sup { "[" (inside) "]" } },
            Self::Subscript(sign) => markup! { b { (sign) } sub { (inside) } },
        }
    }
}

/// With stacked fractions, superscripts and subscripts.
fn rich(mut rest: &str) -> Markup {
    let mut set = Markup::default();
    // Each group that is open, with what came before it.
    let mut open = Vec::<(Markup, &Group)>::new();
    while !rest.is_empty() {
        if let Some((opener, group)) = OPENERS.iter().find(|(opener, _)| rest.starts_with(opener)) {
            rest = &rest[opener.len()..];
            open.push((std::mem::take(&mut set), group));
        } else if let Some(after) = rest.strip_prefix([')', ']', '>']) {
            rest = after;
            if let Some((before, group)) = open.pop() {
                set = before + group.around(set);
            }
        } else {
            set += take_atom(&mut rest);
        }
    }
    while let Some((before, group)) = open.pop() {
        set = before + group.around(set);
    }
    set
}

fn take_atom(rest: &mut &str) -> Markup {
    if let Some((numerator, denominator)) = take_fraction(rest) {
        return markup! {
            @if numerator >= denominator { (numerator / denominator) }
            span.fraction { span { (numerator % denominator) } span { (denominator) } }
        };
    }
    if let Some(name) = take_name(rest) {
        return markup! { b { (name) } };
    }
    match take_run(rest, |letter| letter == '|') {
        "" => markup! { (take_symbol(rest)) },
        bars => markup! { wbr; span.bars { (bars) } },
    }
}

fn take_fraction(rest: &mut &str) -> Option<(u128, u128)> {
    let take_number =
        |rest: &mut &str| take_run(rest, |letter| letter.is_ascii_digit()).parse().ok();
    let mut ahead = *rest;
    let numerator = take_number(&mut ahead)?;
    ahead = ahead.strip_prefix('/')?;
    let denominator = take_number(&mut ahead).filter(|&denominator| denominator > 0)?;
    *rest = ahead;
    Some((numerator, denominator))
}

fn take_name<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let name = NAMES.into_iter().find(|name| rest.starts_with(name))?;
    Some(take(rest, name.len()))
}

/// The next symbol, or else the next letter as it is.
fn take_symbol<'a>(rest: &mut &'a str) -> &'a str {
    match SYMBOLS.into_iter().find(|(ascii, _)| rest.starts_with(ascii)) {
        Some((ascii, symbol)) => {
            take(rest, ascii.len());
            symbol
        }
        None => take(rest, rest.chars().next().map_or(0, char::len_utf8)),
    }
}

fn take_run<'a>(rest: &mut &'a str, belongs: fn(char) -> bool) -> &'a str {
    take(rest, rest.find(|letter| !belongs(letter)).unwrap_or(rest.len()))
}

fn take<'a>(rest: &mut &'a str, bytes: usize) -> &'a str {
    let (taken, after) = rest.split_at(bytes);
    *rest = after;
    taken
}

#[test]
fn values_are_set_as_in_the_books() {
    assert_eq!(plain("+-{1/2^^*3,1over|v<2>}"), "±{1/2⇑∗3,1over|↓<2>}");
    assert_eq!(
        rich("-13/2Tiny(^[2])").into_string(),
        r#"−6<span class="fraction"><span>1</span><span>2</span></span><b>+</b><sub>↑<sup>[2]</sup></sub>"#
    );
    assert_eq!(rich("\"&<i").into_string(), "&quot;&amp;<sup>i</sup>");
}
