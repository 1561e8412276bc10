//! Finds each naming of a day in folded text, with all the words that belong to it.

use std::ops::Range;

use chrono::Weekday;

use super::beside::{self, NamedWeekday};
use super::cursor::{Cursor, Phrases, ends, find, starts, without_end, word_starts};
use super::names::{self, YEARS};
use super::relative::{self, Relative, Week};
use super::time;
use super::written::{Form, Written, written};
use crate::script::{is_hangul, tail};

/// With one of these before it, a weekday is the name of a feast or a sale.
const NAMED_DAYS: Phrases = "black|cyber|good|easter|ash|palm|shrove|maundy|giving|super|patch|casual|small business";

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
    /// Days to add, as in `a week from Friday`.
    pub shift: i32,
    /// The weekday in `내일(화)`.
    pub bracketed: Option<Weekday>,
    /// Whether its time marks it as a deadline, as in `EOD March 6` and `March 6 by noon`.
    pub has_closing_time: bool,
    /// Whether `next` follows without a space.
    pub is_glued: bool,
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
        let named = beside::bracketed_after(text, whole.end).filter(|_| matches!(day, Day::Relative(_)));
        if let Some(NamedWeekday { range, .. }) = &named {
            rest.0 = &text[range.end + bracket_end(&text[range.end..])..];
        }
        let untimed = rest.0;
        time::after_day(&mut rest);
        let times = [&text[lead.len()..whole.start], &untimed[..untimed.len() - rest.0.len()]];
        let has_closing_time =
            times.iter().any(|time| find(time, time::END_OF_DAY).or_else(|| find(time, "by")).is_some());
        let (lead, shift) = without_shift(lead).unwrap_or((lead, 0));
        let next = text[words.end..].trim_start();
        let (is_glued, bracketed) = (words.end + next.len() == text.len(), named.map(|named| named.weekday));
        Self {
            day,
            years,
            words: &text[words],
            lead,
            next,
            trail: rest.0.trim_start(),
            shift,
            bracketed,
            has_closing_time,
            is_glued,
        }
    }

    /// Whether it leaves its week, month or year to be understood.
    pub fn leans_on_another(&self) -> bool {
        self.years.is_none()
            && matches!(
                self.day,
                Day::Written(Written { year: None, .. }, _)
                    | Day::Relative(Relative::Weekday(_, Week::Unsaid) | Relative::DayOfMonth { months: None, .. })
            )
    }

    /// Its bytes in the text, with all that belongs to it.
    pub fn range_in(&self, text: &str) -> Range<usize> {
        self.lead.len()..text.len() - self.trail.len()
    }

    pub fn is_past(&self) -> bool {
        matches!(self.day, Day::Relative(relative) if relative.is_past())
    }
}

/// The days of the calendar come first, as they say most. `is_field` admits a dotted date at the start.
pub(super) fn all(text: &str, is_field: bool) -> Vec<Mention<'_>> {
    let mut found = of_calendar(text, is_field);
    let taken: Vec<_> = found.iter().map(|date| date.range_in(text)).collect();
    let (mut taken, mut from) = (taken.into_iter().peekable(), 0);
    for at in word_starts(text) {
        let mut rest = Cursor(&text[at..]);
        // "Sat" and "Sun" are ordinary words, but not after "by".
        let weekend = |rest: &mut Cursor| {
            names::weekday(rest).filter(|_| ends(&text[..at], "by |due ") && text[at..].starts_with('s'))
        };
        let read = |rest: &mut Cursor| {
            relative::read(rest)
                .or_else(|| rest.maybe(weekend).map(|name| Relative::Weekday(name.weekday, Week::Unsaid)))
        };
        let Some(day) = (at >= from).then(|| read(&mut rest)).flatten() else { continue };
        let range = at..text.len() - rest.0.len();
        while taken.next_if(|date| date.end <= at).is_some() {}
        let is_in_a_date = taken.peek().is_some_and(|date| date.start < range.end);
        // 입금일 and 안내일정 hold no 금일 and 내일.
        let is_in_a_word = text[..at].ends_with(is_hangul)
            && text[at..].starts_with(is_hangul)
            && !matches!(day, Relative::Weekday(..));
        let is_a_name = (matches!(day, Relative::Weekday(..))
            && ends(text[..at].trim_end_matches([' ', '-']), NAMED_DAYS))
            || starts(rest.0, ".com|香");
        if !is_in_a_date && !is_in_a_word && !is_a_name {
            let mention = Mention::new(text, Day::Relative(day), range.clone(), range);
            from = mention.range_in(text).end;
            found.push(mention);
        }
    }
    found
}

fn of_calendar(text: &str, is_field: bool) -> Vec<Mention<'_>> {
    let dates = written(text);
    let weekdays = beside::weekdays(text, &dates);
    let first = text.len() - text.trim_start_matches(['~', '〜', '\'', ' ']).len();
    let fills_field = |date: &Written| {
        let rest = &text[date.range.end..];
        is_field && date.range.start == first && (rest.is_empty() || starts(rest, " |(|까지|まで"))
    };
    let is_a_date = |(date, named): &(Written, Option<NamedWeekday>)| {
        let is_due = || date.year.is_some() && starts(&text[date.range.end..], "까지|まで");
        date.form != Form::Dotted || named.is_some() || fills_field(date) || is_due()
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
        Mention::new(text, day, words, whole)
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

/// Drops the `a week from` of `by a week from Friday`, and gives its days.
fn without_shift(lead: &str) -> Option<(&str, i32)> {
    let counted = lead[..without_end(lead, "from|after")?].trim_end();
    let near = tail(counted, 24);
    word_starts(near).find_map(|at| {
        let mut rest = Cursor(&near[at..]);
        let days = relative::span(&mut rest).filter(|_| rest.0.is_empty())?;
        Some((counted[..counted.len() - near.len() + at].trim_end(), days))
    })
}
