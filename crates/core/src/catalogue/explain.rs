//! The working behind a value: its parts, a winning move, its simplification and its thermograph.

use super::Ruleset;
use super::calculator::Calculator;
use super::formula::blame;
use super::sketch::{Scene, SketchNode, canonical_tree, form_tree, scene};
use super::value_errors::ExpressionError;
use crate::base::Dyadic;
use crate::games::parts::{BoardMove, Part};
use crate::notation::{Expression, Node, Syntax, Term};
use crate::search::Side;
use crate::values::working::{Form, Rule, simplify};
use crate::values::{Loopy, Relation, SIDES, Store, Value, ValueResult};

const MOST_TERMS: usize = 12;
const MOST_MOVES: usize = 200;
/// Of a form that is drawn.
const MOST_NODES: usize = 48;
const MOST_STEPS: usize = 150;
const LONGEST_VALUE: usize = 200;
const LONGEST_IN_A_SENTENCE: usize = 60;
/// The working is a bonus, and must not keep the answer waiting.
const WORK: u64 = Store::AMPLE_WORK / 10;

#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Explanation {
    /// The value of each term. There are none if the terms are too many.
    pub terms: Vec<TermValue>,
    /// How each side wins if it starts.
    pub winning_moves: [Option<WinningMove>; 2],
    /// The form, then each step. There are none if it is too large to draw.
    pub scenes: Vec<Scene>,
    pub canonical: Vec<SketchNode>,
    /// Each wall's corners, as a temperature and a value.
    pub walls: [Vec<(Dyadic, Dyadic)>; 2],
    /// How the game compares with its left stop and its right.
    pub at_stops: Option<[Relation; 2]>,
    /// The same game, as the catalogue can play it.
    pub playable: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct TermValue {
    pub value: Option<String>,
    /// Of a grid, in the order of `Dominoes::regions`.
    pub regions: Vec<Option<String>>,
}

/// A move that wins. Each value in it is `None` if it is too long for a sentence.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum WinningMove {
    /// To an option of the whole game.
    To(Option<String>),
    /// In one term of a sum, and what the whole is worth then.
    InTerm { from: Option<String>, to: Option<String>, leaves: Option<String> },
    /// The part is counted from 1, and is given only if there are several.
    OnBoard { played: BoardMove, part: Option<u32>, leaves: Option<String> },
}

/// What a simplification starts from.
pub(super) enum FirstForm {
    AsTyped,
    OptionsSimplified,
    Board,
    Canonical,
    Sum,
}

/// A term of the sum, with the moves in it.
struct Summand {
    value: Value,
    part: Option<Part>,
    /// Each side's options, with the moves on a board that lead to them.
    moves: [Vec<(Option<BoardMove>, Value)>; 2],
}

/// The board that a term stands for, with any minus sign carried out.
pub fn board_of(term: Term) -> Option<Part> {
    let Syntax::Board(call) = &term.node.syntax else { return None };
    Part::read(call)?.ok().map(|part| if term.is_negated { part.negative() } else { part })
}

impl Calculator<'_, '_> {
    /// As much as can be worked out quickly, once `expression` has been evaluated.
    #[doc(hidden)]
    pub fn explain(&mut self, expression: &Expression) -> Result<Explanation, ExpressionError> {
        let game = self.game(expression)?;
        let mut found = Explanation::default();
        let terms = expression.terms();
        let terms = if terms.len() <= MOST_TERMS { &terms[..] } else { &[] };
        self.allow(2 * WORK);
        for &term in terms {
            let game = self.term(expression, term);
            let value = game.and_then(|game| game.text(&mut self.store, LONGEST_VALUE).ok()?);
            found.terms.push(TermValue {
                value,
                regions: board_of(term).map(|part| self.regions(&part)).unwrap_or_default(),
            });
        }
        let Some(total) = game.as_short() else { return Ok(found) };
        self.allow(WORK);
        let store = &mut self.store;
        found.canonical = canonical_tree(store, total);
        found.walls =
            store.thermograph(total).map(|thermograph| thermograph.corners()).unwrap_or_default();
        let [left, right] = SIDES.map(|side| {
            let stop = store.closed(store.stop(total, side));
            store.compare(total, stop).ok()
        });
        found.at_stops = left.zip(right).map(Into::into);

        self.allow(2 * WORK);
        let summands: Vec<Summand> = terms
            .iter()
            .map(|&term| self.summand(expression, term))
            .collect::<Option<_>>()
            .unwrap_or_default();
        found.playable = self.playable(terms, &summands);
        self.allow(WORK);
        found.winning_moves = SIDES.map(|side| self.winning_move(side, total, &summands));
        self.allow(WORK);
        found.scenes = self.scenes(expression, total, &summands).unwrap_or_default();
        Ok(found)
    }

    fn term(&mut self, expression: &Expression, term: Term) -> Option<Loopy> {
        let found = self.remembered(&term.typed(), expression, |evaluator| {
            let game = evaluator.game(term.node)?;
            if !term.is_negated {
                return Ok(game);
            }
            game.negative(evaluator.store).map_err(|error| blame(expression, term.node, error))
        });
        found.ok()
    }

    fn regions(&mut self, part: &Part) -> Vec<Option<String>> {
        let Part::Dominoes(board) = part else { return Vec::new() };
        let label = |region| {
            self.part_values
                .of_region(board, region, &mut self.store, self.watch)
                .ok()
                .and_then(|value| self.store.text(value, 40))
        };
        board.regions(board.free).into_iter().map(label).collect()
    }

    fn summand(&mut self, expression: &Expression, term: Term) -> Option<Summand> {
        let value = self.term(expression, term)?.as_short()?;
        let part = board_of(term).filter(|part| {
            SIDES.iter().all(|&side| part.moves(part.start(), side).len() <= MOST_MOVES)
        });
        let mut moves = [Vec::new(), Vec::new()];
        for (side, moves) in SIDES.into_iter().zip(&mut moves) {
            match (&part, &term.node.syntax) {
                (Some(part), _) => {
                    for (choice, next) in part.moves(part.start(), side) {
                        moves.push((
                            part.board_move(choice),
                            self.part_values.of(part, next, &mut self.store, self.watch).ok()?,
                        ));
                    }
                }
                (_, Syntax::Braces(sides)) if !term.is_negated => {
                    for option in &sides[side as usize] {
                        moves.push((
                            None,
                            self.with_evaluator(expression, |evaluator| evaluator.short(option))
                                .ok()?,
                        ));
                    }
                }
                _ => moves.extend(
                    self.store
                        .listed_options(value, side, MOST_MOVES as u64)
                        .into_iter()
                        .map(|option| (None, option)),
                ),
            }
        }
        Some(Summand { value, part, moves })
    }

    fn playable(&mut self, terms: &[Term], summands: &[Summand]) -> Option<String> {
        let has_board = |syntax: &Syntax| matches!(syntax, Syntax::Board(_));
        let term = |(term, summand): (&Term, &Summand)| match summand.part {
            None if term.node.contains(&has_board) => {
                Some(format!("({})", self.store.text(summand.value, 4000)?))
            }
            _ => Some(format!("({})", term.typed())),
        };
        let sum = terms.iter().zip(summands).map(term).collect::<Option<Vec<_>>>()?.join("+");
        sum.parse::<Ruleset>().ok().map(|game| game.to_string())
    }

    /// In terms of what was typed if that can be afforded, and else of the canonical form.
    fn winning_move(
        &mut self,
        side: Side,
        total: Value,
        summands: &[Summand],
    ) -> Option<WinningMove> {
        let store = &mut self.store;
        if !store.wins_starting(side, total).ok()? {
            return None;
        }
        if let Ok(Some(how)) = move_in_a_part(store, side, total, summands) {
            return Some(how);
        }
        store.allow(WORK);
        let options = store.first_options(total, side, u16::MAX.into());
        let option = options
            .into_iter()
            .find(|&option| store.prefers(side, option, Value::ZERO) == Ok(true))?;
        Some(WinningMove::To(store.text(option, LONGEST_IN_A_SENTENCE)))
    }

    /// Braces as they were typed, while there is room to draw them.
    fn typed_form(
        &mut self,
        expression: &Expression,
        node: &Node,
        room: &mut usize,
    ) -> Option<Form> {
        *room = room.checked_sub(1)?;
        let Syntax::Braces(sides) = &node.syntax else {
            let value = self.with_evaluator(expression, |evaluator| evaluator.short(node));
            return value.ok().map(Form::Canonical);
        };
        let [left, right] = sides.each_ref().map(|side| {
            side.iter()
                .map(|option| self.typed_form(expression, option, room))
                .collect::<Option<_>>()
        });
        Some(Form::Braces([left?, right?]))
    }

    /// `None` if the form is too large to draw, or its steps are too many.
    fn scenes(
        &mut self,
        expression: &Expression,
        total: Value,
        summands: &[Summand],
    ) -> Option<Vec<Scene>> {
        let root = expression.root();
        let is_in_braces = matches!(root.syntax, Syntax::Braces(_));
        let mut room = MOST_NODES;
        let typed = if is_in_braces { self.typed_form(expression, root, &mut room) } else { None };
        let first = match summands {
            _ if typed.is_some() => FirstForm::AsTyped,
            _ if is_in_braces => FirstForm::OptionsSimplified,
            [Summand { part: Some(_), .. }] => FirstForm::Board,
            [_] => FirstForm::Canonical,
            _ => FirstForm::Sum,
        };
        let store = &mut self.store;
        let form = typed.or_else(|| form_of_sum(store, total, summands))?;
        let mut scenes = vec![Scene { tree: form_tree(store, &form), sentence: first.to_string() }];
        for step in simplify(store, form, MOST_STEPS).ok()?? {
            // Inner braces that were canonical as typed, and have no other name, need no step.
            let is_idle = !step.path.is_empty()
                && matches!(step.rule, Rule::Finished(value) if store.as_closed(value).is_none());
            if !is_idle {
                scenes.push(scene(store, &step));
            }
        }
        Some(scenes)
    }
}

fn move_in_a_part(
    store: &mut Store,
    side: Side,
    total: Value,
    summands: &[Summand],
) -> ValueResult<Option<WinningMove>> {
    let is_sum = summands.len() > 1;
    for (number, summand) in (1..).zip(summands) {
        // The negative of the other parts, which an option must match to win.
        let needed = store.difference(summand.value, total)?;
        for (played, option) in &summand.moves[side as usize] {
            if !store.prefers(side, *option, needed)? {
                continue;
            }
            let leaves = store.difference(*option, needed)?;
            let [from, to, leaves] = [summand.value, *option, leaves]
                .map(|value| store.text(value, LONGEST_IN_A_SENTENCE));
            return Ok(Some(match played.clone() {
                Some(played) => {
                    WinningMove::OnBoard { played, part: is_sum.then_some(number), leaves }
                }
                None if is_sum => WinningMove::InTerm { from, to, leaves },
                None => WinningMove::To(to),
            }));
        }
    }
    Ok(None)
}

/// With each value among the options once. `None` if that is too large to draw.
fn form_of_sum(store: &mut Store, total: Value, summands: &[Summand]) -> Option<Form> {
    let mut sides = [Vec::new(), Vec::new()];
    for summand in summands {
        let rest = store.difference(total, summand.value).ok()?;
        for (side, moves) in summand.moves.iter().enumerate() {
            for &(_, option) in moves {
                let option = Form::Canonical(store.sum(option, rest).ok()?);
                if !sides[side].contains(&option) {
                    sides[side].push(option);
                }
                if sides[0].len() + sides[1].len() > MOST_NODES {
                    return None;
                }
            }
        }
    }
    (!summands.is_empty()).then_some(Form::Braces(sides))
}
