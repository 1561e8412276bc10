//! The names of months, weekdays, eras and years.

use chrono::Weekday;

use super::cursor::{Cursor, Table};
use crate::language::Language;
use crate::message::Message;
use crate::msg;
use crate::script::{head, is_alphabet};

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
const WEEKDAYS: [(Weekday, &str, char, char); 7] = [
    (Weekday::Mon, "Monday", '월', '月'),
    (Weekday::Tue, "Tuesday", '화', '火'),
    (Weekday::Wed, "Wednesday", '수', '水'),
    (Weekday::Thu, "Thursday", '목', '木'),
    (Weekday::Fri, "Friday", '금', '金'),
    (Weekday::Sat, "Saturday", '토', '土'),
    (Weekday::Sun, "Sunday", '일', '日'),
];
/// The short names that are not just the first three letters.
const OTHER_SHORT_NAMES: [&str; 5] = ["Sept", "Tues", "Weds", "Thur", "Thurs"];
/// The year before each Japanese era's first.
pub(super) const ERAS: Table<u32> = &[(2018, "令和"), (1988, "平成"), (1925, "昭和"), (1911, "大正")];
/// The same, by the initial that forms use.
pub(super) const ERA_INITIALS: Table<u32> = &[(2018, "r"), (1988, "h")];
/// Years from this one.
pub(super) const YEARS: Table<i32> = &[
    (-2, "재작년|一昨年"),
    (-1, "last year|작년|지난해|지난 해|昨年|去年|前年"),
    (0, "this year|올해|금년|今年|本年"),
    (1, "next year|내년|이듬해|来年|翌年"),
    (2, "내후년|再来年"),
];

/// The month, from 1, that an English word names in full or for short.
pub fn month_named(word: &str) -> Option<u32> {
    MONTHS.iter().zip(1..).find_map(|(name, month)| spells(word, name).then_some(month))
}

/// The weekday that a word names in full or for short: `Friday`, `fri`, `금`, `金曜日`.
pub fn weekday_named(word: &str) -> Option<Weekday> {
    let mut text = Cursor(word);
    weekday(&mut text).filter(|_| text.0.is_empty()).map(|name| name.weekday)
}

/// Whether the word is the whole English name of a month or a weekday.
pub fn is_full_name(word: &str) -> bool {
    MONTHS.into_iter().chain(WEEKDAYS.map(|(_, name, ..)| name)).any(|name| name.eq_ignore_ascii_case(word))
}

/// The short name that stands beside a date: Mon, 월, 月.
pub fn weekday_name(weekday: Weekday) -> Message {
    match weekday {
        Weekday::Mon => msg!("date-mon"),
        Weekday::Tue => msg!("date-tue"),
        Weekday::Wed => msg!("date-wed"),
        Weekday::Thu => msg!("date-thu"),
        Weekday::Fri => msg!("date-fri"),
        Weekday::Sat => msg!("date-sat"),
        Weekday::Sun => msg!("date-sun"),
    }
}

/// The name as a text in that language would spell it out: Monday, 월요일, 月曜日.
pub fn full_weekday(weekday: Weekday, language: Language) -> String {
    let (_, english, korean, japanese) = WEEKDAYS[weekday.num_days_from_monday() as usize];
    match language {
        Language::English => english.into(),
        Language::Korean => format!("{korean}요일"),
        Language::Japanese => format!("{japanese}曜日"),
    }
}

fn spells(word: &str, name: &str) -> bool {
    let is_listed = || OTHER_SHORT_NAMES.iter().any(|short| short.eq_ignore_ascii_case(word));
    word.get(..3).is_some_and(|start| start.eq_ignore_ascii_case(&name[..3]))
        && (word.len() == 3 || word.eq_ignore_ascii_case(name) || is_listed())
}

pub(super) fn month(text: &mut Cursor) -> Option<u32> {
    text.maybe(|text| month_named(text.run(|c| c.is_ascii_alphabetic())))
}

#[derive(Clone, Copy)]
pub(super) struct WeekdayName {
    pub weekday: Weekday,
    pub language: Language,
    /// A lone `금` or `月` has other meanings.
    pub is_spelled_out: bool,
}

pub(super) fn weekday(text: &mut Cursor) -> Option<WeekdayName> {
    let english = |text: &mut Cursor| {
        // No name is longer, and a very long word must not be read again from each of its letters.
        let word = Cursor(head(text.0, 12)).run(is_alphabet);
        text.0 = &text.0[word.len()..];
        let &(weekday, ..) = WEEKDAYS.iter().find(|(_, name, ..)| spells(word, name))?;
        Some(WeekdayName { weekday, language: Language::English, is_spelled_out: true })
    };
    text.maybe(english).or_else(|| {
        WEEKDAYS.iter().find_map(|&(weekday, _, korean, japanese)| {
            let (language, ending) = match text.mark(&[korean, japanese])? == korean {
                true => (Language::Korean, "요일|욜"),
                false => (Language::Japanese, "曜日|曜"),
            };
            Some(WeekdayName { weekday, language, is_spelled_out: text.phrase(ending).is_some() })
        })
    })
}
