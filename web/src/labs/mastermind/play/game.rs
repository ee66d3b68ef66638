//! A game against a codemaker: its secret, its guesses and how it ends.

use crate::labs::mastermind::date::Date;
use plyground_core::mastermind::{Code, Colour, Feedback, Row, Rules};

pub const MOST_ROWS: u32 = 30;

/// Who sets the code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Codemaker {
    Random,
    Daily(Option<Date>),
    /// The number only tells one game from another.
    Adversary(Option<u32>),
    Friend,
    /// Two players on one device. The score is from before this round.
    Pass {
        round: u32,
        score: [u32; 2],
    },
}

impl Codemaker {
    /// Each kind, before anything is drawn or scored.
    pub const ALL: [Self; 5] = [
        Self::Random,
        Self::Daily(None),
        Self::Adversary(None),
        Self::Friend,
        Self::Pass { round: 1, score: [0, 0] },
    ];

    /// In links and in storage.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Daily(_) => "daily",
            Self::Adversary(_) => "adversary",
            Self::Friend => "friend",
            Self::Pass { .. } => "pass",
        }
    }

    /// The same kind, for a new game.
    pub fn for_new_game(self) -> Self {
        Self::ALL.into_iter().find(|kind| kind.name() == self.name()).unwrap_or(self)
    }
}

/// In a game of two, the number of the player who sets the code in this round.
pub fn setter_of(round: u32) -> u32 {
    2 - round % 2
}

/// In a game of two, the number of the player who guesses in this round.
pub fn breaker_of(round: u32) -> u32 {
    1 + round % 2
}

/// A row that shows that a guess cannot be the secret.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contradiction {
    pub place: usize,
    /// The row's feedback, had the guess been the secret.
    pub would_get: Feedback,
}

/// The first such row.
pub fn contradiction(rows: &[Row], guess: Code) -> Option<Contradiction> {
    let place = rows.iter().position(|row| !row.fits(guess))?;
    Some(Contradiction { place, would_get: Feedback::of(guess, rows[place].guess) })
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub rules: Rules,
    pub limit: u32,
    pub maker: Codemaker,
    /// The adversary's is merely some code that fits its answers so far.
    pub secret: Option<Code>,
    /// The secret as it stands in links.
    pub(super) sealed: Option<String>,
    pub guesses: Vec<Code>,
    pub resigned: bool,
    /// Each guess must fit all the rows before it.
    pub is_hard: bool,
    /// The player's notes.
    pub crossed: Vec<Colour>,
}

pub fn usual_limit(rules: Rules) -> u32 {
    10.max(2 * rules.pegs() as u32 + if rules.pegs() > 4 { 2 } else { 0 })
}

impl Game {
    pub fn new(rules: Rules, limit: u32, maker: Codemaker) -> Self {
        Self {
            rules,
            limit,
            maker,
            secret: None,
            sealed: None,
            guesses: vec![],
            resigned: false,
            is_hard: false,
            crossed: vec![],
        }
    }

    pub fn daily(rules: Rules, date: Date) -> Self {
        let game = Self::new(rules, usual_limit(rules), Codemaker::Daily(Some(date)));
        Self { secret: Some(date.secret(rules)), ..game }
    }

    /// The day whose puzzle this is, if any.
    pub fn date(&self) -> Option<Date> {
        if let Codemaker::Daily(date) = self.maker { date } else { None }
    }

    /// Fills in whatever is left to chance or to the calendar. A person's code is left to them.
    pub fn dealt(mut self, random: impl Fn() -> u32, today: impl FnOnce() -> Date) -> Self {
        match &mut self.maker {
            Codemaker::Daily(date) => {
                self.secret = Some(date.get_or_insert_with(today).secret(self.rules))
            }
            Codemaker::Adversary(number @ None) => *number = Some(random()),
            _ => {}
        }
        let is_automatic = matches!(self.maker, Codemaker::Random | Codemaker::Adversary(_));
        let secret = self.secret.or_else(|| is_automatic.then(|| self.rules.nth_code(random())));
        if let Some(secret) =
            secret.filter(|_| self.sealed.is_none() && !matches!(self.maker, Codemaker::Daily(_)))
        {
            self.hide(secret, random() as u16);
        }
        self
    }

    pub fn hide(&mut self, secret: Code, salt: u16) {
        self.secret = Some(secret);
        self.sealed = Some(self.rules.seal(secret, salt));
    }

    /// The same game before its first guess.
    pub fn unplayed(&self) -> Self {
        Self { guesses: vec![], resigned: false, crossed: vec![], ..self.clone() }
    }

    /// The same code for somebody else to crack, in a mode of their own choice.
    pub fn for_somebody_else(&self) -> Self {
        let maker = if self.score().is_some() { Codemaker::Friend } else { self.maker };
        Self { maker, is_hard: false, ..self.unplayed() }
    }

    /// The first guess that hard mode forbids, and the earlier row that it does not fit.
    pub fn first_broken_row(&self) -> Option<(usize, Contradiction)> {
        let rows = self.rows();
        (1..rows.len()).find_map(|at| Some((at, contradiction(&rows[..at], rows[at].guess)?)))
    }

    pub fn play(&mut self, guess: Code) {
        if self.secret.is_some() && !self.is_over() {
            self.guesses.push(guess);
        }
    }

    pub fn rows(&self) -> Vec<Row> {
        self.guesses.iter().filter_map(|&guess| Some(Row::scored(self.secret?, guess))).collect()
    }

    pub fn is_won(&self) -> bool {
        self.secret.is_some() && self.guesses.last() == self.secret.as_ref()
    }

    pub fn is_over(&self) -> bool {
        self.is_won() || self.resigned || self.guesses.len() as u32 >= self.limit
    }

    /// The same at every stage of one game.
    pub fn id(&self) -> Option<String> {
        let pegs = self.rules.pegs();
        let colours = self.rules.colours().len();
        match self.maker {
            Codemaker::Daily(date) => Some(format!(
                "{}-{pegs}x{colours}{}",
                date?,
                if self.rules.repeats() { "" } else { "n" }
            )),
            Codemaker::Adversary(number) => Some(format!("adversary-{}", number?)),
            _ => self.sealed.clone(),
        }
    }

    /// Whether this is `earlier`, or `earlier` played on.
    pub fn continues(&self, earlier: &Self) -> bool {
        let same_ending = self.guesses == earlier.guesses && self.resigned == earlier.resigned;
        self.id() == earlier.id()
            && self.rules == earlier.rules
            && self.guesses.starts_with(&earlier.guesses)
            && (!earlier.is_over() || same_ending)
    }

    /// In a game of two, the score as it stands. The codemaker scores a point for each guess, and one
    /// more than the limit if none finds the code.
    pub fn score(&self) -> Option<[u32; 2]> {
        let Codemaker::Pass { round, mut score } = self.maker else { return None };
        if self.is_over() {
            let points = if self.is_won() { self.guesses.len() as u32 } else { self.limit + 1 };
            score[setter_of(round) as usize - 1] += points;
        }
        Some(score)
    }

    /// The game that follows this finished one.
    pub fn next_game(&self) -> Self {
        let maker = match self.maker {
            Codemaker::Adversary(_) => Codemaker::Adversary(None),
            Codemaker::Pass { round, score } => {
                Codemaker::Pass { round: round + 1, score: self.score().unwrap_or(score) }
            }
            Codemaker::Random | Codemaker::Daily(_) | Codemaker::Friend => Codemaker::Random,
        };
        Self::new(self.rules, self.limit, maker)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::labs::mastermind::play::game_of as game;

    #[test]
    fn the_codemaker_scores_and_the_roles_swap() {
        let won = game("maker=pass&round=2&score=5,0&secret=3632&line=1122,3632");
        assert_eq!(won.next_game().maker, Codemaker::Pass { round: 3, score: [5, 2] });
        let lost = game("maker=pass&secret=3632&limit=1&line=1122");
        assert_eq!(lost.next_game().maker, Codemaker::Pass { round: 2, score: [2, 0] });
    }

    #[test]
    fn guesses_after_the_end_are_dropped() {
        assert_eq!(game("secret=3632&line=1122,3632,1111").guesses.len(), 2);
        assert_eq!(game("secret=3632&limit=1&line=1122,3632").guesses.len(), 1);
    }

    #[test]
    fn a_finished_game_has_no_continuation() {
        let [early, late, resigned] =
            ["1122", "1122,1344", "1122&resigned"].map(|l| game(&format!("secret=3632&line={l}")));
        assert!(late.continues(&early) && resigned.continues(&early));
        assert!(
            !early.continues(&late) && !late.continues(&resigned) && !early.continues(&resigned)
        );
    }
}
