//! Games in which a player may pass. A pass is the only loop that the notation can write, and sums
//! make no other, so such a game is a finite tree whose nodes may have passes. Beside it there may be
//! one [`LoopyBoard`].

use super::loopy_board::{LoopyBoard, SignedBoard};
use super::{Relation, SIDES, Store, Value, ValueError, ValueResult};
use crate::base::Dyadic;
use crate::search::retrograde::Graph;
use crate::search::{Side, Status};
use rustc_hash::FxHashMap;
use std::rc::Rc;

const MOST_POSITIONS: usize = 400_000;
const ONE_BOARD: &str =
    "One board of Fox and Geese can be added to other games and compared with them, but no more.";
const NOT_A_STOPPER: &str = "Plyground compares only stoppers, in which play cannot alternate for ever, and their sums \
    with short games. It can still say who wins any loopy game.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum GameResult {
    Win,
    Loss,
    Draw,
}

#[derive(Debug, PartialEq, Eq, Hash)]
struct Node {
    options: [Vec<Loopy>; 2],
    passes: [bool; 2],
}

/// A sum: some games with passes in them, and a short game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Loopy {
    loops: Vec<Shared>,
    short: Value,
    board: Option<SignedBoard>,
}

/// Compared by address, so that a position is quick to look up.
#[derive(Clone, Debug)]
struct Shared(Rc<Node>);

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
        if options.iter().flatten().any(|it| it.board.is_some()) {
            return Err(ValueError::Unsupported(ONE_BOARD));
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
        Self::braces(store, Default::default(), SIDES.map(|it| it == side))
    }

    /// Over for Left, {0|pass}, and under for Right.
    pub fn over(store: &mut Store, side: Side) -> ValueResult<Self> {
        let options =
            SIDES.map(|it| if it == side { vec![Value::ZERO.into()] } else { Vec::new() });
        Self::braces(store, options, SIDES.map(|it| it != side))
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
            return Err(ValueError::Unsupported(ONE_BOARD));
        };
        let loops: Vec<Shared> = terms.into_iter().flat_map(|term| term.loops).collect();
        if loops.len() > 64 {
            Err(ValueError::Limit("a sum of loopy games: 64 of them"))
        } else {
            Ok(Self { loops, short, board })
        }
    }

    pub fn negative(&self, store: &mut Store) -> ValueResult<Self> {
        let mut loops = Vec::new();
        for Shared(node) in &self.loops {
            store.spend(2000)?;
            let [left, right] = node.options.each_ref().map(|side| {
                side.iter().map(|it| it.negative(store)).collect::<ValueResult<Vec<_>>>()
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
            options.extend(node.passes[side as usize].then(|| self.clone()));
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
        let of_option = |it: &Self| {
            it.reach(store)
                + SIDES.iter().map(|&side| store.stop(it.short, side).to_f64().abs()).sum::<f64>()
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
        // A lead that no finite part of the loops can undo is as good as any larger one.
        let (mut start, reach) = (self.clone(), self.reach(store).ceil() + 2.0);
        if let Some(side) = SIDES.into_iter().find(|&side| {
            store.stop(self.short, side.opponent()).signed(side.sign()).to_f64() > reach
        }) {
            start.short = store.closed(Dyadic::integer(reach as i64).signed(side.sign()));
        }

        let (mut graph, mut numbers, mut unexplored) =
            (Graph::default(), FxHashMap::default(), Vec::new());
        let mut number = |position: Self,
                          side: Side,
                          store: &mut Store,
                          graph: &mut Graph,
                          unexplored: &mut Vec<_>| {
            if let Some(&known) = numbers.get(&(position.clone(), side)) {
                return Ok(known);
            }
            let (status, options) = match position.as_short() {
                Some(short) => (
                    Status::Over(if store.wins_starting(side, short)? {
                        side.sign()
                    } else {
                        -side.sign()
                    }),
                    Vec::new(),
                ),
                None => match position.options(store, side)? {
                    options if options.is_empty() => (Status::Over(-side.sign()), options),
                    options => (Status::Turn(side), options),
                },
            };
            store.spend(200 * options.len() as u32)?;
            let new = graph.add_position(status);
            numbers.insert((position, side), new);
            unexplored.push((new, side, options));
            if numbers.len() > MOST_POSITIONS {
                Err(ValueError::Limit("a loopy game: 400,000 positions"))
            } else {
                Ok(new)
            }
        };
        let mut starts = [0; 2];
        for side in SIDES {
            starts[side as usize] =
                number(start.clone(), side, store, &mut graph, &mut unexplored)?;
        }
        while let Some((from, side, options)) = unexplored.pop() {
            for option in options {
                let to = number(option, side.opponent(), store, &mut graph, &mut unexplored)?;
                graph.add_move(from, to);
            }
        }
        let verdicts = graph.analyse();
        Ok(SIDES.map(|side| {
            [GameResult::Loss, GameResult::Draw, GameResult::Win]
                [(verdicts[starts[side as usize] as usize].score * side.sign() + 1) as usize]
        }))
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
            return Err(ValueError::Unsupported(NOT_A_STOPPER));
        }
        let negative = other.negative(store)?;
        let [left, right] = Self::total(store, vec![self.clone(), negative])?.results(store)?;
        Ok(Relation::new(left != GameResult::Win, right != GameResult::Win))
    }

    /// The greatest whole number that it is at least, unless that is beyond 32 either way.
    pub fn floor(&self, store: &mut Store) -> ValueResult<Option<i64>> {
        let (mut below, mut above) = (-33, 33);
        while below + 1 < above {
            let middle = (below + above) / 2;
            match self.compare(&store.closed(Dyadic::integer(middle)).into(), store)? {
                Relation::Greater | Relation::Equal => below = middle,
                _ => above = middle,
            }
        }
        Ok((below > -33 && above < 33).then_some(below))
    }

    /// By its usual name if it has one, and else by its form. `None` if that is longer than `longest`.
    pub fn text(&self, store: &mut Store, longest: usize) -> ValueResult<Option<String>> {
        if let Some(short) = self.as_short() {
            return Ok(store.text(short, longest));
        }
        // If each side has a pass that the other cannot take away, nothing that is added can matter.
        let keeps_a_pass = |side: Side| {
            self.loops.iter().any(|it| {
                it.0.passes[side as usize] && it.0.options[side.opponent() as usize].is_empty()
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
        let board = self
            .board
            .iter()
            .map(|it| format!("{}{}", if it.is_negated { "-" } else { "" }, it.rules));
        let mut terms: Vec<_> = board.map(Some).collect();
        for Shared(node) in &self.loops {
            let alone = Self { loops: vec![Shared(node.clone())], ..Value::ZERO.into() };
            terms.push(if alone == *self {
                self.form(node, store, longest)?
            } else {
                alone.text(store, longest)?
            });
        }
        terms.extend((self.short != Value::ZERO).then(|| store.text(self.short, longest)));
        Ok(terms
            .into_iter()
            .collect::<Option<Vec<_>>>()
            .map(|terms| terms.join(" + "))
            .filter(|it| it.len() <= longest))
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
        for option in self.loops.iter().flat_map(|it| it.0.options.iter().flatten()).take(4) {
            numbers.push(numbers[0].plus(store.stop(option.short, Side::Left))?);
        }
        if self.board.is_some() {
            let floor = match self.floor(store) {
                Err(ValueError::Work(_)) => return Ok(None),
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
            let (short, prefix) = (
                store.closed(number),
                if number == Dyadic::ZERO { String::new() } else { number.to_string() },
            );
            names.push((short.into(), number.to_string()));
            for (side, name) in SIDES.into_iter().zip(["over", "under"]) {
                names.push((Self { short, ..Self::over(store, side)? }, format!("{prefix}{name}")));
            }
        }
        for (game, name) in names {
            match self.compare(&game, store) {
                Ok(Relation::Equal) => return Ok(Some(name)),
                Ok(_) | Err(ValueError::Limit(_) | ValueError::Work(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(None)
    }
}
