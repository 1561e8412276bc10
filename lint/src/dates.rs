//! Finds dates as English, Korean and Japanese write them.

use std::ops::Range;

use chrono::NaiveDate;

use crate::script::{is_alphabet, leading, tail};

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
const YEARS: Range<u32> = 1900..2200;
/// The year before each Japanese era's first.
const ERAS: [(&str, u32); 3] = [("令和", 2018), ("平成", 1988), ("昭和", 1925)];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    /// With the month's name or sign, or as `2026-07-16`: it can be nothing but a date.
    Plain,
    /// `2026.7.16` or `2026/7/16`, which may be a version.
    YearFirst,
    /// `7/16` or `16.7.2026`, which may be a fraction, and in which the day may come first.
    Loose,
}

pub(crate) struct Written {
    pub range: Range<usize>,
    pub year: Option<i32>,
    pub month: u32,
    pub day: u32,
    pub form: Form,
}

impl Written {
    pub fn in_year(&self, year: i32) -> Option<NaiveDate> {
        NaiveDate::from_ymd_opt(year, self.month, self.day)
    }

    /// The day, if it is written in full and can be read in only one way.
    pub fn date(&self) -> Option<NaiveDate> {
        self.in_year(self.year.filter(|_| self.form != Form::Loose)?)
    }
}

/// The year, the month and the day.
type Parts = (Option<u32>, u32, u32);

/// What is left of the text, as it is read from left to right.
#[derive(Clone, Copy)]
struct Reader<'a>(&'a str);

pub(crate) fn find(text: &str) -> Vec<Written> {
    let (mut found, mut from) = (Vec::new(), 0);
    for (at, digits) in crate::script::runs(text, is_digit) {
        if at >= from && digits.len() <= "２０２６".len() {
            found.extend(around(text, from, at));
            from = found.last().map_or(0, |last: &Written| last.range.end);
        }
    }
    found
}

/// The date whose first number is at `at`, and which starts no earlier than `from`.
fn around(text: &str, from: usize, at: usize) -> Option<Written> {
    let before = &text[from..at];
    let attempt = |read: &dyn Fn(&mut Reader) -> Option<(Parts, Form)>, lead: usize| {
        let mut reader = Reader(&text[at..]);
        let ((year, month, day), form) = read(&mut reader)?;
        let range = at - lead..text.len() - reader.0.len();
        let year = year.and_then(|year| year.try_into().ok());
        (month > 0 && day > 0 && stands_alone(text, &range)).then_some(Written { range, year, month, day, form })
    };
    let era = ERAS.iter().find(|(name, _)| before.trim_end_matches("元年").ends_with(name));
    if let Some(&(name, start)) = era {
        let is_first_year = before.ends_with("元年");
        let read = |reader: &mut Reader| {
            let year = if is_first_year { 1 } else { reader.counted(2, ['年', '년'])? };
            Some((
                (Some(start + year), reader.counted(2, ['月', '월'])?, reader.counted(2, ['日', '일'])?),
                Form::Plain,
            ))
        };
        return attempt(&read, name.len() + if is_first_year { "元年".len() } else { 0 });
    }
    attempt(&with_signs, 0)
        .or_else(|| attempt(&year_first, 0))
        .or_else(|| attempt(&day_first, 0).filter(|date| date.year.is_some() || month_before(before).is_none()))
        .or_else(|| {
            let (month, lead) = month_before(before)?;
            attempt(&|reader| after_month(reader, month), lead)
        })
        .or_else(|| attempt(&loose, 0))
}

/// Not a part of a longer number, a time, an id or a version.
fn stands_alone(text: &str, range: &Range<usize>) -> bool {
    let (before, after) = (&text[..range.start], &text[range.end..]);
    let goes_on = after.strip_prefix(['.', ':', '/', ',']).is_some_and(|rest| rest.starts_with(is_digit));
    let is_timestamp = after.strip_prefix('T').is_some_and(|rest| rest.starts_with(is_digit));
    let ends_in_digit = text[range.clone()].ends_with(is_digit);
    !before.strip_suffix(['-', '.', '/']).unwrap_or(before).ends_with(is_alphabet)
        && !(ends_in_digit && (goes_on || after.starts_with('%') || (after.starts_with(is_alphabet) && !is_timestamp)))
}

/// `2026년 7월 16일`, `7月16日`.
fn with_signs(reader: &mut Reader) -> Option<(Parts, Form)> {
    let year = reader.maybe(|reader| reader.counted(4, ['年', '년']));
    let (month, day) = (reader.counted(2, ['月', '월'])?, reader.counted(2, ['日', '일'])?);
    // A year of two digits may be of this century or of an era, so it is not known.
    let form = if year.is_some_and(|year| !YEARS.contains(&year)) { Form::Loose } else { Form::Plain };
    let is_duration = reader.0.starts_with(['間', '간', '分', '치', '째', '目']);
    (!is_duration).then_some(((year.map(|year| if year < 100 { 2000 + year } else { year }), month, day), form))
}

/// `2026-07-16`, `2026. 7. 16.`
fn year_first(reader: &mut Reader) -> Option<(Parts, Form)> {
    let year = reader.year()?;
    let mark = ["-", ". ", ".", "/", "／"].into_iter().find(|mark| reader.take(mark).is_some())?;
    let (month, day) = (reader.number(2)?, reader.take(mark).and_then(|()| reader.number(2))?);
    if mark.starts_with('.') && !reader.0.get(1..).is_some_and(|rest| rest.starts_with(is_digit)) {
        reader.take(".");
    }
    Some(((Some(year), month, day), if mark == "-" { Form::Plain } else { Form::YearFirst }))
}

/// `16 July 2026`, `16th of July`.
fn day_first(reader: &mut Reader) -> Option<(Parts, Form)> {
    let day = reader.ordinal()?;
    reader.space()?;
    reader.take("of ");
    let name = leading(reader.0, is_alphabet);
    let month = month_named(name)?;
    reader.take(name);
    let year = reader.maybe(Reader::trailing_year);
    // In "room 31 June 5" the month belongs to the next number.
    let day_follows = year.is_none()
        && reader
            .maybe(|reader| reader.space().and_then(|()| reader.ordinal()).filter(|_| !reader.0.starts_with(':')))
            .is_some();
    (!day_follows).then_some(((year, month, day), Form::Plain))
}

/// What follows `July`: `16th, 2026`.
fn after_month(reader: &mut Reader, month: u32) -> Option<(Parts, Form)> {
    let day = reader.ordinal()?;
    let is_span =
        |reader: &mut Reader| ["-", "–"].iter().find_map(|dash| reader.take(dash)).and_then(|()| reader.ordinal());
    reader.maybe(is_span);
    Some(((reader.maybe(Reader::trailing_year), month, day), Form::Plain))
}

/// `7/16`, `7/16/2026`, `7. 16.`
fn loose(reader: &mut Reader) -> Option<(Parts, Form)> {
    let first = reader.number(2)?;
    let mark = ["/", "／", ". ", "."].into_iter().find(|mark| reader.take(mark).is_some())?;
    let second = reader.number(2)?;
    let year = reader.maybe(|reader| reader.take(mark).and_then(|()| reader.year()));
    if mark.starts_with('.') && !reader.0.get(1..).is_some_and(|rest| rest.starts_with(is_digit)) {
        reader.take(".");
    }
    Some(((year, first, second), Form::Loose))
}

/// The month that `text` ends with, and its length with the space after it.
fn month_before(text: &str) -> Option<(u32, usize)> {
    let near = tail(text, 16);
    let named = near.trim_end_matches([' ', '\u{a0}', '\r', '\n']);
    let is_adjacent = named.len() < near.len() && near[named.len()..].matches('\n').count() < 2;
    let bare = named.strip_suffix('.').unwrap_or(named);
    let name = &bare[bare.trim_end_matches(is_alphabet).len()..];
    let ends_sentence = bare.len() < named.len() && MONTHS.contains(&name);
    let month = month_named(name).filter(|_| is_adjacent && !ends_sentence)?;
    Some((month, near.len() - bare.len() + name.len()))
}

fn month_named(word: &str) -> Option<u32> {
    let is_it = |name: &&str| {
        let spelled = name.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
        spelled && (word.len() == 3 || word.len() == name.len() || word == "Sept")
    };
    let index = word.starts_with(|c: char| c.is_ascii_uppercase()).then(|| MONTHS.iter().position(is_it))??;
    (1..).nth(index)
}

fn is_digit(c: char) -> bool {
    matches!(c, '0'..='9' | '０'..='９')
}

impl Reader<'_> {
    /// Reads on only if all of `read` succeeds.
    fn maybe<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    fn take(&mut self, word: &str) -> Option<()> {
        self.0.strip_prefix(word).map(|rest| self.0 = rest)
    }

    fn space(&mut self) -> Option<()> {
        [" ", "\u{a0}", "\n", "\r\n"].iter().find_map(|space| self.take(space))
    }

    fn number(&mut self, most_digits: usize) -> Option<u32> {
        let digits = leading(self.0, is_digit);
        self.take(digits).filter(|()| (1..=most_digits).contains(&digits.chars().count()))?;
        // The low four bits are a digit's value at either width.
        Some(digits.chars().fold(0, |sum, digit| sum * 10 + (u32::from(digit) & 0xf)))
    }

    fn year(&mut self) -> Option<u32> {
        self.number(4).filter(|year| YEARS.contains(year))
    }

    fn trailing_year(&mut self) -> Option<u32> {
        self.take(".");
        self.take(",");
        self.space().and_then(|()| self.year())
    }

    fn ordinal(&mut self) -> Option<u32> {
        let day = self.number(2)?;
        ["st", "nd", "rd", "th"].iter().find_map(|ending| self.take(ending));
        Some(day)
    }

    /// A number with its sign, as in `7월`.
    fn counted(&mut self, most_digits: usize, signs: [char; 2]) -> Option<u32> {
        self.take(" ");
        let number = self.number(most_digits)?;
        self.take(" ");
        self.0 = self.0.strip_prefix(signs)?;
        Some(number)
    }
}
