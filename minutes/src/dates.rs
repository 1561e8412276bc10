//! Dates as people write them in English, Korean and Japanese, counted from the day of the meeting.

use std::ops::Range;
use std::sync::LazyLock;

use chrono::{Datelike, Days, Months, NaiveDate};
use regex::{Captures, Regex};

use crate::text::{Words, after, before, fold, regex, within};

const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const WEEKDAYS: [Words; 7] = [
    Words("mon|월|月"),
    Words("tue|화|火"),
    Words("wed|수|水"),
    Words("thu|목|木"),
    Words("fri|금|金"),
    Words("sat|토|土"),
    Words("sun|일|日"),
];
pub(crate) const WEEKDAY: &str = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:mon|tue|wed|thu|fri)(?-u:\b)|[월화수목금토일]요일|[月火水木金土日]曜日?";
const FRIDAY: u32 = 4;
/// A date without a year that lies further back than this is taken to be in the coming year.
const OVERDUE_DAYS: u64 = 60;
/// How far ahead the reading of an ambiguous date may lie and still be the obvious one.
const NEAR_DAYS: i64 = 60;

static CALENDAR: LazyLock<Regex> = LazyLock::new(|| {
    let month = "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?";
    regex(&format!(
        r"(?x)
          (?:(?:(?<era>令和)(?<y1>[0-9]{{1,2}})|(?<y2>[0-9]{{2,4}}))\ ?[年년]\ ?)?(?<m1>[0-9]{{1,2}})\ ?[月월]\ ?(?<d1>[0-9]{{1,2}})\ ?[日일]
        | (?<y3>(?:19|20)[0-9]{{2}})(?:[-/._]\ ?(?<m2>[0-9]{{1,2}})[-/._]\ ?(?<d2>[0-9]{{1,2}})|(?<m3>[01][0-9])(?<d3>[0-3][0-9]))
        | (?<a1>[0-9]{{1,2}})[-/.](?<b1>[0-9]{{1,2}})[-/.](?<y4>(?:19|20)[0-9]{{2}})
        | (?<a2>[0-9]{{1,2}})/(?<b2>[0-9]{{1,2}})(?:/(?<y5>[0-9]{{2}}))?
        | (?<d4>[0-9]{{1,2}})(?:st|nd|rd|th)?[\ -](?:of\ )?(?<name1>{month})(?-u:\b)(?:\.?,?[\ -](?<y6>[0-9]{{4}}))?
        | (?<name2>{month})\.?\ (?<d5>[0-9]{{1,2}})(?:st|nd|rd|th)?(?-u:\b)(?:,?\ (?<y7>[0-9]{{4}}))?"
    ))
});

/// `'26. 12. 2.` or `~12.10(목)`, which anywhere but in a field for a date could be a version or an amount.
static DOTTED: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^[~〜' ]*(?:([23][0-9])\. ?)?([0-9]{1,2})\. ?([0-9]{1,2})\.?(?:$|[ (]|까지|まで)"));

static RELATIVE: LazyLock<Regex> = LazyLock::new(|| {
    regex(&format!(
        r"(?x)
          (?:(?<week>this|next\ week|next|이번\ ?주|금주|다다음\ ?주|다음\ ?주|차주|今週|再来週|来週)[\ の]?)?
          (?<weekday>{WEEKDAY})
          (?<later>\ next\ week)?
        | (?<day>day\ after\ tomorrow|tomorrow|today|eod|오늘|금일|내일|모레|今日|本日|明後日|明日)
        | (?:in|within)\ (?<count>[0-9]{{1,2}}|a|one|two|three)\ (?<unit>day|week)s?
        | (?<count2>[0-9]{{1,2}})\ ?(?<unit2>일|주일?|日|週間)\ ?(?:후|뒤|이내|안에|後|以内)
        | (?<month>end\ of\ (?:the\ |this\ |next\ )?month|eom|(?:이번|다음)\ ?달\ ?말|월말|[今来]月[末中]|月末)
        | (?<span>end\ of\ (?:the\ |this\ |next\ )?week|eow|(?:this|next)\ week|(?:이번|다다음|다음)\ ?주|금주|차주|今週|再来週|来週)"
    ))
});

/// What a written date was taken to mean.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Reading {
    pub date: Option<NaiveDate>,
    pub hesitation: Option<String>,
}

/// What is needed to read a meeting's dates.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Calendar {
    pub today: Option<NaiveDate>,
    /// Korean and Japanese always put the month first; English may not.
    pub month_first: bool,
}

impl Calendar {
    /// The first date in text that is known to give one, such as a table's "Due" cell.
    pub fn read(self, text: &str) -> Option<Reading> {
        let text = fold(text);
        let dotted = || {
            let day = DOTTED.captures(&text)?;
            let year = day.get(1).map(|year| format!("{}년", year.as_str())).unwrap_or_default();
            self.find(&format!("{year}{}월{}일", &day[2], &day[3]), |_, _| true)
        };
        self.month_first.then(dotted).flatten().or_else(|| self.find(&text, |_, _| true))
    }

    /// The latest day up to today that the text names without a year.
    pub fn latest_without_year(self, text: &str) -> Option<NaiveDate> {
        let a_year_back = Self { today: self.today?.checked_sub_days(Days::new(364 - OVERDUE_DAYS)), ..self };
        let reading = mentions(&CALENDAR, &fold(text)).find_map(|(_, found)| a_year_back.calendar_date("", &found))?;
        reading.date.filter(|_| reading.hesitation.is_none())
    }

    /// The date by which a task's text says that it is to be done.
    pub fn deadline(self, text: &str) -> Option<Reading> {
        const LEADS: Words = Words("by|by the|before|before the|due|due on|deadline|no later than|~|〜");
        const TRAILS: Words = Words("까지|중|내로|안에|마감|まで|迄|中|いっぱい|期限|締切");
        const OFFSETS: Words = Words("day before|days before|week before|weeks before|days after|weeks after");
        const OPENS_NOTE: Words = Words("(|,|、|/|-|–|—");
        let text = fold(text);
        let stated = |lead: &str, trail: &str| {
            // Skip the weekday in "3/2(월)까지".
            let unbracketed = trail.strip_prefix('(').and_then(|rest| rest.get(3..)?.strip_prefix(')'));
            let is_note = OPENS_NOTE.ends(lead) && (trail.is_empty() || trail.starts_with(')'));
            LEADS.ends(lead) || TRAILS.starts(unbracketed.unwrap_or(trail).trim_start()) || is_note
        };
        let implied = |lead: &str, trail: &str| {
            !trail.starts_with(['\'', 'の']) && !Words("last|from|of|since|for|the|every|지난|先週").ends(lead)
        };
        let reading = self.find(&text, stated).or_else(|| self.relative(&text, &implied))?;
        let is_from_a_date = |at: &Range<usize>| self.read(&opening(after(&text, at.end))).is_some();
        Some(match OFFSETS.find(&text).filter(is_from_a_date) {
            Some(at) => Reading { date: None, hesitation: Some(format!("\"{}\" was not counted", within(&text, at))) },
            None => reading,
        })
    }

    fn find(self, text: &str, fits: impl Fn(&str, &str) -> bool) -> Option<Reading> {
        let mut dates = mentions(&CALENDAR, text).filter(|(at, _)| {
            // "By Friday, March 6" is introduced by what precedes the weekday.
            let lead = before(text, at.start).trim_end_matches([' ', ',']);
            let unnamed = lead.rsplit_once(' ').filter(|(_, word)| word.ends_with("day")).map(|(lead, _)| lead);
            let trail = after(text, at.end).trim_start();
            fits(before(text, at.start).trim_end(), trail) || unnamed.is_some_and(|lead| fits(lead, trail))
        });
        dates
            .find_map(|(at, found)| self.calendar_date(within(text, at), &found))
            .or_else(|| self.relative(text, &fits))
    }

    fn relative(self, text: &str, fits: &impl Fn(&str, &str) -> bool) -> Option<Reading> {
        let (at, found) = mentions(&RELATIVE, text)
            .find(|(at, _)| fits(before(text, at.start).trim_end(), after(text, at.end).trim_start()))?;
        let words = within(text, at);
        Some(self.today.and_then(|today| count_from(today, words, &found)).unwrap_or_else(|| needs_meeting_date(words)))
    }

    fn calendar_date(self, words: &str, found: &Captures) -> Option<Reading> {
        let written = Written::from(found)?;
        let readings = written.readings(self.month_first);
        let mut dates = Vec::new();
        for (month, day) in readings {
            dates.extend(match (written.year, self.today) {
                (Some(year), _) => NaiveDate::from_ymd_opt(year, month, day),
                (None, Some(today)) => coming(today, month, day),
                (None, None) => return Some(needs_meeting_date(words)),
            });
        }
        Some(match dates[..] {
            [date] => Reading { date: Some(date), hesitation: None },
            [one, other] => {
                let near = |date: NaiveDate| {
                    self.today.is_some_and(|today| (0..=NEAR_DAYS).contains(&(date - today).num_days()))
                };
                let date = (near(one) != near(other)).then_some(if near(one) { one } else { other });
                Reading { date, hesitation: Some(format!("\"{words}\" could be {one} or {other}")) }
            }
            _ => Reading { date: None, hesitation: Some(format!("\"{words}\" is not a day of the calendar")) },
        })
    }
}

/// The first two words, which is enough to tell whether a text opens with a date.
pub(crate) fn opening(text: &str) -> String {
    text.split_whitespace().take(2).collect::<Vec<_>>().join(" ")
}

/// The first date that is written in full and can be read only one way, and how many letters stand around it.
pub(crate) fn full_date(text: &str, month_first: bool) -> Option<(NaiveDate, usize)> {
    if !text.contains(char::is_numeric) {
        return None;
    }
    let text = fold(text);
    mentions(&CALENDAR, &text).find_map(|(at, found)| {
        let date = Calendar { today: None, month_first }.calendar_date("", &found)?.date?;
        let around = before(&text, at.start).chars().chain(after(&text, at.end).chars());
        Some((date, around.filter(|c| c.is_alphabetic()).count()))
    })
}

/// The matches that are not part of a longer word or number.
fn mentions<'a>(pattern: &'a Regex, text: &'a str) -> impl Iterator<Item = (Range<usize>, Captures<'a>)> {
    pattern.captures_iter(text).filter_map(move |found| {
        let whole = found.get(0)?;
        let joins = |a: Option<char>, b: Option<char>| {
            a.zip(b).is_some_and(|(a, b)| {
                (a.is_ascii_digit() && b.is_ascii_digit()) || (a.is_ascii_alphabetic() && b.is_ascii_alphabetic())
            })
        };
        let inside = joins(before(text, whole.start()).chars().next_back(), whole.as_str().chars().next())
            || joins(whole.as_str().chars().next_back(), after(text, whole.end()).chars().next());
        (!inside).then_some((whole.range(), found))
    })
}

/// The numbers of a calendar date, before it is known which is the month.
struct Written {
    year: Option<i32>,
    first: u32,
    second: u32,
    order_is_known: bool,
}

impl Written {
    fn from(found: &Captures) -> Option<Self> {
        let text = |names: &[&str]| names.iter().find_map(|name| found.name(name)).map(|part| part.as_str());
        let number = |names: &[&str]| text(names)?.parse::<u32>().ok();
        let named_month = || {
            MONTHS
                .iter()
                .zip(1..)
                .find_map(|(month, number)| text(&["name1", "name2"])?.starts_with(month).then_some(number))
        };
        let year = number(&["y1", "y2", "y3", "y4", "y5", "y6", "y7"]).and_then(|year| i32::try_from(year).ok());
        let century = if found.name("era").is_some() { 2018 } else { 2000 };
        let written = Self {
            year: year.map(|year| if year < 100 { century + year } else { year }),
            first: number(&["m1", "m2", "m3", "a1", "a2"]).or_else(named_month)?,
            second: number(&["d1", "d2", "d3", "d4", "d5", "b1", "b2"])?,
            order_is_known: text(&["a1", "a2"]).is_none(),
        };
        // Templates hold 00/00.
        (written.first > 0 && written.second > 0).then_some(written)
    }

    fn readings(&self, month_first: bool) -> Vec<(u32, u32)> {
        let mut readings = vec![(self.first, self.second)];
        if !self.order_is_known && self.first != self.second && (!month_first || self.year.is_some()) {
            readings.push((self.second, self.first));
        }
        readings
    }
}

fn coming(today: NaiveDate, month: u32, day: u32) -> Option<NaiveDate> {
    let earliest = today.checked_sub_days(Days::new(OVERDUE_DAYS))?;
    (earliest.year()..=earliest.year() + 1)
        .filter_map(|year| NaiveDate::from_ymd_opt(year, month, day))
        .find(|&date| date >= earliest)
}

fn needs_meeting_date(words: &str) -> Reading {
    Reading { date: None, hesitation: Some(format!("\"{words}\" cannot be dated without the meeting's date")) }
}

fn count_from(today: NaiveDate, words: &str, found: &Captures) -> Option<Reading> {
    let part = |name| found.name(name).map(|part| part.as_str());
    let ahead = |days: u32| today.checked_add_days(Days::new(days.into()));
    let sure = |date: Option<NaiveDate>| Some(Reading { date: Some(date?), hesitation: None });
    let periods = if Words("다다음|再来").occur_in(words) {
        2
    } else {
        u32::from(Words("next|다음|차주|来").occur_in(words))
    };
    let now = today.weekday().num_days_from_monday();
    let in_week = |weekday: u32| ahead(7 * periods + weekday)?.checked_sub_days(Days::new(now.into()));

    if let Some(name) = part("weekday") {
        let (_, weekday) =
            WEEKDAYS.iter().zip(0..).find(|(names, _)| names.iter().any(|short| name.starts_with(short)))?;
        let (date, other) = match part("week") {
            Some("next") if weekday > now => (in_week(weekday)?, in_week(weekday)?.checked_sub_days(Days::new(7))),
            None if periods == 0 && weekday == now => (ahead(7)?, Some(today)),
            _ if periods == 0 => (ahead((weekday + 7 - now) % 7)?, None),
            _ => (in_week(weekday)?, None),
        };
        let hesitation = other.map(|other| format!("\"{words}\" was read as {date}, but could be {other}"));
        Some(Reading { date: Some(date), hesitation })
    } else if part("day").is_some() {
        let days = if Words("after|모레|明後日").occur_in(words) {
            2
        } else {
            u32::from(Words("tomorrow|내일|明日").has(words))
        };
        sure(ahead(days))
    } else if let Some(count) = part("count").or(part("count2")) {
        let spelled =
            ["one", "two", "three"].iter().zip(1..).find_map(|(word, number)| (*word == count).then_some(number));
        let unit = if Words("day|일|日").has(part("unit").or(part("unit2"))?) { 1 } else { 7 };
        sure(ahead(unit * count.parse().ok().or(spelled).unwrap_or(1)))
    } else if part("month").is_some() {
        sure(today.with_day(1)?.checked_add_months(Months::new(periods + 1))?.pred_opt())
    } else {
        let date = in_week(FRIDAY)?.max(today);
        Some(Reading {
            date: Some(date),
            hesitation: Some(format!("\"{words}\" names no day, and was read as {date}")),
        })
    }
}
