//! iCalendar (RFC 5545): a whole-day event for each due date and each day of review. Few calendars show a to-do.

use std::collections::HashSet;

use canon_app::upkeep::{Entry, Handout};
use canon_log::{Kind, Record, Status};
use canon_text::fold::one_line;
use canon_text::{Language, harmless, msg};
use chrono::NaiveDate;

use super::fields::{fields, flagged_title};

/// In bytes, without the line break.
const LONGEST_LINE: usize = 75;
const DAY: &str = "%Y%m%d";

pub fn is_dated(entry: &Entry) -> bool {
    day(&entry.record).is_some()
}

fn day(record: &Record) -> Option<NaiveDate> {
    match record.kind {
        _ if matches!(record.status, Status::Proposed | Status::Rejected) => None,
        Kind::Task => record.content.due,
        _ => record.content.review_by,
    }
}

pub fn calendar(handout: &Handout, language: Language) -> String {
    let mut lines = Vec::from(["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//canon//canon//EN"].map(String::from));
    lines.push(format!("X-WR-CALNAME:{}", text(&handout.team)));
    let mut taken = HashSet::new();
    for (entry, day) in handout.entries.iter().filter_map(|entry| Some((entry, day(&entry.record)?))) {
        let first = first_version(entry);
        // The sides of a contested task share their first version.
        let numbered = (2..).map(|side| format!("{first}-{side}"));
        let name = std::iter::once(first.clone()).chain(numbered).find(|name| taken.insert(name.clone()));
        lines.extend([
            "BEGIN:VEVENT".into(),
            format!("UID:{}", text(&format!("{}@{}", name.unwrap_or_default(), handout.store_id))),
            format!("DTSTAMP:{}", handout.made.to_utc().format("%Y%m%dT%H%M%SZ")),
        ]);
        lines.extend(event(entry, day, language));
        lines.push("END:VEVENT".into());
    }
    lines.push("END:VCALENDAR".into());
    lines.iter().map(|line| folded(line)).collect()
}

/// A task gets a new id with each change, and its event must move, not double. A decision's successor is another event.
fn first_version(Entry { record, history }: &Entry) -> String {
    let firsts = history.iter().filter(|past| record.kind == Kind::Task && past.kind == Kind::Task);
    firsts.filter(|past| past.supersedes.is_empty()).map(|past| &past.id).min().unwrap_or(&record.id).to_string()
}

fn event(entry @ Entry { record, history }: &Entry, day: NaiveDate, language: Language) -> [String; 7] {
    let title = match (record.kind, &record.content.owner) {
        (Kind::Task, Some(owner)) => msg!("record-with-note", text = flagged_title(record), note = owner),
        (Kind::Task, None) => flagged_title(record),
        _ => msg!("handout-review", text = flagged_title(record)),
    };
    // What no longer holds stays in the file, so that a calendar which has its event takes that back.
    let status = match record.status {
        Status::Open | Status::Valid => "CONFIRMED",
        Status::Contested | Status::Scheduled => "TENTATIVE",
        _ => "CANCELLED",
    };
    // A calendar takes a change only with a higher number.
    let revision = history.len() + usize::from(record.status == Status::Superseded);
    let mut description = String::new();
    for (label, read) in fields() {
        description.extend(read(entry).iter().map(|value| format!("{}: {value}\n", label.say(language))));
    }
    [
        format!("SEQUENCE:{revision}"),
        format!("DTSTART;VALUE=DATE:{}", day.format(DAY)),
        format!("DTEND;VALUE=DATE:{}", day.succ_opt().unwrap_or(day).format(DAY)),
        format!("SUMMARY:{}", text(&one_line(&title.say(language)))),
        format!("DESCRIPTION:{}", text(&format!("{description}{}", record.id))),
        format!("STATUS:{status}"),
        "TRANSP:TRANSPARENT".into(),
    ]
}

fn text(value: &str) -> String {
    harmless(value).replace('\\', "\\\\").replace(';', "\\;").replace(',', "\\,").replace('\n', "\\n")
}

fn folded(line: &str) -> String {
    let (mut folded, mut length) = (String::new(), 0);
    for c in line.chars() {
        if length + c.len_utf8() > LONGEST_LINE {
            folded.push_str("\r\n ");
            length = 1;
        }
        folded.push(c);
        length += c.len_utf8();
    }
    folded + "\r\n"
}
