//! A title apart from the number, date, tag and marks that people write around it.

use std::sync::LazyLock;

use chrono::NaiveDate;
use regex::Regex;

use crate::dates::full_date;
use crate::read::outline::plain;
use crate::text::{after, before, regex, trailing_note, trim_separators};

static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"(?x)^\[?(?:
          (?<id>(?:[A-Za-z]+-)*(?i-u:adr)(?:-[A-Za-z]+)*[-_\ ]?\#?[0-9]+|(?:D|DR|DD|DEC|T|TASK|Decision\ )-?\#?[0-9]+(?:-[0-9a-f]+)*)
            (?:\]?[.:：)]|\]|\s|$)
        | \#?(?<bare>[0-9]{1,6})(?:[.:：)\]]\s|\ [-–—]\ ) | (?<padded>0[0-9]+)[\s.:-] | (?i-u:adr)\ ?[:：])",
    )
});
static DAY: LazyLock<Regex> = LazyLock::new(|| {
    let day = r"[\[(（]?(?:[0-9]{4}\ ?[-./年년]\ ?[0-9]{1,2}\ ?[-./月월]\ ?[0-9]{1,2}[日일.]?|[0-9]{1,2}[-./][0-9]{1,2}[-./][0-9]{4}|(?:[0-9]{1,2}\ [A-Za-z]{3,9}|[A-Za-z]{3,9}\.?\ [0-9]{1,2}(?:st|nd|rd|th)?),?\ [0-9]{4})[\])）]?";
    regex(&format!(r"(?x)^(?<lead>{day})(?:[\s:：,]|$)|(?:[-–—|]\ |[(（])(?<trail>{day})$"))
});

#[derive(Default)]
pub(super) struct Title {
    pub text: String,
    pub number: Option<String>,
    /// The date as it was written.
    pub day: Option<String>,
    pub tag: Option<String>,
    /// The emoji before it.
    pub mark: String,
    pub is_struck: bool,
}

impl Title {
    pub fn read(raw: &str) -> Self {
        let seen = plain(&raw.replace("~~", ""));
        let mut rest =
            seen.trim_start_matches(|c| matches!(c, ' ' | '\u{2600}'..='\u{2BFF}' | '\u{FE0F}' | '\u{1F300}'..));
        let mark = before(&seen, seen.len() - rest.len()).into();
        let mut title = Self { mark, is_struck: is_mostly_struck(raw), ..Self::default() };
        loop {
            let day = DAY.captures(rest).filter(|_| title.day.is_none());
            let tag = rest.strip_prefix('[').and_then(|rest| rest.split_once(']')).filter(|_| title.tag.is_none());
            if let Some(day) = day.and_then(|day| day.name("lead").or(day.name("trail"))) {
                title.day = Some(day.as_str().into());
                let lead = before(rest, day.start()).trim_end_matches(['(', '（']);
                rest = if day.start() == 0 { after(rest, day.end()) } else { lead };
            } else if let Some(found) = NUMBER.captures(rest).filter(|_| title.number.is_none()) {
                let number = ["id", "bare", "padded"].iter().find_map(|name| found.name(name));
                title.number = number.map(|number| number.as_str().into());
                rest = after(rest, found[0].len());
            } else if let Some((tag, remainder)) = tag.filter(|(_, remainder)| !remainder.trim().is_empty()) {
                (title.tag, rest) = (Some(tag.into()), remainder);
            } else {
                break;
            }
            rest = trim_separators(rest);
        }
        title.text = rest.into();
        title
    }

    pub fn date(&self) -> Option<NaiveDate> {
        Some(full_date(self.day.as_ref()?, false)?.0)
    }

    /// The remark in brackets at its end.
    pub fn remark(&self) -> Option<&str> {
        trailing_note(&self.text).map(|(_, remark)| remark)
    }
}

fn is_mostly_struck(raw: &str) -> bool {
    let mut pieces = raw.split("~~");
    let (lead, struck) = (pieces.next().unwrap_or_default(), pieces.next().unwrap_or_default());
    pieces.next().is_some() && !struck.is_empty() && lead.chars().filter(|c| c.is_alphabetic()).count() <= 3
}
