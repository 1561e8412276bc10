//! A title apart from the number, date, tag and marks that people write around it.

use std::ops::Range;
use std::sync::LazyLock;

use canon_text::dates::{Form, full_date, written};
use chrono::NaiveDate;
use regex::Regex;

use crate::model::prose::{after, before, regex, trailing_note, trim_separators, within};
use crate::read::outline::plain;

static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"(?x)^\[?(?:
          (?<id>(?:[A-Za-z]+-)*(?i-u:adr)(?:-[A-Za-z]+)*[-_\ ]?\#?[0-9]+|(?:D|DR|DD|DEC|T|TASK|Decision\ )-?\#?[0-9]+(?:-[0-9a-f]+)*)
            (?:\]?[.:：)]|\]|\s|$)
        | \#?(?<bare>[0-9]{1,6})(?:[.:：)\]]\s|\ [-–—]\ ) | (?<padded>0[0-9]+)[\s.:-] | (?i-u:adr)\ ?[:：])",
    )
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
            let day = day_at_an_end(rest).filter(|_| title.day.is_none());
            let tag = rest.strip_prefix('[').and_then(|rest| rest.split_once(']')).filter(|_| title.tag.is_none());
            if let Some(day) = day {
                title.day = Some(within(rest, day.clone()).into());
                let lead = before(rest, day.start).trim_end_matches(['(', '（']);
                rest = if day.start == 0 { after(rest, day.end) } else { lead };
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

/// A date with its year and its brackets, where it opens the title or is set off at its end.
fn day_at_an_end(title: &str) -> Option<Range<usize>> {
    let dates = written(title).into_iter();
    let mut whole = dates.filter(|date| date.year.is_some() && !date.has_short_year && date.form != Form::Compact);
    whole.find_map(|date| {
        let (lead, rest) = (before(title, date.range.start), after(title, date.range.end));
        let outer_lead = lead.strip_suffix(['[', '(', '（']).unwrap_or(lead);
        let outer_rest = rest.strip_prefix([']', ')', '）']).unwrap_or(rest);
        let opens =
            outer_lead.is_empty() && outer_rest.chars().next().is_none_or(|c| c.is_whitespace() || ":：,".contains(c));
        let follows_dash = outer_lead.strip_suffix(' ').is_some_and(|lead| lead.ends_with(['-', '–', '—', '|']));
        let closes = outer_rest.is_empty() && (follows_dash || lead.ends_with(['(', '（']));
        (opens || closes).then_some(outer_lead.len()..title.len() - outer_rest.len())
    })
}

fn is_mostly_struck(raw: &str) -> bool {
    let mut pieces = raw.split("~~");
    let (lead, struck) = (pieces.next().unwrap_or_default(), pieces.next().unwrap_or_default());
    pieces.next().is_some() && !struck.is_empty() && lead.chars().filter(|c| c.is_alphabetic()).count() <= 3
}
