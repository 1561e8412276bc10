//! A day as someone types it after a flag.

use std::sync::LazyLock;

use chrono::{Datelike, Days, NaiveDate};
use regex::Regex;

use crate::dates::{Calendar, WEEKDAY};
use crate::text::{Words, fold, is_cjk, regex};

static EARLIER: LazyLock<Regex> = LazyLock::new(|| {
    regex(&format!(
        r"(?x)^(?:
          yesterday|어제|昨日
        | (?<count>[0-9]{{1,3}}|a)\ ?(?:days?|일|日|(?<weeks>weeks?|주일?|週間))\ ?(?:ago|전|前)
        | (?:(?<last_week>지난\ ?주|저번\ ?주|先週)|(?<last>last|지난))?[\ の]?(?<weekday>{WEEKDAY})(?<of_last_week>\ last\ week)?
        )$"
    ))
});

/// Reads `2026-07-17`, `2026/7/17`, `Jul 17, 2026`, `next Friday`, `다음 주 금요일`, `yesterday` and the like.
/// `Friday` is the coming one, as in a deadline.
///
/// The error says why the words do not name exactly one day.
pub fn read_day(typed: &str, today: NaiveDate) -> Result<NaiveDate, String> {
    read(typed, today, false)
}

/// As [`read_day`], but `Friday` and `March 2` are the latest such day up to today.
pub fn read_past_day(typed: &str, today: NaiveDate) -> Result<NaiveDate, String> {
    read(typed, today, true)
}

fn read(typed: &str, today: NaiveDate, looks_back: bool) -> Result<NaiveDate, String> {
    if let Ok(day) = typed.trim().parse() {
        return Ok(day);
    }
    let text = fold(typed.trim());
    if let Some(day) = earlier(&text, today, looks_back) {
        return Ok(day);
    }
    if Words("last|ago|previous|before|지난|저번|先週|先月|先々").occur_in(&text) {
        return Err("that does not name one day".into());
    }
    let calendar = Calendar { today: Some(today), month_first: typed.contains(is_cjk) };
    let reading = calendar.read(&text).unwrap_or_default();
    match (reading.date, reading.hesitation) {
        (Some(day), None) if looks_back => Ok(calendar.latest_without_year(&text).unwrap_or(day)),
        (Some(day), None) => Ok(day),
        (_, Some(doubt)) => Err(doubt),
        (None, None) => Err("that is not a date".into()),
    }
}

fn earlier(text: &str, today: NaiveDate, looks_back: bool) -> Option<NaiveDate> {
    let found = EARLIER.captures(text)?;
    let has = |name| found.name(name).is_some();
    let days = match (found.name("count"), found.name("weekday")) {
        (Some(count), _) => count.as_str().parse().unwrap_or(1) * if has("weeks") { 7 } else { 1 },
        (_, Some(name)) => {
            let coming = Calendar { today: Some(today), month_first: false }.read(name.as_str())?.date?;
            let [then, now] = [coming, today].map(|day| day.weekday().num_days_from_monday());
            if has("last_week") || has("of_last_week") {
                now + 7 - then
            } else if has("last") {
                (now + 6 - then) % 7 + 1
            } else {
                looks_back.then_some((now + 7 - then) % 7)?
            }
        }
        (None, None) => 1,
    };
    today.checked_sub_days(Days::new(days.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_in_the_past_is_not_read_as_one_to_come() {
        let wednesday = NaiveDate::from_ymd_opt(2026, 7, 15).unwrap();
        for (typed, ahead, back) in [
            ("Friday", "2026-07-17", "2026-07-10"),
            ("Last Friday", "2026-07-10", "2026-07-10"),
            ("last wednesday", "2026-07-08", "2026-07-08"),
            ("지난주 월요일", "2026-07-06", "2026-07-06"),
            ("先週の金曜", "2026-07-10", "2026-07-10"),
            ("어제", "2026-07-14", "2026-07-14"),
            ("2 weeks ago", "2026-07-01", "2026-07-01"),
            ("３日前", "2026-07-12", "2026-07-12"),
            ("March 2", "2027-03-02", "2026-03-02"),
            ("12월 1일", "2026-12-01", "2025-12-01"),
            ("Dec 1, 2026", "2026-12-01", "2026-12-01"),
            ("in 3 days", "2026-07-18", "2026-07-18"),
            ("end of month", "2026-07-31", "2026-07-31"),
        ] {
            let read = [read_day, read_past_day].map(|read| read(typed, wednesday).unwrap().to_string());
            assert_eq!(read, [ahead, back], "{typed}");
        }
        assert!(["last week", "2 days before Friday"].iter().all(|typed| read_past_day(typed, wednesday).is_err()));
    }
}
