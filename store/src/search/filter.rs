use canon_text::fold::fold_name;
use chrono::NaiveDate;

use crate::model::{Kind, Record, Status};

/// Narrows an answer or a list. What is left empty lets everything through.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Filter {
    /// Only records of these kinds.
    pub kinds: Vec<Kind>,
    /// Only records with these statuses.
    pub statuses: Vec<Status>,
    /// Only records that someone by one of these names decided, owns, said or approved.
    pub people: Vec<String>,
    /// Only records decided on this day or later.
    pub since: Option<NaiveDate>,
    /// Only records decided on this day or earlier.
    pub until: Option<NaiveDate>,
}

impl Filter {
    /// Whether a record of this kind and status can pass.
    pub fn may_allow(&self, kind: Kind, status: Status) -> bool {
        (self.kinds.is_empty() || self.kinds.contains(&kind))
            && (self.statuses.is_empty() || self.statuses.contains(&status))
    }

    /// Whether the record passes.
    pub fn allows(&self, record: &Record) -> bool {
        self.may_allow(record.kind, record.status)
            && self.since.is_none_or(|since| record.date >= since)
            && self.until.is_none_or(|until| record.date <= until)
            && (self.people.is_empty() || involved(record).any(|name| self.names(name)))
    }

    /// Whether it lets everything through.
    pub fn is_empty(&self) -> bool {
        self.kinds.is_empty() && self.statuses.is_empty() && self.is_by_kind_and_status()
    }

    pub(crate) fn is_by_kind_and_status(&self) -> bool {
        self.people.is_empty() && self.since.is_none() && self.until.is_none()
    }

    fn names(&self, written: &str) -> bool {
        let written = fold_name(written);
        let each = || written.split([',', '、', '&', '/']).flat_map(|names| names.split(" and ")).map(str::trim);
        // "Tom" alone is any Tom, but Tom Okafor, who also goes by "Tom", is not Tom Baker.
        let by_part = self.people.iter().all(|person| !person.contains(' '));
        self.people.iter().map(|person| fold_name(person)).any(|person| {
            written == person
                || each().any(|name| name == person || by_part && name.split(' ').any(|part| part == person))
        })
    }
}

/// A task is its owner's. A decision is its approver's only where it names nobody else.
fn involved(record: &Record) -> impl Iterator<Item = &str> {
    let content = &record.content;
    let said_by = content.source.as_ref().and_then(|source| source.said_by.as_ref());
    let approver = record.approved.as_ref().map(|approval| &approval.by).filter(|_| content.decided_by.is_empty());
    let others = match record.kind {
        Kind::Task => [content.owner.as_ref(), None],
        Kind::Person => [Some(&content.title), None],
        _ => [said_by, approver],
    };
    content.decided_by.iter().chain(others.into_iter().flatten()).map(String::as_str)
}
