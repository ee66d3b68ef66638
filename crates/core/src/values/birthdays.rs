//! Creation, day by day: each day's games have as options only games that are already there.

use super::{Relation, Store, Value, ValueResult};

/// In increasing order. Each day puts one number in every gap, and one at either end.
pub fn numbers(store: &mut Store, last_day: u32) -> ValueResult<Vec<Value>> {
    let mut line = Vec::new();
    for _ in 0..=last_day {
        let mut next = Vec::new();
        for older in line.into_iter().map(Some).chain([None]) {
            next.push(store.braces([next.last().copied(), older].map(Vec::from_iter))?);
            next.extend(older);
        }
        line = next;
    }
    Ok(line)
}

/// The games born by each day up to `last_day`, which is at most 3. Only sets of options in which none
/// dominates another need be tried.
pub fn games(store: &mut Store, last_day: u32) -> ValueResult<Vec<Vec<Value>>> {
    let mut days = Vec::<Vec<Value>>::new();
    for _ in 0..=last_day.min(3) {
        let mut antichains = vec![Vec::new()];
        for &game in days.last().into_iter().flatten() {
            for at in 0..antichains.len() {
                if is_confused_with_all(store, game, &antichains[at])? {
                    antichains.push([&antichains[at][..], &[game]].concat());
                }
            }
        }
        let mut born = Vec::new();
        for left in &antichains {
            for right in &antichains {
                born.push(store.braces([left.clone(), right.clone()])?);
            }
        }
        born.sort();
        born.dedup();
        days.push(born);
    }
    Ok(days)
}

fn is_confused_with_all(store: &mut Store, game: Value, others: &[Value]) -> ValueResult<bool> {
    for &other in others {
        if store.compare(game, other)? != Relation::Confused {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The pairs of places (lower, higher) with nothing between them in the order.
pub fn covers(store: &mut Store, games: &[Value]) -> ValueResult<Vec<(usize, usize)>> {
    let mut below = vec![vec![false; games.len()]; games.len()];
    let pairs = || (0..games.len()).flat_map(|low| (0..games.len()).map(move |high| (low, high)));
    for (low, high) in pairs() {
        below[low][high] = low != high && store.is_at_most(games[low], games[high])?;
    }
    Ok(pairs()
        .filter(|&(low, high)| {
            below[low][high]
                && !(0..games.len()).any(|middle| below[low][middle] && below[middle][high])
        })
        .collect())
}
