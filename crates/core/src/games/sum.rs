//! Games side by side. A move is a move in any one of them, and whoever has none loses.

use super::parts::{Part, PartValues, State};
use super::{Diagram, Presented};
use crate::search::{Effort, Expansion, Game, Halt, SearchHints, Shortlist, Side, Status, Verdict};
use crate::values::{Store, ValueError};
use std::{any::Any, cell::RefCell, rc::Rc};

pub struct Sum {
    parts: Rc<[Part]>,
    starter: Side,
    /// A `Store` and a `PartValues`, made when a solver first asks. Erased, so that a page links neither.
    theory: RefCell<Option<Box<dyn Any>>>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Table {
    states: Box<[State]>,
    turn: Side,
}

impl Sum {
    pub const MOST_PARTS: usize = 12;

    pub fn new(parts: Rc<[Part]>, starter: Side) -> Self {
        Self { parts, starter, theory: RefCell::new(None) }
    }

    /// Text that reads back as a sum of these parts.
    pub fn expression(parts: &[Part], states: impl IntoIterator<Item = State>) -> String {
        let term = |(part, state): (&Part, State)| match part.expression(state) {
            signed if parts.len() > 1 && signed.starts_with(['+', '-']) => format!("({signed})"),
            text => text,
        };
        parts.iter().zip(states).map(term).collect::<Vec<_>>().join("+")
    }

    fn wins(&self, table: &Table, effort: &mut Effort) -> Result<bool, ValueError> {
        let mut kept = self.theory.borrow_mut();
        let kept = kept.get_or_insert_with(|| Box::new((Store::new(0), PartValues::default())));
        let (store, worth): &mut (Store, PartValues) =
            kept.downcast_mut().expect("nothing else is kept there");
        const STEPS_A_GLANCE: u64 = 50;
        let work = effort.left().saturating_mul(STEPS_A_GLANCE).min(Store::AMPLE_WORK);
        store.allow(work);
        let values = self
            .parts
            .iter()
            .zip(&table.states)
            .map(|(part, &state)| worth.of(part, state, store, effort.watch()));
        let values = values.collect::<Result<Vec<_>, _>>();
        let wins = values
            .and_then(|values| store.total(&values))
            .and_then(|total| store.wins_starting(table.turn, total));
        effort.spend((work - store.work_left()) / STEPS_A_GLANCE).ok();
        wins
    }
}

impl Game for Sum {
    type Position = Table;
    /// The part, its own number for the move, and its state afterwards.
    type Move = (u8, u32, State);

    fn start(&self) -> Table {
        Table { states: self.parts.iter().map(Part::start).collect(), turn: self.starter }
    }

    fn status(&self, table: &Table) -> Status {
        match self.moves(table, table.turn).next() {
            Some(_) => Status::Turn(table.turn),
            None => Status::Over(-table.turn.sign()),
        }
    }

    fn moves(&self, table: &Table, side: Side) -> impl Iterator<Item = Self::Move> {
        (0..).zip(self.parts.iter().zip(&table.states)).flat_map(move |(at, (part, &state))| {
            part.moves(state, side).into_iter().map(move |(choice, next)| (at, choice, next))
        })
    }

    fn play(&self, table: &Table, side: Side, (part, _, next): Self::Move) -> Table {
        let mut states = table.states.clone();
        states[usize::from(part)] = next;
        Table { states, turn: side.opponent() }
    }
}

impl SearchHints for Sum {
    fn canonical(&self, table: &Table) -> Table {
        let states =
            self.parts.iter().zip(&table.states).map(|(part, &state)| part.canonical(state));
        Table { states: states.collect(), turn: table.turn }
    }

    fn without_turn(&self, table: Table) -> Table {
        if self.parts.iter().all(Part::is_impartial) {
            Table { turn: Side::Left, ..table }
        } else {
            table
        }
    }

    fn expand(
        &self,
        table: &Table,
        side: Side,
        shortlist: &mut Shortlist<Self::Move>,
    ) -> Expansion {
        // A good move keeps one's own moves and spoils the other's.
        let lead = |part: &Part, state| {
            part.moves(state, side).len() as i32 - part.moves(state, side.opponent()).len() as i32
        };
        for (at, (part, &state)) in (0..).zip(self.parts.iter().zip(&table.states)) {
            let before = lead(part, state);
            let promise = |next| if part.is_impartial() { 0 } else { lead(part, next) - before };
            shortlist.extend(
                part.moves(state, side)
                    .into_iter()
                    .map(|(choice, next)| (promise(next), (at, choice, next))),
            );
        }
        Expansion::Open(-1..=1)
    }

    fn by_theory(&self, table: &Table, effort: &mut Effort) -> Result<Option<Verdict>, Halt> {
        match self.wins(table, effort) {
            Ok(wins) => Ok(Some(Verdict::untimed(table.turn, wins))),
            Err(ValueError::Stopped(_)) => Err(Halt::Stopped),
            Err(_) => Ok(None),
        }
    }

    fn estimate(&self, table: &Table) -> i32 {
        let [left, right] =
            [Side::Left, Side::Right].map(|side| self.moves(table, side).count() as i64);
        super::squashed(left - right, 6)
    }

    fn size(&self, table: &Table) -> f64 {
        self.parts.iter().zip(&table.states).map(|(part, &state)| part.size(state)).sum::<f64>()
            + 3.0
    }

    fn hardness(&self, table: &Table) -> f64 {
        0.62 * self.size(table) + (self.cost() as f64).log2()
    }

    fn cost(&self) -> u64 {
        20
    }

    /// A glance lists the moves after each move, and in Hackenbush each of those walks the picture.
    fn cost_at(&self, table: &Table) -> u64 {
        let mut cost = 0;
        for (part, state) in self.parts.iter().zip(&table.states) {
            let pieces = u64::from(state.count_ones());
            cost += match part {
                Part::Dominoes(board) if !board.is_cram => pieces.pow(2) / 40,
                Part::Hackenbush(_) => pieces.pow(3) / 200,
                _ => pieces / 4,
            };
        }
        cost.max(self.cost())
    }

    fn cost_of_a_move(&self) -> u64 {
        let pictures = self.parts.iter().filter(|part| matches!(part, Part::Hackenbush(_)));
        let most_edges = pictures.map(|part| part.start().count_ones()).max().unwrap_or(0);
        u64::from(most_edges / 10).pow(2).div_ceil(4).max(1)
    }
}

impl Presented for Sum {
    fn move_name(&self, (part, choice, _): Self::Move) -> String {
        let name = self.parts[usize::from(part)].move_name(choice);
        if self.parts.len() == 1 { name } else { format!("{}:{name}", part + 1) }
    }

    fn diagram(&self, table: &Table) -> Diagram {
        Diagram::Sum(self.parts.clone(), table.states.to_vec())
    }
}
