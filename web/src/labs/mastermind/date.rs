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

/// Of the day with this [`Date::number`], from 0 for Monday.
pub fn weekday(number: u32) -> usize {
    (number as usize + 1) % 7
}

impl Date {
    /// From which a computer's clock counts.
    pub const EPOCH: Self = Self { year: 1970, month: 1, day: 1 };
    /// The daily puzzle No. 1, where the calendar starts.
    pub const FIRST_DAILY: Self = Self { year: 2026, month: 1, day: 1 };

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

    /// A day before the first has a puzzle too, but no number.
    pub fn daily_number(self) -> Option<u32> {
        Some(self.number().checked_sub(Self::FIRST_DAILY.number())? + 1)
    }

    pub fn seed(self) -> Seed {
        Seed(self.year * 10_000 + self.month * 100 + self.day)
    }

    /// The same for everyone, in every release.
    pub fn secret(self, rules: Rules) -> Code {
        rules.nth_code(self.seed().dice(0).roll(rules.code_count()))
    }

    pub fn year(self) -> u32 {
        self.year
    }

    pub fn month(self) -> u32 {
        self.month
    }

    pub fn day(self) -> u32 {
        self.day
    }

    /// The first day of the month that is so many months on, or back.
    pub fn first_of_month(self, months_on: i32) -> Self {
        let months = (self.year * 12 + self.month - 1).saturating_add_signed(months_on);
        Self { year: months / 12, month: months % 12 + 1, day: 1 }
    }

    pub fn days_of_month(self) -> impl Iterator<Item = Self> {
        (1..=31).map(move |day| Self { day, ..self }).filter(|date| date.exists())
    }

    fn exists(self) -> bool {
        let Self { year, month, day } = self;
        (1000..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=31).contains(&day)
            && self.number() < self.first_of_month(1).number()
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
    fn a_day_has_its_place_in_the_calendar() {
        let christmas: Date = "2026-12-25".parse().unwrap();
        assert_eq!(christmas.daily_number(), Some(359));
        assert_eq!(christmas.first_of_month(-12).daily_number(), None);
        assert_eq!(weekday(christmas.number()), 4);
        assert_eq!(christmas.first_of_month(1).to_string(), "2027-01-01");
        assert_eq!(christmas.first_of_month(14).days_of_month().count(), 29);
    }

    #[test]
    fn a_days_secret_never_changes() {
        assert_eq!(
            "2026-12-25".parse::<Date>().unwrap().secret(Rules::CLASSIC).to_string(),
            "1251"
        );
    }
}
