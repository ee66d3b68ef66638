//! From an expression to a sum that can be played.

use super::explain::board_of;
use super::formula::{Evaluator, Fault, blame, unknown};
use super::value_errors::{ExpressionError, ExpressionErrorKind};
use crate::games::Sum;
use crate::games::parts::{Form, Part};
use crate::notation::{Call, Expression, Syntax, Term};
use crate::values::{Store, Value, ValueResult};

/// It is done on the page's own thread.
const WORK: u64 = 3_000_000;

pub(super) fn read_parts(text: &str) -> Result<Vec<Part>, ExpressionError> {
    let expression: &Expression = &text.parse()?;
    let terms = expression.terms();
    if terms.len() > Sum::MOST_PARTS {
        let fault = Fault::Board(ExpressionErrorKind::TooManyParts);
        return Err(blame(expression, expression.root(), fault));
    }
    // A board that is a term never gets this far, unless it is faulty.
    let boards = &mut |call: &Call, _: &mut Store| {
        Err(Fault::Board(match Part::read(call) {
            None => unknown(call),
            Some(Err(error)) => error.into(),
            Some(Ok(_)) => ExpressionErrorKind::BoardNotATerm,
        }))
    };
    let evaluator = &mut Evaluator { expression, store: &mut Store::new(WORK), boards };
    let mut parts = Vec::new();
    for term in terms {
        parts.push(match board_of(term) {
            Some(board) => board,
            None => Part::Form(form(evaluator, term)?),
        });
    }
    Ok(parts)
}

/// Braces keep the options that were typed. Anything else is played in its canonical form.
fn form(evaluator: &mut Evaluator, term: Term) -> Result<Form, ExpressionError> {
    let value = evaluator.short(term.node)?;
    let made = if let Syntax::Braces(sides) = &term.node.syntax {
        let mut options = [Vec::new(), Vec::new()];
        for (options, side) in options.iter_mut().zip(sides) {
            for option in side {
                options.push(evaluator.short(option)?);
            }
        }
        form_with_options(evaluator.store, options, term.is_negated)
    } else {
        canonical_form(evaluator.store, value, term.is_negated)
    };
    made.map_err(|error| blame(evaluator.expression, term.node, error))
}

fn form_with_options(
    store: &mut Store,
    mut options: [Vec<Value>; 2],
    is_negated: bool,
) -> ValueResult<Form> {
    if is_negated {
        options.reverse();
        for option in options.iter_mut().flatten() {
            *option = store.negative(*option)?;
        }
    }
    Form::with_options(options, store)
}

fn canonical_form(store: &mut Store, value: Value, is_negated: bool) -> ValueResult<Form> {
    let value = if is_negated { store.negative(value)? } else { value };
    Form::canonical(value, store)
}
