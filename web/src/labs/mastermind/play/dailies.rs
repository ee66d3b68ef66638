//! The daily puzzles that were played here: which were on time, and the streak that they make.

use super::game::{Codemaker, Game};
use super::records::Record;
use super::versions::counting;
use crate::labs::mastermind::clock::Moment;
use plyground_core::mastermind::Rules;
use std::collections::BTreeMap;

/// No two time zones are further apart than this.
const MOST_DAYS_APART: u32 = 2;

/// One day's puzzle, as far as it was played.
#[derive(Clone, PartialEq)]
pub struct Daily {
    pub game: Game,
    /// It was begun after its day, or was not finished by the end of the next.
    pub is_late: bool,
    begun: Moment,
}

impl Daily {
    /// Whether it is a link in a streak.
    pub fn is_won_on_time(&self) -> bool {
        self.game.is_won() && !self.is_late
    }
}

/// Days are told by their [`Date::number`](crate::labs::mastermind::date::Date::number).
#[derive(Clone, PartialEq)]
pub struct Dailies {
    by_day: BTreeMap<u32, Daily>,
    now: Moment,
}

impl Dailies {
    pub fn new(records: &[Record], rules: Rules, now: Moment) -> Self {
        let mut versions_by_day = BTreeMap::<u32, Vec<&Record>>::new();
        for record in records {
            if let Codemaker::Daily(Some(date)) = record.game.maker
                && record.game.rules == rules
            {
                versions_by_day.entry(date.number()).or_default().push(record);
            }
        }
        let mut dailies = Self { by_day: BTreeMap::new(), now };
        for (day, versions) in versions_by_day {
            dailies.add(day, &versions);
        }
        dailies
    }

    /// The day before must have been added already.
    fn add(&mut self, day: u32, versions: &[&Record]) {
        let newest = versions.iter().copied().max_by_key(|record| record.at);
        let Some(record) = counting(versions).or(newest) else { return };
        // A record that does not say when it was begun is judged by its end alone.
        let begun = record.begun.and(versions.iter().filter_map(|version| version.begun).min());
        let own_zone = begun.map_or(self.now.zone, |begun| begun.zone);
        let last_move = Moment { time: record.at, zone: own_zone };
        let end = if record.game.is_over() { last_move } else { self.now };
        let is_on_time_in = |zone: i16| {
            begun.is_none_or(|begun| begun.day_in(zone) <= day) && end.day_in(zone) <= day + 1
        };
        // A traveller's day is not cut short: it also lasts as long as it does where they set out.
        let zone_before = self.on(day - 1).map(|daily| daily.begun.zone);
        let is_late = !is_on_time_in(own_zone) && !zone_before.is_some_and(is_on_time_in);
        let begun = begun.unwrap_or(last_move);
        self.by_day.insert(day, Daily { game: record.game.clone(), is_late, begun });
    }

    pub fn has_any(&self) -> bool {
        !self.by_day.is_empty()
    }

    pub fn on(&self, day: u32) -> Option<&Daily> {
        self.by_day.get(&day)
    }

    /// Whether that day's puzzle is too late for the streak, or would be if it were begun now.
    pub fn is_late(&self, day: u32) -> bool {
        if let Some(daily) = self.on(day) {
            return daily.is_late;
        }
        let zone_before = self.on(day - 1).map_or(self.now.zone, |daily| daily.begun.zone);
        day < self.now.day().min(self.now.day_in(zone_before))
    }

    /// The days won in a row, for as long as the next one can still be won on time.
    pub fn streak(&self) -> u32 {
        let today = self.now.day();
        let mut last_win = None;
        for (&day, daily) in &self.by_day {
            // After a flight west, a day that was played may be tomorrow again.
            let has_come = day <= daily.begun.day().clamp(today, today + MOST_DAYS_APART);
            if has_come && daily.is_won_on_time() {
                last_win = Some(day);
            }
        }
        let Some(last_win) = last_win else { return 0 };
        let next_game = self.on(last_win + 1).map(|daily| &daily.game);
        let is_lost = next_game.is_some_and(|game| game.is_over() && !game.is_won());
        if is_lost || self.is_late(last_win + 1) { 0 } else { self.run_up_to(last_win) }
    }

    pub fn best_streak(&self) -> u32 {
        self.by_day.keys().map(|&day| self.run_up_to(day)).max().unwrap_or(0)
    }

    fn run_up_to(&self, last_day: u32) -> u32 {
        let is_won = |day: &u32| self.on(*day).is_some_and(Daily::is_won_on_time);
        (0..=last_day).rev().take_while(is_won).count() as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::labs::mastermind::date::Date;
    use crate::labs::mastermind::play::game_of;

    const LOS_ANGELES: i16 = -8 * 60;
    const SYDNEY: i16 = 11 * 60;

    fn december(day: u32) -> Date {
        format!("2026-12-{day:02}").parse().unwrap()
    }

    /// By the clock on the wall in that zone.
    fn at(day: u32, hour: i64, zone: i16) -> Moment {
        let days = i64::from(december(day).number() - Date::EPOCH.number());
        let minutes = (days * 24 + hour) * 60 - i64::from(zone);
        Moment { time: minutes as u64 * 60_000, zone }
    }

    fn played(day: u32, rest: &str, begun: Moment, last_move: Moment) -> Record {
        let game = game_of(&format!("maker=daily&date={}&{rest}", december(day)));
        Record { game, at: last_move.time, begun: Some(begun) }
    }

    fn won_between(day: u32, begun: Moment, ended: Moment) -> Record {
        played(day, &format!("line={}", december(day).secret(Rules::CLASSIC)), begun, ended)
    }

    fn won(day: u32, when: Moment) -> Record {
        won_between(day, when, when)
    }

    fn won_at_noon(day: u32) -> Record {
        won(day, at(day, 12, 0))
    }

    fn streak(records: &[Record], now: Moment) -> u32 {
        Dailies::new(records, Rules::CLASSIC, now).streak()
    }

    #[test]
    fn a_streak_lasts_until_a_day_is_missed_or_lost() {
        let mut records = [20, 21, 22].map(won_at_noon).to_vec();
        assert_eq!([22, 23, 24].map(|day| streak(&records, at(day, 23, 0))), [3, 3, 0]);
        records.push(played(23, "resigned", at(23, 9, 0), at(23, 9, 0)));
        assert_eq!(streak(&records, at(23, 10, 0)), 0);
    }

    #[test]
    fn a_day_played_late_does_not_mend_a_streak() {
        let records = [won_at_noon(20), won_at_noon(21), won(22, at(23, 0, 0)), won_at_noon(23)];
        let dailies = Dailies::new(&records, Rules::CLASSIC, at(23, 13, 0));
        assert_eq!((dailies.streak(), dailies.best_streak()), (1, 2));
        let late = [19, 21, 22, 23, 24].map(|day| dailies.is_late(december(day).number()));
        assert_eq!(late, [true, false, true, false, false]);
    }

    #[test]
    fn a_game_begun_on_its_day_may_be_finished_on_the_next() {
        let begun = at(21, 23, 0);
        let under_way = [won_at_noon(20), played(21, "line=1111", begun, begun)];
        assert_eq!([22, 23].map(|day| streak(&under_way, at(day, 1, 0))), [1, 0]);
        let finished = [won_at_noon(20), won_between(21, begun, at(22, 1, 0))];
        assert_eq!(streak(&finished, at(22, 2, 0)), 2);
    }

    #[test]
    fn the_date_line_costs_nothing_in_either_direction() {
        let mut records = vec![won(20, at(20, 20, LOS_ANGELES))];
        let landed = at(22, 7, SYDNEY);
        assert_eq!(streak(&records, landed), 1);
        records.extend([won(21, landed), won(22, landed), won(23, at(23, 8, SYDNEY))]);
        assert_eq!(streak(&records, at(22, 23, LOS_ANGELES)), 4);
    }

    #[test]
    fn a_day_played_early_counts_when_it_comes() {
        let records = [won_at_noon(20), won(21, at(20, 13, 0))];
        assert_eq!([20, 21].map(|day| streak(&records, at(day, 14, 0))), [1, 2]);
    }

    #[test]
    fn a_record_without_a_beginning_is_judged_by_its_end() {
        let old = |day, when| Record { begun: None, ..won(day, when) };
        let records = [old(19, at(22, 9, 0)), old(20, at(21, 0, 0)), old(21, at(21, 9, 0))];
        assert_eq!(streak(&records, at(22, 10, 0)), 2);
    }
}
