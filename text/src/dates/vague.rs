//! Words for a time that name no one day: `mid-March`, `Q2`, `3 business days`, `둘째 주`, `来月上旬`.
//!
//! They are found only so that a person hears of them.

use std::ops::Range;

use super::cursor::{Cursor, Phrases, ends, starts, word_starts};
use super::mention;
use super::names::{self, YEARS};
use super::relative::{self, MONTHS};
use super::time;
use super::written::MONTH_SIGNS;
use crate::script::tail;

const STAGES: Phrases = "early |mid-|mid |late |start of |beginning of |middle of |end of |\
    first week of |second week of |third week of |last week of |1st week of |2nd week of |3rd week of ";
const PERIODS: Phrases = "q1|q2|q3|q4|quarter|this quarter|next quarter|year-end|year end|mid-week|midweek|weekend|\
    this weekend|익일|다음 영업일|翌営業日|next business day|next working day|1분기|2분기|3분기|4분기|분기|상반기|하반기|연말|연초|월초|주말|四半期|上期|下期|年末|年度末|年度内|年明け|月初|週末";
const PARTS: Phrases = " 초| 초순| 중순| 하순| 말|上旬|中旬|下旬|初め|初旬|頭|半ば|前半|後半|末";
const WEEKS_OF_MONTH: Phrases = " 첫 주| 첫째 주| 둘째 주| 셋째 주| 넷째 주| 마지막 주| 1주차| 2주차| 3주차| 4주차|\
    第1週|第2週|第3週|第4週|最終週| 첫째| 둘째| 셋째| 넷째| 마지막|第1|第2|第3|第4|最終|最後|最初";
const WORKING_DAYS: Phrases = "business day|business days|working day|working days|hours|영업일|営業日";
const RANKS: Phrases = "first |second |third |fourth |last |1st |2nd |3rd |4th ";
const LEADS: Phrases = "by|by the|before|before the|due|due in|no later than|within";
const TRAILS: Phrases = "까지|중으로|중에|내로|안에|이내|まで|中に|以内";

/// Reads such words, if they come next.
pub(super) fn read(text: &mut Cursor) -> Option<()> {
    let ranked = |text: &mut Cursor| text.phrase(RANKS).and_then(|()| names::weekday(text)).map(drop);
    let working = |text: &mut Cursor| {
        text.phrase("in ");
        relative::amount(text)?;
        text.phrase(WORKING_DAYS)
    };
    let period = |text: &mut Cursor| {
        let is_staged = text.phrase(STAGES).is_some();
        text.phrase("the ");
        (names::month(text).or_else(|| text.counted(2, MONTH_SIGNS)).map(drop))
            .or_else(|| text.entry(MONTHS).or_else(|| text.entry(YEARS)).map(drop))
            .or_else(|| text.phrase(PERIODS))
            .or_else(|| text.phrase("month|year").filter(|()| is_staged))?;
        text.maybe(|text| {
            text.mark(&['の']);
            text.phrase(PARTS).or_else(|| text.phrase(WEEKS_OF_MONTH))
        });
        Some(())
    };
    // `week 12`, and `3.20까지`, which may be a version.
    let numbered = |text: &mut Cursor| {
        let dotted = |text: &mut Cursor| {
            text.number(1..=2).filter(|month| (1..=12).contains(month))?;
            text.mark(&['.']).and_then(|_| text.number(1..=2)).filter(|_| starts(text.0, "까지|.까지|まで"))?;
            text.mark(&['.']);
            Some(())
        };
        text.maybe(dotted).or_else(|| text.phrase("week |wk |cw ").and_then(|()| text.number(1..=2)).map(drop))
    };
    (text.maybe(numbered).or_else(|| text.maybe(ranked)).or_else(|| text.maybe(working)).or_else(|| text.maybe(period)))
        .or_else(|| text.maybe(|text| text.phrase(WEEKS_OF_MONTH).filter(|()| !text.0.starts_with(char::is_numeric))))
}

/// The first such words that the text gives as a deadline.
pub(super) fn deadline(text: &str) -> Option<Range<usize>> {
    let mut days: Vec<_> =
        mention::all(text, false).iter().filter(|found| !found.is_past()).map(|found| found.range_in(text)).collect();
    days.sort_by_key(|day| day.start);
    word_starts(text).find_map(|at| {
        let (lead, mut rest) = (tail(&text[..at], 20).trim_end(), Cursor(&text[at..]));
        // "Within 3 days of the launch" counts from a day that is not known, and "by 5pm" leaves the day out.
        let is_span = ends(lead, "within") && rest.maybe(relative::span).is_some();
        if !is_span {
            read(&mut rest).or_else(|| {
                time::clock(&mut rest).filter(|()| !text[at..text.len() - rest.0.len()].ends_with(char::is_numeric))
            })?;
        }
        let range = at..text.len() - rest.0.len();
        let last_day = days[..days.partition_point(|day| day.start <= at)].last();
        let is_read = last_day.is_some_and(|day| day.end >= range.end);
        let is_stated = ends(lead, LEADS) || starts(&text[at..], "in ") || starts(rest.0.trim_start(), TRAILS);
        // "마지막까지" and "最後まで" mean to the end of anything.
        (is_stated && !is_read && !matches!(&text[range.clone()], "마지막" | "最後" | "最初")).then_some(range)
    })
}
