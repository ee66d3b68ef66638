//! The sequence as dots, with its period shaded.

use crate::widgets::chart::{Sequence, Stripes, sequence};
use plyground_core::base::text::grouped;
use plyground_core::values::heaps::Period;
use yew::prelude::*;

/// A press picks the nearest heap.
pub fn plot(values: &[u32], period: Option<Period>, picked: usize, onpick: Callback<u32>) -> Html {
    let stripes = period.map(|Period { length, start, .. }| Stripes {
        start,
        period: length,
        label: format!("period {length}, from heap {}", grouped(start)),
    });
    let last = values.len() - 1;
    let top = values.iter().copied().fold(1, u32::max);
    let spoken = format!(
        "The nim-values of heaps 0 to {last}, which go up to {top}. The table has them too."
    );
    sequence(Sequence { values, stripes, picked, spoken }, onpick)
}
