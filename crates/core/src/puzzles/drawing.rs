//! A small picture in text, with one character to a place: a solitaire board, or a layer of Soma.

use crate::base::text::clean;

/// Rows end at `/` or a line break. Spaces, commas and semicolons part rows too, as in `333 333`,
/// unless they stand between the single places of a row, as in `3 3 3/3 3 3`.
pub fn rows(text: &str) -> Vec<String> {
    let text = text.trim();
    let has_breaks = text.contains(['/', '\n', '\r']);
    let breaks: &[char] = if has_breaks { &['/', '／', '\n', '\r'] } else { &[';', '／'] };
    let lines: Vec<String> = text.split(breaks).map(clean).collect();
    let mut rows = Vec::new();
    for line in &lines {
        let groups = line.split([' ', ',', ';', '"']).filter(|group| !group.is_empty());
        let groups: Vec<String> = groups.map(str::to_owned).collect();
        if lines.len() > 1 && !groups.is_empty() && groups.iter().all(|group| group.len() == 1) {
            rows.push(groups.concat());
        } else {
            rows.extend(groups);
        }
    }
    rows
}

/// Whether a picture leaves its empty places blank, which [`rows`] would wrongly close up.
pub fn has_blank_places(text: &str) -> bool {
    let rows = rows(text);
    let is_ragged = rows.iter().any(|row| row.len() != rows[0].len());
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    let indent = |line: &str| line.len() - line.trim_start().len();
    let has_blanks = |line: &&str| indent(line) != indent(lines[0]) || line.trim().contains("  ");
    is_ragged && lines.iter().any(has_blanks)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn separators_part_rows_or_the_places_of_a_row() {
        for text in
            ["12/34", "12 34", "1 2/3 4", "1,2\r\n3,4\r\n", "1 2; 3 4", "1;2\n\n3;4", "12, 34"]
        {
            assert_eq!(rows(text), ["12", "34"], "{text}");
        }
    }

    #[test]
    fn blanks_for_empty_places_are_refused() {
        for text in [" o\nooo\n o", "o ooo  o", "  o\n o o\no o o", " o\no.o\n o"] {
            assert!(has_blank_places(text), "{text}");
        }
        for text in ["  oo\n  oo", " .o\n ooo", "ooo/o"] {
            assert!(!has_blank_places(text), "{text}");
        }
    }
}
