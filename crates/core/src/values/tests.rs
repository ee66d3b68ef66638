//! The store against the definitions, on random forms.

use super::working::{Form, Rule, next_rule, simplify};
use super::*;
use crate::base::{Dyadic, seeded_cases};
use proptest::prelude::*;

/// A game as a plain tree.
#[derive(Clone, Debug)]
struct Tree([Vec<Tree>; 2]);

impl Tree {
    fn negative(&self) -> Self {
        Self([1, 0].map(|side| self.0[side].iter().map(Self::negative).collect()))
    }

    fn form(&self) -> Form {
        Form::Braces(self.0.each_ref().map(|side| side.iter().map(Self::form).collect()))
    }

    fn of(store: &mut Store, value: Value) -> Self {
        Self(SIDES.map(|side| {
            store
                .options(value, side)
                .unwrap()
                .into_iter()
                .map(|option| Self::of(store, option))
                .collect()
        }))
    }

    fn height(&self) -> u128 {
        self.0.iter().flatten().map(|option| option.height() + 1).max().unwrap_or(0)
    }
}

/// Plays the sum out.
fn wins_starting(side: Side, sum: &[&Tree]) -> bool {
    (0..sum.len()).any(|at| {
        let after = |option| [&sum[..at], &[option], &sum[at + 1..]].concat();
        sum[at].0[side as usize]
            .iter()
            .any(|option| !wins_starting(side.opponent(), &after(option)))
    })
}

fn trees(depth: u32) -> impl Strategy<Value = Tree> + Clone {
    Just(Tree(Default::default())).prop_recursive(depth, 40, 4, |inner| {
        let side = prop::collection::vec(inner, 0..3);
        (side.clone(), side).prop_map(|(left, right)| Tree([left, right]))
    })
}

fn closed_forms() -> impl Strategy<Value = Closed> {
    (-5..6_i64, 0..3_u32, -3..4_i64, 0..5_u64).prop_map(|(whole, halvings, ups, star)| {
        let number =
            (0..halvings).fold(Dyadic::integer(whole), |number, _| number.halved().unwrap());
        Closed { number, ups, star }
    })
}

fn store() -> Store {
    Store::new(Store::AMPLE_WORK)
}

#[test]
fn the_days_have_1_4_22_and_1474_games() {
    let store = &mut store();
    let days = birthdays::games(store, 3).unwrap();
    assert_eq!(days.iter().map(Vec::len).collect::<Vec<_>>(), [1, 4, 22, 1474]);
    assert_eq!(birthdays::covers(store, &days[2]).unwrap().len(), 36);
    let numbers = birthdays::numbers(store, 2).unwrap();
    let texts: Vec<String> = numbers.iter().filter_map(|&number| store.text(number, 9)).collect();
    assert_eq!(texts, ["-2", "-1", "-1/2", "0", "1/2", "1", "2"]);
}

proptest! {
    #![proptest_config(seeded_cases(1500))]

    #[test]
    fn the_order_agrees_with_playing_the_difference(g in trees(4), h in trees(4)) {
        let store = &mut store();
        let [left, right] = SIDES.map(|side| wins_starting(side, &[&g, &h.negative()]));
        let [g, h] = [g, h].map(|tree| tree.form().value(store).unwrap());
        prop_assert_eq!(store.compare(g, h), Ok(Relation::new(!left, !right)));
        prop_assert_eq!(g == h, !left && !right);
    }

    #[test]
    fn sums_form_a_group(trees in prop::array::uniform2(trees(4)), closed in closed_forms()) {
        let store = &mut store();
        let [g, h] = trees.each_ref().map(|tree| tree.form().value(store).unwrap());
        let k = store.closed(closed);
        let negative = trees[0].negative().form().value(store).unwrap();
        prop_assert_eq!((store.negative(g), store.sum(g, negative)), (Ok(negative), Ok(Value::ZERO)));
        let gh = store.sum(g, h).unwrap();
        let hk = store.sum(h, k).unwrap();
        prop_assert_eq!(store.sum(gh, k), store.sum(g, hk));
        prop_assert_eq!(store.total(&[g, h, k]), store.total(&[k, h, g]));
        let undone = Tree::of(store, gh).negative();
        prop_assert!(SIDES.iter().all(|&side| !wins_starting(side, &[&trees[0], &trees[1], &undone])));
    }

    #[test]
    fn the_books_steps_end_at_the_stored_form(tree in trees(4), closed in closed_forms()) {
        let store = &mut store();
        let value = tree.form().value(store).unwrap();
        let steps = simplify(store, tree.form(), 10_000).unwrap().unwrap();
        let Form::Braces(last) = &steps.last().unwrap().form else { panic!() };
        for side in SIDES {
            let mut ended: Vec<Value> = last[side as usize].iter().map(|option| option.value(store).unwrap()).collect();
            let mut stored = store.options(value, side).unwrap();
            ended.sort();
            stored.sort();
            prop_assert_eq!(ended, stored);
        }
        let closed = store.closed(closed);
        for value in [value, closed, store.sum(value, closed).unwrap()] {
            let options = SIDES.map(|side| store.options(value, side).unwrap());
            prop_assert_eq!(next_rule(store, &options, value), Ok(Rule::Finished(value)));
            prop_assert_eq!(store.braces(options), Ok(value));
        }
        prop_assert_eq!(store.birthday(closed), Ok(Tree::of(store, closed).height()));
    }

    #[test]
    fn a_remote_star_compares_as_play_says(tree in trees(4), star in 0..7_u64, ups in -1..2_i64) {
        let store = &mut store();
        let g = tree.form().value(store).unwrap();
        let closed = store.closed(Closed { ups, star, ..Closed::default() });
        let other = Tree::of(store, closed).negative();
        let [left, right] = SIDES.map(|side| wins_starting(side, &[&tree, &other]));
        prop_assert_eq!(store.compare(g, closed), Ok(Relation::new(!left, !right)));
    }

    #[test]
    fn cooling_is_additive_and_its_stops_are_the_thermograph(
        numbers in prop::array::uniform6(closed_forms()),
        eighths in 0..30_u128,
    ) {
        let store = &mut store();
        let [a, b, c, d, e, f] = numbers.map(|closed| store.closed(Closed { ups: 0, star: closed.star % 2, ..closed }));
        let [ab, cd] = [[a, b], [c, d]].map(|[x, y]| store.braces([vec![x], vec![y]]).unwrap());
        let [g, h] = [[vec![ab, e], vec![cd]], [vec![f], vec![ab, cd]]].map(|options| store.braces(options).unwrap());
        let tax = Dyadic::ratio(eighths, 8).unwrap();
        let sum = store.sum(g, h).unwrap();
        let [cool_g, cool_h, cool_sum] = [g, h, sum].map(|game| store.cool(game, tax).unwrap());
        prop_assert_eq!(store.sum(cool_g, cool_h), Ok(cool_sum));
        for (side, wall) in SIDES.into_iter().zip(store.thermograph(sum).unwrap().corners()) {
            for (tax, stop) in wall {
                let cooled = store.cool(sum, tax).unwrap();
                prop_assert_eq!(store.stop(cooled, side), stop);
            }
        }
    }
}
