//! Pictures as markup. That is quicker to draw than many elements, smaller to download than Yew's
//! `html!`, and can be exported as it is. `markup!` escapes every value that is put into it.

use std::ops::{Add, AddAssign};
use yew::Html;

/// HTML or SVG, in which all text has been escaped. Pieces are joined by `+` or `collect`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Markup(String);

/// Builds [`Markup`], in the syntax of the maud crate.
macro_rules! markup {
    ($($template:tt)*) => {
        $crate::widgets::svg::Markup::from(maud::html! { $($template)* })
    };
}
pub(crate) use markup;

impl Markup {
    pub fn into_string(self) -> String {
        self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<maud::Markup> for Markup {
    fn from(built: maud::Markup) -> Self {
        Self(built.into_string())
    }
}

impl maud::Render for Markup {
    fn render_to(&self, buffer: &mut String) {
        buffer.push_str(&self.0);
    }
}

impl AddAssign for Markup {
    fn add_assign(&mut self, next: Self) {
        self.0 += &next.0;
    }
}

impl Add for Markup {
    type Output = Self;

    fn add(mut self, next: Self) -> Self {
        self += next;
        self
    }
}

impl FromIterator<Self> for Markup {
    fn from_iter<I: IntoIterator<Item = Self>>(pieces: I) -> Self {
        pieces.into_iter().fold(Self::default(), Add::add)
    }
}

/// The one way for markup into the page.
pub fn show(markup: Markup) -> Html {
    Html::from_html_unchecked(markup.into_string().into())
}

pub fn path(class: &str, outline: &str) -> Markup {
    markup! {
        @if !outline.is_empty() { path class=(class) d=(outline) {} }
    }
}

pub fn text(class: &str, (x, y): (f64, f64), words: &str) -> Markup {
    markup! {
        @if !words.is_empty() { text class=(class) x=(tenths(x)) y=(tenths(y)) { (words) } }
    }
}

/// A coordinate, as precisely as a screen can show it.
pub fn tenths(coordinate: f64) -> String {
    format!("{coordinate:.1}")
}

/// The outline of a circle, to be part of a path.
pub fn circle((x, y): (f64, f64), radius: f64) -> String {
    let left = x - radius;
    let across = 2.0 * radius;
    format!(
        "M{left:.1} {y:.1}a{radius} {radius} 0 1 0 {across} 0a{radius} {radius} 0 1 0-{across} 0"
    )
}

/// The coloured foot of a card in a tree.
pub fn band(words: &str) -> Markup {
    let class = if words.chars().count() > 7 { "tree-value long" } else { "tree-value" };
    markup! {
        (path("tree-band", "M-32 23h64v9a7 7 0 0 1-7 7h-50a7 7 0 0 1-7-7z"))
        (text(class, (0.0, 35.0), words))
    }
}

/// A section of a lab's notes.
pub fn section(title: &str, paragraphs: Markup) -> Html {
    show(markup! { section { h2 { (title) } (paragraphs) } })
}

#[test]
fn text_and_attributes_stay_text() {
    let drawn = text("a\"b", (1.0, 2.04), "<b>&").into_string();
    assert_eq!(drawn, r#"<text class="a&quot;b" x="1.0" y="2.0">&lt;b&gt;&amp;</text>"#);
}
