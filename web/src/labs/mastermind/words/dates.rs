//! Days, months and times, as the pages write them.

use crate::labs::mastermind::date::Date;

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
/// In the order of [`crate::labs::mastermind::date::weekday`].
pub const WEEKDAY_INITIALS: [&str; 7] = ["M", "T", "W", "T", "F", "S", "S"];

/// `December 2026`.
pub fn month_name(date: Date) -> String {
    format!("{} {}", MONTHS[date.month() as usize - 1], date.year())
}

/// `25 December 2026`.
pub fn day_name(date: Date) -> String {
    format!("{} {}", date.day(), month_name(date))
}

/// `07:05:09`.
pub fn countdown(seconds: u32) -> String {
    format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
