//! Stickers as text: the initials of their colours, or Kociemba's facelets, which name each sticker
//! by the face that it belongs on.

use super::Stickers;
use super::pieces::Layout;
use crate::base::text::clean;
use crate::puzzles::{Cause, PuzzleError, Remark};

/// `r` and `b` are in both, and mean the same face in both.
pub(super) const COLOUR_LETTERS: &str = "wrgyob";
const FACE_LETTERS: &str = "urfdlb";
const SEPARATORS: [char; 10] = [' ', ',', ';', '/', '|', '-', '[', ']', '"', '\''];

#[doc(hidden)]
pub struct Facelets {
    pub stickers: Stickers,
    /// How the text was read, unless it is simply colours, face by face.
    pub read_as: Vec<Remark>,
}

fn letters_of(text: &str) -> String {
    clean(text).replace(SEPARATORS, "")
}

impl Facelets {
    /// Whether text that was given for a scramble is stickers. Facelets are also the letters of
    /// moves, but no scramble turns all six faces about equally often and only clockwise.
    pub fn is_meant_by(text: &str) -> bool {
        let letters = letters_of(text);
        if is_face_by_face(text) {
            return true;
        }
        let fair_share = match letters.len() {
            23..=25 => 3..=5,
            50..=58 => 5..=13,
            _ => return false,
        };
        let is_made_of = |alphabet: &str| letters.chars().all(|letter| alphabet.contains(letter));
        if is_made_of(COLOUR_LETTERS) && letters.contains(['g', 'o']) {
            return true;
        }
        let is_even = FACE_LETTERS
            .chars()
            .all(|letter| fair_share.contains(&letters.matches(letter).count()));
        let plain = clean(text);
        let has_primes = plain.contains('\'') && !plain.trim_start_matches('[').starts_with('\'');
        if !is_made_of(FACE_LETTERS) || !is_even || has_primes {
            return false;
        }
        // Spaced out like moves, they must also make a cube, or at least its six centres.
        let is_spaced_out = plain.split(SEPARATORS).all(|group| group.len() < 2);
        !is_spaced_out || Self::read(text).is_ok_and(|read| is_nearly_a_cube(&read.stickers))
    }

    pub fn read(text: &str) -> Result<Self, PuzzleError> {
        let letters = letters_of(text);
        let count = |own: &str| letters.chars().filter(|&letter| own.contains(letter)).count();
        let names_faces = count("ufdl") > count("wgyo");
        let alphabet = if names_faces { FACE_LETTERS } else { COLOUR_LETTERS };
        let mut colours = Vec::new();
        for letter in letters.chars() {
            let colour = alphabet.find(letter).ok_or_else(|| not_a_sticker(letter, names_faces))?;
            colours.push(colour as u8);
        }
        let size = match colours.len() {
            24 => 2,
            54 => 3,
            stickers => return Err(Cause::StickerCount { stickers }.error()),
        };

        let mut stickers = Stickers { size, colours };
        let mut read_as = Vec::new();
        if names_faces {
            read_as.push(Remark::KociembaFacelets);
        }
        if is_a_net(text, size.into()) {
            stickers = from_net(&stickers);
            read_as.push(Remark::Net);
        } else if names_faces && let Some(sorted) = sorted_by_centres(&stickers) {
            stickers = sorted;
            read_as.push(Remark::FacesSortedByCentres);
        }
        Ok(Self { stickers, read_as })
    }
}

/// One long word, or a word to each face. Nobody writes moves so, and a sticker or a face too few,
/// or a slip of a letter, is then refused and not run.
fn is_face_by_face(text: &str) -> bool {
    let plain = clean(text);
    let words: Vec<&str> = plain.split([' ', ',', '/', '|']).filter(|w| !w.is_empty()).collect();
    let letters = words.concat();
    let faces = FACE_LETTERS.chars().filter(|&face| letters.contains(face)).count();
    (45..=63).contains(&letters.len())
        && letters.chars().all(|letter| letter.is_ascii_alphabetic() && letter != 'i')
        && words.iter().all(|word| word.len() >= 8)
        && faces >= 5
}

fn not_a_sticker(letter: char, names_faces: bool) -> PuzzleError {
    let cause = if names_faces { Cause::NotAFace { letter } } else { Cause::NotAColour { letter } };
    cause.error()
}

fn is_nearly_a_cube(stickers: &Stickers) -> bool {
    let layout = Layout::new(stickers.size);
    let is_at_home =
        |(face, &centre): (usize, &usize)| usize::from(stickers.colours[centre]) == face;
    layout.identify(stickers).is_some()
        || stickers.size == 3 && layout.centres.iter().enumerate().all(is_at_home)
}

/// A drawn net has rows one face wide, then four, then one. In a field, its rows are only groups.
fn is_a_net(text: &str, size: usize) -> bool {
    let expected = [size, 4 * size, size].map(|width| vec![width; size]).concat();
    let has_those_widths = |rows: &mut dyn Iterator<Item = &str>| {
        let widths = rows.map(|row| letters_of(row).len()).filter(|&width| width > 0);
        widths.eq(expected.iter().copied())
    };
    has_those_widths(&mut text.lines()) || has_those_widths(&mut text.split(SEPARATORS))
}

fn from_net(typed: &Stickers) -> Stickers {
    let size = usize::from(typed.size);
    let (up, rest) = typed.colours.split_at(size * size);
    let (belt, down) = rest.split_at(4 * size * size);
    let side = |place: usize| -> Vec<u8> {
        belt.chunks(size).skip(place).step_by(4).flatten().copied().collect()
    };
    let colours = [up, &side(2), &side(1), down, &side(0), &side(3)].concat();
    Stickers { size: typed.size, colours }
}

/// Other programs list the faces in other orders. This is that reading, if only it makes a cube.
fn sorted_by_centres(typed: &Stickers) -> Option<Stickers> {
    let layout = Layout::new(typed.size);
    if typed.size == 2 || layout.identify(typed).is_some() {
        return None;
    }
    let mut colours = Vec::new();
    for centre in 0..6 {
        colours.extend(typed.colours.chunks(9).find(|face| face[4] == centre)?);
    }
    let sorted = Stickers { size: 3, colours };
    layout.identify(&sorted).map(|_| sorted)
}
