//! From an expression to its value. Boards are left to the caller, so that a page can work out
//! `{1|*}` without linking their solvers.

use crate::base::text::{Quoted, grouped};
use crate::notation::{Call, Expression, Function, LoopyName, NotationError, Syntax};
use crate::search::Side;
use crate::values::{Closed, Loopy, Store, Value, ValueError};

const NO_PASS: &str = "A pass is an option, so it goes inside braces, as in {0|pass}.";
const NOT_SHORT: &str = "Loopy games can be added, negated, used as options, played and, if they are stoppers, compared. \
    Anything else needs a short game.";

/// Why an expression has no value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    #[error(transparent)]
    Value(#[from] ValueError),
    #[error("{0}")]
    Board(String),
}

pub type Boards<'b> = &'b mut dyn FnMut(&Call, &mut Store) -> Result<Loopy, Fault>;

pub struct Formula<'a> {
    pub text: &'a str,
    pub store: &'a mut Store,
    pub boards: Boards<'a>,
}

impl Formula<'_> {
    pub fn blame(&self, expression: &Expression, fault: impl Into<Fault>) -> NotationError {
        let (fault, typed) = (fault.into(), Quoted::from(expression.typed(self.text).as_str()));
        let message = match fault {
            Fault::Board(why) => why,
            Fault::Value(ValueError::Limit(what)) => {
                format!("{typed} is past the limit for {what}.")
            }
            Fault::Value(ValueError::Work(steps)) => {
                format!(
                    "{typed} is past the limit for the work on one value: {} steps.",
                    grouped(steps)
                )
            }
            Fault::Value(why) => format!("{typed} cannot be worked out. {why}"),
        };
        NotationError { at: expression.span.start, message }
    }

    pub fn short(&mut self, expression: &Expression) -> Result<Value, NotationError> {
        self.game(expression)?
            .as_short()
            .ok_or_else(|| self.blame(expression, ValueError::Unsupported(NOT_SHORT)))
    }

    pub fn game(&mut self, expression: &Expression) -> Result<Loopy, NotationError> {
        let is_pass = |it: &Expression| it.syntax == Syntax::Loopy(LoopyName::Pass);
        let parts = expression
            .syntax
            .parts()
            .filter(|it| !(is_pass(it) && matches!(expression.syntax, Syntax::Braces(_))));
        let mut games = Vec::new();
        for part in parts {
            games.push(match expression.syntax {
                Syntax::Apply(Function::Tiny | Function::Miny, _) => self.game(part)?,
                Syntax::Apply(..) | Syntax::Times(..) => self.short(part)?.into(),
                _ => self.game(part)?,
            });
        }
        let found = match &expression.syntax {
            Syntax::Braces(sides) => {
                let right = games.split_off(sides[0].iter().filter(|it| !is_pass(it)).count());
                Loopy::braces(
                    self.store,
                    [games, right],
                    sides.each_ref().map(|side| side.iter().any(is_pass)),
                )
                .map_err(Fault::from)
            }
            Syntax::Board(call) => (self.boards)(call, self.store),
            syntax => combine(self.store, syntax, games).map_err(Fault::from),
        };
        found.map_err(|fault| self.blame(expression, fault))
    }
}

/// `games` are the values of the parts of `syntax`.
fn combine(store: &mut Store, syntax: &Syntax, games: Vec<Loopy>) -> Result<Loopy, ValueError> {
    let short = |at: usize| games[at].as_short().unwrap_or(Value::ZERO);
    Ok(Loopy::from(match *syntax {
        Syntax::Number(number) => store.closed(number),
        Syntax::Ups(ups) => store.closed(Closed { ups, ..Closed::default() }),
        Syntax::Star(star) => store.nimber(star),
        Syntax::UpSum(terms) => store.up_sum(terms)?,
        Syntax::UpPower(power) => store.up_power(power)?,
        Syntax::Times(copies, _) => store.times(copies, short(0))?,
        Syntax::Apply(Function::Tiny, _) => return games[0].tiny(store),
        Syntax::Apply(Function::Miny, _) => return games[0].tiny(store)?.negative(store),
        Syntax::Apply(Function::Cool, _) => {
            let tax = store
                .as_number(short(1))
                .ok_or(ValueError::Unsupported("A game is cooled by a number."))?;
            store.cool(short(0), tax)?
        }
        Syntax::Apply(Function::Heat, _) => store.heat(short(0), short(1))?,
        Syntax::Apply(Function::AtomicWeight, _) => store.atomic_weight(short(0))?,
        Syntax::Negative(_) => return games[0].negative(store),
        Syntax::Switch(_) => {
            let negatives =
                games.iter().map(|game| game.negative(store)).collect::<Result<_, _>>()?;
            return Loopy::braces(store, [games, negatives], [false; 2]);
        }
        Syntax::Loopy(LoopyName::On) => return Loopy::on(store, Side::Left),
        Syntax::Loopy(LoopyName::Off) => return Loopy::on(store, Side::Right),
        Syntax::Loopy(LoopyName::Over) => return Loopy::over(store, Side::Left),
        Syntax::Loopy(LoopyName::Under) => return Loopy::over(store, Side::Right),
        Syntax::Loopy(LoopyName::Dud) => {
            return Loopy::braces(store, Default::default(), [true; 2]);
        }
        Syntax::Loopy(LoopyName::UpSum) => return Loopy::up_sum(store),
        Syntax::Loopy(LoopyName::UpPower) => return Loopy::up_power(store),
        Syntax::Loopy(LoopyName::Pass) => return Err(ValueError::Unsupported(NO_PASS)),
        Syntax::Sum(_) | Syntax::Joined(_) | Syntax::Braces(_) | Syntax::Board(_) => {
            return Loopy::total(store, games);
        }
    }))
}

pub fn unknown(call: &Call) -> String {
    let name = Quoted::from(call.name.as_str());
    match call.key().as_str() {
        "misere" | "misère" => format!(
            "Misère play has no value to add, so {name} goes only round a whole game in the tree lab."
        ),
        "sprouts" | "sylver" | "foxgeese" => {
            format!("{name} can be played only alone, not in a sum.")
        }
        "tictactoe" | "mnk" | "connect4" | "gomoku" | "dots" | "phutball" => {
            format!(
                "{name} is not won by moving last, so it has no value and cannot be added. The tree lab solves it alone."
            )
        }
        _ => format!(
            "{name} is not a game that Plyground knows. Try tictactoe, connect4(5,4), nim(3,5), domineering(3x4), \
             cram(3x4), hackenbush(BRG), toads(TT.FF), kayles(7), dots(3,3), sprouts(3), sylver(4,5), foxgeese(d8), \
             phutball(19,15) or {{1|0}}."
        ),
    }
}
