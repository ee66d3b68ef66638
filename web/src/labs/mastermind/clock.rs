//! The player's own clock, by which a day's puzzle changes at their midnight.

use super::date::Date;
use gloo::timers::callback::Interval;
use yew::prelude::*;

const MINUTE_MS: i64 = 60_000;
const DAY_MS: i64 = 24 * 60 * MINUTE_MS;

/// An instant, and the time zone in which the player then was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    /// Milliseconds since 1970.
    pub time: u64,
    /// Minutes ahead of UTC.
    pub zone: i16,
}

impl Moment {
    pub fn now() -> Self {
        let now = js_sys::Date::new_0();
        Self { time: now.get_time() as u64, zone: -now.get_timezone_offset() as i16 }
    }

    /// The [`Date::number`] of its day.
    pub fn day(self) -> u32 {
        self.day_in(self.zone)
    }

    /// The [`Date::number`] of the day that it then was in another time zone.
    pub fn day_in(self, zone: i16) -> u32 {
        let local_time = (self.time as i64).saturating_add(i64::from(zone) * MINUTE_MS);
        Date::EPOCH.number().saturating_add((local_time / DAY_MS) as u32)
    }
}

/// The browser works out when midnight is, since a day may have 23 hours or 25.
pub fn seconds_to_midnight() -> u32 {
    let now = js_sys::Date::new_0();
    let midnight = js_sys::Date::new_with_year_month_day(
        now.get_full_year(),
        now.get_month() as i32,
        now.get_date() as i32 + 1,
    );
    ((midnight.get_time() - now.get_time()) / 1000.0).ceil() as u32
}

/// What `read` gives now. The page is drawn again when that changes.
#[hook]
pub fn use_clock<T: PartialEq + Copy + 'static>(read: fn() -> T) -> T {
    let redraw = use_force_update();
    let shown = read();
    // One long timer would be late after the device has slept, or its clock has been set.
    use_effect_with(shown, move |&shown| {
        let timer = Interval::new(500, move || {
            if read() != shown {
                redraw.force_update();
            }
        });
        move || drop(timer)
    });
    shown
}

#[hook]
pub fn use_today() -> Date {
    use_clock(Date::today)
}

#[test]
fn one_instant_is_on_different_days_in_different_zones() {
    let day = |text: &str| text.parse::<Date>().unwrap().number();
    let eight_in_london = Moment { time: 1_798_185_600_000, zone: 0 };
    assert_eq!(eight_in_london.day(), day("2026-12-25"));
    assert_eq!(eight_in_london.day_in(-8 * 60), day("2026-12-25"));
    assert_eq!(eight_in_london.day_in(-10 * 60), day("2026-12-24"));
}
