//! Deadlines as they are spoken: respells them as they would be written, for the calendar to read.

use std::borrow::Cow;

use chrono::{Datelike, Months, NaiveDate};
use regex::Captures;

use super::cues::{Cue, cue};
use super::talk::Sentence;
use crate::dates::{Calendar, Reading};
use crate::text::{Words, fold};

const ORDINALS: Words = Words(
    "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|thirteenth|fourteenth|fifteenth|\
     sixteenth|seventeenth|eighteenth|nineteenth|twentieth",
);
const SYNONYMS: [(Words, &str); 8] = [
    (Words("tonight|this afternoon|this evening|end of the day|end of day|close of business"), "today"),
    (Words("あさって"), "明後日"),
    (Words("あした|あす"), "明日"),
    (Words("今夜|今晩|きょう"), "今日"),
    (Words("週明け"), "来週の月曜"),
    (Words("今月いっぱい"), "今月中"),
    (Words("이번 달 안|이번 달 중|이달 말|이달 안|이달 중"), "월말"),
    (Words("담주"), "다음 주"),
];

static ENGLISH_NUMBER: Cue = cue(r"\b(?:(twenty|thirty)[ -])?(first|second|third|[a-z]+th)\b");
static CJK_NUMBER: Cue = cue(
    r"(^| |월)([일이삼사오육칠팔구십유시]{1,3}) ?(월|일(?:까지|에|날|전|안|이내|;))|()([一二三四五六七八九十]{1,3})(月|日|週間)",
);
static BARE_DAY: Cue = cue(
    r"\b(?:by|before|on|for|until) the ([0-9]{1,2})(?:st|nd|rd|th)(?:$|[,.?]| (?:at|then|and|so|if|please|or|yeah|okay)\b)|
    (?:(来月|다음 ?달)の? ?|^|[^0-9月월 ] ?)([0-9]{1,2}) ?[日일] ?(?:まで|までに|中|に|なら|까지|에|전)",
);
static MONTH_THE: Cue =
    cue(r"\b(january|february|march|april|may|june|july|august|september|october|november|december) the ");

pub(super) fn read(calendar: Calendar, sentence: &Sentence) -> Option<Reading> {
    let calendar = Calendar { today: sentence.utterance.date.or(calendar.today), ..calendar };
    let mut text = fold(&sentence.text);
    for (spoken, written) in SYNONYMS {
        if let Some(at) = spoken.find(&text) {
            text.replace_range(at, written);
        }
    }
    let text = in_digits(&text);
    let stated = || {
        // "For Friday" and "金曜の朝" are deadlines in speech, though not in notes.
        let loosened = text
            .replace(" for ", " by ")
            .replace("の午", " 午")
            .replace("の朝", " 朝")
            .replace("の夕", " 夕")
            .replace("のうち", "中");
        calendar.deadline(&loosened)
    };
    bare_day(calendar, &text).or_else(stated)
}

fn in_digits(text: &str) -> Cow<'_, str> {
    let part = |found: &Captures, groups: [usize; 2]| {
        groups.iter().find_map(|&group| found.get(group)).map_or("", |part| part.as_str()).to_owned()
    };
    if !text.is_ascii() {
        return CJK_NUMBER.regex().replace_all(text, |found: &Captures| {
            format!("{}{}{}", part(found, [1, 4]), cjk_number(&part(found, [2, 5])), part(found, [3, 6]))
        });
    }
    let numbered = ENGLISH_NUMBER.regex().replace_all(text, |found: &Captures| {
        let tens = found.get(1).map_or(0, |tens| if tens.as_str() == "twenty" { 20 } else { 30 });
        let word = part(found, [2, 2]);
        let units = ORDINALS.iter().zip(1..).chain([("thirtieth", 30)]).find(|(ordinal, _)| *ordinal == word);
        units.map_or_else(|| part(found, [0, 0]), |(_, units)| format!("{}th", tens + units))
    });
    MONTH_THE.regex().replace_all(&numbered, "$1 ").into_owned().into()
}

fn cjk_number(word: &str) -> usize {
    let digit =
        |c| ["일이삼사오육칠팔구", "一二三四五六七八九"].iter().find_map(|row| row.chars().position(|d| d == c));
    word.chars().fold(0, |number, c| match c {
        '십' | '시' | '十' => number.max(1) * 10,
        '유' => 6,
        c => number + digit(c).map_or(0, |at| at + 1),
    })
}

/// "By the nineteenth": the next such day of a month.
fn bare_day(calendar: Calendar, text: &str) -> Option<Reading> {
    let found = BARE_DAY.regex().captures(text)?;
    let day: u32 = found.get(1).or(found.get(3))?.as_str().parse().ok()?;
    let next = |today: NaiveDate| {
        let months = u32::from(found.get(2).is_some() || day < today.day());
        today.with_day(1)?.checked_add_months(Months::new(months))?.with_day(day)
    };
    let date = calendar.today.and_then(next);
    Some(Reading { date, hesitation: date.is_none().then(|| format!("day {day} of which month is not known")) })
}
