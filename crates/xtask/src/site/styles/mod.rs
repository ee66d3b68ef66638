//! Joins the style sheets under `web/src` into one, and confines each lab's sheets to that lab.

use anyhow::{Context, Result, bail, ensure};
use cssparser::{ParseError, Parser, Token};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

const SOURCES: &str = "web/src";

/// Of two rules that are equally specific, the one in the later folder wins. The sheets outside
/// these folders, such as the theme, come first. Within a folder, sheets go by their paths.
const FOLDERS: [&str; 4] = ["widgets", "boards", "labs", "shell"];

/// The site's one style sheet.
pub fn sheet(root: &Path) -> Result<String> {
    join(&read_sheets(root)?)
}

struct Sheet {
    /// From `web/src`.
    path: PathBuf,
    css: String,
}

/// Every sheet, in the order of the cascade.
fn read_sheets(root: &Path) -> Result<Vec<Sheet>> {
    let sources = root.join(SOURCES);
    let mut sheets = Vec::new();
    for entry in walkdir::WalkDir::new(&sources).sort_by_file_name() {
        let file = entry?.into_path();
        // An editor's lock files and backups begin with a dot.
        let is_hidden =
            file.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
        if file.extension().is_some_and(|extension| extension == "css") && !is_hidden {
            let path = file.strip_prefix(&sources)?.to_owned();
            sheets.push(Sheet { path, css: fs::read_to_string(file)? });
        }
    }
    sheets.sort_by_key(|sheet| FOLDERS.iter().position(|folder| sheet.path.starts_with(folder)));
    Ok(sheets)
}

fn join(sheets: &[Sheet]) -> Result<String> {
    let mut writer = Writer::default();
    for Sheet { path, css } in sheets {
        writer.scope = lab_of(path).map(|lab| format!(":where([data-lab={lab}] *)"));
        writer
            .copy_rules(&mut Parser::new(css))
            .with_context(|| format!("In {SOURCES}/{}", path.display()))?;
    }
    Ok(writer.css)
}

fn lab_of(path: &Path) -> Option<&str> {
    path.parent()?.strip_prefix("labs").ok()?.iter().next()?.to_str()
}

#[derive(Default)]
struct Writer {
    css: String,
    /// The condition that confines the present sheet to its lab. `:where` adds no specificity.
    scope: Option<String>,
    /// The names of `@keyframes`, which are global whatever sheet they are in.
    animations: BTreeSet<String>,
}

impl Writer {
    fn copy_rules(&mut self, parser: &mut Parser) -> Result<()> {
        while !parser.is_exhausted() {
            parser.skip_whitespace();
            let line = parser.current_source_location().line + 1;
            self.copy_rule(parser).with_context(|| format!("In the rule at line {line}"))?;
        }
        Ok(())
    }

    fn copy_rule(&mut self, parser: &mut Parser) -> Result<()> {
        let prelude = read_prelude(parser)?;
        let mut words = prelude.split([' ', '(']);
        let keyword = words.next().unwrap_or_default();
        if keyword == "@keyframes" {
            let name = words.next().unwrap_or_default();
            ensure!(self.animations.insert(name.to_owned()), "Two animations are named {name}.");
        }
        match &self.scope {
            Some(scope) if !keyword.starts_with('@') => self.css += &scoped(&prelude, scope),
            _ => self.css += &prelude,
        }
        self.css += " {";
        let holds_rules = keyword.starts_with('@')
            && !["@keyframes", "@page", "@font-face", "@property"].contains(&keyword);
        let copy_block = |block: &mut Parser| {
            if holds_rules { self.copy_rules(block) } else { self.copy_whole(block) }
        };
        within_block(parser, copy_block)?;
        self.css += "}\n";
        Ok(())
    }

    fn copy_whole(&mut self, block: &mut Parser) -> Result<()> {
        let start = block.position();
        while block.next().is_ok() {}
        self.css += block.slice_from(start);
        Ok(())
    }
}

/// The selectors or at-rule before the next `{`, without comments.
fn read_prelude(parser: &mut Parser) -> Result<String> {
    let mut prelude = String::new();
    loop {
        match next_token(parser) {
            Some((Token::CurlyBracketBlock, _)) => return Ok(prelude.trim().to_owned()),
            Some((Token::Comment(_), _)) => {}
            Some((Token::Semicolon | Token::CloseCurlyBracket, _)) | None => {
                bail!("A rule must have a block in braces.")
            }
            Some((_, text)) => prelude += text,
        }
    }
}

/// Adds `scope` to the element that each selector styles, and so before any pseudo-element. The rest
/// of a selector may still name what is outside the lab, such as `[data-frame]`.
fn scoped(selectors: &str, scope: &str) -> String {
    let mut parser = Parser::new(selectors);
    let mut scoped = String::new();
    let mut pending = Some(scope);
    while let Some((token, text)) = next_token(&mut parser) {
        let starts_pseudo_element =
            token == Token::Colon && selectors[parser.position().byte_index()..].starts_with(':');
        if starts_pseudo_element {
            scoped += pending.take().unwrap_or_default();
        } else if token == Token::Comma {
            scoped.truncate(scoped.trim_end().len());
            scoped += pending.replace(scope).unwrap_or_default();
        }
        scoped += text;
    }
    scoped + pending.unwrap_or_default()
}

/// The next token and its text, which for `(` or `[` runs to the matching bracket.
fn next_token<'css>(parser: &mut Parser<'css>) -> Option<(Token<'css>, &'css str)> {
    let start = parser.position();
    let token = parser.next_including_whitespace_and_comments().ok()?.clone();
    if matches!(token, Token::Function(_) | Token::ParenthesisBlock | Token::SquareBracketBlock) {
        within_block(parser, |_| Ok(())).ok()?;
    }
    Some((token, parser.slice_from(start)))
}

/// Lets `read` see the inside of the block that has just opened, and then moves past its end.
fn within_block(parser: &mut Parser, read: impl FnOnce(&mut Parser) -> Result<()>) -> Result<()> {
    let outcome = parser.parse_nested_block(|block| {
        let outcome = read(block);
        while block.next().is_ok() {}
        Ok::<_, ParseError<()>>(outcome)
    });
    outcome.ok().context("The brackets are nested too deeply.")?
}

#[cfg(test)]
mod tests;
