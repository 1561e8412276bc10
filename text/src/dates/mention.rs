//! Finds each naming of a day in folded text, with all the words that belong to it.

use std::ops::Range;

use chrono::Weekday;

use super::beside::{self, NamedWeekday};
use super::cursor::{Cursor, starts, without_end, word_starts};
use super::names::YEARS;
use super::relative::{self, Relative};
use super::time;
use super::written::{Form, Written, written};
use crate::script::{is_hangul, tail};

#[derive(Clone)]
pub(super) enum Day {
    Written(Written, Option<Weekday>),
    Relative(Relative),
}

#[derive(Clone)]
pub(super) struct Mention<'a> {
    pub day: Day,
    /// Years from this one, as in `내년 3월 2일`.
    pub years: Option<i32>,
    /// The words for the day itself.
    pub words: &'a str,
    /// What precedes it, its weekday and its year.
    pub lead: &'a str,
    /// What follows the words for the day itself.
    pub next: &'a str,
    /// What follows its weekday, its year and its time too.
    pub trail: &'a str,
}

impl<'a> Mention<'a> {
    fn new(text: &'a str, day: Day, words: Range<usize>, whole: Range<usize>) -> Self {
        let (mut lead, mut rest) = (text[..whole.start].trim_end(), Cursor(&text[whole.end..]));
        let mut years = None;
        if matches!(
            day,
            Day::Written(Written { year: None, .. }, _) | Day::Relative(Relative::EndOfNamedMonth { year: None, .. })
        ) {
            let named = lead.strip_suffix('の').unwrap_or(lead);
            let before = YEARS.iter().filter_map(|&(years, names)| Some((without_end(named, names)?, years))).min();
            lead = before.map_or(lead, |(start, _)| lead[..start].trim_end());
            let after = rest.maybe(|rest| rest.phrase(" |, | of ").and_then(|()| rest.entry(YEARS)));
            years = after.or(before.map(|(_, years)| years));
        }
        if matches!(day, Day::Written(..)) {
            lead = without_time(lead);
        }
        time::after_day(&mut rest);
        let next = text[words.end..].trim_start();
        Self { day, years, words: &text[words], lead, next, trail: rest.0.trim_start() }
    }

    pub fn is_past(&self) -> bool {
        matches!(self.day, Day::Relative(relative) if relative.is_past())
    }
}

/// The days of the calendar come first, as they say most. `is_field` admits a dotted date at the start.
pub(super) fn all(text: &str, is_field: bool) -> Vec<Mention<'_>> {
    let (mut found, taken): (Vec<_>, Vec<_>) = of_calendar(text, is_field).into_iter().unzip();
    let (mut taken, mut from) = (taken.into_iter().peekable(), 0);
    for at in word_starts(text) {
        let mut rest = Cursor(&text[at..]);
        let Some(day) = (at >= from).then(|| relative::read(&mut rest)).flatten() else { continue };
        let range = at..text.len() - rest.0.len();
        while taken.next_if(|date| date.end <= at).is_some() {}
        let is_in_a_date = taken.peek().is_some_and(|date| date.start < range.end);
        // 입금일 and 안내일정 hold no 금일 and 내일.
        let is_in_a_word = text[..at].ends_with(is_hangul)
            && text[at..].starts_with(is_hangul)
            && !matches!(day, Relative::Weekday(..));
        if !is_in_a_date && !is_in_a_word {
            from = range.end;
            found.push(Mention::new(text, Day::Relative(day), range.clone(), range));
        }
    }
    found
}

fn of_calendar(text: &str, is_field: bool) -> Vec<(Mention<'_>, Range<usize>)> {
    let dates = written(text);
    let weekdays = beside::weekdays(text, &dates);
    let first = text.len() - text.trim_start_matches(['~', '〜', '\'', ' ']).len();
    let fills_field = |date: &Written| {
        let rest = &text[date.range.end..];
        is_field && date.range.start == first && (rest.is_empty() || starts(rest, " |(|까지|まで"))
    };
    let is_a_date = |(date, named): &(Written, Option<NamedWeekday>)| {
        date.form != Form::Dotted || named.is_some() || fills_field(date)
    };
    let mention = |(date, named): (Written, Option<NamedWeekday>)| {
        let words = date.range.clone();
        let mut whole = words.clone();
        if let Some(NamedWeekday { range, .. }) = &named {
            whole = whole.start.min(range.start)..whole.end.max(range.end);
            if text[words.end..whole.end].contains(['(', '[']) {
                whole.end += bracket_end(&text[whole.end..]);
            }
        }
        let day = Day::Written(date, named.map(|named| named.weekday));
        (Mention::new(text, day, words, whole.clone()), whole)
    };
    dates.into_iter().zip(weekdays).filter(is_a_date).map(mention).collect()
}

/// The length of what is left of a weekday's brackets, as the `・祝)` of `(金・祝)`.
fn bracket_end(rest: &str) -> usize {
    rest.char_indices().take(12).find(|(_, c)| matches!(c, ')' | ']')).map_or(0, |(at, _)| at + 1)
}

/// Drops the `EOD` of `by EOD March 6`.
fn without_time(lead: &str) -> &str {
    let near = tail(lead, 24);
    let spaced = format!("{near} ");
    let is_time =
        |&at: &usize| Cursor(&spaced[at..]).sees(|text| time::before_day(text).filter(|()| text.0.is_empty()));
    word_starts(near).find(is_time).map_or(lead, |at| lead[..lead.len() - near.len() + at].trim_end())
}
