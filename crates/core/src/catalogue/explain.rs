//! The working behind a value: its parts, a winning move, its simplification and its thermograph.

use super::Ruleset;
use super::calculator::Calculator;
use super::sketch::{Scene, SketchNode, canonical_tree, form_tree, quoted, scene};
use crate::base::Dyadic;
use crate::games::parts::{Hackenbush, Part};
use crate::notation::{Expression, NotationError, Syntax, Term};
use crate::search::Side;
use crate::values::working::{Form, Rule, simplify};
use crate::values::{Relation, SIDES, Store, Value, ValueError, ValueResult};

const MOST_TERMS: usize = 12;
const MOST_MOVES: usize = 200;
/// Of a form that is drawn.
const MOST_NODES: usize = 48;
const MOST_STEPS: usize = 150;
const LONGEST_VALUE: usize = 200;
/// The working is a bonus, and must not keep the answer waiting.
const WORK: u64 = Store::AMPLE_WORK / 10;

#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Explanation {
    /// The value of each term. There are none if the terms are too many.
    pub terms: Vec<TermValue>,
    /// How each side wins if it starts, as in "by moving to `0`".
    pub winning_moves: [Option<String>; 2],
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

/// A term of the sum, with the moves in it.
struct Summand {
    value: Value,
    part: Option<Part>,
    /// Each side's options, with the names that they have on a board.
    moves: [Vec<(Option<String>, Value)>; 2],
}

/// The board that a term stands for, with any minus sign carried out.
pub fn board_of(term: Term) -> Option<Part> {
    let Syntax::Board(call) = &term.expression.syntax else { return None };
    Part::read(call)?.ok().map(|part| if term.is_negated { part.negative() } else { part })
}

impl Calculator<'_, '_> {
    /// As much as can be worked out quickly, once `text` has been evaluated.
    pub fn explain(&mut self, text: &str) -> Result<Explanation, NotationError> {
        let (expression, game): (Expression, _) =
            (text.parse()?, self.about(text, |_, game| Ok(game))?);
        let (mut found, terms) = (Explanation::default(), expression.terms());
        let terms = if terms.len() <= MOST_TERMS { &terms[..] } else { &[] };
        self.allow(2 * WORK);
        for &term in terms {
            let value = self.value(&term.typed(text), LONGEST_VALUE).ok().flatten();
            found.terms.push(TermValue {
                value,
                regions: board_of(term).map(|part| self.regions(&part)).unwrap_or_default(),
            });
        }
        let Some(total) = game.as_short() else { return Ok(found) };
        self.allow(WORK);
        let store = &mut self.store;
        found.canonical = canonical_tree(store, total);
        found.walls = store.thermograph(total).map(|it| it.corners()).unwrap_or_default();
        let [left, right] = SIDES.map(|side| {
            let stop = store.closed(store.stop(total, side));
            store.compare(total, stop).ok()
        });
        found.at_stops = left.zip(right).map(Into::into);

        self.allow(2 * WORK);
        let summands: Vec<Summand> = terms
            .iter()
            .map(|&term| self.summand(text, term))
            .collect::<Option<_>>()
            .unwrap_or_default();
        found.playable = self.playable(text, terms, &summands);
        self.allow(WORK);
        found.winning_moves = SIDES.map(|side| self.winning_move(side, total, &summands));
        self.allow(WORK);
        found.scenes = self.scenes(text, &expression, total, &summands).unwrap_or_default();
        Ok(found)
    }

    fn regions(&mut self, part: &Part) -> Vec<Option<String>> {
        let Part::Dominoes(board) = part else { return Vec::new() };
        let label = |region| {
            self.part_values
                .of_region(board, region, &mut self.store, self.watch)
                .ok()
                .and_then(|it| self.store.text(it, 40))
        };
        board.regions(board.free).into_iter().map(label).collect()
    }

    fn summand(&mut self, text: &str, term: Term) -> Option<Summand> {
        let value = self.about(&term.typed(text), |_, game| Ok(game)).ok()?.as_short()?;
        let part = board_of(term).filter(|part| {
            SIDES.iter().all(|&side| part.moves(part.start(), side).len() <= MOST_MOVES)
        });
        let mut moves = [Vec::new(), Vec::new()];
        for (side, moves) in SIDES.into_iter().zip(&mut moves) {
            match (&part, &term.expression.syntax) {
                (Some(part), _) => {
                    for (choice, next) in part.moves(part.start(), side) {
                        moves.push((
                            Some(part.move_name(choice)),
                            self.part_values.of(part, next, &mut self.store, self.watch).ok()?,
                        ));
                    }
                }
                (_, Syntax::Braces(sides)) if !term.is_negated => {
                    for option in &sides[side as usize] {
                        moves.push((
                            None,
                            self.with_formula(text, |formula| formula.short(option)).ok()?,
                        ));
                    }
                }
                _ => moves.extend(
                    self.store
                        .listed_options(value, side, MOST_MOVES as u64)
                        .into_iter()
                        .map(|it| (None, it)),
                ),
            }
        }
        Some(Summand { value, part, moves })
    }

    fn playable(&mut self, text: &str, terms: &[Term], summands: &[Summand]) -> Option<String> {
        let has_board = |syntax: &Syntax| matches!(syntax, Syntax::Board(_));
        let term = |(term, summand): (&Term, &Summand)| match summand.part {
            None if term.expression.contains(&has_board) => {
                Some(format!("({})", self.store.text(summand.value, 4000)?))
            }
            _ => Some(format!("({})", term.typed(text))),
        };
        let sum = terms.iter().zip(summands).map(term).collect::<Option<Vec<_>>>()?.join("+");
        sum.parse::<Ruleset>().ok().map(|game| game.to_string())
    }

    /// In terms of what was typed if that can be afforded, and else of the canonical form.
    fn winning_move(&mut self, side: Side, total: Value, summands: &[Summand]) -> Option<String> {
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
        Some(format!("by moving to {}", quoted(store, option)))
    }

    /// Braces as they were typed, while there is room to draw them.
    fn typed_form(
        &mut self,
        text: &str,
        expression: &Expression,
        room: &mut usize,
    ) -> Option<Form> {
        *room = room.checked_sub(1)?;
        let Syntax::Braces(sides) = &expression.syntax else {
            return self
                .with_formula(text, |formula| formula.short(expression))
                .ok()
                .map(Form::Canonical);
        };
        let [left, right] = sides.each_ref().map(|side| {
            side.iter().map(|it| self.typed_form(text, it, room)).collect::<Option<_>>()
        });
        Some(Form::Braces([left?, right?]))
    }

    fn scenes(
        &mut self,
        text: &str,
        expression: &Expression,
        total: Value,
        summands: &[Summand],
    ) -> ValueResult<Vec<Scene>> {
        let typed = matches!(expression.syntax, Syntax::Braces(_))
            .then(|| self.typed_form(text, expression, &mut { MOST_NODES }));
        let store = &mut self.store;
        let opening = match (&typed, summands) {
            (Some(Some(_)), _) => {
                "This is the form as it was typed. Left’s options lean left, and Right’s lean right."
            }
            (Some(None), _) => {
                "The form is large, so each of its options has been simplified already."
            }
            (_, [Summand { part: Some(_), .. }]) => {
                "These are the values of the positions that each player can move to."
            }
            (_, [_]) => {
                "This is already a canonical form. Left’s options lean left, and Right’s lean right."
            }
            _ => {
                "A move in a sum is a move in any one part. These are the values that such moves lead to."
            }
        };
        let form = typed.flatten().map_or_else(|| form_of_sum(store, total, summands), Ok)?;
        let mut scenes =
            vec![Scene { tree: form_tree(store, &form), sentence: opening.to_owned() }];
        for step in simplify(store, form, MOST_STEPS)?.ok_or(ValueError::Limit("steps"))? {
            // Inner braces that were canonical as typed, and have no other name, need no step.
            let is_idle = !step.path.is_empty()
                && matches!(step.rule, Rule::Finished(it) if store.as_closed(it).is_none());
            scenes.extend((!is_idle).then(|| scene(store, &step)));
        }
        Ok(scenes)
    }
}

fn move_in_a_part(
    store: &mut Store,
    side: Side,
    total: Value,
    summands: &[Summand],
) -> ValueResult<Option<String>> {
    for (number, summand) in (1..).zip(summands) {
        let needed = store.difference(summand.value, total)?;
        for (name, option) in &summand.moves[side as usize] {
            if store.prefers(side, *option, needed)? {
                let left = store.difference(*option, needed)?;
                let [from, to, left] = [summand.value, *option, left].map(|it| quoted(store, it));
                let name = name
                    .as_ref()
                    .zip(summand.part.as_ref())
                    .map(|(name, part)| in_words(part, name));
                return Ok(Some(match (name, summands.len()) {
                    (Some(name), 1) => format!("by {name}, which leaves {left}"),
                    (Some(name), _) => {
                        format!("by {name} in part {number}, which leaves {left}")
                    }
                    (None, 1) => format!("by moving to {to}"),
                    (None, _) => format!("by moving from {from} to {to}, which leaves {left}"),
                }));
            }
        }
    }
    Ok(None)
}

/// A move from the start of a board, for someone who sees the board and does not know the names of its moves.
fn in_words(part: &Part, name: &str) -> String {
    let (first, second) = name.split_once('-').unwrap_or((name, ""));
    let edge = |graph: &Hackenbush| {
        graph.edges.get(name.get(1..)?.parse::<usize>().ok()?.checked_sub(1)?).map(|it| it.ends)
    };
    let heap = |sizes: Vec<u32>| sizes.get(usize::from(first.bytes().next()? - b'a')).copied();
    let words = match part {
        Part::Dominoes(_) => Some(format!("covering {first} and {second}")),
        Part::Hackenbush(graph) => {
            edge(graph).map(|[from, to]| format!("cutting the edge from {from} to {to}"))
        }
        Part::Toads(_) => Some(format!("moving from square {name}")),
        Part::Kayles(_) if second.is_empty() => Some(format!("knocking down pin {name}")),
        Part::Kayles(_) => Some(format!("knocking down pins {first} and {second}")),
        Part::Nim(heaps) => heap(heaps.sizes(part.start()))
            .map(|size| format!("taking {second} from the heap of {size}")),
        Part::Form(_) => None,
    };
    words.unwrap_or_else(|| format!("playing {name}"))
}

/// With each value among the options once.
fn form_of_sum(store: &mut Store, total: Value, summands: &[Summand]) -> ValueResult<Form> {
    let mut sides = [Vec::new(), Vec::new()];
    for summand in summands {
        let rest = store.difference(total, summand.value)?;
        for (side, moves) in summand.moves.iter().enumerate() {
            for &(_, option) in moves {
                let option = Form::Canonical(store.sum(option, rest)?);
                if !sides[side].contains(&option) {
                    sides[side].push(option);
                }
                if sides[0].len() + sides[1].len() > MOST_NODES {
                    return Err(ValueError::Limit("drawing"));
                }
            }
        }
    }
    if summands.is_empty() { Err(ValueError::Limit("drawing")) } else { Ok(Form::Braces(sides)) }
}
