//! Days of the calendar: `2026-07-16`, `July 16th`, `7월 16일`, `令和8年7月16日`.

use std::ops::Range;

use chrono::NaiveDate;

use super::cursor::{Cursor, is_digit, without_end};
use super::names::{self, ERA_INITIALS, ERAS, is_full_name, month_named};
use super::time;
use crate::script::{is_alphabet, runs, tail};

pub(super) const YEARS: Range<i32> = 1900..2200;
const YEAR_SIGNS: &[char] = &['年', '년'];
pub(super) const MONTH_SIGNS: &[char] = &['月', '월'];
pub(super) const DAY_SIGNS: &[char] = &['日', '일'];

/// How a date is written, which tells what else it might be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// With the month's name or sign, or as `2026-07-16`: it can be nothing but a date.
    Plain,
    /// `2026.7.16` or `2026/7/16`, which may be a version.
    YearFirst,
    /// `20260716`, which may be any number.
    Compact,
    /// `7/16` or `16.7.2026`, which may be a fraction, and in which the day may come first.
    Loose,
    /// `7. 16.` or `26.7.16`, which is more often an amount or a version.
    Dotted,
}

/// A date as it stands in a text. There may be no such day.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// Its bytes.
    pub range: Range<usize>,
    /// The year of the common era.
    pub year: Option<i32>,
    /// A year of two digits is taken to be of this century, but may be of an era.
    pub has_short_year: bool,
    /// The month, or in a [`Form::Loose`] date the first number.
    pub month: u32,
    /// The day, or in a [`Form::Loose`] date the second number.
    pub day: u32,
    /// The 17 of `July 16-17`.
    pub last_day: Option<u32>,
    /// How it is written.
    pub form: Form,
}

impl Written {
    fn new(year: Option<u32>, month: u32, day: u32, form: Form) -> Self {
        let has_short_year = year.is_some_and(|year| (10..100).contains(&year));
        let year = year.map(|year| year.cast_signed() + if has_short_year { 2000 } else { 0 });
        Self { range: 0..0, year, has_short_year, month, day, last_day: None, form }
    }

    /// Its month and day in the given year.
    pub fn in_year(&self, year: i32) -> Option<NaiveDate> {
        NaiveDate::from_ymd_opt(year, self.month, self.day)
    }

    /// The same, had the day come first.
    pub fn swapped_in_year(&self, year: i32) -> Option<NaiveDate> {
        NaiveDate::from_ymd_opt(year, self.day, self.month)
    }

    /// Whether its numbers leave no doubt of which is the year, the month and the day.
    pub fn is_unmistakable(&self) -> bool {
        !matches!(self.form, Form::Loose | Form::Dotted) && !self.has_short_year
    }

    /// The day, if it is written in full and can be read in only one way.
    pub fn date(&self) -> Option<NaiveDate> {
        self.in_year(self.year.filter(|_| self.is_unmistakable())?)
    }
}

/// Everything in a text that has the shape of a date, in order.
pub fn written(text: &str) -> Vec<Written> {
    let (mut found, mut from) = (Vec::new(), 0);
    for (at, _) in runs(text, is_digit) {
        if at >= from
            && let Some(date) = around(text, from, at)
        {
            from = date.range.end;
            // Templates hold 00/00.
            found.extend(Some(date).filter(|date| date.month > 0 && date.day > 0));
        }
    }
    found
}

/// The date whose first number is at `at`, and which starts no earlier than `from`.
fn around(text: &str, from: usize, at: usize) -> Option<Written> {
    let before = &text[from..at];
    let attempt = |read: fn(&mut Cursor) -> Option<Written>, start: usize| {
        let mut rest = Cursor(&text[start..]);
        read(&mut rest).map(|date| Written { range: start..text.len() - rest.0.len(), ..date })
    };
    let month_start = || Some(from + month_before(before)?);
    let continues_a_number = || before.strip_suffix(['/', '.']).is_some_and(|lead| lead.ends_with(is_digit));
    // The number of a list's item is no part of the date in it, as in "1. 7월 16일".
    let numbers_a_list = |date: &Written| {
        let mut later = runs(&text[date.range.clone()], is_digit).skip(1).map(|(start, _)| at + start);
        later.any(|start| [with_signs, day_first, loose].into_iter().any(|read| attempt(read, start).is_some()))
    };
    let era_start = era_before(before).map(|start| from + start);
    attempt(with_signs, era_start.unwrap_or(at))
        .or_else(|| attempt(of_era, era_start?))
        .or_else(|| attempt(with_signs, era_start.and(Some(at))?))
        .or_else(|| attempt(year_first, at))
        .or_else(|| attempt(compact, at))
        .or_else(|| attempt(day_first, at).filter(|date| date.year.is_some() || month_start().is_none()))
        .or_else(|| attempt(month_first, month_start()?))
        .or_else(|| attempt(loose, at).filter(|_| !continues_a_number()))
        .or_else(|| attempt(dotted, at).filter(|date| !continues_a_number() && !numbers_a_list(date)))
}

/// Where the era starts that `text` ends with.
fn era_before(text: &str) -> Option<usize> {
    if let Some(lead) = text.strip_suffix(['R', 'r', 'H', 'h']).filter(|lead| !lead.ends_with(is_alphabet)) {
        return Some(lead.len());
    }
    let text = text.strip_suffix(' ').unwrap_or(text);
    let text = text.strip_suffix("元年").unwrap_or(text);
    text.ends_with(|c: char| !c.is_ascii()).then(|| ERAS.iter().find_map(|(_, name)| without_end(text, name)))?
}

/// Where the name of the month starts that `text` ends with.
pub(super) fn month_before(text: &str) -> Option<usize> {
    let near = tail(text, 20);
    let named = near.strip_suffix("the ").unwrap_or(near).trim_end_matches([' ', '\u{a0}', '\r', '\n']);
    let bare = named.strip_suffix('.').unwrap_or(named);
    let lead = bare.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let ends_sentence = || bare.len() < named.len() && is_full_name(&bare[lead.len()..]);
    let is_adjacent = || named.len() < near.len() && near[named.len()..].matches('\n').count() < 2;
    month_named(&bare[lead.len()..]).filter(|_| is_adjacent() && !ends_sentence())?;
    Some(text.len() - near.len() + lead.len())
}

/// `2026년`, `平成31年`, `令和元年`.
pub(super) fn signed_year(text: &mut Cursor) -> Option<u32> {
    let of_era = |text: &mut Cursor| {
        Some(
            text.entry(ERAS).or_else(|| text.entry(ERA_INITIALS))?
                + text.phrase("元年").map(|()| 1).or_else(|| text.counted(2, YEAR_SIGNS))?,
        )
    };
    text.maybe(of_era).or_else(|| text.counted(4, YEAR_SIGNS))
}

/// `2026년 7월 16일`, `7月16日`.
fn with_signs(text: &mut Cursor) -> Option<Written> {
    let (year, month) = (signed_year(text), text.counted(2, MONTH_SIGNS)?);
    text.mark(&['の']);
    let date = Written::new(year, month, text.counted(2, DAY_SIGNS)?, Form::Plain);
    let is_duration = text.0.starts_with(['間', '간', '分', '치', '째', '目']);
    (!is_duration).then_some(date)
}

/// `令和8.7.16`, `R8/7/16`.
fn of_era(text: &mut Cursor) -> Option<Written> {
    let named = text.entry(ERAS);
    let year = named.or_else(|| text.entry(ERA_INITIALS))? + text.number(1..=2)?;
    let mark = text.mark(&['.', '/'])?;
    let month = text.number(1..=2)?;
    text.mark(&[mark])?;
    // R2.3.1 may be a release.
    let form = if named.is_none() && mark == '.' { Form::Dotted } else { Form::YearFirst };
    Some(Written::new(Some(year), month, text.number(1..=2)?, form))
}

/// `2026-07-16`, `2026. 7. 16.`
fn year_first(text: &mut Cursor) -> Option<Written> {
    let year = year(text)?;
    let mark = text.mark(&['-', '.', '/', '_'])?;
    let is_spaced = text.mark(&[' ']).is_some();
    let month = text.number(1..=2)?;
    text.mark(&[mark])?;
    text.mark(&[' ']);
    let day = text.number(1..=2)?;
    closing_dot(text, mark);
    Some(Written::new(Some(year), month, day, if mark == '-' && !is_spaced { Form::Plain } else { Form::YearFirst }))
}

/// `20260716`.
fn compact(text: &mut Cursor) -> Option<Written> {
    let number = text.number(8..=8)?;
    let (year, month, day) = (number / 10_000, number / 100 % 100, number % 100);
    ((1900..2100).contains(&year) && month < 20 && day < 40)
        .then(|| Written::new(Some(year), month, day, Form::Compact))
}

/// `16 July 2026`, `16th of July`, `16-Jul-26`.
fn day_first(text: &mut Cursor) -> Option<Written> {
    let day = ordinal(text)?;
    let is_dashed = text.mark(&['-']).is_some();
    if !is_dashed {
        text.space()?;
        text.phrase("of ");
    }
    let month = names::month(text)?;
    let dashed_year = |text: &mut Cursor| {
        text.mark(&['-']).and_then(|_| year(text).or_else(|| short_year(text).filter(|_| is_dashed)))
    };
    let year = trailing_year(text).or_else(|| text.maybe(dashed_year));
    // In "room 31 June 5" the month belongs to the next number.
    let day_follows =
        |text: &mut Cursor| text.space().filter(|()| !text.sees(time::clock)).and_then(|()| ordinal(text));
    (year.is_some() || !text.sees(day_follows)).then(|| Written::new(year, month, day, Form::Plain))
}

/// `July 16th, 2026`, `Jul. 16-17`, `July the 16th`.
fn month_first(text: &mut Cursor) -> Option<Written> {
    let month = names::month(text)?;
    text.mark(&['.']);
    text.run(char::is_whitespace);
    let has_article = text.phrase("the ").is_some();
    let has_ending = text.sees(|text| text.number(1..=2).and_then(|_| text.phrase(ORDINAL_ENDINGS)));
    let day = ordinal(text).filter(|_| has_ending || !has_article)?;
    let last_day = text.maybe(|text| text.mark(&['-', '–']).and_then(|_| ordinal(text)));
    Some(Written { last_day, ..Written::new(trailing_year(text), month, day, Form::Plain) })
}

/// `7/16`, `7/16/26`, `16.7.2026`, `16-07-2026`.
fn loose(text: &mut Cursor) -> Option<Written> {
    let first = text.number(1..=2)?;
    let mark = text.mark(&['/', '.', '-'])?;
    let gap = |text: &mut Cursor| (mark == '.').then(|| text.mark(&[' ']));
    gap(text);
    let second = text.number(1..=2)?;
    let year = text.maybe(|text| {
        text.mark(&[mark])?;
        gap(text);
        year(text).or_else(|| short_year(text).filter(|_| mark == '/'))
    });
    let is_whole = year.is_some() || (mark == '/' && !text.has_digit_after(&['/', '.']));
    is_whole.then(|| Written::new(year, first, second, Form::Loose))
}

/// `7. 16.`, `26. 7. 16.`
fn dotted(text: &mut Cursor) -> Option<Written> {
    let next = |text: &mut Cursor| {
        text.mark(&['.'])?;
        text.mark(&[' ']);
        text.number(1..=2)
    };
    let (first, second) = (text.number(1..=2)?, next(text)?);
    let date = match text.maybe(|text| next(text).filter(|_| (20..40).contains(&first))) {
        Some(third) => Written::new(Some(first), second, third, Form::Dotted),
        None => Written::new(None, first, second, Form::Dotted),
    };
    closing_dot(text, '.');
    (!text.has_digit_after(&['.'])).then_some(date)
}

fn closing_dot(text: &mut Cursor, mark: char) {
    if mark == '.' && !text.has_digit_after(&['.']) {
        text.mark(&['.']);
    }
}

fn year(text: &mut Cursor) -> Option<u32> {
    text.maybe(|text| text.number(4..=4).filter(|year| YEARS.contains(&year.cast_signed())))
}

/// After a month and a day, `05` can only be a year.
fn short_year(text: &mut Cursor) -> Option<u32> {
    text.number(2..=2).map(|year| if year < 10 { 2000 + year } else { year })
}

pub(super) fn trailing_year(text: &mut Cursor) -> Option<u32> {
    text.maybe(|text| {
        text.mark(&['.']);
        text.mark(&[',']);
        text.space().and_then(|()| year(text))
    })
}

pub(super) const ORDINAL_ENDINGS: &str = "st|nd|rd|th";

fn ordinal(text: &mut Cursor) -> Option<u32> {
    let day = text.number(1..=2)?;
    text.phrase(ORDINAL_ENDINGS);
    (!text.0.starts_with(is_alphabet)).then_some(day)
}
