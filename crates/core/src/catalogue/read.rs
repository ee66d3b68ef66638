//! A ruleset as text, both ways.

use super::{Family, Ruleset, addition::read_parts, drawn};
use crate::base::BoardSize;
use crate::base::text::{Quoted, clean, grouped, list_items, whole_number};
use crate::games::{ConnectFour, Nim, Sum, parts::Part};
use crate::games::{dots::Dots, fox_geese::Yard, sprouts::Sprouts, sylver::Coins};
use crate::notation::Call;
use crate::search::Side;
use std::{fmt, ops::RangeInclusive, str::FromStr};

const LONGEST_MNK_SIDE: u32 = 19;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesetError {
    #[error(transparent)]
    Notation(#[from] super::ExpressionError),
    #[error("{0} is not complete, or has too much. Write it as {1}.")]
    Arguments(Quoted, &'static str),
    #[error("{0}")]
    Board(String),
    #[error("{0} will not do in {1}. Write a whole number.")]
    NotANumber(Quoted, &'static str),
    #[error("{0} is past the limit for {1}: {2} to {most}.", most = grouped(*.3))]
    Limit(Quoted, &'static str, u32, u32),
}

struct Arguments<'a> {
    text: &'a str,
    items: Vec<String>,
    /// How the game is written, for messages.
    form: &'static str,
}

impl Arguments<'_> {
    fn number(
        &self,
        item: &str,
        what: &'static str,
        limits: RangeInclusive<u32>,
    ) -> Result<u32, RulesetError> {
        let number = whole_number(item).ok_or(RulesetError::NotANumber(item.into(), self.form))?;
        let within = u32::try_from(number).ok().filter(|number| limits.contains(number));
        within.ok_or(RulesetError::Limit(item.into(), what, *limits.start(), *limits.end()))
    }

    /// Numbers from 1, each with its name and its limit.
    fn exactly<const N: usize>(
        &self,
        wanted: [(&'static str, u32); N],
    ) -> Result<[u32; N], RulesetError> {
        if self.items.len() != N {
            return Err(RulesetError::Arguments(self.text.into(), self.form));
        }
        let mut numbers = [0; N];
        for (at, (what, most)) in wanted.into_iter().enumerate() {
            numbers[at] = self.number(&self.items[at], what, 1..=most)?;
        }
        Ok(numbers)
    }
}

fn board(files: u32, ranks: u32) -> BoardSize {
    BoardSize::new(files as u16, ranks as u16).expect("the limits allow only real boards")
}

/// `5x4` is two numbers, but the x of a word is left for the message.
fn items_of(arguments: &str) -> Vec<String> {
    let split = |item: String| match item.chars().all(|c| c == 'x' || c.is_ascii_digit()) {
        true => list_items(&item.replace('x', ",")),
        false => vec![item],
    };
    list_items(arguments).into_iter().flat_map(split).collect()
}

/// The arguments of `mnk(3,3,3,X../.O./...)`: its three numbers, and then any drawing.
fn read_mnk(text: &str, arguments: &str) -> Result<Family, RulesetError> {
    let is_digit = |c: char| c.is_ascii_digit() || ('０'..='９').contains(&c);
    let mut drawing = arguments;
    for _ in 0..3 {
        drawing = drawing.trim_start_matches(|c| !is_digit(c)).trim_start_matches(is_digit);
    }
    let numbers = &arguments[..arguments.len() - drawing.len()];
    let has_more_numbers = drawing.contains(|c| is_digit(c) && c != '0');
    let items = items_of(if has_more_numbers { arguments } else { numbers });
    let wanted =
        ["the rows", "the columns", "the length of a line"].map(|what| (what, LONGEST_MNK_SIDE));
    let [rows, columns, k] =
        Arguments { text, items, form: "mnk(rows,columns,k)" }.exactly(wanted)?;
    drawn::read(board(columns, rows), k, drawing).map_err(RulesetError::Board)
}

fn family(text: &str, call: &Call) -> Result<Family, RulesetError> {
    let arguments = call.arguments.as_deref().unwrap_or_default();
    let items = items_of(&clean(arguments));
    let given = |form| Arguments { text, items: items.clone(), form };
    let drawn_on =
        |side, k| drawn::read(board(side, side), k, arguments).map_err(RulesetError::Board);
    Ok(match call.key().as_str() {
        "tictactoe" | "noughtsandcrosses" => drawn_on(3, 3)?,
        "gomoku" => drawn_on(15, 5)?,
        "mnk" => read_mnk(text, arguments)?,
        "connect4" | "connectfour" if items.is_empty() => Family::ConnectFour(ConnectFour::LARGEST),
        "connect4" | "connectfour" => {
            let most = ConnectFour::LARGEST;
            let wanted = [("the width", most.files().into()), ("the height", most.ranks().into())];
            let [width, height] = given("connect4(width,height)").exactly(wanted)?;
            Family::ConnectFour(board(width, height))
        }
        "nim" if items.is_empty() => {
            return Err(RulesetError::Arguments(text.into(), "nim(1,3,5,7)"));
        }
        "nim" => {
            let given = given("nim(1,3,5,7)");
            given.number(
                &items.len().to_string(),
                "the number of heaps",
                1..=Nim::MOST_HEAPS as u32,
            )?;
            let heaps =
                items.iter().map(|item| given.number(item, "a heap", 0..=Nim::LARGEST_HEAP));
            Family::Nim(heaps.collect::<Result<_, _>>()?)
        }
        "dots" | "dotsandboxes" | "dotsboxes" if items.is_empty() => Family::Dots(board(3, 3)),
        "dots" | "dotsandboxes" | "dotsboxes" => {
            let wanted = ["the rows of boxes", "the columns of boxes"]
                .map(|what| (what, Dots::LONGEST_SIDE));
            let [rows, columns] = given("dots(rows,columns)").exactly(wanted)?;
            Family::Dots(board(columns, rows))
        }
        "sprouts" if items.is_empty() => Family::Sprouts(3),
        "sprouts" => Family::Sprouts(
            given("sprouts(3)").exactly([("the spots", Sprouts::MOST_SPOTS)])?[0] as u8,
        ),
        "sylver" | "sylvercoinage" => {
            let given = given("sylver(4,5)");
            let named = items
                .iter()
                .map(|item| given.number(item, "a number in Sylver coinage", 2..=u8::MAX.into()));
            Family::Sylver(
                named
                    .collect::<Result<Vec<_>, _>>()?
                    .into_iter()
                    .fold(Coins::NONE, |all, it| all.with(it as u8)),
            )
        }
        "phutball" | "philosophersfootball" | "philosophersphutball" if items.is_empty() => {
            Family::Phutball(board(15, 19))
        }
        "phutball" | "philosophersfootball" | "philosophersphutball" => {
            let given = given("phutball(length,width)");
            let [_, width] = given.exactly([("the length", u32::MAX), ("the width", 15)])?;
            Family::Phutball(board(width, given.number(&items[0], "the length", 3..=19)?))
        }
        _ if drawn::is_bare(text) => {
            return Err(RulesetError::Arguments(text.into(), "tictactoe(XX./OO./...)"));
        }
        _ => match Yard::read(call) {
            Some(yard) => Family::FoxGeese(yard.map_err(RulesetError::Board)?),
            None => Family::Sum(read_parts(text)?.into(), Side::Left),
        },
    })
}

impl Ruleset {
    /// Whether the text names a game or draws a board, however badly the rest is written.
    pub fn is_named_in(text: &str) -> bool {
        const NAMES: [&str; 11] = [
            "tictactoe",
            "gomoku",
            "mnk",
            "connect4",
            "connectfour",
            "dots",
            "sprouts",
            "sylver",
            "phutball",
            "misere",
            "misère",
        ];
        drawn::is_bare(text)
            || clean(text).split(|c: char| !c.is_alphanumeric()).any(|word| {
                let call = Call { name: word.to_owned(), arguments: None };
                NAMES.contains(&word) || Part::read(&call).is_some() || Yard::read(&call).is_some()
            })
    }
}

impl FromStr for Ruleset {
    type Err = RulesetError;

    fn from_str(text: &str) -> Result<Self, RulesetError> {
        // What is not one name with its brackets may still be a sum.
        let call = text.parse().unwrap_or(Call { name: String::new(), arguments: None });
        let is_named =
            call.name.chars().all(|c| !"{}|*^+".contains(c)) && !clean(&call.name).starts_with('-');
        let call = if is_named { call } else { Call { name: String::new(), ..call } };
        match (call.key().as_str(), &call.arguments) {
            ("misere" | "misère" | "misÈre", Some(inner)) if !clean(inner).is_empty() => {
                inner.parse().map(|inner: Self| inner.with_misere(!inner.misere))
            }
            ("misere" | "misère", _) => {
                Err(RulesetError::Arguments(text.into(), "misere(tictactoe)"))
            }
            _ => Ok(Self { family: family(text, &call)?, misere: false }),
        }
    }
}

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.family {
            _ if self.misere => write!(f, "misere({})", self.with_misere(false)),
            Family::Mnk(size, k, marks) => {
                let drawing = drawn::write(*size, marks);
                match (size.ranks(), size.files(), k) {
                    (3, 3, 3) if marks.is_empty() => f.write_str("tictactoe"),
                    (3, 3, 3) => write!(f, "tictactoe({drawing})"),
                    (rows, columns, _) if marks.is_empty() => {
                        write!(f, "mnk({rows},{columns},{k})")
                    }
                    (rows, columns, _) => write!(f, "mnk({rows},{columns},{k},{drawing})"),
                }
            }
            Family::ConnectFour(size) => write!(f, "connect4({},{})", size.files(), size.ranks()),
            Family::Dots(size) => write!(f, "dots({},{})", size.ranks(), size.files()),
            Family::FoxGeese(yard) => yard.fmt(f),
            Family::Phutball(size) => write!(f, "phutball({},{})", size.ranks(), size.files()),
            Family::Sprouts(spots) => write!(f, "sprouts({spots})"),
            Family::Sylver(Coins::NONE) => f.write_str("sylver"),
            Family::Sylver(coins) => write!(f, "sylver({})", coins.to_string().replace(' ', "")),
            Family::Sum(parts, _) => {
                f.write_str(&Sum::expression(parts, parts.iter().map(Part::start)))
            }
            Family::Nim(heaps) => {
                write!(f, "nim({})", heaps.iter().map(u32::to_string).collect::<Vec<_>>().join(","))
            }
        }
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Ruleset {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        (self.to_string(), self.starter()).serialize(to)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Ruleset {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let (text, starter) = <(String, Side)>::deserialize(from)?;
        text.parse().map(|game: Self| game.with_starter(starter)).map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> String {
        text.parse::<Ruleset>().map_or_else(|error| error.to_string(), |game| game.to_string())
    }

    #[test]
    fn a_game_reads_as_people_type_it() {
        for (text, game) in [
            ("\u{feff}Tic-Tac Toe\r\n", "tictactoe"),
            ("m,n,k (3; 3; 3)", "tictactoe"),
            ("Connect Four（5 × 4）", "connect4(5,4)"),
            ("connect4", "connect4(7,6)"),
            ("-Domineering(2 x 3) - (1|*) + nim(2)", "domineering(3x2)+{*|-1}+nim(2)"),
            ("Misère( NIM(1 3, 5,) )", "misere(nim(1,3,5))"),
            ("Dots and Boxes (2 × 3)", "dots(2,3)"),
            ("Fox & Geese( D8 )", "foxgeese(d8)"),
            ("foxgeese(e5; b2 d2 f2 g1)", "foxgeese(e5,g1,b2,d2,f2)"),
            ("Sylver coinage(5, 4, 9)", "sylver(4,5)"),
            ("Philosopher’s phutball", "phutball(19,15)"),
            ("misere(misere(gomoku))", "mnk(15,15,5)"),
            ("Tic-tac-toe(x x _ / 0 0 _ / …)", "tictactoe(XX./OO./...)"),
            ("tictactoe(X|X|-\r\nO|O|-\r\n-|-|-\r\n)", "tictactoe(XX./OO./...)"),
            ("mnk(3,3,3; XX.OO....)", "tictactoe(XX./OO./...)"),
            ("misere(mnk(2x3x2, X../..O))", "misere(mnk(2,3,2,X../..O))"),
            ("tictactoe(.../.../...)", "tictactoe"),
        ] {
            assert_eq!(read(text), game);
        }
    }

    #[test]
    fn an_error_names_its_cause() {
        for (text, cause) in [
            ("chekers", "“chekers” is not a game"),
            ("connect4(8,6)", "“8” is past the limit for the width: 1 to 7."),
            ("foxgeese(a8)", "“a8” is a light square"),
            ("foxgeese(c1)", "Two pieces cannot share c1"),
            ("sylver(1,4)", "“1” is past the limit"),
            ("phutball(2,2)", "the length: 3 to 19"),
            ("mnk(3,3)", "Write it as mnk(rows,columns,k)."),
            ("mnk(3,3,3,4)", "Write it as mnk(rows,columns,k)."),
            ("tictactoe(XX/OO./....)", "Row 1 of the drawing has 2 squares, and the board has 3"),
            ("XX./OO./...", "Write it as tictactoe(XX./OO./...)"),
            ("tictactoe(XX./OO.)", "The drawing has 6 squares"),
            ("tictactoe(XY./.../...)", "“y” is not a mark"),
            ("tictactoe(XX./.../...)", "2 of X and 0 of O"),
            ("tictactoe(XXX/OO./O..)", "X has a line already, but O has moved since"),
            ("nim(3,six)", "“six” will not do"),
            ("nim(3,-1)", "“-1” will not do"),
            ("nim(3,5", "A “)” is missing"),
            ("nim(3) 5", "missing before the “5” at character 8"),
            ("tictactoe + 1", "not won by moving last"),
            ("on", "needs a short game"),
            (&"misere(".repeat(5000), "limit is 100 levels"),
        ] {
            assert!(read(text).contains(cause), "{}", read(text));
        }
    }
}
