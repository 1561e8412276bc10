//! `weekday`: a date whose weekday is wrong, or that does not exist.

use std::path::Path;

use canon_text::dates::{self, Form, InProse, NamedWeekday, Written, full_weekday, weekday_named};
use canon_text::script::tail;
use canon_text::{Language, msg};
use chrono::{Datelike, NaiveDate, TimeDelta};

use crate::draft::Draft;
use crate::fault::{Fault, Faults};
use crate::page::Page;
use crate::words::listed;

pub(crate) const RULE: &str = "weekday";

const DATE_LABELS: &str = "date dated created updated sent when 날짜 일시 일자 작성일 日付 日時 作成日 開催日";
/// A draft's own date stands in this many lines from the top.
const HEADER_LINES: usize = 15;
/// People name a day this far ahead without its year.
const PLANNED_DAYS: i64 = 270;

pub(crate) fn check(page: &Page, draft: &Draft, faults: &mut Faults) {
    let (prose, dates) = (&page.prose, dates::in_prose(&page.prose));
    let own_date = own_date(page, draft.path, &dates);
    let mut last_year = None;
    for found @ InProse { date, weekday, .. } in &dates {
        // An undated draft may be an old one, so the year that it named last may be meant too.
        let years = years(date, own_date.unwrap_or(draft.today), last_year.filter(|_| own_date.is_none()));
        last_year = date.date().map(|date| date.year()).or(last_year);
        if is_impossible(date, weekday.is_some()) {
            let written = prose[date.range.clone()].replace(['\r', '\n'], " ");
            let fault = Fault::error(RULE, date.range.clone(), msg!("lint-no-such-day", written));
            faults.push(fault.hint(msg!("lint-no-such-day-hint")));
        } else if let Some(named) =
            weekday.as_ref().filter(|_| date.year.is_some() || !found.is_near_another_year(prose))
        {
            faults.extend(mismatch(date, named, &years, own_date.is_some()));
        }
    }
}

/// The date in the file's name, or else the first in a heading or after a label at the top.
fn own_date(page: &Page, path: &str, dates: &[InProse]) -> Option<NaiveDate> {
    let is_own = |date: &&Written| {
        let line = page.line(page.line_at(date.range.start));
        let lead = tail(&page.prose[line.start..date.range.start], 100).trim();
        let mut words = lead.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        let is_alone = words.clone().all(|word| word.is_ascii() && weekday_named(word).is_some())
            && line.end - date.range.end < 16;
        lead.starts_with('#') || is_alone || (lead.len() < 40 && words.any(|word| listed(DATE_LABELS, word)))
    };
    let top = dates.iter().map(|found| &found.date).take_while(|date| page.line_at(date.range.start) <= HEADER_LINES);
    let name = Path::new(path).file_name().unwrap_or_default().to_string_lossy();
    let in_name = || dates::written(&name).iter().filter_map(Written::date).find(|day| day.year() >= 1990);
    top.filter(is_own).find_map(Written::date).or_else(in_name)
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

fn is_impossible(date: &Written, has_weekday: bool) -> bool {
    const LEAP_YEAR: i32 = 2024;
    let year = date.year.unwrap_or(LEAP_YEAR);
    let is_just_past_the_end = date.month <= 12 && date.day <= 31;
    date.in_year(year).is_none()
        && match date.form {
            Form::Plain if date.year.is_some() && !date.has_short_year => date.month <= 31 && date.day <= 39,
            Form::Plain | Form::YearFirst | Form::Compact => is_just_past_the_end || has_weekday,
            Form::Loose | Form::Dotted => {
                let is_near = date.month.min(date.day) <= 12 && date.month.max(date.day) <= 31;
                date.swapped_in_year(year).is_none() && is_near && (has_weekday || date.year.is_some())
            }
        }
}

fn mismatch(date: &Written, named: &NamedWeekday, years: &[i32], is_dated: bool) -> Option<Fault<'static>> {
    let is_english = named.language == Language::English;
    let may_swap = is_english && matches!(date.form, Form::Loose | Form::Dotted);
    let readings = |&year: &i32| [date.in_year(year), date.swapped_in_year(year).filter(|_| may_swap)];
    let days: Vec<NaiveDate> = years.iter().flat_map(readings).flatten().collect();
    let day = days.first().filter(|_| days.iter().all(|day| day.weekday() != named.weekday))?;

    let shift = (i64::from(named.weekday.days_since(day.weekday())) + 3) % 7 - 3;
    let nearest = day.checked_add_signed(TimeDelta::days(shift))?;
    // The weekdays are named as the draft would name them.
    let [actual, said] = [day.weekday(), named.weekday].map(|weekday| full_weekday(weekday, named.language));
    let (message, hint) = match is_english {
        true => (msg!("lint-weekday-english", day, actual, said), msg!("lint-weekday-english-hint", nearest, said)),
        false => (msg!("lint-weekday", day, actual, said), msg!("lint-weekday-hint", nearest, said)),
    };
    let range = date.range.start.min(named.range.start)..date.range.end.max(named.range.end);
    Some(match date.year.is_some() || is_dated {
        true => Fault::error(RULE, range, message).hint(hint),
        false => Fault::warning(RULE, range, message).hint(msg!("lint-weekday-year-hint", hint)),
    })
}
