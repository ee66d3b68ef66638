//! Reading moves as cubers write them, with repeats, commutators and conjugates.

use super::Turn;
use crate::base::text::plain_char;
use crate::puzzles::{Cause, PuzzleError, Remark};

const MOST_MOVES: usize = 10_000;
/// Brackets may make moves and then drop or reverse them, so their work has a limit of its own.
const MOST_HANDLED: usize = 1_000_000;
const DEEPEST: usize = 100;
const PRIMES: &str = "'`′´i";

#[doc(hidden)]
pub struct Scramble {
    pub turns: Vec<Turn>,
    /// The moves written out, unless that is how they were typed.
    pub read_as: Vec<Remark>,
}

impl Scramble {
    /// A lower-case face turns two layers, unless there are only two or nothing is in upper case.
    pub fn read(text: &str, size: u8) -> Result<Self, PuzzleError> {
        let typed = text.replace('’', "'");
        let lines: Vec<&str> = text.lines().filter_map(|line| line.split("//").next()).collect();
        let text = lines.join(" ");
        let mut reader = Reader {
            tokens: text.chars().filter_map(Token::of).collect(),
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
            return Ok(Self { turns, read_as: Vec::new() });
        }
        let mut read_as = vec![Remark::Moves { turns: turns.clone() }];
        if typed.contains("//") {
            read_as.push(Remark::CommentInScramble);
        }
        if reader.turns_the_cube {
            read_as.push(Remark::RotationAndNotRepeat);
        }
        Ok(Self { turns, read_as })
    }
}

#[derive(Clone, Copy)]
struct Token {
    /// In lower case.
    letter: char,
    was_lower: bool,
}

impl Token {
    fn of(typed: char) -> Option<Self> {
        let letter = if typed == '×' { '*' } else { plain_char(typed)? };
        Some(Self { letter, was_lower: typed.is_lowercase() })
    }
}

struct Reader {
    tokens: Vec<Token>,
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

fn check_length(moves: usize) -> Result<(), PuzzleError> {
    if moves > MOST_MOVES {
        return Err(Cause::TooManyMoves.error());
    }
    Ok(())
}

impl Reader {
    fn peek(&self) -> Option<char> {
        self.tokens.get(self.at).map(|token| token.letter)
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
    fn sequence(&mut self, depth: usize, ends: &str) -> Result<Vec<Turn>, PuzzleError> {
        if depth > DEEPEST {
            return Err(Cause::NestedTooDeeply.error());
        }
        let mut turns = Vec::new();
        while let Some(&token) =
            self.tokens.get(self.at).filter(|token| !ends.contains(token.letter))
        {
            self.at += 1;
            match token.letter {
                ',' | ';' | '.' | '"' => {}
                space if space.is_whitespace() => {}
                '(' | '[' => turns.extend(self.group(token.letter, depth + 1)?),
                ')' => return Err(Cause::Unopened { opening: '(', closing: ')' }.error()),
                ']' => return Err(Cause::Unopened { opening: '[', closing: ']' }.error()),
                ':' => return Err(Cause::StrayColon.error()),
                _ => turns.extend(self.single_move(token)?),
            }
            check_length(turns.len())?;
        }
        Ok(turns)
    }

    fn single_move(&mut self, token: Token) -> Result<Option<Turn>, PuzzleError> {
        let is_wide = self.take("w").is_some() || token.was_lower && self.has_wide_letters;
        let mut turn = Turn::named(token.letter, is_wide, self.size)?;
        let (times, is_inverse) = self.suffix();
        if token.letter == 'x' && times > 3 {
            return Err(Cause::RepeatWithoutBrackets.error());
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

    fn group(&mut self, opening: char, depth: usize) -> Result<Vec<Turn>, PuzzleError> {
        let start = self.at;
        let mut turns;
        if opening == '(' {
            turns = self.sequence(depth, ")")?;
            self.take(")").ok_or(Cause::Unclosed { closing: ')' }.error())?;
        } else {
            // A program's list has its moves in quotes, and its commas make no commutator.
            self.skip_spaces();
            let is_a_list = self.peek() == Some('"');
            turns = if is_a_list { self.sequence(depth, "]")? } else { self.commutator(depth)? };
            if self.peek() == Some(',') {
                return Err(Cause::CommutatorParts.error());
            }
            self.take("]").ok_or(Cause::Unclosed { closing: ']' }.error())?;
            if self.tokens[start].was_lower && turns.len() == 1 {
                let typed: String =
                    self.tokens[start - 1..self.at].iter().map(|token| token.letter).collect();
                return Err(Cause::AmbiguousRotation { text: typed.as_str().into() }.error());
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
            return Err(Cause::TooManyMovesInBrackets.error());
        }
        Ok(turns.repeat(times))
    }

    /// `A, B` is A B A' B', and `A: B` is A B A'.
    fn commutator(&mut self, depth: usize) -> Result<Vec<Turn>, PuzzleError> {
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
