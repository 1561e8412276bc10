//! A day as someone types it after a flag. Every word must be understood, so "not Friday" is refused.

use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate};

use super::calendar::{Calendar, Look, Reading};
use super::cursor::{self, Cursor, Phrases};
use super::mention::{self, Day};
use super::relative::Relative;
use crate::fold::fold;
use crate::message::Message;
use crate::msg;
use crate::script::is_cjk;

/// Words around a day that leave it the same day.
const FILLERS: Phrases = "by|on|due|until|till|the|no later than|at the latest|\
    까지|중|중으로|내|내로|안|안에|으로|에|마감|늦어도|まで|迄|に|中|いっぱい|期限|締切";
const LOOKS_BACK: Phrases = "last|ago|previous|before|지난|저번|先週|先月|先々";
const YEARS: RangeInclusive<i32> = 1000..=9999;

/// Reads `2026-07-17`, `Jul 17, 2026`, `next Friday`, `다음 주 금요일`, `yesterday` and the like.
/// `Friday` is the coming one, as in a deadline.
///
/// The error says why the words do not name exactly one day.
pub fn coming_day(typed: &str, today: NaiveDate) -> Result<NaiveDate, Message> {
    read(typed, today, Look::Ahead)
}

/// As [`coming_day`], but `Friday` and `March 2` are the latest such day up to today.
pub fn past_day(typed: &str, today: NaiveDate) -> Result<NaiveDate, Message> {
    read(typed, today, Look::Back)
}

fn read(typed: &str, today: NaiveDate, look: Look) -> Result<NaiveDate, Message> {
    let day = typed.trim().parse().or_else(|_| read_words(typed, today, look))?;
    // A year of two digits, as a date field or `27-01-15` gives it, is never what was meant.
    if YEARS.contains(&day.year()) { Ok(day) } else { Err(msg!("date-unlikely-year", year = day.year().to_string())) }
}

fn read_words(typed: &str, today: NaiveDate, look: Look) -> Result<NaiveDate, Message> {
    let text = fold(typed.trim());
    let calendar = Calendar { today: Some(today), month_first: typed.contains(is_cjk) };
    let all = mention::all(&text, calendar.month_first);
    let Some(found) = all.first() else {
        let is_vague = cursor::find(&text, LOOKS_BACK).is_some();
        return Err(if is_vague { msg!("date-not-one-day") } else { msg!("date-not-a-date") });
    };
    if !is_filler(found.lead) || !is_filler(found.trail) || matches!(found.day, Day::Relative(Relative::Week(..0))) {
        return Err(msg!("date-not-one-day"));
    }
    let Reading { date, hesitation } = calendar.resolve(found, look);
    hesitation.map_or_else(|| date.ok_or_else(|| msg!("date-not-a-date")), Err)
}

fn is_filler(text: &str) -> bool {
    let mut rest = Cursor(text);
    while !rest.run(|c| c.is_whitespace() || ".,:'\"()~〜。、".contains(c)).is_empty() || rest.phrase(FILLERS).is_some()
    {
    }
    rest.0.is_empty()
}
