use super::*;

fn site_sheets() -> Vec<Sheet> {
    read_sheets(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap()
}

fn joined(sheets: &[(&str, &str)]) -> Result<String> {
    let sheet = |&(path, css): &(&str, &str)| Sheet { path: path.into(), css: css.to_owned() };
    join(&sheets.iter().map(sheet).collect::<Vec<_>>())
}

/// The joined sheet, with `@` in place of the knight's scope.
fn in_knight(css: &str) -> String {
    let css = joined(&[("labs/knight/tabs/tour.css", css)]).unwrap();
    css.replace(":where([data-lab=knight] *)", "@").replace('\n', "")
}

#[test]
fn each_selector_of_a_lab_is_confined_to_it() {
    assert_eq!(in_knight(".a , [data-frame] .b > p {top:0}"), ".a@, [data-frame] .b > p@ {top:0}");
    assert_eq!(in_knight(":is(.a, .b) [title='{,'] {}"), ":is(.a, .b) [title='{,']@ {}");
    assert_eq!(in_knight("/* A, b. */ .a /* c */ {content:'}'}"), ".a@ {content:'}'}");
}

#[test]
fn the_scope_comes_before_a_pseudo_element() {
    assert_eq!(in_knight(".a:hover::after, ::marker {}"), ".a:hover@::after, @::marker {}");
}

#[test]
fn rules_under_a_condition_are_confined_but_keyframes_are_not() {
    assert_eq!(in_knight("@media print { .a {} }"), "@media print {.a@ {}}");
    assert_eq!(in_knight("@keyframes hop {to {top:0}}"), "@keyframes hop {to {top:0}}");
}

#[test]
fn a_shared_sheet_applies_everywhere() {
    assert_eq!(joined(&[("widgets/button.css", ".a {top:0}")]).unwrap(), ".a {top:0}\n");
}

#[test]
fn two_animations_cannot_share_a_name() {
    let hop = "\n@keyframes hop {}";
    let error = joined(&[("labs/knight/a.css", hop), ("labs/play/b.css", hop)]).unwrap_err();
    assert_eq!(
        format!("{error:#}"),
        "In web/src/labs/play/b.css: In the rule at line 2: Two animations are named hop."
    );
}

#[test]
fn a_stray_brace_is_refused() {
    assert!(joined(&[("base.css", ".a {} } .b {}")]).is_err());
}

#[test]
fn the_sheets_run_from_the_theme_to_the_shell() {
    let sheets = site_sheets();
    let mut folders: Vec<_> = sheets.iter().filter_map(|sheet| sheet.path.iter().next()).collect();
    folders.dedup();
    assert_eq!(
        folders,
        ["base.css", "fonts.css", "theme.css", "widgets", "boards", "labs", "shell"]
    );
    join(&sheets).unwrap();
}

/// Every token, at any depth, that is in the value of a declaration.
fn value_tokens<'css>(parser: &mut Parser<'css>, mut in_value: bool) -> Vec<Token<'css>> {
    let mut tokens = Vec::new();
    let mut statement = Vec::new();
    while let Ok(token) = parser.next().cloned() {
        let mut inside = |in_value| {
            let read = |block: &mut _| Ok::<_, ParseError<()>>(value_tokens(block, in_value));
            parser.parse_nested_block(read).unwrap()
        };
        match token {
            // What came before was a selector.
            Token::CurlyBracketBlock => {
                statement.clear();
                tokens.extend(inside(false));
                in_value = false;
            }
            Token::Semicolon => {
                tokens.append(&mut statement);
                in_value = false;
            }
            Token::Colon => in_value = true,
            Token::Function(_) | Token::ParenthesisBlock if in_value => {
                statement.push(token);
                statement.extend(inside(true));
            }
            _ if in_value => statement.push(token),
            _ => {}
        }
    }
    tokens.append(&mut statement);
    tokens
}

fn literal_colours(css: &str) -> Vec<Token<'_>> {
    const FUNCTIONS: [&str; 10] =
        ["rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "color"];
    let mut tokens = value_tokens(&mut Parser::new(css), false);
    tokens.retain(|token| match token {
        Token::Hash(_) | Token::IDHash(_) => true,
        Token::Function(name) => FUNCTIONS.contains(&name.to_lowercase().as_str()),
        Token::Ident(name) => cssparser::color::parse_named_color(name).is_ok(),
        _ => false,
    });
    tokens
}

#[test]
fn a_colour_is_found_however_it_is_written() {
    for colour in ["#fff", "#123456", "rgb(0 0 0 / 5%)", "Red", "var(--ink, oklch(0 0 0))"] {
        let css = format!("@media print {{ .a {{ top: 0; border: 1px solid {colour} }} }}");
        assert_eq!(literal_colours(&css).len(), 1, "{colour}");
    }
    let none = r##"#root:hover .red { fill: url("#fade"); color: var(--green, transparent) }"##;
    assert_eq!(literal_colours(none), []);
}

#[test]
fn only_the_theme_spells_out_colours() {
    for Sheet { path, css } in site_sheets() {
        if path != Path::new("theme.css") {
            assert_eq!(literal_colours(&css), [], "Name the colours of {path:?} in theme.css.");
        }
    }
}
