//! LaTeX, as copied from a paper or a lecture's notes, spelled out in the plain notation.

/// Each character, with the place in the typed text that it came from.
pub(super) type LocatedChars = Vec<(usize, char)>;

/// The commands that stand for one character, by their names.
const SYMBOLS: [(&str, char); 21] = [
    ("lbrace", '{'),
    ("rbrace", '}'),
    ("mid vert", '|'),
    ("| Vert parallel", '‖'),
    ("ast star cgstar", '∗'),
    ("uparrow up cgup", '↑'),
    ("downarrow down cgdown", '↓'),
    ("Uparrow cgdoubleup", '⇑'),
    ("Downarrow cgdoubledown", '⇓'),
    ("cgtiny", '⧾'),
    ("cgminy", '⧿'),
    ("pm mp", '±'),
    ("cdot", '·'),
    ("times", '×'),
    ("emptyset varnothing", '∅'),
    (", : ; quad qquad", ' '),
    ("omega", 'ω'),
    ("dots ldots cdots", '…'),
    ("le leq", '≤'),
    ("ge geq", '≥'),
    ("equiv cong", '='),
];
/// The commands that change only how things look.
const STYLES: &str = "( ) [ ] ! left right middle big Big bigg Bigg bigl bigr bigm Bigl Bigr Bigm \
    displaystyle textstyle text textbf textrm textsc textit mathbf mathrm mathit mathsf mathord \
    boldsymbol operatorname bf rm";
const FRACTIONS: &str = "frac tfrac dfrac";

/// Text that is not LaTeX stays as it is. So does a command that is not known, for the reader to name.
pub(super) fn spelled_out(text: &str) -> LocatedChars {
    let typed: Vec<char> = text.chars().collect();
    if !is_latex(text, &typed) {
        return typed.into_iter().enumerate().collect();
    }
    let mut spelled = LocatedChars::new();
    // Where each brace that has no backslash was put, until it is closed.
    let mut groups = Vec::new();
    let mut place = 0;
    while place < typed.len() {
        match typed[place] {
            '\\' => {
                place = spell_command(&typed, place, &mut spelled);
                continue;
            }
            '$' => {}
            '~' => spelled.push((place, ' ')),
            '{' => {
                groups.push(spelled.len());
                spelled.push((place, '{'));
            }
            '}' => {
                spelled.push((place, '}'));
                if let Some(opened) = groups.pop() {
                    close_group(&mut spelled, opened);
                }
            }
            other => spelled.push((place, other)),
        }
        place += 1;
    }
    with_superscripts_read(&spelled)
}

/// A backslash alone is not enough, since it may part the rows of a grid.
fn is_latex(text: &str, typed: &[char]) -> bool {
    let trimmed = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if trimmed.len() > 1 && trimmed.starts_with('$') && trimmed.ends_with('$') {
        return true;
    }
    // Nobody who has an arrow to hand writes the next up as `^`.
    let is_raised = |three: &[char]| matches!(three, ['↑' | '↓', '^', '0'..='9' | '[' | '{' | 'o']);
    if typed.windows(3).any(is_raised) {
        return true;
    }
    (0..typed.len()).filter(|&place| typed[place] == '\\').any(|place| {
        let name = command_name(typed, place);
        let is_known =
            symbol(&name).is_some() || is_among(STYLES, &name) || is_among(FRACTIONS, &name);
        name == "{" || is_known && name != ")"
    })
}

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

fn symbol(name: &str) -> Option<char> {
    SYMBOLS.iter().find(|(names, _)| is_among(names, name)).map(|&(_, symbol)| symbol)
}

/// The letters after the backslash, or else the one character.
fn command_name(typed: &[char], backslash: usize) -> String {
    let rest = &typed[backslash + 1..];
    let letters = rest.iter().take_while(|c| c.is_ascii_alphabetic()).count();
    rest.iter().take(letters.max(1)).collect()
}

/// Returns the place after the command.
fn spell_command(typed: &[char], backslash: usize, spelled: &mut LocatedChars) -> usize {
    let name = command_name(typed, backslash);
    let mut after = backslash + 1 + name.chars().count();
    // As in TeX, a word takes the spaces after it, so that `\ast 2` is ∗2.
    if name.starts_with(char::is_alphabetic) {
        after = after_spaces(typed, after);
    }
    if is_among(FRACTIONS, &name)
        && let Some((above, next)) = numeral(typed, after)
        && let Some((below, end)) = numeral(typed, next)
    {
        // The space keeps a whole number before it apart.
        spelled.extend(format!(" {above}/{below}").chars().map(|c| (backslash, c)));
        return end;
    }
    if let Some(symbol) = symbol(&name) {
        spelled.push((backslash, symbol));
    } else if let "{" | "}" | "#" | "_" | " " = name.as_str() {
        spelled.push((backslash, typed[backslash + 1]));
    } else if !is_among(STYLES, &name) {
        spelled.push((backslash, '\\'));
        return backslash + 1;
    }
    after
}

fn after_spaces(typed: &[char], from: usize) -> usize {
    from + typed[from..].iter().take_while(|c| c.is_whitespace()).count()
}

/// One digit, or a whole number in braces, and the place after it.
fn numeral(typed: &[char], from: usize) -> Option<(String, usize)> {
    let start = after_spaces(typed, from);
    let first = *typed.get(start)?;
    if first.is_ascii_digit() {
        return Some((first.to_string(), start + 1));
    }
    let is_in_numeral = |c: &&char| c.is_ascii_digit() || matches!(c, '-' | ' ');
    let inside: String = typed[start + 1..].iter().take_while(is_in_numeral).collect();
    let closed = start + 1 + inside.len();
    let number = inside.trim();
    let is_whole = number.trim_start_matches('-').parse::<u128>().is_ok();
    (first == '{' && typed.get(closed) == Some(&'}') && is_whole)
        .then(|| (number.to_owned(), closed + 1))
}

/// Plain braces round one symbol, word or number only group it, and go. Any others are left.
fn close_group(spelled: &mut LocatedChars, opened: usize) {
    const LONGEST_WORD: usize = 40;
    let inside = &spelled[opened + 1..spelled.len() - 1];
    if inside.len() > LONGEST_WORD {
        return;
    }
    let inside: String = inside.iter().map(|&(_, c)| c).collect();
    let inside = inside.trim();
    let is_symbol = inside.chars().count() == 1 && !inside.contains(['|', '‖']);
    let is_word = inside.chars().all(|c| c.is_alphanumeric() || "[]/".contains(c));
    if is_symbol || is_word {
        spelled.pop();
        spelled.remove(opened);
    }
}

/// After an arrow, `^` raises what follows and is not another up.
fn with_superscripts_read(spelled: &[(usize, char)]) -> LocatedChars {
    let mut read = LocatedChars::new();
    let mut rest = spelled;
    while let Some((&(place, c), after)) = rest.split_first() {
        rest = after;
        match (read.last().map(|&(_, before)| before), c) {
            (Some('↑' | '↓'), '^') if matches!(rest.first(), Some((_, '['))) => {}
            (Some('↑' | '↓'), '^') => {
                let length = rest.iter().take_while(|(_, c)| c.is_alphanumeric()).count();
                let (index, after_index) = rest.split_at(length);
                read.push((place, '<'));
                read.extend(index);
                read.push((index.last().map_or(place, |last| last.0), '>'));
                rest = after_index;
            }
            _ => read.push((place, c)),
        }
    }
    read
}
