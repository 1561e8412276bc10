//! `weekday`: a date whose weekday is wrong, or that does not exist.

use std::ops::Range;
use std::path::Path;

use canon_log::Language;
use chrono::{Datelike, NaiveDate, TimeDelta};

use crate::Draft;
use crate::dates::{self, Form, Written};
use crate::fault::Fault;
use crate::page::Page;
use crate::script::{head, is_alphabet, leading, listed, tail};

pub(crate) const RULE: &str = "weekday";

const ENGLISH: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const KOREAN: [&str; 7] = ["월", "화", "수", "목", "금", "토", "일"];
const JAPANESE: [&str; 7] = ["月", "火", "水", "木", "金", "土", "日"];
const DATE_LABELS: &str = "date dated created updated sent when 날짜 일시 일자 작성일 日付 日時 作成日 開催日";
const OTHER_YEARS: [&str; 12] =
    ["last year", "next year", "작년", "지난해", "내년", "이듬해", "昨年", "去年", "来年", "翌年", "前年", "再来年"];
/// A draft's own date stands in this many lines from the top.
const HEADER_LINES: usize = 15;
/// People name a day this far ahead without its year.
const PLANNED_DAYS: i64 = 270;

/// A weekday as the draft names it.
struct Named {
    /// Days since Monday.
    day: u32,
    language: Language,
    range: Range<usize>,
}

pub(crate) fn check(page: &Page, draft: &Draft, faults: &mut Vec<Fault>) {
    let (prose, dates) = (&page.prose, dates::find(&page.prose));
    let own_date = own_date(page, draft.path, &dates);
    let (mut taken, mut last_year) = (0, None);
    for (index, date) in dates.iter().enumerate() {
        let next = dates.get(index + 1).map(|next| next.range.start);
        let named = bracketed_after(prose, date.range.end)
            .or_else(|| before(prose, taken, date.range.start))
            .or_else(|| bare_after(prose, date.range.end, next));
        taken = named.as_ref().map_or(0, |named| named.range.end).max(date.range.end);
        // An undated draft may be an old one, so the year that it named last may be meant too.
        let years = years(date, own_date.unwrap_or(draft.today), last_year.filter(|_| own_date.is_none()));
        last_year = date.date().map(|date| date.year()).or(last_year);
        if is_impossible(date, named.is_some()) {
            let message = format!("there is no such day as {}", prose[date.range.clone()].replace(['\r', '\n'], " "));
            faults.push(Fault::error(RULE, date.range.clone(), message).hint("correct the date"));
        } else if let Some(named) = named.filter(|_| date.year.is_some() || !names_another_year(prose, date)) {
            faults.extend(mismatch(date, &named, &years, own_date.is_some()));
        }
    }
}

/// The date in the file's name, or else the first in a heading or after a label at the top.
fn own_date(page: &Page, path: &str, dates: &[Written]) -> Option<NaiveDate> {
    let is_own = |date: &&Written| {
        let line = page.line(page.line_at(date.range.start));
        let lead = tail(&page.prose[line.start..date.range.start], 100).trim();
        let mut words = lead.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        let is_alone = words.clone().all(|word| english(word).is_some()) && line.end - date.range.end < 16;
        lead.starts_with('#') || is_alone || (lead.len() < 40 && words.any(|word| listed(DATE_LABELS, word)))
    };
    let top = dates.iter().take_while(|date| page.line_at(date.range.start) <= HEADER_LINES);
    let name = Path::new(path).file_name().unwrap_or_default().to_string_lossy();
    let in_name = |format: &str| {
        let starts = crate::script::runs(&name, |c| c.is_ascii_digit()).map(|(at, _)| &name[at..]);
        let mut days = starts.filter_map(|rest| NaiveDate::parse_from_str(head(rest, format.len() + 2), format).ok());
        days.find(|day| (1990..2200).contains(&day.year()))
    };
    top.filter(is_own).find_map(Written::date).or_else(|| in_name("%Y-%m-%d")).or_else(|| in_name("%Y%m%d"))
}

/// The years that a date may mean, the likeliest first.
fn years(date: &Written, reference: NaiveDate, named_last: Option<i32>) -> Vec<i32> {
    if let Some(year) = date.year {
        return vec![year];
    }
    let distance = |&year: &i32| date.in_year(year).map_or(TimeDelta::MAX, |day| (day - reference).abs());
    let year = reference.year();
    let nearest = [year, year + 1, year - 1].into_iter().min_by_key(distance);
    let planned = Some(year + 1).filter(|next| distance(next).num_days() <= PLANNED_DAYS);
    nearest.into_iter().chain([year]).chain(planned).chain(named_last).collect()
}

fn names_another_year(prose: &str, date: &Written) -> bool {
    let near = [tail(&prose[..date.range.start], 24), head(&prose[date.range.end..], 16)].concat().to_lowercase();
    OTHER_YEARS.iter().any(|words| near.contains(words))
}

fn is_impossible(date: &Written, has_weekday: bool) -> bool {
    const LEAP_YEAR: i32 = 2024;
    let year = date.year.unwrap_or(LEAP_YEAR);
    let is_just_past_the_end = date.month <= 12 && date.day <= 31;
    date.in_year(year).is_none()
        && match date.form {
            Form::Plain if date.year.is_some() => date.month <= 31 && date.day <= 39,
            Form::Plain | Form::YearFirst => is_just_past_the_end || has_weekday,
            Form::Loose => {
                let swapped = NaiveDate::from_ymd_opt(year, date.day, date.month);
                let is_near = date.month.min(date.day) <= 12 && date.month.max(date.day) <= 31;
                swapped.is_none() && is_near && (has_weekday || date.year.is_some())
            }
        }
}

fn mismatch(date: &Written, named: &Named, years: &[i32], is_dated: bool) -> Option<Fault<'static>> {
    let may_swap = date.form == Form::Loose && named.language == Language::English;
    let readings =
        |&year: &i32| [date.in_year(year), NaiveDate::from_ymd_opt(year, date.day, date.month).filter(|_| may_swap)];
    let days: Vec<NaiveDate> = years.iter().flat_map(readings).flatten().collect();
    let weekday = |day: &NaiveDate| day.weekday().num_days_from_monday();
    let day = days.first().filter(|_| days.iter().all(|day| weekday(day) != named.day))?;

    let name = |day: u32| match named.language {
        Language::Korean => format!("{}요일", KOREAN[day as usize]),
        Language::Japanese => format!("{}曜日", JAPANESE[day as usize]),
        _ => format!("a {}", ENGLISH[day as usize]),
    };
    let shift = (i64::from(named.day) - i64::from(weekday(day)) + 3).rem_euclid(7) - 3;
    let nearest = day.checked_add_signed(TimeDelta::days(shift))?;
    let message = format!("{day} is {}, not {}", name(weekday(day)), name(named.day));
    let hint = format!("correct the weekday or the date: {nearest} is {}", name(named.day));
    let range = date.range.start.min(named.range.start)..date.range.end.max(named.range.end);
    Some(match date.year.is_some() || is_dated {
        true => Fault::error(RULE, range, message).hint(hint),
        false => Fault::warning(RULE, range, message).hint(format!("{hint}. If another year is meant, write it")),
    })
}

fn english(word: &str) -> Option<u32> {
    let is_it = |name: &&str| name.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    let is_usual =
        word.len() == 3 || word.to_ascii_lowercase().ends_with("day") || listed("Tues Weds Thur Thurs", word);
    let index = ENGLISH.iter().position(is_it).filter(|_| is_usual && word.starts_with(char::is_uppercase))?;
    index.try_into().ok()
}

/// The weekday that starts at `at`, and whether it is spelled out so that it can be nothing else.
fn named_at(prose: &str, at: usize) -> Option<(Named, bool)> {
    let rest = &prose[at..];
    let word = leading(head(rest, 12), is_alphabet);
    if let Some(day) = english(word) {
        return Some((Named { day, language: Language::English, range: at..at + word.len() }, true));
    }
    let (language, names, endings) = match rest.starts_with(crate::script::is_hangul) {
        true => (Language::Korean, KOREAN, ["요일", "욜"]),
        false => (Language::Japanese, JAPANESE, ["曜日", "曜"]),
    };
    let (day, name) = (0..).zip(names).find(|(_, name)| rest.starts_with(name))?;
    let ending = endings.iter().find(|ending| rest[name.len()..].starts_with(**ending));
    let range = at..at + name.len() + ending.map_or(0, |ending| ending.len());
    Some((Named { day, language, range }, ending.is_some()))
}

/// `(금)`, `(Fri)`, `（金・祝）`.
fn bracketed_after(prose: &str, end: usize) -> Option<Named> {
    let inside = prose[end..].trim_start_matches([' ', '　', '*']).strip_prefix(['(', '（', '['])?;
    let (named, _) = named_at(prose, prose.len() - inside.len())?;
    let rest = prose[named.range.end..].trim_start_matches('.');
    let is_holiday = rest.trim_start_matches(['・', '/', ',', ' ', '、']).starts_with(['祝', '공']);
    let has_time = rest.trim_start_matches([',', ' ']).starts_with(|c: char| c.is_ascii_digit());
    (rest.starts_with([')', '）', ']']) || is_holiday || has_time).then_some(named)
}

/// `Friday, ` or `Friday the `, unless it ends a span such as `Mon–Fri`.
fn before(prose: &str, from: usize, start: usize) -> Option<Named> {
    let near = tail(prose.get(from..start)?, 40);
    let lead = near.strip_suffix("the ").unwrap_or(near).trim_end_matches([' ', '\u{a0}', '\r', '\n']);
    let is_same_paragraph = near[lead.len()..].matches('\n').count() <= usize::from(lead.ends_with(','));
    let lead = lead.strip_suffix(',').unwrap_or(lead);
    let lead = lead.strip_suffix('.').filter(|lead| !lead.ends_with("day")).unwrap_or(lead);
    let earlier = lead.trim_end_matches(is_alphabet);
    let day = english(&lead[earlier.len()..]).filter(|_| is_same_paragraph)?;
    let mut words = earlier.rsplit(|c| !is_alphabet(c)).filter(|word| !word.is_empty());
    let ends_span = words.find(|word| !listed("to and or through thru", word)).and_then(english).is_some();
    let at = start - near.len() + earlier.len();
    (!ends_span || earlier.trim_end().ends_with('.')).then_some(Named {
        day,
        language: Language::English,
        range: at..at + lead.len() - earlier.len(),
    })
}

/// `, Friday` or ` 금요일`, unless it opens the next date or a phrase of its own.
fn bare_after(prose: &str, end: usize, next_date: Option<usize>) -> Option<Named> {
    let rest = &prose[end..];
    let rest = rest.strip_prefix([',', '、', 'の']).unwrap_or(rest).trim_start_matches([' ', '　']);
    let (named, is_spelled_out) = named_at(prose, prose.len() - rest.len())?;
    let after = &prose[named.range.end..];
    let (has_comma, ahead) = (prose[end..].starts_with(','), after.trim_start_matches([' ', '.', ',']));
    let opens_next = next_date == Some(prose.len() - ahead.len()) && (has_comma || !after.starts_with(','));
    let opens_phrase = named.language == Language::English
        && (after.starts_with(['\'', '’', '-', '–']) || {
            let word = leading(after.trim_start_matches(' '), char::is_alphabetic);
            has_comma && !word.is_empty() && !listed("at from", word)
        });
    (is_spelled_out && !opens_next && !opens_phrase).then_some(named)
}
