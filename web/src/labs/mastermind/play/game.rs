//! A game, as its link and its saved record both hold it.

use super::date::Date;
use crate::labs::mastermind::settings::write_rules;
use plyground_core::base::text::{Quoted, list_items, whole_number};
use plyground_core::mastermind::{Code, Colour, Row, Rules};
use plyground_engine::{FromSettings, InputError, Settings};

pub const MOST_ROWS: u32 = 30;
/// A link with none of these asks for no game in particular.
pub const KEYS: [&str; 14] = [
    "pegs",
    "colors",
    "no-repeats",
    "limit",
    "maker",
    "date",
    "seed",
    "round",
    "score",
    "secret",
    "sealed",
    "line",
    "resigned",
    "crossed",
];

/// Who sets the code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Maker {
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

pub const MAKERS: [(&str, Maker); 5] = [
    ("random", Maker::Random),
    ("daily", Maker::Daily(None)),
    ("adversary", Maker::Adversary(None)),
    ("friend", Maker::Friend),
    ("pass", Maker::Pass { round: 1, score: [0, 0] }),
];

impl Maker {
    pub fn name(self) -> &'static str {
        let kind = std::mem::discriminant(&self);
        MAKERS
            .iter()
            .find(|(_, maker)| std::mem::discriminant(maker) == kind)
            .map_or("", |(name, _)| name)
    }

    fn read(settings: &Settings) -> Result<Self, InputError> {
        let read_score = |text: &str| {
            let points = list_items(text)
                .iter()
                .map(|item| whole_number(item)?.try_into().ok())
                .collect::<Option<Vec<u16>>>();
            let score = points.and_then(|points| <[u16; 2]>::try_from(points).ok());
            score
                .map(|score| score.map(u32::from))
                .ok_or_else(|| format!("{} is not a score, like 4,5.", Quoted::from(text)))
        };
        Ok(match settings.choice("maker", "a codemaker", &MAKERS)?.unwrap_or(Self::Random) {
            Self::Daily(_) => Self::Daily(settings.parse("date")?),
            Self::Adversary(_) => {
                Self::Adversary(settings.number("seed", "the seed", 0..=u32::MAX)?)
            }
            Self::Pass { .. } => Self::Pass {
                round: settings.number("round", "the round", 1..=10_000)?.unwrap_or(1),
                score: settings.read("score", read_score)?.unwrap_or_default(),
            },
            plain => plain,
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub rules: Rules,
    pub limit: u32,
    pub maker: Maker,
    /// The adversary's is merely some code that fits its answers so far.
    pub secret: Option<Code>,
    /// The secret as it stands in links.
    sealed: Option<String>,
    pub guesses: Vec<Code>,
    pub resigned: bool,
    /// The player's notes.
    pub crossed: Vec<Colour>,
}

pub fn usual_limit(rules: Rules) -> u32 {
    10.max(2 * rules.pegs() as u32 + if rules.pegs() > 4 { 2 } else { 0 })
}

impl FromSettings for Game {
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        let rules = Rules::from_settings(settings)?;
        let limit = settings
            .number("limit", "the number of rows", 1..=MOST_ROWS)?
            .unwrap_or(usual_limit(rules));
        let mut game = Self::new(rules, limit, Maker::read(settings)?);
        if let Maker::Daily(date) = game.maker {
            game.secret = date.map(|date| date.secret(rules));
        } else if let Some(secret) = settings.read("secret", |text| rules.read_code(text))? {
            game.secret = Some(secret);
        } else if let Some(secret) = settings.read("sealed", |text| rules.unseal(text))? {
            (game.secret, game.sealed) =
                (Some(secret), settings.get("sealed").map(plyground_core::base::text::name_key));
        }
        let read_line =
            |text: &str| list_items(text).iter().map(|guess| rules.read_code(guess)).collect();
        let guesses: Option<Vec<Code>> = settings.read("line", read_line)?;
        guesses.into_iter().flatten().for_each(|guess| game.play(guess));
        game.resigned = settings.flag("resigned")? && game.secret.is_some() && !game.is_over();
        let crossed = settings.get("crossed").unwrap_or_default().to_uppercase();
        game.crossed =
            rules.colours().filter(|colour| crossed.contains(&colour.to_string())).collect();
        Ok(game)
    }
}

impl Game {
    pub fn new(rules: Rules, limit: u32, maker: Maker) -> Self {
        Self {
            rules,
            limit,
            maker,
            secret: None,
            sealed: None,
            guesses: vec![],
            resigned: false,
            crossed: vec![],
        }
    }

    /// Fills in whatever is left to chance or to the calendar. A person's code is left to them.
    pub fn dealt(mut self, random: impl Fn() -> u32, today: impl FnOnce() -> Date) -> Self {
        match &mut self.maker {
            Maker::Daily(date) => {
                self.secret = Some(date.get_or_insert_with(today).secret(self.rules))
            }
            Maker::Adversary(number) => drop(number.get_or_insert_with(&random)),
            _ => {}
        }
        let is_automatic = matches!(self.maker, Maker::Random | Maker::Adversary(_));
        let secret = self.secret.or_else(|| is_automatic.then(|| self.rules.nth_code(random())));
        if let Some(secret) =
            secret.filter(|_| self.sealed.is_none() && !matches!(self.maker, Maker::Daily(_)))
        {
            self.hide(secret, random() as u16);
        }
        self
    }

    pub fn hide(&mut self, secret: Code, salt: u16) {
        (self.secret, self.sealed) = (Some(secret), Some(self.rules.seal(secret, salt)));
    }

    /// The same game before its first guess.
    pub fn unplayed(&self) -> Self {
        Self { guesses: vec![], resigned: false, crossed: vec![], ..self.clone() }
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
        let (pegs, colours) = (self.rules.pegs(), self.rules.colours().len());
        match self.maker {
            Maker::Daily(date) => Some(format!(
                "{}-{pegs}x{colours}{}",
                date?,
                if self.rules.repeats() { "" } else { "n" }
            )),
            Maker::Adversary(number) => Some(format!("adversary-{}", number?)),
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

    pub fn write(&self, settings: &mut Settings) {
        KEYS.iter().for_each(|key| settings.remove(key));
        if self.rules != Rules::CLASSIC {
            write_rules(settings, self.rules);
        }
        let mut set =
            |key, value: Option<String>| settings.set_or_remove(key, value.unwrap_or_default());
        set("limit", (self.limit != usual_limit(self.rules)).then(|| self.limit.to_string()));
        set("maker", (self.maker != Maker::Random).then(|| self.maker.name().to_owned()));
        match self.maker {
            Maker::Daily(date) => set("date", date.map(|date| date.to_string())),
            Maker::Adversary(number) => set("seed", number.map(|number| number.to_string())),
            Maker::Pass { round, score: [first, second] } => {
                set("round", Some(round.to_string()));
                set("score", Some(format!("{first},{second}")));
            }
            Maker::Random | Maker::Friend => {}
        }
        set("sealed", self.sealed.clone());
        set("line", Some(self.guesses.iter().map(Code::to_string).collect::<Vec<_>>().join(",")));
        set("crossed", Some(self.crossed.iter().map(Colour::to_string).collect()));
        settings.set_flag("resigned", self.resigned);
    }

    pub fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        self.write(&mut settings);
        settings
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::shell::Link;

    pub fn game(query: &str) -> Game {
        let game = Game::from_settings(&Link::parse(&format!("?{query}")).settings).unwrap();
        game.dealt(|| 77, || "2026-12-25".parse().unwrap())
    }

    #[test]
    fn every_kind_of_game_survives_its_link_without_showing_its_secret() {
        for query in [
            "secret=3632&line=1122,1344&crossed=15&resigned=on",
            "maker=daily&pegs=5&colors=8&limit=7",
            "maker=adversary&colors=10&no-repeats",
            "maker=friend",
            "maker=pass&round=3&score=4,11&secret=3632",
        ] {
            let game = game(query);
            assert_eq!(game.settings().get("secret"), None);
            assert_eq!(Game::from_settings(&game.settings()), Ok(game));
        }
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
