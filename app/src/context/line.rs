//! How an agent is told of a record.

use canon_log::{Brief, Id, Status};
use chrono::NaiveDate;

/// How much is said of a decision. Other records are always given whole.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Title,
    /// What an imported record decided, where its title only names the subject.
    Outcome,
    Reason,
}

impl Detail {
    pub const ALL: [Self; 3] = [Self::Title, Self::Outcome, Self::Reason];
}

/// One record on one line. One that does not bind says so first.
pub fn line(brief: &Brief, today: NaiveDate) -> String {
    line_with(brief, Detail::Reason, today)
}

pub fn line_with(brief: &Brief, wanted: Detail, today: NaiveDate) -> String {
    let Brief { id, status, topic, title, subject, detail, due, others, .. } = brief;
    let ids = others.iter().map(Id::as_str).collect::<Vec<_>>().join(", ");
    let standing = match status {
        Status::Valid | Status::Open => String::new(),
        Status::Scheduled => {
            let replaces = if ids.is_empty() { ids } else { format!(", when it replaces {ids}") };
            format!("NOT UNTIL {}{replaces}: ", due.unwrap_or_default())
        }
        Status::Contested => format!("CONTESTED with {ids}: "),
        Status::Superseded if !ids.is_empty() => format!("SUPERSEDED by {ids}: "),
        _ => format!("{}: ", status.word().to_uppercase()),
    };
    let topic = if topic.is_empty() { String::new() } else { format!(" [{topic}]") };
    let title = subject.as_ref().filter(|_| wanted == Detail::Title).unwrap_or(title);
    let detail = match id.as_str().starts_with('D') {
        _ if detail.is_empty() => String::new(),
        true if wanted != Detail::Reason => String::new(),
        true if *status == Status::Rejected => format!(" (its background: {detail})"),
        true => format!(" (why: {detail})"),
        false => format!(" — {detail}"),
    };
    let due = due
        .filter(|_| *status != Status::Scheduled)
        .map(|due| format!(", {} {due}", if due < today && status.binds() { "OVERDUE since" } else { "due" }));
    format!("- {standing}{id}{topic} {title}{detail}{}\n", due.unwrap_or_default())
}
