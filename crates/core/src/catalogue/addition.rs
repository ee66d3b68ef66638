//! From an expression to a sum that can be played.

use super::explain::board_of;
use super::formula::{Fault, Formula, unknown};
use crate::games::Sum;
use crate::games::parts::{Form, Part};
use crate::notation::{Call, Expression, NotationError, Syntax, Term};
use crate::values::{Store, Value, ValueResult};

/// It is done on the page's own thread.
const WORK: u64 = 3_000_000;

pub(super) fn read_parts(text: &str) -> Result<Vec<Part>, NotationError> {
    let expression: Expression = text.parse()?;
    let boards = &mut |call: &Call, _: &mut Store| {
        let why =
            "A board can be played only as a term of the sum, not inside braces or a function.";
        Err(Fault::Board(
            Part::read(call)
                .map_or_else(|| unknown(call), |part| part.err().unwrap_or(why.to_owned())),
        ))
    };
    let formula = &mut Formula { text, store: &mut Store::new(WORK), boards };
    match expression.terms() {
        terms if terms.len() > Sum::MOST_PARTS => Err(formula.blame(
            &expression,
            Fault::Board(format!("This is past the limit for play: {} parts.", Sum::MOST_PARTS)),
        )),
        terms => terms
            .into_iter()
            .map(|term| board_of(term).map_or_else(|| form(formula, term).map(Part::Form), Ok))
            .collect(),
    }
}

fn form(
    formula: &mut Formula,
    Term { expression, is_negated }: Term,
) -> Result<Form, NotationError> {
    let signed = |store: &mut Store, value: Value| {
        if is_negated { store.negative(value) } else { Ok(value) }
    };
    let value = formula.short(expression)?;
    let made = if let Syntax::Braces(sides) = &expression.syntax {
        let [left, right] = sides
            .each_ref()
            .map(|side| side.iter().map(|it| formula.short(it)).collect::<Result<Vec<_>, _>>());
        let sides = if is_negated { [right?, left?] } else { [left?, right?] };
        let [left, right] = sides.map(|side| {
            side.into_iter().map(|it| signed(formula.store, it)).collect::<ValueResult<Vec<_>>>()
        });
        left.and_then(|left| Form::with_options([left, right?], formula.store))
    } else {
        signed(formula.store, value).and_then(|value| Form::canonical(value, formula.store))
    };
    made.map_err(|error| formula.blame(expression, error))
}
