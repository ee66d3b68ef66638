use crate::games::parts::cells;
use std::fmt;

/// The numbers below 256 that can be made from those named, as bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Coins([u128; 2]);

impl Coins {
    /// The largest number that can be named.
    pub const LARGEST: u32 = u8::MAX as u32;
    pub const NONE: Self = Self([1, 0]);

    pub fn with(self, number: u8) -> Self {
        let [mut low, mut high] = self.0;
        let mut step = u32::from(number);
        while step < 128 {
            (low, high, step) =
                (low | low << step, high | high << step | low >> (128 - step), 2 * step);
        }
        Self([low, high | low << (step - 128)])
    }

    pub fn can_make(self, number: u8) -> bool {
        self.0[usize::from(number / 128)] >> (number % 128) & 1 == 1
    }

    /// All but 1, from the least.
    pub fn nameable(self) -> impl Iterator<Item = u8> {
        cells(!self.0[0] & !2).chain(cells(!self.0[1]).map(|at| at + 128)).map(|at| at as u8)
    }

    /// The largest that cannot be made, and how many cannot.
    pub fn gaps(self) -> (u32, u32) {
        let [low, high] = self.0.map(|made| !made);
        (
            high.checked_ilog2().map_or_else(|| low.ilog2(), |top| top + 128),
            low.count_ones() + high.count_ones(),
        )
    }

    /// Those that are not sums of the others, from the least.
    pub fn named(self) -> Vec<u8> {
        let mut made = Self::NONE;
        let is_new = |&number: &u8| {
            let is_new = self.can_make(number) && !made.can_make(number);
            made = if is_new { made.with(number) } else { made };
            is_new
        };
        (2..=u8::MAX).filter(is_new).collect()
    }

    /// Of the numbers named; 0 if there are none.
    pub fn common_divisor(self) -> u8 {
        let divides_all = |divisor: &u8| self.named().iter().all(|coin| coin % divisor == 0);
        (1..=self.named().first().copied().unwrap_or(0)).rev().find(divides_all).unwrap_or(0)
    }

    /// Whether every number past 255 can be made. They can if a run as long as the least coin can.
    pub fn is_all_in_view(self) -> bool {
        let least = match self.0[0] & !1 {
            0 => 128 + self.0[1].trailing_zeros(),
            low => low.trailing_zeros(),
        };
        self.gaps().0 + least <= 255
    }

    /// How many of each named number make `number`, with as few coins as can be.
    pub fn change_for(self, number: u8) -> Option<Vec<(u8, u8)>> {
        let named = self.named();
        let mut best: Vec<Option<Vec<u8>>> = vec![Some(Vec::new())];
        for total in 1..=number {
            let ways = named.iter().filter_map(|&coin| {
                Some([best[usize::from(total.checked_sub(coin)?)].as_deref()?, &[coin]].concat())
            });
            best.push(ways.min_by_key(Vec::len));
        }
        let coins = best.pop()??;
        let counted = named
            .into_iter()
            .map(|coin| (coins.iter().filter(|&&other| other == coin).count() as u8, coin));
        Some(counted.filter(|&(count, _)| count > 0).collect())
    }
}

impl fmt::Display for Coins {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.named().iter().map(u8::to_string).collect::<Vec<_>>().join(", "))
    }
}

#[test]
fn sums_are_those_of_plain_addition() {
    for named in [&[4, 5][..], &[6, 9, 20], &[127, 128], &[2, 255], &[64, 200], &[16, 17]] {
        let coins = named.iter().fold(Coins::NONE, |all, &coin| all.with(coin));
        let mut made = vec![true];
        for total in 1..2000_usize {
            made.push(
                named
                    .iter()
                    .any(|&coin| total.checked_sub(coin.into()).is_some_and(|rest| made[rest])),
            );
        }
        assert!((0..=255).all(|number| coins.can_make(number) == made[usize::from(number)]
            && coins.change_for(number).is_some() == coins.can_make(number)));
        assert_eq!(coins.named(), named);
        assert!(!coins.is_all_in_view() || made[256..].iter().all(|&is_made| is_made));
    }
    assert_eq!(Coins::NONE.with(6).with(9).with(20).gaps().0, 43);
    assert_eq!(Coins::NONE.with(4).with(5).change_for(18), Some(vec![(2, 4), (2, 5)]));
}
