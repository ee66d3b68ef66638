//! A loopy game as text that reads back as the same game.

use super::loopy::{Node, Shared};
use super::{Loopy, Relation, SIDES, Store, Value, ValueError, ValueResult};
use crate::base::Dyadic;
use crate::search::Side;

impl Loopy {
    /// By its usual name if it has one, and else by its form. `None` if that is longer than `longest`.
    pub fn text(&self, store: &mut Store, longest: usize) -> ValueResult<Option<String>> {
        if let Some(short) = self.as_short() {
            return Ok(store.text(short, longest));
        }
        // If each side has a pass that the other cannot take away, nothing that is added can matter.
        let keeps_a_pass = |side: Side| {
            self.loops.iter().any(|Shared(node)| {
                node.passes[side as usize] && node.options[side.opponent() as usize].is_empty()
            })
        };
        if SIDES.into_iter().all(keeps_a_pass) {
            return Ok(Some("dud".to_owned()));
        }
        if self.is_stopper()
            && let Some(name) = self.usual_name(store)?
        {
            return Ok(Some(name));
        }
        let mut terms = Vec::new();
        if let Some(board) = &self.board {
            let sign = if board.is_negated { "-" } else { "" };
            terms.push(Some(format!("{sign}{}", board.rules)));
        }
        for Shared(node) in &self.loops {
            let alone = Self { loops: vec![Shared(node.clone())], ..Value::ZERO.into() };
            terms.push(if alone == *self {
                self.form(node, store, longest)?
            } else {
                alone.text(store, longest)?
            });
        }
        if self.short != Value::ZERO {
            terms.push(store.text(self.short, longest));
        }
        Ok(terms
            .into_iter()
            .collect::<Option<Vec<_>>>()
            .map(|terms| terms.join(" + "))
            .filter(|text| text.len() <= longest))
    }

    fn form(&self, node: &Node, store: &mut Store, longest: usize) -> ValueResult<Option<String>> {
        let mut sides = Vec::new();
        for (options, passes) in node.options.iter().zip(node.passes) {
            let texts = options
                .iter()
                .map(|option| option.text(store, longest))
                .collect::<ValueResult<Option<Vec<_>>>>()?;
            sides.push(texts.map(|texts| {
                texts
                    .into_iter()
                    .chain(passes.then(|| "pass".to_owned()))
                    .collect::<Vec<_>>()
                    .join(",")
            }));
        }
        Ok(sides
            .into_iter()
            .collect::<Option<Vec<_>>>()
            .map(|sides| format!("{{{}}}", sides.join("|"))))
    }

    /// On, off, or a number with over or under or nothing added.
    fn usual_name(&self, store: &mut Store) -> ValueResult<Option<String>> {
        let mut numbers = vec![store.stop(self.short, Side::Left)];
        for option in
            self.loops.iter().flat_map(|Shared(node)| node.options.iter().flatten()).take(4)
        {
            numbers.push(numbers[0].plus(store.stop(option.short, Side::Left))?);
        }
        if self.board.is_some() {
            let floor = match self.floor(store) {
                Err(ValueError::Work { .. }) => return Ok(None),
                found => found?.unwrap_or(0),
            };
            numbers = vec![Dyadic::integer(floor), Dyadic::integer(floor + 1)];
        }
        numbers.dedup();
        let mut names = vec![
            (Self::on(store, Side::Left)?, "on".to_owned()),
            (Self::on(store, Side::Right)?, "off".to_owned()),
        ];
        for number in numbers {
            let short = store.closed(number);
            let prefix = if number == Dyadic::ZERO { String::new() } else { number.to_string() };
            names.push((short.into(), number.to_string()));
            for (side, name) in SIDES.into_iter().zip(["over", "under"]) {
                names.push((Self { short, ..Self::over(store, side)? }, format!("{prefix}{name}")));
            }
        }
        for (game, name) in names {
            match self.compare(&game, store) {
                Ok(Relation::Equal) => return Ok(Some(name)),
                Ok(_) | Err(ValueError::Limit(_) | ValueError::Work { .. }) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(None)
    }
}
