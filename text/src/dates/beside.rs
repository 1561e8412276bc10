//! The weekday that is written beside a date.

use std::ops::Range;

use chrono::Weekday;

use super::cursor::{Cursor, starts};
use super::names::{self, weekday_named};
use super::written::Written;
use crate::language::Language;
use crate::script::{is_alphabet, tail};

/// A weekday as a text names it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NamedWeekday {
    /// Which it is.
    pub weekday: Weekday,
    /// The language of its name.
    pub language: Language,
    /// The bytes of its name.
    pub range: Range<usize>,
}

/// The weekday of each date. No two dates share one.
pub(super) fn weekdays(text: &str, dates: &[Written]) -> Vec<Option<NamedWeekday>> {
    let mut taken = 0;
    let beside = |(index, date): (usize, &Written)| {
        let next = dates.get(index + 1).map(|next| next.range.start);
        let named = bracketed_after(text, date.range.end)
            .or_else(|| before(text, taken, date.range.start))
            .or_else(|| bare_after(text, date.range.end, next));
        taken = named.as_ref().map_or(0, |named| named.range.end).max(date.range.end);
        named
    };
    dates.iter().enumerate().map(beside).collect()
}

/// The weekday that starts at `at`, and whether it is spelled out so that it can be nothing else.
fn named_at(text: &str, at: usize) -> Option<(NamedWeekday, bool)> {
    let mut rest = Cursor(&text[at..]);
    let name = names::weekday(&mut rest)?;
    let range = at..text.len() - rest.0.len();
    Some((NamedWeekday { weekday: name.weekday, language: name.language, range }, name.is_spelled_out))
}

/// `(금)`, `(Fri)`, `（金・祝）`.
pub(super) fn bracketed_after(text: &str, end: usize) -> Option<NamedWeekday> {
    let inside = text[end..].trim_start_matches([' ', '　', '*']).strip_prefix(['(', '（', '['])?;
    let (named, _) = named_at(text, text.len() - inside.len())?;
    let rest = text[named.range.end..].trim_start_matches('.');
    let is_holiday = rest.trim_start_matches(['・', '/', ',', ' ', '、']).starts_with(['祝', '공']);
    let has_time = rest.trim_start_matches([',', ' ']).starts_with(|c: char| c.is_ascii_digit());
    (rest.starts_with([')', '）', ']']) || is_holiday || has_time).then_some(named)
}

/// `Friday, ` or `Friday the `, unless it ends a span such as `Mon–Fri`.
fn before(text: &str, from: usize, start: usize) -> Option<NamedWeekday> {
    let near = tail(text.get(from..start)?, 40);
    let lead = near.strip_suffix("the ").unwrap_or(near).trim_end_matches([' ', '\u{a0}', '\r', '\n']);
    let is_same_paragraph = near[lead.len()..].matches('\n').count() <= usize::from(lead.ends_with(','));
    let lead = lead.strip_suffix(',').unwrap_or(lead);
    let lead = lead.strip_suffix('.').filter(|lead| !lead.ends_with("day")).unwrap_or(lead);
    let earlier = lead.trim_end_matches(is_alphabet);
    let weekday = weekday_named(&lead[earlier.len()..]).filter(|_| is_same_paragraph)?;
    let mut words = earlier.rsplit(|c| !is_alphabet(c)).filter(|word| !word.is_empty());
    let ends_span = words.find(|word| !starts(word, "to|and|or|through|thru")).and_then(weekday_named).is_some();
    let at = start - near.len() + earlier.len();
    (!ends_span || earlier.trim_end().ends_with('.')).then_some(NamedWeekday {
        weekday,
        language: Language::English,
        range: at..at + lead.len() - earlier.len(),
    })
}

/// `, Friday` or ` 금요일`, unless it opens the next date or a phrase of its own.
fn bare_after(text: &str, end: usize, next_date: Option<usize>) -> Option<NamedWeekday> {
    let rest = &text[end..];
    let rest = rest.strip_prefix([',', '、', 'の']).unwrap_or(rest).trim_start_matches([' ', '　']);
    let (named, is_spelled_out) = named_at(text, text.len() - rest.len())?;
    let after = &text[named.range.end..];
    let (has_comma, ahead) = (text[end..].starts_with(','), after.trim_start_matches([' ', '.', ',']));
    let opens_next = next_date == Some(text.len() - ahead.len()) && (has_comma || !after.starts_with(','));
    let opens_phrase = named.language == Language::English
        && (after.starts_with(['\'', '’', '-', '–']) || {
            let word = Cursor(after.trim_start_matches(' ')).run(char::is_alphabetic);
            has_comma && !word.is_empty() && !starts(word, "at|from")
        });
    (is_spelled_out && !opens_next && !opens_phrase).then_some(named)
}
