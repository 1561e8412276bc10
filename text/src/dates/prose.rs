//! The dates of running prose, where a number is a date only if it can be nothing else.

use super::beside::{self, NamedWeekday};
use super::cursor::{self, Cursor, is_digit};
use super::names::{YEARS, month_named};
use super::written::{self, Form, Written, written};
use crate::language::Language;
use crate::script::{head, is_alphabet, tail};

/// A date in prose, with its weekday.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InProse {
    /// The date.
    pub date: Written,
    /// The weekday that is written beside it.
    pub weekday: Option<NamedWeekday>,
}

impl InProse {
    /// Whether words such as "last year" stand near it in `text`.
    pub fn is_near_another_year(&self, text: &str) -> bool {
        let near = [tail(&text[..self.date.range.start], 24), head(&text[self.date.range.end..], 16)].concat();
        YEARS.iter().any(|&(years, phrases)| years != 0 && cursor::find(&near, phrases).is_some())
    }
}

/// The dates in a text, but for those that may be a part of a longer number, an id or a version.
pub fn in_prose(text: &str) -> Vec<InProse> {
    let mut dates = written(text);
    dates.retain(|date| is_likely(text, date) && stands_alone(text, date));
    let weekdays = beside::weekdays(text, &dates);
    let is_a_name = |named: &NamedWeekday| {
        named.language != Language::English || text[named.range.clone()].starts_with(char::is_uppercase)
    };
    let found = dates.into_iter().zip(weekdays).map(|(date, named)| InProse { date, weekday: named.filter(is_a_name) });
    found.filter(|found| found.weekday.is_some() || found.date.form != Form::Dotted).collect()
}

fn is_likely(text: &str, date: &Written) -> bool {
    let mut words = text[date.range.clone()].split(|c: char| !c.is_ascii_alphabetic());
    let is_a_verb = words.any(|word| word.starts_with(char::is_lowercase) && month_named(word).is_some());
    // Any of the numbers of 26/7/16 may be the year.
    let is_undecidable = date.form == Form::Loose && date.has_short_year;
    let has_odd_year = date.year.is_some_and(|year| !written::YEARS.contains(&year));
    date.form != Form::Compact && !is_a_verb && !is_undecidable && !has_odd_year
}

fn stands_alone(text: &str, date: &Written) -> bool {
    let (before, after) = (&text[..date.range.start], &text[date.range.end..]);
    let goes_on = Cursor(after).has_digit_after(&['.', ':', '/', ',']) || after.starts_with('%');
    let is_timestamp = Cursor(after).has_digit_after(&['t']);
    let ends_in_digit = text[date.range.clone()].ends_with(is_digit);
    !before.strip_suffix(['-', '.', '/']).unwrap_or(before).ends_with(is_alphabet)
        && !(ends_in_digit && (goes_on || (after.starts_with(is_alphabet) && !is_timestamp)))
}
