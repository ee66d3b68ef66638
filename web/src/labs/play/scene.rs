use crate::labs::trees::state::{read_drawable, salvage};
use plyground_core::base::Seed;
use plyground_core::catalogue::Line;
use plyground_core::search::{Level, Side};
use plyground_engine::tree::{At, LEVELS};
use plyground_engine::{FromSettings, InputError, Settings};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub at: At,
    /// `None` for a friend.
    pub level: Option<Level>,
    pub you: Side,
    pub shows_values: bool,
    pub seed: Seed,
}

pub fn seats(at: &At) -> [(&'static str, Side); 2] {
    [("first", at.game.starter()), ("second", at.game.starter().opponent())]
}

impl FromSettings for Scene {
    fn from_settings(settings: &Settings) -> Result<Self, InputError> {
        let opponents: Vec<_> = [("friend", None)]
            .into_iter()
            .chain(LEVELS.map(|(name, it)| (name, Some(it))))
            .collect();
        let at = read_drawable(settings)?;
        let seats = seats(&at);
        Ok(Self {
            level: settings
                .choice("against", "an opponent", &opponents)?
                .unwrap_or(Some(Level::Perfect)),
            you: settings.choice("you", "a player", &seats)?.unwrap_or(at.game.starter()),
            shows_values: settings.flag("hints")?,
            seed: settings.seed()?,
            at,
        })
    }

    fn salvage(settings: &mut Settings, key: &str) {
        salvage(settings, key);
    }
}

impl Scene {
    pub fn is_computers(&self, mover: Option<Side>) -> bool {
        self.level.is_some() && mover == Some(self.you.opponent())
    }

    /// The line before the last move that a person made, if there was one.
    pub fn undone(&self) -> Option<Line> {
        let start = self.at.start();
        let before = std::iter::once(start.clone())
            .chain(start.follow(&self.at.line).into_iter().map(|it| it.1));
        let movers: Vec<_> =
            before.take(self.at.line.len()).map(|position| position.status().mover()).collect();
        movers
            .iter()
            .rposition(|&mover| !self.is_computers(mover))
            .map(|last| self.at.line[..last].to_vec())
    }
}

#[test]
fn undo_takes_back_the_computers_reply_too() {
    let undone = |line, key, value| {
        Scene::from_settings(&Settings::from_iter([("line", line), (key, value)])).unwrap().undone()
    };
    assert_eq!(undone("a3,b3,c3,a2", "you", "first"), Some(vec![0, 0]));
    assert_eq!(undone("a3,b3,c3,a2", "against", "friend"), Some(vec![0, 0, 0]));
    assert_eq!(undone("a3", "you", "second"), None);
}

#[test]
fn a_mangled_link_still_gives_a_scene() {
    plyground_engine::mangle::links::<Scene>(&[
        "game=tictactoe&line=b2,a1&against=casual&you=second&hints=on&seed=3",
        "game=toads(T.F)&first=right",
    ]);
}
