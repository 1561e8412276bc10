//! Numbers in a sentence, however they are spelled.

use super::cues::{NAMING_UNITS, NUMBERED};
use crate::dates::month_named;
use crate::script::{is_cjk, is_hangul, is_kanji, leading};
use crate::words::stem;

/// A number, with what it counts or names.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Figure {
    /// Its value. A time of day is in hours, and Monday is 0.
    pub value: f64,
    /// A currency, `%`, the word after it, or what it numbers. It may be empty.
    pub unit: String,
    /// Whether it names a thing, as in `Q2` and `Tier 1`, instead of measuring one.
    pub is_label: bool,
}

/// The unit of a day of the year.
pub(super) const DAY: &str = "date";
const SMALL: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen \
                     seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const ORDINALS: &str = "first second third fourth";
const KOREAN: &str = "한 두 세 네 다섯 여섯 일곱 여덟 아홉 열";
const KOREAN_COUNTERS: &str = "명 장 개 번 달 시간 시 건 권 대 살 곳 주 해 가지 잔 병";
const KANJI: &str = "一二三四五六七八九十";
const KANJI_COUNTERS: &str = "日人名回個週年時度か件";
const WEEKDAYS: [[&str; 3]; 7] = [
    ["monday", "월요일", "月曜"],
    ["tuesday", "화요일", "火曜"],
    ["wednesday", "수요일", "水曜"],
    ["thursday", "목요일", "木曜"],
    ["friday", "금요일", "金曜"],
    ["saturday", "토요일", "土曜"],
    ["sunday", "일요일", "日曜"],
];
const MULTIPLES: [(&str, f64); 12] = [
    ("백", 1e2),
    ("百", 1e2),
    ("천", 1e3),
    ("千", 1e3),
    ("만", 1e4),
    ("万", 1e4),
    ("억", 1e8),
    ("億", 1e8),
    (" hundred", 1e2),
    (" thousand", 1e3),
    (" million", 1e6),
    ("k", 1e3),
];
/// Units of more than one character. Any other is the one character after the number.
const LONG_UNITS: [(&str, &str); 9] = [
    ("퍼센트", "%"),
    ("프로", "%"),
    ("パーセント", "%"),
    ("개월", "개월"),
    ("시간", "시간"),
    ("時間", "時間"),
    ("か月", "か月"),
    ("ヶ月", "か月"),
    ("カ月", "か月"),
];
const CURRENCIES: [(char, &str); 5] = [('$', "dollar"), ('£', "pound"), ('€', "euro"), ('¥', "円"), ('₩', "원")];

fn place(list: &str, word: &str) -> Option<f64> {
    list.split_ascii_whitespace().position(|listed| listed == word).map(|place| place as f64)
}

fn latin(text: &str) -> &str {
    leading(text, |c| c.is_ascii_alphabetic())
}

impl Figure {
    fn new(value: f64, unit: &str, is_label: bool) -> Self {
        Self { value, unit: unit.into(), is_label }
    }

    /// The figure that `rest` starts with, and the text after it. Both texts are normalised.
    pub(super) fn read<'a>(before: &str, rest: &'a str) -> Option<(Self, &'a str)> {
        let continues_word = |letter: fn(char) -> bool| before.ends_with(letter) && rest.starts_with(letter);
        if continues_word(|c| c.is_ascii_alphabetic()) || continues_word(is_hangul) {
            return None;
        }
        if let Some(named) = Self::named(before, rest) {
            return Some(named);
        }
        let (value, after) = digits(rest).or_else(|| spelled(rest))?;
        let word_before = before.trim_end().rsplit(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        let is_attached = before.ends_with(|c: char| c.is_ascii_alphabetic() || c == '第');
        if is_attached || NUMBERED.has(word_before) && before.ends_with(' ') && latin(after).is_empty() {
            return Some((Self::new(value, word_before, true), after));
        }
        if let Some((_, unit)) = CURRENCIES.iter().find(|(sign, _)| before.ends_with(*sign)) {
            return Some((Self::new(value, unit, false), after));
        }
        Some(Self::with_unit(value, before, after))
    }

    /// The day that this and the figure right after it name together. It is a value, where a month alone is a period.
    pub(super) fn day_with(&self, next: &Self) -> Option<Self> {
        let is_month = |it: &Self| it.is_label && ["month", "월", "月"].contains(&&*it.unit);
        let (month, day) = if is_month(self) { (self, next) } else { (next, self) };
        let counts_days = match &*month.unit {
            "month" => !["%", "time", "weekday", "month"].contains(&&*day.unit),
            _ => ["일", "日"].contains(&&*day.unit),
        };
        let is_day = is_month(month) && counts_days && (1.0..=31.0).contains(&day.value);
        is_day.then(|| Self::new(month.value * 100.0 + day.value, DAY, false))
    }

    /// A weekday, a month or an ordinal.
    fn named<'a>(before: &str, rest: &'a str) -> Option<(Self, &'a str)> {
        let word = latin(rest);
        let weekday = WEEKDAYS.iter().zip(0..).find_map(|(names, day)| {
            let after = names.iter().find_map(|name| rest.strip_prefix(name))?;
            Some((Self::new(f64::from(day), "weekday", false), after.trim_start_matches(['s', '日'])))
        });
        // "May" and "march" are verbs more often than months.
        let month = || month_named(word).filter(|_| word.len() > 3 && word != "march" || before.ends_with("from "));
        let label = month().map(|month| Self::new(month.into(), "month", true));
        let label = label.or_else(|| Some(Self::new(place(ORDINALS, word)? + 1.0, "ordinal", true)));
        weekday.or(label.map(|label| (label, &rest[word.len()..])))
    }

    fn with_unit<'a>(value: f64, before: &str, after: &'a str) -> (Self, &'a str) {
        let spaced = after.strip_prefix([' ', '-']).unwrap_or(after);
        let (word, is_year) = (latin(spaced), (1990.0..2100.0).contains(&value) && value.fract() == 0.0);
        let afternoon = |is_late: bool| if is_late && value < 12.0 { value + 12.0 } else { value };
        if let Some(unit) = NAMING_UNITS.all().find(|unit| after.starts_with(unit) && !after.starts_with("차례")) {
            return (Self::new(value, unit, true), &after[unit.len()..]);
        }
        if let Some((written, unit)) = LONG_UNITS.iter().find(|(written, _)| spaced.starts_with(written)) {
            return (Self::new(value, unit, false), &spaced[written.len()..]);
        }
        let (figure, length) = match (word, spaced.chars().next()) {
            ("am" | "pm", _) => (Self::new(afternoon(word == "pm"), "time", false), 2),
            ("st" | "nd" | "rd" | "th", _) => (Self::new(value, "ordinal", true), 2),
            ("percent", _) => (Self::new(value, "%", false), word.len()),
            (_, Some('시' | '時')) => {
                let is_late = ["오후", "저녁", "밤", "午後", "夜"].iter().any(|late| before.trim_end().ends_with(late));
                (Self::new(afternoon(is_late), "time", false), '시'.len_utf8())
            }
            (_, Some(year @ ('년' | '年'))) if is_year => (Self::new(value, "year", true), year.len_utf8()),
            (_, Some(unit)) if unit == '%' || is_cjk(unit) && (is_hangul(unit) || is_kanji(unit)) => {
                (Self::new(value, &unit.to_string(), false), unit.len_utf8())
            }
            _ if is_year => return (Self::new(value, "year", true), after),
            // The word stays in the sentence: "eight participants" is about participants.
            _ => return (Self::new(value, &stem(word), false), after),
        };
        (figure, &spaced[length..])
    }
}

fn digits(text: &str) -> Option<(f64, &str)> {
    let number = leading(text, |c| c.is_ascii_digit() || c == '.').trim_end_matches('.');
    let (mut value, mut rest) = (number.parse::<f64>().ok().filter(|_| !text.starts_with('.'))?, &text[number.len()..]);
    if let Some((minutes, after)) = rest.strip_prefix(':').and_then(|rest| rest.split_at_checked(2)) {
        return Some((value + minutes.parse::<f64>().ok()? / 60.0, after));
    }
    let multiple = |rest: &str| {
        let stands_alone = |word: &str| rest.strip_prefix(word).is_some_and(|after| latin(after).is_empty());
        MULTIPLES.into_iter().find(|(word, _)| stands_alone(word))
    };
    while let Some((word, times)) = multiple(rest) {
        (value, rest) = (value * times, &rest[word.len()..]);
    }
    // 3만 5천, 1万2000
    let smaller =
        (value >= 1e4 && text[..text.len() - rest.len()].ends_with(is_cjk)).then(|| digits(rest.trim_start()));
    Some(smaller.flatten().filter(|(more, _)| *more < value).map_or((value, rest), |(more, rest)| (value + more, rest)))
}

fn spelled(text: &str) -> Option<(f64, &str)> {
    let (word, first) = (latin(text), text.chars().next()?);
    if let Some(tens) = place(TENS, word) {
        let (tens, rest) = (20.0 + tens * 10.0, &text[word.len()..]);
        let ones = rest.strip_prefix('-').and_then(spelled);
        return Some(ones.map_or((tens, rest), |(ones, rest)| (tens + ones, rest)));
    }
    let is_counted = |after: &&str| KOREAN_COUNTERS.split(' ').any(|counter| after.trim_start().starts_with(counter));
    let korean = || {
        let hangul = leading(text, is_hangul);
        Some((place(KOREAN, hangul)? + 1.0, Some(&text[hangul.len()..]).filter(is_counted)?))
    };
    let kanji = || {
        let after =
            Some(&text[first.len_utf8()..]).filter(|after| after.starts_with(|c| KANJI_COUNTERS.contains(c)))?;
        Some((KANJI.chars().position(|numeral| numeral == first)? as f64 + 1.0, after))
    };
    place(SMALL, word).map(|value| (value, &text[word.len()..])).or_else(korean).or_else(kanji)
}
