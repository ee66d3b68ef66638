//! Games in which a player may pass. A pass is the only loop that the notation can write, and sums
//! make no other, so such a game is a finite tree whose nodes may have passes. Beside it there may be
//! one [`LoopyBoard`].

use super::loopy_board::{LoopyBoard, SignedBoard};
use super::{
    GameResult, Limit, Relation, SIDES, Store, Unsupported, Value, ValueError, ValueResult,
};
use crate::base::Dyadic;
use crate::search::retrograde::Graph;
use crate::search::{Side, Status};
use rustc_hash::FxHashMap;
use std::rc::Rc;

const MOST_POSITIONS: usize = 400_000;

#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Node {
    pub options: [Vec<Loopy>; 2],
    pub passes: [bool; 2],
}

/// A sum: some games with passes in them, and a short game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Loopy {
    pub(super) loops: Vec<Shared>,
    pub(super) short: Value,
    pub(super) board: Option<SignedBoard>,
}

/// Compared by address, so that a position is quick to look up.
#[derive(Clone, Debug)]
pub(super) struct Shared(pub Rc<Node>);

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Shared {}

impl std::hash::Hash for Shared {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        Rc::as_ptr(&self.0).hash(hasher);
    }
}

impl From<Value> for Loopy {
    fn from(short: Value) -> Self {
        Self { loops: Vec::new(), short, board: None }
    }
}

impl Loopy {
    pub fn braces(
        store: &mut Store,
        options: [Vec<Self>; 2],
        passes: [bool; 2],
    ) -> ValueResult<Self> {
        if options.iter().flatten().any(|option| option.board.is_some()) {
            return Err(Unsupported::LoopyBoard.into());
        }
        let shorts = options
            .each_ref()
            .map(|side| side.iter().map(Self::as_short).collect::<Option<Vec<_>>>());
        match shorts {
            [Some(left), Some(right)] if passes == [false; 2] => {
                store.braces([left, right]).map(Self::from)
            }
            _ => Ok(Self {
                loops: vec![Shared(Rc::new(Node { options, passes }))],
                ..Value::ZERO.into()
            }),
        }
    }

    pub fn of_board(rules: Rc<dyn LoopyBoard>) -> Self {
        Self { board: Some(SignedBoard { rules, is_negated: false }), ..Value::ZERO.into() }
    }

    /// On for Left and off for Right: only that side can move, and it can pass for ever.
    pub fn on(store: &mut Store, side: Side) -> ValueResult<Self> {
        Self::braces(store, Default::default(), SIDES.map(|mover| mover == side))
    }

    /// Over for Left, {0|pass}, and under for Right.
    pub fn over(store: &mut Store, side: Side) -> ValueResult<Self> {
        let options =
            SIDES.map(|mover| if mover == side { vec![Value::ZERO.into()] } else { Vec::new() });
        Self::braces(store, options, SIDES.map(|mover| mover != side))
    }

    /// ↑ + ↑² + … without end, which is {pass|∗}.
    pub fn up_sum(store: &mut Store) -> ValueResult<Self> {
        let star = store.nimber(1).into();
        Self::braces(store, [Vec::new(), vec![star]], [true, false])
    }

    /// The limit of the powers of ↑, which is {0 | ∗ less that endless sum}.
    pub fn up_power(store: &mut Store) -> ValueResult<Self> {
        let right = Self { short: store.nimber(1), ..Self::up_sum(store)?.negative(store)? };
        Self::braces(store, [vec![Value::ZERO.into()], vec![right]], [false; 2])
    }

    /// {0 || 0 | −G}
    pub fn tiny(&self, store: &mut Store) -> ValueResult<Self> {
        let mut game = self.negative(store)?;
        for _ in 0..2 {
            game = Self::braces(store, [vec![Value::ZERO.into()], vec![game]], [false; 2])?;
        }
        Ok(game)
    }

    pub fn as_short(&self) -> Option<Value> {
        (self.loops.is_empty() && self.board.is_none()).then_some(self.short)
    }

    pub fn total(store: &mut Store, terms: Vec<Self>) -> ValueResult<Self> {
        let short = store.total(&terms.iter().map(|term| term.short).collect::<Vec<_>>())?;
        let mut boards = terms.iter().filter_map(|term| term.board.clone());
        let (board, None) = (boards.next(), boards.next()) else {
            return Err(Unsupported::LoopyBoard.into());
        };
        let loops: Vec<Shared> = terms.into_iter().flat_map(|term| term.loops).collect();
        if loops.len() > 64 {
            Err(ValueError::Limit(Limit::LoopyTerms))
        } else {
            Ok(Self { loops, short, board })
        }
    }

    pub fn negative(&self, store: &mut Store) -> ValueResult<Self> {
        let mut loops = Vec::new();
        for Shared(node) in &self.loops {
            store.spend(2000)?;
            let [left, right] = node.options.each_ref().map(|side| {
                side.iter().map(|option| option.negative(store)).collect::<ValueResult<Vec<_>>>()
            });
            loops.push(Shared(Rc::new(Node {
                options: [right?, left?],
                passes: [node.passes[1], node.passes[0]],
            })));
        }
        Ok(Self {
            loops,
            short: store.negative(self.short)?,
            board: self.board.as_ref().map(SignedBoard::negative),
        })
    }

    /// Those outside any board.
    pub(super) fn options(&self, store: &mut Store, side: Side) -> ValueResult<Vec<Self>> {
        let mut options = Vec::new();
        for (at, Shared(node)) in self.loops.iter().enumerate() {
            if node.passes[side as usize] {
                options.push(self.clone());
            }
            for option in &node.options[side as usize] {
                let loops = [&self.loops[..at], &option.loops, &self.loops[at + 1..]].concat();
                options.push(Self { loops, ..store.sum(self.short, option.short)?.into() });
            }
        }
        let shorts = store.options(self.short, side)?.into_iter();
        Ok(options
            .into_iter()
            .chain(shorts.map(|short| Self { loops: self.loops.clone(), ..short.into() }))
            .collect())
    }

    /// More than any finite advantage that the loops can give.
    fn reach(&self, store: &Store) -> f64 {
        let of_option = |option: &Self| {
            option.reach(store)
                + SIDES
                    .iter()
                    .map(|&side| store.stop(option.short, side).to_f64().abs())
                    .sum::<f64>()
        };
        self.loops
            .iter()
            .map(|Shared(node)| {
                2.0 + node.options.iter().flatten().map(of_option).fold(0.0, f64::max)
            })
            .sum()
    }

    /// How the game goes for Left if Left starts, and for Right if Right starts, by retrograde analysis.
    pub fn results(&self, store: &mut Store) -> ValueResult<[GameResult; 2]> {
        if let Some(board) = &self.board {
            return board.results_in_sum(&Self { board: None, ..self.clone() }, store);
        }
        let start = self.with_lead_capped(store);
        let mut positions = PositionGraph::default();
        let mut starts = [0; 2];
        for side in SIDES {
            starts[side as usize] = positions.number(start.clone(), side, store)?;
        }
        positions.explore(store)?;
        let verdicts = positions.graph.analyse();
        Ok(SIDES.map(|side| match verdicts[starts[side as usize] as usize].score * side.sign() {
            1.. => GameResult::Win,
            0 => GameResult::Draw,
            ..0 => GameResult::Loss,
        }))
    }

    /// A lead that no finite part of the loops can undo is as good as any larger one.
    fn with_lead_capped(&self, store: &mut Store) -> Self {
        let reach = self.reach(store).ceil() + 2.0;
        for side in SIDES {
            if store.stop(self.short, side.opponent()).signed(side.sign()).to_f64() > reach {
                let short = store.closed(Dyadic::integer(reach as i64).signed(side.sign()));
                return Self { short, ..self.clone() };
            }
        }
        self.clone()
    }

    /// Which pairs of passes some position of it has: neither, Left's, Right's or both, as bits.
    fn pass_patterns(&self) -> u8 {
        let of_node = |Shared(node): &Shared| {
            let own = 1 << (u8::from(node.passes[0]) + 2 * u8::from(node.passes[1]));
            node.options.iter().flatten().fold(own, |all, option| all | option.pass_patterns())
        };
        let combined = |a: u8, b: u8| {
            let pairs = (0..4).flat_map(|x| (0..4).map(move |y| (x, y)));
            pairs
                .filter(|(x, y)| a >> x & b >> y & 1 == 1)
                .fold(0, |all, (x, y)| all | 1 << (x | y))
        };
        // To move to and fro is as good as a pass.
        let of_board =
            self.board.iter().map(|board| if board.is_negated { 0b0011 } else { 0b0101 });
        self.loops.iter().map(of_node).chain(of_board).fold(1, combined)
    }

    /// Play cannot alternate for ever, because no position lets both sides pass.
    pub fn is_stopper(&self) -> bool {
        self.pass_patterns() & 0b1000 == 0
    }

    /// For stoppers, G ≥ H exactly if Left can survive in G − H when Right starts.
    pub fn compare(&self, other: &Self, store: &mut Store) -> ValueResult<Relation> {
        if let Some((g, h)) = self.as_short().zip(other.as_short()) {
            return store.compare(g, h);
        }
        if !self.is_stopper() || !other.is_stopper() {
            return Err(Unsupported::NotAStopper.into());
        }
        let negative = other.negative(store)?;
        let [left, right] = Self::total(store, vec![self.clone(), negative])?.results(store)?;
        Ok(Relation::new(left != GameResult::Win, right != GameResult::Win))
    }

    /// The greatest whole number that it is at least, unless that is beyond 32 either way.
    pub fn floor(&self, store: &mut Store) -> ValueResult<Option<i64>> {
        let mut below = -33;
        let mut above = 33;
        while below + 1 < above {
            let middle = (below + above) / 2;
            match self.compare(&store.closed(Dyadic::integer(middle)).into(), store)? {
                Relation::Greater | Relation::Equal => below = middle,
                _ => above = middle,
            }
        }
        Ok((below > -33 && above < 33).then_some(below))
    }
}

/// The positions of a loopy game, each with a side to move, and the moves between them.
#[derive(Default)]
struct PositionGraph {
    graph: Graph,
    numbers: FxHashMap<(Loopy, Side), u32>,
    /// Positions whose moves are not in the graph yet: the number, the mover and the options.
    unexplored: Vec<(u32, Side, Vec<Loopy>)>,
}

impl PositionGraph {
    /// The position's number in the graph, to which it is added if it is new.
    fn number(&mut self, position: Loopy, side: Side, store: &mut Store) -> ValueResult<u32> {
        if let Some(&known) = self.numbers.get(&(position.clone(), side)) {
            return Ok(known);
        }
        let mut options = Vec::new();
        let status = if let Some(short) = position.as_short() {
            let winner = if store.wins_starting(side, short)? { side } else { side.opponent() };
            Status::Over(winner.sign())
        } else {
            options = position.options(store, side)?;
            if options.is_empty() { Status::Over(-side.sign()) } else { Status::Turn(side) }
        };
        store.spend(200 * options.len() as u32)?;
        let new = self.graph.add_position(status);
        self.numbers.insert((position, side), new);
        self.unexplored.push((new, side, options));
        if self.numbers.len() > MOST_POSITIONS {
            return Err(Limit::LoopyPositions.into());
        }
        Ok(new)
    }

    fn explore(&mut self, store: &mut Store) -> ValueResult<()> {
        while let Some((from, side, options)) = self.unexplored.pop() {
            for option in options {
                let to = self.number(option, side.opponent(), store)?;
                self.graph.add_move(from, to);
            }
        }
        Ok(())
    }
}
