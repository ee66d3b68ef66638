//! Reading moves as cubers write them, with repeats, commutators and conjugates.

use super::Turn;
use crate::base::text::{Quoted, plain_char};
use crate::puzzles::Refusal;

const MOST_MOVES: usize = 10_000;
/// Brackets may make moves and then drop or reverse them, so their work has a limit of its own.
const MOST_HANDLED: usize = 1_000_000;
const DEEPEST: usize = 100;
const MOST_SHOWN: usize = 24;
const PRIMES: &str = "'`′´i";

pub struct Scramble {
    pub turns: Vec<Turn>,
    /// The moves written out, unless that is how they were typed.
    pub read_as: Option<String>,
}

impl Scramble {
    /// A lower-case face turns two layers, unless there are only two or nothing is in upper case.
    pub fn read(text: &str, size: u8) -> Result<Self, Refusal> {
        let typed = text.replace('’', "'");
        let lines: Vec<&str> = text.lines().filter_map(|line| line.split("//").next()).collect();
        let text = lines.join(" ");
        let mut reader = Reader {
            marks: text.chars().filter_map(Mark::of).collect(),
            at: 0,
            size,
            has_wide_letters: size == 3 && text.chars().any(char::is_uppercase),
            handled: 0,
            turns_the_cube: false,
        };
        let turns = reader.sequence(0, "")?;

        let written = Turn::write_all(&turns);
        let words = typed.split([' ', ',', '\r', '\n']).filter(|word| !word.is_empty());
        if words.eq(written.split_whitespace()) {
            return Ok(Self { turns, read_as: None });
        }
        let mut read_as = match turns.len() {
            0 => "Read as no moves.".to_owned(),
            1..=MOST_SHOWN => format!("Read as {written}."),
            count => format!("Read as {count} moves: {} …", Turn::write_all(&turns[..MOST_SHOWN])),
        };
        if typed.contains("//") {
            read_as += " From // to the end of a line is a comment.";
        }
        if reader.turns_the_cube {
            read_as += " Here x2 turns the whole cube; to repeat, write (…)2.";
        }
        Ok(Self { turns, read_as: Some(read_as) })
    }
}

#[derive(Clone, Copy)]
struct Mark {
    /// In lower case.
    letter: char,
    was_lower: bool,
}

impl Mark {
    fn of(typed: char) -> Option<Self> {
        let letter = if typed == '×' { '*' } else { plain_char(typed)? };
        Some(Self { letter, was_lower: typed.is_lowercase() })
    }
}

struct Reader {
    marks: Vec<Mark>,
    at: usize,
    size: u8,
    has_wide_letters: bool,
    handled: usize,
    /// An `x2` after a bracket was taken as a move, and not as a repeat.
    turns_the_cube: bool,
}

fn inverse(turns: &[Turn]) -> Vec<Turn> {
    turns.iter().rev().map(|turn| turn.inverse()).collect()
}

fn check_length(moves: usize) -> Result<(), Refusal> {
    if moves > MOST_MOVES {
        return Err("This is past the limit for a scramble: 10,000 moves.".to_owned());
    }
    Ok(())
}

impl Reader {
    fn peek(&self) -> Option<char> {
        self.marks.get(self.at).map(|mark| mark.letter)
    }

    /// Takes the next mark if it is one of these.
    fn take(&mut self, letters: &str) -> Option<char> {
        let letter = self.peek().filter(|&letter| letters.contains(letter))?;
        self.at += 1;
        Some(letter)
    }

    fn skip_spaces(&mut self) -> bool {
        let start = self.at;
        while self.peek().is_some_and(char::is_whitespace) {
            self.at += 1;
        }
        self.at > start
    }

    /// Moves, up to one of `ends` or the end of the text.
    fn sequence(&mut self, depth: usize, ends: &str) -> Result<Vec<Turn>, Refusal> {
        if depth > DEEPEST {
            return Err("This is past the limit for nesting: 100 brackets.".to_owned());
        }
        let mut turns = Vec::new();
        while let Some(&mark) = self.marks.get(self.at).filter(|mark| !ends.contains(mark.letter)) {
            self.at += 1;
            match mark.letter {
                ',' | ';' | '.' | '"' => {}
                space if space.is_whitespace() => {}
                '(' | '[' => turns.extend(self.group(mark.letter, depth + 1)?),
                ')' => return Err("A “(” is missing before a “)”.".to_owned()),
                ']' => return Err("A “[” is missing before a “]”.".to_owned()),
                ':' => return Err("A “:” belongs in square brackets, as in [F: R U].".to_owned()),
                _ => turns.extend(self.single_move(mark)?),
            }
            check_length(turns.len())?;
        }
        Ok(turns)
    }

    fn single_move(&mut self, mark: Mark) -> Result<Option<Turn>, Refusal> {
        let is_wide = self.take("w").is_some() || mark.was_lower && self.has_wide_letters;
        let mut turn = Turn::named(mark.letter, is_wide, self.size)?;
        let (times, is_inverse) = self.suffix();
        if mark.letter == 'x' && times > 3 {
            return Err("To repeat moves, put them in brackets, as in (R U)x6.".to_owned());
        }
        turn.quarters = (times % 4) as u8;
        Ok((turn.quarters > 0).then(|| if is_inverse { turn.inverse() } else { turn }))
    }

    /// A number of times, and whether there is a prime.
    fn suffix(&mut self) -> (usize, bool) {
        let mut times = None;
        let mut is_inverse = false;
        loop {
            if self.take(PRIMES).is_some() {
                is_inverse = !is_inverse;
            } else if let Some(digit) = self.take("0123456789²") {
                let digit = digit.to_digit(10).unwrap_or(2) as usize;
                // Adding a multiple of 4 keeps a large number large, and a face's turn the same.
                let number = 10 * times.unwrap_or(0) + digit;
                times = Some(number.min(2 * MOST_MOVES + number % 4));
            } else {
                return (times.unwrap_or(1), is_inverse);
            }
        }
    }

    fn group(&mut self, opening: char, depth: usize) -> Result<Vec<Turn>, Refusal> {
        let start = self.at;
        let mut turns;
        if opening == '(' {
            turns = self.sequence(depth, ")")?;
            self.take(")").ok_or("A “)” is missing.")?;
        } else {
            // A program's list has its moves in quotes, and its commas make no commutator.
            self.skip_spaces();
            let is_a_list = self.peek() == Some('"');
            turns = if is_a_list { self.sequence(depth, "]")? } else { self.commutator(depth)? };
            if self.peek() == Some(',') {
                return Err("A commutator has two parts, as in [R, U].".to_owned());
            }
            self.take("]").ok_or("A “]” is missing.")?;
            if self.marks[start].was_lower && turns.len() == 1 {
                let typed: String =
                    self.marks[start - 1..self.at].iter().map(|mark| mark.letter).collect();
                let quoted = Quoted::from(typed.as_str());
                return Err(format!(
                    "{quoted} may mean a turn of the whole cube. Write that as x, y or z."
                ));
            }
        }
        let (mut times, is_inverse) = self.suffix();
        if self.take_times_sign() {
            let (more, is_reversed) = self.suffix();
            times = (times * more).min(2 * MOST_MOVES);
            if is_reversed {
                turns = inverse(&turns);
            }
        }
        if is_inverse {
            turns = inverse(&turns);
        }
        check_length(turns.len() * times)?;
        self.handled += turns.len() * times.max(1);
        if self.handled > MOST_HANDLED {
            return Err(
                "This is past the limit for a scramble’s brackets: 1,000,000 moves in all."
                    .to_owned(),
            );
        }
        Ok(turns.repeat(times))
    }

    /// `A, B` is A B A' B', and `A: B` is A B A'.
    fn commutator(&mut self, depth: usize) -> Result<Vec<Turn>, Refusal> {
        let first = self.sequence(depth, ",:]")?;
        let turns = match self.take(",:") {
            Some(',') => {
                let second = self.sequence(depth, ",]")?;
                [&first[..], &second, &inverse(&first), &inverse(&second)].concat()
            }
            Some(_) => [&first[..], &self.commutator(depth + 1)?, &inverse(&first)].concat(),
            None => first,
        };
        check_length(turns.len())?;
        Ok(turns)
    }

    /// Takes the `x` of `(…)x6`, or a `*` or `^`. But `x` is also a move, so `(…) x2`, with its
    /// space, and `(…)x2'` are left alone.
    fn take_times_sign(&mut self) -> bool {
        let start = self.at;
        let is_apart = self.skip_spaces();
        if let Some(sign) = self.take("x*^") {
            let is_number_apart = self.skip_spaces();
            let number = self.at;
            let has_number = self.peek().is_some_and(|digit| digit.is_ascii_digit());
            let (times, is_inverse) = self.suffix();
            let is_a_move =
                sign == 'x' && !is_number_apart && times == 2 && (is_apart || is_inverse);
            self.turns_the_cube |= is_a_move;
            if has_number && !is_a_move {
                self.at = number;
                return true;
            }
        }
        self.at = start;
        false
    }
}
