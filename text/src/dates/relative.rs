//! Days that are counted from today: `tomorrow`, `next Friday`, `2주 뒤`, `来月末`, `the 20th`.

use chrono::Weekday;

use super::cursor::{Cursor, Phrases, Table, starts};
use super::names;
use super::time::{self, END_OF_DAY};
use super::written::{DAY_SIGNS, MONTH_SIGNS, ORDINAL_ENDINGS, YEARS, signed_year, trailing_year};
use crate::script::is_hangul;

const DAYS: Table<i32> = &[
    (-2, "day before yesterday|그저께|一昨日|おととい"),
    (-1, "yesterday|어제|昨日"),
    (0, "today|tonight|this morning|this afternoon|this evening|오늘|금일|今日|本日|きょう|今夜|今晩"),
    (1, "tomorrow|tmrw|내일|명일|明日|明朝|あした|あす"),
    (2, "day after tomorrow|모레|내일 모레|明後日|あさって"),
    (3, "글피|明々後日|しあさって"),
];
const WEEKS: Table<i32> = &[
    (-2, "week before last|지지난 주|先々週"),
    (-1, "last week|지난 주|저번 주|先週"),
    (0, "this week|이번 주|금주|今週"),
    (1, "next week|다음 주|담주|차주|내주|来週|翌週"),
    (2, "week after next|다다음 주|다음 다음 주|再来週"),
];
pub(super) const MONTHS: Table<i32> = &[
    (-1, "last month|지난 달|저번 달|先月"),
    (0, "this month|이번 달|이달|금월|今月"),
    (1, "next month|다음 달|내달|익월|来月|翌月"),
    (2, "다다음 달|再来月"),
];
const WHICH: Table<Week> = &[
    (Week::Unsaid, "coming|this coming|오는|다음|次の|今度の"),
    (Week::Counted(0), "this|이번"),
    (Week::Next, "next"),
    (Week::Last, "last|지난|저번"),
];
const COUNTS: Table<u32> = &[
    (1, "a |one |한 "),
    (2, "two |두 "),
    (3, "three |세 "),
    (4, "four "),
    (5, "five "),
    (6, "six "),
    (7, "seven "),
    (8, "eight "),
    (9, "nine "),
    (10, "ten "),
];
const UNITS: Table<u32> = &[(1, "day|days|일|日"), (7, "week|weeks|주|주일|週間"), (14, "fortnight")];
const SPANS: Table<u32> = &[(1, "하루"), (2, "이틀"), (3, "사흘"), (7, "일주일"), (10, "열흘")];
const LATER: Phrases = " from now| from today| 후| 뒤| 이내| 안에| 내로| 내에|後|以内";
/// What shows that `20일` is a day of the month, and no length of time.
pub(super) const AFTER_SIGNED_DAY: Phrases = "まで|中|に|なら|까지|에|전";
/// What shows that `the 20th` counts days, and not floors.
const AFTER_ORDINAL_DAY: Phrases =
    ",|.|?|!|;|)| (| at| then| and| so| if| please| or| yeah| okay| to| for| with| via| because| but| before";

/// The week that a weekday is in.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Week {
    Unsaid,
    /// "Next Friday", which people mean in two ways.
    Next,
    /// "Last Friday": the latest before today.
    Last,
    /// So many weeks from this one.
    Counted(i32),
}

/// Numbers are counted from today, or from its week or month.
#[derive(Clone, Copy)]
pub(super) enum Relative {
    Days(i32),
    Weekday(Weekday, Week),
    /// A week, and no day in it.
    Week(i32),
    Months(u32),
    EndOfYear,
    EndOfMonth(i32),
    EndOfNamedMonth {
        year: Option<i32>,
        month: u32,
    },
    DayOfMonth {
        day: u32,
        months: Option<i32>,
        weekday: Option<Weekday>,
    },
}

impl Relative {
    pub fn is_past(self) -> bool {
        matches!(
            self,
            Self::Days(..0)
                | Self::Weekday(_, Week::Last | Week::Counted(..0))
                | Self::Week(..0)
                | Self::EndOfMonth(..0)
                | Self::DayOfMonth { months: Some(..0), .. }
        )
    }
}

pub(super) fn read(text: &mut Cursor) -> Option<Relative> {
    text.maybe(after_time).or_else(|| day(text)).or_else(|| text.phrase(END_OF_DAY).map(|()| Relative::Days(0)))
}

fn day(text: &mut Cursor) -> Option<Relative> {
    text.maybe(day_of_month)
        .or_else(|| text.maybe(weekday))
        .or_else(|| text.entry(DAYS).map(Relative::Days))
        .or_else(|| text.maybe(count))
        .or_else(|| text.maybe(count_months))
        .or_else(|| {
            text.phrase("end of year|end of the year|end of this year|eoy|연내|올해 안|올해 말|年内|今年中")
                .map(|()| Relative::EndOfYear)
        })
        .or_else(|| text.maybe(end_in_english))
        .or_else(|| text.maybe(end_of_signed_month))
        .or_else(|| text.maybe(week))
}

/// `EOD Friday`, `noon on Friday`.
fn after_time(text: &mut Cursor) -> Option<Relative> {
    time::before_day(text)?;
    day(text)
}

/// `Friday`, `next Friday`, `다음 주 금요일`, `Friday of next week`.
fn weekday(text: &mut Cursor) -> Option<Relative> {
    if text.phrase("週明け|来週の週明け").is_some() {
        return Some(Relative::Weekday(Weekday::Mon, Week::Counted(1)));
    }
    let before = text.entry(WEEKS).or_else(|| text.maybe(weeks_ahead)).map(Week::Counted).or_else(|| text.entry(WHICH));
    if before.is_some() {
        text.phrase(" on |, |の|は");
        text.mark(&[' ']);
    }
    // After its week, and before 까지 or まで, a lone 월 or 水 can be nothing else.
    let short = |text: &mut Cursor| names::weekday(text).filter(|_| before.is_some() && starts(text.0, "까지|まで"));
    let weekday = spelled_weekday(text).or_else(|| text.maybe(short).map(|name| name.weekday))?;
    let after = text.maybe(|text| {
        text.phrase(" | of | the | of the ")?;
        // In "금요일 다음 주 계획 공유" the week belongs to what follows it.
        text.0.starts_with(|c: char| c.is_ascii()).then(|| text.entry(WEEKS).or_else(|| weeks_ahead(text)))?
    });
    Some(Relative::Weekday(weekday, after.map(Week::Counted).or(before).unwrap_or(Week::Unsaid)))
}

fn spelled_weekday(text: &mut Cursor) -> Option<Weekday> {
    let is_ordinary_word = starts(text.0, "sat|sun|weds");
    text.maybe(|text| names::weekday(text).filter(|name| name.is_spelled_out && !is_ordinary_word))
        .map(|name| name.weekday)
}

/// `3`, `two`, `한`, with the space that follows.
pub(super) fn amount(text: &mut Cursor) -> Option<u32> {
    text.number(1..=3).inspect(|_| _ = text.mark(&[' '])).or_else(|| text.entry(COUNTS))
}

/// The days in `two weeks`, `3일`, `이틀`.
pub(super) fn span(text: &mut Cursor) -> Option<i32> {
    text.entry(SPANS).or_else(|| Some(amount(text)? * text.entry(UNITS)?)).map(u32::cast_signed)
}

/// `in two weeks`, `3 days ago`, `2주 뒤`.
fn count(text: &mut Cursor) -> Option<Relative> {
    let ago = |text: &mut Cursor| Some(-span(text)?).filter(|_| text.phrase(" ago| 전|前").is_some());
    text.maybe(|text| ahead(text, span)).or_else(|| ago(text)).map(Relative::Days)
}

/// `in a month`, `2개월 뒤`, `1か月以内`.
fn count_months(text: &mut Cursor) -> Option<Relative> {
    ahead(text, |text| amount(text).filter(|_| text.phrase("month|months|달|개월|か月|ヶ月|カ月|ヵ月|ケ月").is_some()))
        .map(Relative::Months)
}

fn weeks_ahead(text: &mut Cursor) -> Option<i32> {
    ahead(text, span).filter(|days| days % 7 == 0).map(|days| days / 7)
}

/// A length of time that is counted on from today, and from no other day.
fn ahead<T>(text: &mut Cursor, length: impl Fn(&mut Cursor) -> Option<T>) -> Option<T> {
    let opens = text.phrase("in |within ").is_some();
    let length = length(text)?;
    text.phrase("' time|'s time");
    // A lone 내 is a word here, and no first syllable.
    let closes = text
        .phrase(LATER)
        .or_else(|| text.maybe(|text| text.phrase(" 내").filter(|()| !text.0.starts_with(is_hangul))))
        .is_some();
    (closes || (opens && !starts(text.0, " from| after| before| of"))).then_some(length)
}

/// `the 20th`, `Friday the 20th`, `다음 달 20일까지`.
fn day_of_month(text: &mut Cursor) -> Option<Relative> {
    let english = |text: &mut Cursor| {
        let weekday = text.maybe(|text| spelled_weekday(text).filter(|_| text.phrase(" |, ").is_some()));
        text.phrase("the ");
        let is_a_time = text.sees(time::clock);
        let day = text.number(1..=2).filter(|_| !is_a_time)?;
        // "Fri 20" needs no ending, but then nothing may follow that the number could count.
        let weekday = weekday.filter(|_| !text.has_digit_after(&['.', ',']));
        if text.phrase(ORDINAL_ENDINGS).is_none() {
            weekday.filter(|_| text.0.is_empty() || starts(text.0, ".|,|)"))?;
        }
        let months = text.maybe(|text| text.phrase(" | of ").and_then(|()| text.entry(MONTHS)));
        let is_a_day = months.is_some() || weekday.is_some() || text.0.is_empty() || starts(text.0, AFTER_ORDINAL_DAY);
        is_a_day.then_some(Relative::DayOfMonth { day, months, weekday })
    };
    text.maybe(english).or_else(|| {
        let months = text.entry(MONTHS).inspect(|_| _ = text.mark(&['の']));
        let day = text.counted(2, DAY_SIGNS)?;
        let weekday = text.maybe(|text| {
            text.mark(&[' ', 'の']);
            spelled_weekday(text)
        });
        let rest = text.0.trim_start();
        let has_bracketed = Cursor(rest)
            .sees(|rest| rest.mark(&['(']).and_then(|_| names::weekday(rest)).and_then(|_| rest.mark(&[')'])));
        let mut timed = *text;
        let has_time = time::after_day(&mut timed).is_some() && starts(timed.0.trim_start(), "まで|까지");
        // "3일 전" alone is three days ago.
        let is_ago = rest.strip_prefix('전').is_some_and(|rest| !rest.starts_with(is_hangul));
        let is_placed = months.is_some() || weekday.is_some() || has_bracketed || has_time;
        (is_placed || (starts(rest, AFTER_SIGNED_DAY) && !is_ago)).then_some(Relative::DayOfMonth {
            day,
            months,
            weekday,
        })
    })
}

/// `end of the month`, `end of March`, `end of next week`.
fn end_in_english(text: &mut Cursor) -> Option<Relative> {
    const SHORT: Table<Relative> = &[(Relative::EndOfMonth(0), "eom|month end|month-end"), (Relative::Week(0), "eow")];
    const PRESENT: Table<Relative> = &[(Relative::EndOfMonth(0), "month"), (Relative::Week(0), "week")];
    if text.phrase("end of |end of the |last day of |last day of the ").is_none() {
        return text.entry(SHORT);
    }
    (text.entry(WEEKS).map(Relative::Week))
        .or_else(|| text.entry(MONTHS).map(Relative::EndOfMonth))
        .or_else(|| text.entry(PRESENT))
        .or_else(|| end_of_named(names::month(text)?, trailing_year(text)))
}

/// `이번 달 말`, `3월 중`, `月末`, `来月いっぱい`.
fn end_of_signed_month(text: &mut Cursor) -> Option<Relative> {
    if text.phrase("월말|月末|月内").is_some() {
        return Some(Relative::EndOfMonth(0));
    }
    let named = |text: &mut Cursor| {
        let year = signed_year(text).map(|year| if year < 100 { 2000 + year } else { year });
        end_of_named(text.counted(2, MONTH_SIGNS)?, year)
    };
    let end = text.entry(MONTHS).map(Relative::EndOfMonth).or_else(|| named(text))?;
    text.phrase(" 말| 말일| 중| 안|末|末日|の末|中|いっぱい")?;
    let starts_another_word = starts(text.0, "순|간|요|건|내|씀|旬|頃");
    (!starts_another_word).then_some(end)
}

fn end_of_named(month: u32, year: Option<u32>) -> Option<Relative> {
    let year = year.map(u32::cast_signed);
    ((1..=12).contains(&month) && year.is_none_or(|year| YEARS.contains(&year)))
        .then_some(Relative::EndOfNamedMonth { year, month })
}

fn week(text: &mut Cursor) -> Option<Relative> {
    // 주제, 주문 and 주소 only start like 주.
    text.entry(WEEKS).filter(|_| !starts(text.0, "제|문|소")).map(Relative::Week)
}
