//! Reading what stands in the brackets of `connect4(5,4)`.

use super::RulesetError;
use crate::base::BoardSize;
use crate::base::text::{clean, list_items, whole_number};
use crate::notation::Call;
use std::ops::RangeInclusive;

pub struct Arguments<'a> {
    /// The whole game, as typed.
    pub text: &'a str,
    pub call: &'a Call,
    pub items: Vec<String>,
}

impl<'a> Arguments<'a> {
    pub fn new(text: &'a str, call: &'a Call) -> Self {
        let typed = call.arguments.as_deref().unwrap_or_default();
        Self { text, call, items: items_of(&clean(typed)) }
    }

    /// What is between the brackets, as typed.
    pub fn typed(&self) -> &'a str {
        self.call.arguments.as_deref().unwrap_or_default()
    }

    /// The error for too few or too many. `form` shows how the game is written.
    pub fn miscounted(&self, form: &'static str) -> RulesetError {
        RulesetError::Arguments { text: self.text.into(), form }
    }

    /// Exactly these numbers, each with its name and its limit, and none below 1.
    pub fn numbers<const N: usize>(
        &self,
        form: &'static str,
        wanted: [(&'static str, u32); N],
    ) -> Result<[u32; N], RulesetError> {
        if self.items.len() != N {
            return Err(self.miscounted(form));
        }
        let mut numbers = [0; N];
        for (at, (what, most)) in wanted.into_iter().enumerate() {
            numbers[at] = number(&self.items[at], form, what, 1..=most)?;
        }
        Ok(numbers)
    }
}

pub fn number(
    item: &str,
    form: &'static str,
    what: &'static str,
    limits: RangeInclusive<u32>,
) -> Result<u32, RulesetError> {
    let number = whole_number(item).ok_or(RulesetError::NotANumber { item: item.into(), form })?;
    let (least, most) = (*limits.start(), *limits.end());
    let within = u32::try_from(number).ok().filter(|number| limits.contains(number));
    within.ok_or(RulesetError::Limit { item: item.into(), what, least, most })
}

pub const fn board(files: u32, ranks: u32) -> BoardSize {
    BoardSize::new(files as u16, ranks as u16).expect("the limits allow only real boards")
}

/// `5x4` is two numbers, but the x of a word is left for the message.
pub fn items_of(arguments: &str) -> Vec<String> {
    let split = |item: String| match item.chars().all(|c| c == 'x' || c.is_ascii_digit()) {
        true => list_items(&item.replace('x', ",")),
        false => vec![item],
    };
    list_items(arguments).into_iter().flat_map(split).collect()
}
