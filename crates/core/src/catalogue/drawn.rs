//! A position of an m,n,k-game as a drawing, top row first: `XX./OO./...`.

use super::Family;
use crate::base::BoardSize;
use crate::base::text::{Quoted, clean};
use crate::games::{Mnk, WideBits};
use crate::search::Side;

const EXAMPLE: &str = "Draw the board with X, O and a dot for an empty square, as in XX./OO./...";

/// The game that starts from a drawing, which may be blank. An error is a sentence.
pub(super) fn read(size: BoardSize, k: u32, drawing: &str) -> Result<Family, String> {
    let mut rows = Vec::new();
    for row in drawing.split(['/', '／', '\n', '\r']) {
        rows.push(read_row(row)?);
    }
    rows.retain(|row| !row.is_empty());
    let marks = rows.concat();
    let columns = usize::from(size.files());
    if rows.len() > 1
        && let Some(bad) = rows.iter().position(|row| row.len() != columns)
    {
        let found = rows[bad].len();
        return Err(format!(
            "Row {} of the drawing has {found} squares, and the board has {columns} in a row. {EXAMPLE}",
            bad + 1
        ));
    }
    if !marks.is_empty() && marks.len() != size.area() {
        return Err(format!(
            "The drawing has {} squares, and the board has {}. {EXAMPLE}",
            marks.len(),
            size.area()
        ));
    }
    if marks.iter().all(Option::is_none) {
        return Ok(Family::Mnk(size, k, Vec::new()));
    }
    check_turns(size, k, &marks)?;
    Ok(Family::Mnk(size, k, marks))
}

/// Whether the text is a drawing with no game named before it.
pub(super) fn is_bare(text: &str) -> bool {
    let text = clean(text);
    text.contains('x') && text.contains(['/', ' ']) && text.chars().all(|c| "xo._-/| …".contains(c))
}

fn read_row(row: &str) -> Result<Vec<Option<Side>>, String> {
    let mut marks = Vec::new();
    for c in clean(row).chars() {
        match c {
            'x' => marks.push(Some(Side::Left)),
            'o' | '0' | '○' => marks.push(Some(Side::Right)),
            '.' | '_' | '-' | '·' => marks.push(None),
            // Phones and word processors make this of three dots.
            '…' => marks.extend([None; 3]),
            ' ' | ',' | ';' | '|' | '"' | '\'' => {}
            _ => {
                return Err(format!(
                    "{} is not a mark. {EXAMPLE}",
                    Quoted::from(c.to_string().as_str())
                ));
            }
        }
    }
    Ok(marks)
}

/// Fails unless play by turns can have led to these marks.
fn check_turns(size: BoardSize, k: u32, marks: &[Option<Side>]) -> Result<(), String> {
    let count = |side| marks.iter().filter(|&&mark| mark == Some(side)).count();
    let crosses = count(Side::Left);
    let noughts = count(Side::Right);
    if crosses != noughts && crosses != noughts + 1 {
        return Err(format!(
            "The drawing has {crosses} of X and {noughts} of O. X starts, so it has as many marks as O, or one more."
        ));
    }
    let mover = if crosses == noughts { Side::Left } else { Side::Right };
    if Mnk::<WideBits>::new(size, k).starting_from(marks).starts_with_a_line_of(mover) {
        let [winner, other] = if mover == Side::Left { ["X", "O"] } else { ["O", "X"] };
        return Err(format!(
            "In the drawing, {winner} has a line already, but {other} has moved since."
        ));
    }
    Ok(())
}

pub(super) fn write(size: BoardSize, marks: &[Option<Side>]) -> String {
    let mut drawing = String::new();
    for (cell, mark) in marks.iter().enumerate() {
        if cell > 0 && cell.is_multiple_of(size.files().into()) {
            drawing.push('/');
        }
        drawing.push(mark.map_or('.', |side| ['X', 'O'][side as usize]));
    }
    drawing
}
