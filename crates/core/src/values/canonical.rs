//! The canonical form of {L|R}, tuned for speed. `working` does the same as the books do.

use super::order::by_stops;
use super::store::{Kind, Store, Value};
use super::{Closed, SIDES, ValueResult};
use crate::base::Dyadic;
use crate::search::Side;
use rustc_hash::FxHashMap;

/// A game that is being simplified. It is not a number.
struct Form {
    options: [Vec<Value>; 2],
    rough_stops: [i32; 2],
    compared: FxHashMap<(Value, Side), bool>,
}

impl Store {
    pub(crate) fn braces(&mut self, mut options: [Vec<Value>; 2]) -> ValueResult {
        self.comparisons.make_room(self.len());
        self.fuel -= 8 + 2 * (options[0].len() + options[1].len()) as i64;
        for side in SIDES {
            self.drop_dominated(side, &mut options[side as usize]);
        }
        let [low, high] = SIDES.map(|side| self.end_of_the_gap(side, &options[side as usize]));
        let stops = match low.zip(high) {
            Some((low, high)) if low.0 > high.0 || low.0 == high.0 && !(low.1 && high.1) => {
                [low.0, high.0]
            }
            // The simplicity theorem: if any number fits between the options, the simplest does.
            _ => {
                let number = self.closed(Dyadic::simplest(low, high)?);
                return self.checked(number);
            }
        };

        let form = &mut Form {
            options,
            rough_stops: stops.map(Dyadic::rough),
            compared: FxHashMap::default(),
        };
        let [mut left, mut right] = SIDES.map(|side| self.bypass_reversible(side, form));
        self.checked(())?;
        match self.recognise(&left, &right) {
            Some(closed) => Ok(self.closed(closed)),
            None => self.intern(&mut left, &mut right),
        }
    }

    fn drop_dominated(&mut self, side: Side, options: &mut Vec<Value>) {
        // The likeliest to dominate go first.
        let promise = |&option: &Value| {
            self.node(option).rough_stops.iter().map(|&stop| i64::from(stop)).sum::<i64>()
        };
        options.sort_unstable_by_key(|option| (-promise(option) * i64::from(side.sign()), *option));
        options.dedup();
        let mut kept = 0;
        for next in 0..options.len() {
            let option = options[next];
            self.fuel -= kept as i64 / 2;
            if self.fuel < 0 {
                break;
            }
            if options[..kept].iter().any(|&other| self.likes(side, other, option)) {
                continue;
            }
            let before = std::mem::take(&mut kept);
            for at in 0..before {
                options[kept] = options[at];
                kept += usize::from(!self.likes(side, option, options[at]));
            }
            options[kept] = option;
            kept += 1;
        }
        options.truncate(kept);
    }

    /// The best stop that `side` can move to, and whether that number itself fits beside the options.
    fn end_of_the_gap(&mut self, side: Side, options: &[Value]) -> Option<(Dyadic, bool)> {
        let stops = options.iter().map(|&option| self.stop(option, side.opponent()));
        let end = if side == Side::Left { stops.max() } else { stops.min() }?;
        let number = self.closed(end);
        Some((end, !options.iter().any(|&option| self.likes(side, option, number))))
    }

    fn bypass_reversible(&mut self, side: Side, form: &mut Form) -> Vec<Value> {
        let mut options = form.options[side as usize].clone();
        let mut at = 0;
        let mut is_changed = false;
        while let Some(&option) = options.get(at).filter(|_| self.fuel >= 0) {
            let mut replies = if self.node(option).kind == Kind::Number {
                0..0
            } else {
                self.places(option, side.opponent())
            };
            match replies.find(|&reply| self.likes_form(side, form, self.pool[reply])) {
                None => at += 1,
                Some(reply) => {
                    options.swap_remove(at);
                    for further in self.places(self.pool[reply], side) {
                        self.fuel -= options.len() as i64 / 16;
                        if !options.contains(&self.pool[further]) {
                            options.push(self.pool[further]);
                        }
                    }
                    is_changed = true;
                }
            }
        }
        if is_changed {
            self.drop_dominated(side, &mut options);
        }
        options
    }

    /// Whether `side` likes the form at least as much as `other`.
    fn likes_form(&mut self, side: Side, form: &mut Form, other: Value) -> bool {
        let node = self.node(other);
        let [lower, upper] = if side == Side::Left {
            [node.rough_stops, form.rough_stops]
        } else {
            [form.rough_stops, node.rough_stops]
        };
        if let Some(answer) = by_stops(lower, upper) {
            return answer;
        }
        let foe = side.opponent();
        self.fuel -= 4 + form.options[foe as usize].len() as i64 / 4;
        if self.fuel < 0
            || form.options[foe as usize].iter().any(|&option| self.likes(side, other, option))
        {
            return false;
        }
        if node.kind == Kind::Number {
            return true;
        }
        if let Some(&known) = form.compared.get(&(other, side)) {
            return known;
        }
        let answer = self.places(other, side).all(|at| !self.likes_form(foe, form, self.pool[at]));
        form.compared.insert((other, side), answer);
        answer
    }

    /// The closed form that has exactly these options, if one does.
    fn recognise(&self, left: &[Value], right: &[Value]) -> Option<Closed> {
        let [first_left, first_right] =
            [self.as_closed(*left.first()?)?, self.as_closed(*right.first()?)?];
        let toward = |simpler: Closed, ups: i64| {
            Some(Closed { ups: simpler.ups.checked_add(ups)?, star: simpler.star ^ 1, ..simpler })
        };
        let candidates = [
            Some(Closed { star: left.len() as u64, ..first_left.number.into() }),
            toward(first_right, 1),
            toward(first_left, -1),
        ];
        let has_options = |closed: &Closed| {
            SIDES.into_iter().zip([left, right]).all(|(side, options)| {
                let is_its = |option: Closed| {
                    let place = if closed.option_count(side) > 1 { option.star } else { 0 };
                    place < closed.option_count(side) && closed.option(side, place) == option
                };
                closed.option_count(side) == options.len() as u64
                    && options.iter().all(|&option| self.as_closed(option).is_some_and(is_its))
            })
        };
        candidates.into_iter().flatten().filter(|closed| !closed.is_number()).find(has_options)
    }
}
