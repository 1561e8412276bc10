//! Works out the day that a mention means.

use chrono::{Datelike, Days, Months, NaiveDate, TimeDelta, Weekday};

use super::cursor::{is_digit, starts};
use super::mention::{self, Day, Mention};
use super::numerals::in_digits;
use super::relative::{Relative, Week};
use super::written::{Form, Written, YEARS, written};
use crate::fold::fold;
use crate::message::Message;
use crate::msg;

/// A date without a year that lies further back than this is taken to be in the coming year.
const OVERDUE_DAYS: u64 = 60;
/// How far ahead the reading of an ambiguous date may lie and still be the obvious one.
pub(super) const NEAR_DAYS: i64 = 60;

/// What a date's words were taken to mean.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Reading {
    /// The day, or the likeliest one.
    pub date: Option<NaiveDate>,
    /// Why a person should check it.
    pub hesitation: Option<Message>,
}

impl Reading {
    /// No day, for this reason.
    pub fn refused(why: Message) -> Self {
        Self { date: None, hesitation: Some(why) }
    }

    /// The day, if there is no doubt of it.
    pub fn sure(self) -> Option<NaiveDate> {
        self.date.filter(|_| self.hesitation.is_none())
    }

    fn of(date: NaiveDate) -> Self {
        Self { date: Some(date), hesitation: None }
    }

    pub(super) fn doubting(date: NaiveDate, why: Message) -> Self {
        Self { date: Some(date), hesitation: Some(why) }
    }
}

/// Which way to look for a day whose week, month or year is not said.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Look {
    Ahead,
    Back,
}

/// What is needed to read a meeting's dates.
#[derive(Debug, Clone, Copy, Default)]
pub struct Calendar {
    /// The day from which others are counted.
    pub today: Option<NaiveDate>,
    /// Korean and Japanese always put the month first; English may not.
    pub month_first: bool,
}

impl Calendar {
    /// The first date in text that is known to give one, such as a table's "Due" cell. "Yesterday" gives none.
    pub fn read(self, text: &str) -> Option<Reading> {
        // "1日に3回" gives a rate.
        let is_a_rate = |found: &Mention| {
            matches!(found.day, Day::Relative(Relative::DayOfMonth { months: None, .. }))
                && starts(found.next, "に|なら|에|전")
        };
        let text = in_digits(&fold(text), false);
        let mut all = mention::all(&text, self.month_first);
        all.retain(|found| !found.is_past() && !is_a_rate(found));
        Some(self.resolve_whole(&text, &all, all.first()?))
    }

    /// Whether the first two words give a date.
    pub fn opens_with_date(self, text: &str) -> bool {
        self.read(&text.split_whitespace().take(2).collect::<Vec<_>>().join(" ")).is_some()
    }

    /// The latest day up to today that the text names without a year.
    pub fn latest_without_year(self, text: &str) -> Option<NaiveDate> {
        let text = fold(text);
        let date = written(&text).into_iter().find(|date| date.form != Form::Dotted)?;
        self.resolve_written(&date, None, None, "", Look::Back).sure()
    }

    /// Why a date that is written with its year names no one day.
    pub fn doubt(text: &str) -> Option<Message> {
        let text = fold(text);
        let date = with_years(&text).next()?;
        Self::default().resolve_written(&date, None, None, &text[date.range.clone()], Look::Back).hesitation
    }

    pub(super) fn resolve(self, found: &Mention, look: Look) -> Reading {
        let (reading, words) = (self.resolve_unshifted(found, look), found.words);
        let Some(date) = reading.date else { return reading };
        match (shifted(date, found.shift), reading.hesitation) {
            (None, _) => impossible(words),
            (Some(date), None) => on_weekday(date, found.bracketed, words),
            (date, hesitation) => Reading { date, hesitation },
        }
    }

    fn resolve_unshifted(self, found: &Mention, look: Look) -> Reading {
        let words = found.words;
        match &found.day {
            Day::Written(date, weekday) => self.resolve_written(date, *weekday, found.years, words, look),
            &Day::Relative(Relative::EndOfNamedMonth { year: Some(year), month }) => {
                end_of_month(year, month).map_or_else(|| impossible(words), Reading::of)
            }
            &Day::Relative(relative) => match self.today {
                Some(today) => count(relative, today, found, look).unwrap_or_else(|| impossible(words)),
                None => needs_today(words),
            },
        }
    }

    fn resolve_written(
        self,
        date: &Written,
        weekday: Option<Weekday>,
        years: Option<i32>,
        words: &str,
        look: Look,
    ) -> Reading {
        let is_loose = date.form == Form::Loose;
        // Korean and Japanese write 26/7/16 for 2026.
        if is_loose && self.month_first && date.has_short_year && (20..40).contains(&date.month) {
            let day = date.year.map_or(0, |year| year.cast_unsigned() % 100);
            let year = Some(2000 + date.month.cast_signed());
            let date = Written { year, month: date.day, day, form: Form::YearFirst, ..date.clone() };
            return self.resolve_written(&date, weekday, years, words, look);
        }
        if date.year.is_none() && self.today.is_none() {
            return needs_today(words);
        }
        let place = |in_year: &dyn Fn(i32) -> Option<NaiveDate>| match date.year {
            Some(year) => in_year(year).filter(|_| YEARS.contains(&year)),
            None => in_unsaid_year(self.today?, years, look, in_year),
        };
        let may_swap = is_loose && date.month != date.day && (!self.month_first || date.year.is_some());
        let swapped = place(&|year| date.swapped_in_year(year)).filter(|_| may_swap);
        let mut days: Vec<NaiveDate> = place(&|year| date.in_year(year)).into_iter().chain(swapped).collect();
        if days.iter().any(|day| Some(day.weekday()) == weekday) {
            days.retain(|day| Some(day.weekday()) == weekday);
        }
        match days[..] {
            [one] => match date.last_day.and_then(|last| one.with_day(last)) {
                Some(other) => Reading::doubting(one, msg!("date-either", words, one, other)),
                None => on_weekday(one, weekday, words),
            },
            [one, other] => {
                let is_near = |day: NaiveDate| {
                    self.today.is_some_and(|today| (0..=NEAR_DAYS).contains(&(day - today).num_days()))
                };
                let date = (is_near(one) != is_near(other)).then_some(if is_near(one) { one } else { other });
                Reading { date, hesitation: Some(msg!("date-either", words, one, other)) }
            }
            _ => impossible(words),
        }
    }
}

/// The first date that is written in full and can be read only one way, and how many letters stand around it.
pub fn full_date(text: &str, month_first: bool) -> Option<(NaiveDate, usize)> {
    if !text.contains(is_digit) {
        return None;
    }
    let (text, calendar) = (fold(text), Calendar { today: None, month_first });
    with_years(&text).find_map(|date| {
        let day = calendar.resolve_written(&date, None, None, "", Look::Back).date?;
        let around = text[..date.range.start].chars().chain(text[date.range.end..].chars());
        Some((day, around.filter(|c| c.is_alphabetic()).count()))
    })
}

fn with_years(text: &str) -> impl Iterator<Item = Written> {
    written(text).into_iter().filter(|date| date.year.is_some() && date.form != Form::Dotted)
}

/// A day of the year, in the year that is meant.
fn in_unsaid_year(
    today: NaiveDate,
    years: Option<i32>,
    look: Look,
    in_year: &dyn Fn(i32) -> Option<NaiveDate>,
) -> Option<NaiveDate> {
    match (years, look) {
        (Some(years), _) => in_year(today.year() + years),
        (None, Look::Back) => {
            [today.year(), today.year() - 1].into_iter().filter_map(in_year).find(|&day| day <= today)
        }
        (None, Look::Ahead) => {
            let earliest = today.checked_sub_days(Days::new(OVERDUE_DAYS))?;
            [earliest.year(), earliest.year() + 1].into_iter().filter_map(in_year).find(|&day| day >= earliest)
        }
    }
}

/// `None` where there is no such day.
fn count(relative: Relative, today: NaiveDate, found: &Mention, look: Look) -> Option<Reading> {
    let words = found.words;
    Some(match relative {
        Relative::Days(days) => Reading::of(shifted(today, days)?),
        Relative::Weekday(weekday, week) => count_weekday(weekday, week, today, words, look)?,
        Relative::Week(weeks) => {
            let friday = in_week(today, weeks, Weekday::Fri)?;
            let date = if weeks < 0 { friday } else { friday.max(today) };
            Reading::doubting(date, msg!("date-names-no-day", words, date))
        }
        Relative::Months(months) => Reading::of(today.checked_add_months(Months::new(months))?),
        Relative::EndOfYear => Reading::of(end_of_month(today.year(), 12)?),
        Relative::EndOfMonth(months) => Reading::of(start_of_month(today, months + 1)?.pred_opt()?),
        Relative::EndOfNamedMonth { month, .. } => {
            Reading::of(in_unsaid_year(today, found.years, look, &|year| end_of_month(year, month))?)
        }
        Relative::DayOfMonth { day, months, weekday } => {
            let nearest = match look {
                Look::Ahead => i32::from(day < today.day()),
                Look::Back => -i32::from(day > today.day()),
            };
            on_weekday(start_of_month(today, months.unwrap_or(nearest))?.with_day(day)?, weekday, words)
        }
    })
}

fn count_weekday(weekday: Weekday, week: Week, today: NaiveDate, words: &str, look: Look) -> Option<Reading> {
    let this = in_week(today, 0, weekday)?;
    let (last, next) = (shifted(this, -7)?, shifted(this, 7)?);
    let either = |date, other| Reading::doubting(date, msg!("date-could-be-other", words, date, other));
    Some(match (week, look) {
        (Week::Next, _) if this > today => either(next, this),
        (Week::Next, _) => Reading::of(next),
        (Week::Last, _) => Reading::of(if this < today { this } else { last }),
        (Week::Unsaid, Look::Back) => Reading::of(if this <= today { this } else { last }),
        (Week::Unsaid, Look::Ahead) if this == today => either(next, today),
        // Nobody sets a deadline that has passed.
        (Week::Unsaid | Week::Counted(0), Look::Ahead) => Reading::of(if this < today { next } else { this }),
        (Week::Counted(weeks), _) => Reading::of(in_week(today, weeks, weekday)?),
    })
}

fn on_weekday(date: NaiveDate, said: Option<Weekday>, words: &str) -> Reading {
    match said.is_none_or(|said| said == date.weekday()) {
        true => Reading::of(date),
        false => Reading::doubting(date, msg!("date-wrong-weekday", words, date)),
    }
}

fn shifted(day: NaiveDate, days: i32) -> Option<NaiveDate> {
    day.checked_add_signed(TimeDelta::try_days(days.into())?)
}

/// Weeks start on Monday.
fn in_week(today: NaiveDate, weeks: i32, weekday: Weekday) -> Option<NaiveDate> {
    let [then, now] = [weekday, today.weekday()].map(|day| day.num_days_from_monday().cast_signed());
    shifted(today, 7 * weeks + then - now)
}

fn start_of_month(today: NaiveDate, months: i32) -> Option<NaiveDate> {
    let (first, distance) = (today.with_day(1)?, Months::new(months.unsigned_abs()));
    if months < 0 { first.checked_sub_months(distance) } else { first.checked_add_months(distance) }
}

fn end_of_month(year: i32, month: u32) -> Option<NaiveDate> {
    start_of_month(NaiveDate::from_ymd_opt(year, month, 1)?, 1)?.pred_opt()
}

fn impossible(words: &str) -> Reading {
    Reading::refused(msg!("date-impossible", words))
}

fn needs_today(words: &str) -> Reading {
    Reading::refused(msg!("date-needs-meeting", words))
}
