//! A stable sort for lists of up to some thousands. Each use of the library's sorts adds 5 to 10 KB of wasm.

use std::cmp::Ordering;

pub(crate) trait InsertionSort<T> {
    fn insertion_sort_by(&mut self, order: impl FnMut(&T, &T) -> Ordering);

    fn insertion_sort_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.insertion_sort_by(|a, b| key(a).cmp(&key(b)));
    }

    fn insertion_sort(&mut self)
    where
        T: Ord,
    {
        self.insertion_sort_by(T::cmp);
    }
}

impl<T> InsertionSort<T> for [T] {
    fn insertion_sort_by(&mut self, mut order: impl FnMut(&T, &T) -> Ordering) {
        for next in 1..self.len() {
            let place = self[..next].partition_point(|earlier| order(earlier, &self[next]).is_le());
            self[place..=next].rotate_right(1);
        }
    }
}

#[test]
fn it_agrees_with_the_librarys_stable_sort() {
    let mut dice = super::Seed(1).dice(0);
    let mut ours: Vec<(u32, u32)> = (0..200).map(|at| (dice.roll(20), at)).collect();
    let mut theirs = ours.clone();
    ours.insertion_sort_by_key(|pair| pair.0);
    theirs.sort_by_key(|pair| pair.0);
    assert_eq!(ours, theirs);
}
