//! Simplification as the books do it, one step at a time, so that it can be shown.

use super::{SIDES, Store, Value, ValueResult};
use crate::search::Side;

/// A game as it is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    Canonical(Value),
    Braces([Vec<Form>; 2]),
}

/// The way down to a part of a form: at each level, whose option it is and which.
pub type Path = Vec<(Side, usize)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// The option at `place` goes, because `side` likes the one at `by` at least as much.
    Dominated { side: Side, place: usize, option: Value, by: usize, better: Value },
    /// The other side's `reply` to the option is at least as good for them as `game` was. So the
    /// option gives way to `side`'s options from there.
    Reversible { side: Side, place: usize, option: Value, reply: Value, game: Value },
    /// Nothing more applies, so the braces are the canonical form of this.
    Finished(Value),
}

pub struct Step {
    /// The whole form, before the step.
    pub form: Form,
    /// The braces that it is about.
    pub path: Path,
    pub rule: Rule,
}

impl Form {
    pub fn value(&self, store: &mut Store) -> ValueResult {
        match self {
            Self::Canonical(value) => Ok(*value),
            Self::Braces(sides) => {
                let [left, right] = sides.each_ref().map(|side| {
                    side.iter().map(|option| option.value(store)).collect::<ValueResult<_>>()
                });
                store.braces([left?, right?])
            }
        }
    }

    /// The first braces with no others inside.
    fn innermost(&mut self, path: &mut Path) -> Option<&mut Self> {
        let Self::Braces(sides) = self else { return None };
        let inner = SIDES.into_iter().find_map(|side| {
            sides[side as usize]
                .iter()
                .position(|option| matches!(option, Self::Braces(_)))
                .map(|place| (side, place))
        });
        let Some((side, place)) = inner else { return Some(self) };
        path.push((side, place));
        let Self::Braces(sides) = self else { return None };
        sides[side as usize][place].innermost(path)
    }
}

/// Works from the inside out. `None` if it takes more than `most` steps.
pub fn simplify(store: &mut Store, mut form: Form, most: usize) -> ValueResult<Option<Vec<Step>>> {
    let mut steps = Vec::new();
    while steps.len() <= most {
        let before = form.clone();
        let mut path = Path::new();
        let Some(braces) = form.innermost(&mut path) else { return Ok(Some(steps)) };
        let game = braces.value(store)?;
        let Form::Braces(sides) = braces else { break };
        let [left, right] = sides.each_ref().map(|side| {
            side.iter().map(|option| option.value(store)).collect::<ValueResult<Vec<_>>>()
        });
        let rule = next_rule(store, &[left?, right?], game)?;
        match rule {
            Rule::Dominated { side, place, .. } => {
                sides[side as usize].remove(place);
            }
            Rule::Reversible { side, place, reply, .. } => {
                let further = store.options(reply, side)?.into_iter().map(Form::Canonical);
                sides[side as usize].splice(place..=place, further);
            }
            Rule::Finished(value) => *braces = Form::Canonical(value),
        }
        steps.push(Step { form: before, path, rule });
    }
    Ok(None)
}

pub(super) fn next_rule(
    store: &mut Store,
    options: &[Vec<Value>; 2],
    game: Value,
) -> ValueResult<Rule> {
    for (side, options) in SIDES.into_iter().zip(options) {
        for (place, &option) in options.iter().enumerate().rev() {
            for (by, &better) in options.iter().enumerate() {
                if by != place && store.prefers(side, better, option)? {
                    return Ok(Rule::Dominated { side, place, option, by, better });
                }
            }
        }
    }
    for (side, options) in SIDES.into_iter().zip(options) {
        for (place, &option) in options.iter().enumerate() {
            for reply in store.options(option, side.opponent())? {
                if store.prefers(side.opponent(), reply, game)? {
                    return Ok(Rule::Reversible { side, place, option, reply, game });
                }
            }
        }
    }
    Ok(Rule::Finished(game))
}
