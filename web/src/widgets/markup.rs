//! Pictures as SVG text. That is quicker to draw than many elements, smaller to download than
//! `html!`, and can be exported as it is. Any text that a user may have written must be escaped.

use yew::Html;

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub fn raw(markup: String) -> Html {
    Html::from_html_unchecked(markup.into())
}

pub fn path(class: &str, outline: &str) -> String {
    if outline.is_empty() {
        String::new()
    } else {
        format!(r#"<path class="{class}" d="{outline}"/>"#)
    }
}

pub fn text(class: &str, (x, y): (f64, f64), words: &str) -> String {
    if words.is_empty() {
        return String::new();
    }
    format!(r#"<text class="{class}" x="{x:.1}" y="{y:.1}">{}</text>"#, escaped(words))
}

/// The outline of a circle, to be part of a path.
pub fn circle((x, y): (f64, f64), radius: f64) -> String {
    let across = 2.0 * radius;
    format!(
        "M{:.1} {y:.1}a{radius} {radius} 0 1 0 {across} 0a{radius} {radius} 0 1 0-{across} 0",
        x - radius
    )
}

/// The coloured foot of a card in a tree.
pub fn band(words: &str) -> String {
    path("tree-band", "M-32 23h64v9a7 7 0 0 1-7 7h-50a7 7 0 0 1-7-7z")
        + &text(
            if words.chars().count() > 7 { "tree-value long" } else { "tree-value" },
            (0.0, 35.0),
            words,
        )
}

/// A section of a lab's notes. The HTML is the project's own, and a blank line parts paragraphs.
pub fn section(title: &'static str, prose: &'static str) -> Html {
    raw(format!("<section><h2>{title}</h2><p>{}</p></section>", prose.replace("\n\n", "</p><p>")))
}

/// For text that is still built by hand.
pub fn legacy(markup: String) -> super::svg::Markup {
    maud::PreEscaped(markup).into()
}
