//! A day of the calendar, for the daily puzzle.

use crate::labs::mastermind::errors::LinkError;
use plyground_core::base::Seed;
use plyground_core::base::text::clean;
use plyground_core::mastermind::{Code, Rules};
use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    year: u32,
    month: u32,
    day: u32,
}

impl Date {
    /// By the player's own clock, so that the puzzle changes at their midnight.
    pub fn today() -> Self {
        let now = js_sys::Date::new_0();
        Self { year: now.get_full_year(), month: now.get_month() + 1, day: now.get_date() }
    }

    /// Consecutive days have consecutive numbers.
    pub fn number(self) -> u32 {
        // Counted from March, a year ends on its leap day.
        let (year, month) = if self.month > 2 {
            (self.year, self.month - 3)
        } else {
            (self.year - 1, self.month + 9)
        };
        year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + self.day
    }

    /// The same for everyone, in every release.
    pub fn secret(self, rules: Rules) -> Code {
        let seed = Seed(self.year * 10_000 + self.month * 100 + self.day);
        rules.nth_code(seed.dice(0).roll(rules.code_count()))
    }

    fn exists(self) -> bool {
        let Self { year, month, day } = self;
        let next_month = Self { year: year + month / 12, month: month % 12 + 1, day: 1 };
        (1000..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=31).contains(&day)
            && self.number() < next_month.number()
    }
}

impl FromStr for Date {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        let parts: Option<Vec<u16>> =
            clean(text).split(['-', '/', '.']).map(|part| part.trim().parse().ok()).collect();
        let date = match parts.as_deref() {
            Some(&[year, month, day]) => {
                Some(Self { year: year.into(), month: month.into(), day: day.into() })
            }
            _ => None,
        };
        date.filter(|date| date.exists()).ok_or_else(|| LinkError::NotADate { text: text.into() })
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_follow_each_other_across_months_and_years() {
        let number = |text: &str| text.parse::<Date>().map(Date::number);
        for (day, next) in
            [("2026-12-31", "2027/1/1"), ("2028-02-29", "2028-03-01"), ("2100-02-28", "2100-03-01")]
        {
            assert_eq!(number(day).map(|day| day + 1), number(next));
        }
        for text in ["2027-02-29", "25-12-2026", "2026-13-01", "2026-04-31", "today"] {
            assert!(number(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_days_secret_never_changes() {
        assert_eq!(
            "2026-12-25".parse::<Date>().unwrap().secret(Rules::CLASSIC).to_string(),
            "1251"
        );
    }
}
