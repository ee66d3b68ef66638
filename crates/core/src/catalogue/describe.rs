//! A ruleset in words.

use super::{Family, Position, Ruleset};
use crate::base::text::listed;
use crate::games::{ConnectFour, sylver::Coins};

impl Ruleset {
    pub fn title(&self) -> String {
        let name = match &self.family {
            Family::Mnk(size, 3, _) if (size.ranks(), size.files()) == (3, 3) => {
                "Tic-tac-toe".to_owned()
            }
            Family::Mnk(size, 5, _) if size.files().min(size.ranks()) >= 15 => "Gomoku".to_owned(),
            Family::Mnk(size, k, _) => format!("{k} in a row on {}×{}", size.ranks(), size.files()),
            Family::ConnectFour(ConnectFour::LARGEST) => "Connect Four".to_owned(),
            Family::ConnectFour(size) => {
                format!("Connect Four on {}×{}", size.files(), size.ranks())
            }
            Family::Nim(heaps) if heaps[..] == [1, 3, 5, 7] => "Nim".to_owned(),
            Family::Nim(heaps) => format!(
                "Nim from {}",
                heaps.iter().map(u32::to_string).collect::<Vec<_>>().join(", ")
            ),
            Family::Dots(size) if (size.ranks(), size.files()) == (3, 3) => {
                "Dots and Boxes".to_owned()
            }
            Family::Dots(size) => format!("Dots and Boxes, {}×{}", size.ranks(), size.files()),
            Family::FoxGeese(_) => "Fox and Geese".to_owned(),
            Family::Phutball(size) if size.area() == 19 * 15 => "Philosopher’s phutball".to_owned(),
            Family::Phutball(size) => format!("Phutball on {}×{}", size.ranks(), size.files()),
            Family::Sprouts(3) => "Sprouts".to_owned(),
            Family::Sprouts(spots) => format!("{spots}-spot Sprouts"),
            Family::Sylver(Coins::NONE) => "Sylver coinage".to_owned(),
            Family::Sylver(coins) => format!("Sylver coinage from {coins}"),
            Family::Sum(parts, _) => match &parts[..] {
                [only] => only.name().to_owned(),
                _ => format!("A sum of {} games", parts.len()),
            },
        };
        let is_drawn = matches!(&self.family, Family::Mnk(_, _, marks) if !marks.is_empty());
        let name = if is_drawn { name + ", from a position" } else { name };
        if self.misere {
            format!(
                "Misère {}",
                name.replace("Tic", "tic").replace("A sum", "sum").replace("An abs", "abs")
            )
        } else {
            name
        }
    }

    /// A sentence or two.
    pub fn rules(&self) -> String {
        let result = if self.misere { "loses" } else { "wins" };
        match &self.family {
            Family::Mnk(_, k, _) => format!(
                "Take turns to mark a square. Whoever first has {k} in a line, across, down or diagonally, {result}."
            ),
            Family::ConnectFour(_) => format!(
                "Take turns to drop a disc into a column. Whoever first has four in a line, across, down or \
                 diagonally, {result}."
            ),
            Family::Nim(heaps) => format!(
                "From heaps of {}, take turns to remove any number of counters from one heap. Whoever takes the last \
                 counter {result}.",
                listed(heaps, "and")
            ),
            Family::Dots(_) => format!(
                "Take turns to join two neighbouring dots. Whoever completes a box takes it, and must move again. \
                 Whoever has more boxes {result}."
            ),
            Family::FoxGeese(_) => format!(
                "A goose steps diagonally forward, and the fox diagonally any way. Nobody captures. Whoever moves last \
                 {result}: the geese must trap the fox before they run out of board."
            ),
            Family::Phutball(_) => format!(
                "Either put a man on a free point, or jump the ball over lines of men, who are removed. If a turn ends \
                 with the ball on or over the top line, Blue {result}; the bottom line, Red."
            ),
            Family::Sprouts(_) => format!(
                "Join two spots, or a spot to itself, and a new spot grows on the line. Lines may not cross, and a spot \
                 takes at most three. Whoever draws last {result}."
            ),
            Family::Sylver(_) => format!(
                "Take turns to name a number that is not a sum of numbers already named, each used any number of times. \
                 Whoever is left with only 1 {}.",
                if self.misere { "wins" } else { "loses" }
            ),
            Family::Sum(parts, _) => {
                let mut sentences: Vec<&str> =
                    Vec::from_iter((parts.len() > 1).then_some("Each turn, move in any one part."));
                parts.iter().for_each(|part| {
                    sentences.extend((!sentences.contains(&part.rules())).then(|| part.rules()))
                });
                format!("{} Whoever moves last {result}.", sentences.join(" "))
            }
        }
    }

    /// Why its tree cannot be measured at all, if it cannot.
    pub fn why_endless(&self) -> Option<String> {
        let features = Position::start(self).features();
        let why = match (features.has_cycles, features.lists_every_move) {
            (true, _) => "positions can recur, so its tree has no end",
            (_, false) => "there are moves past the limit of 255, perhaps endlessly many",
            _ => return None,
        };
        Some(format!("In {self}, {why}, and it has no census."))
    }

    /// The ways to fill the board with no regard for the rules, as a base and an exponent.
    pub fn fillings(&self) -> Option<(u32, u32)> {
        match &self.family {
            Family::Mnk(size, _, marks) => {
                Some((3, (size.area() - marks.iter().flatten().count()) as u32))
            }
            Family::ConnectFour(size) => Some((3, size.area() as u32)),
            _ => None,
        }
    }
}
