//! The sequence as dots, with its period shaded.

use crate::labs::values::words;
use crate::widgets::chart::{Sequence, Stripes, sequence};
use plyground_core::values::heaps::Period;
use yew::prelude::*;

/// A press picks the nearest heap.
pub fn plot(values: &[u32], period: Option<Period>, picked: usize, onpick: Callback<u32>) -> Html {
    let stripes = period.map(|Period { length, start, .. }| Stripes {
        start,
        period: length,
        label: words::period(length, start),
    });
    let top = values.iter().copied().fold(1, u32::max);
    let spoken = words::nim_values(values.len() - 1, top);
    sequence(Sequence { values, stripes, picked, spoken }, onpick)
}
